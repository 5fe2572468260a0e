package neural

import (
	"math"

	"medtolk/neural/kernel"
)

// A Linear layer multiplies each row by a weight, and adds a bias if it has one.
type Linear struct{ Weight, Bias *Parameter }

// Linear adds a layer with a bias.
func (s *Parameters) Linear(name string, in, out int) Linear {
	return Linear{s.Weight(name+".weight", out, in), s.add(name+".bias", 1, out, 0, 0)}
}

// Linear applies the layer.
func (g *Graph) Linear(l Linear, x *Tensor) *Tensor { return g.linear(l, x, false) }

// LinearGELU applies the layer, and GELU in the same pass.
func (g *Graph) LinearGELU(l Linear, x *Tensor) *Tensor { return g.linear(l, x, true) }

func (g *Graph) linear(l Linear, x *Tensor, gelu bool) *Tensor {
	n := g.node(x.Rows, l.Weight.Rows, linearBackward)
	n.x, n.weight, n.bias, n.flag, n.saved[0] = x, l.Weight, l.Bias, gelu, n.Tensor
	if gelu && g.Learning {
		n.saved[0] = g.tensor(n.Rows, n.Cols)
	}
	g.multiply(n.saved[0].matrix(), x.matrix(), l.Weight.packed(g, true), false, n, func(n *node, row, col int, part []float32) {
		if n.bias != nil {
			kernel.Add(part, n.bias.Data[col:])
		}
		if n.flag {
			kernel.GELU(n.Row(row)[col:][:len(part)], part)
		}
	})
	return &n.Tensor
}

func linearBackward(g *Graph, n *node) {
	if n.flag {
		g.eachRow(n, func(_ *Graph, n *node, _ *worker, row int) {
			kernel.GELUSlope(n.gradRow(row), n.saved[0].Row(row), n.gradRow(row))
		})
	}
	if n.bias != nil {
		g.eachStripe(n, func(_ *Graph, n *node, _ *worker, s int) {
			for row := range n.Rows {
				kernel.Add(cut(n.bias.grad, s), cut(n.gradRow(row), s))
			}
		})
	}
	g.learnWeight(n.weight, n.gradient(), n.x.matrix())
	add := g.receive(n.x)
	g.multiply(n.x.gradient(), n.gradient(), n.weight.packed(g, false), add, nil, nil)
}

// learnWeight adds to a weight's gradient, given that of its outputs and the inputs that they came from.
func (g *Graph) learnWeight(weight *Parameter, outputs, inputs kernel.Matrix) {
	g.multiply(weight.gradient(), outputs.T(), g.pack(&g.product.spare, weight.set.Precision, inputs), true, nil, nil)
}

// Embedding adds a table with a row for each token.
func (s *Parameters) Embedding(name string, tokens, width int) *Parameter {
	p := s.add(name, tokens, width, float32(1/math.Sqrt(float64(width))), 0)
	p.lookedUp = true
	return p
}

// Tied returns the layer that scores each row against every token of an embedding.
func Tied(embedding *Parameter) Linear {
	embedding.multiplied = true
	return Linear{Weight: embedding}
}

// Embed returns the table's rows for the tokens.
func (g *Graph) Embed(table *Parameter, tokens []int32) *Tensor {
	n := g.node(len(tokens), table.Cols, func(g *Graph, n *node) {
		g.eachStripe(n, func(_ *Graph, n *node, _ *worker, s int) {
			for row, token := range n.ids {
				kernel.Add(cut(n.weight.gradRow(int(token)), s), cut(n.gradRow(row), s))
			}
		})
	})
	n.weight, n.ids = table, tokens
	g.eachRow(n, func(_ *Graph, n *node, _ *worker, row int) {
		table, token, to := n.weight, int(n.ids[row]), n.Row(row)
		if table.Data != nil {
			copy(to, table.Row(token))
			return
		}
		codes, scale := table.codes[token*n.Cols:][:len(to)], table.scales[token]
		for i := range to {
			to[i] = codeValues[uint8(codes[i])]
		}
		kernel.Scale(to, to, scale, 0)
	})
	return &n.Tensor
}

// codeValues are quicker to look up than to convert.
var codeValues = func() (values [256]float32) {
	for i := range values {
		values[i] = float32(int8(i))
	}
	return values
}()

// A Norm gives each row a mean of zero and a variance of one, and then a learned scale and shift.
type Norm struct {
	scale, shift *Parameter
	epsilon      float32
}

// Norm adds a layer normalisation.
func (s *Parameters) Norm(name string, width int, epsilon float32) Norm {
	return Norm{s.add(name+".weight", 1, width, 0, 1), s.add(name+".bias", 1, width, 0, 0), epsilon}
}

// Norm applies the layer.
func (g *Graph) Norm(l Norm, x *Tensor) *Tensor {
	n := g.node(x.Rows, x.Cols, normBackward)
	n.x, n.weight, n.bias, n.rate, n.saved[0], n.saved[1] = x, l.scale, l.shift, l.epsilon, n.Tensor, g.tensor(x.Rows, 1)
	if g.Learning {
		n.saved[0] = g.tensor(n.Rows, n.Cols)
	}
	g.eachRow(n, func(_ *Graph, n *node, _ *worker, row int) {
		standard, width := n.saved[0].Row(row), float32(n.Cols)
		kernel.Scale(standard, n.x.Row(row), 1, -kernel.Sum(n.x.Row(row))/width)
		n.saved[1].Data[row] = inverseRoot(kernel.Dot(standard, standard)/width + n.rate)
		kernel.Scale(standard, standard, n.saved[1].Data[row], 0)
		kernel.MulAdd(n.Row(row), standard, n.weight.Data, n.bias.Data)
	})
	return &n.Tensor
}

func inverseRoot(x float32) float32 { return float32(1 / math.Sqrt(float64(x))) }

func normBackward(g *Graph, n *node) {
	g.eachStripe(n, func(_ *Graph, n *node, _ *worker, s int) {
		for row := range n.Rows {
			kernel.MulAdd(cut(n.weight.grad, s), cut(n.gradRow(row), s), cut(n.saved[0].Row(row), s), cut(n.weight.grad, s))
			kernel.Add(cut(n.bias.grad, s), cut(n.gradRow(row), s))
		}
	})
	n.flag = g.handOn(n, n.x)
	g.eachRow(n, func(_ *Graph, n *node, _ *worker, row int) {
		grad, standard, scale, width := n.gradRow(row), n.saved[0].Row(row), n.saved[1].Data[row], float32(n.Cols)
		kernel.Mul(grad, grad, n.weight.Data)
		mean := kernel.Sum(grad) / width
		kernel.Combine(grad, scale, grad, -scale*kernel.Dot(grad, standard)/width, standard)
		if kernel.Scale(grad, grad, 1, -scale*mean); !n.flag {
			kernel.Add(n.x.gradRow(row), grad)
		}
	})
}

// handOn gives the node's gradient to an input that has none yet, which saves a copy, and reports whether it did.
func (g *Graph) handOn(n *node, input *Tensor) bool {
	if input.grad != nil {
		return false
	}
	input.grad = n.grad
	return true
}

// Add returns x + y, with a share of y dropped out in training.
func (g *Graph) Add(x, y *Tensor, dropout float32) *Tensor {
	n := g.node(x.Rows, x.Cols, func(g *Graph, n *node) {
		g.accumulate(n.y)
		n.flag = g.handOn(n, n.x)
		g.eachRow(n, func(_ *Graph, n *node, w *worker, row int) {
			if kernel.Add(n.y.gradRow(row), n.dropped(w, row, n.gradRow(row))); !n.flag {
				kernel.Add(n.x.gradRow(row), n.gradRow(row))
			}
		})
	})
	if n.x, n.y, n.seed = x, y, (g.Dropout+uint32(g.used))*0x9e3779b1; g.Dropout != 0 {
		n.rate = dropout
	}
	g.eachRow(n, func(_ *Graph, n *node, w *worker, row int) {
		kernel.Combine(n.Row(row), 1, n.x.Row(row), 1, n.dropped(w, row, n.y.Row(row)))
	})
	return &n.Tensor
}

func (n *node) dropped(w *worker, row int, x []float32) []float32 {
	if n.rate == 0 {
		return x
	}
	to := kernel.Sized(&w.floats, len(x))
	kernel.Drop(to, x, n.rate, n.seed+uint32(row*n.Cols))
	return to
}
