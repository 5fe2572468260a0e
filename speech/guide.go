package speech

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"medtolk/neural/kernel"
	"medtolk/neural/seq2seq"
	"medtolk/text"
)

// Letters are what speech tells of a text: no capitals, accents, marks or spaces.
func Letters(s string) string { return strings.Join(Words(s), "") }

// Words are the runs of letters and digits of a text, without capitals and accents.
func Words(s string) []string {
	return strings.FieldsFunc(text.StripAccents(strings.ToLower(s)), isBreak)
}

func isBreak(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) }

// A judge returns what it costs for a text to go on, or to end if more is nil, and whether it may.
type judge func(text string) func(more *string) (penalty float32, ok bool)

// tokenReach is how far below the likeliest token another is still tried.
const tokenReach = 14

// guide asks the judge about the likeliest tokens first, since most of the vocabulary need never be looked at.
// Of hypotheses that differ only in capitals and marks it keeps the best, or they would fill the beam.
func (r *Recognizer) guide(j judge) seq2seq.Guide {
	var likely []int32
	bestSoFar := map[string]float32{} // by Words
	return func(prefix seq2seq.Hypothesis, logs []float32, offer seq2seq.Offer) {
		floor := kernel.Max(logs[:r.model.End+1], 1) - tokenReach
		likely = r.likelyTokens(likely[:0], logs, floor)
		whole, said := r.wholeCharacters(prefix.Tokens)
		cost, before, marked := j(said), strings.Join(Words(said), " "), false
		for _, token := range likely {
			if logs[token] <= floor {
				return
			}
			if token == r.model.End {
				if penalty, ok := cost(nil); ok && before != "" {
					floor = offer(token, penalty)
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
			floor = offer(token, penalty)
		}
	}
}

// likelyTokens appends those of speech that are above a floor, and the end mark if it is, the likeliest first.
func (r *Recognizer) likelyTokens(likely []int32, logs []float32, floor float32) []int32 {
	for token, log := range logs[:r.model.End+1] {
		if log > floor && (token == len(r.unsaid) || !r.unsaid[token]) {
			likely = append(likely, int32(token))
		}
	}
	slices.SortFunc(likely, func(a, b int32) int { return cmp.Or(cmp.Compare(logs[b], logs[a]), int(a-b)) })
	return likely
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
var strangeness float32 = 2

// strangers counts the words of a text that are not expected. Its last word may be unfinished. Numbers are always expected.
func (v Vocabulary) strangers(s string) (count float32) {
	words, open := Words(s), strings.TrimRightFunc(s, isBreak) == s
	for i, word := range words {
		at, found := slices.BinarySearch(v, word)
		if !found && !text.IsDigit(word[0]) && !(open && i == len(words)-1 && at < len(v) && strings.HasPrefix(v[at], word)) {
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
	letters := Letters(said)
	return func(more *string) (float32, bool) {
		if more == nil {
			_, is := c(letters)
			return 0, is
		}
		starts, _ := c(letters + Letters(*more))
		return 0, starts
	}
}
