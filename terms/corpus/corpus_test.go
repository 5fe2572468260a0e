package corpus

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "medtolk/internal/seeded"
	"medtolk/text"
)

func formsOf(words []Word) []string {
	forms := make([]string, len(words))
	for i, w := range words {
		forms[i] = w.Form
	}
	return forms
}

func TestSplit(t *testing.T) {
	for term, want := range map[string]string{
		"l'os (long)":        "l'‿ os (‿ long ‿)",
		"Crohn's disease":    "Crohn ‿'s disease",
		"hjärt- och a-b - c": "hjärt ‿- och a ‿-‿ b - c",
		"B型":                 "B ‿型‿",
	} {
		if got := strings.ReplaceAll(strings.Join(formsOf(Split(term)), " "), glue, "‿"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestWordsJoinIntoTheirTermAgain(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			term := text.Normalize(rapid.StringOf(rapid.RuneFrom([]rune("aBé1 '-,.()|[<"))).Draw(t, "term"))
			if got := Join(formsOf(Split(term))); got != term {
				t.Fatalf("%q became %q", term, got)
			}
		}
	})
}

func TestBritishAndAmericanSpellingsAreOneWord(t *testing.T) {
	for pair, same := range map[[2]string]bool{
		{"haemorrhage", "hemorrhage"}: true, {"oedema", "edema"}: true, {"tumours", "tumors"}: true, {"diarrhoea", "diarrhea"}: true,
		{"generalised", "generalized"}: true, {"fibre", "fiber"}: true, {"anaemia", "anemia"}: true, {"gonorrhoeal", "gonorrheal"}: true,
		{"four", "for"}: false, {"toes", "tes"}: false, {"shoes", "shes"}: false, {"hours", "hors"}: false, {"vertebrae", "vertebre"}: false,
	} {
		if (americanKey(pair[0]) == americanKey(pair[1])) != same {
			t.Errorf("%s and %s: want same to be %v", pair[0], pair[1], same)
		}
	}
}

func TestCapitalsAroundASlashStayTogether(t *testing.T) {
	for _, row := range [][3]string{{"Age AND/OR growth", "edad Y/o crecimiento", "edad Y/O crecimiento"}, {"Dose in IU/ml", "dos i IE/ml", "dos i IE/ml"}} {
		if got := (Style{}).Write(Forms(Split(row[1])), Split(row[0])); got != row[2] {
			t.Errorf("got %s, want %s", got, row[2])
		}
	}
}
