package smt

import (
	"slices"

	"medtolk/terms/corpus"
)

// The n best translations are read off the merged hypotheses from the end backwards, best first: each
// hypothesis knows the best score of all that can come before it, so the order is exact. Many paths spell the
// same words. Two that reach one hypothesis with the same words after it have the same completions, so only
// the first goes on, and no work is spent on repeats.

// A lattice is the scratch space of that walk.
type lattice struct {
	queue heap[path]
	paths []path
	seen  map[[2]uint64]bool
}

// A path is a hypothesis and the phrases after it.
type path struct {
	hypothesis int32
	next       int32  // in lattice.paths, or -1
	words      uint64 // a hash of the words after the hypothesis
}

// eachBest visits up to n translations with different words, the best first, each as its hypotheses in order.
func (s *search) eachBest(n int, visit func(score float32, steps []*hypothesis)) {
	goal := s.run()
	s.queue.clear()
	s.paths = s.paths[:0]
	if s.seen == nil {
		s.seen = map[[2]uint64]bool{}
	}
	clear(s.seen)
	s.offer(goal, s.hypotheses[goal].score, path{next: -1})
	steps := make([]*hypothesis, 0, 16)
	for n > 0 && s.queue.len() > 0 {
		score, p := s.queue.pop()
		h := &s.hypotheses[p.hypothesis]
		words := p.words
		for _, word := range slices.Backward(s.wordsOf(h.option)) {
			words = (words ^ uint64(word) + 1) * 0x9e3779b97f4a7c15
			words ^= words >> 29
		}
		key := [2]uint64{uint64(h.previous), words}
		if s.seen[key] {
			continue
		}
		s.seen[key], s.paths = true, append(s.paths, p)
		if h.previous != 0 {
			s.offer(h.previous, score, path{next: int32(len(s.paths) - 1), words: words})
			continue
		}
		for steps = append(steps[:0], h); p.next >= 0; {
			p = s.paths[p.next]
			steps = append(steps, &s.hypotheses[p.hypothesis])
		}
		visit(score, steps)
		n--
	}
}

// offer queues a path through a hypothesis, at the given score, and through each of its alternatives.
func (s *search) offer(id int32, score float32, p path) {
	after := score - s.hypotheses[id].score
	for p.hypothesis = id; p.hypothesis != 0; p.hypothesis = s.hypotheses[p.hypothesis].alternative {
		s.queue.push(after+s.hypotheses[p.hypothesis].score, p)
	}
}

// A Translation is one way to translate a term.
type Translation struct {
	Pieces []corpus.Piece
	Score  float32
}

// Translate returns up to n translations that differ in their words, the best first.
func (m *Model) Translate(input Input, beam Beam, n int) []Translation {
	if len(input.Words) > maxWords {
		return m.translateInParts(input, beam)
	}
	translations := make([]Translation, 0, n)
	pieces := make([]corpus.Piece, 0, n*len(input.Words))
	m.decode(input, beam, n, func(s *search, score float32, steps []*hypothesis) {
		for _, h := range steps {
			pieces = append(pieces, s.piece(h))
		}
		translations = append(translations, Translation{slices.Clip(pieces[len(pieces)-len(steps):]), score})
	})
	return translations
}

func (s *search) piece(h *hypothesis) corpus.Piece {
	piece := corpus.Piece{Start: int(h.start), End: int(h.end), Target: s.option(h.option).words}
	if own := s.own(h.option); own != nil {
		piece.Forms, piece.Guessed = own.forms, own.evidence[Respelled]+own.evidence[Joined]+own.evidence[Echo]*own.evidence[unlisted] > 0
	}
	return piece
}

func (m *Model) decode(input Input, beam Beam, n int, visit func(s *search, score float32, steps []*hypothesis)) {
	if len(input.Words) == 0 {
		return
	}
	s := searches.Get().(*search)
	defer searches.Put(s)
	s.Model, s.Input, s.beam = m, input, beam
	s.eachBest(n, func(score float32, steps []*hypothesis) { visit(s, score, steps) })
}

func (m *Model) translateInParts(input Input, beam Beam) []Translation {
	var whole Translation
	for start, end := 0, 0; start < len(input.Words); start = end {
		end = min(len(input.Words), start+maxWords)
		if at := slices.IndexFunc(input.Fixed, func(f [2]int) bool { return start < f[0] && f[0] < end && end < f[1] }); at >= 0 {
			end = input.Fixed[at][0]
		}
		part := m.Translate(input.part(start, end), beam, 1)[0]
		for _, piece := range part.Pieces {
			piece.Start, piece.End = piece.Start+start, piece.End+start
			whole.Pieces = append(whole.Pieces, piece)
		}
		whole.Score += part.Score
	}
	return []Translation{whole}
}
