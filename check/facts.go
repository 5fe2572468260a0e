package check

import (
	"slices"
	"strings"
	"sync"

	"medtolk/text"
)

// Facts are what one text says of negation, side, number and unit.
type Facts struct {
	list              *WordList
	words             []word
	negations         []string // as written
	negativeWords     []string // those with the negation built in, such as "irregular"
	possibleWords     int      // words that may stand for one of those, such as "anomaly"
	possibleNegations int      // words that may stand for any negation, such as "absence"
	sides             []mention
	quantities        []quantity
}

// A word is one that is no negation, side, number or unit.
type word struct {
	lower   string
	negated bool // it follows a negation in its clause
}

type mention struct{ value, written string }

// A quantity is a number, a unit, or a number with its unit.
type quantity struct {
	number, unit mention
	bound        string
	uncertain    bool // the word need not be a number: "un" is also an article
}

// unitReach is how many words may part a number from its unit, as in "two small white tablets".
const unitReach = 2

// nowhere is a position that no token is within reach of.
const nowhere = -1 - unitReach

var tokenBuffers = sync.Pool{New: func() any { return new([]text.Token) }}

// Facts reads a text. A nil list gives nil facts, which Compare reports as not checked.
func (l *WordList) Facts(s string) *Facts {
	if l == nil {
		return nil
	}
	buffer := tokenBuffers.Get().(*[]text.Token)
	defer tokenBuffers.Put(buffer)
	*buffer = text.AppendTokens((*buffer)[:0], text.Normalize(s))
	r := factReader{Facts: &Facts{list: l}, tokens: prepare(*buffer), numberEnd: nowhere, boundEnd: nowhere}
	r.words = make([]word, 0, len(r.tokens))
	for r.at < len(r.tokens) {
		r.at += r.step()
	}
	return r.Facts
}

// prepare brings tokens into the form in which the list holds its words.
func prepare(tokens []text.Token) []text.Token {
	return dropJoiningMarks(splitDigits(tokens))
}

type factReader struct {
	*Facts
	tokens    []text.Token
	at        int
	numberEnd int // just past the last number that has no unit yet
	bound     string
	boundEnd  int
	rewritten int  // tokens before this are not rewritten again
	opened    bool // a negation opener waits for its partners
	negating  bool
}

func (r *factReader) written(length int) string {
	return strings.TrimLeft(text.Join(r.tokens[r.at:r.at+length]), "'-")
}

// followsNumber reports whether the current token can be a number's unit. An elided word cannot: "un m'a dit" has no metre.
func (r *factReader) followsNumber() bool {
	if next := r.at + 1; len(r.tokens[r.at].Lower) == 1 && next < len(r.tokens) && r.tokens[next].Text[0] == '\'' && r.tokens[next].Lower != "s" {
		return false
	}
	return r.at == r.numberEnd || r.at > 0 && r.tokens[r.at-1].Text == "/"
}

// isLabel tells the letter of "N-terminal" and "N95" from the French negation "n'".
func (r *factReader) isLabel() bool {
	if len(r.tokens[r.at].Lower) > 1 || r.at+1 == len(r.tokens) {
		return false
	}
	next := r.tokens[r.at+1]
	return next.Glued && (next.Text[0] == '-' || text.IsDigit(next.Text[0]))
}

// step reads what starts at the current token, and returns how many tokens that was.
func (r *factReader) step() int {
	t := r.tokens[r.at]
	e := r.list.lookUp(r.tokens, r.at, r.followsNumber())
	if e != nil && e.afterNumber && r.at == r.numberEnd && r.quantities[len(r.quantities)-1].uncertain {
		if plain := r.list.lookUp(r.tokens, r.at, false); plain != nil { // "a second dose" has no seconds
			e = plain
		}
	}
	if e == nil && (text.IsDigit(t.Lower[0]) || r.list.splitCompound(t.Lower) != nil) ||
		e != nil && (e.role == number || e.role == ordinal || e.role == article) {
		if value, length := r.list.readNumber(r.tokens, r.at); length > 0 {
			return r.addNumber(value, length, false)
		}
	}
	if e != nil {
		return r.apply(e, 1+len(e.rest))
	}
	if value, certain := romanNumber(r.tokens, r.at); value != "" {
		return r.addNumber(value, 1, !certain)
	}
	if !t.Mark {
		r.addWord()
	}
	return 1
}

func (r *factReader) addWord() { r.words = append(r.words, word{r.tokens[r.at].Lower, r.negating}) }

func (r *factReader) addNumber(value string, length int, uncertain bool) int {
	q := quantity{number: mention{value, r.written(length)}, uncertain: uncertain}
	if r.boundEnd == r.at {
		q.bound = r.bound
	}
	r.quantities, r.numberEnd = append(r.quantities, q), r.at+length
	return length
}

func (r *factReader) apply(e *entry, length int) int {
	switch e.role {
	case rewrite:
		if r.at >= r.rewritten {
			r.tokens, r.rewritten = e.replaceIn(r.tokens, r.at)
			return 0
		}
	case negation, negationOpener, negationPartner:
		if r.isLabel() {
			r.addWord()
			break
		}
		if e.role == negationPartner && r.opened {
			r.negations[len(r.negations)-1] += " " + r.written(length)
			break
		}
		r.negations, r.negating = append(r.negations, r.written(length)), true
		r.opened = r.opened || e.role != negation
	case negativeWord:
		r.negativeWords = append(r.negativeWords, r.written(length))
		r.addWord()
	case possibleNegativeWord:
		r.possibleWords++
		r.addWord()
	case possibleNegation:
		r.possibleNegations++
		r.addWord()
	case clauseBreak:
		r.opened, r.negating, r.numberEnd = false, false, nowhere
	case side:
		r.sides = append(r.sides, mention{e.value, r.written(length)})
	case article:
		r.addNumber("1", length, !r.opensRange(r.at+length))
	case possibleNumber:
		r.addNumber(e.value, length, true)
	case rank: // it counts nothing, so it takes no bound or unit
		r.quantities, r.numberEnd = append(r.quantities, quantity{number: mention{e.value, r.written(length)}}), nowhere
	case rangeWord:
		r.addWord()
	case bound:
		r.bound, r.boundEnd = e.value, r.at+length
	case unit:
		r.addUnit(mention{e.value, r.written(length)})
	}
	return length
}

// opensRange reports whether the tokens from at are the rest of a range, which makes "un" a number in "un à deux".
func (r *factReader) opensRange(at int) bool {
	if at+1 >= len(r.tokens) || r.list.find(r.tokens[at].Lower, rangeWord) == nil {
		return false
	}
	next := r.tokens[at+1].Lower
	return text.IsDigit(next[0]) || r.list.find(next, number) != nil
}

func (r *factReader) addUnit(u mention) {
	last := len(r.quantities) - 1
	if r.at-r.numberEnd > unitReach {
		r.quantities = append(r.quantities, quantity{unit: u})
		return
	}
	r.quantities[last].unit, r.numberEnd = u, nowhere
	if q := &r.quantities[last]; q.number.value != "1" || !isTime(u.value) { // "a tablet" is a count; "a day" may be "per day"
		q.uncertain = false
	}
}

func isTime(unit string) bool {
	return slices.Contains([]string{"second", "minute", "hour", "day", "week", "month", "year"}, unit)
}
