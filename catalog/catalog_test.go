package catalog

import "testing"

func TestParseLanguage(t *testing.T) {
	for name, want := range map[string]Language{
		"sv": "sv", " EN ": "en", "pt_br": "pt-BR", "Swedish": "sv", "svenska": "sv", "suédois": "sv", "swe": "sv", "french": "fr",
		"Tigrinya": "ti", "Farsi": "fa", "Norwegian": "no", "English (en-GB)": "en-GB", "English (US)": "en-US",
		"": "", "xx": "", "notes": "", "Comment (en)": "",
	} {
		if got, err := ParseLanguage(name); got != want || (err != nil) != (want == "") {
			t.Errorf("%q: got %q and %v, want %q", name, got, err, want)
		}
	}
}

func TestDialectsServeTheirLanguageButNotEachOther(t *testing.T) {
	if !Language("es-ES").Serves("es") || !Language("es").Serves("es-ES") || Language("pt-PT").Serves("pt-BR") {
		t.Error("wrong")
	}
}

func TestOwnNames(t *testing.T) {
	for language, want := range map[Language]string{"sv": "svenska", "prs": "دری", "en-simple": "Simple English", "pt-BR": "português (BR)", "ase": "ase"} {
		if got := language.OwnName(); got != want {
			t.Errorf("%s: got %s, want %s", language, got, want)
		}
	}
}

func TestAVariantFallsBackToTheDefaultAndNeverTheOtherWay(t *testing.T) {
	e := Entry{Translations: []Translation{
		{Language: "es", Variant: Female, Text: "cansada"}, {Language: "es", Text: "cansado"},
		{Language: "en", Text: "tired"}, {Language: "ar", Variant: Female, Text: "متعبة"},
	}}
	for target, want := range map[Target]string{{"es", Female}: "cansada", {"es", ""}: "cansado", {"en", Female}: "tired", {"ar", ""}: ""} {
		if got, _ := e.Translation(target.Language, target.Variant); got.Text != want {
			t.Errorf("%s: got %q, want %q", target, got.Text, want)
		}
	}
}
