package workbench

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"time"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/internal/store"
	"medtolk/starter"
)

const demoPhrasebook, demoTerms = "Starter phrasebook", "Sample terms"

var demoUser = store.User{Name: "demo", Role: store.Admin}

// FillDemo gives an empty store the sample terms with their drafts, and starts to import the starter phrasebook.
// It refuses a site's own store, whose patients must never see a draft.
func (w *Workbench) FillDemo(ctx context.Context) error {
	collections, err := w.Store.Collections(ctx)
	if err != nil || len(collections) > 0 {
		if err == nil && !slices.ContainsFunc(collections, func(c store.Collection) bool { return c.System == demoSystem }) {
			err = errors.New("this store is not the demo's; use medtolk serve for it")
		}
		return err
	}
	add := func(c store.Collection, i Import, files ...format.File) (task store.Task) {
		if err == nil {
			c, err = w.AddCollection(ctx, c)
		}
		for k := 0; k < len(files) && err == nil; k++ {
			var stored store.File
			stored, err = w.Upload(ctx, files[k].Name, bytes.NewReader(files[k].Data))
			i.Files = append(i.Files, stored.ID)
		}
		if err == nil {
			task, err = w.Import(ctx, demoUser, c.ID, 0, i)
		}
		return task
	}
	translated, untranslated := starter.SampleTerms()
	memory := add(store.Collection{Name: "Model-written sample pairs", Kind: store.Memory, Language: starter.TermsFrom, System: demoSystem}, Import{}, translated)
	terms := add(store.Collection{Name: demoTerms, Kind: store.Terminology, Language: starter.TermsFrom, System: demoSystem}, Import{}, untranslated)
	for _, language := range starter.ClinicianLanguages {
		add(store.Collection{Name: demoPhrasebook + " (" + language.OwnName() + ")", Kind: store.Phrasebook, Language: language}, Import{Starter: true})
	}
	for _, task := range []store.Task{memory, terms} {
		if err == nil {
			_, err = w.Await(ctx, task.ID, time.Minute)
		}
	}
	if err != nil {
		return err
	}
	return w.draftDemo(ctx, terms.Collection, starter.TermsTo)
}

// demoSystem names the sample terms' code system, and marks a store as the demo's.
const demoSystem = "urn:medtolk:sample"

func (w *Workbench) draftDemo(ctx context.Context, collection int64, language catalog.Language) error {
	p, err := w.Store.AddProject(ctx, collection, language)
	if err == nil {
		err = w.SetSettings(ctx, &p, store.Settings{SelfApproval: true})
	}
	if err == nil {
		_, err = w.Train(ctx, demoUser, &p, Training{Fast: true, Draft: true})
	}
	return err
}
