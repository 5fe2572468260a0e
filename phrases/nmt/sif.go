package nmt

import (
	"slices"

	"medtolk/neural"
	"medtolk/neural/kernel"
	"medtolk/neural/seq2seq"
	"medtolk/top"
)

// A sif embeds sentences by smooth inverse frequency (Arora and others, 2017): the mean of the decoder's token
// vectors, in which common tokens weigh little, less the direction that all sentences share.
type sif struct {
	weights   []float32 // by token
	common    []float32
	sentences kernel.Packed // a column for each of the model's sorted sentences
}

const sifSmoothing = 1e-3

func (m *Model) embed(g *neural.Graph, to []float32, tokens []int32) {
	clear(to)
	vectors := m.network.Embedding(g, tokens)
	for i, token := range tokens {
		kernel.Combine(to, 1, to, m.sif.weights[token]/float32(len(tokens)), vectors.Row(i))
	}
}

func (s *sif) finish(vector []float32) {
	kernel.Combine(vector, 1, vector, -kernel.Dot(vector, s.common), s.common)
	neural.Normalize(vector)
}

func (m *Model) embedSentences() {
	s, width := &m.sif, m.network.Width
	s.weights = make([]float32, m.pieces.Len())
	for _, token := range m.targets {
		s.weights[token] += 1 / float32(len(m.targets))
	}
	for token, share := range s.weights {
		s.weights[token] = sifSmoothing / (sifSmoothing + share)
	}
	var g neural.Graph
	vectors := kernel.Dense(len(m.sorted), width, make([]float32, len(m.sorted)*width))
	for i, sentence := range m.sorted {
		g.Reset()
		m.embed(&g, vectors.Row(i), m.target(sentence))
	}
	s.common = slices.Repeat([]float32{1}, width)
	for range 20 { // the power method, for the first singular vector
		next := make([]float32, width)
		for i := range vectors.Rows {
			kernel.Combine(next, 1, next, kernel.Dot(vectors.Row(i), s.common), vectors.Row(i))
		}
		neural.Normalize(next)
		s.common = next
	}
	for i := range vectors.Rows {
		s.finish(vectors.Row(i))
	}
	s.sentences = kernel.Pack(kernel.Int8, vectors.T())
}

// nearest returns the sentences with the highest cosine to any of the outputs.
func (r Reading) nearest(outputs []seq2seq.Hypothesis, allowed func(sentence uint32) bool) (hits []Hit) {
	vectors := r.graph.New(len(outputs), r.network.Width)
	for i, h := range outputs {
		r.embed(r.graph, vectors.Row(i), h.Tokens)
		r.sif.finish(vectors.Row(i))
	}
	cosines := r.graph.Multiply(vectors, &r.sif.sentences)
	for at, sentence := range r.sorted {
		hit := Hit{Sentence: sentence}
		for i := range outputs {
			hit.Score = max(hit.Score, nearestWorth*cosines.Row(i)[at])
		}
		if allowed(sentence) {
			hits = top.Insert(hits, hit, searchWidth, func(h Hit) float32 { return h.Score })
		}
	}
	return hits
}
