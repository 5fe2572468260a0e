package table

import (
	"fmt"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/text"
)

// ReadDrafts reads another system's output, and returns the distinct drafts of each term. The file is a table with the
// target language and the id or the source language, or else has a line a term, with tabs between its drafts.
func ReadDrafts(file format.File, from, to catalog.Language, terms []catalog.Entry) (drafts [][]string, err error) {
	source, target := heading{language: from}, heading{language: to}
	if holdsDraftTable(file, source, target) {
		drafts, err = readDraftTable(file, source, target, terms)
	} else {
		drafts, err = readDraftLines(file, len(terms))
	}
	for i := range drafts {
		drafts[i] = distinct(drafts[i])
	}
	return drafts, err
}

// holdsDraftTable takes any two of the three headings as a header, so that a table that lacks one is not read as lines.
func holdsDraftTable(file format.File, source, target heading) bool {
	if extension := format.Extension(file.Name); extension == "xls" || slices.Contains(Formats, extension) || isWorkbook(file) {
		return true
	}
	content, err := file.Text()
	return err == nil && slices.ContainsFunc(delimitedGrids(file.Name, content), func(g grid) bool {
		return slices.ContainsFunc([][]heading{{idHeading, target}, {source, target}, {idHeading, source}}, func(pair []heading) bool {
			return findHeader(g, pair) != nil
		})
	})
}

func readDraftLines(file format.File, count int) ([][]string, error) {
	content, err := file.Text()
	if err != nil {
		return nil, err
	}
	s := sheet{name: file.Name}
	var drafts [][]string
	for line := range strings.Lines(content) {
		cells := splitList(line, "\t")
		if err := s.add(row{len(drafts) + 1, cells}); err != nil {
			return nil, err
		}
		drafts = append(drafts, cells)
	}
	for len(drafts) > count && len(drafts[len(drafts)-1]) == 0 {
		drafts = drafts[:len(drafts)-1]
	}
	if len(drafts) != count {
		return nil, fmt.Errorf("%s: %d lines for %d terms; give a line a term, or a table with their ids", file.Name, len(drafts), count)
	}
	return drafts, nil
}

func readDraftTable(file format.File, source, target heading, terms []catalog.Entry) ([][]string, error) {
	rows, err := readDraftRows(file, source, target)
	if err != nil {
		return nil, err
	}
	byID, byText := map[string][]int{}, map[string][]int{}
	for i, term := range terms {
		key := text.Normalize(term.Text)
		byID[term.ID], byText[key] = append(byID[term.ID], i), append(byText[key], i)
	}
	delete(byID, "")
	delete(byText, "")
	sharesIDs := slices.ContainsFunc(rows, func(r draftRow) bool { return byID[r.id] != nil })
	drafts, isUsed := make([][]string, len(terms)), false
	for _, r := range rows {
		found := byText[text.Normalize(r.source)]
		if sharesIDs && r.id != "" {
			if found, err = r.among(byID[r.id], terms); err != nil {
				return nil, err
			}
		}
		for _, i := range found {
			if isUsed = true; r.draft != "" {
				drafts[i] = append(drafts[i], r.draft)
			}
		}
	}
	if !isUsed {
		return nil, fmt.Errorf("%s: no row has the id or the source text of any of the %d terms", file.Name, len(terms))
	}
	return drafts, nil
}

type draftRow struct {
	id, source, draft string
	place             catalog.Place
}

// among returns those of the terms with the row's id that it was made for. A concept's synonyms share an id.
func (r draftRow) among(sameID []int, terms []catalog.Entry) (found []int, err error) {
	for _, i := range sameID {
		if first := terms[sameID[0]].Text; r.source == "" && disagree(first, terms[i].Text) {
			return nil, r.place.Errorf("both %.80q and %.80q have the id %s; add the source text to the row", first, terms[i].Text, r.id)
		}
		if !disagree(r.source, terms[i].Text) {
			found = append(found, i)
		}
	}
	if len(found) == 0 && len(sameID) > 0 {
		return nil, r.place.Errorf("the draft was made for %.200q, but the term %s reads %.200q", r.source, r.id, terms[sameID[0]].Text)
	}
	return found, nil
}

func readDraftRows(file format.File, source, target heading) (rows []draftRow, err error) {
	sheets, err := readSheets(file, false, target)
	if err != nil {
		return nil, err
	}
	for _, s := range sheets {
		var id, sourceText int
		if err := s.optional(map[*int]heading{&id: idHeading, &sourceText: source}); err != nil {
			return nil, err
		}
		if max(id, sourceText) < 0 {
			return nil, s.place(s.header).Errorf("no column for %s or %s, to tell which term a draft is for", idHeading, source)
		}
		for _, r := range s.body {
			if err := s.checkID(r.cell(id), r, id); err != nil {
				return nil, err
			}
			rows = append(rows, draftRow{r.cell(id), r.cell(sourceText), r.cell(s.required[0]), s.place(r)})
		}
	}
	return rows, nil
}
