// Package neural is a small engine for training and running neural networks on a CPU.
//
// A Tensor is a matrix with a row for each token. A batch is its sequences end to end, with no padding, and
// Spans say where each one is. Every operation is a method that computes its result at once. In a Graph that is
// Learning it also leaves a function, which Backward calls to take the gradient from the result to the inputs;
// so a network is written once, for training and for inference.
//
// A Graph owns the memory of all its results and reuses it after Reset, and the operations' functions capture
// nothing, so a steady step allocates nothing. Each element of a result is computed by one task, in one order:
// the outcome does not depend on the number of cores.
package neural

import (
	"slices"

	"medtolk/neural/kernel"
)

// A Tensor is a matrix and, during Backward, its gradient.
type Tensor struct {
	Rows, Cols int
	Data       []float32
	grad       []float32
}

// Row returns one row.
func (t *Tensor) Row(i int) []float32 { return t.Data[i*t.Cols:][:t.Cols] }

func (t *Tensor) gradRow(i int) []float32 { return t.grad[i*t.Cols:][:t.Cols] }
func (t *Tensor) matrix() kernel.Matrix   { return kernel.Dense(t.Rows, t.Cols, t.Data) }
func (t *Tensor) gradient() kernel.Matrix { return kernel.Dense(t.Rows, t.Cols, t.grad) }

// A Span is the rows of one sequence.
type Span struct{ From, To int }

// Len is the number of rows.
func (s Span) Len() int { return s.To - s.From }

// A Batch is sequences of tokens, end to end.
type Batch struct {
	Tokens, Positions []int32
	Spans             []Span
}

// Reset empties the batch, and keeps its memory.
func (b *Batch) Reset() { b.Tokens, b.Positions, b.Spans = b.Tokens[:0], b.Positions[:0], b.Spans[:0] }

// Add appends a sequence, whose positions count from first.
func (b *Batch) Add(first int, tokens ...int32) {
	b.Spans = append(b.Spans, Span{len(b.Tokens), len(b.Tokens) + len(tokens)})
	for i, token := range tokens {
		b.Tokens, b.Positions = append(b.Tokens, token), append(b.Positions, int32(first+i))
	}
}

// A Graph runs operations for one goroutine. Its zero value is for inference.
type Graph struct {
	Learning bool   // remember how to go backward; off, it also spares layers that are fixed
	Dropout  uint32 // the seed of this step's dropout; zero turns it off
	Alone    bool   // take no help from other cores, which have work of their own

	nodes   []*node
	used    int
	slabs   [][]float32
	free    Mark // where the unused memory starts
	own     worker
	product product
	pieces  []piece // of the parameters that are being trained
}

// A node is one operation: its result, and whatever its functions need. Each uses some of the fields.
type node struct {
	Tensor
	x, y         *Tensor
	memory       Memory
	weight, bias *Parameter
	saved        [3]Tensor
	ids          []int32
	spans        []Span
	offsets      []int
	count        int
	rate         float32
	seed         uint32
	flag         bool
	backward     func(g *Graph, n *node)
}

// Reset ends the life of every tensor that the graph has made.
func (g *Graph) Reset() { g.used, g.free = 0, Mark{} }

// floats takes memory from the slabs in turn. Each new one is half as large again as the last.
func (g *Graph) floats(n int) []float32 {
	for ; ; g.free = (Mark{slab: g.free.slab + 1}) {
		if g.free.slab == len(g.slabs) {
			size := max(n, 1<<16)
			if len(g.slabs) > 0 {
				size = max(n, len(g.slabs[len(g.slabs)-1])*3/2)
			}
			g.slabs = append(g.slabs, make([]float32, size))
		}
		if slab, from := g.slabs[g.free.slab], g.free.at; from+n <= len(slab) {
			g.free.at += (n + 15) &^ 15 // each starts a cache line
			return slab[from:][:n:n]
		}
	}
}

func (g *Graph) tensor(rows, cols int) Tensor {
	return Tensor{Rows: rows, Cols: cols, Data: g.floats(rows * cols)}
}

func (g *Graph) node(rows, cols int, backward func(g *Graph, n *node)) *node {
	if g.used == len(g.nodes) {
		g.nodes = append(g.nodes, &node{})
	}
	if !g.Learning {
		backward = nil
	}
	n := g.nodes[g.used]
	*n = node{Tensor: g.tensor(rows, cols), offsets: n.offsets[:0], backward: backward}
	g.used++
	return n
}

// New returns a tensor for the caller to fill.
func (g *Graph) New(rows, cols int) *Tensor { return &g.node(rows, cols, nil).Tensor }

// A Mark is a point in the use of a graph's memory.
type Mark struct{ slab, at int }

// Mark returns the present point.
func (g *Graph) Mark() Mark { return g.free }

// KeepOnly frees what was made since the mark, but for some tensors, so that inference stays in the cache however long it goes on.
// They must be in the order in which they were made.
func (g *Graph) KeepOnly(since Mark, kept ...*Tensor) {
	if g.Learning {
		return
	}
	g.free = since
	for _, x := range kept {
		moved := g.floats(len(x.Data))
		copy(moved, x.Data)
		x.Data = moved
	}
}

// Backward takes the gradients that a loss has set to the parameters, and adds them to theirs.
func (g *Graph) Backward() {
	for _, n := range slices.Backward(g.nodes[:g.used]) {
		if n.grad != nil && n.backward != nil {
			n.backward(g, n)
		}
	}
}

// receive gives the tensor a gradient, and reports whether it had one, which must then be added to.
func (g *Graph) receive(t *Tensor) (had bool) {
	if had = t.grad != nil; !had {
		t.grad = g.floats(len(t.Data))
	}
	return had
}

// accumulate gives the tensors a gradient to add to.
func (g *Graph) accumulate(tensors ...*Tensor) {
	for _, t := range tensors {
		if !g.receive(t) {
			clear(t.grad)
		}
	}
}
