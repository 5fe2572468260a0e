package whisper

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"medtolk/internal/needs"
	"medtolk/neural"
	"medtolk/speech/audio"
)

type oracle struct {
	Scores map[string]float64
	Frames map[int][]float32
}

func readCases(t *testing.T) (want oracle, samples []float32) {
	cases, _ := os.ReadFile("testdata/cases.json")
	recording, _ := os.ReadFile("../../speech/testdata/left-arm.wav")
	samples, err := audio.Read(recording)
	if err != nil || json.Unmarshal(cases, &want) != nil {
		t.Fatal(err)
	}
	return want, samples
}

func TestTheSpectrogramIsThePublishers(t *testing.T) {
	want, samples := readCases(t)
	mel := spectrogram(&neural.Graph{}, samples, 300, melFilters(80))
	for at, frame := range want.Frames {
		for i, value := range frame {
			if got := mel.Row(at)[i]; !(math.Abs(float64(got-value)) < 0.002) {
				t.Fatalf("frame %d, band %d: got %g, want %g", at, i, got, value)
			}
		}
	}
}

func TestScoresAreThePublishersInEitherWindow(t *testing.T) {
	want, samples := readCases(t)
	m, err := Load(needs.Model(t, "whisper-tiny"))
	if err != nil {
		t.Fatal(err)
	}
	for window, slack := range map[Window]float64{Full: 0.1, Sparse: 0.25} {
		reading := m.Read(&neural.Graph{}, samples, window)
		reading.Prompt = []int32{m.Special("startoftranscript"), m.Special("en"), m.Special("transcribe"), m.Special("notimestamps")}
		for text, score := range want.Scores {
			if got := reading.Scores([][]int32{m.Tokenizer.Append(nil, text)})[0]; !(math.Abs(float64(got)-score) < 1-slack*score) {
				t.Errorf("%v, %q: got %g, want %g", window, text, got, score)
			}
		}
	}
}

func TestAnotherKindOfModelIsRefused(t *testing.T) {
	folder := t.TempDir()
	for config, want := range map[string]string{
		`{"model_type": "bert"}`: "needs a whisper model", `{"model_type": "whisper", "d_model": -1}`: "sizes that fit", `{`: "config.json",
	} {
		if err := os.WriteFile(filepath.Join(folder, "config.json"), []byte(config), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := Load(folder); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", config, err)
		}
	}
}
