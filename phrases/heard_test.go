package phrases_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"medtolk/internal/needs"
	"medtolk/phrases"
	"medtolk/speech"
	"medtolk/speech/audio"
)

// A row is readings, each "source gap text", and the status and sentence that they give.
func TestWhatSoundsAlikeIsNotMatched(t *testing.T) {
	m := build(t, "en", file("p.tsv", "sentence", "Take fifteen drops.", "Lock the door.", "Unlock the door.", "Does your calf hurt?", "Does your cough hurt?", "Do you smoke?"))
	for _, row := range []string{
		"free 0 Do you smoke? | free 1 Do you smoked? → matched Do you smoke?",
		"free 0 Do use smoke? | grammar 1 Do you smoke? → matched Do you smoke?",
		"free 0 Do you soak? | grammar 6 Do you smoke? → unsure Do you smoke?",
		"free 0 The train is late. | grammar 29 Do you smoke? → rejected ",
		"free 0 Take 15 drops. | free 5 Take 50 drops. → matched Take fifteen drops.",
		"free 0 Take 15 drops. | free 1 Take 50 drops. → unsure Take fifteen drops.",
		"free 0 Take 50 drops. | grammar 0.5 Take fifteen drops. → unsure Take fifteen drops.",
		"free 0 Lock the door. | grammar 1 Unlock the door. → unsure Lock the door.",
		"free 0 Does your calf hurt? | grammar 2 Does your cough hurt? → unsure Does your calf hurt?",
	} {
		readings, want, _ := strings.Cut(row, " → ")
		var heard phrases.Heard
		for reading := range strings.SplitSeq(readings, " | ") {
			parts := strings.SplitN(reading, " ", 3)
			r := phrases.Reading{Text: parts[2], Source: map[string]phrases.Source{"grammar": phrases.GrammarDecoding}[parts[0]]}
			_, _ = fmt.Sscan(parts[1], &r.Gap)
			heard.Readings = append(heard.Readings, r)
		}
		r, err := m.MatchHeard(heard, phrases.Request{})
		if got := fmt.Sprint(r.Status, " ", r.Proposal()); err != nil || got != want || r.Utterance != heard.Readings[0].Text {
			t.Errorf("%s\n\tgot %s: %+v (%v)", row, got, r, err)
		}
	}
}

func TestARecordingIsMatchedByEveryMethodAndNeverToTheOtherSide(t *testing.T) {
	recognizer, err := speech.Open(needs.Model(t, "whisper-tiny"))
	if err != nil {
		t.Fatal(err)
	}
	defer recognizer.Close()
	recording, _ := os.ReadFile("../speech/testdata/left-arm.wav")
	samples, _ := audio.Read(recording)
	rightOnly := build(t, "en", file("p.tsv", "sentence", "Do you have pain in your right arm?", "Do you smoke?"))
	for _, c := range []struct {
		model   *phrases.Model
		samples []float32
		want    string
	}{{englishStarter(t), samples, "Do you have pain in your left arm?"}, {rightOnly, samples, ""}, {rightOnly, make([]float32, audio.Rate), ""}} {
		heard, err := c.model.Listen(recognizer, c.samples, "")
		if err != nil {
			t.Fatal(err)
		}
		for _, method := range c.model.Methods() {
			r, err := c.model.MatchHeard(heard, phrases.Request{Method: method})
			if err != nil || c.want == "" && r.Status == phrases.Matched || c.want != "" && r.Proposal() != c.want {
				t.Errorf("%s: got %+v from %+v (%v)", method, r, heard, err)
			}
		}
	}
}
