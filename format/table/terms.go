package table

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"medtolk/catalog"
	"medtolk/format"
)

// ErrOtherLayout is what the readers of term tables say of a table that is for Read.
var ErrOtherLayout = errors.New("the table has another layout than a term table's")

func readTermSheets(file format.File, listAllowed bool, required ...heading) ([]*sheet, error) {
	b, err := openBook(file)
	if err != nil {
		return nil, err
	}
	if l, isKnown := b.layout(); isKnown && (l.Layout != PhraseTable || len(b.headers(required...)) == 0) {
		return nil, fmt.Errorf("%s: %w", file.Name, ErrOtherLayout)
	}
	return b.sheets(listAllowed, required...)
}

// ReadTerms reads a bilingual term table. A row whose target cell is empty gives an entry with no translation.
func ReadTerms(file format.File, from, to catalog.Language) ([]catalog.Entry, error) {
	sheets, err := readTermSheets(file, false, heading{language: from}, heading{language: to})
	if err != nil {
		return nil, err
	}
	entries, err := termEntries(sheets, to)
	if err == nil && !slices.ContainsFunc(entries, func(e catalog.Entry) bool { return e.Text != "" }) {
		return nil, format.Unusable(fmt.Errorf("%s: no row has a term in %s", file.Name, from))
	}
	return entries, err
}

// ReadSourceTerms reads the source column of a term table, or a list with a term a line, in which a term's
// id is its line number.
func ReadSourceTerms(file format.File, from catalog.Language) ([]catalog.Entry, error) {
	sheets, err := readTermSheets(file, true, heading{language: from})
	if err != nil {
		return nil, err
	}
	return termEntries(sheets, "")
}

func termEntries(sheets []*sheet, to catalog.Language) (entries []catalog.Entry, err error) {
	for _, s := range sheets {
		var id, subset, status int
		if err := s.optional(map[*int]heading{&id: idHeading, &subset: subsetHeading}); err != nil {
			return nil, err
		}
		if to != "" {
			if status, err = s.statusColumn(languageOf(s.header.cell(s.required[1])), languageOf(s.header.cell(s.required[0]))); err != nil {
				return nil, err
			}
		}
		entries = slices.Grow(entries, len(s.body))
		for _, r := range s.body {
			e := catalog.Entry{ID: r.cell(id), Text: r.cell(s.required[0]), Group: r.cell(subset), Place: s.place(r)}
			if s.isList && e.Text != "" {
				e.ID = strconv.Itoa(r.line)
			}
			if err := s.checkID(e.ID, r, id); err != nil {
				return nil, err
			}
			if to != "" {
				if translation := r.cell(s.required[1]); translation != "" {
					e.Translations = []catalog.Translation{{
						Language: to, Text: translation, Status: catalog.ParseStatus(r.cell(status)), Origin: s.name, SourceText: e.Text,
					}}
				}
			}
			entries = append(entries, e)
		}
	}
	return entries, nil
}

func (s *sheet) checkID(id string, r row, column int) error {
	if strings.HasSuffix(id, "0") && floatID.MatchString(id) {
		return s.place(r).Errorf("the id %s was taken for a number, and may be rounded; take the ids from their source again, as text", id)
	}
	if s.isDamagedID(id, r.line, column) {
		return s.place(r).Errorf("the id %s was rounded by a spreadsheet; "+
			"take the ids from their source again, into a column formatted as text", id)
	}
	return nil
}

// A floatID is what a data frame makes of a long id. A short one, such as 250.0, may be a code of ICD-9.
var floatID = regexp.MustCompile(`^\d{6,}[.,]0+$`)

var scientific = regexp.MustCompile(`^\d([.,]\d+)?[Ee]\+\d+$|^\d[.,]\d+[Ee]\d\d$`)

// isDamagedID knows that a spreadsheet keeps 15 digits of a number, and that SNOMED CT ids have up to 18.
func (s *sheet) isDamagedID(id string, line, column int) bool {
	if strings.ContainsAny(id, "Ee") {
		return scientific.MatchString(id)
	}
	return s.isNumber != nil && len(id) > 15 && s.isNumber(line, column)
}
