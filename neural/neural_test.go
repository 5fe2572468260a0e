package neural

import (
	"context"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"medtolk/neural/kernel"
)

// A toy network has every operation in it.
type toy struct {
	*Parameters
	words, classes    *Parameter
	norm              Norm
	self, cross       Attention
	forward, backward LSTM
	convolution       Linear
	source, target    Batch
	labels            []int32
}

func newToy(width int) *toy {
	s := NewParameters(func(p *Parameter, spread, value float32) { Random(uint64(len(p.set.all)))(p, spread+0.1, value) })
	n := &toy{
		Parameters: s, words: s.Embedding("words", 9, width), classes: s.Weight("classes", 5, width), norm: s.Norm("norm", width, 1e-5),
		self: s.Attention("q", "k", "v", "o", width, 2), cross: s.Attention("cq", "ck", "cv", "co", width, 1),
		forward: s.LSTM("forward", width, width), backward: s.LSTM("backward", width, width), convolution: s.Linear("convolution", 3*width, width),
	}
	random := rand.New(rand.NewPCG(1, 0))
	for i := range 4 {
		for _, b := range []*Batch{&n.source, &n.target} {
			tokens := make([]int32, 1+random.IntN(11))
			for j := range tokens {
				tokens[j] = random.Int32N(9)
			}
			b.Add(0, tokens...)
		}
		n.labels = append(n.labels, int32(i))
	}
	return n
}

func (n *toy) loss(g *Graph) float32 {
	x := g.LinearGELU(n.convolution, g.Unfold(g.Embed(n.words, n.source.Tokens), 3, 1))
	x = g.Add(g.LSTM(n.forward, x, n.source.Spans, false, State{}).Outputs, g.LSTM(n.backward, x, n.source.Spans, true, State{}).Outputs, 0.2)
	y := g.Embed(n.words, n.target.Tokens)
	y = g.Norm(n.norm, g.Add(y, g.Attend(n.self, y, n.target.Spans, g.Remember(n.self, y, n.target.Spans), true), 0.2))
	y = g.Add(y, g.Attend(n.cross, g.Norm(n.norm, y), n.target.Spans, g.Remember(n.cross, x, n.source.Spans), false), 0)
	return g.Loss(g.Linear(Linear{Weight: n.classes}, g.Pool(y, n.target.Spans)), n.labels, 3, 0) +
		g.Loss(g.Point(g.Linear(Tied(n.words), y), y, n.target.Spans, g.Places(x, n.source.Spans, n.source.Tokens)), n.target.Tokens, 1, 0.1)
}

func TestGradientsAgreeWithDifferences(t *testing.T) {
	n := newToy(10)
	n.Precision = kernel.Float32
	n.newTrainer(Course{})
	g := &Graph{Learning: true, Dropout: 5}
	n.loss(g)
	g.Backward()
	lossWith := func(p *Parameter, direction []float32, by float32) float64 {
		before := slices.Clone(p.Data)
		defer copy(p.Data, before)
		kernel.Combine(p.Data, 1, p.Data, by, direction)
		n.version++
		g.Reset()
		return float64(n.loss(g))
	}
	for i, p := range n.all {
		for trial := range 3 {
			const step = 0.01
			direction := Parameter{Tensor: p.Tensor}
			Random(uint64(10*i+trial))(&direction, 1, 0)
			Normalize(direction.Data)
			got, want := float64(kernel.Dot(p.grad, direction.Data)), (lossWith(p, direction.Data, step)-lossWith(p, direction.Data, -step))/(2*step)
			if !(math.Abs(got-want) <= 1e-4+0.01*math.Abs(want)) {
				t.Errorf("%s: got %g, want %g", p.Name, got, want)
			}
		}
	}
}

func (n *toy) course(steps int) Course {
	return Course{Steps: steps, Rate: 0.01, WeightDecay: 0.01, Checks: 5, Averaged: 2, Step: func(g *Graph, _ int) { n.loss(g) }}
}

func (n *toy) values() (all []float32) {
	for _, p := range n.all {
		all = append(all, p.Data...)
	}
	return all
}

func TestTrainingGivesTheSameWeightsAloneAndAfterAnInterruption(t *testing.T) {
	whole, resumed := newToy(160), newToy(160)
	before := whole.loss(&Graph{})
	if _, err := whole.Train(t.Context(), whole.course(20)); err != nil || whole.loss(&Graph{}) > before/2 {
		t.Fatal(err, before, whole.loss(&Graph{}))
	}

	crew.Lock() // so no helper takes part
	defer crew.Unlock()
	ctx, interrupt := context.WithCancel(t.Context())
	course := resumed.course(20)
	course.Checkpoint, course.Progress = filepath.Join(t.TempDir(), "checkpoint"), func(done float64) {
		if done > 0.7 {
			interrupt()
		}
	}
	if _, err := resumed.Train(ctx, course); err == nil {
		t.Fatal("not interrupted")
	}
	resumed, first := newToy(160), -1
	course.Step = func(g *Graph, step int) {
		if resumed.loss(g); first < 0 {
			first = step
		}
	}
	if _, err := resumed.Train(t.Context(), course); err != nil || first != 12 || !slices.Equal(whole.values(), resumed.values()) {
		t.Errorf("resumed at step %d with other weights (%v)", first, err)
	}
	first, course.Fingerprint = -1, 1
	if _, err := resumed.Train(t.Context(), course); err != nil || first != 0 {
		t.Errorf("another course resumed at step %d (%v)", first, err)
	}
}

func TestTrainingStopsWhenValidationNoLongerImproves(t *testing.T) {
	n, losses := newToy(10), []float32{3, 2, 2.5, 2.1, 1}
	course := n.course(50)
	course.Patience, course.Validate = 2, func(*Graph) (loss float32) {
		loss, losses = losses[0], losses[1:]
		return loss
	}
	if steps, err := n.Train(t.Context(), course); steps != 40 {
		t.Error(steps, err)
	}
}

func TestASteadyStepAllocatesNothing(t *testing.T) {
	n := newToy(160)
	trainer := n.newTrainer(n.course(100))
	for range 20 {
		trainer.step()
	}
	if allocations := testing.AllocsPerRun(20, trainer.step); allocations > 0 {
		t.Errorf("training: %g", allocations)
	}
	exact := n.loss(&Graph{})
	n.Freeze()
	var g Graph
	var frozen float32
	infer := func() { g.Reset(); frozen = n.loss(&g) }
	infer()
	if allocations := testing.AllocsPerRun(20, infer); allocations > 0 || math.Abs(float64(frozen-exact)) > 0.05 {
		t.Errorf("inference: %g allocations, and a loss of %g for %g", allocations, frozen, exact)
	}
}

// A gradient of rank two, one of whose directions is fifty times the other, must move the weight about equally in both.
func TestMuonEvensOutTheSingularValues(t *testing.T) {
	for _, size := range [][2]int{{8, 24}, {24, 8}} {
		s := NewParameters(func(p *Parameter, _, _ float32) { Random(1)(p, 0, 0) })
		p := s.Weight("w", size[0], size[1])
		s.newTrainer(Course{})
		p.gradRow(1)[2], p.gradRow(5)[3] = 50, -1
		new(worker).muon(p, 1/(0.2*float32(math.Sqrt(24))), 1, 1)
		first, second := -p.Row(1)[2], p.Row(5)[3]
		if min(first, second) < 0.65 || max(first, second) > 1.25 || kernel.Dot(p.Data, p.Data) > 1.001*(first*first+second*second) {
			t.Errorf("%v: the steps are %g and %g", size, first, second)
		}
	}
}
