package kernel

import (
	"math"
	"unsafe"
)

const tileRows = 6

// BlockRows is how many rows of a left factor to multiply at a time, so that they stay in the cache.
const BlockRows = 8 * tileRows

// Multiply sets c = a·b, or adds that to c, for as many columns of b as c has, from a multiple of PanelWidth.
// With Int8, a is not transposed and nothing is added.
func Multiply(c, a Matrix, b *Packed, from int, add bool, s *Scratch) {
	if rows, inner := a.Shape(); rows != c.Rows || inner != b.Rows || from+c.Cols > b.Cols || b.Precision == Int8 && (add || a.Transposed) {
		panic("kernel: the factors do not fit")
	}
	depth, tiles := b.depth(), current.tiles[b.Precision]
	left, stride := s.leftWords(a, b.Precision, depth)
	if tiles == nil {
		tiles = plainTiles[b.Precision : b.Precision+1]
	}
	sums := c
	if b.Precision == Int16 && add { // the codes' sums must be scaled first
		sums = Dense(c.Rows, c.Cols, Sized(&s.sums, c.Rows*c.Cols))
	}
	_, _, _ = c.Row(c.Rows-1), left[(c.Rows-1)*stride+depth-1], b.panel((from+c.Cols-1)&^(PanelWidth-1)) // the tiles check no bounds
	for col := 0; col < c.Cols; col += len(tiles) * PanelWidth {
		cols := min(len(tiles)*PanelWidth, c.Cols-col)
		tile, panel := tiles[(cols-1)/PanelWidth], &b.panel(from + col)[0]
		for row := 0; row < c.Rows; row += tileRows {
			tile(&left[row*stride], stride, panel, depth, &sums.Data[row*sums.Stride+col], sums.Stride, min(tileRows, c.Rows-row), (cols-1)%PanelWidth+1, add && b.Precision != Int16)
		}
	}
	for row := range c.Rows {
		switch to := c.Row(row); {
		case b.Precision == Int8:
			dequantize(to, to, b.scales[from:], b.sums[from:], s.steps[row], s.lows[row])
		case b.Precision == Int16 && add:
			dequantize(to, sums.Row(row), b.scales[from:], to, s.steps[row], 1)
		case b.Precision == Int16:
			dequantize(to, to, b.scales[from:], to, s.steps[row], 0)
		}
	}
}

// leftWords returns a left factor as rows of words.
func (s *Scratch) leftWords(a Matrix, p Precision, depth int) (words []uint32, stride int) {
	if p == Float32 && !a.Transposed {
		return asWords(a.Data), a.Stride
	}
	rows, _ := a.Shape()
	words, steps := Sized(&s.left, rows*depth), Sized(&s.steps, rows)
	switch {
	case a.Transposed:
		turned := Sized(&s.turned, depth*rows)
		s.measure(p, steps, a)
		for i := range depth {
			s.across(p, turned[i*rows:][:rows], a, i, depth)
		}
		transpose(words, depth, turned, depth, rows)
	case p == Int8:
		lows := Sized(&s.lows, rows)
		for row := range rows {
			steps[row], lows[row] = quantize(words[row*depth:][:depth], s.fill(a.Row(row), 4*depth))
		}
	default:
		for row := range rows {
			steps[row] = s.along(p, words[row*depth:][:depth], a.Row(row))
		}
	}
	return words, depth
}

var plainTiles = []tileKernel{plainTile(Float32), plainTile(BFloat16), plainTile(Int8), plainTile(Int16)}

func plainTile(p Precision) tileKernel {
	return func(a *uint32, aStride int, b *uint32, depth int, c *float32, cStride, rows, cols int, add bool) {
		var sums [tileRows][PanelWidth]float32
		left, panel := unsafe.Slice(a, (rows-1)*aStride+depth), unsafe.Slice(b, depth*PanelWidth)
		for row := range rows {
			for i, word := range left[row*aStride:][:depth] {
				addProducts(p, &sums[row], word, (*[PanelWidth]uint32)(panel[i*PanelWidth:]))
			}
		}
		storeTile(&sums, c, cStride, rows, cols, add)
	}
}

func addProducts(p Precision, sums *[PanelWidth]float32, a uint32, line *[PanelWidth]uint32) {
	for i, b := range line {
		switch p {
		case Float32:
			sums[i] += math.Float32frombits(a) * math.Float32frombits(b)
		case BFloat16:
			sums[i] += math.Float32frombits(a<<16)*math.Float32frombits(b<<16) + math.Float32frombits(a&^0xffff)*math.Float32frombits(b&^0xffff)
		case Int16:
			sums[i] += float32(int16(a))*float32(int16(b)) + float32(int16(a>>16))*float32(int16(b>>16))
		default:
			for shift := 0; shift < 32; shift += 8 {
				sums[i] += float32(uint8(a>>shift)) * float32(int8(b>>shift))
			}
		}
	}
}

func storeTile(sums *[tileRows][PanelWidth]float32, c *float32, cStride, rows, cols int, add bool) {
	result := unsafe.Slice(c, (rows-1)*cStride+cols)
	for row := range rows {
		to := result[row*cStride:][:cols]
		for i := 0; add && i < cols; i++ {
			sums[row][i] += to[i]
		}
		copy(to, sums[row][:])
	}
}
