package main

import (
	"context"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"time"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/format/phrasebook"
	"medtolk/loglinear"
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
func learn(name string, model *phrases.Model, withEncoder bool, settings nmt.Settings) (*phrases.Model, built) {
	lessons := phrases.Lessons{Encoder: encoder.DefaultSettings, NMT: &settings, Checkpoints: scratch(name + ".training")}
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
	return learn(string(language)+"-"+preset, must(starter.PhrasesModel(language)), preset == nmt.DefaultPreset, nmt.Presets[preset])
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

// fitRankers learns from the dev turns, and from clinc150's validation split. All of osu is test data.
func fitRankers() {
	*split = "dev"
	var fromGrammars []loglinear.List
	for _, language := range starter.ClinicianLanguages {
		model, _ := starterModel(language, nmt.DefaultPreset)
		fromGrammars = append(fromGrammars, model.Evidence(readTurns(language).all)...)
	}
	model, _ := learn("clinc-5", tableModel("en", clinc("train_5.tsv", false)), true, nmt.Presets[nmt.DefaultPreset])
	var validation []phrases.Labelled
	for i, r := range clinc("val.tsv", true) {
		if i%3 == 0 || r[1] == "" { // so that it does not outweigh the turns
			validation = append(validation, phrases.Labelled{Turn: phrases.Turn{Utterance: r[0]}, Sentences: []string{r[1]}})
		}
	}
	for i, turn := range readTurns("en").all {
		if i%3 == 0 && len(turn.Sentences) > 0 { // to an assistant's intents, a clinician's questions are far out of scope
			validation = append(validation, phrases.Labelled{Turn: phrases.Turn{Utterance: turn.Utterance}})
		}
	}
	fromTables := model.Evidence(validation)
	check(os.WriteFile("phrases/rankers.json", append(must(json.Marshal(map[string]phrases.Ranker{
		"encoder":     phrases.FitRanker("encoder", slices.Concat(fromGrammars, fromTables)),
		"nmt":         phrases.FitRanker("nmt", fromGrammars),
		"encoder+nmt": phrases.FitRanker("encoder+nmt", fromGrammars),
	})), '\n'), 0o666))
}
