package phrases_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"medtolk/internal/needs"
	"medtolk/phrases"
	"medtolk/phrases/encoder"
	"medtolk/phrases/nmt"
)

func learned(t *testing.T, m *phrases.Model, lessons phrases.Lessons) *phrases.Model {
	t.Helper()
	path := filepath.Join(t.TempDir(), "model")
	if err := m.Learn(t.Context(), lessons); err != nil {
		t.Fatal(err)
	}
	if err := m.Save(path); err != nil {
		t.Fatal(err)
	}
	loaded, err := phrases.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { loaded.Close() })
	return loaded
}

func first(t *testing.T, m *phrases.Model, utterance string, request phrases.Request) string {
	t.Helper()
	r, err := m.Match(utterance, request)
	if err != nil || len(r.Candidates) == 0 {
		t.Fatal(utterance, r, err)
	}
	return r.Candidates[0].Sentence
}

func TestABareListOfSentencesIsMatchedByMeaning(t *testing.T) {
	m := learned(t, build(t, "en", file("p.tsv", "sentence\tdomain", "Do you have a fever?\tgeneral", "Have you vomited?\tbelly", "Do you smoke?", "What is your job?",
		"Is it hard to breathe?", "Does your left knee hurt?", "Take two tablets every six hours.", "Are you pregnant?", "Do you feel dizzy in the morning?", "swallow the capsule", "empty all the bottles")),
		phrases.Lessons{EncoderFolder: needs.Model(t, "all-MiniLM-L6-v2"), Encoder: encoder.DefaultSettings})
	for utterance, want := range map[string]string{
		"any cigarettes": "Do you smoke?", "been throwing up?": "Have you vomited?", "how do you earn a living": "What is your job?", "expecting a baby?": "Are you pregnant?",
	} {
		for _, method := range []phrases.Method{phrases.Encoder, phrases.Best} {
			if got := first(t, m, utterance, phrases.Request{Method: method}); got != want {
				t.Errorf("%s gives %q for %q", method, got, utterance)
			}
		}
	}
	if got := first(t, m, "been throwing up?", phrases.Request{Domain: "general"}); got == "Have you vomited?" {
		t.Error("the domain is not kept to")
	}
	expect(t, m, phrases.Request{}, "the train to Lyon leaves from platform nine → rejected", " → rejected", "do you smoke → matched by grammar: Do you smoke?")
	for _, trap := range []string{"does your right knee hurt", "does your knee hurt", "does your left elbow hurt?", "when have you vomited?", "do you have glandular fever?",
		"do you feel dizzy?", "swallow all the capsules", "empty the bottle", "you can smoke for now", "take two tablets every six days", "never take two tablets every six hours", "crush two tablets every six hours"} {
		for _, method := range m.Methods() {
			if r, _ := m.Match(trap, phrases.Request{Method: method}); r.Status == phrases.Matched {
				t.Errorf("%s: got %+v", method, r)
			}
		}
	}
	if _, err := m.Match("any cigarettes", phrases.Request{Method: phrases.NMT}); err == nil {
		t.Error("a method that the model lacks is taken")
	}
}

func TestNMTTranslatesWhatTheGrammarLacks(t *testing.T) {
	lines := []string{"Phrase", "PhraseId $have", "Source ?(do you | you) (have | feel | get) ?(any | some | a)", "EndPhrase"}
	for _, part := range []string{"head", "back", "chest", "left arm", "right arm"} {
		lines = append(lines, `TrLex $$part source="`+part+`" en="`+part+`"`)
	}
	for _, rule := range [][2]string{{"(pain | ache | soreness)", "pain"}, {"(swelling | oedema)", "swelling"}, {"(rash | spots)", "a rash"}} {
		lines = append(lines, "Utterance", "Source $have "+rule[0]+" (in | on) ?(your | the) $$part", "Target/en Do you have "+rule[1]+" in your $$part?", "EndUtterance")
	}
	settings := nmt.Presets[nmt.DefaultPreset]
	settings.Width, settings.Batch, settings.Rate = 48, 32, 0.01
	m := learned(t, build(t, "en", file("g.rl", lines...)), phrases.Lessons{NMT: &settings})
	if m.RankerName() != "nmt" || slices.Contains(m.Methods(), phrases.Encoder) {
		t.Errorf("best asks %q, of %v", m.RankerName(), m.Methods())
	}
	for _, method := range []phrases.Method{phrases.NMT, phrases.Constrained, phrases.Hybrid, phrases.Best} {
		if got := first(t, m, "you some oedema your left arm", phrases.Request{Method: method}); got != "Do you have swelling in your left arm?" {
			t.Errorf("%s gives %q", method, got)
		}
	}
	expect(t, m, phrases.Request{Method: phrases.Hybrid}, "feel ache in back → matched by grammar: Do you have pain in your back?")
	unseen := m.Unseen(settings, 50)
	for _, e := range unseen {
		if words, isCore, sentence := m.Backtranslate(e.Utterance, 1); !isCore || sentence != e.Sentence || strings.Join(words, " ")+"?" != strings.ToLower(e.Sentence) {
			t.Errorf("%q gives %q", e.Utterance, words)
		}
	}
	if len(unseen) != 50 {
		t.Errorf("%d unseen variations", len(unseen))
	}
}
