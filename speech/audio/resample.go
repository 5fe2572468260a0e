package audio

// Each new sample is the old ones around it times a windowed sinc. The sinc is tabulated for the phases, the places
// between two old samples at which a new one can fall. Odd rates have thousands, so those interpolate between fewer.

import (
	"math"

	"gonum.org/v1/gonum/dsp/window"

	"medtolk/neural/kernel"
)

const (
	maxPhases = 320 // all those of 22,050 and 44,100 Hz
	// A Blackman window of n taps takes 5.5/n of the rate to fall by 74 dB.
	blackmanWidth = 5.5
	// The filter is flat up to this share of what the lower rate can hold: 7 kHz of 8.
	flatShare = 7.0 / 8
)

// resample changes the rate. It returns its argument if the rates are equal.
func resample(samples []float32, from, to int) []float32 {
	if from == to {
		return samples
	}
	common := gcd(from, to)
	up, down := to/common, from/common
	phases := min(up, maxPhases)
	filters := lowPass(float64(min(from, to))/2/float64(from), phases)
	taps := len(filters[0])
	padded := make([]float32, len(samples)+taps)
	copy(padded[taps/2-1:], samples)

	out := make([]float32, (int64(len(samples))*int64(up)+int64(down)-1)/int64(down))
	whole, part := down/up, down%up
	at, past := 0, 0 // the new sample falls past/up after the old one at
	for i := range out {
		around, phase, between := padded[at:at+taps], past, 0
		if phases < up {
			phase, between = past*phases/up, past*phases%up
		}
		out[i] = kernel.Dot(around, filters[phase])
		if between > 0 {
			out[i] += (kernel.Dot(around, filters[phase+1]) - out[i]) * float32(between) / float32(up)
		}
		if at, past = at+whole, past+part; past >= up {
			at, past = at+1, past-up
		}
	}
	return out
}

// lowPass returns filters that delay by 0, 1/phases … 1 sample, and stop all above a frequency in cycles a sample.
func lowPass(stop float64, phases int) [][]float32 {
	width := stop * (1 - flatShare)
	taps := 8 * int(math.Ceil(blackmanWidth/width/8)) // the kernels work in eights
	cutoff := stop - width/2
	sinc := make([]float64, taps*phases+1)
	for i := range sinc {
		sinc[i] = 2 * cutoff
		if x := math.Pi * float64(i-len(sinc)/2) / float64(phases); x != 0 {
			sinc[i] = math.Sin(2*cutoff*x) / x
		}
	}
	window.Blackman(sinc)
	filters := make([][]float32, phases+1)
	for phase := range filters {
		filters[phase] = make([]float32, taps)
		for tap := range taps {
			filters[phase][tap] = float32(sinc[(tap+1)*phases-phase])
		}
	}
	return filters
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
