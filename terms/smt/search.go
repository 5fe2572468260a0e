package smt

import (
	"math"
	"math/bits"
	"sync"
)

// The search keeps a stack of hypotheses for each number of source words covered. Every way to extend an
// earlier hypothesis by a source phrase waits in the stack's queue, with the phrase's best option and
// an estimate of the whole translation's score. Only what leaves the queue is scored by the language model, and
// is followed into the queue by the phrase's next option (cube pruning). Hypotheses that agree in coverage,
// last position and language model state are merged; the losers stay as alternatives for the n-best list.

const (
	maxWords        = 63 // a coverage is one machine word, so a longer term is translated in parts
	distortionLimit = 6
)

var impossible = float32(math.Inf(-1))

// A Beam bounds the search.
type Beam struct {
	Pops  int     // how many extensions a stack may score
	Width float32 // how far below the best an estimate may fall
}

// The beams for drafting.
var (
	NarrowBeam = Beam{Pops: 20, Width: 6}
	WideBeam   = Beam{Pops: 40, Width: 8}
)

type hypothesis struct {
	coverage    uint64
	score       float32
	future      float32 // the best that the uncovered words can add, context aside
	state       history
	previous    int32
	alternative int32 // the next of those that were merged into this one, or 0
	option      uint32
	start, end  int8 // the source words of its last phrase; end is one past
}

// An extension is a queue's item.
type extension struct {
	base       float32 // the score up to the option's own
	future     float32
	rest       float32 // future, with the cost of jumping back to the first gap
	from       int32
	option     uint32
	start, end int8
	turn       uint8 // the orientation to the phrase before
}

type search struct {
	*Model
	Input
	beam       Beam
	spans      [maxWords][]span // by start, then length - 1
	futures    [maxWords + 1][maxWords + 1]float32
	queues     [maxWords + 1]heap[extension]
	bests      [maxWords + 1]float32 // the highest priority in each queue
	hypotheses []hypothesis          // the first is the empty one
	stack      []int32
	owns       []ownOption
	keys       []uint32 // of those
	lattice
}

var searches = sync.Pool{New: func() any { return new(search) }}

// run returns the best complete hypothesis, of which all others are alternatives.
func (s *search) run() int32 {
	s.findOptions()
	n := len(s.Words)
	for covered := range n + 1 {
		s.queues[covered].clear()
		s.bests[covered] = impossible
	}
	s.hypotheses = append(s.hypotheses[:0], hypothesis{future: s.futures[0][n], state: history{s.language.Begin(), s.endings.model.Begin()}, start: -1})
	s.expand(0, 0)
	for covered := 1; ; covered++ {
		floor := s.fillStack(covered)
		if covered == n {
			return s.stack[0]
		}
		for _, id := range s.stack {
			if h := &s.hypotheses[id]; h.score+h.future+s.returnCost(h.coverage, int(h.end)) >= floor {
				s.expand(id, covered)
			}
		}
	}
}

func (s *search) returnCost(coverage uint64, end int) float32 {
	if gap := bits.TrailingZeros64(^coverage); gap < end {
		return min(0, s.weights[distortion]) * float32(end-gap)
	}
	return 0
}

func turn(previousStart, previousEnd, start, end int) int {
	return orientation(start == previousEnd, end == previousStart)
}

// expand queues every phrase that may follow a hypothesis.
func (s *search) expand(id int32, covered int) {
	h, n := &s.hypotheses[id], len(s.Words)
	firstGap := bits.TrailingZeros64(^h.coverage)
	for start := max(firstGap, int(h.end)-distortionLimit); start < min(n, int(h.end)+distortionLimit+1); start++ {
		if h.coverage>>start&1 != 0 {
			continue
		}
		gapStart := bits.Len64(h.coverage & (1<<start - 1))
		gapEnd := min(n, start+bits.TrailingZeros64(h.coverage>>start))
		elsewhere := h.future - s.futures[gapStart][gapEnd] + s.futures[gapStart][start]
		jumped := h.score + s.weights[distortion]*float32(max(start-int(h.end), int(h.end)-start))
		for i, sp := range s.spans[start] {
			end := start + i + 1
			if end > gapEnd || start > firstGap && end-firstGap > distortionLimit { // the first gap must stay in reach
				break
			}
			if sp.first == sp.end {
				continue
			}
			e := extension{base: jumped, future: elsewhere + s.futures[end][gapEnd], from: id, option: sp.first, start: int8(start), end: int8(end)}
			e.turn = uint8(turn(int(h.start), int(h.end), start, end))
			if id != 0 {
				e.base += s.option(h.option).orientations[orientations+e.turn]
			}
			e.rest = e.future + s.returnCost(h.coverage|(1<<end-1<<start), end)
			s.enqueue(covered+i+1, e)
		}
	}
}

func (s *search) enqueue(covered int, e extension) {
	o := s.option(e.option)
	priority := e.base + o.estimate + o.orientations[e.turn] + e.rest
	if priority >= s.bests[covered]-s.beam.Width {
		s.bests[covered] = max(s.bests[covered], priority)
		s.queues[covered].push(priority, e)
	}
}

// fillStack scores the best extensions that cover so many words, and returns the lowest estimate worth expanding.
func (s *search) fillStack(covered int) (floor float32) {
	queue, floor := &s.queues[covered], impossible
	s.stack = s.stack[:0]
	for pops := 0; pops < s.beam.Pops && queue.len() > 0; pops++ {
		priority, e := queue.pop()
		if priority < floor {
			break
		}
		h := s.extend(&e, covered == len(s.Words))
		if estimate := h.score + e.rest; estimate >= floor {
			floor = max(floor, estimate-s.beam.Width)
			s.merge(h)
		}
		if e.option++; e.option < s.spans[e.start][e.end-e.start-1].end {
			s.enqueue(covered, e)
		}
	}
	return floor
}

func (s *search) extend(e *extension, complete bool) hypothesis {
	from, o := &s.hypotheses[e.from], s.option(e.option)
	language, state := s.fluency(from.state, s.wordsOf(e.option))
	h := hypothesis{
		coverage: from.coverage | (1<<e.end - 1<<e.start), future: e.future, state: state, previous: e.from, option: e.option,
		score: e.base + o.score + o.orientations[e.turn] + language, start: e.start, end: e.end,
	}
	if complete {
		h.score += s.language.End(state.words) + s.endings.model.End(state.endings) + o.orientations[orientations+s.lastTurn(&h)]
	}
	return h
}

func (s *search) lastTurn(h *hypothesis) int { return orientation(int(h.end) == len(s.Words), false) }

func (s *search) merge(h hypothesis) {
	id := int32(len(s.hypotheses))
	complete := bits.OnesCount64(h.coverage) == len(s.Words)
	for _, rivalID := range s.stack {
		if rival := &s.hypotheses[rivalID]; complete || rival.state == h.state && rival.coverage == h.coverage && rival.end == h.end {
			if h.score > rival.score {
				h.alternative = rival.alternative
				h, *rival = *rival, h
			}
			h.alternative, rival.alternative = rival.alternative, id
			s.hypotheses = append(s.hypotheses, h)
			return
		}
	}
	s.hypotheses, s.stack = append(s.hypotheses, h), append(s.stack, id)
}
