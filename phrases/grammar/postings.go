package grammar

import (
	"slices"

	"medtolk/modelfile"
)

// A Posting says how much of a rule some key makes up.
type Posting struct {
	Rule   uint32
	Weight float32
}

// Postings list the rules of each key, in the rules' order.
type Postings struct {
	starts []uint32
	all    []Posting
}

// NewPostings packs a list for each key.
func NewPostings(lists [][]Posting) Postings {
	p := Postings{starts: make([]uint32, 1, len(lists)+1)}
	for _, list := range lists {
		p.all = append(p.all, list...)
		p.starts = append(p.starts, uint32(len(p.all)))
	}
	return p
}

// Of returns a key's postings.
func (p *Postings) Of(key uint32) []Posting { return p.all[p.starts[key]:p.starts[key+1]] }

// Bind stores the postings in a model file, or maps them from one.
func (p *Postings) Bind(a *modelfile.Archive) {
	modelfile.Slice(a, &p.starts)
	modelfile.Slice(a, &p.all)
}

// RulesWith returns the rules that can hold a word. The weight is how often the word occurs in a
// variation, on average, if every choice is a fair draw.
func (g *Grammar) RulesWith(word uint32) []Posting { return g.rulesByWord.Of(word) }

func (g *Grammar) indexWords() {
	lists := make([][]Posting, g.Words.Len())
	shares := make([]float32, len(g.nodes)) // by node, for the rule at hand
	var order []uint32
	var visit func(id uint32)
	visit = func(id uint32) {
		if shares[id] == 0 {
			shares[id] = 1e-30 // marks it, and keeps a deeply nested word's weight above zero
			for i := 0; g.nodes[id].kind != Text && i < len(g.membersOf(id)); i++ {
				visit(g.membersOf(id)[i])
			}
			order = append(order, id)
		}
	}
	for id, r := range g.rules {
		order = order[:0]
		for at := r.ellipses.first; at < r.shapes.end; at++ {
			for _, p := range g.partsOf(g.shapes[at]) {
				if visit(p.node); at >= r.shapes.first {
					shares[p.node] += 1 / float32(r.shapes.end-r.shapes.first)
				}
			}
		}
		for _, node := range slices.Backward(order) { // each node after all that hold it
			n, share, members := g.nodes[node], shares[node], g.membersOf(node)
			shares[node] = 0
			for _, member := range members {
				switch n.kind {
				case Text:
					lists[member] = AddPosting(lists[member], uint32(id), share)
				case Choice:
					shares[member] += share / float32(len(members))
				default:
					shares[member] += share
				}
			}
		}
	}
	g.rulesByWord = NewPostings(lists)
}

// AddPosting adds weight to a rule that is the last of the list, or comes after the last.
func AddPosting(list []Posting, rule uint32, weight float32) []Posting {
	if last := len(list) - 1; last >= 0 && list[last].Rule == rule {
		list[last].Weight += weight
		return list
	}
	return append(list, Posting{rule, weight})
}
