package grammar

import (
	"iter"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/modelfile"
	"medtolk/text"
)

// A Grammar is a compiled Source. Its methods may be called from several goroutines.
type Grammar struct {
	Summary
	Words      text.Vocabulary
	Sentences  text.Strings    // the core sentences, as they were first written
	normalized text.Vocabulary // the same

	nodes    []node
	members  []uint32 // the words of text nodes, and the children of the others
	labels   text.Strings
	rules    []rule
	shapes   []shape
	parts    []part
	slots    []slot
	outcomes []uint32 // the sentence of each combination of each rule

	rulesBySentence Postings
	translations    text.Strings // by sentence, then by target; empty where there is none
	originOf        []uint32     // likewise
	origins         text.Vocabulary
	marksOf         []uint32 // by sentence: an index into Marks
	rulesByWord     Postings
}

// Summary is what a grammar keeps besides its tables.
type Summary struct {
	Targets  []catalog.Target
	Domains  []Domain // the first stands for none
	Rewrites []Rewrite
	Files    []string
	Marks    []catalog.Marks // each set once
}

type extent struct{ first, end uint32 }

// empty is the node that matches no words.
const empty = 0

type node struct {
	kind  Kind
	label uint32 // a text as it was written
	extent
}

type rule struct {
	shapes       extent // the last is the core sentence itself, which the author did not write as a Source
	ellipses     extent // shapes that only ParseEllipsis sees, right before the others
	slots        extent
	firstOutcome uint32
	domain       uint32
	file, line   uint32
}

type shape struct {
	parts  extent
	filled uint32 // a bit for each slot that it has
}

const noSlot = -1

type part struct {
	node uint32
	slot int32 // within the rule
}

// A slot is a variable of a rule. A combination numbers the choices of all slots, each a digit of its own
// base; in an optional slot, digit zero leaves it out.
type slot struct{ node, optional, stride uint32 }

func (g *Grammar) membersOf(id uint32) []uint32 { return g.members[g.nodes[id].first:g.nodes[id].end] }
func (g *Grammar) partsOf(s shape) []part       { return g.parts[s.parts.first:s.parts.end] }
func (g *Grammar) slotsOf(r rule) []slot        { return g.slots[r.slots.first:r.slots.end] }
func (g *Grammar) writtenShapes(r rule) []shape { return g.shapes[r.shapes.first : r.shapes.end-1] }

// maxSlots bounds the variables of one rule.
const maxSlots = 16

// choices holds, for each slot of a rule, the chosen value plus one, or zero while there is none.
type choices [maxSlots]uint32

func (g *Grammar) outcome(r rule, chosen *choices) uint32 {
	at := r.firstOutcome
	for i, s := range g.slotsOf(r) {
		at += (chosen[i] + s.optional - 1) * s.stride
	}
	return g.outcomes[at]
}

// combinations yields every way to fill the slots, in the order of their numbers.
func (g *Grammar) combinations(slots []slot) iter.Seq[*choices] {
	return func(yield func(*choices) bool) {
		var chosen choices
		for i, s := range slots {
			chosen[i] = 1 - s.optional
		}
		for yield(&chosen) {
			i := len(slots) - 1
			for ; i >= 0 && int(chosen[i]) == len(g.membersOf(slots[i].node)); i-- {
				chosen[i] = 1 - slots[i].optional
			}
			if i < 0 {
				return
			}
			chosen[i]++
		}
	}
}

func (c *choices) filled() (slots uint32) {
	for i, choice := range c {
		slots |= min(1, choice) << i
	}
	return slots
}

// nodeOf returns what a part stands for, given the choices.
func (g *Grammar) nodeOf(p part, chosen *choices) uint32 {
	if p.slot == noSlot || chosen[p.slot] == 0 {
		return p.node
	}
	return g.membersOf(p.node)[chosen[p.slot]-1]
}

// nodesOf returns what each of the parts stands for, given the choices.
func (g *Grammar) nodesOf(parts []part, chosen *choices) []uint32 {
	nodes := make([]uint32, len(parts))
	for i, p := range parts {
		nodes[i] = g.nodeOf(p, chosen)
	}
	return nodes
}

// An origin is a rule, and one of its combinations.
type origin struct{ rule, combination uint32 }

// lines yields the nodes of those of the rule's shapes that can give the combination.
func (g *Grammar) lines(o origin, shapes []shape) iter.Seq[[]uint32] {
	var chosen choices
	for i, slot := range g.slotsOf(g.rules[o.rule]) {
		chosen[i], o.combination = o.combination/slot.stride+1-slot.optional, o.combination%slot.stride
	}
	return func(yield func([]uint32) bool) {
		for _, shape := range shapes {
			if shape.filled == chosen.filled() && !yield(g.nodesOf(g.partsOf(shape), &chosen)) {
				return
			}
		}
	}
}

// SentenceID finds a core sentence by its text.
func (g *Grammar) SentenceID(sentence string) (uint32, bool) {
	return g.normalized.ID(text.Normalize(sentence))
}

// Rules is the number of rules.
func (g *Grammar) Rules() int { return len(g.rules) }

func (g *Grammar) outcomesOf(rule uint32) []uint32 {
	if int(rule)+1 < len(g.rules) {
		return g.outcomes[g.rules[rule].firstOutcome:g.rules[rule+1].firstOutcome]
	}
	return g.outcomes[g.rules[rule].firstOutcome:]
}

// Kin is how many sentences the smallest of a sentence's rules gives.
func (g *Grammar) Kin(sentence uint32) int {
	kin := len(g.outcomes)
	for _, p := range g.rulesBySentence.Of(sentence) {
		kin = min(kin, len(g.outcomesOf(p.Rule)))
	}
	return kin
}

// AnyDomain is the domain filter that lets every rule through.
const AnyDomain = 0

// InDomain reports whether a rule serves a domain, given as an index into Domains. A rule without one serves all.
func (g *Grammar) InDomain(rule, domain uint32) bool {
	return domain == AnyDomain || g.rules[rule].domain == AnyDomain || g.rules[rule].domain == domain
}

// SentenceInDomain reports whether any rule of a core sentence serves a domain.
func (g *Grammar) SentenceInDomain(sentence, domain uint32) bool {
	return slices.ContainsFunc(g.rulesBySentence.Of(sentence), func(p Posting) bool { return g.InDomain(p.Rule, domain) })
}

// ShareDomain reports whether two core sentences can both be on offer once a domain is chosen.
func (g *Grammar) ShareDomain(a, b uint32) bool {
	return slices.ContainsFunc(g.rulesBySentence.Of(a), func(p Posting) bool { return g.SentenceInDomain(b, g.rules[p.Rule].domain) })
}

// RulesOf returns the rules that give a core sentence.
func (g *Grammar) RulesOf(sentence uint32) []Posting { return g.rulesBySentence.Of(sentence) }

// ShareRule reports whether one rule gives both core sentences.
func (g *Grammar) ShareRule(a, b uint32) bool {
	return slices.ContainsFunc(g.RulesOf(a), func(p Posting) bool {
		return slices.ContainsFunc(g.RulesOf(b), func(other Posting) bool { return other.Rule == p.Rule })
	})
}

// WantedLanguages are those that a core sentence should be translated into: its domain's, if that names
// any, and else all that the grammar has.
func (g *Grammar) WantedLanguages(sentence uint32) []catalog.Language {
	if named := g.Domains[g.rules[g.rulesBySentence.Of(sentence)[0].Rule].domain].Targets; len(named) > 0 {
		return named
	}
	return g.Languages()
}

// Languages are those of the targets, whatever their variants.
func (g *Grammar) Languages() (languages []catalog.Language) {
	for _, target := range g.Targets {
		languages = append(languages, target.Language)
	}
	return slices.Compact(languages)
}

// MarksOf returns the marks of a core sentence.
func (g *Grammar) MarksOf(sentence uint32) catalog.Marks { return g.Marks[g.marksOf[sentence]] }

// Entry returns a core sentence with its translations, all of them drafts: a grammar approves nothing.
func (g *Grammar) Entry(sentence uint32) catalog.Entry {
	r := g.rules[g.rulesBySentence.Of(sentence)[0].Rule]
	e := catalog.Entry{
		Text: strings.Clone(g.Sentences.At(sentence)), Group: g.Domains[r.domain].Name, Marks: g.MarksOf(sentence),
		Place: catalog.Place{File: g.Files[r.file], Line: int(r.line)},
	}
	for i, target := range g.Targets {
		at := sentence*uint32(len(g.Targets)) + uint32(i)
		if translation := g.translations.At(at); translation != "" {
			e.Translations = append(e.Translations, catalog.Translation{
				Language: target.Language, Variant: target.Variant, Text: strings.Clone(translation),
				Status: catalog.Draft, Origin: strings.Clone(g.origins.At(g.originOf[at])), SourceText: e.Text,
			})
		}
	}
	return e
}

// Bind stores the grammar in a model file, or maps it from one.
func (g *Grammar) Bind(a *modelfile.Archive) {
	a.Value(&g.Summary)
	g.Words.Bind(a)
	g.Sentences.Bind(a)
	g.normalized.Bind(a)
	modelfile.Slice(a, &g.nodes)
	modelfile.Slice(a, &g.members)
	g.labels.Bind(a)
	modelfile.Slice(a, &g.rules)
	modelfile.Slice(a, &g.shapes)
	modelfile.Slice(a, &g.parts)
	modelfile.Slice(a, &g.slots)
	modelfile.Slice(a, &g.outcomes)
	g.rulesBySentence.Bind(a)
	g.translations.Bind(a)
	modelfile.Slice(a, &g.originOf)
	g.origins.Bind(a)
	modelfile.Slice(a, &g.marksOf)
	g.rulesByWord.Bind(a)
}
