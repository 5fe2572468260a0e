// Package kernel is the arithmetic under the neural engine: matrix products, and functions of vectors.
// Each exists in plain Go, which is the oracle, and in assembly where that pays.
//
// A product works on words of 32 bits, which hold one float32, two bfloat16 or int16, or four int8 of the inner dimension.
// That dimension is cut into so many equal runs, and word i takes element i of each run, so that making words is
// a function of vectors. The right factor is packed in panels of 16 columns, a row of words after another, the same
// on every machine. A tile multiplies six rows of words by one panel or a few.
package kernel

import "os"

//go:generate go run -C generate . -out ../kernels_amd64.s -stubs ../kernels_amd64.go -pkg kernel

// A Precision is how a product holds its factors. Sums are exact or in float32.
type Precision uint32

// The precisions.
const (
	Float32 Precision = iota
	BFloat16
	Int8
	// Int16 trains on processors that lack bfloat16. Each row of the left factor and each column of the right is scaled
	// to one length, so that no sum overflows.
	Int16
	precisions
)

func (p Precision) perWord() int { return [precisions]int{1, 2, 4, 2}[p] }

// int8Group is how many words AVX2 sums in 16 bits, which spares it most of its second multiplications. The right factor is scaled so that they cannot overflow.
const int8Group = 4

type (
	tileKernel   func(a *uint32, aStride int, b *uint32, depth int, c *float32, cStride, rows, lastCols int, add bool)
	vectorKernel func(n int, to, w, x, y, z *float32, a, b, c float32) float32
)

// A machine is the kernels of one instruction set. Plain Go does what it lacks.
type machine struct {
	name      string
	tiles     [precisions][]tileKernel // by precision, then by the number of panels less one
	int8Steps float32                  // the highest code of a left factor; AVX2 would overflow with 255
	transpose func(to *uint32, toStride int, from *uint32, fromStride, blocks int)
	vectorKernels
}

type vectorKernels struct {
	scale, combine, mul, mulAdd, mulQuadratic, sum, dot, max vectorKernel
	exp, sigmoid, gelu, geluSlope, drop, adam                vectorKernel
	pair, narrow, narrowEach, quantize, dequantize           vectorKernel
}

// machines are those that this processor runs, the fastest first.
var machines = append(assemblyMachines(), machine{name: "go", int8Steps: 255})

var current = func() *machine {
	for i, m := range machines {
		if m.name == os.Getenv("MEDTOLK_KERNELS") {
			return &machines[i]
		}
	}
	return &machines[0]
}()

// InstructionSet names the kernels in use: "avx512", "avx2", "neon" or "go". MEDTOLK_KERNELS asks for a slower one.
func InstructionSet() string { return current.name }

// Fastest returns the first of the precisions that this machine has assembly for, and else Float32.
func Fastest(wanted ...Precision) Precision {
	for _, p := range wanted {
		if current.tiles[p] != nil {
			return p
		}
	}
	return Float32
}
