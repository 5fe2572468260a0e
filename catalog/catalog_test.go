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

func TestDirection(t *testing.T) {
	for language, want := range map[Language]bool{"ar": true, "fa": true, "he": true, "ti": false, "sv": false} {
		if language.RightToLeft() != want {
			t.Errorf("%s: want %v", language, want)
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
