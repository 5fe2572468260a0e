package tokenizer

import (
	"iter"
	"unicode/utf8"

	"medtolk/modelfile"
	"medtolk/trie"
)

// A lexicon finds the strings that a text starts with.
type lexicon struct {
	paths trie.Trie // a character an edge
	ids   []int32   // by node
}

func (l *lexicon) add(s string, id int32) {
	node := uint32(trie.Root)
	for _, r := range s {
		node, _ = l.paths.Add(node, uint32(r))
	}
	for len(l.ids) < l.paths.Len() {
		l.ids = append(l.ids, none)
	}
	l.ids[node] = id
}

// prefixes yields the length and the id of each start of s that completes a string after opening, the shortest first.
func (l *lexicon) prefixes(opening, s string) iter.Seq2[int, int32] {
	return func(yield func(int, int32) bool) {
		node := uint32(trie.Root)
		for _, r := range opening {
			if node = l.paths.Child(node, uint32(r)); node == trie.Root {
				return
			}
		}
		for at, r := range s {
			if node = l.paths.Child(node, uint32(r)); node == trie.Root || l.ids[node] != none && !yield(at+utf8.RuneLen(r), l.ids[node]) {
				return
			}
		}
	}
}

func (l *lexicon) longest(opening, s string) (length int, id int32) {
	for n, found := range l.prefixes(opening, s) {
		length, id = n, found
	}
	return length, id
}

func (l *lexicon) bind(a *modelfile.Archive) {
	l.paths.Bind(a)
	modelfile.Slice(a, &l.ids)
}
