package neural

import "medtolk/neural/kernel"

// An LSTM layer reads sequences row by row. Its gates are in PyTorch's order: input, forget, candidate, output.
type LSTM struct {
	input     Linear
	recurrent *Parameter
}

// LSTM adds a layer.
func (s *Parameters) LSTM(name string, in, width int) LSTM {
	l := LSTM{s.Linear(name+".input", in, 4*width), s.Weight(name+".recurrent", 4*width, width)}
	for i := width; l.input.Bias.Data != nil && i < 2*width; i++ {
		l.input.Bias.Data[i] = 1 // at first, little is forgotten
	}
	return l
}

// A State is an LSTM's outputs and cells, a row for each. The zero State starts a sequence.
type State struct{ Outputs, Cells *Tensor }

// What an LSTM's node saves, a row for each of its own.
const (
	savedCells = iota
	savedOutputsBefore
	savedStep // a row for each sequence that is still going
)

// LSTM returns the state after each row. A start, with a row for each sequence, is for decoding and gets no gradient.
func (g *Graph) LSTM(l LSTM, x *Tensor, spans []Span, backwards bool, start State) State {
	gates := g.Linear(l.input, x)
	width := l.recurrent.Cols
	n := g.node(x.Rows, width, lstmBackward)
	n.x, n.y, n.weight, n.spans, n.flag = gates, start.Cells, l.recurrent, spans, backwards
	n.saved = [3]Tensor{g.tensor(x.Rows, width), g.tensor(x.Rows, width), g.tensor(len(spans), 5*width)}
	for n.count = 0; n.listGoing(); n.count++ {
		before, sums := n.stepParts()
		for i, sequence := range n.offsets {
			row, previous := n.rowsAt(sequence)
			switch {
			case n.count > 0:
				copy(before.Row(i), n.Row(previous))
			case start.Outputs != nil:
				copy(before.Row(i), start.Outputs.Row(sequence))
			default:
				clear(before.Row(i))
			}
			copy(n.saved[savedOutputsBefore].Row(row), before.Row(i))
		}
		g.multiply(sums, before, l.recurrent.packed(g, true), false, nil, nil)
		g.each(n, len(n.offsets), 16*width, lstmCell)
	}
	return State{&n.Tensor, &n.saved[savedCells]}
}

// listGoing lists in offsets the sequences that have a row at the step that count gives, and reports whether any has.
func (n *node) listGoing() bool {
	n.offsets = n.offsets[:0]
	for i, s := range n.spans {
		if n.count < s.Len() {
			n.offsets = append(n.offsets, i)
		}
	}
	return len(n.offsets) > 0
}

// rowsAt returns a sequence's row at this step, and at the one before.
func (n *node) rowsAt(sequence int) (row, previous int) {
	if s := n.spans[sequence]; n.flag {
		return s.To - 1 - n.count, s.To - n.count
	}
	return n.spans[sequence].From + n.count, n.spans[sequence].From + n.count - 1
}

// stepParts returns room for an output and for the four gates of each sequence that is going.
func (n *node) stepParts() (outputs, gates kernel.Matrix) {
	m := n.saved[savedStep].matrix()
	return m.Block(0, 0, len(n.offsets), n.Cols), m.Block(0, n.Cols, len(n.offsets), 4*n.Cols)
}

func fourGates(row []float32) (input, forget, candidate, output []float32) {
	n := len(row) / 4
	return row[:n], row[n : 2*n], row[2*n : 3*n], row[3*n:]
}

// lstmCell leaves the gates' values in place of their sums, for the way back.
func lstmCell(_ *Graph, n *node, _ *worker, i int) {
	row, previous := n.rowsAt(n.offsets[i])
	_, sums := n.stepParts()
	gates, cell := n.x.Row(row), n.saved[savedCells].Row(row)
	input, forget, candidate, output := fourGates(gates)
	kernel.Add(gates, sums.Row(i))
	kernel.Sigmoid(gates[:2*n.Cols], gates)
	kernel.Tanh(candidate, candidate)
	kernel.Sigmoid(output, output)
	if kernel.Mul(cell, input, candidate); n.count > 0 {
		kernel.MulAdd(cell, forget, n.saved[savedCells].Row(previous), cell)
	} else if n.y != nil {
		kernel.MulAdd(cell, forget, n.y.Row(n.offsets[i]), cell)
	}
	kernel.Tanh(n.Row(row), cell)
	kernel.Mul(n.Row(row), n.Row(row), output)
}

func lstmBackward(g *Graph, n *node) {
	g.receive(n.x)
	g.accumulate(&n.saved[savedCells])
	for n.count--; n.count >= 0; n.count-- {
		n.listGoing()
		g.each(n, len(n.offsets), 16*n.Cols, lstmCellBackward)
		if before, sums := n.stepParts(); n.count > 0 {
			g.multiply(before, sums, n.weight.packed(g, false), false, n, func(n *node, i, col int, part []float32) {
				_, previous := n.rowsAt(n.offsets[i])
				kernel.Add(n.gradRow(previous)[col:][:len(part)], part)
			})
		}
	}
	g.learnWeight(n.weight, n.x.gradient(), n.saved[savedOutputsBefore].matrix())
}

func lstmCellBackward(_ *Graph, n *node, w *worker, i int) {
	row, previous := n.rowsAt(n.offsets[i])
	cells, squashed := &n.saved[savedCells], kernel.Sized(&w.floats, n.Cols)
	input, forget, candidate, output := fourGates(n.x.Row(row))
	toInput, toForget, toCandidate, toOutput := fourGates(n.x.gradRow(row))
	toCell := cells.gradRow(row)
	kernel.Tanh(squashed, cells.Row(row))
	kernel.Mul(toOutput, n.gradRow(row), squashed)
	kernel.MulQuadratic(squashed, squashed, n.gradRow(row), 1, 0, -1)
	kernel.MulAdd(toCell, squashed, output, toCell)
	kernel.Mul(toInput, toCell, candidate)
	kernel.Mul(toCandidate, toCell, input)
	if clear(toForget); n.count > 0 {
		kernel.Mul(toForget, toCell, cells.Row(previous))
		kernel.Mul(cells.gradRow(previous), toCell, forget)
	}
	kernel.MulQuadratic(n.x.gradRow(row)[:2*n.Cols], n.x.Row(row), n.x.gradRow(row), 0, 1, -1)
	kernel.MulQuadratic(toCandidate, candidate, toCandidate, 1, 0, -1)
	kernel.MulQuadratic(toOutput, output, toOutput, 0, 1, -1)
	_, sums := n.stepParts()
	copy(sums.Row(i), n.x.gradRow(row))
}
