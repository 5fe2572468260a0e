package nmt

import (
	"context"
	"math/rand/v2"
	"slices"

	"medtolk/neural"
	"medtolk/neural/seq2seq"
	"medtolk/phrases/corpus"
	"medtolk/text/bpe"
)

// Settings are the size of a network and of its training.
type Settings struct {
	seq2seq.Shape     // Tokens is the most
	PerSentence   int // variations in the corpus
	Rounds        int // through the corpus, as far as MostExamples allows
	MostExamples  int
	Batch         int
	Rate          float32
	Roughness     float64
}

// Presets are settings by name. The first two train in minutes on two cores; those with the paper's sizes take hours.
var Presets = map[string]Settings{
	"lstm":              {seq2seq.Shape{Architecture: seq2seq.LSTM, Tokens: 1500, Width: 192, Heads: 4, EncoderLayers: 1, DecoderLayers: 1, Dropout: 0.1}, 100, 10, 360_000, 96, 5e-3, 0.15},
	"transformer":       {seq2seq.Shape{Architecture: seq2seq.Transformer, Tokens: 1500, Width: 192, Heads: 4, Inner: 384, EncoderLayers: 2, DecoderLayers: 1, Dropout: 0.1}, 100, 10, 360_000, 96, 2e-3, 0.15},
	"paper-lstm":        {seq2seq.Shape{Architecture: seq2seq.LSTM, Tokens: 3000, Width: 512, Heads: 1, EncoderLayers: 2, DecoderLayers: 2, Dropout: 0.3}, 100, 10, 2_000_000, 64, 1e-3, 0},
	"paper-transformer": {seq2seq.Shape{Architecture: seq2seq.Transformer, Tokens: 3000, Width: 512, Heads: 8, Inner: 2048, EncoderLayers: 6, DecoderLayers: 6, Dropout: 0.1}, 100, 10, 2_000_000, 256, 5e-4, 0},
}

// DefaultPreset names the settings that are used unless others are asked for.
const DefaultPreset = "lstm"

const (
	heldOut    = 1000
	smoothing  = 0.05
	leastSteps = 300
	// Checks come often, so that those which are averaged are all late ones.
	checks, patience, averaged = 50, 10, 5
)

// Train learns to translate the corpus's examples into their sentences, but for some that it holds out to know when to stop.
// The course gives the checkpoint and takes the progress.
func Train(ctx context.Context, c *corpus.Corpus, s Settings, course neural.Course) (*Model, error) {
	held, counts := c.HoldOut(heldOut), map[string]int{}
	for _, e := range c.Examples {
		for _, word := range c.Split(e.Text) {
			counts[word]++
		}
	}
	m := &Model{pieces: *bpe.Learn(counts, s.Tokens), starts: []uint32{0}}
	for id, sentence := range c.Sentences {
		m.targets = m.tokens(m.targets, c.Split(sentence))
		if m.starts = append(m.starts, uint32(len(m.targets))); sentence != "" {
			m.sorted = append(m.sorted, uint32(id))
		}
	}
	slices.SortStableFunc(m.sorted, func(a, b uint32) int { return slices.Compare(m.target(a), m.target(b)) })
	course.Fingerprint, s.Tokens = c.Fingerprint(s), m.pieces.Len()
	m.network = *seq2seq.New(s.Shape, 1)

	dealer := corpus.Dealer{Corpus: c.Balanced(), Size: s.Batch}
	var pairs seq2seq.Pairs
	var source []int32
	add := func(text string, sentence uint32) {
		source = m.tokens(source[:0], c.Split(text))
		pairs.Add(seq2seq.Text(source), m.target(sentence))
	}
	course.Steps = max(leastSteps, min(s.Rounds*len(c.Examples), max(s.MostExamples, 30*len(c.Sentences)))/s.Batch)
	course.Rate, course.WeightDecay, course.Checks, course.Patience, course.Averaged = s.Rate, 0.01, checks, patience, averaged
	course.Step = func(g *neural.Graph, step int) {
		pairs.Reset()
		dealer.Batch(step, func(e corpus.Example, random *rand.Rand) { add(c.Roughen(e.Text, s.Roughness, random), e.Sentence) })
		m.network.Loss(g, &pairs, smoothing)
	}
	if len(held) >= s.Batch { // fewer say more of chance than of the network
		course.Validate = func(g *neural.Graph) (loss float32) {
			for batch := range slices.Chunk(held, s.Batch) {
				g.Reset()
				pairs.Reset()
				for _, e := range batch {
					add(e.Text, e.Sentence)
				}
				loss += m.network.Loss(g, &pairs, 0) * float32(len(batch))
			}
			return loss
		}
	}
	if _, err := m.network.Train(ctx, course); err != nil {
		return nil, err
	}
	m.network.Freeze()
	m.embedSentences()
	m.measure(c, held)
	return m, nil
}

func (m *Model) measure(c *corpus.Corpus, held []corpus.Example) {
	var g neural.Graph
	for _, e := range held {
		g.Reset()
		if hits := m.Read(&g, c.Split(e.Text)).Constrained(1, func(uint32) bool { return true }); len(hits) > 0 && hits[0].Sentence == e.Sentence {
			m.Accuracy += 1 / float32(len(held))
		}
	}
}
