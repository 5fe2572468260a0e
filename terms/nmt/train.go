package nmt

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/cespare/xxhash/v2"

	"medtolk/neural"
	"medtolk/neural/seq2seq"
	"medtolk/text/bpe"
)

// Settings are the size of a network and of its training.
type Settings struct {
	seq2seq.Shape     // Tokens is the most
	Rounds        int // through the examples, as far as MostTokens allows
	MostTokens    int // of prompts and targets together, which bounds the time
	Batch         int
	Rate, Decay   float32
	Blanked       float64 // the share of a target's tokens that the decoder does not see
	Unhinted      float64 // the share of prompts that lose their statistical draft, so that the network learns the words too
}

// DefaultSettings train for up to about twenty minutes on two cores.
var DefaultSettings = Settings{
	Architecture: seq2seq.Transformer, Tokens: 2000, Width: 192, Heads: 4, Inner: 384, EncoderLayers: 2, DecoderLayers: 2, Dropout: 0.22,
	Rounds: 12, MostTokens: 20_000_000, Batch: 128, Rate: 4e-3, Decay: 0.3, Blanked: 0.1, Unhinted: 0.35,
}

// An Example is a translation, with prompts whose hints were made without it.
type Example struct {
	Prompts []Prompt
	Target  []string
	Focus   bool
}

// A lesson is an example in pieces.
type lesson struct {
	prompts [][][]piece
	target  []int32
}

type piece struct{ token, kind int16 }

// Train learns from the examples. The course gives the checkpoint and takes the progress.
func Train(ctx context.Context, examples []Example, s Settings, course neural.Course) (*Model, error) {
	const smoothing, checks = 0.1, 25
	counts := map[string]int{}
	for _, e := range examples {
		for _, w := range e.Prompts[0][0] {
			counts[w.Key]++
		}
		for _, key := range e.Target {
			counts[key]++
		}
	}
	m := &Model{pieces: *bpe.Learn(counts, s.Tokens+len(alphabetOf(counts))/2)}
	s.Tokens, s.Kinds = m.pieces.Len(), int(kinds)
	m.network = *seq2seq.New(s.Shape, 1)
	d := m.newDealer(examples, s)
	if len(d.all) == 0 {
		return nil, nil
	}
	course.Steps = max(1, min(s.Rounds*len(d.all), s.MostTokens*len(d.all)/d.tokens)/s.Batch)
	course.Fingerprint, course.Rate, course.WeightDecay, course.Checks = d.fingerprint.Sum64(), s.Rate, s.Decay, checks
	course.Muon = true
	var pairs seq2seq.Pairs
	course.Step = func(g *neural.Graph, step int) {
		d.deal(&pairs, step, course.Steps)
		m.network.Loss(g, &pairs, smoothing)
	}
	if _, err := m.network.Train(ctx, course); err != nil {
		return nil, err
	}
	m.network.Freeze()
	return m, nil
}

// alphabetOf sizes the vocabulary for scripts that have thousands of characters.
func alphabetOf(counts map[string]int) map[rune]bool {
	alphabet := map[rune]bool{}
	for word := range counts {
		for _, r := range word {
			alphabet[r] = true
		}
	}
	return alphabet
}

// A dealer makes the batches. Those of the terminology being translated get a growing share of them.
type dealer struct {
	Settings
	all, focus  []*lesson
	tokens      int // in one round
	fingerprint *xxhash.Digest
	orders      map[[2]int][]int // by pile and round
	source      seq2seq.Source
}

func (m *Model) newDealer(examples []Example, s Settings) *dealer {
	d := &dealer{Settings: s, fingerprint: xxhash.New(), orders: map[[2]int][]int{}}
	_, _ = fmt.Fprint(d.fingerprint, s)
	known := map[string][]int32{}
	for _, e := range examples {
		l := &lesson{target: m.tokens(e.Target)}
		for _, prompt := range e.Prompts {
			texts := make([][]piece, len(prompt))
			for i, text := range prompt {
				for _, w := range text {
					if known[w.Key] == nil {
						known[w.Key] = m.pieces.Append(nil, w.Key)
					}
					for _, token := range known[w.Key] {
						texts[i] = append(texts[i], piece{int16(token), int16(w.Kind)})
					}
					_, _ = d.fingerprint.WriteString(w.Key)
				}
			}
			l.prompts = append(l.prompts, texts)
		}
		if _, _ = fmt.Fprint(d.fingerprint, e.Target, e.Focus); max(len(l.target), len(l.prompts[0][0])) >= longest {
			continue
		}
		if d.all, d.tokens = append(d.all, l), d.tokens+len(l.target)+1; e.Focus {
			d.focus = append(d.focus, l)
		}
		for _, text := range l.prompts[0] {
			d.tokens += len(text) + 1
		}
	}
	return d
}

// draw returns the lesson at a place in an endless run of shuffled rounds through a pile.
func (d *dealer) draw(pile []*lesson, place int) *lesson {
	key := [2]int{len(pile), place / len(pile)}
	if d.orders[key] == nil {
		delete(d.orders, [2]int{key[0], key[1] - 2})
		d.orders[key] = rand.New(rand.NewPCG(uint64(key[0]), uint64(key[1]))).Perm(len(pile))
	}
	return pile[d.orders[key][place%len(pile)]]
}

func (d *dealer) deal(pairs *seq2seq.Pairs, step, steps int) {
	const mostFocus, mostRounds = 0.5, 12
	random, extra := rand.New(rand.NewPCG(uint64(step), 1)), 0.0
	if len(d.focus) < len(d.all) {
		extra = min(mostFocus, 2*mostRounds*float64(len(d.focus))/float64(steps*d.Batch)) * float64(d.Batch) / float64(steps)
	}
	focusBefore := func(step int) int { return int(extra * float64(step) * float64(step) / 2) }
	pairs.Reset()
	for place := focusBefore(step); place < focusBefore(step+1); place++ {
		d.add(pairs, d.draw(d.focus, place), random)
	}
	for place := step*d.Batch - focusBefore(step); place < (step+1)*d.Batch-focusBefore(step+1); place++ {
		d.add(pairs, d.draw(d.all, place), random)
	}
	pairs.Blank(d.Blanked, random)
}

func (d *dealer) add(pairs *seq2seq.Pairs, l *lesson, random *rand.Rand) {
	const missing = 0.15 // any other hint may be absent for a new term
	d.source.Reset()
	unhinted := random.Float64() < d.Unhinted
	for i, text := range l.prompts[random.IntN(len(l.prompts))] {
		if kind := Kind(text[0].kind); i > 0 && (kind >= Sure && kind <= Rival && unhinted || (kind < Sure || kind > Rival) && random.Float64() < missing) {
			continue
		}
		for _, p := range text {
			d.source.Append(int32(p.kind), int32(p.token))
		}
		d.source.End(int32(text[0].kind))
	}
	pairs.Add(&d.source, l.target)
	pairs.AddBackward()
}
