package parallel

import (
	"errors"
	"sync/atomic"
	"testing"
)

func TestStreamKeepsTheOrderAndStopsAtAnError(t *testing.T) {
	items := make([]int, 100_000)
	for i := range items {
		items[i] = i
	}
	var worked atomic.Int64
	next, enough := 0, errors.New("enough")
	err := Stream(items, func(_, i int) int { worked.Add(1); return 2 * i }, func(i, double int) error {
		if i != next || double != 2*i {
			t.Fatalf("got %d and %d at %d", i, double, next)
		}
		if next++; next == 5000 {
			return enough
		}
		return nil
	})
	if !errors.Is(err, enough) || next != 5000 || worked.Load() > 20_000 {
		t.Errorf("got %v after %d items, of %d worked", err, next, worked.Load())
	}
}
