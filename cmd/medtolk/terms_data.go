package main

import (
	"errors"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"medtolk/catalog"
	"medtolk/terms"
)

// trainingFiles name what a terms model learns from.
type trainingFiles struct {
	from, to                                catalog.Language
	others, approved, dictionary, wordLists []string
	dev                                     string
	ruleFiles
	conceptFiles
}

func (f *trainingFiles) addFlags(cmd *cobra.Command) {
	languageFlag(cmd, &f.from, "from", "the source language, such as en")
	languageFlag(cmd, &f.to, "to", "the target language, such as sv")
	cmd.Flags().StringArrayVar(&f.dictionary, "dictionary", nil, "a general dictionary: FreeDict's TEI, dictd or archive, or a term table (`file`)")
	wordListFlag(cmd, &f.wordLists)
}

func (f *trainingFiles) paths() []string {
	return slices.Concat(f.others, f.approved, f.dictionary, f.wordLists, []string{f.dev}, f.ruleFiles.paths(), f.conceptFiles.paths())
}

var errSameLanguage = errors.New("--from and --to name the same language")

func (f *trainingFiles) read(cmd *cobra.Command) (data terms.Data, err error) {
	if f.from == f.to {
		return data, errSameLanguage
	}
	data.From, data.To = f.from, f.to
	readAll := func(paths ...string) (files []terms.File) {
		for i := 0; i < len(paths) && err == nil; i++ {
			file := terms.File{Name: filepath.Base(paths[i])}
			file.Entries, err = readTranslated(cmd, paths[i], f.from, f.to)
			files = append(files, file)
		}
		return files
	}
	data.Approved, data.Others, data.Dictionary = readAll(f.approved...), readAll(f.others...), readAll(f.dictionary...)
	if f.dev != "" && err == nil {
		data.Dev = readAll(f.dev)[0].Entries
	}
	if err == nil {
		data.WordLists, err = readWordLists(cmd, f.wordLists)
	}
	if err == nil {
		data.Rules, err = f.ruleFiles.read(cmd, f.from, f.to, terms.Rules{})
	}
	if err == nil {
		data.Concepts, err = f.conceptFiles.read(cmd, f.from, f.to)
	}
	return data, err
}

func warnUnchecked(cmd *cobra.Command, model *terms.Model) {
	for _, language := range model.Unchecked() {
		say(cmd, "There is no word list for %s, so drafts are not checked for negation, side, number and unit; train with --word-list to add one.", language)
	}
}
