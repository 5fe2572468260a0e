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

// A sample is one of the demo's collections, and what goes into it.
type sample struct {
	store.Collection
	files []format.File
}

// OpenDemo makes the demo's collections, and returns what fills those that are empty: first the phrasebook for clinicians of a language,
// so that its page need not wait for the rest. It refuses a site's own store, whose patients must never see a draft.
func (w *Workbench) OpenDemo(ctx context.Context, first catalog.Language) (fill func(context.Context) error, err error) {
	collections, err := w.Store.Collections(ctx)
	if len(collections) > 0 && !slices.ContainsFunc(collections, func(c store.Collection) bool { return strings.HasPrefix(c.System, demoSystem) }) {
		return nil, errors.New("this store is not the demo's; use medtolk serve for it")
	}
	var empty []sample
	add := func(key, name string, kind store.Kind, language catalog.Language, files ...format.File) {
		c := store.Collection{Name: name, Kind: kind, Language: language, System: demoSystem + key}
		if at := slices.IndexFunc(collections, func(other store.Collection) bool { return other.System == c.System }); at >= 0 {
			c = collections[at]
		} else if err == nil {
			c, err = w.AddCollection(ctx, c)
		}
		if c.Generation == 1 {
			empty = append(empty, sample{c, files})
		}
	}
	at := max(0, slices.Index(starter.ClinicianLanguages, first))
	for _, language := range slices.Concat(starter.ClinicianLanguages[at:], starter.ClinicianLanguages[:at]) {
		add(string(language), "Starter phrasebook ("+language.OwnName()+")", store.Phrasebook, language)
	}
	translated, untranslated := starter.SampleTerms()
	add("pairs", "Model-written sample pairs", store.Memory, starter.TermsFrom, translated)
	add("terms", "Sample terms", store.Terminology, starter.TermsFrom, untranslated)
	return func(ctx context.Context) (err error) {
		for k := 0; k < len(empty) && err == nil; k++ {
			err = w.importSample(ctx, empty[k])
		}
		return err
	}, err
}

func (w *Workbench) importSample(ctx context.Context, s sample) error {
	i := Import{Starter: s.Kind == store.Phrasebook}
	for _, file := range s.files {
		stored, err := w.Upload(ctx, file.Name, bytes.NewReader(file.Data))
		if err != nil {
			return err
		}
		i.Files = append(i.Files, stored.ID)
	}
	task, err := w.Import(ctx, demoUser, s.ID, 0, i)
	if err == nil {
		err = w.Run(ctx, task)
	}
	if err != nil || s.Kind != store.Terminology {
		return err
	}
	p, err := w.Store.AddProject(ctx, s.ID, starter.TermsTo)
	if err == nil {
		err = w.SetSettings(ctx, demoUser, &p, store.Settings{SelfApproval: true})
	}
	if err == nil {
		_, err = w.Train(ctx, demoUser, &p, Training{Fast: true, Draft: true})
	}
	return err
}
