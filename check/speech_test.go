package check

import (
	"cmp"
	"strings"
	"testing"

	"medtolk/catalog"
)

func TestCleaning(t *testing.T) {
	for language, rows := range map[catalog.Language][]string{ // a row without an arrow stays as it is
		"en": {
			"OK, so, um, do you, do you smoke at all, sir? → do you smoke?", "Are you, is it, uh, worse? → is it, worse?",
			"You smoke, is that right? → You smoke?", "no, no fever? → no fever?", "Can I just check do you smoke → do you smoke",
			"Can I check your pulse?", "Are you eating OK?", "one, one tablet", "take twenty twenty", "left, or right?", "no no pain",
			"How long, have you had it?", "so-called fits", "OK, so.", "Is that right?", "um", "at 10:30 (or -5 %), 1/2",
		},
		"fr": {"D'accord. Euh est-ce que est-ce que vous fumez, Madame ? → est-ce que vous fumez ?", "vous vous êtes blessé", "deux deux comprimés"},
		"de": {"Also, äh, rauchen Sie, oder? → rauchen Sie?"},
		"es": {"Bueno, eh, ¿tiene fiebre, señora? → ¿tiene fiebre?"},
		"pt": {"Então, hum, tem febre, né? → tem febre?", "é forte?"},
		"sv": {"Okej, öh, röker du alls? → röker du?"},
		"it": {"allora, ehm, fuma?"},
	} {
		list, err := WordLists{}.For(language)
		if err != nil {
			t.Fatal(err)
		}
		for _, row := range rows {
			said, want, _ := strings.Cut(row, " → ")
			if got := list.Trim(list.Smooth(Hear(said))).String(); got != cmp.Or(want, said) {
				t.Errorf("%s: got %q", row, got)
			}
		}
	}
}
