package corpus

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"medtolk/text"
)

// A compound is its parts in a row. Each but the last is a modifier: it ends in a small letter and glue, as "höftleds‿"
// does. Every part has the capital of the whole, so that German "Gelenk" is one word inside a compound and alone.

// Modifier makes a word the first part of a compound.
func Modifier(form string) string { return strings.TrimSuffix(form, glue) + glue }

// IsModifier reports whether a word is the first part of a compound.
func IsModifier(form string) bool {
	bare, glued := strings.CutSuffix(form, glue)
	last, _ := utf8.DecodeLastRuneInString(bare)
	return glued && unicode.IsLower(last)
}

// Cut replaces each word by its parts, given the places at which to cut each key.
func (s *Side) Cut(places func(key uint32) []int) {
	cut := Side{EitherEnglish: s.EitherEnglish, Compounding: true}
	var words []Word
	for term := range s.Len() {
		words = words[:0]
		for i, w := range s.Words(s.Span(term)) {
			words = appendParts(words, w, places(s.Term(term)[i]))
		}
		cut.Append(words)
	}
	*s = cut
}

func appendParts(words []Word, w Word, places []int) []Word {
	if len(places) == 0 || w.Form != w.Key && !isCapitalized(w.Form) {
		return append(words, w)
	}
	for i, from := 0, 0; i <= len(places); i++ {
		key := w.Key[from:]
		if i < len(places) {
			key, from = Modifier(w.Key[from:places[i]]), places[i]
		}
		if words = append(words, Word{Form: key, Key: key}); w.Form != w.Key {
			words[len(words)-1].Form = text.Capitalize(key)
		}
	}
	return words
}

// Parts returns the words of a term as this side has them: a compound that it lacks is cut into parts that it has.
func (s *Side) Parts(term string) []Word {
	words := Split(term)
	if !s.Compounding {
		return words
	}
	parts := make([]Word, 0, len(words)+4)
	for _, w := range words {
		parts = appendParts(parts, w, s.places(w.Key))
	}
	return parts
}

// places cuts off the longest known head, and then known modifiers from the left. What is left between them is one more modifier.
func (s *Side) places(key string) (places []int) {
	const shortest, longest = 4, 80
	if s.ID(key) != Unknown || len(key) > longest || key != Bare(key) {
		return nil
	}
	head := len(key)
	for at := len(key) - shortest + 1; at >= shortest-1; at-- {
		if s.ID(key[at:]) != Unknown && (s.ID(Modifier(key[:at])) != Unknown || at >= shortest && len(key)-at > shortest && (head == len(key) || s.ID(Modifier(key[:head])) == Unknown)) {
			head = at
		}
	}
	for from, to := 0, head; to-from >= shortest; to-- {
		if s.ID(Modifier(key[from:to])) == Unknown || to < head && head-to < shortest || to == len(key) {
			continue
		} else if to == head {
			break
		}
		places, from, to = append(places, to), to, head+1
	}
	if head < len(key) {
		places = append(places, head)
	}
	return places
}

// IsWhole reports whether a span ends where a word does.
func (s *Side) IsWhole(span Span) bool {
	return !IsModifier(s.Keys.At(s.KeyIDs[span.Start+span.Length-1]))
}
