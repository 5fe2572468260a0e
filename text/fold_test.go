package text

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	_ "medtolk/internal/seeded"
)

func TestFolding(t *testing.T) {
	for _, c := range []struct{ language, text, want string }{
		{"sv", "Öra, ÅDER och armé", "öra åder och arme"},
		{"sv", "o\u0308ra", "öra"},
		{"en", "Sjögren's Ménière", "sjogren s meniere"},
		{"no", "Øre blå lære", "øre blå lære"},
		{"nb", "Øre blå lære", "øre blå lære"},
		{"nn", "Øre blå lære", "øre blå lære"},
		{"da", "Øre blå lære", "øre blå lære"},
		{"es-MX", "Año, riñón, vergüenza", "año riñon verguenza"},
		{"fr", "Cœur, l’ŒDÈME aiguë, reçu", "coeur l oedeme aigue recu"},
		{"de", "Füße GEFÄẞ", "fusse gefass"},
		{"tr", "İLAÇ ilaç KIRIK kırık göğüs şişlik", "ilaç ilaç kirik kirik göğüs şişlik"},
		{"el", "ΌΓΚΟΣ όγκος", "ογκοσ ογκοσ"},
		{"ru", "Лёгкий", "легкий"},
		{"ar", "أَلَم إصابة آلام قـلـب", "الم اصابة الام قلب"},
		{"hi", "दिल दुख", "दिल दुख"},
		{"zh", "心肌梗 B型", "心 肌 心肌 梗 肌梗 b 型"},
		{"ja", "ｶﾞﾝ かん", "ガ ン ガン か ん かん"},
		{"ko", "심장 마비", "심장 마비"},
		{"en", "Ｂ１２ 5% Rh+ CO₂", "b12 5 0u37 rh 0u43 co2"},
		{"en", "a\x00b \xff", "ab 0u65533"},
		{"en", strings.Repeat("ж", 200), strings.Repeat("ж", longestSearchWord/2)},
	} {
		if got := strings.Join(slices.Collect(FoldingOf(c.language).Words(c.text)), " "); got != c.want {
			t.Errorf("%s %q: got %q, want %q", c.language, c.text, got, c.want)
		}
	}
}

func TestFoldedWordsHoldNothingThatAQueryLanguageReads(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		folding := FoldingOf(rapid.SampledFrom([]string{"en", "sv", "ar", "ja"}).Draw(t, "language"))
		for word := range folding.Words(rapid.String().Draw(t, "text")) {
			if word == "" || strings.ContainsFunc(word, func(r rune) bool { return !IsUnspaced(r) && !unicode.In(r, unicode.L, unicode.M, unicode.N) }) {
				t.Fatalf("got the word %q", word)
			}
		}
	})
}
