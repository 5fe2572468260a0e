package grammar

import (
	"cmp"
	"math/bits"
	"slices"
)

// MaxParsedWords is the longest utterance that Parse takes: a set of positions is one machine word.
const MaxParsedWords = 63

// A parser carries the set of positions that some path has reached through each node, so that a node
// is visited once however many paths there are.
type parser struct {
	*Grammar
	words     []uint32
	end       uint64
	rule      rule
	chosen    choices
	sentences []uint32
}

// Parse returns the core sentences that have the words as a variation, within a domain.
func (g *Grammar) Parse(words []string, domain uint32) []uint32 {
	return g.parse(words, domain, g.writtenShapes)
}

// ParseEllipsis returns those that have the words as an ellipsis.
func (g *Grammar) ParseEllipsis(words []string, domain uint32) []uint32 {
	return g.parse(words, domain, func(r rule) []shape { return g.shapes[r.ellipses.first:r.ellipses.end] })
}

func (g *Grammar) parse(words []string, domain uint32, shapesOf func(rule) []shape) []uint32 {
	if len(words) == 0 || len(words) > MaxParsedWords {
		return nil
	}
	p := parser{Grammar: g, words: make([]uint32, len(words)), end: 1 << len(words)}
	lists := make([][]Posting, len(words))
	for i, word := range words {
		id, ok := g.Words.ID(word)
		if !ok {
			return nil
		}
		p.words[i], lists[i] = id, g.RulesWith(id)
	}
	slices.SortFunc(lists, func(a, b []Posting) int { return len(a) - len(b) })
	for _, candidate := range lists[0] {
		lacks := func(list []Posting) bool {
			_, found := slices.BinarySearchFunc(list, candidate.Rule, func(p Posting, rule uint32) int { return cmp.Compare(p.Rule, rule) })
			return !found
		}
		if !g.InDomain(candidate.Rule, domain) || slices.ContainsFunc(lists[1:], lacks) {
			continue
		}
		p.rule = g.rules[candidate.Rule]
		for _, s := range shapesOf(p.rule) {
			p.bind(g.partsOf(s), 1)
		}
	}
	slices.Sort(p.sentences)
	return slices.Compact(p.sentences)
}

// bind tries the values of the first variable among parts that has none yet, if any choice can succeed.
func (p *parser) bind(parts []part, positions uint64) {
	for len(parts) > 0 && positions != 0 && (parts[0].slot == noSlot || p.chosen[parts[0].slot] > 0) {
		positions, parts = p.advance(p.nodeOf(parts[0], &p.chosen), positions), parts[1:]
	}
	reached := positions
	for _, part := range parts {
		reached = p.advance(p.nodeOf(part, &p.chosen), reached)
	}
	switch {
	case reached&p.end == 0:
	case len(parts) == 0:
		p.sentences = append(p.sentences, p.outcome(p.rule, &p.chosen))
	default:
		for i := range p.membersOf(parts[0].node) {
			p.chosen[parts[0].slot] = uint32(i + 1)
			p.bind(parts, positions)
		}
		p.chosen[parts[0].slot] = 0
	}
}

// advance returns the positions at which a node can end, if it starts at one of the given ones.
func (p *parser) advance(id uint32, positions uint64) uint64 {
	kind, reached := p.nodes[id].kind, uint64(0)
	for _, member := range p.membersOf(id) {
		switch {
		case positions == 0:
			return 0
		case kind == Choice:
			reached |= p.advance(member, positions)
		case kind == Sequence:
			positions = p.advance(member, positions)
		default:
			positions = p.step(member, positions)
		}
	}
	if kind == Choice {
		return reached
	}
	return positions
}

func (p *parser) step(word uint32, positions uint64) (next uint64) {
	for rest := positions &^ p.end; rest != 0; rest &= rest - 1 {
		if at := bits.TrailingZeros64(rest); p.words[at] == word {
			next |= 2 << at
		}
	}
	return next
}
