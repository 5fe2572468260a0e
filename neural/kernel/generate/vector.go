package main

import (
	"fmt"
	"math"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The kernels on vectors are in AVX2 alone: beside the products they take too little time for AVX-512 to matter.
// vector.go of the package says in plain Go what each does.

var tables = map[string]Mem{}

func table(name string, count int, value func(i int) uint32) Mem {
	if _, ok := tables[name]; !ok {
		tables[name] = GLOBL(name, RODATA|NOPTR)
		for i := 0; i < count; i += 2 {
			DATA(4*i, U64(uint64(value(i+1))<<32|uint64(value(i))))
		}
	}
	return tables[name]
}

func lanes() Mem { return table("lanes", 16, func(i int) uint32 { return uint32(i) }) }

func bits(x uint32) Mem { return table(fmt.Sprintf("c%08x", x), 8, func(int) uint32 { return x }) }

func number(x float32) Mem { return bits(math.Float32bits(x)) }

func load(x Op) Op {
	r := YMM()
	VMOVUPS(x, r)
	return r
}

// binary makes an instruction an expression. Only the second operand may be in memory.
func binary(instruction func(...Op)) func(a, b Op) Op {
	return func(a, b Op) Op {
		r := YMM()
		if IsMem(a) {
			a = load(a)
		}
		instruction(b, a, r)
		return r
	}
}

var (
	add, sub, mul, div = binary(VADDPS), binary(VSUBPS), binary(VMULPS), binary(VDIVPS)
	least, most        = binary(VMINPS), binary(VMAXPS)
	and, xor           = binary(VANDPS), binary(VXORPS)
	addBits, mulBits   = binary(VPADDD), binary(VPMULLD)
)

func unary(instruction func(...Op), a Op, before ...Op) Op {
	r := YMM()
	instruction(append(before, a, r)...)
	return r
}

func left(a Op, by int) Op  { return unary(VPSLLD, a, U8(by)) }
func right(a Op, by int) Op { return unary(VPSRLD, a, U8(by)) }

func mulAdd(a, b, c Op) Op {
	r := load(a)
	if IsMem(b) {
		b = load(b)
	}
	VFMADD213PS(c, b, r)
	return r
}

// exp takes out the nearest power of two, and uses the Taylor series for the rest.
func exp(x Op) Op {
	x = least(most(x, number(-60)), number(60))
	power := unary(VCVTPS2DQ, mul(x, number(math.Log2E)))
	rest := mulAdd(unary(VCVTDQ2PS, power), number(-math.Ln2), x)
	var series Op = number(1.0 / 720)
	for _, factorial := range []float32{120, 24, 6, 2, 1, 1} {
		series = mulAdd(series, rest, number(1/factorial))
	}
	return addBits(series, left(power, 23))
}

func logistic(minusX Op) Op { return div(number(1), add(exp(minusX), number(1))) }

const geluLinear, geluCubic = 1.5957691216, 0.0713548163

func geluGate(x Op) Op {
	return logistic(mul(mulAdd(mul(x, x), number(-geluCubic), number(-geluLinear)), x))
}

// operands are a kernel's arguments at the current eight elements.
type operands struct {
	to, w, x, y, z Mem
	a, b, c        Op
	at             reg.GPVirtual
}

// vector writes a kernel. The body's result goes to "to"; or, with fold, the results are folded into what the kernel returns.
func vector(name string, fold func(a, b Op) Op, body func(o operands) Op) {
	TEXT(name+"AVX2", NOSPLIT, "func(n int, to, w, x, y, z *float32, a, b, c float32) float32")
	Pragma("noescape")
	n, o := integer("n"), operands{at: GP64()}
	XORQ(o.at, o.at)
	address := func(name string) Mem { return Mem{Base: integer(name), Index: o.at, Scale: 4} }
	scalar := func(name string) Op { return unary(VBROADCASTSS, NewParamAddr(name, 48+4*int(name[0]-'a'))) }
	o.to, o.w, o.x, o.y, o.z, o.a, o.b, o.c = address("to"), address("w"), address("x"), address("y"), address("z"), scalar("a"), scalar("b"), scalar("c")
	total := load(o.c).(reg.VecVirtual)
	other := load(total).(reg.VecVirtual) // two totals take turns, so that neither waits for its last step
	Label("eight")
	if result := body(o); fold == nil {
		VMOVUPS(result, o.to)
	} else {
		next := fold(total, result)
		VMOVUPS(other, total)
		VMOVUPS(next, other)
	}
	ADDQ(U8(8), o.at)
	CMPQ(o.at, n)
	JL(LabelRef("eight"))
	if fold != nil {
		total = fold(total, other).(reg.VecVirtual)
		VPERM2F128(U8(1), total, total, other)
		all := fold(total, other)
		all = fold(all, unary(VPERMILPS, all, U8(0x4e)))
		total = fold(all, unary(VPERMILPS, all, U8(0xb1))).(reg.VecVirtual)
	}
	VZEROUPPER()
	Store(total.AsX(), ReturnIndex(0))
	RET()
}

func vectorKernels() {
	vector("scale", nil, func(o operands) Op { return mulAdd(o.x, o.a, o.b) })
	vector("combine", nil, func(o operands) Op { return mulAdd(o.x, o.a, mul(o.b, o.y)) })
	vector("mul", nil, func(o operands) Op { return mul(o.x, o.y) })
	vector("mulAdd", nil, func(o operands) Op { return mulAdd(o.x, o.y, o.z) })
	vector("mulQuadratic", nil, func(o operands) Op { return mul(mulAdd(mulAdd(o.x, o.c, o.b), o.x, o.a), o.y) })
	vector("sum", add, func(o operands) Op { return o.x })
	vector("dot", add, func(o operands) Op { return mul(o.x, o.y) })
	vector("max", most, func(o operands) Op { return mul(o.a, o.x) })
	vector("exp", add, func(o operands) Op {
		result := exp(mulAdd(o.x, o.a, o.b))
		VMOVUPS(result, o.to)
		return result
	})
	vector("sigmoid", nil, func(o operands) Op { return mulAdd(logistic(xor(mul(o.a, o.x), bits(1<<31))), o.b, o.c) })
	vector("gelu", nil, func(o operands) Op { return mul(geluGate(load(o.x)), o.x) })
	vector("geluSlope", nil, func(o operands) Op {
		x := load(o.x)
		gate, inner := geluGate(x), mul(mulAdd(mul(x, x), number(3*geluCubic), number(geluLinear)), x)
		return mul(mulAdd(mul(sub(number(1), gate), gate), inner, gate), o.y)
	})
	vector("drop", nil, func(o operands) Op {
		at := XMM()
		VMOVD(o.at.As32(), at)
		hash := mulBits(addBits(addBits(unary(VPBROADCASTD, at), lanes()), o.c), bits(0x9e3779b1))
		hash = mulBits(xor(hash, right(hash, 15)), bits(0x85ebca6b))
		kept := YMM()
		VCMPPS(U8(13), o.a, unary(VCVTDQ2PS, right(hash, 8)), kept) // greater or equal
		return and(mul(o.b, o.x), kept)
	})
	vector("adam", nil, func(o operands) Op {
		gradient := mul(o.b, o.x)
		mean := mulAdd(gradient, number(1-0.9), mul(o.y, number(0.9)))
		square := mulAdd(mul(gradient, gradient), number(1-0.98), mulAdd(o.z, number(0.98), number(1e-20)))
		VMOVUPS(mean, o.y)
		VMOVUPS(square, o.z)
		VMOVUPS(xor(mean, mean), o.x)
		return sub(mul(o.c, o.to), div(mul(mean, o.a), unary(VSQRTPS, square)))
	})
	vector("pair", nil, func(o operands) Op {
		return xor(right(addBits(o.x, bits(0x8000)), 16), and(addBits(o.y, bits(0x8000)), bits(0xffff0000)))
	})
	halves := func(x, y Op) Op { return xor(and(unary(VCVTPS2DQ, x), bits(0xffff)), left(unary(VCVTPS2DQ, y), 16)) }
	vector("narrow", nil, func(o operands) Op { return halves(mul(o.a, o.x), mul(o.a, o.y)) })
	vector("narrowEach", nil, func(o operands) Op { return halves(mul(o.z, o.x), mul(o.z, o.y)) })
	vector("quantize", nil, func(o operands) Op {
		word := unary(VCVTTPS2DQ, mulAdd(o.w, o.a, o.b))
		for i, quarter := range []Mem{o.x, o.y, o.z} {
			word = xor(word, left(unary(VCVTTPS2DQ, mulAdd(quarter, o.a, o.b)), 8+8*i))
		}
		return word
	})
	vector("dequantize", nil, func(o operands) Op { return mulAdd(mul(o.a, o.x), o.w, mul(o.b, o.y)) })
}
