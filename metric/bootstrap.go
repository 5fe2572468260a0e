package metric

import (
	"math/rand/v2"
	"slices"

	"medtolk/parallel"
)

const resamples, atOnce, atOnceOnACore = 1000, 8, 4

// An Estimate is a score with its 95% bootstrap interval.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// A Bootstrap holds the total of some segments, and the totals of resamples of them.
type Bootstrap[C any] struct {
	Total   C
	samples []C
}

// Resample draws the segments again with replacement. The seed is fixed, so every system that is
// scored on one test set gets the same draws.
func Resample[C any](segments []C, add func(sum, segment *C)) *Bootstrap[C] {
	b := &Bootstrap[C]{samples: make([]C, resamples)}
	for i := range segments {
		add(&b.Total, &segments[i])
	}
	random := rand.New(rand.NewPCG(12345, 0))
	// The draws are counted first, for several resamples, so that the segments are read in their order and stay in the cache.
	times := make([][atOnce]uint16, len(segments))
	for samples := range slices.Chunk(b.samples, atOnce) {
		clear(times)
		for i := range samples {
			for range segments {
				times[random.IntN(len(segments))][i]++
			}
		}
		parallel.For(atOnce/atOnceOnACore, func(part int) {
			for at := range segments {
				for i := part * atOnceOnACore; i < (part+1)*atOnceOnACore; i++ {
					for range times[at][i] {
						add(&samples[i], &segments[at])
					}
				}
			}
		})
	}
	return b
}

// Estimate applies a score to the total and to the resamples.
func (b *Bootstrap[C]) Estimate(score func(*C) float64) Estimate {
	scores := make([]float64, len(b.samples))
	for i := range b.samples {
		scores[i] = score(&b.samples[i])
	}
	slices.Sort(scores)
	return Estimate{score(&b.Total), scores[resamples/40], scores[resamples-1-resamples/40]}
}

// ErrorRate is the percentage of segments that are wrong: for utterances, the sentence error rate.
func ErrorRate(wrong []bool) Estimate {
	errors := make([]int, len(wrong))
	for i, w := range wrong {
		if w {
			errors[i] = 1
		}
	}
	return Resample(errors, func(sum, one *int) { *sum += *one }).
		Estimate(func(sum *int) float64 { return Percent(*sum, len(wrong)) })
}
