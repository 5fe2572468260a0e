package check

import (
	"slices"
	"strings"

	"medtolk/text"
)

// lookUp returns the entry that starts at tokens[at], or nil. Of two that are as long, one that needs
// a number before it wins where there is one: "second" is a unit in "30 second", and else an ordinal.
func (l *WordList) lookUp(tokens []text.Token, at int, afterNumber bool) (found *entry) {
	consider := func(entries []entry) {
		for i := range entries {
			e := &entries[i]
			if found != nil && (len(e.rest) < len(found.rest) || !e.afterNumber || found.afterNumber) {
				continue
			}
			fits := (at == 0 || !e.opening) && (afterNumber || !e.afterNumber) && at+len(e.rest) < len(tokens)
			for k := 0; fits && k < len(e.rest); k++ {
				fits = tokens[at+1+k].Lower == e.rest[k]
			}
			if end := at + 1 + len(e.rest); fits && (!e.closing || end == len(tokens) || tokens[end].Mark) {
				found = e
			}
		}
	}
	word := tokens[at].Lower
	if consider(l.words[word]); found != nil {
		return found
	}
	for _, a := range l.prefixes[word[0]] {
		if strings.HasPrefix(word, a.letters) {
			consider(a.entries)
		}
	}
	for _, a := range l.suffixes[word[len(word)-1]] {
		if len(word) > len(a.letters)+1 && strings.HasSuffix(word, a.letters) {
			consider(a.entries)
		}
	}
	return found
}

// dropJoiningMarks removes, in place, apostrophes and the hyphens that are no minus sign,
// so that "n'est-ce pas" and "n est ce pas" are the same words.
func dropJoiningMarks(tokens []text.Token) []text.Token {
	kept := tokens[:0]
	for i, t := range tokens {
		isMinus := t.Text == "-" && !t.Glued && i+1 < len(tokens) && tokens[i+1].Glued && text.IsDigit(tokens[i+1].Text[0])
		if t.Text != "'" && t.Text != "-" || isMinus {
			kept = append(kept, t)
		} else if i+1 < len(tokens) && !tokens[i+1].Mark {
			tokens[i+1].Text = t.Text + tokens[i+1].Text // for messages
		}
	}
	return kept
}

// Words splits text into the words by which sentences are compared: in lower case, without
// punctuation, and with numbers in digits. With compose, "vingt-deux" is one number, and else two.
// A nil list leaves number words as they are.
func (l *WordList) Words(s string, compose bool) []string {
	tokens := prepare(text.Tokenize(text.Normalize(s)))
	words := make([]string, 0, len(tokens))
	for at, rewritten := 0, 0; at < len(tokens); at++ {
		t := tokens[at]
		if t.Mark && !text.IsSymbol(t.Text) {
			continue
		}
		if l != nil && at >= rewritten {
			// Only what is written as one word: a rule may hold the parts of anything longer apart.
			if e := l.lookUp(tokens, at, false); e != nil && e.role == rewrite && !slices.ContainsFunc(tokens[at+1:][:len(e.rest)], standsApart) {
				tokens, rewritten = e.replaceIn(tokens, at)
				t = tokens[at]
			}
		}
		word := t.Lower
		if l != nil && l.isCardinal(word) {
			end := at + 1
			if compose {
				end = len(tokens)
			}
			if value, length := l.readNumber(tokens[:end], at); length > 0 {
				word, at = value, at+length-1
			}
		}
		words = append(words, word)
	}
	return words
}

func standsApart(t text.Token) bool { return !t.Glued }

// replaceIn applies a "read as" entry that starts at tokens[at], and returns where its replacement ends.
func (e *entry) replaceIn(tokens []text.Token, at int) (replaced []text.Token, end int) {
	return slices.Concat(tokens[:at], e.replacement, tokens[at+1+len(e.rest):]), at + len(e.replacement)
}

func (l *WordList) isCardinal(word string) bool {
	return text.IsDigit(word[0]) || l.splitCompound(word) != nil ||
		slices.ContainsFunc(l.words[word], func(e entry) bool { return e.role == number })
}

// Class returns a name that is shared by the words that mean the same to the checks, such as "mg" and
// "milligrams", or "un" and "1". It is empty for other words.
func (l *WordList) Class(word string) string {
	if l == nil {
		return ""
	}
	switch e := l.lookUp([]text.Token{{Lower: word}}, 0, true); {
	case e == nil:
	case e.role == unit || e.role == side:
		return "=" + e.value
	case e.role == article:
		return "1"
	case e.role == ordinal:
		return e.value
	}
	return ""
}

// IsFiller reports whether a word can come or go without changing what a sentence asks: "euh", "please", "the".
func (l *WordList) IsFiller(word string) bool {
	return l != nil && l.fillers[word]
}

// MayNegate reports whether a word can turn a sentence round without being a negation, as "absence" can.
func (l *WordList) MayNegate(word string) bool {
	if l == nil {
		return false
	}
	e := l.lookUp([]text.Token{{Lower: word}}, 0, false)
	return e != nil && (e.role == possibleNegation || e.role == negativeWord)
}

// IsNegation reports whether a word does nothing but negate.
func (l *WordList) IsNegation(word string) bool {
	return l != nil && (l.find(word, negationOpener) != nil || l.find(word, negationPartner) != nil)
}
