package neural

import (
	"math"

	"medtolk/neural/kernel"
)

// An Attention layer lets each row draw on the rows of a sequence.
type Attention struct {
	Query, Key, Value, Output Linear
	Heads                     int
}

// Attention adds a layer whose four parts have these names.
func (s *Parameters) Attention(query, key, value, output string, width, heads int) Attention {
	return Attention{s.Linear(query, width, width), s.Linear(key, width, width), s.Linear(value, width, width), s.Linear(output, width, width), heads}
}

// A Memory is what attention draws on.
type Memory struct {
	Keys, Values *Tensor
	Spans        []Span
	// Bias, if set, is added to each key's score. With log(n), one row stands for n that are alike.
	Bias []float32

	packed []kernel.Packed // by head: its keys, then its values
}

// Remember makes the memory of the sequences in x.
func (g *Graph) Remember(l Attention, x *Tensor, spans []Span) Memory {
	return Memory{Keys: g.Linear(l.Key, x), Values: g.Linear(l.Value, x), Spans: spans}
}

// Settle is Remember for one sequence that will be drawn on often while nothing is learned. It keeps the keys and values only packed.
func (g *Graph) Settle(l Attention, x *Tensor, whole []Span) Memory {
	defer g.KeepOnly(g.Mark())
	memory := g.Remember(l, x, whole)
	memory.packed = make([]kernel.Packed, 2*l.Heads)
	n := g.node(0, memory.Keys.Cols, nil)
	n.memory, n.count = memory, l.Heads
	g.each(n, l.Heads, len(memory.Keys.Data)/l.Heads, func(_ *Graph, n *node, w *worker, i int) {
		h := n.head(i)
		for side, m := range [2]kernel.Matrix{h.keyRows(n.memory.Keys.matrix()).T(), h.keyRows(n.memory.Values.matrix())} {
			to := &n.memory.packed[2*i+side]
			to.Reset(kernel.Fastest(kernel.BFloat16, kernel.Int16), m)
			to.Pack(m, 0, to.Cols, &w.Scratch)
		}
	})
	return memory
}

// Attend lets each sequence of x draw on the same-numbered one of the memory. With causal, the two end together and
// no row sees a later one.
func (g *Graph) Attend(l Attention, x *Tensor, spans []Span, memory Memory, causal bool) *Tensor {
	queries := g.Linear(l.Query, x)
	n := g.node(x.Rows, x.Cols, attendBackward)
	n.x, n.memory, n.spans, n.count, n.flag = queries, memory, spans, l.Heads, causal
	n.rate = inverseRoot(float32(x.Cols / l.Heads))
	if g.Learning {
		size := 0
		for i, s := range spans {
			n.offsets, size = append(n.offsets, size), size+l.Heads*s.Len()*wholeEights(memory.Spans[i].Len())
		}
		n.saved[0] = g.tensor(1, size)
	}
	g.eachHead(n, func(_ *Graph, n *node, w *worker, i int) {
		h := n.head(i)
		weights := h.weights(w)
		h.draw(w, weights, h.queryRows(n.x.matrix()), h.keyRows(n.memory.Keys.matrix()).T(), 0)
		for row := range weights.Rows {
			seen := weights.Cols
			if n.flag {
				seen -= weights.Rows - 1 - row
			}
			padded := weights.Data[row*weights.Stride:][:weights.Stride]
			for j := seen; j < len(padded); j++ { // whole eights keep Softmax in the assembly
				padded[j] = -math.MaxFloat32
			}
			if n.memory.Bias != nil {
				kernel.Combine(padded[:seen], 1, padded, 1/n.rate, n.memory.Bias)
			}
			kernel.Softmax(padded, padded, n.rate)
			clear(padded[seen:])
		}
		h.draw(w, h.queryRows(n.matrix()), weights, h.keyRows(n.memory.Values.matrix()), 1)
	})
	return g.Linear(l.Output, &n.Tensor)
}

// draw multiplies by the head's keys, on side 0, or by its values.
func (h head) draw(w *worker, c, a, b kernel.Matrix, side int) {
	if h.memory.packed == nil {
		w.multiply(c, a, b, false)
		return
	}
	kernel.Multiply(c, a, &h.memory.packed[2*h.index+side], 0, false, &w.Scratch)
}

func attendBackward(g *Graph, n *node) {
	g.accumulate(n.x, n.memory.Keys, n.memory.Values)
	g.eachHead(n, func(_ *Graph, n *node, w *worker, i int) {
		h := n.head(i)
		weights, result := h.weights(w), h.queryRows(n.gradient())
		scores := weights
		scores.Data = kernel.Sized(&w.floats, weights.Rows*weights.Stride)
		w.multiply(h.keyRows(n.memory.Values.gradient()), weights.T(), result, true)
		w.multiply(scores, result, h.keyRows(n.memory.Values.matrix()).T(), false)
		for row := range scores.Rows {
			grad := scores.Row(row)
			kernel.Scale(grad, grad, n.rate, -n.rate*kernel.Dot(grad, weights.Row(row)))
			kernel.Mul(grad, grad, weights.Row(row))
		}
		w.multiply(h.queryRows(n.x.gradient()), scores, h.keyRows(n.memory.Keys.matrix()), true)
		w.multiply(h.keyRows(n.memory.Keys.gradient()), scores.T(), h.queryRows(n.x.matrix()), true)
	})
}

func wholeEights(n int) int { return (n + 7) &^ 7 }

// A head is one head of one sequence.
type head struct {
	*node
	sequence, index int
}

func (g *Graph) eachHead(n *node, work func(g *Graph, n *node, w *worker, i int)) {
	g.each(n, len(n.spans)*n.count, 2*(len(n.Data)+len(n.memory.Keys.Data))/(len(n.spans)*n.count), work)
}

func (n *node) head(i int) head { return head{n, i / n.count, i % n.count} }

func (h head) rows(m kernel.Matrix, s Span) kernel.Matrix {
	width := h.Cols / h.count
	return m.Block(s.From, h.index*width, s.Len(), width)
}

func (h head) queryRows(m kernel.Matrix) kernel.Matrix { return h.rows(m, h.spans[h.sequence]) }
func (h head) keyRows(m kernel.Matrix) kernel.Matrix   { return h.rows(m, h.memory.Spans[h.sequence]) }

// weights has a row for each query and a column for each key. They are kept only for Backward.
func (h head) weights(w *worker) kernel.Matrix {
	m := kernel.Matrix{Rows: h.spans[h.sequence].Len(), Cols: h.memory.Spans[h.sequence].Len()}
	if m.Stride = wholeEights(m.Cols); h.saved[0].Data == nil {
		m.Data = kernel.Sized(&w.floats, m.Rows*m.Stride)
	} else {
		m.Data = h.saved[0].Data[h.offsets[h.sequence]+h.index*m.Rows*m.Stride:]
	}
	return m
}
