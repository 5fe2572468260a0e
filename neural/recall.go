package neural

import (
	"math"

	"medtolk/neural/kernel"
)

// A Trail is the keys and values of all rows that one layer of a decoder has made so far. Sequences that begin alike share those rows.
type Trail struct{ keys, values []float32 }

// Reset empties the trail, and keeps its memory.
func (t *Trail) Reset() { t.keys, t.values = t.keys[:0], t.values[:0] }

// Paths say which rows of a trail each sequence is made of.
type Paths struct {
	Rows  []int32
	Spans []Span // of Rows
}

// Recall is causal self-attention without Learning. It adds the rows of x to the trail, and lets each sequence of them draw on its path,
// which ends with its own rows.
func (g *Graph) Recall(l Attention, x *Tensor, spans []Span, trail *Trail, paths Paths) *Tensor {
	latest, queries := g.Remember(l, x, spans), g.Linear(l.Query, x)
	trail.keys, trail.values = append(trail.keys, latest.Keys.Data...), append(trail.values, latest.Values.Data...)
	latest.Keys.Data, latest.Values.Data, latest.Spans = trail.keys, trail.values, paths.Spans
	n := g.node(x.Rows, x.Cols, nil)
	n.x, n.memory, n.spans, n.ids, n.count, n.rate = queries, latest, spans, paths.Rows, l.Heads, inverseRoot(float32(x.Cols/l.Heads))
	g.eachHead(n, func(_ *Graph, n *node, w *worker, i int) {
		h, width := n.head(i), n.Cols/n.count
		part := func(data []float32, row int) []float32 { return data[row*n.Cols+h.index*width:][:width] }
		own, path := n.spans[h.sequence], n.memory.Spans[h.sequence]
		for row := own.From; row < own.To; row++ {
			seen, query, result := n.ids[path.From:path.To-(own.To-1-row)], part(n.x.Data, row), part(n.Data, row)
			weights := kernel.Sized(&w.floats, wholeEights(len(seen)))
			for j := range weights {
				if weights[j] = -math.MaxFloat32; j < len(seen) {
					weights[j] = kernel.Dot(query, part(n.memory.Keys.Data, int(seen[j])))
				}
			}
			kernel.Softmax(weights, weights, n.rate)
			clear(result)
			for j, from := range seen {
				kernel.Combine(result, 1, result, weights[j], part(n.memory.Values.Data, int(from)))
			}
		}
	})
	return g.Linear(l.Output, &n.Tensor)
}
