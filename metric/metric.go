// Package metric scores drafts against references. Each segment gives counts, a corpus is the sum of its
// segments' counts, and every score is a function of such a sum; so an interval only needs sums again.
package metric

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"medtolk/text"
	"medtolk/text/fuzzy"
)

// Signature states the settings behind every score, in sacreBLEU's terms.
const Signature = "nrefs:1|case:lc|tok:words-and-marks|BLEU smooth:exp|chrF nc:6 nw:0 beta:2|TER tercom|bs:1000|seed:12345"

// Words lower-cases a text and splits it into runs of letters and digits, and single marks.
// Two texts with the same words count as the same term.
func Words(s string) []string {
	s = strings.ReplaceAll(strings.ToLower(norm.NFC.String(s)), "’", "'")
	var words []string
	start := -1
	for at, r := range s + " " {
		if unicode.IsLetter(r) || unicode.IsNumber(r) || r == '_' {
			if start < 0 {
				start = at
			}
			continue
		}
		if start >= 0 {
			words, start = append(words, s[start:at]), -1
		}
		if !unicode.IsSpace(r) {
			words = append(words, string(r))
		}
	}
	return words
}

// Counts are the statistics of one segment, or their sum over many.
type Counts struct {
	Terms           int
	Exact           int
	ExactTranslated int // exact, and not a copy of the source
	InTop5          int
	Edits           int
	// Keystrokes are the characters to add, delete or replace in the first draft, or the reference's own Characters if those are fewer.
	Keystrokes, Characters int
	BLEU                   BLEUCounts
	chrF                   chrFCounts
}

// Measure compares one term's drafts, best first, with its reference.
func Measure(source, reference string, drafts []string) Counts {
	want := Words(reference)
	var best []string
	reference = text.Normalize(reference)
	characters := utf8.RuneCountInString(reference)
	keystrokes := characters
	if len(drafts) > 0 {
		best, keystrokes = Words(drafts[0]), min(characters, fuzzy.Distance(text.Normalize(drafts[0]), reference))
	}
	c := Counts{Terms: 1, Keystrokes: keystrokes, Characters: characters, Edits: edits(best, want), BLEU: CountBLEU(best, want), chrF: countChrF(best, want)}
	if slices.Equal(best, want) {
		c.Exact = 1
		if !slices.Equal(best, Words(source)) {
			c.ExactTranslated = 1
		}
	}
	if slices.ContainsFunc(drafts[:min(5, len(drafts))], func(d string) bool { return slices.Equal(Words(d), want) }) {
		c.InTop5 = 1
	}
	return c
}

// Add adds other's counts to c.
func (c *Counts) Add(other *Counts) {
	c.Terms += other.Terms
	c.Exact += other.Exact
	c.ExactTranslated += other.ExactTranslated
	c.InTop5 += other.InTop5
	c.Edits += other.Edits
	c.Keystrokes += other.Keystrokes
	c.Characters += other.Characters
	c.BLEU.Add(&other.BLEU)
	for n := range c.chrF {
		c.chrF[n].add(other.chrF[n])
	}
}

// Percent is part as a percentage of whole, and zero where there is no whole.
func Percent(part, whole int) float64 {
	if whole == 0 {
		return 0
	}
	return 100 * float64(part) / float64(whole)
}

// overlap counts the n-grams of one order.
type overlap struct{ draft, reference, shared int }

func (o *overlap) add(other overlap) {
	o.draft += other.draft
	o.reference += other.reference
	o.shared += other.shared
}

// countOverlap pairs each n-gram of the draft with an unused equal one of the reference.
// Terms are short, so this beats building tables.
func countOverlap[T comparable](draft, reference []T, n int) overlap {
	o := overlap{draft: max(0, len(draft)-n+1), reference: max(0, len(reference)-n+1)}
	used := append(make([]bool, 0, 64), make([]bool, o.reference)...)
	for i := range o.draft {
		for j := range o.reference {
			if draft[i] == reference[j] && !used[j] && slices.Equal(draft[i:i+n], reference[j:j+n]) {
				used[j] = true
				o.shared++
				break
			}
		}
	}
	return o
}
