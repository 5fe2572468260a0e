package workbench

import (
	"context"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/format/phrasebook"
	"medtolk/internal/fault"
	"medtolk/internal/store"
	"medtolk/phrases"
	"medtolk/phrases/grammar"
	"medtolk/starter"
)

// A phrasebook's sources are its grammars, each with its name as its one module. The starter's has no file.
const starterName = "the starter phrasebook"

func isGrammar(path string) bool { return format.Extension(path) == "rl" }

// takeGrammars keeps the files, since their variations are too many to list. One replaces an earlier of its name.
func (i *importer) takeGrammars(ctx context.Context, ids []int64) error {
	add := func(name string, files ...int64) {
		source := store.Source{Files: files, Modules: []string{name}}
		i.collection.Sources = i.collection.Sources.With(i.load, source, func(s store.Source) bool { return s.Modules[0] == name })
	}
	if i.load.HasNewSources = true; i.Starter {
		add(starterName)
		i.names = append(i.names, starterName)
	}
	for _, id := range ids {
		file, _, err := i.Store.OpenFile(ctx, id)
		if err != nil {
			return err
		}
		add(file.Name, id)
	}
	g, err := i.grammars(ctx, &i.collection)
	if err != nil {
		i.result.Warnings = g.warnings // a missing include is the usual cause of an undefined name
		return err
	}
	content := &format.Content{Entries: slices.Collect(g.model.Entries()), Warnings: g.warnings}
	for k := range content.Entries {
		e := &content.Entries[k]
		e.ID, e.Translations = "", slices.DeleteFunc(e.Translations, func(t catalog.Translation) bool { return i.Language != "" && t.Language != i.Language })
		for t := range e.Translations {
			if e.Translations[t].Status = catalog.Unstated; e.Translations[t].Origin == catalog.ModelWritten {
				e.Translations[t].Status = catalog.Draft // which no import can accept as approved
			}
		}
	}
	_, err = i.take(ctx, content, false)
	return err
}

// grammars are a phrasebook's, read and built. Nobody changes them.
type grammars struct {
	key      string
	source   grammar.Source
	model    *phrases.Model // nil if there are none
	warnings []string
}

// grammars keeps the latest that it has built of each phrasebook, since every edit of a sentence needs them.
func (w *Workbench) grammars(ctx context.Context, c *store.Collection) (grammars, error) {
	g := grammars{key: fmt.Sprint(c.Sources)}
	if kept, ok := w.builtGrammars.Load(c.ID); ok && kept.(grammars).key == g.key {
		return kept.(grammars), nil
	} else if len(c.Sources.Current()) == 0 {
		return g, nil
	}
	source, warnings, err := w.readGrammars(ctx, c)
	if g.warnings = warnings; err != nil {
		return g, err
	}
	if g.model, err = phrases.Build(source, c.Language, nil); err == nil {
		g.source = *source
		w.builtGrammars.Store(c.ID, g)
	}
	return g, fault.Invalid.Wrap(err)
}

// readGrammars lets one include only another of them.
func (w *Workbench) readGrammars(ctx context.Context, c *store.Collection) (*grammar.Source, []string, error) {
	var files []format.File
	for _, s := range c.Sources.Current() {
		if len(s.Files) == 0 {
			embedded, err := starter.Phrasebook(c.Language)
			if err != nil {
				return nil, nil, fault.Invalid.Wrap(err)
			}
			files = append(embedded, files...)
			continue
		}
		stored, content, err := w.Store.OpenFile(ctx, s.Files[0])
		if err != nil {
			return nil, nil, err
		}
		file, err := format.Read(stored.Name, content, "")
		if err != nil {
			return nil, nil, err
		}
		files = append(files, file)
	}
	source, warnings, err := phrasebook.Read(files, c.Language, func(path string) (format.File, error) {
		if at := slices.IndexFunc(files, func(f format.File) bool { return f.Name == filepath.Base(path) }); at >= 0 {
			return files[at], nil
		}
		return format.File{}, fs.ErrNotExist
	})
	return source, warnings, fault.Invalid.Wrap(err)
}
