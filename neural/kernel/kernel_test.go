package kernel

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	_ "medtolk/internal/seeded"
)

func onEveryMachine(t *testing.T, test func(t *rapid.T, random *rand.Rand)) {
	defer func(m *machine) { current = m }(current)
	for i := range machines {
		current = &machines[i]
		t.Run(current.name, rapid.MakeCheck(func(t *rapid.T) { test(t, rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))) }))
	}
}

func noise(random *rand.Rand, n int) []float32 {
	x := make([]float32, n)
	for i := range x {
		x[i] = float32(random.NormFloat64())
	}
	return x
}

// view is a block of a wider matrix, stored either way round.
func view(random *rand.Rand, rows, cols int, transposed bool) Matrix {
	if transposed {
		return view(random, cols, rows, false).T()
	}
	return Dense(rows+1, cols+3, noise(random, (rows+1)*(cols+3))).Block(1, 2, rows, cols)
}

func at(m Matrix, row, col int) float64 { return float64(m.Block(row, col, 1, 1).Data[0]) }

func TestProductsAgreeWithTheDefinition(t *testing.T) {
	onEveryMachine(t, func(t *rapid.T, random *rand.Rand) {
		rows, inner, cols, p := 1+random.IntN(20), 1+random.IntN(70), 1+random.IntN(100), Precision(random.IntN(int(precisions)))
		add, from := p != Int8 && random.IntN(2) == 0, random.IntN(cols)&^(PanelWidth-1)
		a, b, c := view(random, rows, inner, p != Int8 && random.IntN(2) == 0), view(random, inner, cols, random.IntN(2) == 0), view(random, rows, cols-from, false)
		before, packed := slices.Clone(c.Data), Pack(p, b)
		if random.IntN(2) == 0 {
			packed = packed.ForThisMachine()
		}
		Multiply(c, a, &packed, from, add, &Scratch{})
		for i, got := range c.Data {
			row, col, want, tolerance := i/c.Stride, i%c.Stride, float64(before[i]), 0.0
			if col < c.Cols {
				if tolerance = []float64{1e-5, 0.08, 0.15, 0.002}[p] * math.Sqrt(float64(inner)); !add {
					want = 0
				}
				for k := range inner {
					want += at(a, row, k) * at(b, k, from+col)
				}
			}
			if !(math.Abs(float64(got)-want) <= tolerance) {
				t.Fatalf("precision %d, %dx%dx%d at %d,%d: got %g, want %g", p, rows, inner, cols, row, col, got, want)
			}
		}
	})
}

// A left factor at its highest code against weights of one sign gives the largest sums that there can be.
func TestIntegerProductsDoNotOverflow(t *testing.T) {
	onEveryMachine(t, func(t *rapid.T, random *rand.Rand) {
		inner, sign, p := 2+random.IntN(3000), float32(1-2*random.IntN(2)), []Precision{Int8, Int16}[random.IntN(2)]
		a, b, c := slices.Repeat([]float32{1}, inner), slices.Repeat([]float32{sign}, inner), make([]float32, 1)
		a[0] = 0
		packed := Pack(p, Dense(inner, 1, b))
		Multiply(Dense(1, 1, c), Dense(1, inner, a), &packed, 0, false, &Scratch{})
		if want := sign * float32(inner-1); math.Abs(float64(c[0]/want-1)) > 0.02 {
			t.Fatalf("precision %d: got %g, want %g", p, c[0], want)
		}
	})
}

// hash stands for words that may not be numbers.
func hash(x []float32) (sum float32) {
	for i, word := range asWords(x) {
		sum += float32((word + uint32(i)) % 1009)
	}
	return sum
}

func TestAssemblyAgreesWithPlainGo(t *testing.T) {
	all := func(to, x, y, z []float32) (results [][]float32) {
		for _, apply := range []func(){
			func() { Scale(to, x, 2, 3) }, func() { Combine(to, 2, x, 3, y) }, func() { Mul(to, x, y) }, func() { MulAdd(to, x, y, z) },
			func() { MulQuadratic(to, x, y, 1, 2, 3) }, func() { to[0] = Sum(x) }, func() { to[0] = Dot(x, y) }, func() { to[0] = Max(x, -2) },
			func() { to[0] = LogSumExp(to, x, 30) }, func() { Sigmoid(to, x) }, func() { Tanh(to, x) }, func() { GELU(to, x) },
			func() { GELUSlope(to, x, y) }, func() { Drop(to, x, 0.3, 0xfedcba98) }, func() { pair(asWords(to), x, y) },
			func() { dequantize(to, x, y, z, 2, 3) }, func() { narrow(asWords(to), x, y, 3); Scale(to, x, 0, hash(to)) },
			func() { narrowEach(asWords(to), x, y, z); Scale(to, x, 0, hash(to)) },
			func() {
				Mul(z, z, z)
				copy(to, x)
				Adam(to, x, y, z, 0.1, 2, 0.9)
				Add(to, x)
				Add(to, y)
				Add(to, z)
			},
		} {
			apply()
			results = append(results, slices.Clone(to))
		}
		return results
	}
	onEveryMachine(t, func(t *rapid.T, random *rand.Rand) {
		n, tested := 1+random.IntN(70), current
		x, y, z := noise(random, n), noise(random, n), noise(random, n)
		Scale(x, x, 4, 0)
		got := all(make([]float32, n), slices.Clone(x), slices.Clone(y), slices.Clone(z))
		current = &machines[len(machines)-1]
		want := all(make([]float32, n), x, y, z)
		current = tested
		for f := range want {
			for i, w := range want[f] {
				if !(math.Abs(float64(got[f][i]-w)) <= 5e-5*(1+math.Abs(float64(w)))) {
					t.Fatalf("function %d at %d of %d: got %g, want %g", f, i, n, got[f][i], w)
				}
			}
		}
	})
}

func TestFunctionsAgreeWithTheirFormulas(t *testing.T) {
	x, gelu, tanh, dropped := noise(rand.New(rand.NewPCG(1, 0)), 1e4), make([]float32, 1e4), make([]float32, 1e4), make([]float32, 1e4)
	GELU(gelu, x)
	Tanh(tanh, x)
	for i, v := range x {
		if v := float64(v); math.Abs(float64(gelu[i])-v*(1+math.Erf(v/math.Sqrt2))/2) > 5e-4 || math.Abs(float64(tanh[i])-math.Tanh(v)) > 1e-6 {
			t.Fatal(v, gelu[i], tanh[i])
		}
	}
	Drop(dropped, x, 0.3, 7)
	if kept := len(slices.DeleteFunc(dropped, func(v float32) bool { return v == 0 })); kept < 6850 || kept > 7150 {
		t.Errorf("dropout keeps %d", kept)
	}
}

func BenchmarkMultiply(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 0))
	a, w, c := Dense(768, 512, noise(random, 768*512)), Dense(512, 2048, noise(random, 512*2048)), Dense(768, 2048, make([]float32, 768*2048))
	for p := range precisions {
		b.Run([]string{"float32", "bfloat16", "int8", "int16"}[p], func(b *testing.B) {
			packed, s := Pack(Fastest(p), w), &Scratch{}
			for b.Loop() {
				for row := 0; row < a.Rows; row += BlockRows {
					Multiply(c.Block(row, 0, BlockRows, c.Cols), a.Block(row, 0, BlockRows, a.Cols), &packed, 0, false, s)
				}
			}
			b.ReportMetric(2*768*512*2048*float64(b.N)/1e9/b.Elapsed().Seconds(), "GFLOP/s")
		})
	}
}
