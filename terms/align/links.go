package align

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"strings"

	"medtolk/terms/corpus"
)

// A Link joins a source word and a target word, by their positions.
type Link struct{ Source, Target uint8 }

// Links are those of one term pair, ordered by source and then by target.
type Links []Link

// String writes the links in Pharaoh's form: "0-0 1-0 2-1".
func (links Links) String() string {
	parts := make([]string, len(links))
	for i, l := range links {
		parts[i] = strconv.Itoa(int(l.Source)) + "-" + strconv.Itoa(int(l.Target))
	}
	return strings.Join(parts, " ")
}

// Counts returns how many links each word has.
func (links Links) Counts() (source, target [MaxWords]uint8) {
	for _, l := range links {
		source[l.Source]++
		target[l.Target]++
	}
	return source, target
}

// AllToAll links every word of one term with every word of the other.
func AllToAll(sourceWords, targetWords int) (links Links) {
	for i := range sourceWords * targetWords {
		links = append(links, Link{uint8(i / targetWords), uint8(i % targetWords)})
	}
	return links
}

// Sort puts links in their order.
func (links Links) Sort() {
	slices.SortFunc(links, func(a, b Link) int { return cmp.Or(cmp.Compare(a.Source, b.Source), cmp.Compare(a.Target, b.Target)) })
}

// Groups yields the smallest source and target spans that hold each other's links, and have no unlinked word.
func (links Links) Groups() iter.Seq2[corpus.Span, corpus.Span] {
	return func(yield func(source, target corpus.Span) bool) {
		for first := 0; first < len(links); {
			end, low, high := first+1, links[first].Target, links[first].Target
			for ; end < len(links) && joins(links[first:end], links[end]); end++ {
				low, high = min(low, links[end].Target), max(high, links[end].Target)
			}
			within := func(l Link) bool { return l.Target >= low && l.Target <= high }
			source := corpus.Span{Start: uint32(links[first].Source), Length: uint32(links[end-1].Source - links[first].Source + 1)}
			target := corpus.Span{Start: uint32(low), Length: uint32(high - low + 1)}
			closed := !slices.ContainsFunc(links[:first], within) && !slices.ContainsFunc(links[end:], within)
			if closed && end-first >= int(max(source.Length, target.Length)) && !yield(source, target) {
				return
			}
			first = end
		}
	}
}

func joins(group Links, next Link) bool {
	return slices.ContainsFunc(group, func(l Link) bool { return l.Source == next.Source || l.Target == next.Target })
}
