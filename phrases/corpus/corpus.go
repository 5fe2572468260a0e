// Package corpus generates what the neural matchers learn from: variations, each with its core sentence.
package corpus

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"

	"medtolk/phrases/grammar"
)

// An Example is a way to say a core sentence.
type Example struct {
	Text     string
	Sentence uint32
}

// A Corpus is examples in the order of their sentences.
type Corpus struct {
	Examples  []Example
	Sentences []string // by number; empty for the patient's words, which are not learned
	Split     func(string) []string
}

// Generate draws about so many variations of each sentence, besides the sentence itself: twice that for a sentence with a
// rule of its own, which is likely to be said more, and half for one of many that a rule gives. Every line of a rule, and so every
// row of a table, gives at least one, and every word of the rules appears. Split gives a text's words as the grammar has them.
func Generate(g *grammar.Grammar, split func(string) []string, perSentence int, seed uint64) *Corpus {
	c := &Corpus{Sentences: make([]string, g.Sentences.Len()), Split: split}
	sampler, random, seen := g.Sampler(), rand.New(rand.NewPCG(seed, 0)), make([]bool, g.Words.Len())
	add := func(text string, sentence uint32) {
		c.Examples = append(c.Examples, Example{text, sentence})
		for _, word := range split(text) {
			if id, ok := g.Words.ID(word); ok {
				seen[id] = true
			}
		}
	}
	for id := range uint32(len(c.Sentences)) {
		if variations := sampler.Of(id); variations.Count > 0 || len(g.MarksOf(id).OptionOf) == 0 {
			c.Sentences[id] = g.Sentences.At(id)
			add(c.Sentences[id], id)
			for _, variation := range variations.Sample(random, max(perSentence/2, 2*perSentence/g.Kin(id))) {
				if variation != c.Sentences[id] {
					add(variation, id)
				}
			}
		}
	}
	for word := range uint32(len(seen)) {
		if seen[word] {
			continue
		}
		if variation, sentence := sampler.With(word, random); variation != "" {
			add(variation, sentence)
		}
	}
	slices.SortStableFunc(c.Examples, func(a, b Example) int { return int(a.Sentence) - int(b.Sentence) })
	return c
}

// BySentence returns the examples of each sentence, the sentence itself first.
func (c *Corpus) BySentence() [][]Example {
	groups := make([][]Example, len(c.Sentences))
	for from, to := 0, 0; from < len(c.Examples); from = to {
		for to < len(c.Examples) && c.Examples[to].Sentence == c.Examples[from].Sentence {
			to++
		}
		groups[c.Examples[from].Sentence] = c.Examples[from:to]
	}
	return groups
}

// HoldOut takes up to so many examples out, and at most a twentieth. It leaves each sentence itself, and an example of every word.
func (c *Corpus) HoldOut(most int) (held []Example) {
	counts := map[string]int{}
	for _, e := range c.Examples {
		for _, word := range c.Split(e.Text) {
			counts[word]++
		}
	}
	const common = 5
	every, i := max(20, len(c.Examples)/most), 0
	c.Examples = slices.DeleteFunc(c.Examples, func(e Example) bool {
		if i++; i%every != 0 || e.Text == c.Sentences[e.Sentence] || slices.ContainsFunc(c.Split(e.Text), func(word string) bool { return counts[word] < common }) {
			return false
		}
		for _, word := range c.Split(e.Text) {
			counts[word]--
		}
		held = append(held, e)
		return true
	})
	return held
}

// Balanced repeats examples, so that a sentence with few variations has at least half as many as the average one.
func (c *Corpus) Balanced() *Corpus {
	balanced, least := &Corpus{Sentences: c.Sentences, Split: c.Split}, len(c.Examples)/len(c.Sentences)/2
	for _, group := range c.BySentence() {
		for i := 0; len(group) > 0 && i < max(least, len(group)); i++ {
			balanced.Examples = append(balanced.Examples, group[i%len(group)])
		}
	}
	return balanced
}

// Fingerprint stands for the examples, and the settings that they are learned with.
func (c *Corpus) Fingerprint(settings ...any) uint64 {
	hash := xxhash.New()
	_, _ = fmt.Fprint(hash, settings, c.Examples) // a hash takes all that it is given
	return hash.Sum64()
}

// A Dealer hands out the examples in batches, in a new order each time round.
type Dealer struct {
	*Corpus
	Size  int
	round int
	order []int
}

// Batch calls deal with each example of a step, and with chances that depend on the step alone.
func (d *Dealer) Batch(step int, deal func(e Example, random *rand.Rand)) {
	random := rand.New(rand.NewPCG(uint64(step), 1))
	for at := step * d.Size; at < (step+1)*d.Size; at++ {
		if round := at / len(d.Examples); d.order == nil || round != d.round {
			d.round, d.order = round, rand.New(rand.NewPCG(uint64(round), 2)).Perm(len(d.Examples))
		}
		deal(d.Examples[d.order[at%len(d.Examples)]], random)
	}
}

// Roughen makes a variation more like speech, which no author writes down: with the given chance each, a word goes missing,
// two change places, a word is garbled, and stray words come in.
func (c *Corpus) Roughen(text string, chance float64, random *rand.Rand) string {
	words := strings.Fields(text)
	if len(words) == 0 {
		return text
	}
	if len(words) > 3 && random.Float64() < chance {
		at := random.IntN(len(words))
		words = slices.Delete(words, at, at+1)
	}
	if at := random.IntN(len(words)); at > 0 && random.Float64() < chance {
		words[at-1], words[at] = words[at], words[at-1]
	}
	if at := random.IntN(len(words)); random.Float64() < chance {
		if letters := []rune(words[at]); len(letters) > 4 {
			gone := 1 + random.IntN(len(letters)-1)
			words[at] = string(slices.Delete(letters, gone, gone+1))
		}
	}
	for random.Float64() < 2*chance {
		words = slices.Insert(words, random.IntN(len(words)+1), c.strayWord(random))
	}
	return strings.Join(words, " ")
}

// strayWord is the shortest of a few, since short words are the likeliest to mean nothing.
func (c *Corpus) strayWord(random *rand.Rand) (stray string) {
	for range 2 {
		if words := strings.Fields(c.Examples[random.IntN(len(c.Examples))].Text); len(words) > 0 {
			if word := words[random.IntN(len(words))]; stray == "" || len(word) < len(stray) {
				stray = word
			}
		}
	}
	return stray
}
