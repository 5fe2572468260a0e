package bpe

import (
	"cmp"
	"container/heap"
	"maps"
	"slices"
)

// Learn returns a model of at most size pieces, but never fewer than four. If the characters alone are too many,
// the rarest become Unknown. A pair that occurs only once is not merged.
func Learn(counts map[string]int, size int) *Model {
	m := alphabet(counts, size)
	l := learner{pairs: map[[2]int32]*pair{}}
	for spelling, count := range counts { // in any order: only sums and ids choose a merge
		if count <= 0 {
			continue
		}
		ids := m.Append(nil, spelling)
		l.words = append(l.words, word{ids, count})
		for i := 1; i < len(ids); i++ {
			l.count(ids[i-1], ids[i], len(l.words)-1, count)
		}
	}
	for m.Len() < size {
		best := l.mostFrequent()
		if best == nil || best.count < 2 {
			break
		}
		left, right := uint32(best.parts[0]), uint32(best.parts[1])
		id := m.add(left, right, m.pieces.At(left)+m.pieces.At(right))
		for _, w := range best.words {
			l.merge(int(w), best.parts, id)
		}
		best.words = nil
	}
	return m
}

func alphabet(counts map[string]int, size int) *Model {
	m, seen := &Model{}, map[rune]int{}
	for _, spelling := range []string{Unknown: "\uFFFD", Start: "", End: "", boundary: opening} {
		m.pieces.Append(spelling)
	}
	for spelling, count := range counts {
		for _, r := range spelling {
			seen[r] += max(0, count)
		}
	}
	for _, r := range slices.SortedFunc(maps.Keys(seen), func(a, b rune) int { return cmp.Or(cmp.Compare(seen[b], seen[a]), cmp.Compare(a, b)) }) {
		if m.Len() < size && seen[r] > 0 {
			m.add(character, uint32(r), string(r))
		}
	}
	return m
}

// A learner keeps the counts of pairs up to date, so that a merge visits only the words that it changes.
type learner struct {
	words []word
	pairs map[[2]int32]*pair
	fresh []*pair // not yet in the queue
	queue queue
}

type word struct {
	ids   []int32
	count int
}

type pair struct {
	parts  [2]int32
	count  int
	queued int     // the count that placed it in the queue; from then on, a count only falls
	words  []int32 // those that have held it
}

func (l *learner) count(left, right int32, w, change int) {
	if left == Unknown || right == Unknown {
		return
	}
	parts := [2]int32{left, right}
	p := l.pairs[parts]
	if p == nil {
		p = &pair{parts: parts}
		l.pairs[parts], l.fresh = p, append(l.fresh, p)
	}
	if p.count += change; change > 0 {
		p.words = append(p.words, int32(w))
	}
}

func (l *learner) merge(w int, parts [2]int32, id int32) {
	ids, count := l.words[w].ids, l.words[w].count
	merged := ids[:0]
	for i := 0; i < len(ids); i++ {
		if i+1 == len(ids) || ids[i] != parts[0] || ids[i+1] != parts[1] {
			merged = append(merged, ids[i])
			continue
		}
		if n := len(merged); n > 0 {
			l.count(merged[n-1], parts[0], w, -count)
			l.count(merged[n-1], id, w, count)
		}
		if i++; i+1 < len(ids) {
			l.count(parts[1], ids[i+1], w, -count)
			l.count(id, ids[i+1], w, count)
		}
		merged = append(merged, id)
	}
	l.words[w].ids = merged
}

func (l *learner) mostFrequent() *pair {
	for _, p := range l.fresh {
		p.queued = p.count
		heap.Push(&l.queue, p)
	}
	l.fresh = l.fresh[:0]
	for len(l.queue) > 0 {
		p := l.queue[0]
		if p.queued == p.count {
			heap.Pop(&l.queue)
			return p
		}
		p.queued = p.count
		heap.Fix(&l.queue, 0)
	}
	return nil
}

type queue []*pair

func (q queue) Len() int      { return len(q) }
func (q queue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(p any)   { *q = append(*q, p.(*pair)) }

func (q queue) Less(i, j int) bool {
	return cmp.Or(cmp.Compare(q[j].queued, q[i].queued), slices.Compare(q[i].parts[:], q[j].parts[:])) < 0
}

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
