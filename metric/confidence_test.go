package metric

import (
	"math"
	"testing"
)

func TestCalibration(t *testing.T) {
	// The top band says 0.95 and is half right; the band of 0.25 says that and is a third right.
	bets := []Bet{{0.25, true}, {0.9, false}, {0.25, false}, {1, true}, {0.25, false}, {0.25, true}, {0.25, false}, {0.25, false}}
	if got := Calibrate(bets); math.Abs(got.Error-(0.9+0.5)/8) > 1e-9 || got.SurestQuarter != 50 {
		t.Errorf("got %+v", got)
	}
}

func TestKeystrokes(t *testing.T) {
	for draft, want := range map[string]int{"Höftled": 0, "höftled": 1, "Höft": 3, "Höftleden": 2, "Något helt annat och längre": 7, "": 7} {
		if c := Measure("Hip joint", "Höftled", []string{draft}); c.Keystrokes != want || c.Characters != 7 {
			t.Errorf("%q: got %d of %d, want %d", draft, c.Keystrokes, c.Characters, want)
		}
	}
}
