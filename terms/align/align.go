// Package align links the words of terms with the words of their translations.
//
// Each direction is a Bayesian HMM with fertility, sampled by collapsed Gibbs sampling (Östling and
// Tiedemann, 2016). A sweep costs source length times target length for a pair, against the cube for
// expectation maximisation. Words that are spelled alike start with a head start, since most of a
// medical vocabulary is Latin or Greek and occurs only once or twice.
package align

import (
	"medtolk/parallel"
	"medtolk/terms/corpus"
	"medtolk/trie"
)

// MaxWords is the longest term that is aligned. A longer pair gets no links.
const MaxWords = 100

// cells holds a number for every pair of words that meet in a term pair, and a grid of those numbers
// for each term pair, a row a source word. Both directions share it.
type cells struct {
	pairs  []uint32
	starts []int
	priors []float32 // by pair number
}

// Align returns the links of every term pair. It reports the share of the work done to progress.
func Align(c *corpus.Corpus, seed uint64, progress func(done float64)) []Links {
	grid := newCells(c)
	forward := newSampler(grid, &c.Source, &c.Target, false, seed)
	backward := newSampler(grid, &c.Target, &c.Source, true, seed+1)
	parallel.Do(func() { forward.run(progress) }, func() { backward.run(func(float64) {}) })

	links := make([]Links, c.Source.Len())
	parallel.For(len(links), func(term int) {
		if grid.starts[term] < grid.starts[term+1] {
			links[term] = growDiagFinal(forward.choose(term, backward), backward.choose(term, forward))
			if n, m := len(c.Source.Term(term)), len(c.Target.Term(term)); len(links[term]) == 0 && min(n, m) == 1 {
				links[term] = AllToAll(n, m) // a term of one word has nothing else that its translation could be of
			}
		}
	})
	return links
}

func newCells(c *corpus.Corpus) *cells {
	grid := &cells{starts: make([]int, c.Source.Len()+1)}
	for term := range c.Source.Len() {
		grid.starts[term+1] = grid.starts[term]
		if n, m := len(c.Source.Term(term)), len(c.Target.Term(term)); max(n, m) <= MaxWords {
			grid.starts[term+1] += n * m
		}
	}
	total := grid.starts[c.Source.Len()]
	grid.pairs, grid.priors = make([]uint32, 0, total), make([]float32, 1, 1+total/3)
	numbers := trie.New(total / 5)
	sourceSpellings, targetSpellings := spellings(&c.Source.Keys), spellings(&c.Target.Keys)
	for term := range c.Source.Len() {
		if grid.starts[term] == grid.starts[term+1] {
			continue
		}
		for _, s := range c.Source.Term(term) {
			for _, t := range c.Target.Term(term) {
				number, added := numbers.Add(s, t)
				if added {
					grid.priors = append(grid.priors, lexicalPrior+sourceSpellings[s].Likeness(targetSpellings[t]))
				}
				grid.pairs = append(grid.pairs, number)
			}
		}
	}
	return grid
}
