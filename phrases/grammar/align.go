package grammar

import (
	"math"
	"sync"
)

type profile []float32

type aligner struct {
	*Grammar
	scorer Scorer
	length int
	spare  []profile
	*notes
}

// notes say, by node, whether it has a word that can earn anything, and else what it costs. Most nodes have none.
type notes struct {
	round uint32
	all   []note
}

type note struct {
	round uint32 // it holds only in the notes' own
	earns bool
	cost  float32
}

var spareNotes = sync.Pool{New: func() any { return new(notes) }}

func (g *Grammar) aligner(scorer Scorer, length int) *aligner {
	n := spareNotes.Get().(*notes)
	if n.round++; n.round == 0 || len(n.all) < len(g.nodes) {
		n.round, n.all = 1, make([]note, len(g.nodes))
	}
	return &aligner{Grammar: g, scorer: scorer, length: length, notes: n}
}

func (a *aligner) close() { spareNotes.Put(a.notes) }

func (a *aligner) note(id uint32) note {
	if a.all[id].round != a.round {
		a.all[id] = a.newNote(id)
	}
	return a.all[id]
}

func (a *aligner) newNote(id uint32) note {
	n, kind := note{round: a.round}, a.nodes[id].kind
	if kind == Choice {
		n.cost = -unreachable
	}
	for _, member := range a.membersOf(id) {
		if kind == Text {
			cost, earnings := a.scorer.Score(member)
			n.cost, n.earns = n.cost+cost, n.earns || earnings != nil
			continue
		}
		own := a.note(member)
		if n.earns = n.earns || own.earns; kind == Sequence {
			n.cost += own.cost
		} else if !own.earns && own.cost < n.cost { // of a choice that earns, this is the cost of those members that do not
			n.cost = own.cost
		}
	}
	return n
}

// borrow returns a copy of a profile, or one of zeros.
func (a *aligner) borrow(from profile) (p profile) {
	if last := len(a.spare) - 1; last >= 0 {
		p, a.spare = a.spare[last], a.spare[:last]
	} else {
		p = make(profile, a.length+1)
	}
	clear(p[copy(p, from):])
	return p
}

func (a *aligner) giveBack(profiles ...profile) { a.spare = append(a.spare, profiles...) }

var unreachable = float32(math.Inf(-1))

// run takes a profile through a node, in place.
func (a *aligner) run(id uint32, p profile, backwards bool) {
	n, kind, members := a.note(id), a.nodes[id].kind, a.membersOf(id)
	if n.earns && kind == Choice {
		start, trial := a.borrow(p), a.borrow(nil)
		p.pay(n.cost)
		for _, member := range members {
			if !a.note(member).earns {
				continue
			}
			copy(trial, start)
			a.run(member, trial, backwards)
			for j, score := range trial {
				if score > p[j] {
					p[j] = score
				}
			}
		}
		a.giveBack(start, trial)
		return
	}
	for i := 0; n.earns && i < len(members); i++ {
		member := members[i]
		if backwards {
			member = members[len(members)-1-i]
		}
		if kind == Sequence {
			a.run(member, p, backwards)
		} else if _, earnings := a.scorer.Score(member); earnings != nil {
			p.earn(earnings, backwards)
		}
	}
	if !n.earns || kind == Text {
		p.pay(n.cost)
	}
}

func (p profile) pay(cost float32) {
	for j := 0; cost != 0 && j < len(p); j++ {
		p[j] -= cost
	}
}

// earn compares by hand: the built-in max minds NaN, and takes most of the search's time.
func (p profile) earn(earnings []float32, backwards bool) {
	before, earned := p[0], unreachable
	for j := 1; j < len(p); j++ {
		at := j - 1
		if backwards {
			at = len(earnings) - j
		}
		if earning := earnings[at]; earning > 0 && before+earning > earned {
			earned = before + earning
		}
		if before = p[j]; earned > before {
			p[j] = earned
		}
	}
}
