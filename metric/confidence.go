package metric

import (
	"cmp"
	"math"
	"slices"
)

// A Bet is a draft's confidence, and whether it was exact.
type Bet struct {
	Confidence float64
	Won        bool
}

// Calibration says how far confidences can be trusted.
type Calibration struct {
	Error         float64 `json:"error"`          // the mean gap between confidence and exactness, in ten bands of equal width
	SurestQuarter float64 `json:"surest_quarter"` // the percentage that is exact among the quarter with the highest confidence
}

// Calibrate takes at least one bet. Where confidences tie at the edge of the quarter, all of them count.
func Calibrate(bets []Bet) (c Calibration) {
	bets = slices.SortedFunc(slices.Values(bets), func(a, b Bet) int { return cmp.Compare(b.Confidence, a.Confidence) })
	var gaps [10]float64
	sure, won := 0, 0
	for _, b := range bets {
		outcome := 0
		if b.Won {
			outcome = 1
		}
		if gaps[min(9, int(10*b.Confidence))] += b.Confidence - float64(outcome); b.Confidence >= bets[(len(bets)-1)/4].Confidence {
			sure, won = sure+1, won+outcome
		}
	}
	for _, gap := range gaps {
		c.Error += math.Abs(gap) / float64(len(bets))
	}
	c.SurestQuarter = Percent(won, sure)
	return c
}
