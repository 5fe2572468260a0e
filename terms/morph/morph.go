// Package morph looks inside words, so that a draft can hold words that no training pair does. All of it is learned
// from the pairs: where compounds part (compounds.go), how endings change (analogy.go), and how Latin and Greek words
// are respelled (speller.go).
package morph

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"medtolk/terms/corpus"
)

// A Guess is a word, in lower case, and the logarithm of its chance.
type Guess struct {
	Word  string
	Score float32
}

// longestWord is in bytes. A longer one is a formula or a sequence, and has no morphology.
const longestWord = 80

// IsWord reports whether a key is all letters.
func IsWord(key string) bool {
	bare := corpus.Bare(key)
	return bare != "" && len(bare) <= longestWord && !strings.ContainsFunc(bare, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) })
}

func letters(s string) int { return utf8.RuneCountInString(s) }

// stemOf returns what two words start with.
func stemOf(a, b string) string {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	for n < len(a) && !utf8.RuneStart(a[n]) {
		n--
	}
	return a[:n]
}

// Akin reports whether two words differ only in their endings.
func Akin(a, b string) bool {
	const longestEnding, shortestStem = 4, 3
	if a == b || a == "" || b == "" || a[0] != b[0] {
		return a == b
	}
	stem := stemOf(a, b)
	ending := max(letters(corpus.Bare(a[len(stem):])), letters(corpus.Bare(b[len(stem):])))
	return ending <= longestEnding && letters(stem) >= max(shortestStem, ending+1)
}
