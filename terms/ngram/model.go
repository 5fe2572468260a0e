// Package ngram is a language model of any order, with interpolated modified Kneser-Ney smoothing
// (Chen and Goodman, 1998). Its probabilities equal those of KenLM's lmplz.
//
// The model is an automaton. A node is an n-gram; a state is the node of the longest context that
// was seen. A word either follows an edge from the state, or pays the state's back-off weight and tries
// again from the state's suffix. Word w alone is node w+1, so the last try needs no search.
package ngram

import (
	"medtolk/modelfile"
	"medtolk/trie"
)

// A State is a context. Equal states score every continuation alike.
type State uint32

// NoContext is the state that knows of no earlier word.
const NoContext State = trie.Root

// The three ids after the vocabulary's.
const (
	beginOffset = iota
	endOffset
	unknownOffset
	specialWords
)

type node struct {
	score, backOff float32 // natural logarithms
	suffix         uint32  // the n-gram without its first word
	followers      uint32  // a bit for each word that follows, hashed: most failed searches never start
}

func followerBit(word uint32) uint32 { return 1 << (word * 0x9e3779b1 >> 27) }

// A Model scores word ids. Any id past its vocabulary is the unknown word.
type Model struct {
	edges trie.Trie
	nodes []node
	words uint32
}

// Begin is the state at the start of a term.
func (m *Model) Begin() State { return State(m.words + beginOffset + 1) }

// End scores the end of a term.
func (m *Model) End(state State) float32 {
	score, _ := m.follow(state, m.words+endOffset)
	return score
}

// Score returns the log probability of words after a state, and the state after them.
func (m *Model) Score(state State, words ...uint32) (total float32, next State) {
	for _, word := range words {
		if word >= m.words {
			word = m.words + unknownOffset
		}
		var score float32
		score, state = m.follow(state, word)
		total += score
	}
	return total, state
}

// Term returns the log probability of a whole term.
func (m *Model) Term(words []uint32) float32 {
	score, state := m.Score(m.Begin(), words...)
	return score + m.End(state)
}

func (m *Model) follow(state State, word uint32) (score float32, next State) {
	found, bit := word+1, followerBit(word)
	for context := uint32(state); context != trie.Root; {
		n := &m.nodes[context]
		if n.followers&bit != 0 {
			if child := m.edges.Child(context, word); child != trie.Root {
				found = child
				break
			}
		}
		score, context = score+n.backOff, n.suffix
	}
	n := &m.nodes[found]
	if n.followers == 0 { // it is no context, so its suffix says as much
		return score + n.score, State(n.suffix)
	}
	return score + n.score, State(found)
}

// Mix returns the model whose scores are the weighted sum of those of two models of one Counts.
func Mix(a *Model, aWeight float32, b *Model, bWeight float32) *Model {
	mixed := &Model{edges: a.edges, nodes: make([]node, len(a.nodes)), words: a.words}
	for i, n := range a.nodes {
		n.score = aWeight*n.score + bWeight*b.nodes[i].score
		n.backOff = aWeight*n.backOff + bWeight*b.nodes[i].backOff
		mixed.nodes[i] = n
	}
	return mixed
}

// Bind stores the model in a model file, or maps it from one.
func (m *Model) Bind(a *modelfile.Archive) {
	m.edges.Bind(a)
	modelfile.Slice(a, &m.nodes)
	a.Value(&m.words)
}
