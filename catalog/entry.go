// Package catalog holds what both jobs translate: entries, whose translations move from draft to approved.
package catalog

import "strings"

// An Entry is a concept of a terminology or a core sentence of a phrasebook.
type Entry struct {
	ID           string
	Text         string   // the preferred term, or the core sentence
	Synonyms     []string // other terms for the concept, or variations of the sentence
	Group        string   // the concept's subset, or the sentence's domain
	Tag          string   // the concept's semantic tag, such as "disorder"
	Parents      []string // the ids of the concepts that it is a kind of
	Translations []Translation
	Place        Place
	Marks        // of a core sentence
}

// A Translation is one wording of an entry in another language.
type Translation struct {
	Language      Language
	Variant       Variant
	Text          string
	Status        Status
	Origin        string                     // the engine, file or person that it came from
	SourceText    string                     // the text that it was made for; approval binds to this
	Acceptability map[Language]Acceptability // by dialect; empty means preferred in all
}

// Translation returns the entry's wording for a language and variant. A variant that the
// language does not set apart falls back to the default wording.
func (e *Entry) Translation(language Language, variant Variant) (found Translation, ok bool) {
	for _, t := range e.Translations {
		switch {
		case t.Language != language:
		case t.Variant == variant:
			return t, true
		case t.Variant == DefaultVariant && !ok:
			found, ok = t, true
		}
	}
	return found, ok
}

// ModelWritten is the origin of a translation that a language model wrote.
const ModelWritten = "model-written"

// A Variant tells apart wordings that depend on who is addressed.
type Variant string

// The variants.
const (
	DefaultVariant Variant = ""
	Female         Variant = "female"
)

// Acceptability says how a dialect regards a translation.
type Acceptability string

// The acceptabilities, as SNOMED CT names them.
const (
	Preferred  Acceptability = "preferred"
	Acceptable Acceptability = "acceptable"
)

// Status is a translation's review state.
type Status string

// The review states. Unstated is a row of a file that records none.
const (
	Unstated Status = ""
	Draft    Status = "draft"
	Approved Status = "approved"
)

// ParseStatus reads a review state. Whatever does not clearly say that the text is in force is a draft.
func ParseStatus(s string) Status {
	switch strings.ToLower(s) {
	case "":
		return Unstated
	case "approved", "accepted", "active", "final", "official", "published":
		return Approved
	}
	return Draft
}
