package neural

import (
	"math"
	"slices"

	"medtolk/neural/kernel"
)

// Places are the tokens of some sources, for Point to choose from.
type Places struct {
	memory Memory // with no values
	tokens []int32
	firsts Tensor // where in its source each token occurs first
}

// Places takes a key for each token.
func (g *Graph) Places(keys *Tensor, spans []Span, tokens []int32) Places {
	p := Places{Memory{Keys: keys, Spans: spans}, tokens, g.tensor(1, len(tokens))}
	for _, s := range spans {
		for at := s.From; at < s.To; at++ {
			p.firsts.Data[at] = float32(slices.Index(tokens[s.From:], tokens[at]))
		}
	}
	return p
}

// Settled is for the places of one source that will be pointed at often while nothing is learned.
func (p Places) Settled() Places {
	if p.tokens != nil {
		p.memory.packed = []kernel.Packed{kernel.Pack(kernel.Float32, p.memory.Keys.matrix().T())}
	}
	return p
}

// Point lets each row of scores, which has one for every token, also choose a token by its place in a source (Gu et al., 2016).
// A place scores the product of the row's query with its key, and a token's new score is the logarithm of the sum of the
// exponentials of its own and of its places'. It works in place.
func (g *Graph) Point(scores, queries *Tensor, spans []Span, p Places) *Tensor {
	n := g.node(0, 0, pointBackward)
	n.Tensor = Tensor{Rows: scores.Rows, Cols: scores.Cols, Data: scores.Data}
	n.x, n.y, n.spans, n.memory, n.ids, n.rate = scores, queries, spans, p.memory, p.tokens, inverseRoot(float32(queries.Cols))
	size := 0
	for i, s := range spans {
		n.offsets, size = append(n.offsets, size), size+s.Len()*p.memory.Spans[i].Len()
	}
	n.saved[0], n.saved[1] = g.tensor(1, size), p.firsts
	g.each(n, len(spans), taskSize, func(_ *Graph, n *node, w *worker, i int) {
		shares, queries, keys, tokens := n.pointing(i)
		head{node: n}.draw(w, shares, queries(n.y.matrix()), keys(n.memory.Keys.matrix()).T(), 0)
		firsts := n.saved[1].Data[n.memory.Spans[i].From:n.memory.Spans[i].To]
		for row := range shares.Rows {
			scores, share, sums := n.Row(n.spans[i].From+row), shares.Row(row), kernel.Sized(&w.floats, len(tokens))
			most := kernel.Max(share, n.rate)
			kernel.Exp(share, share, n.rate, -most)
			clear(sums)
			for place, first := range firsts {
				sums[int(first)] += share[place]
			}
			for place, first := range firsts {
				if int(first) == place {
					sum := float64(sums[place]) + math.Exp(min(500, float64(scores[tokens[place]]-most)))
					scores[tokens[place]], sums[place] = max(scores[tokens[place]], most+float32(math.Log(sum))), float32(1/sum)
				}
				share[place] *= sums[int(first)]
			}
		}
	})
	return &n.Tensor
}

// pointing returns what belongs to one sequence: each place's share in its token's score, how to cut out its queries and keys, and its tokens.
func (n *node) pointing(i int) (shares kernel.Matrix, queries, keys func(kernel.Matrix) kernel.Matrix, tokens []int32) {
	rows, places := n.spans[i], n.memory.Spans[i]
	return kernel.Dense(rows.Len(), places.Len(), n.saved[0].Data[n.offsets[i]:]), rows.of, places.of, n.ids[places.From:places.To]
}

func (s Span) of(m kernel.Matrix) kernel.Matrix { return m.Block(s.From, 0, s.Len(), m.Cols) }

func pointBackward(g *Graph, n *node) {
	g.handOn(n, n.x)
	g.accumulate(n.y, n.memory.Keys)
	g.each(n, len(n.spans), taskSize, func(_ *Graph, n *node, w *worker, i int) {
		shares, queries, keys, tokens := n.pointing(i)
		for row := range shares.Rows {
			grad, share := n.gradRow(n.spans[i].From+row), shares.Row(row)
			for place, token := range tokens {
				share[place] *= grad[token]
			}
			for place, token := range tokens {
				grad[token] -= share[place]
			}
			kernel.Scale(share, share, n.rate, 0)
		}
		w.multiply(queries(n.y.gradient()), shares, keys(n.memory.Keys.matrix()), true)
		w.multiply(keys(n.memory.Keys.gradient()), shares.T(), queries(n.y.matrix()), true)
	})
}
