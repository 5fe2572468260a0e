package table

import (
	"cmp"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/text"
)

// HoldsPhrases reports whether a file is meant as a phrase table: by its extension, or else by its header.
func HoldsPhrases(file format.File) bool {
	extension := format.Extension(file.Name)
	if extension == "rl" {
		return false
	}
	if extension == "xls" || slices.Contains(Formats, extension) || isWorkbook(file) {
		return true
	}
	content, err := file.Text()
	return err == nil && slices.ContainsFunc(delimitedGrids(file.Name, content), func(g grid) bool {
		return findHeader(g, []heading{sentenceHeading}) != nil
	})
}

var markColumns = []Column{{Name: "domain", Width: 22}, {Name: "answer", Width: 22}, {Name: "option of", Width: 16}, {Name: "urgent"}, {Name: "key"}}

func markCells(e *catalog.Entry) []string {
	tick := map[bool]string{true: "yes"}
	return []string{e.Group, e.Answer.String(), strings.Join(e.OptionOf, ", "), tick[e.Urgent], tick[e.Key]}
}

// WritePhrases writes a model's phrase table: a row a sentence, with its translations as drafts.
func WritePhrases(out io.Writer, format string, targets []catalog.Target, entries iter.Seq[catalog.Entry]) error {
	columns := slices.Concat([]Column{{Name: "sentence", Width: 60}}, markColumns, []Column{{Name: "status"}, {Name: "origin", Width: 16}})
	for _, target := range targets {
		columns = append(columns, Column{Name: target.String(), Width: 60})
	}
	w, err := NewWriter(out, format, columns)
	if err != nil {
		return err
	}
	for e := range entries {
		var origins []string
		translations := make([]string, len(targets))
		for _, t := range e.Translations {
			translations[slices.Index(targets, catalog.Target{Language: t.Language, Variant: t.Variant})] = t.Text
			origins = append(origins, t.Origin)
		}
		review := []string{string(catalog.Draft), strings.Join(distinct(origins), ", ")}
		if err := w.Write(slices.Concat([]string{e.Text}, markCells(&e), review, translations)); err != nil {
			return err
		}
	}
	return w.Close()
}

// WriteSentences writes a phrase table in one of Formats, with a row a variation, and the review state of each translation.
func WriteSentences(out io.Writer, kind string, content *format.Content) error {
	columns := append([]Column{{Name: "id", Width: 14}, {Name: "sentence", Width: 60}, {Name: "variation", Width: 50}}, markColumns...)
	return writeEntries(out, kind, content, columns, func(e *catalog.Entry) ([][]string, error) {
		if e.Text == "" {
			return nil, refuse(e, "has no source text, which a phrase table needs")
		}
		stacks := [][]string{e.Synonyms}
		for _, cell := range markCells(e) {
			stacks = append(stacks, []string{cell})
		}
		return stacks, nil
	})
}

// phraseColumns says where a sheet has what; -1 where it has not.
type phraseColumns struct {
	id, variation, domain, answer, optionOf, urgent, key int
	wordings                                             []wordingColumns
}

func (s *sheet) phraseColumns(to catalog.Language) (c phraseColumns, err error) {
	if c.wordings, err = s.wordingColumns("", to); err != nil {
		return c, err
	}
	err = s.optional(map[*int]heading{
		&c.id: idHeading, &c.variation: variationHeading, &c.domain: domainHeading,
		&c.answer: answerHeading, &c.optionOf: optionHeading, &c.urgent: urgentHeading, &c.key: keyHeading,
	})
	return c, err
}

// ReadPhrases reads a phrase table: an entry a row, so a sentence with several variations comes several
// times. The warnings name the columns that were left out.
func ReadPhrases(file format.File) (entries []catalog.Entry, warnings []string, err error) {
	sheets, err := readSheets(file, false, sentenceHeading)
	if err != nil {
		return nil, nil, err
	}
	for _, s := range sheets {
		c, err := s.phraseColumns("")
		if err != nil {
			return nil, nil, err
		}
		for column := range s.header.width() {
			if name := s.header.cell(column); name != "" && !s.taken[column] && !isNamedHeading(name) {
				warnings = append(warnings, fmt.Sprintf("%s: the column %q is no language, and is left out", s.place(s.header), name))
			}
		}
		for _, r := range s.body {
			e, err := c.entry(s, r)
			if err != nil {
				return nil, nil, err
			}
			all := e.Translations
			e.Translations = nil
			for _, t := range all {
				if t.Text != "" && (t.Role == firstComes || t.Role == catalog.PreferredTerm) {
					t.Role, t.Origin = catalog.PreferredTerm, cmp.Or(t.Origin, s.name)
					e.Translations = append(e.Translations, t)
				}
			}
			entries = append(entries, e)
		}
	}
	return entries, warnings, nil
}

func (g *gathering) readPhraseTable(s *sheet) error {
	c, err := s.phraseColumns(g.To)
	if err != nil {
		return err
	}
	g.expect(c.wordings)
	ids := map[string]string{} // a sentence's id need stand in only one of its rows
	for _, r := range s.body {
		sentence := text.Normalize(r.cell(s.required[0]))
		ids[sentence] = cmp.Or(ids[sentence], r.cell(c.id))
	}
	for _, r := range s.body {
		e, err := c.entry(s, r)
		if err = cmp.Or(err, s.checkID(e.ID, r, c.id)); err != nil {
			return err
		}
		e.ID = cmp.Or(e.ID, ids[text.Normalize(e.Text)])
		g.warnOfUnread(c.wordings, r, &e)
		if err := g.add(e); err != nil {
			return err
		}
	}
	return nil
}

func (c phraseColumns) entry(s *sheet, r row) (catalog.Entry, error) {
	e := catalog.Entry{ID: r.cell(c.id), Text: r.cell(s.required[0]), Group: r.cell(c.domain), Place: s.place(r)}
	if e.Text == "" {
		return e, e.Place.Errorf("the row has no sentence; repeat the sentence in each of its rows")
	}
	if said := r.cell(c.variation); said != "" {
		e.Synonyms = []string{said}
	}
	answer, answerErr := catalog.ParseAnswer(r.cell(c.answer))
	urgent, urgentErr := isTicked(r.cell(c.urgent), urgentHeading)
	key, keyErr := isTicked(r.cell(c.key), keyHeading)
	e.Marks = catalog.Marks{Answer: answer, OptionOf: catalog.ParseLists(r.cell(c.optionOf)), Urgent: urgent, Key: key}
	err := cmp.Or(answerErr, urgentErr, keyErr, readWordings(c.wordings, r, &e))
	return e, placed(e.Place, err)
}

func isTicked(cell string, column heading) (bool, error) {
	switch strings.ToLower(cell) {
	case "yes", "y", "x", "1", "true", "✓", "oui", "vrai", column.names[0]:
		return true, nil
	case "", "no", "n", "-", "0", "false", "non", "faux":
		return false, nil
	}
	return false, fmt.Errorf("the column %s holds %.40q; write yes, no or nothing", column, cell)
}
