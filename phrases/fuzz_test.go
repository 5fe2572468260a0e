package phrases_test

import (
	"testing"

	"medtolk/format"
	"medtolk/format/phrasebook"
	"medtolk/modelfile/modelfiletest"
	"medtolk/phrases"
)

func FuzzADamagedModelIsRefused(f *testing.F) {
	table := file("t.tsv", "sentence\tvariation\tes", "Avez-vous mal ?\tça fait mal\t¿Le duele?", "Toussez-vous ?")
	source, _, err := phrasebook.Read([]format.File{table}, "fr", nil)
	if err != nil {
		f.Fatal(err)
	}
	m, err := phrases.Build(source, "fr", nil)
	if err != nil {
		f.Fatal(err)
	}
	modelfiletest.Fuzz(f, m.Save, phrases.Load)
}
