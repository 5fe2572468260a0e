// Package trie numbers sequences of word ids. All edges live in one hash table, which a model file can map.
package trie

import (
	"iter"
	"math/bits"

	"medtolk/modelfile"
)

// Root is the node of the empty sequence. The other nodes count up from 1 in the order of insertion.
const Root = 0

// A Trie is a set of sequences, with all their prefixes. The zero value is empty.
type Trie struct {
	edges []edge // open addressing; child is Root where free
	count uint32
}

type edge struct{ parent, word, child uint32 }

// New returns a trie with room for about n nodes.
func New(n int) Trie { return Trie{edges: make([]edge, 1<<bits.Len(uint(n+n/2+8)))} }

// Len is the number of nodes, the root included.
func (t *Trie) Len() int { return int(t.count) + 1 }

// Child returns the node that word leads to from parent, or Root if there is none.
func (t *Trie) Child(parent, word uint32) uint32 {
	if len(t.edges) == 0 {
		return Root
	}
	return t.find(parent, word).child
}

// Add returns the node that word leads to from parent, and whether it is new.
func (t *Trie) Add(parent, word uint32) (node uint32, added bool) {
	if 3*int(t.count) >= 2*len(t.edges) {
		old := t.edges
		t.edges = make([]edge, max(16, 2*len(old)))
		for _, e := range old {
			if e.child != Root {
				*t.find(e.parent, e.word) = e
			}
		}
	}
	e := t.find(parent, word)
	if e.child != Root {
		return e.child, false
	}
	t.count++
	*e = edge{parent, word, t.count}
	return t.count, true
}

// Insert adds the path from parent along words, and returns its last node.
func (t *Trie) Insert(parent uint32, words ...uint32) uint32 {
	for _, word := range words {
		parent, _ = t.Add(parent, word)
	}
	return parent
}

// Prefixes yields the length and the node of each sequence that words start with, the shortest first.
func (t *Trie) Prefixes(words []uint32) iter.Seq2[int, uint32] {
	return func(yield func(int, uint32) bool) {
		node := uint32(Root)
		for i, word := range words {
			if node = t.Child(node, word); node == Root || !yield(i+1, node) {
				return
			}
		}
	}
}

func (t *Trie) find(parent, word uint32) *edge {
	mask := uint64(len(t.edges) - 1)
	high, low := bits.Mul64(uint64(parent)<<32|uint64(word), 0x9e3779b97f4a7c15)
	for at := (high ^ low>>32) & mask; ; at = (at + 1) & mask {
		if e := &t.edges[at]; e.child == Root || e.parent == parent && e.word == word {
			return e
		}
	}
}

// Bind stores the trie in a model file, or maps it from one.
func (t *Trie) Bind(a *modelfile.Archive) {
	modelfile.Slice(a, &t.edges)
	a.Value(&t.count)
}
