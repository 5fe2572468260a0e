// Generate writes the kernels' assembly for amd64 with avo. It is a module of its own, so that medtolk does not depend on avo.
package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/ir"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func main() {
	for panels := 1; panels <= 4; panels++ {
		tile512("Float32", panels, func(sum, a, b reg.VecPhysical) { VFMADD231PS(b, a, sum) })
		tile512("BFloat16", panels, vdpbf16ps)
		tile512("Int8", panels, func(sum, a, b reg.VecPhysical) { VPDPBUSD(b, a, sum) })
	}
	tile256("Float32")
	tile256("Int16")
	tile256("Int8")
	transpose()
	vectorKernels()
	Generate()
}

const (
	tileRows      = 6
	prefetchAhead = 4096 // bytes
	int8Group     = 4    // as in the package
)

func physical(size uint, index int) reg.VecPhysical {
	for _, r := range reg.Vector.Registers() {
		if r.Size() == size && int(r.PhysicalIndex()) == index {
			return r.(reg.VecPhysical)
		}
	}
	panic("no such register")
}

func z(i int) reg.VecPhysical { return physical(64, i) }
func y(i int) reg.VecPhysical { return physical(32, i) }

// vdpbf16ps is spelt in bytes, since Go's assembler lacks it: EVEX.512.F3.0F38.W0 52 /r.
func vdpbf16ps(sum, a, b reg.VecPhysical) {
	r, v, m := uint32(sum.PhysicalIndex()), uint32(a.PhysicalIndex()), uint32(b.PhysicalIndex())
	not := func(x uint32, bit int) uint32 { return ^x >> bit & 1 }
	prefix := 0x62 | (not(r, 3)<<7|not(m, 4)<<6|not(m, 3)<<5|not(r, 4)<<4|2)<<8 | (^v&15<<3|6)<<16 | (0x40|not(v, 4)<<3)<<24
	Instruction(&ir.Instruction{Opcode: "LONG", Operands: []Op{U32(prefix)}})
	Instruction(&ir.Instruction{Opcode: "WORD", Operands: []Op{U16(0x52 | (0xc0|r&7<<3|m&7)<<8)}})
}

func integer(name string) reg.Register { return Load(Param(name), GP64()) }

// tile writes what all tiles share: the loop over the depth, and the loop over the rows of the result. With no addresses, step clears the sums.
// Else it takes so many words of the depth at a time.
func tile(name string, panels, words int, step func(a, b []Mem), prepare func(), store func(row int, c Mem, add bool)) {
	TEXT(name, NOSPLIT, "func(a *uint32, aStride int, b *uint32, depth int, c *float32, cStride, rows, lastCols int, add bool)")
	Pragma("noescape")
	depth, aAt, bAt := integer("depth"), GP64(), GP64()
	a, b := []Mem{{Base: integer("a"), Index: aAt, Scale: 4}}, []Mem{{Base: integer("b"), Index: bAt, Scale: 1}}
	stride, rows := integer("aStride"), integer("rows")
	for row := 1; row < tileRows; row++ { // a row past the last repeats it
		next := GP64()
		LEAQ(Mem{Base: a[row-1].Base, Index: stride, Scale: 4}, next)
		CMPQ(rows, U8(row))
		CMOVQLE(a[row-1].Base, next)
		a = append(a, Mem{Base: next, Index: aAt, Scale: 4})
	}
	for panel := 1; panel < panels; panel++ {
		next := GP64()
		IMUL3Q(U32(64*panel), depth, next)
		ADDQ(b[0].Base, next)
		b = append(b, Mem{Base: next, Index: bAt, Scale: 1})
	}
	XORQ(aAt, aAt)
	XORQ(bAt, bAt)
	step(nil, nil)
	for count := 2; count <= tileRows; count += 2 { // a loop for each even number of rows, since one utterance has few
		Label(fmt.Sprint("rows", count))
		if count < tileRows {
			CMPQ(rows, U8(count))
			JG(LabelRef(fmt.Sprint("rows", count+2)))
		}
		Label(fmt.Sprint("step", count))
		for word := range words {
			PREFETCHT0(b[0].Offset(prefetchAhead + 64*word))
		}
		step(a[:count], b)
		ADDQ(U32(64*words), bAt)
		ADDQ(U8(words), aAt)
		CMPQ(aAt, depth)
		JL(LabelRef(fmt.Sprint("step", count)))
		JMP(LabelRef("store"))
	}

	Label("store")
	prepare()
	c, stride, rows := integer("c"), integer("cStride"), integer("rows")
	CMPB(Load(Param("add"), GP8()), U8(0))
	JNE(LabelRef("add"))
	for _, add := range []bool{false, true} {
		if add {
			Label("add")
		}
		for row := range tileRows {
			store(row, Mem{Base: c}, add)
			LEAQ(Mem{Base: c, Index: stride, Scale: 4}, c)
			DECQ(rows)
			JZ(LabelRef("done"))
		}
	}
	Label("done")
	VZEROUPPER()
	RET()
}

// tile512 keeps six rows of up to four panels in Z0 to Z23.
func tile512(precision string, panels int, multiplyAdd func(sum, a, b reg.VecPhysical)) {
	sum := func(row, panel int) reg.VecPhysical { return z(4*row + panel) }
	tile(fmt.Sprintf("tile%sx%d", precision, panels), panels, 1, func(a, b []Mem) {
		for panel, address := range b {
			VMOVUPS(address, z(24+panel))
		}
		for i := 0; a == nil && i < tileRows*panels; i++ {
			s := sum(i/panels, i%panels)
			VPXORD(s, s, s)
		}
		for row, address := range a {
			VPBROADCASTD(address, z(28+row%4))
			for panel := range panels {
				multiplyAdd(sum(row, panel), z(28+row%4), z(24+panel))
			}
		}
	}, func() {
		mask := GP64()
		MOVQ(I32(-1), mask)
		BZHIQ(integer("lastCols"), mask, mask)
		KMOVW(mask.As32(), reg.K1)
		KXNORW(reg.K2, reg.K2, reg.K2)
	}, func(row int, c Mem, add bool) {
		for panel := range panels {
			s, mask := sum(row, panel), reg.K2
			if panel == panels-1 {
				mask = reg.K1
			}
			if precision == "Int8" {
				VCVTDQ2PS(s, s)
			}
			if add {
				VADDPS(c.Offset(64*panel), s, mask, s)
			}
			VMOVUPS(s, mask, c.Offset(64*panel))
		}
	})
}

// tile256 keeps six rows of one panel in Y0 to Y11. With Int8 those are the 16-bit sums of a group of words, and the whole sums are on the stack.
func tile256(precision string) {
	var stack Mem
	var lastCols reg.GPVirtual
	words := map[bool]int{false: 1, true: int8Group}[precision == "Int8"]
	tile("tile"+precision+"AVX2", 1, words, func(a, b []Mem) {
		if a == nil {
			for i := range 2 * tileRows {
				VPXOR(y(i), y(i), y(i))
			}
			if precision == "Int8" {
				stack = zeroedStack(2 * tileRows)
			}
			return
		}
		for word := range words {
			VMOVUPS(b[0].Offset(64*word), y(13))
			VMOVUPS(b[0].Offset(64*word+32), y(14))
			for row, address := range a {
				VPBROADCASTD(address.Offset(4*word), y(12))
				multiplyAdd256(precision, y(2*row), y(13), word == 0)
				multiplyAdd256(precision, y(2*row+1), y(14), word == 0)
			}
		}
		if precision == "Int8" {
			VMOVUPS(bits(0x00010001), y(15)) // to add pairs of 16 bits
			for i := range 2 * len(a) {
				VPMADDWD(y(15), y(i), y(i))
				VPADDD(stack.Offset(32*i), y(i), y(i))
				VMOVUPS(y(i), stack.Offset(32*i))
			}
		}
	}, func() {
		lastCols = integer("lastCols").(reg.GPVirtual)
		VMOVD(lastCols.As32(), reg.X12)
		VPBROADCASTD(reg.X12, y(12))
		VPCMPGTD(lanes(), y(12), y(14))
		VPCMPGTD(lanes().Offset(32), y(12), y(15))
	}, func(row int, c Mem, add bool) {
		label := func(name string, half int) string { return fmt.Sprintf("%s%d_%d%t", name, row, half, add) }
		for half := range 2 { // a masked store takes AMD's processors as long as twenty plain ones
			sum, mask, to := y(2*row+half), y(14+half), c.Offset(32*half)
			if precision != "Float32" {
				VCVTDQ2PS(sum, sum)
			}
			CMPQ(lastCols, U8(8*half+8))
			JL(LabelRef(label("part", half)))
			if add {
				VADDPS(to, sum, sum)
			}
			VMOVUPS(sum, to)
			JMP(LabelRef(label("stored", half)))
			Label(label("part", half))
			CMPQ(lastCols, U8(8*half))
			JLE(LabelRef(label("stored", half)))
			if add {
				VMASKMOVPS(to, mask, y(12))
				VADDPS(y(12), sum, sum)
			}
			VMASKMOVPS(sum, mask, to)
			Label(label("stored", half))
		}
	})
}

// zeroedStack returns room for so many registers, aligned.
func zeroedStack(registers int) Mem {
	room := Mem{Base: GP64()}
	LEAQ(AllocLocal(32*registers+32).Offset(31), room.Base)
	ANDQ(I8(-32), room.Base)
	for i := range registers {
		VMOVUPS(y(0), room.Offset(32*i))
	}
	return room
}

// multiplyAdd256 takes the left factor from Y12.
func multiplyAdd256(precision string, sum, b reg.VecPhysical, opensGroup bool) {
	switch {
	case precision == "Float32":
		VFMADD231PS(b, y(12), sum)
	case precision == "Int16":
		VPMADDWD(b, y(12), y(15))
		VPADDD(y(15), sum, sum)
	case opensGroup:
		VPMADDUBSW(b, y(12), sum)
	default:
		VPMADDUBSW(b, y(12), y(15))
		VPADDW(y(15), sum, sum)
	}
}

// transpose turns a run of 8 by 8 blocks: eight rows of the source become eight columns.
func transpose() {
	TEXT("transposeAVX2", NOSPLIT, "func(to *uint32, toStride int, from *uint32, fromStride, blocks int)")
	Pragma("noescape")
	to, toStride, from, fromStride, blocks := integer("to"), integer("toStride"), integer("from"), integer("fromStride"), integer("blocks")
	Label("block")
	at := GP64()
	MOVQ(from, at)
	var rows, pairs, quads [8]reg.VecVirtual
	for i := range rows {
		rows[i], pairs[i], quads[i] = YMM(), YMM(), YMM()
		VMOVUPS(Mem{Base: at}, rows[i])
		LEAQ(Mem{Base: at, Index: fromStride, Scale: 4}, at)
	}
	for i := 0; i < 8; i += 2 {
		VUNPCKLPS(rows[i+1], rows[i], pairs[i])
		VUNPCKHPS(rows[i+1], rows[i], pairs[i+1])
	}
	for i := range quads {
		first := i&4 + i>>1&1
		VSHUFPS(U8([]uint8{0x44, 0xee}[i&1]), pairs[first+2], pairs[first], quads[i])
	}
	for i := range quads {
		column := YMM()
		VPERM2F128(U8([]uint8{0x20, 0x31}[i/4]), quads[i%4+4], quads[i%4], column)
		VMOVUPS(column, Mem{Base: to})
		LEAQ(Mem{Base: to, Index: toStride, Scale: 4}, to)
	}
	ADDQ(U8(32), from)
	DECQ(blocks)
	JNZ(LabelRef("block"))
	VZEROUPPER()
	RET()
}
