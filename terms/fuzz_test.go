package terms_test

import (
	"testing"

	"medtolk/modelfile/modelfiletest"
	"medtolk/terms"
)

func FuzzADamagedModelIsRefused(f *testing.F) {
	data := terms.Data{From: "en", To: "sv", Others: pairs("sv", "Left hip = Vänster höft", "Hip pain = Höftsmärta")}
	m, _, err := terms.Train(f.Context(), data, terms.FastSettings, nil)
	if err != nil {
		f.Fatal(err)
	}
	modelfiletest.Fuzz(f, m.Save, terms.Load)
}
