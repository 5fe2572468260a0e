package smt

import (
	"medtolk/terms/align"
	"medtolk/terms/corpus"
	"medtolk/trie"
)

// A lexicon counts the links between words, and gives the lexical weights of phrase pairs.
type lexicon struct {
	pairs          trie.Trie
	linked         []float32 // by pair
	source, target wordTotals
}

type wordTotals struct {
	all, unlinked []float32 // by key
	allUnlinked   float32
}

func newLexicon(c *corpus.Corpus, links []align.Links, rows []corpus.Row) *lexicon {
	l := &lexicon{linked: []float32{0}, source: newWordTotals(&c.Source), target: newWordTotals(&c.Target)}
	var g grid
	for _, row := range rows {
		if !g.set(c, row.Index, links[row.Index]) {
			continue
		}
		for _, link := range g.links {
			s, t := g.source.keys[link.Source], g.target.keys[link.Target]
			pair, added := l.pairs.Add(s, t)
			if added {
				l.linked = append(l.linked, 0)
			}
			l.linked[pair] += row.Weight
			l.source.all[s] += row.Weight
			l.target.all[t] += row.Weight
		}
		l.source.addUnlinked(&g.source, row.Weight)
		l.target.addUnlinked(&g.target, row.Weight)
	}
	return l
}

func newWordTotals(side *corpus.Side) wordTotals {
	return wordTotals{all: make([]float32, side.Keys.Len()), unlinked: make([]float32, side.Keys.Len())}
}

func (t *wordTotals) addUnlinked(side *gridSide, weight float32) {
	for i, key := range side.keys {
		if side.links[i] == 0 {
			t.all[key] += weight
			t.unlinked[key] += weight
			t.allUnlinked += weight
		}
	}
}

// weigh fills in the running sums of both sides' lexical weights: each word's mean probability given the words
// that it is linked to. A phrase pair holds all links of its words, so its weight is a difference of two sums.
func (l *lexicon) weigh(g *grid) {
	var sourceSums, targetSums [align.MaxWords]float32
	for _, link := range g.links {
		s, t := g.source.keys[link.Source], g.target.keys[link.Target]
		count := l.linked[l.pairs.Child(s, t)]
		targetSums[link.Target] += count / l.source.all[s]
		sourceSums[link.Source] += count / l.target.all[t]
	}
	l.source.accumulate(&g.source, &sourceSums)
	l.target.accumulate(&g.target, &targetSums)
}

func (t *wordTotals) accumulate(side *gridSide, sums *[align.MaxWords]float32) {
	for i, key := range side.keys {
		probability := sums[i] / float32(side.links[i])
		if side.links[i] == 0 {
			probability = t.unlinked[key] / t.allUnlinked
		}
		side.lexical[i+1] = side.lexical[i] + log(probability)
	}
}
