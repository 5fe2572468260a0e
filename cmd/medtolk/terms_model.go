package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"

	"github.com/spf13/cobra"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/format/exchange"
	"medtolk/terms"
	"medtolk/terms/rules"
)

// ruleFiles name a project's glossary and style rules.
type ruleFiles struct {
	glossaries []string
	style      string
}

func (f *ruleFiles) add(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.glossaries, "glossary", nil, "required, forbidden and do-not-translate terms as a table or TBX, or a corrected learned dictionary (`file`)")
	cmd.Flags().StringVar(&f.style, "style", "", "the project's style rules (`file`)")
}

func (f *ruleFiles) paths() []string { return append(slices.Clip(f.glossaries), f.style) }

// read returns the rules of the files laid over earlier ones: a new decision on a term replaces the old.
func (f *ruleFiles) read(cmd *cobra.Command, from, to catalog.Language, earlier terms.Rules) (r terms.Rules, err error) {
	for _, path := range f.glossaries {
		glossary, err := read(cmd, path, func(file format.File) ([]catalog.GlossaryTerm, error) { return exchange.ReadGlossary(file, from, to) })
		if err != nil {
			return r, err
		}
		r.Glossary = append(r.Glossary, glossary...)
	}
	if r = earlier.With(r.Glossary); f.style != "" {
		var content string
		if content, err = read(cmd, f.style, format.File.Text); err == nil {
			r.Style, err = rules.ParseStyle(f.style, content)
		}
	}
	return r, err
}

// conceptFiles name what is known of terms by their ids.
type conceptFiles struct{ concepts, neighbours []string }

func (f *conceptFiles) add(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.concepts, "concepts", nil, "the concepts' full names, synonyms and parents, by id (`file`)")
	cmd.Flags().StringArrayVar(&f.neighbours, "neighbours", nil, "the terms in neighbour languages, by id (`file`)")
}

func (f *conceptFiles) paths() []string { return slices.Concat(f.concepts, f.neighbours) }

func (f *conceptFiles) read(cmd *cobra.Command, from, to catalog.Language) (all []catalog.Entry, err error) {
	for i, path := range f.paths() {
		reader := readConcepts
		if i >= len(f.concepts) {
			reader = readNeighbours
		}
		entries, err := reader(cmd, path, from, to)
		if err != nil {
			return nil, err
		}
		all = append(all, entries...)
	}
	return all, nil
}

func warnUnusedNeighbours(cmd *cobra.Command, concepts []catalog.Entry, model *terms.Model) {
	seen := slices.Clone(model.Neighbours)
	for _, e := range concepts {
		for _, t := range e.Translations {
			if !slices.Contains(seen, t.Language) {
				seen = append(seen, t.Language)
				say(cmd, "The neighbour language %s is not used. A model learns up to %d, each from %d or more training rows with an id of --neighbours.",
					t.Language, terms.MostNeighbours, terms.FewestNeighbourRows)
			}
		}
	}
}

// modelFlags name a terms model, and what has been decided since it was trained.
type modelFlags struct {
	path     string
	approved []string
	ruleFiles
	conceptFiles
}

func (f *modelFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.path, "model", "", "the model `file`")
	cmd.Flags().StringArrayVar(&f.approved, "approved", nil, "terms approved since the model was trained, to follow at once (`file`)")
	f.ruleFiles.add(cmd)
}

func (f *modelFlags) paths() []string {
	return slices.Concat(f.approved, f.ruleFiles.paths(), f.conceptFiles.paths())
}

func (f *modelFlags) load(cmd *cobra.Command) (*terms.Model, error) {
	model, err := terms.Load(f.path)
	if err != nil {
		return nil, err
	}
	r, err := f.ruleFiles.read(cmd, model.From, model.To, model.Rules)
	if err == nil && !reflect.DeepEqual(r, model.Rules) {
		err = model.SetRules(r)
	}
	for i := 0; i < len(f.approved) && err == nil; i++ {
		file := terms.File{Name: filepath.Base(f.approved[i])}
		file.Entries, err = readTranslated(cmd, f.approved[i], model.From, model.To)
		model.Approve(file)
	}
	if err != nil {
		return nil, errors.Join(err, model.Close())
	}
	return model, nil
}

// settleLanguages takes a model's languages where none were named, and refuses a model of others.
func settleLanguages(from, to *catalog.Language, model *terms.Model, path string) error {
	if *from, *to = cmp.Or(*from, model.From), cmp.Or(*to, model.To); !model.From.Serves(*from) || !model.To.Serves(*to) {
		return fmt.Errorf("%s translates %s into %s, not %s into %s", path, model.From, model.To, *from, *to)
	}
	return nil
}

var errNoLanguages = errors.New("without a model, name the languages with --from and --to")
