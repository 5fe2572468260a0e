package kernel

import (
	"math"
	"unsafe"

	"medtolk/math32"
)

// In every function here, the result may be one of the arguments, and the first slice gives the length.

// run lets the assembly do the whole eights of n elements, and returns how many that was. A kernel that folds starts from c.
func (k vectorKernel) run(n int, to, w, x, y, z []float32, a, b, c float32) (done int, folded float32) {
	if n &^= 7; k == nil || n == 0 {
		return 0, c
	}
	return n, k(n, unsafe.SliceData(to), unsafe.SliceData(w), unsafe.SliceData(x), unsafe.SliceData(y), unsafe.SliceData(z), a, b, c)
}

// Scale sets to = a·x + b.
func Scale(to, x []float32, a, b float32) {
	for i, _ := current.scale.run(len(to), to, nil, x[:len(to)], nil, nil, a, b, 0); i < len(to); i++ {
		to[i] = a*x[i] + b
	}
}

// Combine sets to = a·x + b·y.
func Combine(to []float32, a float32, x []float32, b float32, y []float32) {
	for i, _ := current.combine.run(len(to), to, nil, x[:len(to)], y[:len(to)], nil, a, b, 0); i < len(to); i++ {
		to[i] = a*x[i] + b*y[i]
	}
}

// Add sets to += x.
func Add(to, x []float32) { Combine(to, 1, to, 1, x) }

// Mul sets to = x·y.
func Mul(to, x, y []float32) {
	for i, _ := current.mul.run(len(to), to, nil, x[:len(to)], y[:len(to)], nil, 0, 0, 0); i < len(to); i++ {
		to[i] = x[i] * y[i]
	}
}

// MulAdd sets to = x·y + z.
func MulAdd(to, x, y, z []float32) {
	for i, _ := current.mulAdd.run(len(to), to, nil, x[:len(to)], y[:len(to)], z[:len(to)], 0, 0, 0); i < len(to); i++ {
		to[i] = x[i]*y[i] + z[i]
	}
}

// MulQuadratic sets to = (a + b·x + c·x²)·y, which covers the slopes of the sigmoid and of tanh at their results x.
func MulQuadratic(to, x, y []float32, a, b, c float32) {
	for i, _ := current.mulQuadratic.run(len(to), to, nil, x[:len(to)], y[:len(to)], nil, a, b, c); i < len(to); i++ {
		to[i] = ((c*x[i]+b)*x[i] + a) * y[i]
	}
}

// Sum adds up x.
func Sum(x []float32) float32 {
	i, sum := current.sum.run(len(x), nil, nil, x, nil, nil, 0, 0, 0)
	for ; i < len(x); i++ {
		sum += x[i]
	}
	return sum
}

// Dot is the sum of x·y.
func Dot(x, y []float32) float32 {
	i, sum := current.dot.run(len(x), nil, nil, x, y[:len(x)], nil, 0, 0, 0)
	for ; i < len(x); i++ {
		sum += x[i] * y[i]
	}
	return sum
}

// Max is the greatest of a·x.
func Max(x []float32, a float32) float32 {
	i, most := current.max.run(len(x), nil, nil, x, nil, nil, a, 0, -math.MaxFloat32)
	for ; i < len(x); i++ {
		most = max(most, a*x[i])
	}
	return most
}

// exp stays clear of subnormal numbers, on which some processors crawl.
func exp(x float32) float32 { return math32.Exp(min(max(x, -60), 60)) }

// Exp sets to = exp(a·x + b), and returns its sum.
func Exp(to, x []float32, a, b float32) float32 {
	i, sum := current.exp.run(len(to), to, nil, x[:len(to)], nil, nil, a, b, 0)
	for ; i < len(to); i++ {
		to[i] = exp(a*x[i] + b)
		sum += to[i]
	}
	return sum
}

// Softmax sets to = softmax(a·x), and returns what it divided by, as exp(most)·sum.
func Softmax(to, x []float32, a float32) (most, sum float32) {
	most = Max(x[:len(to)], a)
	sum = Exp(to, x, a, -most)
	Scale(to, to, 1/sum, 0)
	return most, sum
}

// LogSumExp is Softmax that returns the logarithm of what it divided by.
func LogSumExp(to, x []float32, a float32) float32 {
	most, sum := Softmax(to, x, a)
	return most + math32.Log(sum)
}

func sigmoid(to, x []float32, a, b, c float32) {
	for i, _ := current.sigmoid.run(len(to), to, nil, x[:len(to)], nil, nil, a, b, c); i < len(to); i++ {
		to[i] = b/(1+exp(-a*x[i])) + c
	}
}

// Sigmoid sets to = 1 / (1 + exp(-x)).
func Sigmoid(to, x []float32) { sigmoid(to, x, 1, 1, 0) }

// Tanh sets to = tanh(x).
func Tanh(to, x []float32) { sigmoid(to, x, 2, 2, -1) }

// GELU is x times a sigmoid of this polynomial, to within 0.0005.
const geluLinear, geluCubic = 1.5957691216, 0.0713548163

func geluGate(x float32) float32 { return 1 / (1 + exp(-x*(geluLinear+geluCubic*x*x))) }

// GELU sets to = GELU(x).
func GELU(to, x []float32) {
	for i, _ := current.gelu.run(len(to), to, nil, x[:len(to)], nil, nil, 0, 0, 0); i < len(to); i++ {
		to[i] = x[i] * geluGate(x[i])
	}
}

// GELUSlope sets to = GELU′(x)·y.
func GELUSlope(to, x, y []float32) {
	for i, _ := current.geluSlope.run(len(to), to, nil, x[:len(to)], y[:len(to)], nil, 0, 0, 0); i < len(to); i++ {
		gate := geluGate(x[i])
		to[i] = (gate + gate*(1-gate)*x[i]*(geluLinear+3*geluCubic*x[i]*x[i])) * y[i]
	}
}

// Drop zeroes a share of x, and scales up the rest. The seed picks the same elements each time, so no mask is kept.
func Drop(to, x []float32, share float32, seed uint32) {
	seed &= 1<<30 - 1 // it travels as a float, and must not be a NaN
	below, scale := share*(1<<24), 1/(1-share)
	for i, _ := current.drop.run(len(to), to, nil, x[:len(to)], nil, nil, below, scale, math.Float32frombits(seed)); i < len(to); i++ {
		hash := (seed + uint32(i)) * 0x9e3779b1
		if to[i] = scale * x[i]; float32((hash^hash>>15)*0x85ebca6b>>8) < below {
			to[i] = 0
		}
	}
}

// How much of Adam's two running means is kept at each step.
const (
	AdamMeanDecay   = 0.9
	AdamSquareDecay = 0.98
)

// Adam takes one step with the gradient times scale, and clears the gradient. The weights first shrink by keep.
func Adam(weights, gradient, mean, square []float32, rate, scale, keep float32) {
	n := len(weights)
	for i, _ := current.adam.run(n, weights, nil, gradient[:n], mean[:n], square[:n], rate, scale, keep); i < n; i++ {
		g := scale * gradient[i]
		gradient[i], mean[i] = 0, AdamMeanDecay*mean[i]+(1-AdamMeanDecay)*g
		square[i] = AdamSquareDecay*square[i] + (1-AdamSquareDecay)*g*g + 1e-20
		weights[i] = keep*weights[i] - rate*mean[i]/float32(math.Sqrt(float64(square[i])))
	}
}
