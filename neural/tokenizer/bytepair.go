package tokenizer

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	encoding "golang.org/x/text/encoding/unicode"

	"medtolk/modelfile"
	"medtolk/trie"
)

// GPT-2 spells a byte as itself if it is visible in Latin-1, and else as the next character from U+0100.
var byteLetters, letterBytes = func() (letters [256]rune, bytes map[rune]byte) {
	bytes, spare := map[rune]byte{}, rune(0x100)
	for b := range letters {
		if letters[b] = rune(b); b == ' ' || !unicode.IsPrint(rune(b)) {
			letters[b], spare = spare, spare+1
		}
		bytes[letters[b]] = byte(b)
	}
	return letters, bytes
}()

type merges struct {
	bytes   []int32   // the piece of each byte
	ranks   trie.Trie // from two pieces to the rank of their merge, counted from 1
	results []int32   // by rank, less one
}

func (t *Tokenizer) appendBytePairs(ids []int32, s string) []int32 {
	if t.settings.Prepend && s[0] != ' ' {
		s = " " + s
	}
	for s != "" {
		first, length := len(ids), wordLength(s)
		for i := range length {
			if id := t.merges.bytes[s[i]]; id != none {
				ids = append(ids, id)
			}
		}
		ids, s = ids[:first+t.merges.apply(ids[first:])], s[length:]
	}
	return ids
}

// wordLength matches GPT-2's pattern: 's|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+
func wordLength(s string) int {
	if s[0] == '\'' {
		for _, ending := range []string{"'s", "'t", "'re", "'ve", "'m", "'ll", "'d"} {
			if strings.HasPrefix(s, ending) {
				return len(ending)
			}
		}
	}
	body := s
	if len(s) > 1 && s[0] == ' ' {
		body = s[1:]
	}
	first, _ := utf8.DecodeRuneInString(body)
	kind := kindOf(first)
	end := len(s) - len(strings.TrimLeftFunc(body, func(r rune) bool { return kindOf(r) == kind }))
	if _, last := utf8.DecodeLastRuneInString(s[:end]); kind == ' ' && end < len(s) && end > last {
		return end - last // the last space may open the next word
	}
	return end
}

func kindOf(r rune) byte {
	switch {
	case unicode.IsLetter(r):
		return 'L'
	case unicode.IsNumber(r):
		return 'N'
	case unicode.IsSpace(r):
		return ' '
	}
	return '?'
}

// apply merges the leftmost pair of the lowest rank until none is left, and returns how many ids remain.
// The pairs play a tournament, so that a long word does not take quadratic time.
func (m *merges) apply(ids []int32) int {
	const noMerge = math.MaxUint64
	type link struct{ previous, next int }
	n := len(ids)
	links := append(make([]link, 0, 32), make([]link, n)...)
	winners := append(make([]uint64, 0, 64), make([]uint64, 2*n)...) // a rank and a position; the leaves are from n
	enter := func(at int) {
		winners[n+at] = noMerge
		if next := links[at].next; next < n {
			if rank := m.ranks.Child(uint32(ids[at]), uint32(ids[next])); rank != trie.Root {
				winners[n+at] = uint64(rank)<<32 | uint64(at)
			}
		}
		for node := (n + at) / 2; node > 0; node /= 2 {
			winners[node] = min(winners[2*node], winners[2*node+1])
		}
	}
	for at := range n {
		links[at] = link{at - 1, at + 1}
		enter(at)
	}
	for n > 1 && winners[1] != noMerge {
		at := int(uint32(winners[1]))
		gone := links[at].next
		ids[at], links[at].next, links[gone].next = m.results[winners[1]>>32-1], links[gone].next, n
		if next := links[at].next; next < n {
			links[next].previous = at
		}
		enter(gone)
		enter(at)
		enter(max(0, links[at].previous))
	}
	kept := 0
	for at := 0; at < n; at = links[at].next {
		ids[kept], kept = ids[at], kept+1
	}
	return kept
}

func (m *merges) bind(a *modelfile.Archive) {
	modelfile.Slice(a, &m.bytes)
	m.ranks.Bind(a)
	modelfile.Slice(a, &m.results)
}

func decodeBytes(pieces []string) string {
	var out []byte
	for _, piece := range pieces {
		start := len(out)
		for _, letter := range piece {
			b, ok := letterBytes[letter]
			if !ok { // an added token is spelled plainly
				out = append(out[:start], piece...)
				break
			}
			out = append(out, b)
		}
	}
	out, _ = encoding.UTF8.NewDecoder().Bytes(out) // never fails: a broken character becomes U+FFFD
	return string(out)
}
