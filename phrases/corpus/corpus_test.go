package corpus_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"medtolk/format"
	"medtolk/format/phrasebook"
	"medtolk/phrases/corpus"
	"medtolk/phrases/grammar"
)

func TestEverySentenceAndWordAppearsInAVariationOfItsOwnSentence(t *testing.T) {
	var rare []string
	for i := range 200 {
		rare = append(rare, fmt.Sprint("rare", i))
	}
	source, _, err := phrasebook.Read([]format.File{{Name: "g.rl", Data: []byte(strings.Join([]string{
		`TrLex $$x source="one | (uno | ?(un une))" en="one"`, `TrLex $$x source="two ?(` + strings.Join(rare, " | ") + `)" en="two"`,
		"Utterance", "Source take ?$$x", "Ellipsis elided $$x", "Target/en take ?$$x now", "EndUtterance", `Option list: en="yes"`,
	}, "\n"))}}, "en", nil)
	if err != nil {
		t.Fatal(err)
	}
	g, err := grammar.Compile(source, "en", strings.Fields)
	if err != nil {
		t.Fatal(err)
	}
	c := corpus.Generate(g, strings.Fields, 2, 1)
	c.HoldOut(100)
	var words []string
	for _, e := range c.Examples {
		if words = append(words, strings.Fields(e.Text)...); e.Text != c.Sentences[e.Sentence] && !slices.Contains(g.Parse(strings.Fields(e.Text), grammar.AnyDomain), e.Sentence) {
			t.Errorf("%q is no variation of %q", e.Text, c.Sentences[e.Sentence])
		}
	}
	for id := range uint32(g.Words.Len()) {
		if word := g.Words.At(id); slices.Contains(words, word) == (word == "elided") {
			t.Errorf("%q", word)
		}
	}
	for id, group := range c.BySentence() {
		if (len(group) > 0 && group[0].Text == g.Sentences.At(uint32(id))) == (g.Sentences.At(uint32(id)) == "yes") {
			t.Errorf("%q has %v", g.Sentences.At(uint32(id)), group)
		}
	}
}
