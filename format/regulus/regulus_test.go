package regulus

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"medtolk/format"
	"medtolk/phrases"
	"medtolk/phrases/grammar"
)

// build reads the first file, in which ";" stands for a line end.
func build(files ...string) (*phrases.Model, []string, error) {
	open := func(path string) (format.File, error) {
		for i := 0; i < len(files); i += 2 {
			if files[i] == filepath.ToSlash(path) {
				return format.File{Name: path, Data: []byte(strings.ReplaceAll(files[i+1], ";", "\n"))}, nil
			}
		}
		return format.File{}, fs.ErrNotExist
	}
	r := Reader{Source: &grammar.Source{}, Open: open}
	first, _ := open(files[0])
	if err := r.Read(first); err != nil {
		return nil, nil, err
	}
	m, err := phrases.Build(r.Source, "fr", nil)
	return m, r.Warnings, err
}

const everything = `
include sub/words.rl
include gone.rl
DOMAIN ; Name tête ; SourceLanguage french ; TargetLanguages french english ; RobustMatching yes ; EndDomain
RewriteRobustInput "bobo" -> "mal"
ApplyTemplate symptôme "(fièvre | température)" "de la fièvre" "a fever"
UtteranceTemplate symptôme DIT FR EN
  Source $avez_vous ?(de la) DIT ?   # a comment
  Target/french Avez-vous FR ?
  Target/english Do you have EN?
EndUtteranceTemplate
utterance
  source $avez_vous mal ?$$où
  source $$où
  target/French Avez-vous mal ?$$où ?
  target/english Does it hurt ?$$où?
  target/english/female Does it hurt ?$$où, madam?
endutterance
TrPhrase ; TrPhraseId $$où ; Source (à | dans) l'oreille $$côté ; Target/french à l'oreille $$côté ; Target/english in the $$côté ear ; EndTrPhrase
TrLex $$où source="au front" french="au front" english=""`

const words = `
include ../main.rl
Phrase ; PhraseId $avez_vous ; Source avez-vous ; EndPhrase
Phrase ; PhraseId $avez_vous ; Source ?(est-ce que) vous avez ; EndPhrase
TrLex $$côté source="gauche" french="gauche" english="left (#1)"# another
TrLex $$côté source="droite|de droite" french="droite" english="right"`

func TestEveryConstruct(t *testing.T) {
	m, warnings, err := build("main.rl", everything, "sub/words.rl", words)
	if err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprintln(warnings, m.Size())
	for e := range m.Entries() {
		got += e.Group + ": " + e.Text
		for _, translation := range e.Translations {
			got += " = " + translation.Text
		}
		got += "\n"
	}
	if want := `[main.rl:3: the included file gone.rl is missing] {2 5 43}
tête: Avez-vous mal ? = Does it hurt? = Does it hurt, madam?
tête: Avez-vous mal à l'oreille gauche ? = Does it hurt in the left (#1) ear? = Does it hurt in the left (#1) ear, madam?
tête: Avez-vous mal à l'oreille droite ? = Does it hurt in the right ear? = Does it hurt in the right ear, madam?
tête: Avez-vous mal au front ?
tête: Avez-vous de la fièvre ? = Do you have a fever?
`; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	for utterance, want := range map[string]string{
		"Est-ce que vous avez de la température": "Avez-vous de la fièvre ?",
		"dans l’oreille de droite ?":             "Avez-vous mal à l'oreille droite ?",
		"vous avez bobo au front":                "Avez-vous mal au front ?",
	} {
		if r, _ := m.Match(utterance, phrases.Request{}); r.Status != phrases.Matched || r.Candidates[0].Sentence != want {
			t.Errorf("%s: got %+v", utterance, r)
		}
	}
}

func TestErrorsNameTheFileAndTheLine(t *testing.T) {
	const lex = `;TrLex $$x source="x" french="x"`
	rule := func(source, target string) string {
		return "Utterance;Source " + source + ";Target/french " + target + ";EndUtterance"
	}
	doubling := rule("$p0", "a") + ";Phrase;PhraseId $p40;Source a;EndPhrase"
	for i := range 40 {
		doubling += fmt.Sprintf(";Phrase;PhraseId $p%d;Source $p%d $p%d;EndPhrase", i, i+1, i+1)
	}
	many, manyNames := "", ""
	for i := range 8 {
		many, manyNames = many+strings.Repeat(fmt.Sprintf(`;TrLex $$v%d source="a" french="a"`, i), 10), manyNames+fmt.Sprint(" $$v", i)
	}
	for source, want := range map[string]string{
		"# nothing": "there is no sentence",
		"Uterance":  `g.rl:1: "Uterance" cannot stand here`,
		";Utterance;Source a;Utterance;EndUtterance":       "g.rl:2: this Utterance has no EndUtterance",
		"Utterance;Target/french a;EndUtterance":           "g.rl:1: this Utterance has no Source",
		"Utterance;Sorce a;EndUtterance":                   `g.rl:2: "Sorce" cannot stand in`,
		"Utterance;Source a;Target/english a;EndUtterance": "g.rl:1: there is no target in fr",
		"Phrase;Source a;EndPhrase":                        "g.rl:1: this Phrase needs",
		rule("(a | b", "a"):                                `g.rl:2: a "(" is not closed`,
		rule("a | b)", "a"):                                `g.rl:2: a ")" has no "("`,
		rule("a $", "a"):                                   `g.rl:2: a "$" needs a name`,
		rule("$gone", "a"):                                 "g.rl:2: $gone is not defined",
		rule("a", "$$gone"):                                "g.rl:3: $$gone is not defined",
		rule("a", "$p"):                                    "g.rl:3: $p is a phrase",
		rule("a $$x", "a") + lex:                           "g.rl:2: $$x is not in the core sentence",
		rule("a ?$$x", "a $$x") + lex:                      "g.rl:2: the core sentence needs $$x",
		rule("$$x", "$$x;Target/english a") + lex:          "g.rl:4: the translation lacks $$x",
		rule("a", "a") + `;TrLex $$x source="x" french=x`:  "g.rl:5: a TrLex line reads",
		rule("a", "a") + ";ApplyTemplate t":                `g.rl:5: the template "t" is not defined`,
		rule("a", "a") + ";Phrase;PhraseId $p;Source a ?$q;EndPhrase;Phrase;PhraseId $q;Source $p;EndPhrase": "g.rl:11: $p refers to itself: $p → $q → $p",
		rule("a", "a;Target/english b") + ";" + rule("c", "a;Target/english d"):                              `g.rl:6: "a" is translated into en both as "b" and as "d"`,
		"Domain;Name d;SourceLanguage german;EndDomain;" + rule("a", "a"):                                    "g.rl:1: the domain's source language is de, not fr",
		"UtteranceTemplate t A B;Source A;EndUtteranceTemplate;ApplyTemplate t \"a\"":                        "g.rl:4: the template takes 2 arguments",
		rule(strings.Repeat("(", 5000), "a"):                                                                 "g.rl:2: brackets are nested over 100 deep",
		rule(strings.Repeat("?$$x ", 40), "?$$x") + lex:                                                      "g.rl:2: the line's variables can stand in over",
		rule(manyNames, manyNames) + many:                                                                    "g.rl:3: the rule gives over 1000000 core sentences",
		doubling:                                                                                             "g.rl:95: the line has over 1000000 parts",
	} {
		if _, _, err := build("g.rl", source); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.80s\n\tgot  %v\n\twant %s", source, err, want)
		}
	}
}

func FuzzAGrammarBuildsOrIsRefused(f *testing.F) {
	f.Add(everything + words)
	f.Fuzz(func(t *testing.T, source string) {
		m, _, err := build("g.rl", source)
		if err != nil {
			return
		}
		for example := range m.Generate(1) {
			if r, err := m.Match(example.Utterance, phrases.Request{}); err == nil && len(r.Candidates) == 0 && len(example.Utterance) < 60 {
				t.Errorf("%q has no candidate", example.Utterance)
			}
			break
		}
	})
}
