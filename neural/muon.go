package neural

import (
	"math"

	"medtolk/neural/kernel"
)

// Muon (Jordan et al., 2024) moves a weight along its momentum with all singular values brought near one, so that rare
// directions are learned as fast as common ones. A step is scaled to the size of Adam's (Liu et al., 2025), and so takes the same rate.

func (p *Parameter) takesMuon() bool { return p.multiplied && !p.lookedUp }

func (w *worker) muon(p *Parameter, rate, scale, keep float32) {
	const momentum, rounds = 0.95, 5
	const a, b, c = 3.4445, -4.7750, 2.0315 // of the polynomial that each round applies to the singular values
	size, side := len(p.Data), min(p.Rows, p.Cols)
	room := kernel.Sized(&w.floats, size+2*side*side)
	x, next := kernel.Dense(p.Rows, p.Cols, p.grad), kernel.Dense(p.Rows, p.Cols, room[:size])
	gram, factor := kernel.Dense(side, side, room[size:][:side*side]), kernel.Dense(side, side, room[size+side*side:])
	multiply := func(c, a, b kernel.Matrix) { w.multiplyIn(p.set.Precision, c, a, b, false) }

	kernel.Combine(p.mean, momentum, p.mean, scale, p.grad)
	kernel.Combine(p.grad, momentum, p.mean, scale, p.grad)
	Normalize(p.grad)
	for range rounds {
		if p.Rows <= p.Cols {
			multiply(gram, x, x.T())
		} else {
			multiply(gram, x.T(), x)
		}
		multiply(factor, gram, gram)
		kernel.Combine(factor.Data, c, factor.Data, b, gram.Data)
		for i := range side {
			factor.Data[i*side+i] += a
		}
		if p.Rows <= p.Cols {
			multiply(next, factor, x)
		} else {
			multiply(next, x, factor)
		}
		x, next = next, x
	}
	kernel.Combine(p.Data, keep, p.Data, -rate*0.2*float32(math.Sqrt(float64(max(p.Rows, p.Cols)))), x.Data)
	clear(p.grad)
}
