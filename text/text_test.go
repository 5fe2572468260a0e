package text

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "medtolk/internal/seeded"
)

func TestNormalize(t *testing.T) {
	for s, want := range map[string]string{
		" l’os\u00a0 long\t": "l'os long", "e\u0301pi\u00adphyse\x01": "épiphyse", "می\u200cخواهم": "می\u200cخواهم", "m²": "m²", " ": "",
	} {
		if got := Normalize(s); got != want {
			t.Errorf("%q: got %q, want %q", s, got, want)
		}
	}
}

func TestTidyKeepsTheAuthorsTypography(t *testing.T) {
	for s, want := range map[string]string{"\u00a0l’os\u00a0?\r\n x\x01 ": "l’os\u00a0? x", "e\u0301": "é", "\u200e \u200b": ""} {
		if got := Tidy(s); got != want {
			t.Errorf("%q: got %q, want %q", s, got, want)
		}
	}
}

func TestTokenize(t *testing.T) {
	for s, want := range map[string]string{
		"2.5 mg/l, B12.":   "2.5|mg|/|l|,|B12|.",
		"pseudo-épiphyse":  "pseudo|-|épiphyse",
		"B型肝炎":             "B|型|肝|炎",
		"می\u200cخواهم آب": "می\u200cخواهم|آب",
	} {
		var got []string
		for _, token := range Tokenize(s) {
			got = append(got, token.Text)
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q: got %q, want %s", s, got, want)
		}
	}
}

func TestTokensKeepTheirText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := Normalize(rapid.String().Draw(t, "text"))
		if got := Join(Tokenize(s)); got != s || Normalize(s) != s {
			t.Fatalf("%q became %q, and %q when normalised again", s, got, Normalize(s))
		}
	})
}

func TestVocabularyAgreesWithAMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var v Vocabulary
		ids := map[string]uint32{}
		for _, s := range rapid.SliceOfN(rapid.StringN(0, 2, -1), 0, 200).Draw(t, "strings") {
			want, known := ids[s]
			if _, found := v.ID(s); found != known {
				t.Fatalf("%q: found is %v", s, found)
			}
			if !known {
				want, ids[s] = uint32(len(ids)), uint32(len(ids))
			}
			if got := v.Add(s); got != want || v.At(got) != s {
				t.Fatalf("%q: got id %d, want %d", s, got, want)
			}
		}
	})
}
