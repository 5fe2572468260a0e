package table

import (
	"cmp"
	"fmt"
	"io"
	"iter"
	"slices"

	"medtolk/catalog"
	"medtolk/format"
)

// writeEntries writes a term table or a phrase table. Its columns open with the id and the source text, which stand in each of an
// entry's rows; stacks returns the cells of each further one, top down. The languages follow. Empty columns are dropped,
// but for those that a translator fills in.
func writeEntries(out io.Writer, kind string, content *format.Content, columns []Column, stacks func(*catalog.Entry) ([][]string, error)) error {
	languages := languagesOf(content)
	isKept := make([]bool, len(columns))
	isKept[0], isKept[1] = true, true
	for _, language := range languages {
		for field := range wordingFields {
			columns = append(columns, wordingColumn(language, field, len(languages) == 1 && language.IsNamed()))
			isKept = append(isKept, field == ofText || field == ofStatus || field == ofNote)
		}
	}
	rowsOf := func(e *catalog.Entry) ([][]string, error) {
		own, err := stacks(e)
		return entryRows(e, own, languages), err
	}
	if err := eachRow(content, rowsOf, func(cells []string) error {
		for i, cell := range cells {
			isKept[i] = isKept[i] || cell != ""
		}
		return nil
	}); err != nil {
		return err
	}
	w, err := NewWriter(out, kind, kept(columns, isKept))
	if err == nil {
		err = eachRow(content, rowsOf, func(cells []string) error { return w.Write(kept(cells, isKept)) })
	}
	if err != nil {
		return err
	}
	return w.Close()
}

// kept works in place.
func kept[T any](items []T, isKept []bool) []T {
	rest := items[:0]
	for i, item := range items {
		if isKept[i] {
			rest = append(rest, item)
		}
	}
	return rest
}

// eachRow visits the rows of the entries that are in force, and refuses one that could not be read again.
func eachRow(content *format.Content, rowsOf func(*catalog.Entry) ([][]string, error), visit func(cells []string) error) error {
	for e := range inForce(content) {
		rows, err := rowsOf(e)
		for i := 0; err == nil && i < len(rows); i++ {
			if slices.ContainsFunc(rows[i], func(cell string) bool { return len(cell) > MaxCellSize }) {
				return refuse(e, fmt.Sprintf("has a text over the limit of %d bytes", MaxCellSize))
			}
			err = visit(rows[i])
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func inForce(content *format.Content) iter.Seq[*catalog.Entry] {
	return func(yield func(*catalog.Entry) bool) {
		for i := range content.Entries {
			if !content.Entries[i].Retired && !yield(&content.Entries[i]) {
				return
			}
		}
	}
}

func refuse(e *catalog.Entry, why string) error {
	err := fmt.Errorf("the entry %.80q %s", cmp.Or(e.ID, e.Text), why)
	if e.Place.File == "" {
		return err
	}
	return placed(e.Place, err)
}

func languagesOf(content *format.Content) (languages []catalog.Language) {
	if content.To != "" {
		return []catalog.Language{content.To}
	}
	for e := range inForce(content) {
		for _, t := range e.Translations {
			if !t.Retired && !slices.Contains(languages, t.Language) {
				languages = append(languages, t.Language)
			}
		}
	}
	slices.Sort(languages)
	return languages
}

func languageHeading(language catalog.Language) string {
	if language == "id" {
		return "Indonesian"
	}
	return string(language)
}

func wordingColumn(language catalog.Language, field int, isAlone bool) Column {
	name := languageHeading(language)
	switch {
	case field == ofText:
	case field == ofFemale:
		name += "/" + string(catalog.Female)
	case field >= ofStatus && isAlone:
		name = wordingHeadings[field].names[0]
	default:
		name += " " + wordingHeadings[field].names[0]
	}
	return Column{Name: name, Width: [wordingFields]int{50, 50, 40, 40, 14, 30, 16, 0, 40, 0}[field]}
}

func entryRows(e *catalog.Entry, stacks [][]string, languages []catalog.Language) [][]string {
	var rows [][]string
	at := func(line int) []string {
		for len(rows) <= line {
			cells := make([]string, 2+len(stacks)+len(languages)*wordingFields)
			cells[0], cells[1] = e.ID, e.Text
			rows = append(rows, cells)
		}
		return rows[line][2:]
	}
	at(0)
	for column, stack := range stacks {
		for line, cell := range stack {
			at(line)[column] = cell
		}
	}
	for i, language := range languages {
		for line, w := range packWordings(e, language) {
			copy(at(line)[len(stacks)+i*wordingFields:], w.cells[:])
		}
	}
	return rows
}

// A wordingRow is one language's part of a row.
type wordingRow struct {
	cells  [wordingFields]string
	isFull bool
}

// packWordings puts translations in one row as far as they agree in status, note and the rest. One that has no column
// of its own, such as a draft that would replace the preferred term, gets a row that states its role.
func packWordings(e *catalog.Entry, language catalog.Language) (rows []wordingRow) {
	hasPreferred := map[catalog.Variant]bool{}
	for _, t := range e.Translations {
		if t.Language != language || t.Retired {
			continue
		}
		own := wordingRow{cells: [wordingFields]string{ofStatus: string(t.Status), ofNote: t.Note, ofOrigin: t.Origin, ofCase: string(t.Case)}}
		if t.SourceText != e.Text {
			own.cells[ofMadeFor] = t.SourceText
		}
		field := ofText
		switch isFemale := t.Variant == catalog.Female; {
		case isFemale && t.Text == "":
			own.cells[ofRole] = roleName(t.Role) + "/" + string(t.Variant)
		case t.Role == catalog.PreferredTerm && hasPreferred[t.Variant], t.Role != catalog.PreferredTerm && (isFemale || t.Text == ""):
			own.cells[ofRole] = roleName(t.Role)
		case t.Role == catalog.Synonym:
			field = ofSynonyms
		case t.Role == catalog.FullName:
			field = ofFullName
		}
		if t.Variant == catalog.Female {
			field = ofFemale
		}
		hasPreferred[t.Variant] = hasPreferred[t.Variant] || t.Role == catalog.PreferredTerm
		own.isFull = t.Text == "" || own.cells[ofRole] != ""
		line := 0
		for line < len(rows) && (own.isFull || rows[line].isFull || !slices.Equal(rows[line].cells[ofStatus:], own.cells[ofStatus:]) || !rows[line].take(field, t.Text)) {
			line++
		}
		if line == len(rows) {
			own.take(field, t.Text)
			rows = append(rows, own)
		}
	}
	return rows
}

func (w *wordingRow) take(field int, wording string) bool {
	fits := w.cells[field] == ""
	if field == ofSynonyms {
		wording, fits = joinList(w.cells[field], wording)
	}
	if fits {
		w.cells[field] = wording
	}
	return fits
}
