package smt

import (
	"medtolk/math32"
	"medtolk/terms/align"
	"medtolk/terms/lexicon"
)

// weigh fills in the running sums of both sides' lexical weights: each word's mean probability given the words
// that it is linked to. A phrase pair holds all links of its words, so its weight is a difference of two sums.
func (g *grid) weigh(l *lexicon.Lexicon) {
	var sourceSums, targetSums [align.MaxWords]float32
	for _, link := range g.links {
		s, t := g.source.keys[link.Source], g.target.keys[link.Target]
		count := l.Linked(s, t)
		targetSums[link.Target] += count / l.Source.Links(s)
		sourceSums[link.Source] += count / l.Target.Links(t)
	}
	g.source.accumulate(&l.Source, &sourceSums)
	g.target.accumulate(&l.Target, &targetSums)
}

func (s *gridSide) accumulate(totals *lexicon.Totals, sums *[align.MaxWords]float32) {
	for i, key := range s.keys {
		probability := sums[i] / float32(s.links[i])
		if s.links[i] == 0 {
			probability = totals.AmongUnlinked(key)
		}
		s.lexical[i+1] = s.lexical[i] + math32.Log(probability)
	}
}
