// Package memory is a translation memory: it finds the stored terms that are spelled most like a new one.
package memory

import (
	"cmp"
	"slices"
	"strings"

	"medtolk/modelfile"
	"medtolk/text"
	"medtolk/text/fuzzy"
)

// DefaultThreshold is the lowest percentage that is usually worth a translator's look.
const DefaultThreshold = 75

// A Pair is a stored term and its translation.
type Pair struct {
	Source, Target string
	File           uint32 // an index into the caller's list of files
	Approved       bool
}

// A Memory holds pairs for looking up. Its methods may be called from several goroutines.
type Memory struct {
	index            fuzzy.Index // of the distinct sources, in lower case
	starts           []uint32    // by source in the index: where its pairs start
	sources, targets text.Strings
	details          []detail
}

type detail struct{ file, approved uint32 }

// New stores the pairs. Of several translations of one term, an approved one comes first, then the most frequent.
func New(pairs []Pair) *Memory {
	type counted struct {
		Pair
		times int
	}
	var keys text.Vocabulary
	var groups [][]counted
	place := make(map[[2]string]int, len(pairs))
	for _, p := range pairs {
		id := keys.Add(strings.ToLower(p.Source))
		if int(id) == len(groups) {
			groups = append(groups, nil)
		}
		at, ok := place[[2]string{p.Source, p.Target}]
		if !ok {
			at, groups[id] = len(groups[id]), append(groups[id], counted{Pair: p})
			place[[2]string{p.Source, p.Target}] = at
		}
		if groups[id][at].times++; p.Approved {
			groups[id][at].Pair = p
		}
	}
	m, sources := &Memory{starts: []uint32{0}}, make([]string, len(groups))
	for id, group := range groups {
		slices.SortStableFunc(group, func(a, b counted) int { return cmp.Or(rank(b.Approved)-rank(a.Approved), b.times-a.times) })
		for _, p := range group {
			m.sources.Append(p.Source)
			m.targets.Append(p.Target)
			m.details = append(m.details, detail{p.File, uint32(rank(p.Approved))})
		}
		sources[id], m.starts = keys.At(uint32(id)), append(m.starts, uint32(len(m.details)))
	}
	m.index = *fuzzy.New(sources)
	return m
}

func rank(approved bool) int {
	if approved {
		return 1
	}
	return 0
}

// A Match is a stored pair that resembles the term looked up.
type Match struct {
	Pair
	// Percent is 100 less the edits per 100 characters of the longer term, letter case aside, rounded down.
	// It is 100 only for the very same text.
	Percent int
	// Adapted is the stored translation with the term's own numbers.
	Adapted string
}

// Lookup returns up to limit matches of at least threshold percent, the best first.
func (m *Memory) Lookup(term string, threshold, limit int) []Match {
	var matches []Match
	for _, hit := range m.index.Search(strings.ToLower(term), float64(threshold)/100, limit) {
		for i := m.starts[hit.ID]; i < m.starts[hit.ID+1]; i++ {
			match := Match{Percent: min(99, int(100*hit.Similarity+1e-6))}
			if m.sources.At(i) == term {
				match.Percent = 100
			}
			if match.Percent >= threshold {
				match.Pair = Pair{strings.Clone(m.sources.At(i)), strings.Clone(m.targets.At(i)), m.details[i].file, m.details[i].approved == 1}
				match.Adapted = carryNumbers(term, match.Source, match.Target)
				matches = append(matches, match)
			}
		}
	}
	slices.SortStableFunc(matches, func(a, b Match) int { return cmp.Or(b.Percent-a.Percent, rank(b.Approved)-rank(a.Approved)) })
	return matches[:min(limit, len(matches))]
}

// A Band is a range of match percentages.
type Band struct {
	Name   string
	Lowest int
}

// Bands are those of the 2008 study, from the top. A term with no match falls in the last.
var Bands = []Band{{"100%", 100}, {"95–99%", 95}, {"85–94%", 85}, {"75–84%", 75}, {"30–74%", 30}, {"no match", 0}}

// BandOf returns the index in Bands of a term's best match.
func (m *Memory) BandOf(term string) int {
	percent := 0
	if best := m.Lookup(term, DefaultThreshold, 1); len(best) > 0 {
		percent = best[0].Percent
	} else if lowest := Bands[len(Bands)-2].Lowest; m.index.Has(strings.ToLower(term), float64(lowest)/100) {
		percent = lowest // the band reaches up to the default threshold
	}
	return slices.IndexFunc(Bands, func(b Band) bool { return percent >= b.Lowest })
}

// Bind stores the memory in a model file, or maps it from one.
func (m *Memory) Bind(a *modelfile.Archive) {
	m.index.Bind(a)
	modelfile.Slice(a, &m.starts)
	m.sources.Bind(a)
	m.targets.Bind(a)
	modelfile.Slice(a, &m.details)
}
