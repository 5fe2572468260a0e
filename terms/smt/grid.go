package smt

import (
	"math"

	"medtolk/terms/align"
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
func (g *grid) set(source, target []uint32, links align.Links) bool {
	if len(links) == 0 {
		return false
	}
	g.links, g.source.keys, g.target.keys = links, source, target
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

// eachPair visits the phrase pairs that no link leaves, whose source words run from start to end and target words from from to to.
func (g *grid) eachPair(start, sourceLimit, targetLimit int, visit func(end, from, to int)) {
	low, high := math.MaxInt, -1 // the target words that the source phrase is linked to
	for end := start; end < min(len(g.source.keys), start+sourceLimit); end++ {
		if g.source.links[end] > 0 {
			low, high = min(low, g.source.first[end]), max(high, g.source.last[end])
		}
		if high < 0 || high-low >= targetLimit || !g.staysWithin(low, high, start, end) {
			continue
		}
		for from := low; from >= 0 && (from == low || g.target.links[from] == 0); from-- {
			for to := high; to < min(len(g.target.keys), from+targetLimit) && (to == high || g.target.links[to] == 0); to++ {
				visit(end, from, to)
			}
		}
	}
}

// SharedPhrases visits the phrase pairs of a linked term pair whose source words an input has too: those from start up to end
// of the input are translated by those from from up to to of the pair's target.
func SharedPhrases(input, source []uint32, targetWords int, links align.Links, visit func(start, end, from, to int)) {
	var g grid
	var keys [align.MaxWords]uint32
	if len(links) == 0 || !g.set(source, keys[:targetWords], links) {
		return
	}
	for start := range input {
		for at := range source {
			shared := 0
			for start+shared < len(input) && at+shared < len(source) && input[start+shared] == source[at+shared] {
				shared++
			}
			g.eachPair(at, shared, targetWords, func(end, from, to int) { visit(start, start+end-at+1, from, to+1) })
		}
	}
}

func (g *grid) staysWithin(low, high, start, end int) bool {
	for j := low; j <= high; j++ {
		if g.target.links[j] > 0 && (g.target.first[j] < start || g.target.last[j] > end) {
			return false
		}
	}
	return true
}
