// Package nmt translates an utterance into a core sentence with a network that is trained on the grammar's own output:
// the backtranslation of Mutal and others (2019).
package nmt

import (
	"slices"
	"sort"

	"medtolk/math32"
	"medtolk/modelfile"
	"medtolk/neural"
	"medtolk/neural/seq2seq"
	"medtolk/text/bpe"
)

// A Model is a trained network with the core sentences. Its methods may be called from several goroutines.
type Model struct {
	Accuracy float32 // the share of held-out examples whose sentence it finds

	pieces  bpe.Model
	network seq2seq.Model
	targets []int32  // the sentences' tokens, end to end
	starts  []uint32 // by sentence
	sorted  []uint32 // the sentences that were learned, in the order of their tokens
	sif     sif
}

func (m *Model) tokens(ids []int32, words []string) []int32 {
	for _, word := range words {
		ids = m.pieces.Append(ids, word)
	}
	return ids
}

func (m *Model) target(sentence uint32) []int32 {
	tokens := m.targets[m.starts[sentence]:m.starts[sentence+1]]
	return tokens[:min(len(tokens), seq2seq.MaxLength-1)]
}

// startingWith returns the sentences that have a prefix, any that are just that first.
func (m *Model) startingWith(prefix []int32) []uint32 {
	compare := func(i int) int {
		tokens := m.target(m.sorted[i])
		return slices.Compare(tokens[:min(len(tokens), len(prefix))], prefix)
	}
	n := len(m.sorted)
	return m.sorted[sort.Search(n, func(i int) bool { return compare(i) >= 0 }):sort.Search(n, func(i int) bool { return compare(i) > 0 })]
}

// A Reading is an utterance that has been encoded. It lasts until its graph is reset.
type Reading struct {
	*Model
	graph  *neural.Graph
	source seq2seq.Reading
}

// Read encodes the words of an utterance.
func (m *Model) Read(g *neural.Graph, words []string) Reading {
	return Reading{m, g, m.network.Read(g, seq2seq.Text(m.tokens(nil, words)))}
}

// A Hit is a core sentence, with a score from 0 to 1.
type Hit struct {
	Sentence uint32
	Score    float32
}

func (r Reading) appendExact(hits []Hit, h seq2seq.Hypothesis, allowed func(sentence uint32) bool) []Hit {
	for _, sentence := range r.startingWith(h.Tokens) {
		if len(r.target(sentence)) > len(h.Tokens) {
			break
		} else if allowed(sentence) {
			hits = append(hits, Hit{sentence, math32.Exp(h.Score)})
		}
	}
	return hits
}

// A Translation is what free decoding gave.
type Translation struct {
	Hits   []Hit    // the outputs that are core sentences or, if none is, the sentences that are nearest to them
	Words  []string // of the likeliest output
	IsCore bool     // whether that is a core sentence
}

// searchWidth is the least beam.
const searchWidth = 4

// nearestWorth keeps a sentence that is only near an output below one that was put out.
const nearestWorth = 0.5

// Free decodes as the paper does: of the n best outputs, the first that is a core sentence wins.
func (r Reading) Free(n int, allowed func(sentence uint32) bool) (t Translation) {
	outputs := r.source.Search(seq2seq.Beam{Width: max(n, searchWidth)})
	outputs = outputs[:min(n, len(outputs))]
	for i, h := range outputs {
		if t.Hits = r.appendExact(t.Hits, h, allowed); i == 0 {
			t.Words, t.IsCore = r.pieces.Words(h.Tokens), len(t.Hits) > 0
		}
	}
	if len(t.Hits) == 0 && len(outputs) > 0 {
		t.Hits = r.nearest(outputs, allowed)
	}
	return t
}

// Constrained returns the likeliest core sentences, by a search that can put out nothing else.
func (r Reading) Constrained(width int, allowed func(sentence uint32) bool) (hits []Hit) {
	for _, h := range r.source.Search(seq2seq.Beam{Width: width, Guide: func(h seq2seq.Hypothesis, _ []float32, _ float32, offer seq2seq.Offer) {
		prefix, last := h.Tokens, int32(-1)
		for _, sentence := range r.startingWith(prefix) {
			token := int32(bpe.End)
			if tokens := r.target(sentence); len(tokens) > len(prefix) {
				token = tokens[len(prefix)]
			}
			if token != last && allowed(sentence) {
				last = token
				offer(token, 0)
			}
		}
	}}) {
		hits = r.appendExact(hits, h, allowed)
	}
	return hits
}

// LogProbabilities scores given sentences.
func (r Reading) LogProbabilities(sentences []uint32) []float32 {
	targets := make([][]int32, len(sentences))
	for i, sentence := range sentences {
		targets[i] = r.target(sentence)
	}
	return r.source.Scores(targets)
}

// Bind stores the model in a model file, or maps it from one.
func (m *Model) Bind(a *modelfile.Archive) {
	a.Value(&m.Accuracy)
	m.pieces.Bind(a)
	m.network.Bind(a)
	modelfile.Slice(a, &m.targets)
	modelfile.Slice(a, &m.starts)
	modelfile.Slice(a, &m.sorted)
	modelfile.Slice(a, &m.sif.weights)
	modelfile.Slice(a, &m.sif.common)
	m.sif.sentences.Bind(a)
}
