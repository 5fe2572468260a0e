package speech

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"medtolk/internal/needs"
	"medtolk/speech/audio"
)

func tiny(t *testing.T) (r *Recognizer, folder string, samples []float32) {
	folder = needs.Model(t, "whisper-tiny")
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, t.TempDir())
	}
	recording, _ := os.ReadFile("testdata/left-arm.wav")
	samples, err := audio.Read(recording)
	if err == nil {
		r, err = Open(folder)
	}
	if err != nil {
		t.Fatal(err)
	}
	return r, folder, samples
}

func among(texts ...string) Constraint {
	return func(letters string) (starts, is bool) {
		for _, text := range texts {
			starts, is = starts || strings.HasPrefix(Letters(text), letters), is || Letters(text) == letters
		}
		return starts, is
	}
}

func TestHearing(t *testing.T) {
	r, _, samples := tiny(t)
	h, err := r.Hear(samples, "en-GB", slices.Sorted(slices.Values(Words("do you have pain in your left or right arm"))))
	if err != nil || len(h.Free) == 0 || h.Free[0].Text != "Do you have pain in your left arm?" {
		t.Fatal(h, err)
	}
	defer h.Close()
	if score := h.Score([]string{h.Free[0].Text})[0]; score < h.Free[0].LogProbability-0.3 || score > h.Free[0].LogProbability+0.3 {
		t.Errorf("the search gives %v, and scoring %g", h.Free[0], score)
	}
	allowed := []string{"do you have pain in your right arm", "do you have pain in your chest", "please sit down"}
	if found := h.Within(among(allowed...), 30); len(found) == 0 || Letters(found[0].Text) != Letters(allowed[0]) || found[0].LogProbability > h.Free[0].LogProbability-5 {
		t.Errorf("got %v", found)
	}
	if found := h.Within(among(allowed[2]), 10); len(found) > 0 {
		t.Errorf("got %v", found)
	}

	noise, random := make([]float32, 2*audio.Rate), rand.New(rand.NewPCG(1, 0))
	for i := range noise {
		noise[i] = 0.1 * float32(random.NormFloat64())
	}
	for _, sound := range [][]float32{nil, make([]float32, audio.Rate), noise} {
		if text, err := r.Transcribe(sound, "fr"); text != "" || err != nil {
			t.Errorf("got %q, %v", text, err)
		}
	}
	if _, err := r.Transcribe(slices.Repeat(samples, 20), "en"); !errors.Is(err, ErrTooLong) {
		t.Error(err)
	}
	if _, err := r.Transcribe(samples, "ti"); err == nil || !strings.Contains(err.Error(), "does not know the language ti") {
		t.Error(err)
	}
}

func TestThePackedWeightsHearTheSameAndADamagedFileIsMadeAgain(t *testing.T) {
	first, folder, samples := tiny(t)
	want, _ := first.Hear(samples, "en", nil)
	for _, damaged := range []bool{false, true} {
		if damaged && os.Truncate(packedPath(folder), 1000) != nil {
			t.Fatal("nothing was kept in", filepath.Dir(packedPath(folder)))
		}
		r, err := Open(folder)
		if err != nil || (r.release == nil) != damaged {
			t.Fatal(damaged, err)
		}
		if got, _ := r.Hear(samples, "en", nil); !reflect.DeepEqual(got.Free, want.Free) || r.Close() != nil {
			t.Errorf("got %v, want %v", got.Free, want.Free)
		}
	}
}

func TestLoopsAreToldFromStammers(t *testing.T) {
	for said, want := range map[string]bool{
		"Do you, do you, do you have a fever?": false, "No, no, no, no.": false, "Take a breath in, and out, and in, and out.": false,
		"Is it" + strings.Repeat(" the same as", 4): true, strings.Repeat("la ", 10): true, "": false,
	} {
		if loops(said) != want {
			t.Errorf("%q loops: %v", said, !want)
		}
	}
}

func TestLetters(t *testing.T) {
	for said, want := range map[string]string{"Est-ce l'œil ?": "estceloeil", "2.5 ml": "2point5ml", "2,5 ml": "2point5ml", "25 ml.": "25ml", "1, 2": "12"} {
		if got := Letters(said); got != want {
			t.Errorf("%q gives %q", said, got)
		}
	}
}

func TestStrangers(t *testing.T) {
	for said, want := range map[string]float32{"La fièvre": 0, "la fi": 0, "la fi ": 1, "la fille": 1, "l'a 39": 2, "": 0} {
		if got := (Vocabulary{"fievre", "la"}).strangers(said); got != want {
			t.Errorf("%q has %g", said, got)
		}
	}
}
