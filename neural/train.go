package neural

import (
	"context"
	"math"

	"medtolk/modelfile"
	"medtolk/neural/kernel"
)

// A Course says how to train a network with Adam. The rate rises over the first tenth of the steps, and then falls to zero.
type Course struct {
	Steps       int
	Rate        float32
	WeightDecay float32
	Muon        bool // the weights learn by Muon, and only the rest by Adam
	// Step computes the loss of a batch, which must depend on the step's number alone, so that training can resume.
	Step func(g *Graph, step int)

	Checks int // how many times in all to validate, and to save a checkpoint
	// Validate, if set, returns a loss on other data. Training stops once so many checks as Patience have not lowered it.
	Validate func(g *Graph) float32
	Patience int
	Averaged int // the result is the mean of the weights at this many last checks

	// Checkpoint, if set, names a file from which an interrupted course goes on, if it is of the same Fingerprint.
	Checkpoint  string
	Fingerprint uint64
	Progress    func(done float64)
}

const pieceSize = 1 << 14

// gradientLimit bounds the length of the whole gradient.
const gradientLimit = 1

type trainer struct {
	Course
	*Parameters
	graph  Graph
	pieces []piece
	state  struct {
		Fingerprint  uint64
		Done, Stale  int // steps; checks since the best
		Best         float32
		Remembered   int
		WeightsCount int
	}
	snapshots []float32 // of all that is learned, for each of the last checks
}

// A piece is as much of a parameter as one task updates.
type piece struct {
	*Parameter
	from, to, at int // within the parameter, and where it starts in a snapshot
}

// Train takes the network through the course, and returns how many steps that took.
func (s *Parameters) Train(ctx context.Context, course Course) (steps int, err error) {
	t := s.newTrainer(course)
	t.resume()
	for t.state.Done < t.Steps && (t.Validate == nil || t.state.Stale < t.Patience) {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		t.step()
		if checks := max(1, t.Checks); t.state.Done*checks/t.Steps > (t.state.Done-1)*checks/t.Steps {
			if err := t.check(); err != nil {
				return 0, err
			}
		}
		if t.Progress != nil {
			t.Progress(float64(t.state.Done) / float64(t.Steps))
		}
	}
	t.average()
	return t.state.Done, nil
}

func (s *Parameters) newTrainer(course Course) *trainer {
	t := &trainer{Course: course, Parameters: s}
	for _, p := range s.learned() {
		for from := 0; from < len(p.Data); from += pieceSize {
			to := min(len(p.Data), from+pieceSize)
			t.pieces, t.state.WeightsCount = append(t.pieces, piece{p, from, to, t.state.WeightsCount}), t.state.WeightsCount+to-from
		}
		p.grad, p.mean, p.square = make([]float32, len(p.Data)), make([]float32, len(p.Data)), make([]float32, len(p.Data))
	}
	t.graph.pieces, t.state.Fingerprint, t.state.Best = t.pieces, course.Fingerprint, math.MaxFloat32
	if t.Averaged > 1 {
		t.snapshots = make([]float32, t.Averaged*t.state.WeightsCount)
	}
	return t
}

func (t *trainer) step() {
	g, done := &t.graph, float64(t.state.Done+1)
	g.Reset()
	g.Learning, g.Dropout = true, uint32(done)*1009
	t.Step(g, t.state.Done)
	g.Backward()

	n := g.node(len(t.pieces), 1, nil)
	g.each(n, n.Rows, taskSize, func(g *Graph, n *node, _ *worker, i int) {
		p := g.pieces[i]
		n.Data[i] = kernel.Dot(p.grad[p.from:p.to], p.grad[p.from:])
	})
	warmUp := 1 + float64(t.Steps)/10
	rate := t.Rate * float32(min(done/warmUp, (float64(t.Steps)+1-done)/(float64(t.Steps)+1-warmUp)))
	unbiased := float32(math.Sqrt(1-math.Pow(kernel.AdamSquareDecay, done)) / (1 - math.Pow(kernel.AdamMeanDecay, done)))
	scale := min(1, gradientLimit*inverseRoot(kernel.Sum(n.Data)+1e-20))
	n = g.node(1, 4, nil)
	n.Data[0], n.Data[1], n.Data[2], n.Data[3], n.flag = rate*unbiased, scale, rate*t.WeightDecay, rate, t.Muon
	g.each(n, len(t.pieces), taskSize, func(g *Graph, n *node, w *worker, i int) {
		p, rate, scale, decay := g.pieces[i], n.Data[0], n.Data[1], n.Data[2]
		if n.flag && p.takesMuon() {
			if p.from == 0 {
				w.muon(p.Parameter, p.Pace*n.Data[3], scale, 1-p.Pace*decay)
			}
			return
		}
		if p.Rows == 1 { // biases and scales do not decay
			decay = 0
		}
		kernel.Adam(p.Data[p.from:p.to], p.grad[p.from:], p.mean[p.from:], p.square[p.from:], p.Pace*rate, scale, 1-p.Pace*decay)
	})
	t.state.Done++
	t.version++
}

func (t *trainer) check() error {
	if g := &t.graph; t.Validate != nil {
		g.Reset()
		g.Learning, g.Dropout = false, 0
		loss := t.Validate(g)
		if t.state.Stale++; loss < t.state.Best {
			t.state.Best, t.state.Stale = loss, 0
		}
	}
	for i := 0; t.snapshots != nil && i < len(t.pieces); i++ {
		p := t.pieces[i]
		copy(t.snapshots[t.state.Remembered%t.Averaged*t.state.WeightsCount+p.at:], p.Data[p.from:p.to])
	}
	if t.state.Remembered++; t.Checkpoint == "" {
		return nil
	}
	return checkpointFormat.Save(t.Checkpoint, func(a *modelfile.Archive) {
		a.Value(&t.state)
		for _, array := range t.arrays() {
			modelfile.Slice(a, &array)
		}
	})
}

var checkpointFormat = modelfile.Format{Kind: "training", Version: 1}

func (t *trainer) arrays() [][]float32 {
	arrays := [][]float32{t.snapshots}
	for _, p := range t.learned() {
		arrays = append(arrays, p.Data, p.mean, p.square)
	}
	return arrays
}

// resume passes over a checkpoint that is missing, damaged or of another course: training then starts afresh.
func (t *trainer) resume() {
	saved, arrays := t.state, make([][]float32, len(t.arrays()))
	release, err := checkpointFormat.Load(t.Checkpoint, func(a *modelfile.Archive) {
		a.Value(&saved)
		for i := range arrays {
			modelfile.Slice(a, &arrays[i])
		}
	})
	if err != nil {
		return
	}
	if saved.Fingerprint == t.state.Fingerprint && saved.WeightsCount == t.state.WeightsCount {
		for i, array := range t.arrays() {
			copy(array, arrays[i])
		}
		t.state = saved
		t.version++
	}
	_ = release() // all is copied
}

func (t *trainer) average() {
	count := min(t.Averaged, t.state.Remembered)
	for i := 0; count > 1 && i < len(t.pieces); i++ {
		p := t.pieces[i]
		weights := p.Data[p.from:p.to]
		clear(weights)
		for check := range count {
			kernel.Combine(weights, 1, weights, 1/float32(count), t.snapshots[check*t.state.WeightsCount+p.at:])
		}
	}
	t.version++
}
