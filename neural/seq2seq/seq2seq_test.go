package seq2seq

import (
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"medtolk/modelfile"
	"medtolk/neural"
	"medtolk/text/bpe"
)

// reversal is a task that needs both attention and order.
func reversal(random *rand.Rand) (source, target []int32) {
	for _, token := range random.Perm(6)[:1+random.IntN(3)] {
		source = append(source, int32(4+token))
	}
	target = slices.Clone(source)
	slices.Reverse(target)
	return source, target
}

func trained(t *testing.T, shape Shape) *Model {
	m := New(Shape{Architecture: shape.Architecture, Kinds: shape.Kinds, Tokens: 10, Width: 32, Heads: 2, Inner: 64, EncoderLayers: 1, DecoderLayers: 2, Dropout: 0.05}, 1)
	var pairs Pairs
	if _, err := m.Train(t.Context(), neural.Course{Steps: 400, Rate: 0.01, Step: func(g *neural.Graph, step int) {
		pairs.Reset()
		for random := rand.New(rand.NewPCG(uint64(step), 0)); len(pairs.spans) < 24; {
			source, target := reversal(random)
			if pairs.Add(Text(source), target); shape.Kinds > 0 {
				pairs.AddBackward()
			}
		}
		m.Loss(g, &pairs, 0.1)
	}}); err != nil {
		t.Fatal(err)
	}
	m.Freeze()
	format, path, loaded := modelfile.Format{Kind: "test"}, filepath.Join(t.TempDir(), "m"), &Model{}
	if err := format.Save(path, m.Bind); err != nil {
		t.Fatal(err)
	}
	release, err := format.Load(path, loaded.Bind)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = release() })
	return loaded
}

func TestAllArchitecturesLearnAndDecodeAsTheyScore(t *testing.T) {
	for _, architecture := range []Shape{{Architecture: LSTM}, {Architecture: Transformer}, {Architecture: Transformer, Kinds: 1}} {
		m, random := trained(t, architecture), rand.New(rand.NewPCG(1, 1))
		for range 30 {
			source, target := reversal(random)
			reading := m.Read(&neural.Graph{}, Text(source))
			found := reading.Search(Beam{Width: 4})
			if !slices.Equal(found[0].Tokens, target) || len(found) < 2 {
				t.Fatalf("%v: %v gives %v", architecture, source, found)
			}
			for _, h := range found { // a token at a time, and all at once
				if whole := reading.Scores([][]int32{source, found[0].Tokens, h.Tokens, h.Tokens})[3]; math.Abs(float64(whole-h.Score)) > 0.02 {
					t.Errorf("%v: %v scores %g as a whole", architecture, h, whole)
				}
			}
			if backward := reading.Backward().Search(Beam{Width: 1}); architecture.Kinds > 0 && !slices.Equal(backward[0].Tokens, source) {
				t.Errorf("%v gives %v from the end", source, backward)
			}
			forced := reading.Search(Beam{Width: 4, Guide: func(prefix Hypothesis, _ []float32, _ float32, offer Offer) {
				for _, token := range [][]int32{{9}, {4, 5}, {bpe.End}}[len(prefix.Tokens)] {
					offer(token, 0)
				}
			}})
			if len(forced) != 2 || forced[0].Tokens[0] != 9 || forced[0].Score < forced[1].Score {
				t.Errorf("%v: constrained, %v", architecture, forced)
			}
		}
	}
}
