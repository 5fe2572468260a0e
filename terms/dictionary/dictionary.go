// Package dictionary translates word by word, from entries that were given or learned from word links.
package dictionary

import (
	"cmp"
	"slices"

	"medtolk/modelfile"
	"medtolk/terms/align"
	"medtolk/terms/corpus"
	"medtolk/trie"
)

// An Entry is words of the corpus's source side and words of its target side that translate them.
type Entry struct {
	Source, Target corpus.Span
	Count          uint32 // how often the corpus has the two together
}

// Learn lists the words and their translations, the most frequent first. An entry is a group of
// consecutive words whose links stay within the group, and that does not fall into smaller groups:
// "fracture" and "fraktur", but also "hip joint" and "höftled". Focus rows count three times.
func Learn(c *corpus.Corpus, links []align.Links, rows []corpus.Row) []Entry {
	const longest, separator = 3, corpus.Unknown
	var entries []Entry
	var seen trie.Trie
	places := map[uint32]int{}
	for _, row := range rows {
		sourceStart, targetStart := c.Source.Span(row.Index).Start, c.Target.Span(row.Index).Start
		for source, target := range links[row.Index].Groups() {
			if max(source.Length, target.Length) > longest {
				continue
			}
			source.Start += sourceStart
			target.Start += targetStart
			if !c.Target.IsWhole(target) {
				continue
			}
			node := seen.Insert(trie.Root, c.Source.KeysAt(source)...)
			node = seen.Insert(seen.Insert(node, separator), c.Target.KeysAt(target)...)
			if _, ok := places[node]; !ok {
				places[node], entries = len(entries), append(entries, Entry{Source: source, Target: target})
			}
			if entries[places[node]].Count++; row.Focus {
				entries[places[node]].Count += 2
			}
		}
	}
	SortByCount(entries)
	return entries
}

// SortByCount puts the most frequent entries first, and keeps the order of the others.
func SortByCount(entries []Entry) {
	slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(b.Count, a.Count) })
}

// CountIn sets each entry's count to the number of rows that hold both its source and its target.
func CountIn(entries []Entry, c *corpus.Corpus, rows []corpus.Row) {
	var sources trie.Trie
	bySource := map[uint32][]*Entry{}
	for i := range entries {
		node := sources.Insert(trie.Root, c.Source.KeysAt(entries[i].Source)...)
		bySource[node] = append(bySource[node], &entries[i])
	}
	for _, row := range rows {
		source, target := c.Source.Term(row.Index), c.Target.Term(row.Index)
		for start := range source {
			for _, node := range sources.Prefixes(source[start:]) {
				for _, e := range bySource[node] {
					if contains(target, c.Target.KeysAt(e.Target)) {
						e.Count++
					}
				}
			}
		}
	}
}

func contains(words, part []uint32) bool {
	for i := range len(words) - len(part) + 1 {
		if slices.Equal(words[i:i+len(part)], part) {
			return true
		}
	}
	return false
}

// A Dictionary holds one translation for each source.
type Dictionary struct {
	Learned []Entry
	sources trie.Trie
	targets []corpus.Span // by node; empty where the node is only a prefix
}

// New keeps the first entry for each source.
func New(c *corpus.Corpus, given, learned []Entry) *Dictionary {
	d := &Dictionary{Learned: learned}
	for _, e := range slices.Concat(given, learned) {
		node := d.sources.Insert(trie.Root, c.Source.KeysAt(e.Source)...)
		d.targets = append(d.targets, make([]corpus.Span, d.sources.Len()-len(d.targets))...)
		if d.targets[node].Length == 0 {
			d.targets[node] = e.Target
		}
	}
	return d
}

// Translate goes from left to right and takes the longest entry each time. A word with none is copied.
func (d *Dictionary) Translate(source []uint32) []corpus.Piece {
	pieces := make([]corpus.Piece, 0, len(source))
	for at := 0; at < len(source); {
		piece := corpus.Piece{Start: at, End: at + 1}
		for length, node := range d.sources.Prefixes(source[at:]) {
			if d.targets[node].Length > 0 {
				piece.Target, piece.End = d.targets[node], at+length
			}
		}
		pieces, at = append(pieces, piece), piece.End
	}
	return pieces
}

// Bind stores the dictionary in a model file, or maps it from one.
func (d *Dictionary) Bind(a *modelfile.Archive) {
	modelfile.Slice(a, &d.Learned)
	d.sources.Bind(a)
	modelfile.Slice(a, &d.targets)
}
