package smt

import (
	"medtolk/terms/align"
	"medtolk/terms/corpus"
)

// A grid is the links of one term pair, arranged for extraction.
type grid struct {
	source, target gridSide
	links          align.Links
}

type gridSide struct {
	keys        []uint32
	links       [align.MaxWords]uint8 // how many each word has
	first, last [align.MaxWords]int   // the words on the other side that those reach
	unlinked    [align.MaxWords + 1]uint8
	lexical     [align.MaxWords + 1]float32
}

// set reports whether the pair has any link.
func (g *grid) set(c *corpus.Corpus, term int, links align.Links) bool {
	if len(links) == 0 {
		return false
	}
	g.links, g.source.keys, g.target.keys = links, c.Source.Term(term), c.Target.Term(term)
	clear(g.source.links[:])
	clear(g.target.links[:])
	for _, link := range links {
		g.source.link(link.Source, link.Target)
		g.target.link(link.Target, link.Source)
	}
	for _, side := range []*gridSide{&g.source, &g.target} {
		for i := range side.keys {
			side.unlinked[i+1] = side.unlinked[i] + 1 - min(1, side.links[i])
		}
	}
	return true
}

// link relies on the order of align.Links.
func (s *gridSide) link(i, other uint8) {
	if s.links[i]++; s.links[i] == 1 {
		s.first[i] = int(other)
	}
	s.last[i] = int(other)
}

// linked reports whether two words are. The starts of the two terms count as linked, and so do their ends.
func (g *grid) linked(i, j int) bool {
	n, m := len(g.source.keys), len(g.target.keys)
	if i < 0 || j < 0 || i == n || j == m {
		return i < 0 && j < 0 || i == n && j == m
	}
	// Only corners of a phrase pair are asked for, where a link is the first or the last of a word's.
	return g.target.links[j] > 0 && (g.target.first[j] == i || g.target.last[j] == i)
}

func (g *grid) staysWithin(low, high, start, end int) bool {
	for j := low; j <= high; j++ {
		if g.target.links[j] > 0 && (g.target.first[j] < start || g.target.last[j] > end) {
			return false
		}
	}
	return true
}
