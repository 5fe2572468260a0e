package kernel

import (
	"math"
	"slices"
	"unsafe"
)

func asWords(x []float32) []uint32 {
	return unsafe.Slice((*uint32)(unsafe.Pointer(unsafe.SliceData(x))), len(x))
}

func asFloats(x []uint32) []float32 {
	return unsafe.Slice((*float32)(unsafe.Pointer(unsafe.SliceData(x))), len(x))
}

// Sized gives a buffer the length n, and allocates only if it must grow. Its content is arbitrary.
func Sized[T any](buffer *[]T, n int) []T {
	*buffer = slices.Grow((*buffer)[:0], n)[:n]
	return *buffer
}

// pair rounds x and y to bfloat16, into the low and the high half of each word.
func pair(to []uint32, x, y []float32) {
	for i, _ := current.pair.run(len(to), asFloats(to), nil, x[:len(to)], y[:len(to)], nil, 0, 0, 0); i < len(to); i++ {
		to[i] = (math.Float32bits(x[i])+0x8000)>>16 | (math.Float32bits(y[i])+0x8000)&0xffff0000
	}
}

// int16Length leaves room for rounding: the product of two vectors of this length fits in 32 bits, and their elements in 16.
const int16Length = 32000

// int16Scale is what a code of 1 stands for, in a vector with this sum of squares.
func int16Scale(squares float32) float32 {
	return float32(math.Sqrt(float64(squares)+1e-30)) / int16Length
}

func halves(x, y float32) uint32 {
	return uint32(uint16(int32(math.RoundToEven(float64(x))))) | uint32(int32(math.RoundToEven(float64(y))))<<16
}

// narrow rounds a·x and a·y to int16, into the low and the high half of each word.
func narrow(to []uint32, x, y []float32, a float32) {
	for i, _ := current.narrow.run(len(to), asFloats(to), nil, x[:len(to)], y[:len(to)], nil, a, 0, 0); i < len(to); i++ {
		to[i] = halves(a*x[i], a*y[i])
	}
}

// narrowEach is narrow with a factor for each word.
func narrowEach(to []uint32, x, y, z []float32) {
	for i, _ := current.narrowEach.run(len(to), asFloats(to), nil, x[:len(to)], y[:len(to)], z[:len(to)], 0, 0, 0); i < len(to); i++ {
		to[i] = halves(z[i]*x[i], z[i]*y[i])
	}
}

// quantize makes unsigned bytes of four runs. An element is about low + step·code.
func quantize(to []uint32, x []float32) (step, low float32) {
	n, low := len(to), -Max(x, -1)
	step = max((Max(x, 1)-low)/current.int8Steps, 1e-4*max(low, -low), 1e-20) // rounding must not take a code out of its byte
	a, b := 1/step, 0.5-low/step
	for i, _ := current.quantize.run(n, asFloats(to), x, x[n:], x[2*n:], x[3*n:4*n], a, b, 0); i < n; i++ {
		to[i] = uint32(a*x[i]+b) | uint32(a*x[n+i]+b)<<8 | uint32(a*x[2*n+i]+b)<<16 | uint32(a*x[3*n+i]+b)<<24
	}
	return step, low
}

// dequantize turns a row of sums of codes into the product.
func dequantize(to, codes, scales, sums []float32, step, low float32) {
	for i, _ := current.dequantize.run(len(to), to, codes[:len(to)], scales[:len(to)], sums[:len(to)], nil, step, low, 0); i < len(to); i++ {
		to[i] = codes[i]*step*scales[i] + low*sums[i]
	}
}

// transpose writes the rows of from as the columns of to.
func transpose(to []uint32, toStride int, from []uint32, rows, cols int) {
	_, _ = to[(cols-1)*toStride+rows-1], from[rows*cols-1]
	for row := 0; row < rows; row += 8 {
		done := 0
		if current.transpose != nil && row+8 <= rows && cols >= 8 {
			current.transpose(&to[row], toStride, &from[row*cols], cols, cols/8)
			done = cols &^ 7
		}
		for r := row; r < min(rows, row+8); r++ {
			for c, word := range from[r*cols+done : (r+1)*cols] {
				to[(done+c)*toStride+r] = word
			}
		}
	}
}

// A Scratch is the room that one goroutine packs and multiplies in.
type Scratch struct {
	left, turned        []uint32
	padded, steps, lows []float32
	factors, sums       []float32
}

// fill returns the row with zeros after it, up to n elements.
func (s *Scratch) fill(row []float32, n int) []float32 {
	if len(row) == n {
		return row
	}
	padded := Sized(&s.padded, n)
	clear(padded[copy(padded, row):])
	return padded
}

// along makes the words of a row that runs along the inner dimension, and returns what an Int16 code of 1 stands for.
func (s *Scratch) along(p Precision, to []uint32, row []float32) (scale float32) {
	switch row = s.fill(row, p.perWord()*len(to)); p {
	case Float32:
		copy(to, asWords(row))
	case BFloat16:
		pair(to, row, row[len(to):])
	default:
		scale = int16Scale(Dot(row, row))
		narrow(to, row, row[len(to):], 1/scale)
	}
	return scale
}

// measure prepares for across, and with Int16 sets the scale of each stored column.
func (s *Scratch) measure(p Precision, scales []float32, m Matrix) {
	if p != Int16 {
		return
	}
	squares := Sized(&s.factors, m.Cols)
	clear(squares)
	for row := range m.Rows {
		MulAdd(squares, m.Row(row), m.Row(row), squares)
	}
	for i, sum := range squares {
		scales[i] = int16Scale(sum)
		s.factors[i] = 1 / scales[i]
	}
}

// across makes row i of depth rows of words, from stored rows that lie across the inner dimension.
func (s *Scratch) across(p Precision, to []uint32, m Matrix, i, depth int) {
	if p == Float32 {
		copy(to, asWords(m.Row(i)))
		return
	}
	var second []float32
	if i+depth < m.Rows {
		second = m.Row(i + depth)
	}
	if second = s.fill(second, len(to)); p == BFloat16 {
		pair(to, m.Row(i), second)
	} else {
		narrowEach(to, m.Row(i), second, s.factors)
	}
}
