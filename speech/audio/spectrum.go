package audio

import (
	"slices"

	"gonum.org/v1/gonum/dsp/fourier"
	"gonum.org/v1/gonum/dsp/window"

	"medtolk/neural/kernel"
)

// Spectra are taken at half the rate, which holds all the harmonics that matter.
const (
	framesPerSecond = 100
	hop             = Rate / framesPerSecond
	lowRate         = Rate / 2
	span            = 384 // 48 ms, three periods of the deepest voice
	fftSize         = 512
	binHz           = float64(lowRate) / fftSize

	lowBin  = 5   // 80 Hz: below is rumble
	highBin = 218 // 3,400 Hz, where a telephone ends
	hissBin = highBin
)

// A spectrum is the power in each bin under highBin, and then that of the hiss above them, where an s lies.
// White noise has its variance in each.
type spectrum [highBin + 1]float32

// voice returns the bins in which a voice has its harmonics.
func (s *spectrum) voice() []float32 { return s[lowBin:highBin] }

// above returns what is left of a spectrum once the noise is taken from it, twice for good measure.
func (s *spectrum) above(floor *spectrum) *spectrum {
	var left spectrum
	for k := range left {
		left[k] = max(s[k]-2*floor[k], 0)
	}
	return &left
}

// spectra returns one spectrum for each hop, centered on it. It takes at least one sample.
func spectra(samples []float32) []spectrum {
	samples = slices.Clone(samples)
	center(samples)
	low := resample(samples, Rate, lowRate)
	taper := window.NewValues(window.Hann, span)
	const scale = 2 / (0.375 * span) // half the band is left, and the mean square of a Hann window is 3/8
	fft, piece, bins := fourier.NewFFT(fftSize), make([]float64, fftSize), make([]complex128, fftSize/2+1)
	all := make([]spectrum, (len(samples)+hop-1)/hop)
	for t := range all {
		// The window stops at the ends, since to pad them would put a click in a steady sound.
		from := max(0, min(t*hop/2+hop/4-span/2, len(low)-span))
		to := min(from+span, len(low))
		for i, x := range low[from:to] {
			piece[i] = float64(x) * taper[i]
		}
		for k, c := range fft.Coefficients(bins, piece)[:highBin] {
			all[t][k] = float32((real(c)*real(c) + imag(c)*imag(c)) * scale)
		}
		all[t][hissBin] = hiss(samples[2*from : min(2*to, len(samples))])
	}
	return all
}

// hiss is the power of the second difference, which favors the highest frequencies.
func hiss(samples []float32) (power float32) {
	for i := 2; i < len(samples); i++ {
		d := samples[i] - 2*samples[i-1] + samples[i-2]
		power += d * d
	}
	return power / float32(6*len(samples))
}

const (
	floorBlock = 10    // frames
	floorReach = 15    // blocks to each side
	floorNeeds = 60    // frames; fewer may be all one vowel, and are taken to have no background
	floorBias  = 3     // the least of the blocks of a noise is about a third of their mean
	quietest   = 1e-10 // the rounding of 16 bits
)

// floors returns the background for each block of frames: the least that each bin holds for a whole block nearby.
// Hum and noise stay in their bins, while a voice leaves each even if it never pauses.
func floors(all []spectrum) []spectrum {
	means := make([]spectrum, (len(all)+floorBlock-1)/floorBlock)
	if len(all) >= floorNeeds {
		for b := range means {
			from := min(b*floorBlock, len(all)-floorBlock)
			for t := from; t < from+floorBlock; t++ {
				kernel.Combine(means[b][:], 1, means[b][:], 1.0/floorBlock, all[t][:])
			}
		}
	}
	floors := slices.Clone(means)
	for b := range floors {
		floor := &floors[b]
		for near := max(0, b-floorReach); near < min(b+floorReach+1, len(means)); near++ {
			for k, power := range &means[near] {
				floor[k] = min(floor[k], power)
			}
		}
		kernel.Scale(floor[:hissBin], floor[:hissBin], floorBias, quietest)
		floor[hissBin] += quietest // it sums so many frequencies that it has next to no bias
	}
	return floors
}
