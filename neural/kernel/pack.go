package kernel

import (
	"math"

	"medtolk/modelfile"
)

// PanelWidth is the number of columns that are packed together.
const PanelWidth = 16

// Packed is the right factor of a product, in the form that the tiles read.
type Packed struct {
	Layout
	words        []uint32
	scales, sums []float32 // of each column, for the integers; sums for Int8 alone
}

// A Layout is the size and precision of a Packed.
type Layout struct {
	Precision  Precision
	Rows, Cols int
}

func (l Layout) depth() int {
	depth := (l.Rows + l.Precision.perWord() - 1) / l.Precision.perWord()
	if l.Precision == Int8 {
		return (depth + int8Group - 1) / int8Group * int8Group
	}
	return depth
}

func (p *Packed) panel(col int) []uint32 { return p.words[col*p.depth():][:PanelWidth*p.depth()] }

// Reset makes room for a matrix, whose columns Pack then fills in.
func (p *Packed) Reset(precision Precision, m Matrix) {
	p.Precision = precision
	p.Rows, p.Cols = m.Shape()
	Sized(&p.words, (p.Cols+PanelWidth-1)/PanelWidth*PanelWidth*p.depth())
	if Sized(&p.scales, p.Cols); precision == Int8 {
		Sized(&p.sums, p.Cols)
	}
}

// Pack fills in up to count columns, from a multiple of PanelWidth. Goroutines may share the columns out.
func (p *Packed) Pack(m Matrix, from, count int, s *Scratch) {
	m, depth := m.Block(0, from, p.Rows, count), p.depth()
	_, count = m.Shape()
	switch {
	case p.Precision == Int8:
		p.packInt8(m, from, count)
	case m.Transposed:
		words := Sized(&s.turned, PanelWidth*depth)
		for col := 0; col < count; col += PanelWidth {
			cols := min(PanelWidth, count-col)
			for i := range cols {
				p.scales[from+col+i] = s.along(p.Precision, words[i*depth:][:depth], m.Row(col+i))
			}
			clear(words[cols*depth:])
			transpose(p.panel(from+col), PanelWidth, words, PanelWidth, depth)
		}
	default:
		words := Sized(&s.turned, count+PanelWidth)
		clear(words[count:])
		s.measure(p.Precision, p.scales[from:], m)
		for i := range depth {
			s.across(p.Precision, words[:count], m, i, depth)
			for col := 0; col < count; col += PanelWidth {
				line := [PanelWidth]uint32(words[col:]) // through a copy, the compiler moves it without a call
				*(*[PanelWidth]uint32)(p.words[(from+col)*depth+i*PanelWidth:]) = line
			}
		}
	}
}

// code says where an element of an Int8 matrix is.
func (p *Packed) code(row, col, depth int) (word *uint32, shift int) {
	return &p.words[(col&^(PanelWidth-1))*depth+row%depth*PanelWidth+col%PanelWidth], row / depth * 8
}

// Quantize writes x as signed bytes, and returns what they are to be multiplied by.
func Quantize(codes []int8, x []float32) (scale float32) {
	return round(codes, x, 0)
}

func round(codes []int8, x []float32, leastScale float32) (scale float32) {
	scale = max(Max(x, 1)/127, Max(x, -1)/127, leastScale, 1e-20)
	for i, value := range x {
		codes[i] = int8(math.Floor(float64(value/scale) + 0.5))
	}
	return scale
}

// avx2Steps is the highest code of a left factor in AVX2.
const avx2Steps = 127

// safeScale keeps every 16-bit sum of AVX2 in range, whatever the left factor: each takes two of the four runs of a group of words.
func safeScale(column []float32, depth int) (scale float32) {
	const room = math.MaxInt16/avx2Steps - int8Group // each of its codes may round up by a half
	for run := 0; run < 4; run += 2 {
		for from := run * depth; from < (run+1)*depth; from += int8Group {
			var sum, size float32
			for i := range 2 * int8Group {
				if row := from + i%2*depth + i/2; row < len(column) {
					sum, size = sum+column[row], size+float32(math.Abs(float64(column[row])))
				}
			}
			if most := (size + float32(math.Abs(float64(sum)))) / 2 / room; most > scale { // of the positive ones, or the negative
				scale = most
			}
		}
	}
	return scale
}

func (p *Packed) packInt8(m Matrix, from, count int) {
	depth, column, codes := p.depth(), make([]float32, p.Rows), make([]int8, p.Rows)
	for col := range count {
		if col%PanelWidth == 0 {
			clear(p.panel(from + col))
		}
		if m.Transposed {
			column = m.Row(col)
		}
		for row := 0; !m.Transposed && row < p.Rows; row++ {
			column[row] = m.Row(row)[col]
		}
		scale, sum := round(codes, column, safeScale(column, depth)), 0
		for row, code := range codes {
			word, shift := p.code(row, from+col, depth)
			*word, sum = *word|uint32(uint8(code))<<shift, sum+int(code)
		}
		p.scales[from+col], p.sums[from+col] = scale, scale*float32(sum)
	}
}

// Pack packs a whole matrix.
func Pack(precision Precision, m Matrix) (p Packed) {
	p.Reset(precision, m)
	p.Pack(m, 0, p.Cols, &Scratch{})
	return p
}

// ForThisMachine turns Int8 into Float32 where that is faster, for lack of assembly.
func (p *Packed) ForThisMachine() Packed {
	if p.Precision != Int8 || Fastest(Int8) == Int8 {
		return *p
	}
	m, depth := Dense(p.Rows, p.Cols, make([]float32, p.Rows*p.Cols)), p.depth()
	for row := range p.Rows {
		for col, scale := range p.scales {
			word, shift := p.code(row, col, depth)
			m.Data[row*p.Cols+col] = scale * float32(int8(*word>>shift))
		}
	}
	return Pack(Float32, m)
}

// Bind stores the matrix in a model file, or maps it from one.
func (p *Packed) Bind(a *modelfile.Archive) {
	a.Value(&p.Layout)
	modelfile.Aligned(a, &p.words)
	modelfile.Slice(a, &p.scales)
	modelfile.Slice(a, &p.sums)
}
