package audio

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	_ "medtolk/internal/seeded"
)

func seconds(from, to float64) Stretch { return Stretch{count(from), count(to)} }

// matches reports whether each stretch covers the speech that is wanted, with little more than the padding.
func matches(got []Stretch, want ...Stretch) bool {
	return slices.EqualFunc(got, want, func(g, w Stretch) bool {
		return g.From <= w.From && w.To <= g.To && w.From-g.From < count(0.4) && g.To-w.To < count(0.4)
	})
}

func TestSpeechIsKept(t *testing.T) {
	word, room := voice(0.3, 120), atLevel(-65, noise(9, pink, 1))
	s := atLevel(-50, fricative(0.4))
	for _, c := range []struct {
		name    string
		samples []float32
		want    []Stretch
	}{
		{"from first sample to last", voice(5, 110), []Stretch{seconds(0, 5)}},
		{"a short word and nothing else", voice(0.15, 200), []Stretch{seconds(0, 0.15)}},
		{"a short word", apart(voice(0.1, 140)), []Stretch{seconds(1, 1.1)}},
		{"a deep voice", apart(voice(1, 70)), []Stretch{seconds(1, 2)}},
		{"a child", apart(voice(1, 400)), []Stretch{seconds(1, 2)}},
		{"quiet", plus(apart(atLevel(-45, voice(1, 120))), room), []Stretch{seconds(1, 2)}},
		{"under hum", plus(apart(voice(1, 120)), tone(3, 50, 20)), []Stretch{seconds(1, 2)}},
		{"off center", plus(apart(word), sound(3, func(float64) float64 { return 0.4 })), []Stretch{seconds(1, 1.3)}},
		{"a whisper", plus(apart(whisper(1.5)), room), []Stretch{seconds(1, 2.5)}},
		{"fricatives longer than the padding", plus(apart(slices.Concat(s, word, s)), room), []Stretch{seconds(1, 2.1)}},
		{"a short pause", apart(slices.Concat(word, silence(0.4), word)), []Stretch{seconds(1, 2)}},
		{"a long pause", apart(slices.Concat(word, silence(2), word)), []Stretch{seconds(1, 1.3), seconds(3.3, 3.6)}},
		{"a quiet word after a loud one", plus(apart(slices.Concat(word, silence(1), atLevel(-50, word))), room), []Stretch{seconds(1, 1.3), seconds(2.3, 2.6)}},
		{"after a cough", plus(slices.Concat(apart(cough(1)), apart(word)), room), []Stretch{seconds(3.45, 3.75)}},
	} {
		if got := FindSpeech(c.samples); !matches(got, c.want...) {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}

func TestOtherSoundsAreDropped(t *testing.T) {
	for name, samples := range map[string][]float32{
		"nothing":           nil,
		"one sample":        {1},
		"digital silence":   silence(3),
		"DC":                sound(3, func(float64) float64 { return 0.3 }),
		"50 Hz hum":         tone(3, 50, 40),
		"60 Hz hum":         tone(3, 60, 7),
		"a buzz that stops": apart(tone(1, 120, 30)),
		"a steady tone":     tone(3, 440, 1),
		"a pulse oximeter":  apart(repeated(4, tone(0.1, 880, 1), 0.7)),
		"an alarm":          apart(repeated(5, tone(0.15, 262, 5), 0.1)),
		"a fan that starts": slices.Concat(silence(1), noise(3, pink, 1)),
		"clicks":            apart(repeated(10, []float32{0.9, -0.5}, 0.15)),
		"a cough":           apart(cough(1)),
		"a fit of coughing": apart(slices.Concat(cough(2), cough(3), cough(4), cough(5))),
		"a door":            apart(slam(1)),
	} {
		if got := FindSpeech(samples); got != nil {
			t.Errorf("%s: got %v", name, got)
		}
		if got := FindSpeech(plus(samples, atLevel(-50, noise(5, pink, 2)))); got != nil {
			t.Errorf("%s, in a room: got %v", name, got)
		}
	}
}

func drawNoise(t *rapid.T, seconds float64) []float32 {
	return noise(seconds, rapid.SampledFrom([][]float64{white, pink, brown}).Draw(t, "color"), rapid.Uint64().Draw(t, "seed"))
}

func TestSteadyNoiseIsDroppedAtAnyLevel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		samples := atLevel(float64(rapid.IntRange(-100, -10).Draw(t, "dB")), drawNoise(t, float64(rapid.IntRange(1, 30).Draw(t, "tenths"))/10))
		if got := FindSpeech(read(t, WAV(samples, Rate))); got != nil {
			t.Fatalf("got %v", got)
		}
	})
}

func TestAVoiceIsKeptInNoise(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		length, level := rapid.Float64Range(0.3, 1).Draw(t, "seconds"), rapid.Float64Range(-45, -15).Draw(t, "dB")
		speech := atLevel(level, voice(length, rapid.Float64Range(80, 350).Draw(t, "pitch")))
		background := atLevel(level-rapid.Float64Range(5, 40).Draw(t, "SNR"), drawNoise(t, 3))
		if got := FindSpeech(plus(apart(speech), background)); !matches(got, seconds(1, 1+length)) {
			t.Fatalf("got %v", got)
		}
	})
}

func TestStretchesAreInOrderAndApart(t *testing.T) {
	sounds := [][]float32{voice(0.2, 150), cough(1), tone(0.1, 500, 3), silence(0.01), silence(0.27), silence(0.53), {1}}
	rapid.Check(t, func(t *rapid.T) {
		var samples []float32
		for _, i := range rapid.SliceOfN(rapid.IntRange(0, len(sounds)-1), 0, 12).Draw(t, "sounds") {
			samples = append(samples, sounds[i]...)
		}
		before, end := slices.Clone(samples), -1
		for _, s := range FindSpeech(samples) {
			if s.From <= end || s.To <= s.From || s.To > len(samples) {
				t.Fatalf("%v after %d, in %d samples", s, end, len(samples))
			}
			end = s.To
		}
		if !slices.Equal(samples, before) {
			t.Fatal("the samples were changed")
		}
	})
}

func BenchmarkFindSpeech3Seconds(b *testing.B) {
	samples := plus(voice(3, 120), atLevel(-50, noise(3, pink, 1)))
	for b.Loop() {
		FindSpeech(samples)
	}
}
