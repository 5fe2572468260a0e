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
}

// Remember makes the memory of the sequences in x.
func (g *Graph) Remember(l Attention, x *Tensor, spans []Span) Memory {
	return Memory{g.Linear(l.Key, x), g.Linear(l.Value, x), spans}
}

// Attend lets each sequence of x draw on the same-numbered one of the memory. With causal, the two end together and
// no row sees a later one. Only without Learning may the memory's spans overlap.
func (g *Graph) Attend(l Attention, x *Tensor, spans []Span, memory Memory, causal bool) *Tensor {
	queries := g.Linear(l.Query, x)
	n := g.node(x.Rows, x.Cols, attendBackward)
	n.x, n.y, n.z, n.spans, n.keys, n.count, n.flag = queries, memory.Keys, memory.Values, spans, memory.Spans, l.Heads, causal
	n.rate = inverseRoot(float32(x.Cols / l.Heads))
	if g.Learning {
		size := 0
		for i, s := range spans {
			n.offsets, size = append(n.offsets, size), size+l.Heads*s.Len()*wholeEights(n.keys[i].Len())
		}
		n.saved[0] = g.tensor(1, size)
	}
	g.eachHead(n, func(_ *Graph, n *node, w *worker, i int) {
		h := n.head(i)
		weights := h.weights(w)
		w.multiply(weights, h.queryRows(n.x.matrix()), h.keyRows(n.y.matrix()).T(), false)
		for row := range weights.Rows {
			seen := weights.Cols
			if n.flag {
				seen -= weights.Rows - 1 - row
			}
			padded := weights.Data[row*weights.Stride:][:weights.Stride]
			for j := seen; j < len(padded); j++ { // whole eights keep Softmax in the assembly
				padded[j] = -math.MaxFloat32
			}
			kernel.Softmax(padded, padded, n.rate)
			clear(padded[seen:])
		}
		w.multiply(h.queryRows(n.matrix()), weights, h.keyRows(n.z.matrix()), false)
	})
	return g.Linear(l.Output, &n.Tensor)
}

func attendBackward(g *Graph, n *node) {
	g.accumulate(n.x, n.y, n.z)
	g.eachHead(n, func(_ *Graph, n *node, w *worker, i int) {
		h := n.head(i)
		weights, result := h.weights(w), h.queryRows(n.gradient())
		scores := weights
		scores.Data = kernel.Sized(&w.floats, weights.Rows*weights.Stride)
		w.multiply(h.keyRows(n.z.gradient()), weights.T(), result, true)
		w.multiply(scores, result, h.keyRows(n.z.matrix()).T(), false)
		for row := range scores.Rows {
			grad := scores.Row(row)
			kernel.Scale(grad, grad, n.rate, -n.rate*kernel.Dot(grad, weights.Row(row)))
			kernel.Mul(grad, grad, weights.Row(row))
		}
		w.multiply(h.queryRows(n.x.gradient()), scores, h.keyRows(n.y.matrix()), true)
		w.multiply(h.keyRows(n.y.gradient()), scores.T(), h.queryRows(n.x.matrix()), true)
	})
}

func wholeEights(n int) int { return (n + 7) &^ 7 }

// A head is one head of one sequence.
type head struct {
	*node
	sequence, index int
}

func (g *Graph) eachHead(n *node, work func(g *Graph, n *node, w *worker, i int)) {
	g.each(n, len(n.spans)*n.count, 4*len(n.Data)/(len(n.spans)*n.count), work)
}

func (n *node) head(i int) head { return head{n, i / n.count, i % n.count} }

func (h head) rows(m kernel.Matrix, s Span) kernel.Matrix {
	width := h.Cols / h.count
	return m.Block(s.From, h.index*width, s.Len(), width)
}

func (h head) queryRows(m kernel.Matrix) kernel.Matrix { return h.rows(m, h.spans[h.sequence]) }
func (h head) keyRows(m kernel.Matrix) kernel.Matrix   { return h.rows(m, h.keys[h.sequence]) }

// weights has a row for each query and a column for each key. They are kept only for Backward.
func (h head) weights(w *worker) kernel.Matrix {
	m := kernel.Matrix{Rows: h.spans[h.sequence].Len(), Cols: h.keys[h.sequence].Len()}
	if m.Stride = wholeEights(m.Cols); h.saved[0].Data == nil {
		m.Data = kernel.Sized(&w.floats, m.Rows*m.Stride)
	} else {
		m.Data = h.saved[0].Data[h.offsets[h.sequence]+h.index*m.Rows*m.Stride:]
	}
	return m
}
