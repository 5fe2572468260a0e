// Package fuzzy finds the strings nearest to a query by edit distance, with the results of a full scan.
//
// One edit breaks at most two character pairs, so a string within k edits of the query shares at least
// max(n, m) + 1 - 2k of its pairs, counting the two ends. The index holds the strings sorted by length
// and, for each hashed pair, a bit for every string. A search adds up the query's rows over the
// lengths that can match, 64 strings a machine word, and measures only those that pass the bound.
// A hash collision can only raise a count, so nothing is missed.
package fuzzy

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
	"sort"
	"sync"
	"unicode/utf8"

	"medtolk/modelfile"
	"medtolk/text"
)

const rowCount = 1024

// An Index holds strings for searching.
type Index struct {
	strings text.Strings
	lengths []uint32 // in runes, ascending
	ids     []uint32 // each string's position in New's argument
	rows    []uint64 // rowCount rows of bits, and a row of zeros to pad with
}

// A Hit is a string that a search found.
type Hit struct {
	ID         uint32
	Similarity float64 // as the function Similarity gives it
}

// New indexes the strings.
func New(strings []string) *Index {
	x := &Index{ids: make([]uint32, len(strings))}
	lengths := make([]uint32, len(strings))
	for i, s := range strings {
		x.ids[i], lengths[i] = uint32(i), uint32(utf8.RuneCountInString(s))
	}
	slices.SortFunc(x.ids, func(a, b uint32) int { return cmp.Or(cmp.Compare(lengths[a], lengths[b]), cmp.Compare(a, b)) })
	width := (len(strings) + 63) / 64
	x.rows = make([]uint64, (rowCount+1)*width)
	var rows []int
	for at, id := range x.ids {
		x.strings.Append(strings[id])
		x.lengths = append(x.lengths, lengths[id])
		rows = appendRows(rows[:0], strings[id])
		for _, row := range rows {
			x.rows[row*width+at/64] |= 1 << (at % 64)
		}
	}
	return x
}

// appendRows hashes the character pairs of s. A repeat of a hash gets a row of its own, so that a shared
// row stands for one shared occurrence.
func appendRows(rows []int, s string) []int {
	var seen [rowCount]uint16
	previous := rune(0)
	add := func(r rune) {
		hash := (uint32(previous)*0x9e3779b1 + uint32(r)) * 0x85ebca6b >> 16 % rowCount
		rows = append(rows, int(hash+389*uint32(seen[hash]))%rowCount)
		seen[hash]++
		previous = r
	}
	for _, r := range s {
		add(r)
	}
	add(0)
	return rows
}

// A search is the scratch space of one query.
type search struct {
	runes   []rune
	pattern pattern
	rows    []int
	counts  []counter
}

// A counter holds 64 counts in binary, a bit of each in every word.
type counter [8]uint64

// maxCounted keeps a count within a counter; a longer query's other pairs are taken as shared.
const maxCounted = 248

var searches = sync.Pool{New: func() any { return new(search) }}

func (s *search) start(query string) {
	s.runes = s.runes[:0]
	for _, r := range query {
		s.runes = append(s.runes, r)
	}
	s.pattern.set(s.runes)
}

// Search returns up to limit strings at least threshold similar to query, the most similar first.
// The threshold is above 0 and at most 1, and the limit at least 1.
func (x *Index) Search(query string, threshold float64, limit int) (hits []Hit) {
	x.scan(query, threshold, func(hit Hit) float64 {
		if hits = insert(hits, hit, limit); len(hits) == limit {
			return hits[limit-1].Similarity
		}
		return threshold
	})
	return hits
}

// Has reports whether any string is at least threshold similar to query. At a low threshold, where
// the bound lets most strings through, that is far quicker than finding the best.
func (x *Index) Has(query string, threshold float64) (found bool) {
	x.scan(query, threshold, func(Hit) float64 {
		found = true
		return math.Inf(1)
	})
	return found
}

// scan visits the strings that reach the threshold, which each visit may raise.
func (x *Index) scan(query string, threshold float64, visit func(Hit) (threshold float64)) {
	s := searches.Get().(*search)
	defer searches.Put(s)
	s.start(query)
	n := len(s.runes)
	const slack = 1e-9 // so that rounding never drops a string right at the threshold
	threshold -= slack
	first := sort.Search(len(x.lengths), func(i int) bool { return float64(x.lengths[i]) >= float64(n)*threshold })
	end := sort.Search(len(x.lengths), func(i int) bool { return float64(x.lengths[i])*threshold > float64(n) })
	if first >= end {
		return
	}
	s.rows = appendRows(s.rows[:0], query)
	uncounted := max(0, len(s.rows)-maxCounted)
	x.count(s, s.rows[uncounted:], first/64, (end+63)/64)

	for block := range s.counts {
		base := (first/64 + block) * 64
		shortest, longest := max(n, int(x.lengths[base])), max(n, int(x.lengths[min(base+63, end-1)]))
		// The bound grows with the length above a threshold of one half, and shrinks below it.
		bound := min(sharedAtLeast(shortest, threshold), sharedAtLeast(longest, threshold))
		for passed := s.counts[block].atLeast(int(bound) - uncounted); passed != 0; passed &= passed - 1 {
			at := base + bits.TrailingZeros64(passed)
			if at < first || at >= end {
				continue
			}
			found := similarity(s.pattern.distance(x.strings.At(uint32(at))), max(n, int(x.lengths[at])))
			if found < threshold {
				continue
			}
			if threshold = visit(Hit{x.ids[at], found}) - slack; threshold > 1 {
				return
			}
		}
	}
}

func sharedAtLeast(length int, threshold float64) float64 {
	return float64(length) + 1 - 2*(1-threshold)*float64(length)
}

func insert(hits []Hit, hit Hit, limit int) []Hit {
	at, _ := slices.BinarySearchFunc(hits, hit, func(a, b Hit) int {
		return cmp.Or(cmp.Compare(b.Similarity, a.Similarity), cmp.Compare(a.ID, b.ID))
	})
	hits = slices.Insert(hits, at, hit)
	return hits[:min(len(hits), limit)]
}

// count adds up rows over the blocks from first to end, eight rows a pass, with carry-save adders.
func (x *Index) count(s *search, rows []int, first, end int) {
	s.counts = append(s.counts[:0], make([]counter, end-first)...)
	counts, width := s.counts, len(x.rows)/(rowCount+1)
	row := func(i int) []uint64 {
		at := rowCount
		if i < len(rows) {
			at = rows[i]
		}
		return x.rows[at*width+first:][:len(counts)]
	}
	for i := 0; i < len(rows); i += 8 {
		r0, r1, r2, r3, r4, r5, r6, r7 := row(i), row(i+1), row(i+2), row(i+3), row(i+4), row(i+5), row(i+6), row(i+7)
		for b := range counts {
			c := &counts[b]
			ones, twosA := add3(c[0], r0[b], r1[b])
			ones, twosB := add3(ones, r2[b], r3[b])
			twos, foursA := add3(c[1], twosA, twosB)
			ones, twosA = add3(ones, r4[b], r5[b])
			c[0], twosB = add3(ones, r6[b], r7[b])
			twos, foursB := add3(twos, twosA, twosB)
			fours, carry := add3(c[2], foursA, foursB)
			c[1], c[2] = twos, fours
			c[3], carry = c[3]^carry, c[3]&carry
			c[4], carry = c[4]^carry, c[4]&carry
			c[5], carry = c[5]^carry, c[5]&carry
			c[6], carry = c[6]^carry, c[6]&carry
			c[7] ^= carry
		}
	}
}

func add3(a, b, c uint64) (sum, carry uint64) {
	half := a ^ b
	return half ^ c, a&b | half&c
}

// atLeast marks the counts that reach bound.
func (c *counter) atLeast(bound int) uint64 {
	if bound > maxCounted {
		return 0
	}
	bound = max(0, bound)
	reached := ^uint64(0)
	for bit, plane := range c {
		unset := uint64(bound>>bit&1) - 1
		reached = reached&plane | (reached|plane)&unset
	}
	return reached
}

// Bind stores the index in a model file, or maps it from one.
func (x *Index) Bind(a *modelfile.Archive) {
	x.strings.Bind(a)
	modelfile.Slice(a, &x.lengths)
	modelfile.Slice(a, &x.ids)
	modelfile.Slice(a, &x.rows)
}
