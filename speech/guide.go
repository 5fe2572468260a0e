package speech

import (
	"cmp"
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"medtolk/neural/kernel"
	"medtolk/neural/seq2seq"
	"medtolk/text"
)

// Letters are what speech tells of a text: no capitals, accents, marks or spaces. A decimal mark is spelled, so that 2.5 is not 25.
func Letters(s string) string {
	return strings.Join(Words(decimalMark.ReplaceAllString(s, "${1}point$2")), "")
}

var decimalMark = regexp.MustCompile(`(\d)[.,](\d)`)

// Words are the runs of letters and digits of a text, without capitals and accents.
func Words(s string) []string {
	return strings.FieldsFunc(text.StripAccents(strings.ToLower(s)), isBreak)
}

func isBreak(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) }

// A judge returns what it costs for a text to go on, or to end if more is nil, and whether it may.
type judge func(text string) func(more *string) (penalty float32, ok bool)

// No less likely token is tried after a prefix, nor more of them.
const leastLog, mostTokens = -15, 500

// guide asks the judge about the likeliest tokens first, since most of the vocabulary need never be looked at.
// Of hypotheses that differ only in capitals and marks it keeps the best, or they would fill the beam.
func (r *Recognizer) guide(j judge) seq2seq.Guide {
	bestSoFar := map[string]float32{} // by Words
	return func(prefix seq2seq.Hypothesis, logs []float32, floor float32, offer seq2seq.Offer) {
		floor = max(floor, leastLog)
		whole, said := r.wholeCharacters(prefix.Tokens)
		cost, before, marked := j(said), strings.Join(Words(said), " "), false
		for token := range r.likelyTokens(logs[:r.model.End+1], &floor) {
			if token == r.model.End {
				if penalty, ok := cost(nil); ok && before != "" {
					floor = max(floor, offer(token, penalty))
				}
				continue
			}
			more, broken := strings.CutSuffix(r.model.Tokenizer.Decode(append(slices.Clip(prefix.Tokens[whole:]), token)), brokenCharacter)
			penalty, ok := cost(&more)
			if !ok {
				continue
			}
			words, score := strings.Join(Words(said+more), " "), prefix.Score+logs[token]-penalty
			switch best, seen := bestSoFar[words]; {
			case broken:
			case words == before && !marked:
				marked = true
			case words == before || seen && best >= score:
				continue
			default:
				bestSoFar[words] = score
			}
			floor = max(floor, offer(token, penalty))
		}
	}
}

// likelyTokens yields those of speech and the end mark, the likeliest first, until they reach the floor, which may rise meanwhile.
// It sorts a band at a time, since seldom more than the first is needed.
func (r *Recognizer) likelyTokens(logs []float32, floor *float32) iter.Seq[int32] {
	const bandWidth = 3
	return func(yield func(int32) bool) {
		var band []int32
		for high, count := kernel.Max(logs, 1), 0; high > *floor; high -= bandWidth {
			band = band[:0]
			for token, low := 0, max(high-bandWidth, *floor); token < len(logs); token++ {
				if log := logs[token]; log > low && log <= high && (token == len(r.unsaid) || !r.unsaid[token]) {
					band = append(band, int32(token))
				}
			}
			slices.SortFunc(band, func(a, b int32) int { return cmp.Or(cmp.Compare(logs[b], logs[a]), int(a-b)) })
			for _, token := range band {
				if count++; count > mostTokens || logs[token] <= *floor || !yield(token) {
					return
				}
			}
		}
	}
}

const brokenCharacter = "\uFFFD"

// wholeCharacters leaves out the last tokens, as far as they stop within a character.
func (r *Recognizer) wholeCharacters(tokens []int32) (count int, text string) {
	for count = len(tokens); ; count-- {
		if text = r.model.Tokenizer.Decode(tokens[:count]); !strings.HasSuffix(text, brokenCharacter) {
			return count, text
		}
	}
}

// A Vocabulary is the Words that are expected, sorted.
type Vocabulary []string

// strangeness is the penalty for a word that is not expected.
const strangeness = 3

// strangers counts the words of a text that are not expected. Its last word may be unfinished. Numbers are always expected.
func (v Vocabulary) strangers(s string) (count float32) {
	words, open := Words(s), strings.TrimRightFunc(s, isBreak) == s
	for i, word := range words {
		at, found := slices.BinarySearch(v, word)
		begun := open && i == len(words)-1 && at < len(v) && strings.HasPrefix(v[at], word)
		if !found && !begun && !text.IsDigit(word[0]) {
			count++
		}
	}
	return count
}

func (v Vocabulary) judge(said string) func(*string) (float32, bool) {
	last := said[strings.LastIndexByte(said, ' ')+1:]
	before := v.strangers(last)
	return func(more *string) (float32, bool) {
		if len(v) == 0 {
			return 0, true
		}
		return strangeness * (v.strangers(last+*cmp.Or(more, new(" "))) - before), true
	}
}

// A Constraint says whether some text that it allows starts with these Letters, and whether one is just those.
type Constraint func(letters string) (starts, is bool)

func (c Constraint) judge(said string) func(*string) (float32, bool) {
	return func(more *string) (float32, bool) {
		if more == nil {
			_, is := c(Letters(said))
			return 0, is
		}
		starts, _ := c(Letters(said + *more))
		return 0, starts
	}
}
