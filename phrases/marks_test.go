package phrases_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/format/phrasebook"
	"medtolk/phrases"
)

var bilingual = file("g.rl",
	"Origin model-written",
	`TrLex $$side source/fr="à gauche" source/en="on the left" fr="à gauche" en="on the left" es="a la izquierda"`,
	"Utterance", "Source/fr ça fait mal $$side", "Source/english sore $$side", "Ellipsis/en ?and $$side",
	"Target/fr Avez-vous mal $$side ?", "Target/en Does it hurt $$side?", "Target/es ¿Le duele $$side?", "Answer yes/no", "Urgent", "EndUtterance",
	"Utterance", "Source/en ?(you have) diabetes", "Source/fr diabétique", "Ellipsis/en and on the left",
	"Target/fr Êtes-vous diabétique ?", "Target/en Are you diabetic?", "Target/es ¿Es diabético?", "Target/es/female ¿Es diabética?", "Answer Yes/No", "EndUtterance",
	"Utterance", "Source quoi | what", "Target/fr Quoi ?", "Target/en Which illness?", "Target/es ¿Cuál?", "Answer pick-list: Long illnesses", "Key", "EndUtterance",
	`Option long-illnesses: fr="Diabète" en="Diabetes" es="Diabetes"`, `Option long illnesses, others: fr="Asthme" en="Asthma"`)

func TestEachClinicianLanguageHasItsOwnVariations(t *testing.T) {
	grammar := phrases.Request{Method: phrases.Grammar}
	expect(t, build(t, "fr", bilingual), grammar, "ça fait mal à gauche → matched", "what → matched", "sore on the left → rejected", "sore à gauche → rejected")
	expect(t, build(t, "en-GB", bilingual), grammar, "sore on the left → matched by grammar: Does it hurt on the left?", "diabétique → rejected")
}

func TestAnEllipsisIsProposedButNeverMatched(t *testing.T) {
	m := build(t, "en", bilingual)
	expect(t, m, phrases.Request{}, "on the left → unsure by grammar: Does it hurt on the left?", "and on the left → unsure by grammar: Does it hurt on the left?")
	if got, want := findings(t, m), []string{"23 untranslated Which illness?", "32 untranslated Asthma"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAStatementIsNotMatchedToAYesOrNoQuestion(t *testing.T) {
	expect(t, build(t, "en", bilingual), phrases.Request{},
		"You have diabetes? → matched", "you have diabetes → matched", "You have diabetes. → unsure", "Um, you have diabetes. → unsure", "What. → matched")
}

func TestThePatientsWordsAnswerOnlyToThemselves(t *testing.T) {
	m := build(t, "en", bilingual)
	expect(t, m, phrases.Request{}, "asthma → matched by grammar: Asthma", "asthma? → rejected", "bad asthma → rejected", "diabetes → matched by grammar: Are you diabetic?")
	var got []string
	for e := range m.KeyEntries() {
		got = append(got, fmt.Sprint(e.Text, e.Marks))
	}
	if want := "Which illness?{pick-list long illnesses [] false true}; Diabetes{ [long illnesses] false false}; Asthma{ [long illnesses others] false false}"; strings.Join(got, "; ") != want {
		t.Errorf("got %q", got)
	}
}

func TestASitesOwnWordsReplaceModelWrittenOnes(t *testing.T) {
	for row, want := range map[string]string{
		"¿Tiene diabetes?,,":                "es ¿Tiene diabetes? site.csv; yes/no", // the old variant must not outlive the correction
		"¿Es diabético?,,duration":          "es ¿Es diabético? site.csv; es/female ¿Es diabética? model-written; duration",
		",¿Es usted diabética?,":            "es ¿Es diabético? model-written; es/female ¿Es usted diabética? site.csv; yes/no",
		"¿Es diabético?,¿Es diabético?,":    "es ¿Es diabético? site.csv; yes/no",
		"¿Tiene azúcar?,¿Tiene el azúcar?,": "es ¿Tiene azúcar? site.csv; es/female ¿Tiene el azúcar? site.csv; yes/no",
	} {
		e, _ := build(t, "en", bilingual, file("site.csv", "sentence,es,es/female,answer", "Are you diabetic?,"+row)).Entry("Are you diabetic?")
		got := ""
		for _, tr := range e.Translations {
			if tr.Language == "es" {
				got += fmt.Sprintf("%s %s %s; ", catalog.Target{Language: tr.Language, Variant: tr.Variant}, tr.Text, tr.Origin)
			}
		}
		if got += e.Answer.String(); got != want {
			t.Errorf("%s: got %s", row, got)
		}
	}
}

func TestFaultyMarksAreRefusedByLine(t *testing.T) {
	rule := func(lines ...string) format.File {
		return file("g.rl", slices.Concat([]string{"Utterance", "Source a", "Target/en A?"}, lines, []string{"EndUtterance"})...)
	}
	for want, files := range map[string][]format.File{
		`g.rl:4: "maybe" is no answer`:                    {rule("Answer maybe")},
		`g.rl:4: "pick-list" is no answer`:                {rule("Answer pick-list")},
		`g.rl:4: Urgent stands alone`:                     {rule("Urgent no")},
		`g.rl:5: the rule is answered both`:               {rule("Answer date", "Answer number")},
		`g.rl:1: the answer names the list "foods"`:       {rule("Answer pick-list foods")},
		`g.rl:4: "frnch" is not a language`:               {rule("Source/frnch b")},
		`g.rl:1: an Option line reads`:                    {file("g.rl", `Option en="Yes"`)},
		`g.rl:1: "source" cannot stand in this Option`:    {file("g.rl", `Option a: source="x" en="Yes"`)},
		`p.csv:2: the column "urgent" holds "very"`:       {file("p.csv", "sentence,urgent", "A?,very")},
		`p.csv:3: "A?" is answered both by "date"`:        {file("p.csv", "sentence,answer", "A?,date", "A?,number")},
		`p.csv:2: "A?" is answered both by "date"`:        {rule("Answer date"), file("p.csv", "sentence,answer", "A?,number")},
		`b.csv:2: "Are you diabetic?" is translated into`: {bilingual, file("a.csv", "sentence,es,domain", "Are you diabetic?,x,a"), file("b.csv", "sentence,es", "Are you diabetic?,y")},
	} {
		source, _, err := phrasebook.Read(files, "en", nil)
		if err == nil {
			_, err = phrases.Build(source, "en", nil)
		}
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
