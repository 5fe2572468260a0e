package phrases

import (
	"iter"
	"math/rand/v2"
	"strings"
)

// An Example is a variation and its core sentence.
type Example struct{ Utterance, Sentence string }

// Generate yields variations without end, evenly over the core sentences: each round takes every sentence once,
// in a new order, so a rule with millions of variations counts as much as one with two.
func (m *Model) Generate(seed uint64) iter.Seq[Example] {
	return func(yield func(Example) bool) {
		sampler, random := m.grammar.Sampler(), rand.New(rand.NewPCG(seed, 0))
		for yielded := true; yielded; {
			yielded = false
			for _, sentence := range random.Perm(m.grammar.Sentences.Len()) {
				if variations := sampler.Of(uint32(sentence)); variations.Count > 0 {
					yielded = true
					if !yield(Example{variations.Draw(random), strings.Clone(m.grammar.Sentences.At(uint32(sentence)))}) {
						return
					}
				}
			}
		}
	}
}
