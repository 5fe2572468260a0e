package loglinear

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestFitRecoversTheWeightsThatChoicesWereDrawnWith(t *testing.T) {
	truth, random := []float32{2, -1, 0}, rand.New(rand.NewPCG(1, 0))
	lists := make([]List, 4000)
	for i := range lists {
		for range 4 {
			lists[i].Add([]float32{float32(random.NormFloat64()), float32(random.NormFloat64()), float32(random.NormFloat64())}, 0)
		}
		chosen, rest := 0, random.Float32()
		for p := Probabilities(nil, truth, lists[i].Features); chosen < 3 && rest > p[chosen]; chosen++ {
			rest -= p[chosen]
		}
		lists[i].Gains[chosen] = 1
	}
	zero := make([]float32, 3)
	for i, got := range Fit(lists, zero, zero, 1, 50) {
		if !(math.Abs(float64(got-truth[i])) < 0.1) {
			t.Errorf("weight %d is %v, want %v", i, got, truth[i])
		}
	}
}
