package main

import (
	"context"
	"os"
	"strings"
	"time"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/format/phrasebook"
	"medtolk/neural/hub"
	"medtolk/phrases"
	"medtolk/phrases/encoder"
	"medtolk/phrases/nmt"
	"medtolk/starter"
)

type built struct {
	seconds float64
	bytes   int64
}

// learn does what "phrases build" does, but keeps the checkpoints: with -work, a second run does not train again, and its times mean nothing.
func learn(name string, model *phrases.Model, withEncoder bool, settings *nmt.Settings) (*phrases.Model, built) {
	lessons := phrases.Lessons{Encoder: encoder.DefaultSettings, NMT: settings, Checkpoints: scratch(name + ".training")}
	if withEncoder {
		lessons.EncoderFolder = must(hub.Fetch(context.Background(), phrases.DefaultEncoder(model.Language), nil))
	}
	check(os.MkdirAll(lessons.Checkpoints, 0o777))
	start, path := time.Now(), scratch(name+".model")
	check(model.Learn(context.Background(), lessons))
	check(model.Save(path))
	return must(phrases.Load(path)), built{time.Since(start).Seconds(), must(os.Stat(path)).Size()}
}

// starterModel has an encoder only with the default preset.
func starterModel(language catalog.Language, preset string) (*phrases.Model, built) {
	return learn(string(language)+"-"+preset, must(starter.PhrasesModel(language)), preset == nmt.DefaultPreset, new(nmt.Presets[preset]))
}

// tableModel makes a phrase table of rows of a variation and its sentence.
func tableModel(language catalog.Language, rows [][2]string) *phrases.Model {
	table := []string{"variation\tsentence"}
	for _, r := range rows {
		table = append(table, r[0]+"\t"+r[1])
	}
	source, _, err := phrasebook.Read([]format.File{{Name: "table.tsv", Data: []byte(strings.Join(table, "\n"))}}, language, nil)
	return must(phrases.Build(must(source, err), language, nil))
}
