package table

import (
	"cmp"
	"fmt"
	"slices"

	"medtolk/catalog"
	"medtolk/format"
)

// ReadNeighbours reads the concepts' terms in languages other than from and to: an entry for each id that has one.
// Rows that are marked as drafts are left out.
func ReadNeighbours(file format.File, from, to catalog.Language) ([]catalog.Entry, error) {
	sheets, err := readTermSheets(file, false, idHeading)
	if err != nil {
		return nil, err
	}
	var neighbours entriesByID
	hasLanguage := false
	for _, s := range sheets {
		languages, err := s.otherLanguages(from, to)
		if err != nil {
			return nil, err
		}
		hasLanguage = hasLanguage || len(languages) > 0
		for _, r := range s.body {
			for _, c := range languages {
				t := catalog.Translation{Language: c.language, Text: r.cell(c.column), Status: catalog.ParseStatus(r.cell(c.status)), Origin: s.name}
				if t.Text == "" || !t.Status.Teaches() {
					continue
				}
				e, err := neighbours.entry(s, r)
				if err != nil {
					return nil, err
				}
				if earlier, ok := e.Translation(t.Language, t.Variant); !ok {
					e.Translations = append(e.Translations, t)
				} else if disagree(earlier.Text, t.Text) {
					return nil, s.place(r).Errorf("the id %s has both %.80q and %.80q in %s; keep its preferred term", e.ID, earlier.Text, t.Text, t.Language)
				}
			}
		}
	}
	switch {
	case !hasLanguage:
		return nil, sheets[0].place(sheets[0].header).Errorf("no column for a language other than %s and %s", from, to)
	case len(neighbours.entries) == 0:
		return nil, fmt.Errorf("%s: the terms in other languages are all empty or marked as drafts", file.Name)
	}
	return neighbours.entries, nil
}

type languageColumn struct {
	language       catalog.Language
	column, status int
}

// otherLanguages sorts them by code, so that the order of the columns makes no difference.
func (s *sheet) otherLanguages(from, to catalog.Language) (columns []languageColumn, err error) {
	for column := range s.header.width() {
		language := languageOf(s.header.cell(column))
		if !language.IsNamed() || language.Serves(from) || language.Serves(to) {
			continue
		}
		if _, err := s.column(heading{language: language}); err != nil { // it has two columns
			return nil, err
		}
		status, err := s.statusColumn(language, "")
		if err != nil {
			return nil, err
		}
		columns = append(columns, languageColumn{language, column, status})
	}
	slices.SortFunc(columns, func(a, b languageColumn) int { return cmp.Compare(a.language, b.language) })
	return columns, nil
}
