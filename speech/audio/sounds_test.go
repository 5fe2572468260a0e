package audio

import (
	"math"
	"math/rand/v2"
	"slices"
)

func count(seconds float64) int { return int(math.Round(seconds * Rate)) }

func silence(seconds float64) []float32 { return make([]float32, count(seconds)) }

// sound samples a function of time, in order.
func sound(seconds float64, at func(t float64) float64) []float32 {
	samples := silence(seconds)
	for i := range samples {
		samples[i] = float32(at(float64(i) / Rate))
	}
	return samples
}

// decibels is the mean power, relative to full scale.
func decibels(samples []float32) float64 {
	sum := 0.0
	for _, x := range samples {
		sum += float64(x) * float64(x)
	}
	return 10 * math.Log10(sum/float64(len(samples)))
}

func scaled(samples []float32, gain float64) []float32 {
	out := make([]float32, len(samples))
	for i, x := range samples {
		out[i] = x * float32(gain)
	}
	return out
}

func atLevel(dB float64, samples []float32) []float32 {
	return scaled(samples, math.Pow(10, (dB-decibels(samples))/20))
}

// plus is as long as a.
func plus(a, b []float32) []float32 {
	sum := slices.Clone(a)
	for i := range min(len(a), len(b)) {
		sum[i] += b[i]
	}
	return sum
}

func apart(samples []float32) []float32 { return slices.Concat(silence(1), samples, silence(1)) }

// resonator returns a filter that rings at a frequency, as a formant or a door does.
func resonator(width float64) func(x, hz float64) float64 {
	radius := math.Exp(-math.Pi * width / Rate)
	var last, before float64
	return func(x, hz float64) float64 {
		b, c := 2*radius*math.Cos(2*math.Pi*hz/Rate), -radius*radius
		last, before = (1-b-c)*x+b*last+c*before, last
		return last
	}
}

// tract returns a filter that moves between vowels, with so many syllables a second.
func tract(syllables float64) func(x, t float64) float64 {
	first, second, third := resonator(90), resonator(120), resonator(180)
	return func(x, t float64) float64 {
		turn := 2 * math.Pi * syllables * t
		return third(second(first(x, 550+200*math.Sin(turn)), 1500+400*math.Cos(0.7*turn)), 2600)
	}
}

// voice is vowels without a pause, at a pitch that wanders as in speech.
func voice(seconds, pitch float64) []float32 {
	mouth, phase := tract(3), 0.0
	return atLevel(-20, sound(seconds, func(t float64) float64 {
		hz, pulse := pitch*(1+0.12*math.Sin(2*math.Pi*1.3*t)), 0.0
		phase += 2 * math.Pi * hz / Rate
		for k := 1.0; k*pitch < 3500; k++ {
			pulse += math.Sin(k*phase) / k
		}
		return mouth(pulse, t)
	}))
}

func random(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// whisper is breath through a moving mouth, four syllables a second.
func whisper(seconds float64) []float32 {
	mouth, r := tract(4), random(1)
	return atLevel(-35, sound(seconds, func(t float64) float64 {
		return mouth(r.NormFloat64(), t) * (0.55 - 0.45*math.Cos(2*math.Pi*4*t))
	}))
}

// The colors of noise, as the poles of the filters whose sum makes them.
var (
	white = []float64{0}
	pink  = []float64{0.997, 0.97, 0.75, 0}
	brown = []float64{0.998}
)

func noise(seconds float64, color []float64, seed uint64) []float32 {
	r, states := random(seed), make([]float64, len(color))
	return atLevel(-20, sound(seconds, func(float64) (sum float64) {
		for i, pole := range color {
			states[i] = pole*states[i] + math.Sqrt(1-pole*pole)*r.NormFloat64()
			sum += states[i]
		}
		return sum
	}))
}

func fricative(seconds float64) []float32 {
	r, teeth := random(2), resonator(800)
	return sound(seconds, func(float64) float64 { return teeth(r.NormFloat64(), 6000) })
}

func tone(seconds, hz float64, harmonics int) []float32 {
	return atLevel(-20, sound(seconds, func(t float64) (sum float64) {
		for k := 1.0; k <= float64(harmonics) && k*hz < Rate/2; k++ {
			sum += math.Sin(2*math.Pi*k*hz*t) / k
		}
		return sum
	}))
}

func repeated(times int, samples []float32, pause float64) []float32 {
	return slices.Repeat(slices.Concat(samples, silence(pause)), times)
}

// cough is a blast of breath through a still mouth.
func cough(seed uint64) []float32 {
	r, first, second := random(seed), resonator(150), resonator(250)
	low, high, decay := 350+400*r.Float64(), 1200+800*r.Float64(), 0.05+0.08*r.Float64()
	return atLevel(-20, sound(0.45, func(t float64) float64 {
		return second(first(r.NormFloat64(), low), high) * min(t/0.015, 1) * math.Exp(-t/decay)
	}))
}

// slam is a blow, and the low modes of a door that ring after it.
func slam(seed uint64) []float32 {
	r := random(seed)
	modes, decay := []float64{60 + 60*r.Float64(), 130 + 120*r.Float64(), 260 + 300*r.Float64()}, 0.03+0.1*r.Float64()
	return atLevel(-20, sound(0.8, func(t float64) float64 {
		sum := r.NormFloat64() * math.Exp(-2*t/decay)
		for _, hz := range modes {
			sum += math.Sin(2*math.Pi*hz*t) * math.Exp(-t/decay)
		}
		return sum
	}))
}
