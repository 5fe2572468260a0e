package metric

import (
	"encoding/json"
	"math"
	"os"
	"testing"
)

func TestScoresEqualSacreBLEU(t *testing.T) {
	data, err := os.ReadFile("testdata/sacrebleu.json")
	if err != nil {
		t.Fatal(err)
	}
	var cases []struct {
		Drafts, References []string
		Scores             []float64
	}
	if err := json.Unmarshal(data, &cases); err != nil || len(cases) == 0 {
		t.Fatal("no cases: ", err)
	}
	for _, c := range cases {
		var sum Counts
		for i := range c.Drafts {
			one := Measure("", c.References[i], c.Drafts[i:i+1])
			sum.Add(&one)
		}
		p := sum.BLEU.Precisions()
		for i, got := range []float64{sum.BLEU.Score(), p[0], p[1], p[2], p[3], sum.BLEU.BrevityPenalty(), sum.ChrF(), sum.TER()} {
			if !(math.Abs(got-c.Scores[i]) < 0.001) {
				t.Errorf("%q against %q: score %d is %.4f, want %.4f", c.Drafts, c.References, i, got, c.Scores[i])
			}
		}
	}
}

func TestExactMatches(t *testing.T) {
	for _, c := range []struct {
		source, reference string
		drafts            []string
		want              [3]int // exact, exact and translated, in the top five
	}{
		{"Bone", "L’os , long", []string{"l'os, long"}, [3]int{1, 1, 1}},
		{"Rigor mortis", "rigor mortis", []string{"Rigor mortis"}, [3]int{1, 0, 1}},
		{"Ear", "öra", []string{"ora", "öra"}, [3]int{0, 0, 1}},
		{"Ear", "öra", []string{"a", "b", "c", "d", "e", "öra"}, [3]int{}},
		{"Ear", "öra", nil, [3]int{}},
	} {
		m := Measure(c.source, c.reference, c.drafts)
		if got := [3]int{m.Exact, m.ExactTranslated, m.InTop5}; got != c.want {
			t.Errorf("%q: got %v, want %v", c.drafts, got, c.want)
		}
	}
}

func TestIntervalAgreesWithTheNormalApproximation(t *testing.T) {
	wrong := make([]bool, 2000)
	for i := range 600 {
		wrong[i] = true
	}
	got, margin := ErrorRate(wrong), 196*math.Sqrt(0.3*0.7/2000)
	if got.Value != 30 || math.Abs(got.Low-(30-margin)) > 0.3 || math.Abs(got.High-(30+margin)) > 0.3 {
		t.Errorf("got %+v, want 30 ± %.2f", got, margin)
	}
}
