package ngram

import (
	"math"
	"slices"

	"medtolk/trie"
)

// Counts hold the n-grams of a text. Models estimated from parts of that text share them, and can be mixed.
type Counts struct {
	shape Model
	order int
	grams []gram // by node; a node comes after its context and its suffix
}

type gram struct {
	context uint32
	order   uint16
}

// A Sentence is the word ids of a term, and how often the term counts.
type Sentence struct {
	Words []uint32
	Times uint32
}

// Count collects the n-grams up to the given order, over word ids below words.
func Count(sentences []Sentence, words, order int) *Counts {
	size := words + specialWords
	for _, s := range sentences {
		size += len(s.Words) * min(order-1, 4) / 2
	}
	c := &Counts{order: order, grams: make([]gram, 1, size)}
	c.shape = Model{edges: trie.New(size), nodes: make([]node, 1, size), words: uint32(words)}
	for word := range uint32(words + specialWords) {
		c.add(trie.Root, word, trie.Root)
	}
	for _, s := range sentences {
		c.walk(s.Words, func(uint32) {})
	}
	return c
}

func (c *Counts) add(context, word, suffix uint32) uint32 {
	id, added := c.shape.edges.Add(context, word)
	if added {
		c.shape.nodes = append(c.shape.nodes, node{suffix: suffix})
		c.grams = append(c.grams, gram{context, c.grams[context].order + 1})
		c.shape.nodes[context].followers |= followerBit(word)
	}
	return id
}

// walk visits the longest n-gram that ends at each word of a term and at its end, adding those that are new.
func (c *Counts) walk(words []uint32, visit func(longest uint32)) {
	longest := uint32(c.shape.Begin())
	for i := range len(words) + 1 {
		word := c.shape.words + endOffset
		if i < len(words) {
			word = words[i]
		}
		if int(c.grams[longest].order) == c.order {
			longest = c.shape.nodes[longest].suffix
		}
		longest = c.extend(longest, word)
		visit(longest)
	}
}

func (c *Counts) extend(context, word uint32) uint32 {
	if context == trie.Root {
		return word + 1
	}
	if c.shape.nodes[context].followers&followerBit(word) != 0 {
		if id := c.shape.edges.Child(context, word); id != trie.Root {
			return id
		}
	}
	return c.add(context, word, c.extend(c.shape.nodes[context].suffix, word))
}

// Estimate builds the model of some of the counted sentences.
func (c *Counts) Estimate(sentences []Sentence) *Model {
	counts := c.adjustedCounts(sentences)
	discounts := c.discounts(counts)
	discount := func(id int) float64 { return discounts[c.grams[id].order][min(3, counts[id])] }

	totals, reserved := make([]float64, len(counts)), make([]float64, len(counts)) // by context
	seenWords := 1.0                                                               // the unknown word
	for id := 1; id < len(counts); id++ {
		totals[c.grams[id].context] += float64(counts[id])
		reserved[c.grams[id].context] += discount(id)
		if c.grams[id].order == 1 && counts[id] > 0 {
			seenWords++
		}
	}
	m := &Model{edges: c.shape.edges, nodes: slices.Clone(c.shape.nodes), words: c.shape.words}
	probabilities := make([]float64, len(counts))
	probabilities[trie.Root] = 1 / seenWords
	for id := 1; id < len(counts); id++ {
		n, context := &m.nodes[id], c.grams[id].context
		probabilities[id], n.score = probabilities[n.suffix], m.nodes[n.suffix].score
		if totals[context] > 0 {
			probabilities[id] = (float64(counts[id]) - discount(id) + reserved[context]*probabilities[id]) / totals[context]
			n.score = float32(math.Log(probabilities[id]))
		}
		if totals[id] > 0 {
			n.backOff = float32(math.Log(reserved[id] / totals[id]))
		}
	}
	return m
}

// adjustedCounts counts the longest n-grams as they occur, and the others by the different words before them.
func (c *Counts) adjustedCounts(sentences []Sentence) []uint32 {
	counts := make([]uint32, len(c.grams))
	for _, s := range sentences {
		c.walk(s.Words, func(longest uint32) { counts[longest] += s.Times })
	}
	for id := len(counts) - 1; id > 0; id-- {
		if counts[id] > 0 && c.grams[id].order > 1 {
			counts[c.shape.nodes[id].suffix]++
		}
	}
	return counts
}

// discounts returns, for each order, what is taken from a count of 0, 1, 2, and 3 or more.
func (c *Counts) discounts(counts []uint32) [][4]float64 {
	frequencies := make([][5]float64, c.order+1)
	for id, count := range counts {
		if count <= 4 {
			frequencies[c.grams[id].order][count]++
		}
	}
	discounts := make([][4]float64, c.order+1)
	for order, n := range frequencies {
		y := n[1] / (n[1] + 2*n[2])
		for k := 1; k <= 3; k++ {
			d := float64(k) - float64(k+1)*y*n[k+1]/n[k]
			if !(d > 0 && d <= float64(k)) { // too little text for the formula
				discounts[order] = [4]float64{0, 0.5, 1, 1.5}
				break
			}
			discounts[order][k] = d
		}
	}
	return discounts
}
