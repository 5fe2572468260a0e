package phrases_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/format/phrasebook"
	"medtolk/internal/needs"
	"medtolk/phrases"
	"medtolk/starter"
)

func build(t *testing.T, language catalog.Language, files ...format.File) *phrases.Model {
	t.Helper()
	source, _, err := phrasebook.Read(files, language, func(path string) (format.File, error) { return format.Open(path, "") })
	if err != nil {
		t.Fatal(err)
	}
	m, err := phrases.Build(source, language, nil)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func file(name string, lines ...string) format.File {
	return format.File{Name: name, Data: []byte(strings.Join(lines, "\n"))}
}

// expect takes rows of an utterance, and after an arrow its status and, unless that is all, its first candidate.
func expect(t *testing.T, m *phrases.Model, request phrases.Request, rows ...string) {
	t.Helper()
	for _, row := range rows {
		utterance, want, _ := strings.Cut(row, " → ")
		result, err := m.Match(utterance, request)
		got := string(result.Status)
		if len(result.Candidates) > 0 && strings.Contains(want, " ") {
			c := result.Candidates[0]
			got += fmt.Sprintf(" by %s: %s", c.Method, c.Sentence)
			for _, d := range c.Differences {
				got += " !" + string(d.Check)
			}
		}
		if got != want || err != nil {
			t.Errorf("%s\n\tgot  %s (%v)\n\twant %s", utterance, got, err, want)
		}
	}
}

func starterModel(t *testing.T) *phrases.Model {
	m, err := starter.PhrasesModel("fr")
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestTheHybridAndItsGuard(t *testing.T) {
	expect(t, starterModel(t), phrases.Request{},
		"Est-ce que vous avez des douleurs dans le bras droit ? → matched by grammar: Avez-vous mal au bras droit ?",
		"prenez 2 comprimés 3 fois par jour → matched by grammar: Prenez deux comprimés trois fois par jour.",
		"la douleur a-t-elle commencé hier → matched by grammar: La douleur a-t-elle commencé hier ?",
		"euh, vous avez de la fievre madame → matched by tfidf: Avez-vous de la fièvre ?",
		"alors prenez 1 comprimé trois fois par jour → matched by tfidf: Prenez un comprimé trois fois par jour.",
		"depuis combien de temps avez-vous mal au poignet D → unsure", "depuis combien de temps avez-vous mal au poignet d ? → unsure",
		"ça s'est passé le soir → unsure",
		"vous avez des vertigges → unsure by tfidf: Avez-vous des vertiges ?",
		"pas de fièvre ? → unsure by tfidf: Avez-vous de la fièvre ? !negation",
		"vous avez mal au mollet gauche → unsure",
		"prenez 5 comprimés deux fois par jour → unsure",
		"prenez deux comprimés deux fois par semaine → unsure by tfidf: Prenez deux comprimés deux fois par jour. !unit",
		"n'ouvrez pas la bouche → unsure by tfidf: Ouvrez la bouche. !negation",
		"prenez ce médicament → unsure",
		"vous prenez deux comprimés deux fois par jour ? → unsure",
		"quel temps splendide → rejected", "? → rejected", " → rejected")
}

func TestEachMethodAlone(t *testing.T) {
	m := starterModel(t)
	expect(t, m, phrases.Request{Method: phrases.Grammar}, "vous fumez → matched by grammar: Fumez-vous ?", "euh vous fumez → matched", "vous fumez vraiment → rejected")
	expect(t, m, phrases.Request{Method: phrases.TFIDF}, "vous fumez → matched by tfidf: Fumez-vous ?")
	if _, err := m.Match(strings.Repeat("mal ", phrases.MaxWords+1), phrases.Request{}); !errors.Is(err, phrases.ErrTooLong) {
		t.Errorf("got %v", err)
	}
}

func TestANearMissIsNeverMatchedInAnyShippedLanguage(t *testing.T) {
	for language, c := range map[catalog.Language][]string{ // a sentence, and then replacements within it
		"en": {"Take two tablets with a large glass of water for the pain in your left knee every 6 hours.", "Take=Stop taking", "Take=Never take", "two=3", "left=right", "hours=days", "6=60", "tablets=drops"},
		"fr": {"Prenez deux comprimés avec de l'eau pour la douleur au genou gauche toutes les 6 heures.", "Prenez=Ne prenez pas", "Prenez=Ne prenez plus", "deux=un", "gauche=droit", "heures=jours", "avec=sans"},
		"de": {"Nehmen Sie zwei Tabletten mit viel Wasser gegen den Schmerz im linken Knie alle 6 Stunden.", "zwei=keine", "zwei=zwölf", "linken=rechten", "Stunden=Tage", "mit=ohne"},
		"es": {"Tome dos comprimidos con mucha agua para el dolor de la rodilla izquierda cada 6 horas.", "Tome=No tome", "Tome=Deje de tomar", "dos=doce", "izquierda=derecha", "horas=días"},
		"pt": {"Tome dois comprimidos com muita água para a dor no joelho esquerdo a cada 6 horas.", "Tome=Não tome", "dois=meio", "esquerdo=direito", "horas=dias", "com=sem"},
		"sv": {"Ta två tabletter med mycket vatten mot värken i vänster knä var 6:e timme.", "Ta=Ta inte", "Ta=Sluta ta", "två=tolv", "vänster=höger", "timme=dag"},
	} {
		m := build(t, language, file("p.tsv", "sentence", c[0], "ok"))
		expect(t, m, phrases.Request{Method: phrases.TFIDF}, c[0]+" → matched")
		for _, replacement := range c[1:] {
			old, replaced, _ := strings.Cut(replacement, "=")
			if r, _ := m.Match(strings.Replace(c[0], old, replaced, 1), phrases.Request{}); r.Status != phrases.Unsure || len(r.Candidates[0].Differences) == 0 {
				t.Errorf("got %+v", r)
			}
		}
	}
}

func TestTheGuardHoldsForTheAuthorsOwnVariations(t *testing.T) {
	m := build(t, "en", file("p.tsv", "sentence\tvariation", "Do you have a fever?\tno temperature?", "Do you have a fever?\tany temperature?"))
	expect(t, m, phrases.Request{}, "any temperature → matched", "no temperature → unsure by grammar: Do you have a fever? !negation")
}

func TestContractionsAndQuestions(t *testing.T) {
	m := build(t, "en", file("p.tsv", "sentence", "Do not drive twice.", "You can drive."))
	expect(t, m, phrases.Request{}, "don't drive two times → matched by grammar: Do not drive twice.", "you can drive → matched", "You can drive? → unsure")
}

func TestWithoutAWordListOnlyAParseIsMatched(t *testing.T) {
	m := build(t, "it", file("p.tsv", "sentence", "Prenda due compresse al giorno."))
	expect(t, m, phrases.Request{},
		"prenda due compresse al giorno → matched by grammar: Prenda due compresse al giorno. !not checked",
		"al giorno prenda due compresse → unsure by tfidf: Prenda due compresse al giorno. !not checked")
}

func TestAmbiguityAndDomains(t *testing.T) {
	m := build(t, "en", file("p.csv", "sentence,variation,domain", "Is the pain severe?,is it bad,pain", "Is the fever high?,is it bad,fever", "Sit down.,,", "Sit down?,,"))
	expect(t, m, phrases.Request{}, "is it bad → unsure", "sit down → unsure", "sit down? → matched by grammar: Sit down?")
	expect(t, m, phrases.Request{Domain: "Fever"}, "is it bad → matched by grammar: Is the fever high?", "Sit down. → matched")
	if _, err := m.Match("is it bad", phrases.Request{Domain: "eyes"}); err == nil {
		t.Error("an unknown domain is taken")
	}
}

func TestTheAuthorsTypographyIsKeptAndNeverInTheWay(t *testing.T) {
	const sentence, arabic = "De l’aspirine\u00a0?", "أسبرين 100\u200f؟"
	for _, f := range []format.File{
		file("p.tsv", "sentence\tar", sentence+"\t"+arabic, "De l'aspirine ?\t"),
		file("g.rl", "Utterance", "Source de l’aspirine", "Target/french "+sentence, "Target/arabic "+arabic, "EndUtterance"),
	} {
		m := build(t, "fr", f)
		expect(t, m, phrases.Request{}, "de l'aspirine → matched by grammar: "+sentence)
		if e, _ := m.Entry("De l'aspirine ?"); e.Text != sentence || e.Translations[0].Text != arabic {
			t.Errorf("got %+v", e.Translations)
		}
	}
}

func TestNumbersMatchHoweverTheRuleSplitsThem(t *testing.T) {
	m := build(t, "fr", file("g.rl", "Utterance", "Source prenez (vingt | 20) (deux | 2) gouttes | cinq cents mg", "Target/french Prenez.", "EndUtterance"))
	expect(t, m, phrases.Request{Method: phrases.Grammar}, "prenez vingt-deux gouttes → unsure", "500mg → unsure", "400mg → rejected")
}

func findings(t *testing.T, m *phrases.Model) (all []string) {
	found, err := m.Check(func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range found {
		all = append(all, fmt.Sprintf("%d %s %s", f.Line, f.Check, f.Sentence))
	}
	return all
}

func TestCheck(t *testing.T) {
	got := findings(t, build(t, "en", file("g.rl",
		"Utterance", "Source raise $$limb", "Target/english Raise ?$$limb.", "Target/spanish Levante ?$$limb.", "EndUtterance",
		"Utterance", "Source raise the arm", "Target/english Hands up.", "EndUtterance",
		`TrLex $$limb source="(the | your) arm" english="your arm" spanish="el brazo izquierdo"`)))
	want := []string{
		"1 unreachable Raise.", "1 ambiguous Raise your arm.", "1 changed Raise your arm.",
		"6 ambiguous Hands up.", "6 unreachable Hands up.", "6 untranslated Hands up.",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestEvaluate(t *testing.T) {
	labelled := func(utterance string, sentences ...string) phrases.Labelled {
		return phrases.Labelled{Utterance: utterance, Sentences: sentences}
	}
	e, err := starterModel(t).Evaluate([]phrases.Labelled{
		labelled("vous fumez", "Avez-vous déjà fumé ?", "fumez-vous"), labelled("vous avez vomi vraiment", "Avez-vous vomi ?"),
		labelled("vous fumez", "Avez-vous vomi ?"), labelled("splendide panorama"), labelled("bonjour", "Salut."), {Unscored: true},
	}, []phrases.Method{phrases.Grammar, phrases.Best})
	got := fmt.Sprint(e.InCoverage, e.OutOfCoverage, e.NoSentence, e.UnknownLabels, err)
	for _, m := range e.Methods {
		got += fmt.Sprintf("; %.0f %.0f %.0f %.0f %.0f %.0f", m.InCoverageError.Value, m.OutOfCoverageError.Value, m.Error.Value, m.MatchedRight, m.MatchedWrong, m.NoSentenceRejected)
	}
	if want := "1 2 2 1 <nil>; 0 100 67 33 40 50; 0 50 33 67 40 50"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestBabelDrsOwnGrammar(t *testing.T) {
	medico, err := format.Open(needs.Data(t, "consult/babeldr-grammar/medico.rl"), "")
	if err != nil {
		t.Fatal(err)
	}
	m := build(t, "fr", medico)
	if size := m.Size(); size.Rules != 29 || size.Sentences != 113 {
		t.Fatalf("got %+v", size)
	}
	drawn, total := map[string]int{}, 0
	for example := range m.Generate(1) {
		r, _ := m.Match(example.Utterance, phrases.Request{Method: phrases.Grammar, Candidates: 100})
		if !slices.ContainsFunc(r.Candidates, func(c phrases.Candidate) bool { return c.Sentence == example.Sentence }) {
			t.Errorf("%q does not parse to %q", example.Utterance, example.Sentence)
		}
		if drawn[example.Sentence]++; drawn[example.Sentence] > 1+total/113 {
			t.Fatalf("%q is drawn more often than the others", example.Sentence)
		}
		if total++; total == 113*100 {
			break
		}
	}
}
