package smt

import (
	"context"
	"slices"

	"medtolk/loglinear"
	"medtolk/math32"
	"medtolk/metric"
	"medtolk/parallel"
	"medtolk/terms/corpus"
)

const (
	tuningRounds = 3
	tuningBest   = 60
	fitSteps     = 20
	stiffness    = 25 // of the pull towards the default weights, against a few hundred examples

	// A translation's gain falls steeply with its distance from the best of its pool, down to a floor that keeps
	// a reference out of the model's reach from pulling the weights.
	exactBonus = 0.3 // on top of a BLEU of 1
	sharpness  = 15
	floorGain  = 0.003
)

var tuningBeam = Beam{Pops: 60, Width: 10}

// Tune learns the weights. Each round translates the examples with the weights so far, adds their n best
// translations to those of the rounds before, and fits the weights to favour the ones nearest the reference.
func (s *Statistics) Tune(ctx context.Context, examples []Example, progress func(done float64)) (Weights, error) {
	examples = slices.DeleteFunc(slices.Clone(examples), func(e Example) bool { return len(e.Words) > maxWords || len(e.Words) == 0 })
	weights, pools := DefaultWeights, make([]pool, len(examples))
	terms := parallel.Map(examples, func(e Example) []corpus.Word { return e.Words })
	for round := range tuningRounds {
		if err := ctx.Err(); err != nil {
			return weights, err
		}
		model := s.Model(weights, terms)
		lists := make([]loglinear.List, len(examples))
		parallel.For(len(examples), func(i int) { lists[i] = pools[i].grow(s, model, examples[i]) })
		weights = Weights(loglinear.Fit(lists, weights[:], DefaultWeights[:], stiffness, fitSteps))
		weights[wordCount] += lengthCorrection(pools, &weights)
		progress(float64(round+1) / tuningRounds)
	}
	return weights, nil
}

// lengthCorrection returns the change to the weight of the word count that gives the best corpus BLEU.
// Fitted term by term, the weights make translations too short: a doubtful word is safest left out.
func lengthCorrection(pools []pool, weights *Weights) float32 {
	const steps, stepSize = 31, 0.1
	var corpora [steps]metric.BLEUCounts
	change := func(step int) float32 { return stepSize * float32(step-steps/3) }
	for _, p := range pools {
		var best [steps]int
		var bestScores [steps]float32
		for i := range p.Gains {
			features := p.Features[i*featureCount:]
			base := loglinear.Dot(weights[:], features)
			for step := range steps {
				if score := base + change(step)*features[wordCount]; i == 0 || score > bestScores[step] {
					best[step], bestScores[step] = i, score
				}
			}
		}
		for step, i := range best {
			corpora[step].Add(&p.bleu[i])
		}
	}
	best, bestMerit := steps/3, 0.0
	for step := 2; step < steps-2; step++ {
		merit := 0.0
		for near := step - 2; near <= step+2; near++ { // a few hundred terms make a ragged curve
			merit += corpora[near].Score()
		}
		if merit > bestMerit {
			best, bestMerit = step, merit
		}
	}
	return change(best)
}

// A pool is the translations of one example from all rounds, with their BLEU as gains.
type pool struct {
	loglinear.List
	bleu []metric.BLEUCounts
	seen map[uint64]bool
}

func (p *pool) grow(s *Statistics, model *Model, example Example) loglinear.List {
	if p.seen == nil {
		p.seen = map[uint64]bool{}
	}
	var words []uint32
	known, reference := map[uint32]Weights{}, metric.Words(example.Reference)
	model.decode(example.Input, tuningBeam, tuningBest, func(search *search, _ float32, steps []*hypothesis) {
		derivation := uint64(0)
		words = words[:0]
		for _, h := range steps {
			for _, word := range search.wordsOf(h.option) {
				words, derivation = append(words, word), (derivation+uint64(word)+1)*0x9e3779b97f4a7c15
			}
			derivation = (derivation + uint64(h.start)<<8 + uint64(h.end)) * 0x9e3779b97f4a7c15
		}
		if p.seen[derivation] {
			return
		}
		p.seen[derivation] = true
		var forms []string
		for _, h := range steps {
			if _, ok := known[h.option]; !ok {
				known[h.option] = s.optionFeatures(search, h.option)
			}
			forms = s.corpus.AppendPiece(forms, search.piece(h), example.Words[h.start].Form)
		}
		features := search.features(steps, known)
		features[languageModel], features[focusLanguageModel] = s.general.Term(words), s.focused.Term(words)
		features[endingModel] = s.endings.model.Term(s.endings.appendClasses(nil, words))
		written := metric.Words(corpus.Join(forms))
		bleu := metric.CountBLEU(written, reference)
		quality := float32(bleu.SegmentScore())
		if slices.Equal(written, reference) {
			quality += exactBonus
		}
		p.Add(features[:], quality)
		p.bleu = append(p.bleu, bleu)
	})
	list := loglinear.List{Features: p.Features, Gains: make([]float32, len(p.Gains))}
	best := slices.Max(p.Gains)
	for i, quality := range p.Gains {
		list.Gains[i] = floorGain + math32.Exp(sharpness*(quality-best))
	}
	return list
}

func (s *Statistics) optionFeatures(search *search, id uint32) (f Weights) {
	own := search.own(id)
	if own == nil {
		return s.features(&s.pairs[search.pairs[id]])
	}
	if own.listed != blank {
		f = s.optionFeatures(search, own.listed)
	} else {
		f = s.blankFeatures()
		if f[wordCount] = float32(len(own.keys)); own.copied {
			f[copiedCount] = 1
		}
	}
	copy(f[firstEvidence:], own.evidence[:])
	return f
}

// features sums those of a translation's phrases, the language model aside.
func (s *search) features(steps []*hypothesis, byOption map[uint32]Weights) (sum Weights) {
	previous := &s.hypotheses[0]
	for i, h := range steps {
		f := byOption[h.option]
		for k, value := range f {
			if k < toPrevious || k >= firstEvidence {
				sum[k] += value
			}
		}
		sum[distortion] += float32(max(h.start-previous.end, previous.end-h.start))
		before, after := turn(int(previous.start), int(previous.end), int(h.start), int(h.end)), s.lastTurn(h)
		if i+1 < len(steps) {
			after = turn(int(h.start), int(h.end), int(steps[i+1].start), int(steps[i+1].end))
		}
		sum[toPrevious+before] += f[toPrevious+before]
		sum[toNext+after] += f[toNext+after]
		previous = h
	}
	return sum
}
