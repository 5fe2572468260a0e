package phrases

import (
	_ "embed"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"sync"

	"medtolk/loglinear"
	"medtolk/math32"
	"medtolk/parallel"
	"medtolk/phrases/corpus"
)

// Best weighs the methods' evidence in two steps. The first orders the candidates. The second gives the probability that the
// first of them is right, from its own evidence and its lead: it may have no rival and still be wrong, or a rival that would serve as well.

// A Ranker holds the weights of both steps, for one set of methods.
type Ranker struct {
	Order []float32 `json:"order"`
	Trust []float32 `json:"trust"`
}

//go:embed rankers.json
var rankersJSON []byte

// rankers are by RankerName. FitRanker makes them, from the dev sets of the benchmark.
var rankers = sync.OnceValue(func() (all map[string]Ranker) {
	if err := json.Unmarshal(rankersJSON, &all); err != nil {
		panic(err)
	}
	return all
})

// usefulFrom is the accuracy that NMT must have on held-out variations to be worth asking.
const usefulFrom = 0.8

// asksNMT leaves it out beside the encoder on a table, where it adds nothing.
func (m *Model) asksNMT() bool {
	return m.nmt != nil && m.nmt.Accuracy >= usefulFrom && (m.encoder == nil || !m.Tabular)
}

// RankerName says which neural methods Best asks, and is empty if none.
func (m *Model) RankerName() string {
	if m.encoder != nil && m.Tabular {
		return "encoder, table"
	}
	return []string{"", "encoder", "nmt", "encoder+nmt"}[int(flag(m.encoder != nil)+2*flag(m.asksNMT()))]
}

// trustFeatures are the first candidate's own, then its share of the first step's probability in two forms, and a constant.
func trustFeatures(features, shares []float32) (first int, row []float32) {
	first = slices.Index(shares, slices.Max(shares))
	share := shares[first]
	return first, append(slices.Clone(features[first*featureCount:][:featureCount]), share, math32.Log(1.001-share), 1)
}

func (r ranking) isSureParse() bool { return r.status == Matched && r.isBy(Grammar) }

// rankBest lets a sure parse stand, and else weighs all evidence.
func (m *Model) rankBest(q question, s scope, lexical ranking) ranking {
	if lexical.isSureParse() {
		return lexical
	}
	candidates, features := m.gather(q, s, lexical)
	if len(candidates) == 0 {
		return ranking{status: Rejected}
	}
	ranker := rankers()[m.RankerName()]
	shares := loglinear.Probabilities(nil, ranker.Order, features)
	first, row := trustFeatures(features, shares)
	probability := 1 / (1 + math32.Exp(-loglinear.Dot(ranker.Trust, row)))
	for i := range candidates {
		c := &candidates[i]
		c.Score, c.sure = float64(probability*shares[i]/shares[first]), m.mayMatch(q, *c)
		if c.Method != Grammar {
			c.Method = Best
		}
	}
	slices.SortStableFunc(candidates, byScore)
	return ranking{status: m.statusBy(candidates, m.Thresholds), candidates: candidates}
}

// thresholds part the statuses by the first candidate's score.
type thresholds struct{ MatchFrom, RejectBelow float64 }

func (m *Model) statusBy(candidates []Candidate, t thresholds) Status {
	switch {
	case len(candidates) == 0 || candidates[0].Score < t.RejectBelow && candidates[0].Method != Grammar:
		return Rejected
	case candidates[0].sure && isClean(candidates[0]) && candidates[0].Score >= t.MatchFrom:
		return Matched
	}
	return Unsure
}

const (
	probes = 400
	// Of the probes, this share may reach MatchFrom, and this share falls under RejectBelow.
	probesMatched, probesRejected = 0.1, 0.5
)

// setThresholds asks for variations whose own sentence has been taken away. What then comes first is a near miss, such as
// another body part or tense, so the scores show how easily this phrasebook misleads.
func (m *Model) setThresholds(c *corpus.Corpus) {
	if m.RankerName() == "" || len(rankers()[m.RankerName()].Order) != featureCount { // while they are being fitted anew
		return
	}
	picked := rand.New(rand.NewPCG(1, 0)).Perm(len(c.Examples))
	scores := parallel.Map(picked[:min(len(picked), probes)], func(i int) float64 {
		q, s := question{said: c.Examples[i].Text}, scope{Method: TFIDF, without: c.Examples[i].Sentence + 1}
		if r := m.rankBest(q, s, m.rankLexically(q, s)); len(r.candidates) > 0 && isClean(r.candidates[0]) {
			return r.score()
		}
		return 0
	})
	slices.Sort(scores)
	at := func(share float64) float64 { return scores[int(share*float64(len(scores)-1))] }
	m.Thresholds = thresholds{min(max(at(1-probesMatched), 0.88), 0.95), min(max(at(probesRejected), 0.1), 0.3)}
}
