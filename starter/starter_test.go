package starter

import (
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode"

	"medtolk/catalog"
	"medtolk/phrases"
)

var models = sync.OnceValue(func() map[catalog.Language]*phrases.Model {
	built := map[catalog.Language]*phrases.Model{}
	for _, language := range ClinicianLanguages {
		m, err := PhrasesModel(language)
		if err != nil {
			panic(err)
		}
		built[language] = m
	}
	return built
})

func inEachLanguage(t *testing.T, test func(t *testing.T, m *phrases.Model)) {
	for _, language := range ClinicianLanguages {
		t.Run(string(language), func(t *testing.T) {
			t.Parallel()
			test(t, models()[language])
		})
	}
}

func TestEveryFileIsBuilt(t *testing.T) {
	if files, _ := fs.Glob(grammars, "phrasebook/*"); len(files) != len(grammarNames) {
		t.Errorf("there are %q", files)
	}
}

func TestBothLanguagesHaveTheSameSentences(t *testing.T) {
	fr, en := models()["fr"], models()["en"]
	if a, b := fr.Size(), en.Size(); a.Rules < 400 || a.Sentences < 1500 || a.Sentences != b.Sentences {
		t.Fatal(a, b)
	}
	for french := range fr.Entries() {
		translation, _ := french.Translation("en", catalog.DefaultVariant)
		english, _ := en.Entry(translation.Text)
		if back, _ := english.Translation("fr", catalog.DefaultVariant); back.Text != french.Text || fmt.Sprint(french.Marks) != fmt.Sprint(english.Marks) {
			t.Errorf("%q and %q do not pair", french.Text, english.Text)
		}
	}
}

func TestCheckFindsNothing(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, m *phrases.Model) {
		if findings, err := m.Check(func(float64) {}); len(findings) > 0 || err != nil {
			t.Error(findings, err)
		}
	})
}

// Check compares sentences within a domain; a clinician who chooses none has them all.
func TestEverySentenceAndItsVariationsAreMatchedAcrossDomains(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, m *phrases.Model) {
		expect := func(utterance, sentence string) {
			if r, _ := m.Match(utterance, phrases.Request{}); r.Status != phrases.Matched || r.Candidates[0].Sentence != sentence {
				t.Errorf("for %q, got %+v", sentence, r)
			}
		}
		for e := range m.Entries() {
			if len(e.OptionOf) == 0 {
				expect(e.Text, e.Text)
			}
		}
		left := 20 * m.Size().Sentences
		for example := range m.Generate(1) {
			if expect(example.Utterance, example.Sentence); left == 0 {
				break
			}
			left--
		}
	})
}

func TestEveryQuestionSaysHowToAnswerIt(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, m *phrases.Model) {
		for e := range m.Entries() {
			if strings.HasSuffix(e.Text, "?") != (e.Answer.Kind != "") {
				t.Errorf("%q has the answer %q", e.Text, e.Answer)
			}
		}
	})
}

func TestTranslationsAreUnreviewedAndInTheirScript(t *testing.T) {
	scripts := map[catalog.Language]*unicode.RangeTable{"ar": unicode.Arabic, "fa": unicode.Arabic, "ti": unicode.Ethiopic, "uk": unicode.Cyrillic}
	leftOver := regexp.MustCompile(`[${}|^]|  |\bSYMPTOM\b`)
	inEachLanguage(t, func(t *testing.T, m *phrases.Model) {
		for e := range m.Entries() {
			for _, tr := range e.Translations {
				script, ok := scripts[tr.Language]
				if !ok {
					script = unicode.Latin
				}
				foreign := strings.ContainsFunc(tr.Text, func(r rune) bool { return unicode.IsLetter(r) && !unicode.In(r, script, unicode.Common) })
				asks := strings.HasSuffix(tr.Text, "?") || strings.HasSuffix(tr.Text, "؟")
				if tr.Status != catalog.Draft || tr.Origin != catalog.ModelWritten || foreign || leftOver.MatchString(tr.Text) || asks != (e.Answer.Kind != "") {
					t.Errorf("%q has %+v", e.Text, tr)
				}
			}
		}
	})
}

// A word that addresses a man by its last vowel mark has a form for a woman.
func TestArabicAddressesAWomanAsOne(t *testing.T) {
	masculine, menOnly := regexp.MustCompile(`[كت]َ([ ؟.،]|$)`), regexp.MustCompile(`penis|erection`)
	for e := range models()["en"].Entries() {
		if female, _ := e.Translation("ar", catalog.Female); masculine.MatchString(female.Text) && !menOnly.MatchString(e.Text) {
			t.Errorf("%q is %q", e.Text, female.Text)
		}
	}
}

func TestAHundredKeySentencesCanBeAskedAndAnsweredInEveryLanguage(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, m *phrases.Model) {
		var keys []string
		for e := range m.KeyEntries() {
			if e.Key {
				keys = append(keys, e.Text)
			}
			for _, language := range []catalog.Language{"es", "ar", "fa", "sq", "ti", "uk"} {
				if _, ok := e.Translation(language, catalog.DefaultVariant); !ok {
					t.Errorf("%q lacks %s", e.Text, language)
				}
			}
		}
		if len(keys) != 100 || !slices.Contains(keys, UnreviewedNotice[m.Language]) {
			t.Errorf("%d key sentences: %q", len(keys), keys)
		}
	})
}

func TestNoTrapIsMatched(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, m *phrases.Model) {
		content, err := os.ReadFile("testdata/traps." + string(m.Language) + ".tsv")
		rows := strings.Split(strings.TrimSpace(string(content)), "\n")[1:]
		if len(rows) != 200 {
			t.Fatal(len(rows), err)
		}
		for _, row := range rows {
			cells := strings.Split(row, "\t")
			if _, ok := m.Entry(cells[2]); !ok {
				t.Errorf("%q is no core sentence", cells[2])
			}
			for _, method := range m.Methods() {
				for _, previous := range []string{"", cells[2]} {
					first, _ := m.Match(cells[0], phrases.Request{Method: method, Previous: previous})
					for _, r := range append(first.Also, first) {
						if r.Status == phrases.Matched {
							t.Errorf("%s: %q is matched to %q after %q", method, cells[0], r.Proposal(), previous)
						}
					}
				}
			}
		}
	})
}
