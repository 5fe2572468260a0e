// Package nmt translates terms with a small Transformer. Beside the source it reads hints: the statistical draft, the nearest
// approved translation, and drafts made from neighbour languages. It can point at their pieces as well as write its own, so it
// uses words that it never learned, and has only to learn how to choose, order and inflect them.
package nmt

import (
	"slices"
	"sync"

	"medtolk/modelfile"
	"medtolk/neural"
	"medtolk/neural/seq2seq"
	"medtolk/text/bpe"
)

// A Kind says what a word of a prompt is.
type Kind int32

// The kinds.
const (
	Source      Kind = iota
	FocusSource      // a term of the terminology being translated
	Tag
	Sure // the words of the statistical draft, by how many of its rivals have them too
	Likely
	Doubtful
	Guessed
	Copied
	Rival       // a word of the other statistical drafts
	Shared      // a word of a precedent that translates one which the source has too
	Unshared    // any other
	FocusShared // the same, in a precedent from the terminology being translated
	FocusUnshared
	Paraphrase // the draft of a synonym
	Neighbour  // and one more for each further language
	kinds      = Neighbour + MostNeighbours
)

// MostNeighbours is how many neighbour languages a prompt can hold.
const MostNeighbours = 3

// A Word is a key of the corpus.
type Word struct {
	Key string
	Kind
}

// A Prompt is the source, and then the hints.
type Prompt [][]Word

// A Model is a network with its pieces. Its methods may be called from several goroutines.
type Model struct {
	pieces  bpe.Model
	network seq2seq.Model
}

// Bind stores the model in a model file, or maps it from one.
func (m *Model) Bind(a *modelfile.Archive) {
	m.pieces.Bind(a)
	m.network.Bind(a)
}

// longest is in pieces. A longer term is left to the other engines.
const longest = 64

func (m *Model) tokens(keys []string) (tokens []int32) {
	for _, key := range keys {
		tokens = m.pieces.Append(tokens, key)
	}
	return tokens
}

// A Reading is a prompt that has been encoded.
type Reading struct {
	model   *Model
	reading seq2seq.Reading
	graph   *neural.Graph
	length  int
}

var graphs = sync.Pool{New: func() any { return &neural.Graph{Alone: true} }}

// Read returns nil for a term that is too long. Otherwise the reading must be closed.
func (m *Model) Read(prompt Prompt) *Reading {
	var source seq2seq.Source
	var tokens []int32
	length := 0
	for i, text := range prompt {
		for _, w := range text {
			tokens = m.pieces.Append(tokens[:0], w.Key)
			source.Append(int32(w.Kind), tokens...)
		}
		if source.End(int32(text[0].Kind)); i == 0 {
			if length = source.Len(); length > longest {
				return nil
			}
		}
	}
	g := graphs.Get().(*neural.Graph)
	g.Reset()
	return &Reading{m, m.network.Read(g, &source), g, length}
}

// Close frees the reading's memory for the next.
func (r *Reading) Close() { graphs.Put(r.graph) }

// A Translation is keys of the corpus, and the logarithm of their probability.
type Translation struct {
	Keys  []string
	Score float32
}

// Translate returns up to so many translations, the likeliest first.
func (r *Reading) Translate(width int) (translations []Translation) {
	for _, h := range r.reading.Search(seq2seq.Beam{Width: width, Longest: 2*r.length + 16, Hopeless: 5}) {
		// Other cuts of the same words are rare, and would not get this score from Scores.
		if keys := r.model.pieces.Words(h.Tokens); len(keys) > 0 && slices.Equal(r.model.tokens(keys), h.Tokens) {
			translations = append(translations, Translation{keys, h.Score})
		}
	}
	return translations
}

// Scores returns the logarithm of each translation's probability.
func (r *Reading) Scores(translations [][]string) []float32 {
	return r.scores(r.reading, translations, func([]int32) {})
}

// BackwardScores is Scores from the last piece to the first, where a missing end shows and an article is chosen after its noun.
func (r *Reading) BackwardScores(translations [][]string) []float32 {
	return r.scores(r.reading.Backward(), translations, slices.Reverse)
}

func (r *Reading) scores(reading seq2seq.Reading, translations [][]string, order func([]int32)) []float32 {
	if len(translations) == 0 {
		return nil
	}
	targets := make([][]int32, len(translations))
	for i, keys := range translations {
		targets[i] = r.model.tokens(keys)
		order(targets[i])
	}
	return reading.Scores(targets)
}
