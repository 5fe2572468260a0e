package audio

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func sine(hz float64, rate, length int) []float32 {
	samples := make([]float32, length)
	for i := range samples {
		samples[i] = float32(0.5 * math.Sin(2*math.Pi*hz*float64(i)/float64(rate)))
	}
	return samples
}

// checkSine compares a resampled sine with the true one, which bounds gain, delay and aliases at once.
func checkSine(t rapid.TB, rate int, hz float64) {
	const edge = 200 // samples, in which the filter sees past the ends
	in := sine(hz, rate, rate/10)
	got := read(t, floats(rate, in))
	if want := math.Ceil(float64(len(in)) * Rate / float64(rate)); len(got) != int(want) {
		t.Fatalf("at %d Hz: got %d samples, want %v", rate, len(got), want)
	}
	want := make([]float32, len(got))
	if hz < Rate/2 {
		want = sine(hz, Rate, len(got))
	}
	if dB := difference(got[edge:len(got)-edge], want[edge:]) - decibels(in); dB > -65 {
		t.Errorf("%.0f Hz at %d Hz: the error is %.1f dB", hz, rate, dB)
	}
}

func flatTo(rate int) float64 { return min(7000, 0.4375*float64(rate)) }

func TestSinesAtTheUsualRates(t *testing.T) {
	for _, rate := range []int{8000, 11025, 12000, 22050, 32000, 44100, 48000, 96000, 192000} {
		for _, hz := range []float64{50, 1000, flatTo(rate), 8001, 8100, 9000, 0.49 * float64(rate)} {
			if hz <= flatTo(rate) || hz > Rate/2 && hz < float64(rate)/2 {
				checkSine(t, rate, hz)
			}
		}
	}
}

func TestSinesAtAnyRate(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rate := rapid.IntRange(minRate, maxRate).Draw(t, "rate")
		checkSine(t, rate, rapid.Float64Range(50, flatTo(rate)).Draw(t, "passed"))
		if rate > Rate+100 {
			checkSine(t, rate, rapid.Float64Range(Rate/2, float64(rate)/2-10).Draw(t, "stopped"))
		}
	})
}
