package phrases

import (
	"medtolk/math32"
	"medtolk/neural"
	"medtolk/phrases/nmt"
)

// paperCandidates is how many outputs free decoding looks through for a core sentence, as in the paper.
const paperCandidates = 2

// aloneRejectBelow is the score under which one neural method, asked by name, rejects.
const aloneRejectBelow = 0.2

// rankAlone orders the candidates by one neural method. Nothing calibrates its score, so the first is sure only if tf-idf is sure of it too.
func (m *Model) rankAlone(q question, s scope, method Method, lexical ranking) (r ranking) {
	var hits []nmt.Hit
	withGraph(func(g *neural.Graph) {
		switch method {
		case Encoder:
			reading := m.encoder.Read(g, q.said)
			for _, id := range likeliest(reading, nil, m.allows(s)) {
				hits = append(hits, nmt.Hit{Sentence: id, Score: math32.Exp(reading.LogProbabilities[id]) * max(0, reading.Nearest[id])})
			}
		case Constrained:
			hits = m.nmt.Read(g, m.words(q.said)).Constrained(perMethod, m.allows(s))
		default:
			hits = m.nmt.Read(g, m.words(q.said)).Free(paperCandidates, m.allows(s)).Hits
		}
	})
	for _, hit := range hits {
		c := m.propose(hit.Sentence, lexical)
		c.Score, c.Method = float64(min(1, hit.Score)), method
		r.candidates = append(r.candidates, c)
	}
	r.status = m.statusBy(r.candidates, thresholds{MatchFrom: 0.5, RejectBelow: aloneRejectBelow})
	return r
}

// Backtranslate returns NMT's own words for an utterance, whether they are a core sentence, and the core sentence
// that the paper's method picks from the n best outputs. The model must have NMT.
func (m *Model) Backtranslate(utterance string, n int) (words []string, isCore bool, sentence string) {
	withGraph(func(g *neural.Graph) {
		t := m.nmt.Read(g, m.words(utterance)).Free(n, m.allows(scope{}))
		if words, isCore = t.Words, t.IsCore; len(t.Hits) > 0 {
			sentence = m.grammar.Entry(t.Hits[0].Sentence).Text
		}
	})
	return words, isCore, sentence
}
