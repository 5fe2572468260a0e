package main

import (
	"strconv"
	"testing"

	"medtolk/internal/needs"
	"medtolk/starter"
)

func TestEveryTurnIsLabelledWithSentencesOfTheStarter(t *testing.T) {
	*shared = needs.Data(t, "..")
	t.Chdir("..")
	for language, file := range turnFiles {
		model := must(starter.PhrasesModel(language))
		for _, *split = range []string{"dev", "test"} {
			turns := readTurns(language)
			if want := len(readRows(data("consult", "doctor-turns", *split, file))); len(turns.all) != want {
				t.Errorf("%s.%s has %d labels for %d turns", *split, language, len(turns.all), want)
			}
			for i, label := range readRows("bench/labels/" + *split + "." + string(language) + ".tsv") {
				for _, sentence := range turns.all[i].Sentences {
					if _, ok := model.Entry(sentence); !ok || label[0] != strconv.Itoa(i+1) {
						t.Errorf("%s.%s, row %s: %q is no core sentence, or the row is out of place", *split, language, label[0], sentence)
					}
				}
			}
		}
	}
}
