package terms

import (
	"fmt"

	"medtolk/catalog"
	"medtolk/check"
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
	WordLists  check.WordLists
}

// A Joining says which models the dictionary's entries are added to.
type Joining string

// The joinings. JoinGiven adds a given dictionary to the translation model, and a learned one to nothing.
const (
	JoinGiven       Joining = "auto"
	JoinNone        Joining = "none"
	JoinTranslation Joining = "tm"
	JoinBoth        Joining = "tm+lm"
)

// Settings shape a model.
type Settings struct {
	smt.Settings
	Weights          smt.Weights // the decoder's, unless tuned
	Tune             bool
	Joining          Joining
	WeighByFrequency bool // a dictionary entry counts as often as the terminologies have it
	Seed             uint64
}

// DefaultSettings give the best drafts.
var DefaultSettings = Settings{
	Settings: smt.Settings{PhraseLength: 7, Order: 5, LexicalReordering: true, Smooth: true},
	Weights:  smt.DefaultWeights, Tune: true, Joining: JoinGiven, Seed: 1,
}

// StudySettings are those of the 2008 study's Moses.
var StudySettings = Settings{
	Settings: smt.Settings{PhraseLength: 3, Order: 2},
	Weights:  smt.MosesWeights, Joining: JoinGiven, Seed: 1,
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
	return t.Text, ok && text.Normalize(e.Text) != "" && text.Normalize(t.Text) != "" && t.Status != catalog.Draft
}
