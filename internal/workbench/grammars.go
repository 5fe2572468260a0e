package workbench

import (
	"context"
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
		i.collection.Sources = slices.DeleteFunc(i.collection.Sources, func(s store.Source) bool { return s.Modules[0] == name })
		i.collection.Sources = append(i.collection.Sources, store.Source{Files: files, Modules: []string{name}})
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
	source, warnings, err := i.grammar(ctx, &i.collection)
	if err != nil {
		return err
	}
	model, err := phrases.Build(source, i.collection.Language, nil)
	if err != nil {
		i.result.Warnings = warnings // a missing include is the usual cause of an undefined name
		return fault.Invalid.Wrap(err)
	}
	content := &format.Content{Entries: slices.Collect(model.Entries()), Warnings: warnings}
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

// grammar reads a phrasebook's grammars. One can include only another of them.
func (w *Workbench) grammar(ctx context.Context, c *store.Collection) (*grammar.Source, []string, error) {
	var files []format.File
	for _, s := range c.Sources {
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
