package audio

import (
	"math"
	"slices"

	"medtolk/neural/kernel"
)

// A frame is what the spectrum of one hop says about speech. Only a loud one has more than a level.
type frame struct {
	loud        bool    // it stands out from the background
	level       float64 // dB, of what stands out
	period      int     // of the likeliest pitch, in samples at lowRate
	periodicity float64 // from 0 to 1; about 0.1 for noise
	held        bool    // the sound stays as it is, as a machine's does
}

const (
	bandBins = (highBin - lowBin) / 3
	// Steady noise strays less far than this above its floor.
	loudRatio, hissRatio = 2.5, 1.6
	// What lies 40 dB under a spectrum's peak may have leaked from it.
	leakage = 1e-4
)

func measure(samples []float32) []frame {
	all := spectra(samples)
	background := floors(all)
	frames := make([]frame, len(all))
	for t := range frames {
		f, power, floor := &frames[t], &all[t], &background[t/floorBlock]
		var ratio spectrum
		leaked := leakage * kernel.Max(power.voice(), 1)
		for k := lowBin; k < highBin; k++ {
			ratio[k] = power[k] / (floor[k] + leaked)
		}
		f.level = 10 * math.Log10(float64(kernel.Sum(power.above(floor).voice()))+quietest)
		f.loud = power[hissBin] > hissRatio*floor[hissBin]
		for band := range slices.Chunk(ratio.voice(), bandBins) {
			f.loud = f.loud || kernel.Sum(band) > loudRatio*bandBins
		}
		if f.loud {
			f.period, f.periodicity = findPitch(&ratio)
			f.held = same(&all[max(t-1, 0)], &all[min(t+1, len(all)-1)], floor)
		}
	}
	return frames
}

const (
	sameHz    = 1
	sameShape = 0.97 // cosine
)

// same reports whether two spectra have one shape, and their strongest line at one frequency. A voice seldom keeps both.
func same(a, b, floor *spectrum) bool {
	x, y := a.above(floor).voice(), b.above(floor).voice()
	cosine := float64(kernel.Dot(x, y)) / math.Sqrt(float64(kernel.Dot(x, x))*float64(kernel.Dot(y, y)))
	line := lowBin + slices.Index(x, kernel.Max(x, 1))
	return cosine > sameShape && math.Abs(a.summit(line)-b.summit(line))*binHz < sameHz
}

// summit is how far from bin k a line lies, by the parabola through the bins around it.
func (s *spectrum) summit(k int) float64 {
	left, top, right := math.Log(float64(s[k-1])), math.Log(float64(s[k])), math.Log(float64(s[k+1]))
	return (left - right) / (2 * (left - 2*top + right))
}
