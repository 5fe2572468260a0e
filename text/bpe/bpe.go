// Package bpe cuts words into pieces by byte-pair encoding (Sennrich et al., 2016).
//
// A word starts as a boundary and its characters. Learning joins the most frequent pair of neighbours into a new
// piece, again and again; encoding repeats those merges in their order. The pieces are numbered Unknown, Start, End,
// the boundary, the characters, then a piece a merge: so the earlier of two merges is the one with the lower id.
package bpe

import (
	"math"
	"slices"
	"strings"

	"medtolk/modelfile"
	"medtolk/text"
	"medtolk/trie"
)

// The ids that every model has. Start and End are for the caller to put around a sentence.
const (
	Unknown = iota
	Start
	End
	boundary
)

const (
	opening   = "\xff"         // spells the boundary; no character has this byte
	character = math.MaxUint32 // stands for the left piece where the right one is a character
	// maxRun is the most characters that merge together, since the time grows with its square.
	maxRun = 128
)

// A Model is a set of pieces. It is safe for concurrent use.
type Model struct {
	pieces text.Strings
	made   trie.Trie // from two parts to their piece, counted from the boundary
}

// Len is the number of pieces, the constants included.
func (m *Model) Len() int { return m.pieces.Len() }

// Append adds the pieces of word to ids. A character that the model has not learned gives Unknown.
func (m *Model) Append(ids []int32, word string) []int32 {
	run := len(ids)
	ids = append(ids, boundary)
	for _, r := range word {
		if len(ids)-run == maxRun {
			ids = ids[:run+len(m.merge(ids[run:]))]
			run = len(ids)
		}
		ids = append(ids, m.piece(character, uint32(r)))
	}
	return ids[:run+len(m.merge(ids[run:]))]
}

func (m *Model) merge(ids []int32) []int32 {
	for {
		first, at := int32(Unknown), 0
		for i := 1; i < len(ids); i++ {
			if id := m.piece(uint32(ids[i-1]), uint32(ids[i])); id != Unknown && (first == Unknown || id < first) {
				first, at = id, i
			}
		}
		if first == Unknown {
			return ids
		}
		ids = slices.Replace(ids, at-1, at+1, first)
	}
}

func (m *Model) piece(left, right uint32) int32 {
	if node := m.made.Child(left, right); node != trie.Root {
		return boundary + int32(node)
	}
	return Unknown
}

func (m *Model) add(left, right uint32, spelling string) int32 {
	m.made.Add(left, right)
	return int32(m.pieces.Append(spelling))
}

// Words is the inverse of Append. It spells Unknown as U+FFFD, and leaves out Start, End and empty words.
func (m *Model) Words(ids []int32) []string {
	var spelled strings.Builder
	for _, id := range ids {
		spelled.WriteString(m.pieces.At(uint32(id)))
	}
	return slices.DeleteFunc(strings.Split(spelled.String(), opening), func(word string) bool { return word == "" })
}

// Bind stores the model in a model file, or maps it from one.
func (m *Model) Bind(a *modelfile.Archive) {
	m.pieces.Bind(a)
	m.made.Bind(a)
}
