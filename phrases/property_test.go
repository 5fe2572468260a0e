package phrases_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "medtolk/internal/seeded"
	"medtolk/phrases"
)

func TestAnyTurnGetsAnAnswerThatHoldsTogether(t *testing.T) {
	m := starterModel(t)
	fragments := strings.Split("euh|et|ou|,|.|?|pas de|non|des nausées|des frissons|de la fièvre|vous avez|est-ce que vous avez|avez-vous|vous fumez|à gauche|"+
		"l'autre|depuis quand|est-elle forte|prenez|deux comprimés|trois fois par jour|madame|d'accord|xyzzy|D", "|")
	previous := []string{"", "Avez-vous mal au bras droit ?", "Prenez deux comprimés trois fois par jour.", "Oui"}
	turn := rapid.SliceOfN(rapid.SampledFrom(fragments), 0, 12)
	rapid.Check(t, func(t *rapid.T) {
		for _, method := range m.Methods() {
			utterance := strings.Join(turn.Draw(t, "turn"), " ")
			result, err := m.Match(utterance, phrases.Request{Method: method, Previous: rapid.SampledFrom(previous).Draw(t, "previous")})
			for _, r := range append(result.Also, result) {
				if err != nil || r.Status != phrases.Rejected && len(r.Candidates) == 0 || r.Status == phrases.Matched && len(r.Candidates[0].Differences) > 0 {
					t.Fatalf("%q: got %+v, %v", utterance, result, err)
				}
			}
		}
	})
}

func TestAListBesideAnotherQuestionNeedsNoParseOfItsOwn(t *testing.T) {
	r, err := starterModel(t).Match("Avez-vous des nausées, des frissons ? Vous fumez ?", phrases.Request{Method: phrases.Grammar})
	if err != nil || r.Proposal() != "Avez-vous des nausées ?" || len(r.Also) != 2 {
		t.Errorf("got %+v, %v", r, err)
	}
}
