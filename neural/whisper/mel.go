package whisper

import (
	"math"

	"gonum.org/v1/gonum/dsp/fourier"

	"medtolk/neural"
	"medtolk/neural/kernel"
)

// Rate is the samples a second that Whisper hears.
const Rate = 16000

const (
	frameLength = 400
	frameStep   = 160
	bins        = frameLength/2 + 1
	decades     = 8 // of power below the loudest, that are told apart
)

// A filter is a triangle over some bins of the spectrum.
type filter struct {
	first   int
	weights []float32
}

// melFilters are of equal area, on Slaney's scale: linear up to 1 kHz, which is 15 mel, and then 27 mel for each factor of 6.4.
func melFilters(count int) []filter {
	perMel := math.Log(6.4) / 27
	highest := 15 + math.Log(Rate/2/1000)/perMel
	hertz := func(edge int) float64 {
		mel := highest * float64(edge) / float64(count+1)
		return min(mel, 15) * 1000 / 15 * math.Exp(perMel*max(0, mel-15))
	}
	filters := make([]filter, count)
	for i := range filters {
		f, low, peak, high := &filters[i], hertz(i), hertz(i+1), hertz(i+2)
		for bin := range bins {
			if at := float64(bin) * Rate / frameLength; at <= low {
				f.first = bin + 1
			} else if at < high {
				f.weights = append(f.weights, float32(min((at-low)/(peak-low), (high-at)/(high-peak))*2/(high-low)))
			}
		}
	}
	return filters
}

var hann = func() (window [frameLength]float64) {
	for i := range window {
		window[i] = (1 - math.Cos(2*math.Pi*float64(i)/frameLength)) / 2
	}
	return window
}()

// spectrogram returns so many frames of log-mel power, scaled as the network was trained. Silence follows the samples.
func spectrogram(g *neural.Graph, samples []float32, frames int, filters []filter) *neural.Tensor {
	mel, transform := g.New(frames, len(filters)), fourier.NewFFT(frameLength)
	frame, spectrum, power := make([]float64, frameLength), make([]complex128, bins), make([]float32, bins)
	for row := range frames {
		for i := range frame {
			at := row*frameStep - frameLength/2 + i
			if frame[i], at = 0, max(at, -at); at < len(samples) { // the start is mirrored
				frame[i] = hann[i] * float64(samples[at])
			}
		}
		for bin, c := range transform.Coefficients(spectrum, frame) {
			power[bin] = float32(real(c)*real(c) + imag(c)*imag(c))
		}
		for i, f := range filters {
			mel.Row(row)[i] = float32(math.Log10(max(1e-10, float64(kernel.Dot(f.weights, power[f.first:])))))
		}
	}
	floor := kernel.Max(mel.Data, 1) - decades
	for i, value := range mel.Data {
		mel.Data[i] = (max(value, floor) + 4) / 4
	}
	return mel
}
