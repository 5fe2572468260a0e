// Package catalog holds what both jobs translate: entries, whose translations move from draft to approved.
package catalog

// An Entry is a concept of a terminology or a core sentence of a phrasebook.
type Entry struct {
	ID           string
	Text         string   // the preferred term, or the core sentence
	Synonyms     []string // other terms for the concept, or variations of the sentence
	Group        string   // the concept's subset, or the sentence's domain
	Tag          string   // the concept's semantic tag, such as "disorder"
	Parents      []string // the ids of the concepts that it is a kind of
	FullName     string   // the concept's fully specified name, with its tag
	Definition   string
	Case         Case // of Text
	Retired      bool
	Translations []Translation
	Place        Place
	Marks        // of a core sentence
}

// A Translation is one wording of an entry in another language.
type Translation struct {
	Language   Language
	Variant    Variant
	Role       Role
	Text       string // may be empty where the status is a decision not to translate
	Status     Status
	Origin     string // the engine, file or person that it came from
	SourceText string // the text that it was made for; approval binds to this
	Note       string // a reviewer's or translator's comment

	ID            string // of a published description
	Retired       bool   // it was published, and is no longer in force
	Case          Case
	Acceptability map[string]Acceptability // by the id of a language reference set; empty means as the role says
}

// Translation returns the entry's preferred wording for a language and variant. A variant that the
// language does not set apart falls back to the default wording.
func (e *Entry) Translation(language Language, variant Variant) (found Translation, ok bool) {
	for _, t := range e.Translations {
		switch {
		case t.Language != language || t.Role != PreferredTerm || t.Retired:
		case t.Variant == variant:
			return t, true
		case t.Variant == DefaultVariant && !ok:
			found, ok = t, true
		}
	}
	return found, ok
}

// A Role says which of a concept's terms a translation is.
type Role string

// The roles. A core sentence has only the first.
const (
	PreferredTerm Role = ""
	Synonym       Role = "synonym"
	FullName      Role = "fsn"
)

// Case says which of a term's capitals and small letters must stay as they are.
type Case string

// The case significances, as SNOMED CT's tools abbreviate them. The empty one is not yet decided.
const (
	CaseInsensitive    Case = "ci"
	InitialInsensitive Case = "cI"
	CaseSensitive      Case = "CS"
)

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
