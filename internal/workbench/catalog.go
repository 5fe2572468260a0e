package workbench

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"medtolk/catalog"
	"medtolk/internal/store"
	"medtolk/snomed"
	"medtolk/text"
)

// codeOf gives an id to an entry that has none, the same in every import.
func codeOf(source string) string {
	sum := sha256.Sum256([]byte(text.Normalize(source)))
	return hex.EncodeToString(sum[:6])
}

func storedEntry(e *catalog.Entry) *store.Entry {
	return &store.Entry{
		Retired: e.Retired, Text: text.Tidy(e.Text), Tag: e.Tag, Subset: e.Group, Parents: e.Parents, Synonyms: e.Synonyms, FullName: e.FullName,
		Definition: e.Definition, Case: e.Case, Answer: e.Answer.String(), OptionOf: e.OptionOf, Urgent: e.Urgent, Key: e.Key,
	}
}

func catalogEntry(e *store.Entry) catalog.Entry {
	answer, _ := catalog.ParseAnswer(e.Answer) // it was checked when it was stored
	return catalog.Entry{
		ID: e.Code, Text: e.Text, Synonyms: e.Synonyms, Group: e.Subset, Tag: e.Tag, Parents: e.Parents, FullName: e.FullName, Definition: e.Definition,
		Case: e.Case, Retired: e.Retired, Answer: answer, OptionOf: e.OptionOf, Urgent: e.Urgent, Key: e.Key,
	}
}

// concept is an entry as a model takes it, whose first synonym is the full name.
func concept(e *store.Entry) catalog.Entry {
	c := catalogEntry(e)
	if name, _ := snomed.CutTag(e.FullName); name != "" {
		c.Synonyms = slices.Concat([]string{name}, c.Synonyms)
	}
	return c
}

// translated returns an entry with its translations. One that was made for another source text is no more than a draft.
func translated(item *store.Item, language catalog.Language) catalog.Entry {
	e, r := catalogEntry(&item.Entry), &item.Translation
	status, terms := r.State, r.Terms
	if item.IsOutdated() {
		status = catalog.Draft
	}
	if status.Declines() && r.Approver == "" { // it would take published terms out of a release
		status = catalog.AskExpert
	}
	if len(terms) == 0 && status != catalog.Unstated {
		terms = []store.Term{{}}
	}
	for _, t := range terms {
		e.Translations = append(e.Translations, catalog.Translation{
			Language: language, Variant: t.Variant, Role: t.Role, Text: t.Text, Status: status, Origin: r.Origin, SourceText: r.Source, Note: r.Comment,
			Case: t.Case, Acceptability: t.Acceptability,
		})
	}
	return e
}

// revisionOf returns what a file says of an entry in one language, or nil.
// Its state is the least advanced of its terms', so that an approved preferred term does not take a drafted synonym along.
func revisionOf(e *catalog.Entry, language catalog.Language) (r *store.Revision) {
	for _, t := range e.Translations {
		if t.Language != language || t.Retired || t.Text == "" && !t.Status.Declines() && t.Status != catalog.AskExpert {
			continue
		}
		if r == nil {
			r = &store.Revision{State: t.Status, Source: text.Tidy(t.SourceText), Origin: t.Origin, Comment: t.Note}
		} else if r.State == catalog.Approved || t.Status == catalog.Draft {
			r.State = t.Status
		}
		r.Terms = append(r.Terms, store.Term{Text: t.Text, Role: t.Role, Variant: t.Variant, Case: t.Case, Acceptability: t.Acceptability})
	}
	if r != nil {
		r.Terms = tidyTerms(r.Terms)
	}
	return r
}
