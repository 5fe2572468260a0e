package rules

import (
	"slices"
	"strings"

	"golang.org/x/text/width"

	"medtolk/terms/corpus"
	"medtolk/text"
)

// A word is a word as it is compared.
type word struct {
	text, key string
	position  int // in corpus.Split
	offset    int // in all the keys, end to end
}

// words leaves out hyphens and the English possessive, which writers use as they please.
func (l *language) words(s string) []word {
	split := corpus.Split(s)
	words := make([]word, 0, len(split))
	offset := 0
	for i, w := range split {
		written := width.Fold.String(w.Text())
		if key := l.spelling.Replace(strings.ToLower(written)); key != "-" && key != "'s" {
			words = append(words, word{written, key, i, offset})
			offset += len(key)
		}
	}
	return words
}

// A pattern is a glossary's text, to be found in any of its forms.
type pattern struct {
	text       string
	words      []word
	strictCase bool // "ALL" is not "all"
}

func (l *language) pattern(s string, strictCase bool) pattern {
	return pattern{text.Tidy(s), l.words(s), strictCase}
}

// key is the same for patterns that differ only in spelling.
func (p pattern) key() string {
	keys := make([]string, len(p.words))
	for i, w := range p.words {
		if keys[i] = w.key; isAcronym(w.text) && p.strictCase {
			keys[i] = w.text
		}
	}
	return strings.Join(keys, " ")
}

// A hit is where a pattern was found.
type hit struct {
	from, to   int  // positions
	start, end int  // offsets
	partial    bool // in a part of a compound
}

func (h hit) covers(other hit) bool   { return h.start <= other.start && other.end <= h.end }
func (h hit) overlaps(other hit) bool { return h.start < other.end && other.start < h.end }

func (l *language) find(p pattern, words []word) (hits []hit) {
	if len(p.words) == 0 {
		return nil
	}
	same := func(wanted, w word) bool {
		if p.strictCase && isAcronym(wanted.text) {
			return wanted.text == strings.TrimSuffix(w.text, "s")
		}
		return l.sameWord(wanted.key, w.key)
	}
	for i := 0; i+len(p.words) <= len(words); i++ {
		first, last := words[i], words[i+len(p.words)-1]
		if slices.EqualFunc(p.words, words[i:i+len(p.words)], same) {
			hits = append(hits, hit{first.position, last.position + 1, first.offset, last.offset + len(last.key), false})
		} else if len(p.words) == 1 && !isAcronym(p.text) {
			if start, end, ok := l.part(first.key, p.words[0].key); ok {
				hits = append(hits, hit{first.position, first.position + 1, first.offset + start, first.offset + end, true})
			}
		}
	}
	return hits
}

// An index narrows many patterns down to the few that a text may hold. It files each under the stem of one word.
type index map[string][]int

func (x index) add(l *language, p pattern, id int) {
	rarest := slices.MinFunc(p.words, func(a, b word) int { return len(x[l.stem(a.key)]) - len(x[l.stem(b.key)]) })
	stem := l.stem(rarest.key)
	x[stem] = append(x[stem], id)
}

func (x index) candidates(l *language, words []word) (ids []int) {
	if len(x) == 0 {
		return nil
	}
	for _, w := range words {
		for start := range w.key {
			for end := start + 1; end <= len(w.key); end++ {
				ids = append(ids, x[w.key[start:end]]...)
			}
			if !l.compounds || len(w.key) > longestWord {
				break
			}
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

func (p pattern) length() int {
	last := p.words[len(p.words)-1]
	return last.offset + len(last.key)
}

func texts(patterns []pattern) []string {
	all := make([]string, len(patterns))
	for i, p := range patterns {
		all[i] = p.text
	}
	return all
}
