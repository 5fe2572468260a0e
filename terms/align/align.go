// Package align links the words of terms with the words of their translations.
//
// Each direction is a Bayesian HMM with fertility, sampled by collapsed Gibbs sampling (Östling and
// Tiedemann, 2016). A sweep costs source length times target length for a pair, against the cube for
// expectation maximisation. Words that are spelled alike start with a head start, since most of a
// medical vocabulary is Latin or Greek and occurs only once or twice.
package align

import (
	"math/bits"
	"strconv"
	"strings"

	"medtolk/parallel"
	"medtolk/terms/corpus"
	"medtolk/text"
	"medtolk/trie"
)

// MaxWords is the longest term that is aligned. A longer pair gets no links.
const MaxWords = 100

// A Link joins a source word and a target word, by their positions.
type Link struct{ Source, Target uint8 }

// Links are those of one term pair, ordered by source and then by target.
type Links []Link

// String writes the links in Pharaoh's form: "0-0 1-0 2-1".
func (links Links) String() string {
	parts := make([]string, len(links))
	for i, l := range links {
		parts[i] = strconv.Itoa(int(l.Source)) + "-" + strconv.Itoa(int(l.Target))
	}
	return strings.Join(parts, " ")
}

// AllToAll links every word of one term with every word of the other.
func AllToAll(sourceWords, targetWords int) (links Links) {
	for i := range sourceWords * targetWords {
		links = append(links, Link{uint8(i / targetWords), uint8(i % targetWords)})
	}
	return links
}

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
					grid.priors = append(grid.priors, lexicalPrior+headStart(&sourceSpellings[s], &targetSpellings[t]))
				}
				grid.pairs = append(grid.pairs, number)
			}
		}
	}
	return grid
}

// A spelling is the hashed set of a word's letter pairs, with the letters that languages swap made one.
type spelling [2]uint64

var soundAlike = strings.NewReplacer("ph", "f", "th", "t", "ch", "c", "k", "c", "qu", "c", "y", "i", "z", "s", "ae", "e", "oe", "e")

func spellings(words *text.Vocabulary) []spelling {
	all := make([]spelling, words.Len())
	for id := range all {
		previous := rune(0)
		for _, r := range soundAlike.Replace(text.StripAccents(corpus.Word{Form: words.At(uint32(id))}.Text())) {
			hash := (uint32(previous)*0x9e3779b1 + uint32(r)) * 0x85ebca6b >> 25
			all[id][hash/64] |= 1 << (hash % 64)
			previous = r
		}
	}
	return all
}

func (s *spelling) size() int { return bits.OnesCount64(s[0]) + bits.OnesCount64(s[1]) }

// headStart is the count that a pair of words has before any link: up to one for the same spelling.
func headStart(a, b *spelling) float32 {
	shared := (&spelling{a[0] & b[0], a[1] & b[1]}).size()
	if *a == *b {
		return 1
	}
	if shared < 3 {
		return 0
	}
	dice := 2 * float32(shared) / float32(a.size()+b.size())
	contained := float32(shared) / float32(min(a.size(), b.size())) // a word within a compound
	if likeness := (dice + contained) / 2; likeness > 0.5 {
		return likeness * likeness
	}
	return 0
}
