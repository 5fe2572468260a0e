package terms

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"medtolk/loglinear"
	"medtolk/math32"
	"medtolk/metric"
	"medtolk/parallel"
)

// A ranker orders a term's proposals by their weighted features. A second softmax, over their scores and the case that none
// is right, gives their confidence.
type ranker struct {
	Order features
	Trust trust
}

// The features of the second softmax. All but the first belong to "none is right", and describe the term and its best proposal.
const (
	shortfall = iota // the logarithm of a proposal's probability in the first softmax
	noneBias
	noneLength
	noneStatistical // the decoder's best score for a word
	noneNeural
	noneShortfall // the best proposal's, in the decoder
	noneDoubt     // the entropy of the first softmax
	noneUnseen    // unknown and guessed words
	noneAccount
	noneFindings
	noneMatch
	nonePrecedent
	noneNeighbour
	trustCount
)

type trust [trustCount]float32

var (
	matchWeights = features{sameSource: 2, approvedSource: 2, adaptedSource: 2, changesMeaning: -4, breaksStyle: -4, unknownWords: -0.5}
	fastWeights  = features{
		bySMT: 0.6, byNeighbour: 1, smtShortfall: 0.75, byOutside: 2, sameSource: 2, approvedSource: 2, adaptedSource: 2, changesMeaning: -4, breaksStyle: -4,
		wordFluency: 0.2, endingFluency: 0.15, strangeness: -0.3, sourceAccount: 0.4, droppedWords: -0.5, addedWords: -0.5, malformed: -2, consensus: 1, neighbourFit: 4, followsFresh: 1.5,
	}
	neuralWeights = features{
		bySMT: 0.3, byNeighbour: 0.5, smtShortfall: 0.2, neuralScore: 0.2, backwardScore: 0.3, byOutside: 3, sameSource: 1.5, approvedSource: 2, adaptedSource: 2, changesMeaning: -3, breaksStyle: -4,
		endingFluency: 0.2, strangeness: -0.3, sourceAccount: 0.4, droppedWords: -0.5, addedWords: -0.5, malformed: -2, consensus: 1, neighbourFit: 3, followsFresh: 2,
	}
	priorTrust = trust{shortfall: 0.9, noneBias: -1.5, noneLength: 0.8, noneStatistical: -0.2, noneNeural: -0.3, noneDoubt: 0.5, noneUnseen: 0.6, noneAccount: -0.3, noneFindings: 0.5, noneMatch: -0.7, nonePrecedent: -0.7}
)

func defaultRankers(neural bool) map[Engine]ranker {
	statistical, single := ranker{matchWeights, priorTrust}, ranker{matchWeights, priorTrust}
	statistical.Order[smtShortfall], single.Trust[noneBias] = 1, 2
	rankers := map[Engine]ranker{Best: {fastWeights, priorTrust}, SMT: statistical, Memory: single, Dictionary: single}
	if neural {
		rankers[Best], rankers[NMT] = ranker{neuralWeights, priorTrust}, ranker{neuralWeights, priorTrust}
	}
	return rankers
}

func (d *drafting) rows() []float32 {
	rows := make([]float32, 0, len(d.proposals)*featureCount)
	for _, p := range d.proposals {
		rows = append(rows, p.features[:]...)
	}
	return rows
}

// sort scores the proposals. A single engine keeps its own order; but in all, an approved translation of the very term
// comes first, and a draft that breaks the glossary after those that do not.
func (d *drafting) sort(weights *features) {
	const breach = 20
	for _, p := range d.proposals {
		p.score = loglinear.Dot(weights[:], p.features[:]) - breach*float32(p.breaches)
	}
	class := func(p *proposal) int {
		if p.Match.winsOutright() {
			return -1
		}
		return p.breaches
	}
	slices.SortStableFunc(d.proposals, func(a, b *proposal) int {
		if d.Engine.Ranks() && class(a) == class(b) && class(a) >= 0 {
			return cmp.Compare(b.score, a.score)
		}
		return class(a) - class(b)
	})
}

// order sorts the proposals, and returns the rows of the second softmax.
func (d *drafting) order(weights *features) []float32 {
	d.sort(weights)
	best, total := slices.MaxFunc(d.proposals, func(a, b *proposal) int { return cmp.Compare(a.score, b.score) }).score, 0.0
	for _, p := range d.proposals {
		total += math.Exp(float64(p.score - best))
	}
	rows, none := make([]float32, (len(d.proposals)+1)*trustCount), d.none()
	for i, p := range d.proposals {
		share := p.score - best - float32(math.Log(total))
		rows[i*trustCount+shortfall] = share
		none[noneDoubt] -= share * math32.Exp(share)
	}
	copy(rows[len(d.proposals)*trustCount:], none[:])
	return rows
}

func (d *drafting) none() trust {
	f, length := &d.proposals[0].features, float32(len(d.words))
	none := trust{
		noneBias: 1, noneLength: math32.Log(length), noneNeural: max(-16, f[neuralScore]+f[backwardScore]) / 4, noneShortfall: max(-4, f[smtShortfall]) / 2,
		noneUnseen: f[unknownWords] + f[guessedWords]/2, noneAccount: (f[sourceAccount] + f[targetAccount]) / 4,
		noneFindings: min(2, f[changesMeaning]+f[droppedWords]+f[addedWords]+float32(d.proposals[0].breaches)),
		noneMatch:    f[sameSource] + f[approvedSource] + f[adaptedSource] + f[similarSource]/4, nonePrecedent: 3 * f[precedentFit], noneNeighbour: 2 * f[neighbourFit],
	}
	if len(d.translations) > 0 {
		none[noneStatistical] = max(-5, d.translations[0].Score/length)
	}
	return none
}

// rank orders the proposals and gives them their confidence.
func (d *drafting) rank() {
	r := d.Rankers[d.Engine]
	probabilities := loglinear.Probabilities(make([]float32, 0, 16), r.Trust[:], d.order(&r.Order))
	winners := 0
	for _, p := range d.proposals {
		if p.Match.winsOutright() {
			winners++
		}
	}
	for i, p := range d.proposals {
		switch {
		case p.Match.winsOutright():
			p.Confidence = 1 / float64(winners)
		case winners == 0:
			p.Confidence = min(0.999, float64(probabilities[i]))
		}
		p.Confidence = math.Round(1000*p.Confidence) / 1000
	}
}

// A trial is the drafting of an example.
type trial struct {
	*drafting
	reference []string
}

func (t trial) isRight(p *proposal) bool { return slices.Equal(metric.Words(p.Text), t.reference) }

func (m *Model) try(e example, engine Engine) trial {
	d := m.newDrafting(e.Entry, Request{Engine: engine})
	d.propose()
	return trial{d, metric.Words(e.target)}
}

// fitRankers learns each engine's weights from terms whose translations are known.
func (m *Model) fitRankers(examples []example, progress func(float64)) map[Engine]ranker {
	rankers, count := map[Engine]ranker{}, parallel.Counter(len(examples)*len(m.Rankers), progress)
	for engine, prior := range m.Rankers {
		rankers[engine] = prior.fit(parallel.Map(examples, func(e example) trial {
			defer count()
			return m.try(e, engine)
		}))
	}
	return rankers
}

func (r ranker) fit(trials []trial) ranker {
	const orderStiffness, trustStiffness, steps = 15, 3, 80
	lists := parallel.Map(trials, func(t trial) loglinear.List { return loglinear.List{Features: t.rows(), Gains: t.gains()} })
	r.Order = features(loglinear.Fit(lists, r.Order[:], r.Order[:], orderStiffness, steps))
	lists = parallel.Map(trials, func(t trial) loglinear.List {
		list := loglinear.List{Features: t.order(&r.Order), Gains: make([]float32, len(t.proposals)+1)}
		list.Gains[(slices.IndexFunc(t.proposals, t.isRight)+len(list.Gains))%len(list.Gains)] = 1
		return list
	})
	r.Trust = trust(loglinear.Fit(lists, r.Trust[:], r.Trust[:], trustStiffness, steps))
	return r
}

// gains favour the right proposal. Where none is, the nearest ones gain a little more than the others.
func (t trial) gains() []float32 {
	const sharpness, floor = 12, 0.15
	gains := make([]float32, len(t.proposals))
	if right := slices.IndexFunc(t.proposals, t.isRight); right >= 0 {
		for i := range gains {
			gains[i] = 0.002
		}
		gains[right] = 1
		return gains
	}
	reference := triplesOf(strings.Join(t.reference, " "))
	for i, p := range t.proposals {
		gains[i] = reference.overlap(triplesOf(strings.Join(metric.Words(p.Text), " ")))
	}
	best := slices.Max(gains)
	for i := range gains {
		gains[i] = floor + float32(math.Exp(sharpness*float64(gains[i]-best)))
	}
	return gains
}
