package phrases

import (
	"slices"
	"sync"

	"medtolk/math32"
	"medtolk/neural"
	"medtolk/phrases/encoder"
	"medtolk/top"
)

const (
	perMethod   = 8 // candidates that each method puts forward
	perContext  = 4 // and that come of the context, in each of two ways
	nmtWidth    = 3
	leastLog    = -12 // below this, one impossibility is as good as another
	contextPull = 8   // of the sentence before, on the encoder's second list
)

var graphs = sync.Pool{New: func() any { return new(neural.Graph) }}

func withGraph(use func(g *neural.Graph)) {
	g := graphs.Get().(*neural.Graph)
	defer graphs.Put(g)
	g.Reset()
	use(g)
}

func (m *Model) allows(s scope) func(sentence uint32) bool {
	return func(sentence uint32) bool {
		return sentence+1 != s.without && m.grammar.SentenceInDomain(sentence, s.domain)
	}
}

// likeliest returns the encoder's best sentences, each drawn up by its likeness to the context if there is one.
func likeliest(r encoder.Reading, context []float32, allowed func(uint32) bool) (best []uint32) {
	score := func(id uint32) float32 { return r.LogProbabilities[id] }
	if context != nil {
		score = func(id uint32) float32 { return r.LogProbabilities[id] + contextPull*context[id] }
	}
	for id := range uint32(len(r.Nearest)) {
		if r.Nearest[id] > -1 && allowed(id) {
			best = top.Insert(best, id, perMethod, score)
		}
	}
	return best
}

func leading[T any](list []T, most int) []T { return list[:min(len(list), most)] }

// propose returns a guarded candidate for a sentence, with what the lexical methods know of it.
func (m *Model) propose(id uint32, lexical ranking) Candidate {
	c := Candidate{Sentence: m.grammar.Sentences.At(id), id: id}
	if at := slices.IndexFunc(lexical.candidates, c.isSame); at >= 0 {
		return lexical.candidates[at]
	}
	c.compare(lexical.facts, m.list)
	return c
}

// gather returns the best candidates of all methods, and a row of features for each.
func (m *Model) gather(q question, s scope, lexical ranking) (candidates []Candidate, features []float32) {
	allowed, words := m.allows(s), m.words(q.said)
	var ids []uint32
	add := func(more ...uint32) {
		for _, id := range more {
			if allowed(id) && !slices.Contains(ids, id) {
				ids = append(ids, id)
			}
		}
	}
	for _, c := range slices.Concat(leading(lexical.candidates, perMethod), leading(lexical.completions, perContext)) {
		add(c.id)
	}
	withGraph(func(g *neural.Graph) {
		var encoded encoder.Reading
		var context, translated []float32
		if m.encoder != nil {
			encoded = m.encoder.Read(g, q.said)
			add(likeliest(encoded, nil, allowed)...)
			if previous, known := m.grammar.SentenceID(s.Previous); known {
				context = m.encoder.Likeness(g, previous)
				add(leading(likeliest(encoded, context, allowed), perContext)...)
			}
		}
		if m.asksNMT() {
			reading := m.nmt.Read(g, words)
			for _, hit := range reading.Constrained(nmtWidth, allowed) {
				add(hit.Sentence)
			}
			if len(ids) > 0 {
				translated = reading.LogProbabilities(ids)
			}
		}
		features = make([]float32, featureCount*len(ids))
		for i, id := range ids {
			f := features[i*featureCount:]
			if logs := encoded.LogProbabilities; logs != nil {
				f[encoderLog], f[encoderProbability], f[encoderScore], f[encoderNearest] = max(leastLog, logs[id]), math32.Exp(logs[id]), encoded.Scores[id], encoded.Nearest[id]
			}
			if context != nil {
				f[encoderContext] = context[id]
			}
			if translated != nil {
				f[nmtLog], f[nmtProbability] = max(2*leastLog, translated[i]), math32.Exp(translated[i])
			}
		}
	})
	describe := m.describe(q, s, lexical)
	for i, fit := range m.index.Measure(words, m.words(s.Previous), ids) {
		c := m.propose(ids[i], lexical)
		c.fit = fit
		describe(features[i*featureCount:], c)
		candidates = append(candidates, c)
	}
	return candidates, features
}
