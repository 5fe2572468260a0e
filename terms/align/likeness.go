package align

import (
	"math/bits"
	"strings"

	"medtolk/terms/corpus"
	"medtolk/text"
)

// A Spelling is the hashed set of a word's letter pairs, with the letters that languages swap made one.
type Spelling [2]uint64

var soundAlike = strings.NewReplacer("ph", "f", "th", "t", "ch", "c", "k", "c", "qu", "c", "y", "i", "z", "s", "ae", "e", "oe", "e")

// SpellingOf takes a word's key.
func SpellingOf(key string) (s Spelling) {
	previous := rune(0)
	for _, r := range soundAlike.Replace(text.StripAccents(corpus.Bare(key))) {
		hash := (uint32(previous)*0x9e3779b1 + uint32(r)) * 0x85ebca6b >> 25
		s[hash/64] |= 1 << (hash % 64)
		previous = r
	}
	return s
}

func spellings(words *text.Vocabulary) []Spelling {
	all := make([]Spelling, words.Len())
	for id := range all {
		all[id] = SpellingOf(words.At(uint32(id)))
	}
	return all
}

func (s Spelling) size() int { return bits.OnesCount64(s[0]) + bits.OnesCount64(s[1]) }

// Likeness is one for the same spelling, and zero for words that have only chance in common.
func (s Spelling) Likeness(other Spelling) float32 {
	shared := Spelling{s[0] & other[0], s[1] & other[1]}.size()
	if s == other {
		return 1
	}
	if shared < 3 {
		return 0
	}
	dice := 2 * float32(shared) / float32(s.size()+other.size())
	contained := float32(shared) / float32(min(s.size(), other.size())) // a word within a compound
	if likeness := (dice + contained) / 2; likeness > 0.5 {
		return likeness * likeness
	}
	return 0
}
