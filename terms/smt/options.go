package smt

import (
	"cmp"
	"slices"
	"strings"

	"medtolk/loglinear"
)

// A stretch of the source takes its options straight from the phrase table, unless the input has a say in it. Then they
// are copied, and numbered on from the table's.

// A span is the options of one stretch, the best first.
type span struct{ first, end uint32 }

// An ownOption belongs to one input.
type ownOption struct {
	option
	listed   uint32 // the table's option that it is a copy of, or blank
	keys     []uint32
	forms    []string
	evidence Evidence
	copied   bool
}

// blank is the table's first option, which has no words.
const blank = 0

func (s *search) own(id uint32) *ownOption {
	if int(id) < len(s.options) {
		return nil
	}
	return &s.owns[int(id)-len(s.options)]
}

func (s *search) option(id uint32) *option {
	if int(id) < len(s.options) {
		return &s.options[id]
	}
	return &s.owns[int(id)-len(s.options)].option
}

func (s *search) wordsOf(id uint32) []uint32 {
	if own := s.own(id); own != nil {
		return own.keys
	}
	return s.corpus.Target.KeysAt(s.options[id].words)
}

// findOptions looks up every source phrase, and works out the best score of every stretch of the source.
func (s *search) findOptions() {
	source, n := s.corpus.Source.IDs(s.Words), len(s.Words)
	s.owns, s.keys = s.owns[:0], s.keys[:0]
	for start := n - 1; start >= 0; start-- {
		spans, offered := s.spans[start][:0], uint64(0)
		for _, node := range s.sources.Prefixes(source[start:]) {
			spans = append(spans, span{s.starts[node], s.starts[node+1]})
		}
		for i := range s.Offers {
			if o := &s.Offers[i]; o.Start == start {
				offered |= 1 << (o.End - start - 1)
			}
		}
		for len(spans) == 0 || offered>>len(spans) != 0 {
			spans = append(spans, span{})
		}
		for i, sp := range spans {
			if s.cutsFixed(start, start+i+1) {
				spans[i] = span{}
			} else if offered>>i&1 != 0 || s.Allows != nil || i == 0 && sp.first == sp.end {
				spans[i] = s.adopt(sp, start, start+i+1)
			}
		}
		s.spans[start] = spans
		s.futures[start][start], s.futures[start+1][start+1] = 0, 0
		for end := start + 1; end <= n; end++ {
			best := impossible
			for i, sp := range spans[:min(len(spans), end-start)] {
				if sp.first < sp.end {
					best = max(best, s.option(sp.first).estimate+s.futures[start+i+1][end])
				}
			}
			s.futures[start][end] = best
		}
	}
}

func (s *search) cutsFixed(start, end int) bool {
	return slices.ContainsFunc(s.Fixed, func(f [2]int) bool { return f[0] < start && start < f[1] || f[0] < end && end < f[1] })
}

// adopt makes the input's own options for a stretch, from those listed in the table and those offered.
func (s *search) adopt(listed span, start, end int) span {
	first := len(s.owns)
	for id := listed.first; id < listed.end; id++ {
		if s.Allows == nil || s.Allows(start, end, s.corpus.Target.AppendForms(nil, s.options[id].words)) {
			s.owns = append(s.owns, ownOption{option: s.options[id], listed: id, keys: s.wordsOf(id)})
		}
	}
	unknown := len(s.owns) == first
	for i := range s.Offers {
		if o := &s.Offers[i]; o.Start == start && o.End == end && (s.Allows == nil || s.Allows(start, end, o.Forms)) {
			s.take(o, first)
		}
	}
	if forms := []string{s.Words[start].Form}; unknown && end == start+1 && (len(s.owns) == first || s.Allows == nil || s.Allows(start, end, forms)) {
		s.add(ownOption{keys: s.idsOf(forms), copied: true}, first)
	}
	owns := s.owns[first:]
	for i := range owns {
		gain := loglinear.Dot(s.weights[firstEvidence:], owns[i].evidence[:])
		owns[i].score += gain
		owns[i].estimate += gain
	}
	slices.SortStableFunc(owns, func(a, b ownOption) int { return cmp.Compare(b.estimate, a.estimate) })
	return span{uint32(len(s.options) + first), uint32(len(s.options) + len(s.owns))}
}

// take adds an offer to the stretch whose own options start at first.
func (s *search) take(o *Offer, first int) {
	own, joined := ownOption{keys: s.idsOf(o.Forms), forms: o.Forms, evidence: o.Evidence}, false
	if o.isGuess() {
		s.add(own, first)
		return
	}
	for i := first; i < len(s.owns); i++ {
		if other := &s.owns[i]; slices.Equal(other.keys, own.keys) {
			for kind, value := range o.Evidence[:Inflected] {
				other.evidence[kind] += value
			}
			joined = true
		}
	}
	if own.evidence[unlisted] = 1; !joined {
		s.add(own, first)
	}
}

func (s *search) add(own ownOption, first int) {
	for i := first; i < len(s.owns); i++ {
		if other := &s.owns[i]; slices.Equal(other.keys, own.keys) {
			if other.evidence[confirmed] = 1; other.listed != blank {
				return
			}
			own.evidence[confirmed] = 1
		}
	}
	own.option = s.options[blank]
	if own.score += s.weights[wordCount] * float32(len(own.keys)); own.copied {
		own.score += s.weights[copiedCount]
	}
	own.estimate = own.score + s.fluencyAlone(own.keys)
	s.owns = append(s.owns, own)
}

func (s *search) idsOf(forms []string) []uint32 {
	for _, form := range forms {
		s.keys = append(s.keys, s.endings.id(&s.corpus.Target, strings.ToLower(form)))
	}
	return slices.Clip(s.keys[len(s.keys)-len(forms):])
}
