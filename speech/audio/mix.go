package audio

import (
	"math"
	"slices"

	"medtolk/neural/kernel"
)

// mix makes one channel of several that lie one after another, and overwrites them. A plain mean would cancel channels
// that are wired in opposite phase, and halve a voice beside a dead channel. So each takes the sign that agrees with
// the loudest, and counts in the divisor only by its share of that loudness.
func mix(samples []float32, count int) []float32 {
	if count == 1 {
		return samples
	}
	length := len(samples) / count
	channels, levels := slices.Collect(slices.Chunk(samples, length)), make([]float64, count)
	for i, channel := range channels {
		center(channel) // a dead channel may be stuck far from zero
		levels[i] = math.Sqrt(float64(kernel.Dot(channel, channel)))
	}
	loudest, total := slices.Index(levels, slices.Max(levels)), 0.0
	for _, level := range levels {
		total += level
	}
	mono := make([]float32, length)
	if total == 0 {
		return mono
	}
	for _, channel := range channels {
		weight := math.Copysign(levels[loudest]/total, float64(kernel.Dot(channel, channels[loudest])))
		kernel.Combine(mono, 1, mono, float32(weight), channel)
	}
	return mono
}

// center takes away the mean. It sums in float64, since a float32 drifts over millions of samples.
func center(samples []float32) {
	sum := 0.0
	for _, x := range samples {
		sum += float64(x)
	}
	kernel.Scale(samples, samples, 1, float32(-sum/float64(len(samples))))
}
