package neural

import (
	"math"
	"math/rand/v2"

	"medtolk/modelfile"
	"medtolk/neural/kernel"
)

// A Parameter is a tensor that is learned. A weight has a row for each output, as in PyTorch.
type Parameter struct {
	Tensor
	Name string
	Pace float32 // scales the learning rate

	set              *Parameters
	multiplied       bool // it is a weight
	lookedUp         bool // it is an embedding
	forward, reverse packing
	frozen           kernel.Packed
	codes            []int8 // a frozen embedding
	scales           []float32
	mean, square     []float32 // Adam's
}

// A packing is a weight as the right factor of a product, at some step of training.
type packing struct {
	kernel.Packed
	version int
}

// A Source gives a parameter its first values. It is told the spread that random ones should have, or the one value of all.
type Source func(p *Parameter, spread, value float32)

// Random is the source of a new network.
func Random(seed uint64) Source {
	random := rand.New(rand.NewPCG(seed, 0))
	return func(p *Parameter, spread, value float32) {
		p.Data = make([]float32, p.Rows*p.Cols)
		for i := range p.Data {
			p.Data[i] = value + spread*float32(random.NormFloat64())
		}
	}
}

// Parameters are all those of a network.
type Parameters struct {
	Precision kernel.Precision // of products, until the network is frozen

	source  Source
	all     []*Parameter
	fixed   int // how many of the first are not learned
	version int
}

// NewParameters returns an empty set, which the layers add to. Without a source, Bind must give them their values.
func NewParameters(source Source) *Parameters {
	return &Parameters{Precision: kernel.Fastest(kernel.BFloat16, kernel.Int16), source: source, version: 1}
}

func (s *Parameters) add(name string, rows, cols int, spread, value float32) *Parameter {
	p := &Parameter{Rows: rows, Cols: cols, Name: name, Pace: 1, set: s}
	if s.all = append(s.all, p); s.source != nil {
		s.source(p, spread, value)
	}
	return p
}

// Weight adds a matrix that takes rows of in elements to rows of out.
func (s *Parameters) Weight(name string, out, in int) *Parameter {
	p := s.add(name, out, in, float32(math.Sqrt(2/float64(in+out))), 0)
	p.multiplied = true
	return p
}

// Given adds an embedding whose first values do not come from the source.
func (s *Parameters) Given(name string, tokens, width int, values []float32) *Parameter {
	s.all = append(s.all, &Parameter{Rows: tokens, Cols: width, Data: values, Name: name, Pace: 1, set: s, lookedUp: true})
	return s.all[len(s.all)-1]
}

// Count is the number of values.
func (s *Parameters) Count() (count int) {
	for _, p := range s.all {
		count += p.Rows * p.Cols
	}
	return count
}

// packed returns the weight as the right factor of its forward product, or of the one that goes back.
func (p *Parameter) packed(g *Graph, forward bool) *kernel.Packed {
	packing, m := &p.reverse, kernel.Matrix{Rows: p.Rows, Cols: p.Cols, Stride: p.Cols, Data: p.Data}
	if forward {
		packing, m = &p.forward, m.T()
	}
	if p.Data != nil && packing.version != p.set.version {
		g.pack(&packing.Packed, p.set.Precision, m)
		packing.version = p.set.version
	}
	return &packing.Packed
}

// Freeze ends training: weights and embeddings become int8. Only then may several goroutines use the network.
func (s *Parameters) Freeze() {
	for _, p := range s.all {
		p.freeze()
	}
}

func (p *Parameter) freeze() {
	p.grad, p.mean, p.square, p.reverse = nil, nil, nil, packing{}
	if p.Data == nil || !p.multiplied && !p.lookedUp {
		return
	}
	if p.multiplied {
		p.forward = packing{}
		new(Graph).pack(&p.frozen, kernel.Int8, p.matrix().T())
		p.forward.Packed = p.frozen.ForThisMachine()
	}
	if p.lookedUp {
		p.codes, p.scales = make([]int8, len(p.Data)), make([]float32, p.Rows)
		for row := range p.Rows {
			p.scales[row] = kernel.Quantize(p.codes[row*p.Cols:], p.Row(row))
		}
	}
	p.Data = nil
}

// Fix keeps the parameters that there are so far from being learned, and freezes them, which is faster.
func (s *Parameters) Fix() {
	s.Freeze()
	s.fixed = len(s.all)
}

func (s *Parameters) learned() []*Parameter { return s.all[s.fixed:] }

// Bind stores a frozen network's values in a model file, or maps them from one.
func (s *Parameters) Bind(a *modelfile.Archive) {
	for _, p := range s.all {
		modelfile.Slice(a, &p.Data)
		modelfile.Slice(a, &p.codes)
		modelfile.Slice(a, &p.scales)
		if p.multiplied {
			p.frozen.Bind(a)
			p.forward.Packed = p.frozen.ForThisMachine()
		}
	}
}
