package table

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/format"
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

// WritePhrases writes a phrase table with a row a sentence.
func WritePhrases(out io.Writer, format string, targets []catalog.Target, entries iter.Seq[catalog.Entry]) error {
	columns := []Column{
		{Name: "sentence", Width: 60}, {Name: "domain", Width: 22}, {Name: "answer", Width: 22}, {Name: "option of", Width: 16},
		{Name: "urgent"}, {Name: "key"}, {Name: "status"}, {Name: "origin", Width: 16},
	}
	for _, target := range targets {
		columns = append(columns, Column{Name: target.String(), Width: 60})
	}
	w, err := NewWriter(out, format, columns)
	if err != nil {
		return err
	}
	tick := map[bool]string{true: "yes"}
	for e := range entries {
		var origins []string
		translations := make([]string, len(targets))
		for _, t := range e.Translations {
			translations[slices.Index(targets, catalog.Target{Language: t.Language, Variant: t.Variant})] = t.Text
			if !slices.Contains(origins, t.Origin) {
				origins = append(origins, t.Origin)
			}
		}
		cells := []string{
			e.Text, e.Group, e.Answer.String(), strings.Join(e.OptionOf, ", "), tick[e.Urgent], tick[e.Key], string(catalog.Draft), strings.Join(origins, ", "),
		}
		if err := w.Write(append(cells, translations...)); err != nil {
			return err
		}
	}
	return w.Close()
}

// phraseColumns says where a sheet has what; -1 where it has not.
type phraseColumns struct {
	sentence, id, variation, domain, status, origin, answer, optionOf, urgent, key int
	targets                                                                        []catalog.Target // by column
}

// ReadPhrases reads a phrase table: an entry a row, so a sentence with several variations comes several
// times. The warnings name the columns that were left out.
func ReadPhrases(file format.File) (entries []catalog.Entry, warnings []string, err error) {
	sheets, err := readSheets(file, false, sentenceHeading)
	if err != nil {
		return nil, nil, err
	}
	for _, s := range sheets {
		c := phraseColumns{sentence: s.required[0], targets: make([]catalog.Target, s.header.width())}
		if err := s.optional(map[*int]heading{
			&c.id: idHeading, &c.variation: variationHeading, &c.domain: domainHeading, &c.status: statusHeading, &c.origin: originHeading,
			&c.answer: answerHeading, &c.optionOf: optionHeading, &c.urgent: urgentHeading, &c.key: keyHeading,
		}); err != nil {
			return nil, nil, err
		}
		for column := range c.targets {
			name := s.header.cell(column)
			if target, ok := targetOf(name); ok {
				c.targets[column] = target
			} else if name != "" && !isNamedHeading(name) {
				warnings = append(warnings, fmt.Sprintf("%s: the column %q is no language, and is left out", s.place(s.header), name))
			}
		}
		for _, r := range s.body {
			e, err := c.entry(r, s.name)
			if e.Place = s.place(r); err != nil {
				return nil, nil, e.Place.Errorf("%w", err)
			}
			entries = append(entries, e)
		}
	}
	return entries, warnings, nil
}

func (c phraseColumns) entry(r row, sheetName string) (catalog.Entry, error) {
	e := catalog.Entry{ID: r.cell(c.id), Text: r.cell(c.sentence), Group: r.cell(c.domain)}
	if e.Text == "" {
		return e, errors.New("the row has no sentence; repeat the sentence in each of its rows")
	}
	if said := r.cell(c.variation); said != "" {
		e.Synonyms = []string{said}
	}
	for column, target := range c.targets {
		if translation := r.cell(column); target.Language != "" && translation != "" {
			e.Translations = append(e.Translations, catalog.Translation{
				Language: target.Language, Variant: target.Variant, Text: translation,
				Status: catalog.ParseStatus(r.cell(c.status)), Origin: cmp.Or(r.cell(c.origin), sheetName), SourceText: e.Text,
			})
		}
	}
	answer, answerErr := catalog.ParseAnswer(r.cell(c.answer))
	urgent, urgentErr := isTicked(r.cell(c.urgent), urgentHeading)
	key, keyErr := isTicked(r.cell(c.key), keyHeading)
	e.Marks = catalog.Marks{Answer: answer, OptionOf: catalog.ParseLists(r.cell(c.optionOf)), Urgent: urgent, Key: key}
	return e, cmp.Or(answerErr, urgentErr, keyErr)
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
