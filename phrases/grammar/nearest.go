package grammar

import (
	"cmp"
	"slices"
)

// The nearest variation is found by dynamic programming over the nodes. A profile holds, for each number of
// utterance words, the best score of any path so far that uses no more than those. A text updates a
// profile, a sequence passes it along, and a choice takes the best of its members'. The same is done from the
// end backwards; a forward and a backward profile together give the best whole score through any point, which
// is how each variable and each choice is then settled.

// A Scorer says what a word of the grammar is worth in a variation.
type Scorer interface {
	// Score returns the cost of having the word at all, and what it earns by standing for each word of the
	// utterance: nil if it can stand for none.
	Score(word uint32) (cost float32, earnings []float32)
}

// A Near is a variation that resembles an utterance.
type Near struct {
	Rule, Sentence uint32
	Words          []uint32
	texts          []uint32 // the nodes that they are of
	Score          float32  // earnings less costs
}

// Nearest returns the variations of the rules that come nearest to an utterance of so many words: from each
// of the best shapes, those of up to fillings ways to fill its variables. No rule takes more than
// shapesPerRule of the shapes.
func (g *Grammar) Nearest(rules []uint32, length int, scorer Scorer, shapes, shapesPerRule, fillings int) []Near {
	type scored struct {
		rule  uint32
		parts []part
		score float32
	}
	byScore := func(a, b scored) int { return cmp.Compare(b.score, a.score) }
	a := g.aligner(scorer, length)
	defer a.close()
	var best []scored
	p := a.borrow(nil)
	for _, id := range rules {
		first := len(best)
		for _, s := range g.shapes[g.rules[id].shapes.first:g.rules[id].shapes.end] {
			clear(p)
			for _, part := range g.partsOf(s) {
				a.run(part.node, p, false)
			}
			best = append(best, scored{id, g.partsOf(s), p[length]})
		}
		slices.SortStableFunc(best[first:], byScore)
		best = best[:min(len(best), first+shapesPerRule)]
	}
	slices.SortStableFunc(best, byScore)
	var found []Near
	for _, s := range best[:min(len(best), shapes)] {
		for _, f := range a.fill(s.parts, fillings) {
			found = append(found, a.spell(Near{Rule: s.rule, Sentence: g.outcome(g.rules[s.rule], &f.chosen), Score: f.score}, g.nodesOf(s.parts, &f.chosen)))
		}
	}
	return found
}

// NearestOf returns the nearest variation of one core sentence, and how many lines its rules have. The scorer sees every word of them.
func (g *Grammar) NearestOf(sentence uint32, length int, scorer Scorer) (near Near, lines int) {
	a := g.aligner(scorer, length)
	defer a.close()
	near = Near{Sentence: sentence, Score: unreachable}
	var best []uint32
	p := a.borrow(nil)
	for _, posting := range g.RulesOf(sentence) {
		r, o := g.rules[posting.Rule], origin{posting.Rule, uint32(slices.Index(g.outcomesOf(posting.Rule), sentence))}
		for nodes := range g.lines(o, g.shapes[r.shapes.first:r.shapes.end]) {
			clear(p)
			for _, id := range nodes {
				a.run(id, p, false)
			}
			if lines++; p[length] > near.Score {
				near.Rule, near.Score, best = o.rule, p[length], nodes
			}
		}
	}
	return a.spell(near, best), lines
}

// spell gives a Near the words of the best path through the nodes.
func (a *aligner) spell(near Near, nodes []uint32) Near {
	near.texts = a.trace(nil, nodes, a.borrow(nil), a.borrow(nil))
	for _, id := range near.texts {
		near.Words = append(near.Words, a.membersOf(id)...)
	}
	return near
}

// Written returns the variation as its author wrote it.
func (g *Grammar) Written(near Near) string {
	var line []byte
	for _, id := range near.texts {
		line = appendLabel(line, g.labels.At(g.nodes[id].label))
	}
	return string(line)
}

// through is the best whole score of a path that has forward behind it and backward before it.
func through(forward, backward profile) float32 {
	best := unreachable
	for j, score := range forward {
		best = max(best, score+backward[len(forward)-1-j])
	}
	return best
}

// rests returns the backward profile of what follows each of the nodes, given that of what follows them all.
func (a *aligner) rests(nodes []uint32, after profile) []profile {
	rests := make([]profile, len(nodes))
	for i := len(nodes) - 1; i >= 0; i-- {
		if rests[i] = a.borrow(after); i+1 < len(nodes) {
			a.run(nodes[i+1], rests[i], true)
		}
		after = rests[i]
	}
	return rests
}

type filling struct {
	chosen  choices
	profile profile
	score   float32
}

// fill returns the best ways to fill the variables of a shape.
func (a *aligner) fill(parts []part, most int) []filling {
	rests := a.rests(a.nodesOf(parts, &choices{}), nil)
	defer a.giveBack(rests...)
	beam := []filling{{profile: a.borrow(nil)}}
	for i, p := range parts {
		var next []filling
		try := func(f filling) {
			f.profile = a.borrow(f.profile)
			a.run(a.nodeOf(p, &f.chosen), f.profile, false)
			f.score = through(f.profile, rests[i])
			at := len(next)
			for at > 0 && next[at-1].score < f.score {
				at--
			}
			if next = slices.Insert(next, at, f); len(next) > most || f.score == unreachable {
				a.giveBack(next[len(next)-1].profile)
				next = next[:len(next)-1]
			}
		}
		for _, f := range beam {
			if p.slot == noSlot || f.chosen[p.slot] > 0 {
				try(f)
				continue
			}
			for value := range a.membersOf(p.node) {
				f.chosen[p.slot] = uint32(value + 1)
				try(f)
			}
		}
		beam = next
	}
	return beam
}

// trace appends the texts of the best path through the nodes, and takes forward through them.
func (a *aligner) trace(texts, nodes []uint32, forward, after profile) []uint32 {
	rests := a.rests(nodes, after)
	defer a.giveBack(rests...)
	for i, id := range nodes {
		switch members := a.membersOf(id); a.nodes[id].kind {
		case Text:
			if len(members) > 0 {
				texts = append(texts, id)
			}
			a.run(id, forward, false)
		case Sequence:
			texts = a.trace(texts, members, forward, rests[i])
		default:
			best, bestScore := 0, unreachable
			for m, member := range members {
				trial := a.borrow(forward)
				a.run(member, trial, false)
				if score := through(trial, rests[i]); score > bestScore {
					best, bestScore = m, score
				}
				a.giveBack(trial)
			}
			texts = a.trace(texts, members[best:best+1], forward, rests[i])
		}
	}
	return texts
}
