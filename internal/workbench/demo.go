package workbench

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/internal/store"
	"medtolk/starter"
)

// demoSystem opens the code system of each of the demo's collections, and so marks a store as the demo's.
const demoSystem = "urn:medtolk:demo:"

var demoUser = store.User{Name: "demo", Role: store.Admin}

// FillDemo gives a store what it lacks of the starter phrasebook, and of the sample terms with their drafts. The phrasebooks' imports go on after it.
// It refuses a site's own store, whose patients must never see a draft.
func (w *Workbench) FillDemo(ctx context.Context) error {
	collections, err := w.Store.Collections(ctx)
	if len(collections) > 0 && !slices.ContainsFunc(collections, func(c store.Collection) bool { return strings.HasPrefix(c.System, demoSystem) }) {
		return errors.New("this store is not the demo's; use medtolk serve for it")
	}
	// add returns the import that it has started, if any.
	add := func(key, name string, kind store.Kind, language catalog.Language, files ...format.File) (task store.Task) {
		c := store.Collection{Name: name, Kind: kind, Language: language, System: demoSystem + key}
		if at := slices.IndexFunc(collections, func(other store.Collection) bool { return other.System == c.System }); at >= 0 {
			c = collections[at]
		} else if err == nil {
			c, err = w.AddCollection(ctx, c)
		}
		if err == nil && c.Generation == 1 {
			task, err = w.importSample(ctx, c, files)
		}
		return task
	}
	translated, untranslated := starter.SampleTerms()
	pairs := add("pairs", "Model-written sample pairs", store.Memory, starter.TermsFrom, translated)
	terms := add("terms", "Sample terms", store.Terminology, starter.TermsFrom, untranslated)
	for _, language := range starter.ClinicianLanguages {
		add(string(language), "Starter phrasebook ("+language.OwnName()+")", store.Phrasebook, language)
	}
	if err != nil || terms.ID == 0 {
		return err
	}
	if pairs.ID != 0 {
		err = w.Run(ctx, pairs)
	}
	return errors.Join(err, w.draftSample(ctx, terms))
}

func (w *Workbench) importSample(ctx context.Context, c store.Collection, files []format.File) (store.Task, error) {
	i := Import{Starter: c.Kind == store.Phrasebook}
	for _, file := range files {
		stored, err := w.Upload(ctx, file.Name, bytes.NewReader(file.Data))
		if err != nil {
			return store.Task{}, err
		}
		i.Files = append(i.Files, stored.ID)
	}
	return w.Import(ctx, demoUser, c.ID, 0, i)
}

func (w *Workbench) draftSample(ctx context.Context, importing store.Task) error {
	if err := w.Run(ctx, importing); err != nil {
		return err
	}
	p, err := w.Store.AddProject(ctx, importing.Collection, starter.TermsTo)
	if err == nil {
		err = w.SetSettings(ctx, &p, store.Settings{SelfApproval: true})
	}
	if err == nil {
		_, err = w.Train(ctx, demoUser, &p, Training{Fast: true, Draft: true})
	}
	return err
}
