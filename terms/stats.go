package terms

import (
	"slices"

	"medtolk/catalog"
	"medtolk/metric"
	"medtolk/parallel"
	"medtolk/terms/corpus"
	"medtolk/terms/memory"
	"medtolk/text"
)

// LongTerm is the length, in tokens, from which Stats no longer tells terms apart.
const LongTerm = 10

// Stats describe a subset of terms. Shares are in percent.
type Stats struct {
	Subset       string        `json:"subset"`
	Terms        int           `json:"terms"`
	Tokens       int           `json:"tokens"`
	MeanLength   float64       `json:"mean_length"`
	MedianLength float64       `json:"median_length"`
	NonWords     float64       `json:"non_word_share"` // numbers and marks, of all tokens
	Lengths      [LongTerm]int `json:"terms_by_length"`
	*Coverage
}

// Coverage is what a model has for a subset.
type Coverage struct {
	KnownWords float64 `json:"known_word_share"` // in the dictionary
	Covered    int     `json:"covered_terms"`    // every word is known
	Uncovered  int     `json:"uncovered_terms"`  // no word is known
	Bands      []int   `json:"terms_by_band"`    // as in memory.Bands
}

type wordCoverage struct{ words, unknown int }

func (c wordCoverage) none() bool { return c.words > 0 && c.unknown == c.words }

func (m *Model) coverage(words []corpus.Word) (c wordCoverage) {
	for _, w := range words {
		if needsTranslation(w) {
			c.words++
		}
	}
	for _, piece := range m.translator.Dictionary.Translate(m.translator.Corpus.Source.IDs(words)) {
		if piece.IsCopy() && needsTranslation(words[piece.Start]) {
			c.unknown++
		}
	}
	return c
}

type termStats struct {
	tokens, nonWords, band int
	wordCoverage
}

// Describe gives the stats of each subset of entries, none of which is blank. Without a model there is no coverage.
func Describe(entries []catalog.Entry, m *Model, progress Progress) []Stats {
	count := parallel.Counter(len(entries), progress.stage("matching"))
	terms := parallel.Map(entries, func(e catalog.Entry) (t termStats) {
		for _, token := range text.Tokenize(text.Normalize(e.Text)) {
			if t.tokens++; !needsTranslation(corpus.Word{Key: token.Lower}) {
				t.nonWords++
			}
		}
		if m != nil {
			t.band, t.wordCoverage = m.memory.BandOf(text.Normalize(e.Text)), m.coverage(corpus.Split(e.Text))
		}
		count()
		return t
	})
	return parallel.Map(Subsets(entries), func(subset Subset) Stats {
		s := Stats{Subset: subset.Name, Terms: len(subset.Members), Coverage: &Coverage{Bands: make([]int, len(memory.Bands))}}
		var lengths []int
		var nonWords, words, unknown int
		for _, i := range subset.Members {
			t := terms[i]
			lengths = append(lengths, t.tokens)
			s.Tokens, nonWords, words, unknown = s.Tokens+t.tokens, nonWords+t.nonWords, words+t.words, unknown+t.unknown
			s.Lengths[min(t.tokens, LongTerm)-1]++
			s.Bands[t.band]++
			if t.unknown == 0 {
				s.Covered++
			} else if t.none() {
				s.Uncovered++
			}
		}
		slices.Sort(lengths)
		s.MeanLength, s.MedianLength = float64(s.Tokens)/float64(s.Terms), float64(lengths[(s.Terms-1)/2]+lengths[s.Terms/2])/2
		s.NonWords, s.KnownWords = metric.Percent(nonWords, s.Tokens), metric.Percent(words-unknown, words)
		if m == nil {
			s.Coverage = nil
		}
		return s
	})
}
