package grammar

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
)

// A Sampler counts and draws variations. A variation that a rule gives in two ways counts twice, and
// one without words is not counted.
type Sampler struct {
	*Grammar
	counts, wordless []float64  // by node: all its variations, and those without words
	origins          [][]origin // by sentence
}

// Sampler prepares for counting and drawing.
func (g *Grammar) Sampler() *Sampler {
	s := &Sampler{g, make([]float64, len(g.nodes)), make([]float64, len(g.nodes)), make([][]origin, g.Sentences.Len())}
	for id, n := range g.nodes { // a node comes after its members
		switch members := g.membersOf(uint32(id)); n.kind {
		case Text:
			s.counts[id], s.wordless[id] = 1, float64(1-min(1, len(members)))
		case Sequence:
			s.counts[id], s.wordless[id] = s.product(members)
		default:
			for _, member := range members {
				s.counts[id] += s.counts[member]
				s.wordless[id] += s.wordless[member]
			}
		}
	}
	for id := range uint32(len(g.rules)) {
		for combination, sentence := range g.outcomesOf(id) {
			s.origins[sentence] = append(s.origins[sentence], origin{id, uint32(combination)})
		}
	}
	return s
}

func (s *Sampler) product(nodes []uint32) (count, wordless float64) {
	count, wordless = 1, 1
	for _, id := range nodes {
		count, wordless = count*s.counts[id], wordless*s.wordless[id]
	}
	return count, wordless
}

// A sequence is a shape with its variables filled.
type sequence struct {
	nodes []uint32
	count float64
}

// Variations are those of one core sentence.
type Variations struct {
	*Sampler
	sequences []sequence
	Count     float64
}

// Of returns the variations of a core sentence.
func (s *Sampler) Of(sentence uint32) Variations {
	v := Variations{Sampler: s}
	for _, o := range s.origins[sentence] {
		for nodes := range s.lines(o, s.writtenShapes(s.rules[o.rule])) {
			if count, wordless := s.product(nodes); count > wordless {
				v.sequences, v.Count = append(v.sequences, sequence{nodes, count - wordless}), v.Count+count-wordless
			}
		}
	}
	return v
}

// Draw returns one of the variations, each as likely as any other. Count must not be zero.
func (v Variations) Draw(random *rand.Rand) string {
	return v.drawFrom(v.sequences[pick(random, len(v.sequences), v.Count, func(i int) float64 { return v.sequences[i].count })], random)
}

func (v Variations) drawFrom(s sequence, random *rand.Rand) string {
	for {
		if variation := v.write(s.nodes, func(choice uint32, members []uint32) uint32 {
			return members[pick(random, len(members), v.counts[choice], func(i int) float64 { return v.counts[members[i]] })]
		}); variation != "" {
			return variation
		}
	}
}

// Probes returns variations that are likely to show a fault: from every line a short one, where ellipses
// collide, and at least one drawn at random; and about so many more.
func (v Variations) Probes(random *rand.Rand, more int) (probes []string) {
	for _, s := range v.sequences {
		if short := v.write(s.nodes, v.plainest); short != "" {
			probes = append(probes, short)
		}
		for range int(min(2*(s.count-1), float64(1+more/len(v.sequences)))) {
			probes = append(probes, v.drawFrom(s, random))
		}
	}
	return probes
}

// Sample returns distinct variations: one of every line, and more from each in turn up to so many tries. Every choice
// is a fair draw, so short variations are as common as long ones, which in Draw they are not.
func (v Variations) Sample(random *rand.Rand, tries int) (sample []string) {
	seen := map[string]bool{"": true}
	for i := 0; len(v.sequences) > 0 && i < max(tries, len(v.sequences)); i++ {
		if variation := v.write(v.sequences[i%len(v.sequences)].nodes, v.fairly(random, noWord)); !seen[variation] {
			seen[variation], sample = true, append(sample, variation)
		}
	}
	return sample
}

const noWord = math.MaxUint32

// fairly chooses at random, but a member that has the word where there is one.
func (s *Sampler) fairly(random *rand.Rand, word uint32) func(uint32, []uint32) uint32 {
	return func(_ uint32, members []uint32) uint32 {
		if at := slices.IndexFunc(members, func(id uint32) bool { return word != noWord && s.has(id, word) }); at >= 0 {
			return members[at]
		}
		for {
			if member := members[random.IntN(len(members))]; s.counts[member] > 0 {
				return member
			}
		}
	}
}

func (s *Sampler) has(id, word uint32) bool {
	if s.nodes[id].kind == Text {
		return slices.Contains(s.membersOf(id), word)
	}
	return s.counts[id] > 0 && slices.ContainsFunc(s.membersOf(id), func(member uint32) bool { return s.has(member, word) })
}

// With returns a variation that has the word, and its sentence. It is empty if only ellipses or core sentences have the word.
func (s *Sampler) With(word uint32, random *rand.Rand) (variation string, sentence uint32) {
	for _, p := range s.RulesWith(word) {
		for _, sentence := range s.outcomesOf(p.Rule) {
			for _, q := range s.Of(sentence).sequences {
				if slices.ContainsFunc(q.nodes, func(id uint32) bool { return s.has(id, word) }) {
					return s.write(q.nodes, s.fairly(random, word)), sentence
				}
			}
		}
	}
	return "", 0
}

// plainest leaves out what is optional, and else takes the first alternative.
func (s *Sampler) plainest(_ uint32, members []uint32) (chosen uint32) {
	for _, member := range slices.Backward(members) {
		if s.wordless[member] > 0 {
			return member
		} else if s.counts[member] > 0 {
			chosen = member
		}
	}
	return chosen
}

func pick(random *rand.Rand, n int, total float64, weight func(i int) float64) (picked int) {
	rest := random.Float64() * total
	for i := 0; i < n && rest >= 0; i++ {
		if w := weight(i); w > 0 {
			picked, rest = i, rest-w
		}
	}
	return picked
}

func appendLabel(line []byte, label string) []byte {
	if len(line) > 0 && line[len(line)-1] != '\'' && label != "" && !strings.ContainsAny(label[:1], ",.") {
		line = append(line, ' ')
	}
	return append(line, label...)
}

// write spells out nodes, with choose deciding each choice. It returns nothing if the result has no words.
func (s *Sampler) write(nodes []uint32, choose func(choice uint32, members []uint32) uint32) string {
	var line []byte
	words := 0
	var walk func(nodes ...uint32)
	walk = func(nodes ...uint32) {
		for _, id := range nodes {
			switch members := s.membersOf(id); s.nodes[id].kind {
			case Text:
				line, words = appendLabel(line, s.labels.At(s.nodes[id].label)), words+len(members)
			case Choice:
				walk(choose(id, members))
			default:
				walk(members...)
			}
		}
	}
	if walk(nodes...); words == 0 {
		return ""
	}
	return string(line)
}
