package smt

import (
	"math"
	"slices"

	"medtolk/terms/align"
	"medtolk/terms/corpus"
	"medtolk/terms/lexicon"
	"medtolk/trie"
)

// phrases are the phrase pairs of a corpus, with their counts.
type phrases struct {
	corpus           *corpus.Corpus
	settings         Settings
	sourceTrie       trie.Trie
	sources, targets []phraseTotals // by trie node
	pairs            []phrasePair
	bySource         []uint32 // the pairs' indexes, grouped by source node
	groupStarts      []uint32 // by source node
	discount         float32
	usualOrientation [2 * orientations]float32
}

type phraseTotals struct{ count, focus, partners float32 }

type phrasePair struct {
	source, target                  uint32
	words                           corpus.Span // an occurrence, in the capitals that most have
	count, focus                    float32
	lexicalForward, lexicalBackward float32 // of the best-linked occurrence
	orientations                    [2 * orientations]uint16
	unlinkedSource, unlinkedTarget  uint8
	majority                        uint16 // the lead of words' capitals, by Boyer and Moore's vote
}

type extractor struct {
	*phrases
	targetTrie, pairTrie trie.Trie
	grid
	row         corpus.Row
	targetStart uint32
	targetNodes []uint32 // of the current term: by start and length, zero until needed
}

// extract collects every phrase pair that no link leaves.
func extract(c *corpus.Corpus, links []align.Links, l *lexicon.Lexicon, rows []corpus.Row, settings Settings) *phrases {
	size := len(c.Target.KeyIDs) * min(settings.PhraseLength, 5) / 2
	x := extractor{phrases: &phrases{corpus: c, settings: settings, sourceTrie: trie.New(size / 2)}}
	x.targetTrie, x.pairTrie, x.pairs = trie.New(size/2), trie.New(size), make([]phrasePair, 0, size)
	for _, x.row = range rows {
		if x.set(c.Source.Term(x.row.Index), c.Target.Term(x.row.Index), links[x.row.Index]) {
			x.weigh(l)
			x.targetStart = c.Target.Span(x.row.Index).Start
			x.targetNodes = append(x.targetNodes[:0], make([]uint32, len(x.target.keys)*settings.PhraseLength)...)
			for start := range x.source.keys {
				x.extractFrom(start)
			}
		}
	}
	x.total(x.targetTrie.Len())
	return x.phrases
}

func (x *extractor) extractFrom(start int) {
	node, walked := uint32(trie.Root), start
	x.eachPair(start, x.settings.PhraseLength, x.settings.PhraseLength, func(end, from, to int) {
		node, walked = x.sourceTrie.Insert(node, x.source.keys[walked:end+1]...), end+1
		x.add(node, start, end, from, to)
	})
}

func (x *extractor) targetNode(from, to int) uint32 {
	if to < from {
		return trie.Root
	}
	node := &x.targetNodes[from*x.settings.PhraseLength+to-from]
	if *node == trie.Root {
		*node, _ = x.targetTrie.Add(x.targetNode(from, to-1), x.target.keys[to])
	}
	return *node
}

// add counts the source words from start to end as a translation of the target words from from to to.
func (x *extractor) add(source uint32, start, end, from, to int) {
	target := x.targetNode(from, to)
	words := corpus.Span{Start: x.targetStart + uint32(from), Length: uint32(to - from + 1)}
	id, added := x.pairTrie.Add(source, target)
	if added {
		x.pairs = append(x.pairs, phrasePair{source: source, target: target})
	}
	pair := &x.pairs[id-1]
	forward, backward := x.target.lexical[to+1]-x.target.lexical[from], x.source.lexical[end+1]-x.source.lexical[start]
	if added || forward+backward > pair.lexicalForward+pair.lexicalBackward {
		pair.lexicalForward, pair.lexicalBackward = forward, backward
		pair.unlinkedSource = x.source.unlinked[end+1] - x.source.unlinked[start]
		pair.unlinkedTarget = x.target.unlinked[to+1] - x.target.unlinked[from]
	}
	if pair.count += x.row.Weight; x.row.Focus {
		pair.focus += x.row.Weight
	}
	if pair.count > math.MaxUint16 { // the votes and the orientations are settled by now
		return
	}
	switch {
	case pair.majority == 0:
		pair.words, pair.majority = words, 1
	case slices.Equal(x.corpus.Target.FormsAt(words), x.corpus.Target.FormsAt(pair.words)):
		pair.majority++
	default:
		pair.majority--
	}
	pair.orientations[orientation(x.linked(start-1, from-1), x.linked(end+1, from-1))]++
	pair.orientations[orientations+orientation(x.linked(end+1, to+1), x.linked(start-1, to+1))]++
}

func orientation(inOrder, inReverse bool) int {
	switch {
	case inOrder && !inReverse:
		return monotone
	case inReverse && !inOrder:
		return swapped
	}
	return discontinuous
}

// total sums the counts by phrase, and groups the pairs by their source.
func (p *phrases) total(targetNodes int) {
	p.sources, p.targets = make([]phraseTotals, p.sourceTrie.Len()), make([]phraseTotals, targetNodes)
	p.groupStarts = make([]uint32, len(p.sources)+1)
	var once, twice float32
	seen := [2 * orientations]float64{1, 1, 1, 1, 1, 1}
	for i := range p.pairs {
		pair := &p.pairs[i]
		p.sources[pair.source].add(pair)
		p.targets[pair.target].add(pair)
		p.groupStarts[pair.source]++
		switch pair.count {
		case 1:
			once++
		case 2:
			twice++
		}
		for o, count := range pair.orientations {
			seen[o] += float64(count)
		}
	}
	p.discount = min(0.9, once/(once+2*twice+1))
	for o := range seen {
		p.usualOrientation[o] = float32(seen[o] / (seen[monotone] + seen[swapped] + seen[discontinuous]))
	}
	for node := 1; node < len(p.groupStarts); node++ {
		p.groupStarts[node] += p.groupStarts[node-1]
	}
	p.bySource = make([]uint32, len(p.pairs))
	for i, v := range slices.Backward(p.pairs) {
		start := &p.groupStarts[v.source]
		*start--
		p.bySource[*start] = uint32(i)
	}
}

func (t *phraseTotals) add(pair *phrasePair) {
	t.count += pair.count
	t.focus += pair.focus
	t.partners++
}
