package audio

import (
	"math"
	"sync"

	"medtolk/neural/kernel"
)

const (
	shortestPeriod = lowRate / 500 // a child
	longestPeriod  = lowRate / 60
	pitchBins      = 80 // from lowBin to 1.3 kHz: higher harmonics blur as the pitch moves
	envelope       = 13 // bins to each side

	// Two formants of a cough pass for the harmonics of a high pitch, so shorter periods than this count for less.
	formantPeriod = lowRate / 200
	formantDoubt  = 0.2 // the share that the shortest loses
)

// combs holds, for each period, the ripple that its harmonics make in a spectrum.
var combs = sync.OnceValue(func() *[longestPeriod + 1][pitchBins]float32 {
	var all [longestPeriod + 1][pitchBins]float32
	for period := shortestPeriod; period <= longestPeriod; period++ {
		trust := 1 - formantDoubt*float64(max(formantPeriod-period, 0))/(formantPeriod-shortestPeriod)
		for i := range pitchBins {
			all[period][i] = float32(trust * math.Cos(2*math.Pi*float64((lowBin+i)*period)/fftSize))
		}
	}
	return &all
})

// findPitch looks for harmonics in the ratio of a spectrum to its floor. It divides out the envelope first, or else
// one resonance or the slope of a noise would pass for a pitch, and it weighs each bin by how far its surroundings
// stand out.
func findPitch(ratio *spectrum) (period int, periodicity float64) {
	var sums [pitchBins + 1]float64
	for i, r := range ratio.voice()[:pitchBins] {
		sums[i+1] = sums[i] + math.Sqrt(1+float64(r))
	}
	ripple, total := make([]float32, pitchBins), quietest
	for i := range ripple {
		from, to := max(i-envelope, 0), min(i+envelope+1, pitchBins)
		mean := (sums[to] - sums[from]) / float64(to-from)
		relative, weight := (sums[i+1]-sums[i])/mean, math.Log(mean)
		ripple[i] = float32((relative - 1) * weight)
		total += relative * weight
	}
	all := combs()
	for p := shortestPeriod; p <= longestPeriod; p++ {
		if fit := float64(kernel.Dot(ripple, all[p][:])) / total; fit > periodicity {
			period, periodicity = p, fit
		}
	}
	return period, periodicity
}
