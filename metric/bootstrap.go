package metric

import (
	"math/rand/v2"
	"slices"
)

const resamples = 1000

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
	for i := range b.samples {
		for range segments {
			add(&b.samples[i], &segments[random.IntN(len(segments))])
		}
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
