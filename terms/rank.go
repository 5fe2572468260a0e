package terms

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"medtolk/check"
	"medtolk/loglinear"
	"medtolk/metric"
	"medtolk/parallel"
	"medtolk/terms/memory"
)

// One softmax covers a term's drafts and the chance that none of them is right, so it gives both their
// order and their confidence. These are its features.
const (
	smtShortfall = iota // the decoder's score, less that of its best
	outsideSMT
	byDictionary
	sameSource     // a memory match of the same words
	approvedSource // the same, from approved terms, in other capitals
	adaptedSource  // a memory match that differs only in numbers, which were carried over
	similarSource  // the percentage of any other match, from 0 at the default threshold to 1
	changesMeaning // the number of findings
	unknownWords
	// The rest belong to "none is right".
	noneBias
	noneLength
	noneScore // the decoder's best score for a word
	noneSimilar
	rankFeatures
)

type rankWeights [rankFeatures]float32

var priorRanker = rankWeights{
	smtShortfall: 1, outsideSMT: -2, sameSource: 2, approvedSource: 2, adaptedSource: 2, changesMeaning: -5, unknownWords: -1,
	noneBias: 1, noneLength: 0.5,
}

func defaultRankers() map[Engine]rankWeights {
	single := priorRanker
	single[outsideSMT], single[sameSource], single[adaptedSource], single[noneBias] = 0, 3, 3, 2
	return map[Engine]rankWeights{Best: priorRanker, SMT: priorRanker, Memory: single, Dictionary: single}
}

// features returns a row for each proposal, and a last one for "none is right".
func (d *drafting) features() []float32 {
	top, bottom := d.proposals[0].smtScore, d.proposals[0].smtScore
	for _, p := range d.proposals {
		if p.fromSMT {
			bottom = p.smtScore
		}
	}
	rows := make([]float32, 0, (len(d.proposals)+1)*rankFeatures)
	none := rankWeights{noneBias: 1, noneLength: float32(math.Log(float64(len(d.words)))), noneScore: top / float32(len(d.words))}
	for _, p := range d.proposals {
		f := rankWeights{smtShortfall: p.smtScore - top, unknownWords: float32(min(2, len(p.Unknown)))}
		if !p.fromSMT {
			f[smtShortfall], f[outsideSMT] = bottom-top, 1
		}
		if p.fromDictionary {
			f[byDictionary] = 1
		}
		if check.Differ(p.Findings) {
			f[changesMeaning] = float32(len(p.Findings))
		}
		if p.Match != nil {
			d.matchFeatures(&f, &p)
			none[noneSimilar] = max(none[noneSimilar], closeness(p.Match))
		}
		rows = append(rows, f[:]...)
	}
	return append(rows, none[:]...)
}

func (d *drafting) matchFeatures(f *rankWeights, p *proposal) {
	switch {
	case strings.EqualFold(p.Match.Source, d.term):
		if f[sameSource] = 1; p.Match.Approved {
			f[approvedSource] = 1
		}
	case memory.SameButForNumbers(p.Match.Source, d.term) && !check.Differ(p.Findings):
		f[adaptedSource] = 1
	default:
		f[similarSource] = closeness(p.Match)
	}
}

func closeness(m *Match) float32 {
	return float32(m.Percent-memory.DefaultThreshold) / (100 - memory.DefaultThreshold)
}

// rank gives the proposals their confidence. A single engine keeps its own order.
func (d *drafting) rank(engine Engine) {
	weights := d.Rankers[engine]
	probabilities := loglinear.Probabilities(make([]float32, 0, 16), weights[:], d.features())
	winners := 0
	for _, p := range d.proposals {
		if p.Match.winsOutright() {
			winners++
		}
	}
	for i := range d.proposals {
		switch p := &d.proposals[i]; {
		case p.Match.winsOutright():
			p.Confidence = 1 / float64(winners)
		case winners == 0:
			p.Confidence = min(0.999, float64(probabilities[i]))
		}
	}
	if engine == Best {
		slices.SortStableFunc(d.proposals, func(a, b proposal) int { return cmp.Compare(b.Confidence, a.Confidence) })
	}
	for i := range d.proposals {
		d.proposals[i].Confidence = math.Round(1000*d.proposals[i].Confidence) / 1000
	}
}

// fitRankers learns each engine's weights from terms whose translations are known.
func (m *Model) fitRankers(pairs []memory.Pair) map[Engine]rankWeights {
	const stiffness, steps = 2, 60
	rankers := defaultRankers()
	for engine, prior := range rankers {
		lists := parallel.Map(pairs, func(pair memory.Pair) loglinear.List {
			d := m.propose(pair.Source, Request{Engine: engine}.withDefaults())
			list, reference := loglinear.List{Features: d.features(), Gains: make([]float32, len(d.proposals)+1)}, metric.Words(pair.Target)
			right := slices.IndexFunc(d.proposals, func(p proposal) bool { return slices.Equal(metric.Words(p.Text), reference) })
			list.Gains[(right+len(list.Gains))%len(list.Gains)] = 1
			return list
		})
		rankers[engine] = rankWeights(loglinear.Fit(lists, prior[:], prior[:], stiffness, steps))
	}
	return rankers
}
