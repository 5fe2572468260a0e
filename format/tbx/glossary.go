package tbx

import (
	"fmt"

	"medtolk/catalog"
	"medtolk/format"
)

// MaxPairs is the most pairs of a source and a target term that one concept may give.
const MaxPairs = 10_000

// ReadGlossary pairs each of a concept's source terms, deprecated ones too, with each of its target terms.
// A deprecated target term is forbidden, and any other is required unless it is a draft.
func ReadGlossary(file format.File, from, to catalog.Language) (glossary []catalog.GlossaryTerm, err error) {
	content, err := read(file, format.Languages{From: from, To: to}, true)
	if err != nil {
		return nil, err
	}
	for _, e := range content.Entries {
		if e.Text == "" {
			continue
		}
		sources := append([]string{e.Text}, e.Synonyms...)
		if len(sources)*len(e.Translations) > MaxPairs {
			return nil, e.Place.Errorf("the concept gives over %d pairs of terms", MaxPairs)
		}
		for _, source := range sources {
			for _, t := range e.Translations {
				term := catalog.GlossaryTerm{Source: source, Target: t.Text, Rule: catalog.Required, Place: e.Place}
				if t.Role == deprecatedRole {
					term.Rule = catalog.Forbidden
				}
				if term.Rule == catalog.Forbidden || t.Status.Teaches() {
					glossary = append(glossary, term)
				}
			}
		}
	}
	if len(glossary) == 0 {
		return nil, fmt.Errorf("%s: no concept has terms in both %s and %s, other than drafts", file.Name, from, to)
	}
	return glossary, nil
}
