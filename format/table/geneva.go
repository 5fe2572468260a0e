package table

import (
	"cmp"
	"fmt"
	"strings"

	"medtolk/catalog"
)

// Geneva's Diagnostic Interview Corpus has a row for each sentence, language and variant.
var genevaHeadings = []heading{named("sentence id"), named("tgt lang"), named("source text"), named("target text")}

func (g *gathering) readGeneva(s *sheet) error {
	id, target, source, translation := s.required[0], s.required[1], s.required[2], s.required[3]
	var sourceLanguage, gender int
	if err := s.optional(map[*int]heading{&sourceLanguage: named("src lang"), &gender: named("gender variant")}); err != nil {
		return err
	}
	for _, r := range s.body {
		e := catalog.Entry{ID: r.cell(id), Place: s.place(r)}
		from, err := catalog.ParseLanguage(cmp.Or(r.cell(sourceLanguage), string(g.From)))
		if err == nil && g.isSource(from) {
			e.Text = r.cell(source)
		}
		if t := (catalog.Translation{Text: r.cell(translation), Role: firstComes}); err == nil && t.Text != "" {
			if t.Language, err = g.language(r.cell(target)); err == nil {
				t.Variant, err = parseGender(r.cell(gender))
			}
			e.Translations = []catalog.Translation{t}
		}
		if err := g.addRow(s, r, id, e, err); err != nil {
			return err
		}
	}
	return nil
}

func parseGender(cell string) (catalog.Variant, error) {
	switch strings.ToLower(cell) {
	case "", "default":
		return catalog.DefaultVariant, nil
	case "female":
		return catalog.Female, nil
	}
	return "", fmt.Errorf("%.40q is no gender variant; write default or female", cell)
}
