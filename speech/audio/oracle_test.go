package audio

import (
	"bytes"
	"math"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"medtolk/internal/needs"
)

// run pipes through a program.
func run(t *testing.T, input []byte, command string, more ...string) []byte {
	t.Helper()
	words := append(strings.Fields(command), more...)
	needs.Program(t, words[0])
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Stdin = bytes.NewReader(input)
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v", command, err)
	}
	return out
}

func TestDecodingAgreesWithSox(t *testing.T) {
	const toDoubles = "sox -t wav - -t wav -e float -b 64 -"
	ramp := raw(sound(1.0+1.0/Rate, func(t float64) float64 { return 0.999 * (2*t - 1) * (2*t - 1) * (2*t - 1) })) // of odd length
	for _, encoding := range []string{"unsigned -b 8", "signed -b 16", "signed -b 24", "signed -b 32", "float -b 32", "a-law", "mu-law"} {
		file := run(t, []byte(ramp), "sox -D -t f32 -r 16000 -c 1 - -t wav -e "+encoding+" -")
		got, want := read(t, file), read(t, run(t, file, toDoubles))
		if len(got) != Rate+1 || difference(got, want) > -130 {
			t.Errorf("%s: %d samples, which differ by %.0f dB", encoding, len(got), difference(got, want))
		}
	}
}

func TestResamplingAgreesWithSox(t *testing.T) {
	want := apart(voice(0.5, 120))
	for _, layout := range []string{"-r 8000", "-r 11025", "-r 44100 -c 2", "-r 48000 -c 6 -b 24", "-r 192000"} {
		got := read(t, run(t, WAV(want, Rate), "sox -R -t wav - -t wav "+layout+" -"))
		if dB := difference(got, want) - decibels(want); dB > -45 {
			t.Errorf("%s: differs by %.0f dB", layout, dB)
		}
	}
}

func trimmed(samples []float32) []float32 {
	audible := func(x float32) bool { return math.Abs(float64(x)) > 0.002 }
	for !audible(samples[len(samples)-1]) {
		samples = samples[:len(samples)-1]
	}
	return samples[slices.IndexFunc(samples, audible):]
}

func TestSynthesizedSpeechIsKept(t *testing.T) {
	hiss := read(t, run(t, nil, "sox -R -n -r 16000 -t wav - synth 6 pinknoise"))
	if got := FindSpeech(hiss); got != nil {
		t.Errorf("noise alone: got %v", got)
	}
	for _, c := range []struct{ voice, text string }{
		{"en", "Six of these tests show stiffness"},
		{"en+f3", "No"},
		{"en+m3", "Yes"},
		{"en+croak", "Where does it hurt?"},
		{"en+whisper", "Do you have any pain in your chest?"},
		{"fr", "Avez-vous mal au ventre ?"},
		{"fr+f2", "Oui"},
	} {
		file := run(t, nil, "espeak-ng --stdout -v "+c.voice, c.text)
		speech := atLevel(-25, trimmed(read(t, file)))
		telephone := trimmed(read(t, run(t, file, "sox -R -t wav - -t wav -r 8000 -e mu-law - gain -6 sinc 300-3400")))
		for name, heard := range map[string]struct {
			samples []float32
			margin  int
		}{
			"alone":        {speech, 0},
			"at -45 dB":    {read(t, WAV(apart(atLevel(-45, speech)), Rate)), Rate},
			"at 5 dB SNR":  {plus(apart(speech), atLevel(-30, hiss)), Rate},
			"by telephone": {apart(telephone), Rate},
		} {
			want := Stretch{heard.margin, len(heard.samples) - heard.margin}
			if got := FindSpeech(heard.samples); !matches(got, want) {
				t.Errorf("%s, %q, %s: got %v, want %v", c.voice, c.text, name, got, want)
			}
		}
	}
}
