package neural

import (
	"medtolk/math32"
	"medtolk/neural/kernel"
)

// Pool returns a row for each span: the mean of its rows, scaled to length one.
func (g *Graph) Pool(x *Tensor, spans []Span) *Tensor {
	n := g.node(len(spans), x.Cols, func(g *Graph, n *node) {
		g.accumulate(n.x)
		g.eachRow(n, func(_ *Graph, n *node, _ *worker, i int) {
			grad, scale := n.gradRow(i), n.saved[0].Data[i]
			kernel.Combine(grad, scale, grad, -scale*kernel.Dot(grad, n.Row(i)), n.Row(i))
			for row := n.spans[i].From; row < n.spans[i].To; row++ {
				kernel.Add(n.x.gradRow(row), grad)
			}
		})
	})
	n.x, n.spans, n.saved[0] = x, spans, g.tensor(len(spans), 1)
	g.eachRow(n, func(_ *Graph, n *node, _ *worker, i int) {
		sum := n.Row(i)
		clear(sum)
		for row := n.spans[i].From; row < n.spans[i].To; row++ {
			kernel.Add(sum, n.x.Row(row))
		}
		n.saved[0].Data[i] = Normalize(sum)
	})
	return &n.Tensor
}

// Normalize gives a vector length one, and returns what it multiplied it by.
func Normalize(x []float32) (scale float32) {
	scale = inverseRoot(kernel.Dot(x, x) + 1e-12)
	kernel.Scale(x, x, scale, 0)
	return scale
}

// Unfold puts windows of an odd number of rows side by side, centred on every stride-th row and with zeros
// past the ends. A Linear layer after it is a convolution over time, as Whisper opens with.
func (g *Graph) Unfold(x *Tensor, window, stride int) *Tensor {
	n := g.node((x.Rows+stride-1)/stride, window*x.Cols, func(g *Graph, n *node) {
		g.accumulate(n.x)
		for row := range n.Rows {
			first, from, to := n.window(row)
			kernel.Add(n.x.grad[from:to], n.gradRow(row)[from-first:])
		}
	})
	n.x, n.count = x, stride
	g.eachRow(n, func(_ *Graph, n *node, _ *worker, row int) {
		first, from, to := n.window(row)
		clear(n.Row(row))
		copy(n.Row(row)[from-first:], n.x.Data[from:to])
	})
	return &n.Tensor
}

// window says where a row of Unfold starts among the input's elements, and which of those exist.
func (n *node) window(row int) (first, from, to int) {
	first = row*n.count*n.x.Cols - (n.Cols-n.x.Cols)/2
	return first, max(first, 0), min(first+n.Cols, len(n.x.Data))
}

// Loss returns the mean cross-entropy of softmax(sharpness·scores) with the targets, of which a share is smoothed over
// all classes. In a Learning graph it starts the gradient.
func (g *Graph) Loss(scores *Tensor, targets []int32, sharpness, smoothing float32) float32 {
	n := g.node(scores.Rows, 1, nil)
	n.x, n.ids, n.rate, n.saved[0] = scores, targets, sharpness, g.tensor(1, 1)
	n.saved[0].Data[0] = smoothing
	g.receive(scores)
	g.each(n, n.Rows, scores.Cols, func(_ *Graph, n *node, _ *worker, row int) {
		scores, grad, target, smoothing := n.x.Row(row), n.x.gradRow(row), n.ids[row], n.saved[0].Data[0]
		share, scale := smoothing/float32(len(scores)), n.rate/float32(n.Rows)
		n.Data[row] = kernel.LogSumExp(grad, scores, n.rate) - n.rate*((1-smoothing)*scores[target]+share*kernel.Sum(scores))
		grad[target] -= 1 - smoothing
		kernel.Scale(grad, grad, scale, -scale*share)
	})
	return kernel.Sum(n.Data) / float32(n.Rows)
}

// LogSoftmax turns each row of scores into the logarithms of probabilities, in place and with no gradient.
func (g *Graph) LogSoftmax(scores *Tensor) *Tensor {
	n := g.node(0, 0, nil)
	n.x = scores
	g.each(n, scores.Rows, scores.Cols, func(_ *Graph, n *node, w *worker, row int) {
		scores := n.x.Row(row)
		most := kernel.Max(scores, 1)
		sum := kernel.Exp(kernel.Sized(&w.floats, len(scores)), scores, 1, -most)
		kernel.Scale(scores, scores, 1, -most-math32.Log(sum))
	})
	return scores
}

// Pick returns some rows of x, with no gradient, or nil if x is.
func (g *Graph) Pick(x *Tensor, rows []int32) *Tensor {
	if x == nil {
		return nil
	}
	t := g.New(len(rows), x.Cols)
	for i, row := range rows {
		copy(t.Row(i), x.Row(int(row)))
	}
	return t
}
