package terms

import (
	"fmt"
	"slices"

	"medtolk/catalog"
	"medtolk/check"
	"medtolk/terms/nmt"
	"medtolk/terms/phrasal"
	"medtolk/terms/rules"
	"medtolk/terms/smt"
	"medtolk/text"
)

// A File is bilingual entries from one source, such as one terminology.
type File struct {
	Name    string
	Entries []catalog.Entry
}

// Data is what a model learns from. An entry without a translation, or whose translation is marked as
// a draft, is passed over.
type Data struct {
	From, To   catalog.Language
	Others     []File // other terminologies
	Approved   []File // terms of the terminology being translated
	Dictionary []File
	Dev        []catalog.Entry // to tune on; without it, training rows are held out
	// Concepts give terms, by their ids, a tag, synonyms, parents, and translations into neighbour languages. An id may recur.
	Concepts  []catalog.Entry
	WordLists check.WordLists
	Rules
}

// Rows is the number of rows in the terminologies.
func (d *Data) Rows() (rows int) {
	for _, f := range slices.Concat(d.Approved, d.Others) {
		rows += len(f.Entries)
	}
	return rows
}

// Rules are a project's decisions, which hold in every engine.
type Rules struct {
	Glossary []catalog.GlossaryTerm
	Style    rules.Style
}

// Settings shape a model.
type Settings struct {
	phrasal.Settings
	Weights smt.Weights // the decoder's, unless tuned
	Tune    bool
	NMT     *nmt.Settings // nil for none
	// Checkpoint, if set, names a file from which interrupted training goes on.
	Checkpoint string
}

// FastSettings give the best drafts that take seconds to learn.
var FastSettings = Settings{
	Settings: phrasal.Settings{
		Settings: smt.Settings{PhraseLength: 7, Order: 5, LexicalReordering: true, Smooth: true},
		Joining:  phrasal.JoinGiven, Compounds: true, Guesses: true, Precedents: true, Seed: 1,
	},
	Weights: smt.DefaultWeights, Tune: true,
}

// StudySettings are those of the 2008 study's Moses.
var StudySettings = Settings{
	Settings: phrasal.Settings{Settings: smt.Settings{PhraseLength: 3, Order: 2}, Joining: phrasal.JoinGiven, Seed: 1},
	Weights:  smt.MosesWeights,
}

// The limits of the settings. Neither a phrase nor an n-gram can be longer than an aligned term.
const (
	MaxPhraseLength = 20
	MaxOrder        = 100
)

func (s Settings) validate() error {
	switch {
	case s.PhraseLength < 1 || s.PhraseLength > MaxPhraseLength:
		return fmt.Errorf("the phrase length must be from 1 to %d", MaxPhraseLength)
	case s.Order < 1 || s.Order > MaxOrder:
		return fmt.Errorf("the order of the language model must be from 1 to %d", MaxOrder)
	}
	return nil
}

// A Progress is told how far each stage of some work has come, from 0 to 1. It may be nil.
type Progress func(stage string, done float64)

func (p Progress) stage(name string) func(done float64) {
	if p == nil {
		return func(float64) {}
	}
	p(name, 0)
	return func(done float64) { p(name, done) }
}

// Usable returns an entry's translation if a model may learn from it: what a machine drafted must not
// come back as an example.
func Usable(e *catalog.Entry, to catalog.Language) (string, bool) {
	t, ok := e.Translation(to, catalog.DefaultVariant)
	return t.Text, ok && text.Normalize(e.Text) != "" && text.Normalize(t.Text) != "" && t.Status.Teaches()
}
