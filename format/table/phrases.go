package table

import (
	"fmt"
	"io"
	"iter"
	"slices"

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
	columns := []Column{{Name: "sentence", Width: 60}, {Name: "domain", Width: 16}, {Name: "status"}}
	for _, target := range targets {
		columns = append(columns, Column{Name: target.String(), Width: 60})
	}
	w, err := NewWriter(out, format, columns)
	if err != nil {
		return err
	}
	for e := range entries {
		cells := append([]string{e.Text, e.Group, string(catalog.Draft)}, make([]string, len(targets))...)
		for _, t := range e.Translations {
			cells[3+slices.Index(targets, catalog.Target{Language: t.Language, Variant: t.Variant})] = t.Text
		}
		if err := w.Write(cells); err != nil {
			return err
		}
	}
	return w.Close()
}

// ReadPhrases reads a phrase table: an entry a row, so a sentence with several variations comes several
// times. The warnings name the columns that were left out.
func ReadPhrases(file format.File) (entries []catalog.Entry, warnings []string, err error) {
	sheets, err := readSheets(file, false, sentenceHeading)
	if err != nil {
		return nil, nil, err
	}
	for _, s := range sheets {
		var id, variation, domain, status int
		err := s.optional(map[*int]heading{&id: idHeading, &variation: variationHeading, &domain: domainHeading, &status: statusHeading})
		if err != nil {
			return nil, nil, err
		}
		targets := make([]catalog.Target, s.header.width())
		for column := range targets {
			name := s.header.cell(column)
			if target, ok := targetOf(name); ok {
				targets[column] = target
			} else if name != "" && !isNamedHeading(name) {
				warnings = append(warnings, fmt.Sprintf("%s: the column %q is no language, and is left out", s.place(s.header), name))
			}
		}
		for _, r := range s.body {
			e := catalog.Entry{ID: r.cell(id), Text: r.cell(s.required[0]), Group: r.cell(domain), Place: s.place(r)}
			if e.Text == "" {
				return nil, nil, e.Place.Errorf("the row has no sentence; repeat the sentence in each of its rows")
			}
			if said := r.cell(variation); said != "" {
				e.Synonyms = []string{said}
			}
			for column, target := range targets {
				if translation := r.cell(column); target.Language != "" && translation != "" {
					e.Translations = append(e.Translations, catalog.Translation{
						Language: target.Language, Variant: target.Variant, Text: translation,
						Status: catalog.ParseStatus(r.cell(status)), Origin: s.name, SourceText: e.Text,
					})
				}
			}
			entries = append(entries, e)
		}
	}
	return entries, warnings, nil
}

// An Utterance is something that a clinician said, with the right core sentence where that is known.
type Utterance struct {
	Text     string
	Sentence string // empty if the phrasebook has none for it
	Place    catalog.Place
}

// ReadUtterances reads a table with the column "utterance", or a list with an utterance a line.
func ReadUtterances(file format.File) ([]Utterance, error) {
	return readUtterances(file, true, utteranceHeading)
}

// ReadLabelledUtterances reads a table that gives each utterance its "sentence" or "label".
func ReadLabelledUtterances(file format.File) ([]Utterance, error) {
	return readUtterances(file, false, utteranceHeading, labelHeading)
}

func readUtterances(file format.File, listAllowed bool, required ...heading) (utterances []Utterance, err error) {
	sheets, err := readSheets(file, listAllowed, required...)
	if err != nil {
		return nil, err
	}
	for _, s := range sheets {
		for _, r := range s.body {
			u := Utterance{Text: r.cell(s.required[0]), Place: s.place(r)}
			if len(required) > 1 {
				u.Sentence = r.cell(s.required[1])
			}
			utterances = append(utterances, u)
		}
	}
	return utterances, nil
}
