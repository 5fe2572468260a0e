// Package phrasal is the statistical translator for one pair of languages. To the phrase table it adds, for each term,
// guesses at words (guess.go) and the phrases of the most similar pairs (precedent.go). It also says how well a
// source accounts for any translation (account.go).
package phrasal

import (
	"context"
	"slices"

	"medtolk/catalog"
	"medtolk/parallel"
	"medtolk/terms/align"
	"medtolk/terms/corpus"
	"medtolk/terms/dictionary"
	"medtolk/terms/lexicon"
	"medtolk/terms/morph"
	"medtolk/terms/smt"
)

// A Joining says which models the dictionary's entries are added to.
type Joining string

// The joinings. JoinGiven adds a given dictionary to the translation model, and a learned one to nothing.
const (
	JoinGiven       Joining = "auto"
	JoinNone        Joining = "none"
	JoinTranslation Joining = "tm"
	JoinBoth        Joining = "tm+lm"
)

// Settings shape a translator.
type Settings struct {
	smt.Settings
	Joining          Joining
	WeighByFrequency bool // a dictionary entry counts as often as the terminologies have it
	Compounds        bool // cut the target's compounds, if it has many
	Guesses          bool
	Precedents       bool
	Seed             uint64
}

// A Pair is a term and its translation.
type Pair struct {
	Source, Target string
	Focus          bool // as in a corpus.Row
}

// Material is pairs with their words linked. Pair i is term i of the corpus, and the dictionary's come after.
type Material struct {
	Corpus *corpus.Corpus
	Style  corpus.Style
	Links  []align.Links
	Rows   []corpus.Row // the terminologies'

	settings   Settings
	dictionary []corpus.Row
}

// Prepare links the words of terminologies and of a dictionary. The models are pairs whose capitals to follow.
func Prepare(from catalog.Language, pairs, entries, models []Pair, settings Settings, progress func(float64)) *Material {
	all := slices.Concat(pairs, entries)
	m := &Material{Corpus: &corpus.Corpus{}, settings: settings, Rows: corpus.Rows(0, len(pairs)), dictionary: corpus.Rows(len(pairs), len(all))}
	for i, p := range pairs {
		m.Rows[i].Focus = p.Focus
	}
	c := m.Corpus
	c.Source.EitherEnglish = from.Base() == "en"
	fill := func(side *corpus.Side, term func(Pair) string) func() {
		return func() {
			for _, p := range all {
				side.Append(corpus.Split(term(p)))
			}
		}
	}
	parallel.Do(fill(&c.Source, func(p Pair) string { return p.Source }), fill(&c.Target, func(p Pair) string { return p.Target }))
	c.Truecase()
	var sources, targets []string
	for _, p := range models {
		sources, targets = append(sources, p.Source), append(targets, p.Target)
	}
	m.Style, m.Links = c.LearnStyle(sources, targets), align.Align(c, settings.Seed, progress)
	if settings.Compounds && morph.SplitCompounds(c, m.Links, m.Rows) {
		m.Links = align.Align(c, settings.Seed, func(float64) {})
	}
	c.Target.LearnForms()
	return m
}

// A Study is what some of the rows teach, before any weights.
type Study struct {
	Translator
	statistics *smt.Statistics
}

// Study learns from some of the rows, and from the dictionary. It may add rows to the corpus, so nothing else may run on the material meanwhile.
func (m *Material) Study(rows []corpus.Row) *Study {
	c := m.Corpus
	given := make([]dictionary.Entry, len(m.dictionary))
	for i, row := range m.dictionary {
		given[i] = dictionary.Entry{Source: c.Source.Span(row.Index), Target: c.Target.Span(row.Index)}
	}
	dictionary.CountIn(given, c, rows)
	learned := dictionary.Learn(c, m.Links, rows)
	translationRows, languageRows := slices.Concat(rows, m.joining(given, learned, len(rows) == 0)), rows
	if m.settings.Joining == JoinBoth || len(rows) == 0 {
		languageRows = translationRows
	}
	dictionary.SortByCount(given)

	s := &Study{Translator: m.blank(translationRows)}
	parallel.Do(func() {
		s.statistics = smt.Gather(c, m.Links, s.Lexicon, translationRows, languageRows, m.settings.Settings)
	}, func() {
		s.Dictionary = dictionary.New(c, given, learned)
		m.learnGuesses(&s.Translator, translationRows)
		if m.settings.Precedents {
			s.precedents = indexPrecedents(c, m.Links, rows)
		}
	})
	return s
}

func (m *Material) blank(rows []corpus.Row) Translator {
	return Translator{Corpus: m.Corpus, Style: m.Style, Lexicon: lexicon.Count(m.Corpus, m.Links, rows), guesser: &morph.Guesser{}, guesses: &guessCache{}}
}

func (m *Material) learnGuesses(t *Translator, rows []corpus.Row) {
	if t.Guessing = m.settings.Guesses; t.Guessing {
		t.guesser = morph.Learn(m.Corpus, m.Links, t.Lexicon, rows)
	}
}

// Words learns only the words of some rows and of the dictionary. That is enough to proofread, but not to translate.
func (m *Material) Words(rows []corpus.Row) *Translator {
	rows = slices.Concat(rows, m.dictionary)
	t := m.blank(rows)
	m.learnGuesses(&t, rows)
	return &t
}

// joining returns the rows that a dictionary adds to the translation model.
func (m *Material) joining(given, learned []dictionary.Entry, alone bool) []corpus.Row {
	rows, entries := m.dictionary, given
	switch {
	case m.settings.Joining == JoinNone && !alone:
		return nil
	case m.settings.Joining != JoinGiven && len(given) == 0:
		rows, entries = m.addRows(learned), learned
	}
	if m.settings.WeighByFrequency {
		rows = slices.Clone(rows)
		for i := range rows {
			rows[i].Weight = float32(max(1, entries[i].Count))
		}
	}
	return rows
}

// addRows makes learned entries term pairs of their own, with every word linked to every other.
func (m *Material) addRows(entries []dictionary.Entry) []corpus.Row {
	first := len(m.Links)
	for _, e := range entries {
		m.Corpus.Source.Repeat(e.Source)
		m.Corpus.Target.Repeat(e.Target)
		m.Links = append(m.Links, align.AllToAll(int(e.Source.Length), int(e.Target.Length)))
	}
	return corpus.Rows(first, len(m.Links))
}

// Tune learns the decoder's weights from queries whose translations are known.
func (s *Study) Tune(ctx context.Context, queries []Query, references []string, progress func(float64)) (smt.Weights, error) {
	examples := make([]smt.Example, len(queries))
	parallel.For(len(queries), func(i int) { examples[i] = smt.Example{Input: s.Analyse(queries[i]).Input, Reference: references[i]} })
	return s.statistics.Tune(ctx, examples, progress)
}

// Weigh returns the translator that has these weights. Given some terms, it can translate only those, and is much quicker to make.
func (s *Study) Weigh(weights smt.Weights, only [][]corpus.Word) *Translator {
	t := s.Translator
	t.smt = s.statistics.Model(weights, only)
	return &t
}
