package phrases_test

import (
	"fmt"
	"strings"
	"testing"

	"medtolk/phrases"
	"medtolk/starter"
)

// expectTurns takes rows of "previous sentence » utterance → status sentence + status sentence".
// The previous sentence may be left out. "not matched" stands for any other status of all proposals.
func expectTurns(t *testing.T, m *phrases.Model, rows ...string) {
	t.Helper()
	for _, row := range rows {
		utterance, want, _ := strings.Cut(row, " → ")
		var request phrases.Request
		if previous, rest, ok := strings.Cut(utterance, " » "); ok {
			request.Previous, utterance = previous, rest
		}
		result, err := m.Match(utterance, request)
		var proposals []string
		for _, r := range append([]phrases.Result{result}, result.Also...) {
			proposal := string(r.Status)
			if r.Proposal() != "" {
				proposal += " " + r.Proposal()
				for _, d := range r.Candidates[0].Differences {
					proposal += " !" + string(d.Check)
				}
			}
			proposals = append(proposals, proposal)
		}
		got := strings.Join(proposals, " + ")
		if err != nil || got != want && (want != "not matched" || strings.Contains(got, "matched")) {
			t.Errorf("%s\n\tgot %s (%v)", row, got, err)
		}
	}
}

func englishStarter(t *testing.T) *phrases.Model {
	m, err := starter.PhrasesModel("en")
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestFillersAreIgnored(t *testing.T) {
	expectTurns(t, englishStarter(t),
		"OK, so, um, can I just check, do you, do you have a fever at all, sir? → matched Do you have a fever?",
		"Are you, do you smoke? → matched Do you smoke?",
		"Hello. → matched Hello.",
		"um, no, no fever? → unsure Do you have a fever? !negation",
		"Take one, one tablet twice a day. → not matched",
		"You have diabetes, okay? → not matched")
	expectTurns(t, starterModel(t), "D'accord. Alors dites-moi, euh, vous fumez, Madame ? → matched Fumez-vous ?")
}

func TestTwoQuestionsGetTwoProposals(t *testing.T) {
	expectTurns(t, starterModel(t),
		"avez-vous de la fièvre est-ce que vous toussez → matched Avez-vous de la fièvre ? + matched Avez-vous de la toux ?",
		"est-ce que vous avez de la fièvre des frissons → matched Avez-vous de la fièvre ? + matched Avez-vous des frissons ?",
		"des nausées, des frissons ? → matched Avez-vous des nausées ? + matched Avez-vous des frissons ?",
		"Vous fumez ? Est-ce que vous fumez ? → matched Fumez-vous ?",
		"euh depuis quand est-ce que vous avez de la fièvre → matched Depuis combien de temps avez-vous de la fièvre ?")
	expectTurns(t, englishStarter(t),
		"any fever or cough? → matched Do you have a fever? + matched Do you have a cough?",
		"Does your child have a fever or a cough? → matched Does your child have a fever? + unsure Does your child have a cough?",
		"Any nausea or vomiting? → matched Do you have nausea or vomiting?",
		"Do you smoke? Splendid panorama? → unsure Do you smoke? + rejected",
		"I was reading the letter from your surgeon earlier. Do you smoke? → unsure Do you smoke?")
}

func TestWordsThatMayLeanOnTheQuestionBeforeAreNotMatchedAlone(t *testing.T) {
	expectTurns(t, englishStarter(t),
		"Has anyone in your family had cancer? » Diabetes? → not matched",
		"Does your child have a fever? » any vomiting? → not matched",
		"Have you ever had tuberculosis? » hepatitis? → not matched",
		"Do you have a cough? » any vomiting? → matched Do you have vomiting?",
		"Has anyone in your family had cancer? » Do you have diabetes? → matched Do you have diabetes?")
}

func TestTheLongestTurnsAreAnswered(t *testing.T) {
	m := englishStarter(t)
	for _, words := range []string{"two um ", "do you smoke? any cough? ", "fever, ", "um ", "and ", "… "} {
		utterance := strings.Repeat(words, phrases.MaxWords/len(strings.Fields(words)))
		if r, err := m.Match(utterance, phrases.Request{Previous: "Do you smoke?"}); err != nil || len(r.Also) > 3 {
			t.Errorf("%q: got %d more, %v", words, len(r.Also), err)
		}
	}
}

func TestNoPartIsMatchedThatTheRestMayQualify(t *testing.T) {
	expectTurns(t, englishStarter(t),
		"Take two tablets twice a day, but not at night. → not matched",
		"Take two tablets twice a day. But not at night. → not matched",
		"take one or two tablets in the morning → not matched",
		"Take two tablets twice a day. Unless you vomit. Do you understand? → not matched",
		"no fever or cough? → not matched",
		"any pain or swelling in your knee? → not matched",
		"On the left. Do you have chest pain? → not matched",
		"when you run do you have chest pain → not matched")
}

func TestAnEllipsisCompletesTheSentenceBefore(t *testing.T) {
	expectTurns(t, starterModel(t),
		"Avez-vous de la fièvre ? » est-elle forte ? → matched La fièvre est-elle forte ?",
		"Avez-vous mal ? » est-elle forte ? → matched La douleur est-elle forte ?",
		"est-elle forte ? → not matched",
		"Fumez-vous ? » est-elle forte ? → not matched",
		"Avez-vous mal au bras droit ? » et à gauche ? → matched Avez-vous mal au bras gauche ?",
		"Avez-vous mal au bras droit ? » et l'autre ? → matched Avez-vous mal au bras gauche ?",
		"Avez-vous mal au bras droit ? » et pas à gauche ? → unsure Avez-vous mal au bras gauche ? !negation",
		"Avez-vous de la fièvre ? » depuis quand ? → matched Depuis combien de temps avez-vous de la fièvre ?",
		"Vous avez mal au genou ? Et la hanche ? → matched Avez-vous mal au genou ? + matched Avez-vous mal à la hanche ?")
	expectTurns(t, englishStarter(t),
		"Do you have pain in your hip? » and the knee? → matched Do you have pain in your knee?",
		"Do you have pain in your hip? » and the left knee? → matched Do you have pain in your left knee?",
		"Do you have pain in your left arm? » and the leg? → unsure Do you have pain in your left leg?",
		"Take two tablets twice a day. » three times? → unsure Take two tablets three times a day.",
		"Take two tablets twice a day. » and eleven times? → not matched")
}

func TestAFullQuestionIsNotBent(t *testing.T) {
	expectTurns(t, englishStarter(t),
		"Does your child have a fever? » and do you have a cough? → matched Do you have a cough?",
		"How long have you had a fever? » any vomiting? → matched Do you have vomiting?",
		"Do you have blood in your stool? » And any tummy pain? → matched Do you have pain in your belly?",
		"Do you smoke? » and alcohol? → matched Do you drink alcohol?",
		"No such sentence. » do you smoke → matched Do you smoke?")
}

func TestContextInAPlainTableAndAcrossADialogue(t *testing.T) {
	m := build(t, "de", file("p.tsv", "sentence", "Haben Sie Schmerzen im Knie?", "Haben Sie Schmerzen im Rücken?", "Ist das Knie geschwollen?", "Ist der Rücken steif?"))
	expectTurns(t, m, "Haben Sie Schmerzen im Rücken? » äh, und das Knie? → matched Haben Sie Schmerzen im Knie?")
	var got []string
	var turns []phrases.Turn
	for _, row := range [][2]string{{"Haben Sie Schmerzen im Rücken?", "a"}, {"und das Knie?", "a"}, {"und der Rücken?", "b"}, {"Haben Sie Schmerzen im Rücken?", ""}, {"und das Knie?", ""}} {
		turns = append(turns, phrases.Turn{Utterance: row[0], Dialogue: row[1]})
	}
	err := m.MatchTurns(turns, phrases.Request{}, func(_ int, r phrases.Result, err error) error {
		got = append(got, string(r.Candidates[0].Method))
		return err
	})
	if fmt.Sprint(got) != "[grammar context tfidf grammar tfidf]" || err != nil {
		t.Error(got, err)
	}
}
