package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/loglinear"
	"medtolk/phrases"
	"medtolk/phrases/nmt"
	"medtolk/starter"
)

// fitRankers learns from the dev turns, the rehearsals and clinc150's validation split. All of osu is test data.
func fitRankers() {
	*split = "dev"
	var fromGrammars []loglinear.List
	for _, language := range starter.ClinicianLanguages {
		model, _ := starterModel(language, nmt.DefaultPreset)
		examples := slices.Concat(readTurns(language).all, rehearsals(language).all)
		for i, r := range readEllipses(language) {
			dialogue := fmt.Sprint("ellipsis ", i)
			examples = append(examples, phrases.Labelled{Dialogue: dialogue, Sentences: r[:1], Unscored: true},
				phrases.Labelled{Utterance: r[1], Dialogue: dialogue, Sentences: strings.Split(r[2], " | ")})
		}
		fromGrammars = append(fromGrammars, model.Evidence(examples)...)
	}
	all := map[string]phrases.Ranker{}
	for _, name := range []string{"encoder", "nmt", "encoder+nmt"} {
		all[name] = phrases.FitRanker(name, fromGrammars, phrases.Ranker{})
	}
	all["encoder, table"] = phrases.FitRanker("encoder", slices.Concat(fromIntents(), fromTurnTables()), all["encoder"])
	check(os.WriteFile("phrases/rankers.json", append(must(json.Marshal(all)), '\n'), 0o666))
}

func rehearsals(language catalog.Language) (t turns) {
	for _, path := range must(filepath.Glob(fmt.Sprintf("bench/rehearsals/*.%s.tsv", language))) {
		for _, r := range readRows(path) {
			t.add(r[0], r[1], r[2], r[3])
		}
	}
	return t
}

// fromIntents weighs the few rows that are out of scope as if they were a quarter of all.
func fromIntents() (evidence []loglinear.List) {
	var validation, outside []phrases.Labelled
	for i, r := range slices.Concat(clinc("val.tsv", true), slices.DeleteFunc(clinc("train.tsv", true), func(r [2]string) bool { return r[1] != "" })) {
		if r[1] == "" {
			outside = append(outside, phrases.Labelled{Utterance: r[0]})
		} else if i%2 == 0 {
			validation = append(validation, phrases.Labelled{Utterance: r[0], Sentences: []string{r[1]}})
		}
	}
	for _, set := range [][2]string{{"clinc-5", "train_5.tsv"}, {"clinc-full", "train.tsv"}} {
		model, _ := learn(set[0], tableModel("en", clinc(set[1], false)), true, nil)
		evidence = slices.Concat(evidence, model.Evidence(validation), slices.Repeat(model.Evidence(outside), 3))
	}
	return evidence
}

// fromTurnTables makes tables of the sentences that the English turns need: a bare one, and one that has three turns in five as its variations.
func fromTurnTables() (evidence []loglinear.List) {
	var bare, variations [][2]string
	var all, held []phrases.Labelled
	for i, turn := range slices.Concat(readTurns("en").all, rehearsals("en").all) {
		turn.Dialogue = ""
		if all = append(all, turn); i%5 >= 3 {
			held = append(held, turn)
		} else if len(turn.Sentences) > 0 {
			bare, variations = append(bare, [2]string{"", turn.Sentences[0]}), append(variations, [2]string{turn.Utterance, turn.Sentences[0]})
		}
	}
	model, _ := learn("turns-bare", tableModel("en", bare), true, nil)
	evidence = model.Evidence(all)
	model, _ = learn("turns-table", tableModel("en", variations), true, nil)
	return append(evidence, model.Evidence(held)...)
}
