// Package phrasebook reads any mix of grammars and phrase tables into one source.
package phrasebook

import (
	"medtolk/catalog"
	"medtolk/format"
	"medtolk/format/regulus"
	"medtolk/format/table"
	"medtolk/phrases/grammar"
)

// Read tells a table from a grammar by its extension or else by its header. It opens included files with open.
func Read(files []format.File, language catalog.Language, open func(path string) (format.File, error)) (*grammar.Source, []string, error) {
	reader := regulus.Reader{Source: &grammar.Source{}, Open: open}
	var grammars []format.File
	var entries []catalog.Entry
	for _, file := range files {
		if !table.HoldsPhrases(file) {
			grammars = append(grammars, file)
			continue
		}
		rows, warnings, err := table.ReadPhrases(file)
		if err != nil {
			return nil, nil, err
		}
		entries, reader.Warnings = append(entries, rows...), append(reader.Warnings, warnings...)
	}
	if err := reader.Read(grammars...); err != nil {
		return nil, nil, err
	}
	if err := reader.Source.AddEntries(entries, language); err != nil {
		return nil, nil, err
	}
	return reader.Source, reader.Warnings, nil
}
