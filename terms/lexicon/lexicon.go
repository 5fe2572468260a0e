// Package lexicon knows which words translate which, from the links of a corpus.
package lexicon

import (
	"cmp"
	"slices"

	"medtolk/modelfile"
	"medtolk/terms/align"
	"medtolk/terms/corpus"
	"medtolk/trie"
)

// A Lexicon counts the links between words. Its methods may be called from several goroutines.
type Lexicon struct {
	Source, Target Totals
	pairs          trie.Trie // only while training
	linked         []float32 // by pair
	starts         []uint32  // by source key: where its translations start
	translations   []Translation
}

// A Translation is a target key that a source word is linked to.
type Translation struct {
	Key   uint32
	Links float32
	Alone float32 // those of the links that were the only one of both words
}

// Totals count the words of one side.
type Totals struct {
	words []total // by key
	all   total
}

type total struct{ Seen, Links, Unlinked float32 }

func (t *Totals) of(key uint32) total {
	if int(key) < len(t.words) {
		return t.words[key]
	}
	return total{}
}

// Seen is how often a word occurs. Any id past the vocabulary's never does.
func (t *Totals) Seen(key uint32) float32 { return t.of(key).Seen }

// Links counts a word's links, and one for each time that it has none.
func (t *Totals) Links(key uint32) float32 { return t.of(key).Links }

// Share is a word's share of all.
func (t *Totals) Share(key uint32) float32 { return t.of(key).Seen / (t.all.Seen + 1) }

// Spare is the chance that a word stands for nothing on the other side, as an article does.
func (t *Totals) Spare(key uint32) float32 { return t.of(key).Unlinked / (t.of(key).Seen + 2) }

// AmongUnlinked is a word's share of all words that have no link.
func (t *Totals) AmongUnlinked(key uint32) float32 { return t.words[key].Unlinked / t.all.Unlinked }

func (t *Totals) add(keys []uint32, links *[align.MaxWords]uint8, weight float32) {
	for i, key := range keys {
		w := &t.words[key]
		w.Seen += weight
		t.all.Seen += weight
		if w.Links += weight * float32(max(1, links[i])); links[i] == 0 {
			w.Unlinked += weight
			t.all.Unlinked += weight
		}
	}
}

// Count learns from some rows of a corpus.
func Count(c *corpus.Corpus, links []align.Links, rows []corpus.Row) *Lexicon {
	l := &Lexicon{Source: Totals{words: make([]total, c.Source.Keys.Len())}, Target: Totals{words: make([]total, c.Target.Keys.Len())}, linked: []float32{0}}
	type pair struct {
		source uint32
		Translation
	}
	var pairs []pair
	for _, row := range rows {
		if len(links[row.Index]) == 0 {
			continue
		}
		source, target := c.Source.Term(row.Index), c.Target.Term(row.Index)
		sourceLinks, targetLinks := links[row.Index].Counts()
		for _, link := range links[row.Index] {
			s, t := source[link.Source], target[link.Target]
			id, added := l.pairs.Add(s, t)
			if added {
				pairs = append(pairs, pair{s, Translation{Key: t}})
			}
			if pairs[id-1].Links += row.Weight; sourceLinks[link.Source] == 1 && targetLinks[link.Target] == 1 {
				pairs[id-1].Alone += row.Weight
			}
		}
		l.Source.add(source, &sourceLinks, row.Weight)
		l.Target.add(target, &targetLinks, row.Weight)
	}
	for _, p := range pairs {
		l.linked = append(l.linked, p.Links)
	}
	slices.SortFunc(pairs, func(a, b pair) int {
		return cmp.Or(cmp.Compare(a.source, b.source), cmp.Compare(b.Links, a.Links), cmp.Compare(a.Key, b.Key))
	})
	l.starts = make([]uint32, len(l.Source.words)+1)
	for _, p := range pairs {
		l.translations = append(l.translations, p.Translation)
		l.starts[p.source+1]++
	}
	for key := range l.Source.words {
		l.starts[key+1] += l.starts[key]
	}
	return l
}

// Linked is how often two words are. A lexicon from a file does not know.
func (l *Lexicon) Linked(source, target uint32) float32 {
	return l.linked[l.pairs.Child(source, target)]
}

// Translations returns those of a source word, the most frequent first.
func (l *Lexicon) Translations(source uint32) []Translation {
	if int(source) >= len(l.Source.words) {
		return nil
	}
	return l.translations[l.starts[source]:l.starts[source+1]]
}

// Novelty is the chance that a source word's next translation is a new one, or none, as Good and Turing estimate it.
func (l *Lexicon) Novelty(source uint32) float32 {
	once := l.Source.of(source).Unlinked
	for _, t := range l.Translations(source) {
		if t.Links <= 1 {
			once++
		}
	}
	return once / (l.Source.Links(source) + 1)
}

// Bind stores the lexicon in a model file, or maps it from one.
func (l *Lexicon) Bind(a *modelfile.Archive) {
	for _, t := range []*Totals{&l.Source, &l.Target} {
		modelfile.Slice(a, &t.words)
		a.Value(&t.all)
	}
	modelfile.Slice(a, &l.starts)
	modelfile.Slice(a, &l.translations)
}
