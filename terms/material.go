package terms

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"medtolk/catalog"
	"medtolk/parallel"
	"medtolk/terms/corpus"
	"medtolk/terms/memory"
	"medtolk/text"
)

// Tuning needs so many examples to beat the default weights, and gains little from more than the most.
const (
	FewestExamples      = 50
	mostExamples        = 2000
	FewestRowsToHoldOut = 5 * FewestExamples
	heldOutRows         = 600
)

// material is the training data as the engines take it. Pair i is term i of the corpus.
type material struct {
	files      []string
	pairs      []memory.Pair // the terminologies' and then the dictionary's
	corpus     *corpus.Corpus
	rows       []corpus.Row // the terminologies'
	dictionary []corpus.Row
	dev        []memory.Pair
}

func usablePairs(entries []catalog.Entry, to catalog.Language, like memory.Pair) (pairs []memory.Pair) {
	for i := range entries {
		if target, ok := Usable(&entries[i], to); ok {
			like.Source, like.Target = text.Normalize(entries[i].Text), text.Tidy(target)
			pairs = append(pairs, like)
		}
	}
	return pairs
}

func newMaterial(data Data) (*material, error) {
	m := &material{corpus: &corpus.Corpus{}, dev: usablePairs(data.Dev, data.To, memory.Pair{})}
	add := func(files []File, approved bool) {
		for _, f := range files {
			m.pairs = append(m.pairs, usablePairs(f.Entries, data.To, memory.Pair{File: uint32(len(m.files)), Approved: approved})...)
			m.files = append(m.files, f.Name)
		}
	}
	add(data.Approved, true)
	add(data.Others, false)
	m.rows = corpus.Rows(0, len(m.pairs))
	add(data.Dictionary, false)
	m.dictionary = corpus.Rows(len(m.rows), len(m.pairs))
	if len(m.pairs) == 0 {
		return nil, errors.New("there is no term with a translation to learn from")
	}
	m.corpus.Source.EitherEnglish = data.From.Base() == "en"
	fill := func(side *corpus.Side, term func(*memory.Pair) string) func() {
		return func() {
			for i := range m.pairs {
				side.Append(corpus.Split(term(&m.pairs[i])))
			}
		}
	}
	parallel.Do(
		fill(&m.corpus.Source, func(p *memory.Pair) string { return p.Source }),
		fill(&m.corpus.Target, func(p *memory.Pair) string { return p.Target }))
	m.corpus.Truecase()
	nearest, hasNearest := m.nearestFile()
	for i := range m.rows {
		m.rows[i].Focus = m.pairs[i].Approved || hasNearest && m.pairs[i].File == nearest
	}
	return m, nil
}

// nearestFile stands in for approved terms where there are none: it is the one of several files
// whose words predict the translations of the tuning terms best.
func (m *material) nearestFile() (nearest uint32, ok bool) {
	if len(m.dev) < FewestExamples || len(m.rows) == 0 || m.pairs[0].Approved || m.pairs[0].File == m.pairs[len(m.rows)-1].File {
		return 0, false
	}
	target := &m.corpus.Target
	var devWords []uint32
	for _, p := range m.dev {
		devWords = append(devWords, target.IDs(corpus.Split(p.Target))...)
	}
	devWords = slices.DeleteFunc(devWords, func(word uint32) bool { return word == corpus.Unknown })
	best, counts := math.Inf(-1), make([]float64, target.Keys.Len())
	for start, end := 0, 0; start < len(m.rows); start = end {
		clear(counts)
		total := 0.0
		for ; end < len(m.rows) && m.pairs[end].File == m.pairs[start].File; end++ {
			for _, word := range target.Term(end) {
				counts[word]++
				total++
			}
		}
		likelihood := 0.0
		for _, word := range devWords {
			likelihood += math.Log(counts[word]/total + 1/float64(len(counts)))
		}
		if likelihood > best {
			best, nearest = likelihood, m.pairs[start].File
		}
	}
	return nearest, true
}

// style is that of the terminology being translated, if any of it is at hand.
func (m *material) style() corpus.Style {
	models := slices.Concat(m.dev, slices.DeleteFunc(slices.Clone(m.pairs), func(p memory.Pair) bool { return !p.Approved }))
	if len(models) == 0 {
		models = m.pairs[:len(m.rows)]
	}
	var sources, targets []string
	for _, p := range models {
		sources, targets = append(sources, p.Source), append(targets, p.Target)
	}
	return m.corpus.LearnStyle(sources, targets)
}

// tuningSet returns the pairs to tune on, if there are enough, and the rows that may be learned from meanwhile.
func (m *material) tuningSet(seed uint64) (examples []memory.Pair, rest []corpus.Row) {
	random := rand.New(rand.NewPCG(seed, 0))
	if len(m.dev) >= FewestExamples {
		examples = slices.Clone(m.dev)
		random.Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
		examples = examples[:min(len(examples), mostExamples)]
		// The few rows that other terminologies share with a dev file stay: new terms will have those too.
		if len(m.rows)-len(m.rowsWithout(examples)) < len(examples)/4 {
			return examples, m.rows
		}
		// The dev file is itself among the rows, of which most must be left to learn from.
		examples = examples[:min(len(examples), len(m.rows)/5)]
		if len(examples) < FewestExamples {
			return nil, m.rows
		}
		return examples, m.rowsWithout(examples)
	}
	// Approved terms come first, and are the most like those to be drafted.
	pool := len(m.rows)
	if approved := slices.IndexFunc(m.pairs[:pool], func(p memory.Pair) bool { return !p.Approved }); approved >= FewestRowsToHoldOut {
		pool = approved
	}
	if pool < FewestRowsToHoldOut {
		return nil, m.rows
	}
	for _, i := range random.Perm(pool)[:min(heldOutRows, pool/5)] {
		examples = append(examples, m.pairs[i])
	}
	return examples, m.rowsWithout(examples)
}

// rowsWithout leaves out the examples' own rows, from which tuning would learn to trust the longest phrase blindly.
func (m *material) rowsWithout(examples []memory.Pair) []corpus.Row {
	held := map[[2]string]bool{}
	for _, e := range examples {
		held[[2]string{e.Source, e.Target}] = true
	}
	return slices.DeleteFunc(slices.Clone(m.rows), func(r corpus.Row) bool {
		return held[[2]string{m.pairs[r.Index].Source, m.pairs[r.Index].Target}]
	})
}
