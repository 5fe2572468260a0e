// Package corpus turns terms into the words that the engines count, and words back into terms.
//
// A word's form carries its spacing: a glue character stands on each side on which it takes no space,
// as in "l'‿", "‿-‿" and "‿,". The engines therefore learn spacing as they learn words, and writing a
// term needs no rules for any one language. A word's key is its form in lower case.
package corpus

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"medtolk/text"
)

// glue cannot occur in normalised text.
const glue = "\x01"

// A Word is a token as the engines see it.
type Word struct {
	Form, Key string
	Mark      bool
}

// Text is the word without its glue.
func (w Word) Text() string { return Bare(w.Form) }

// Bare returns a form or a key without its glue.
func Bare(form string) string { return strings.TrimSuffix(strings.TrimPrefix(form, glue), glue) }

// Forms returns those of the words.
func Forms(words []Word) []string {
	forms := make([]string, len(words))
	for i, w := range words {
		forms[i] = w.Form
	}
	return forms
}

// WordsOf is the inverse of Forms.
func WordsOf(forms []string) []Word {
	words := make([]Word, len(forms))
	for i, form := range forms {
		words[i] = Word{form, strings.ToLower(form), isMark(form)}
	}
	return words
}

func isMark(form string) bool {
	first, _ := utf8.DecodeRuneInString(Bare(form))
	return !unicode.IsLetter(first) && !unicode.IsNumber(first) && utf8.RuneCountInString(Bare(form)) == 1
}

// Keys returns those of the words.
func Keys(words []Word) []string {
	keys := make([]string, len(words))
	for i, w := range words {
		keys[i] = w.Key
	}
	return keys
}

// Split returns the words of a term.
func Split(term string) []Word {
	var buffer [24]text.Token
	tokens := text.AppendTokens(buffer[:0], text.Normalize(term))
	words := make([]Word, 0, len(tokens))
	wordFollows := func(i int) bool { return i+1 < len(tokens) && tokens[i+1].Glued && !tokens[i+1].Mark }
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		first, _ := utf8.DecodeRuneInString(t.Text)
		switch {
		case text.IsUnspaced(first):
			word := t.Text
			for ; isKatakana(t.Text) && wordFollows(i) && isKatakana(tokens[i+1].Text); i++ {
				word += tokens[i+1].Text
			}
			words = append(words, glued(word, true, true, false))
		case !t.Mark:
			words = append(words, Word{Form: t.Text, Key: t.Lower})
		case t.Text != "'" || !t.Glued || tokens[i-1].Mark || !wordFollows(i):
			words = append(words, glued(t.Text, t.Glued, wordFollows(i), true))
		case utf8.RuneCountInString(tokens[i-1].Text) <= utf8.RuneCountInString(tokens[i+1].Text):
			// An apostrophe within a word goes with the shorter part: "l'" + "os", but "Crohn" + "'s".
			words[len(words)-1] = glued(words[len(words)-1].Form+"'", false, true, false)
		default:
			i++
			words = append(words, glued("'"+tokens[i].Text, true, false, false))
		}
	}
	return words
}

// isKatakana finds the letters that spell a loanword, which is one word. In other unspaced text each character is.
func isKatakana(token string) bool {
	first, _ := utf8.DecodeRuneInString(token)
	return first == 'ー' || unicode.Is(unicode.Katakana, first)
}

func glued(form string, left, right, mark bool) Word {
	switch {
	case left && right:
		form = glue + form + glue
	case left:
		form = glue + form
	case right:
		form += glue
	}
	return Word{form, strings.ToLower(form), mark}
}

// Join writes word forms as text.
func Join(forms []string) string {
	term := make([]byte, 0, 128)
	for i, form := range forms {
		if i > 0 && !strings.HasPrefix(form, glue) && !strings.HasSuffix(forms[i-1], glue) {
			term = append(term, ' ')
		} else if i > 0 && IsModifier(forms[i-1]) && isCapitalized(form) {
			form = strings.ToLower(form)
		}
		for k := range len(form) {
			if form[k] != glue[0] {
				term = append(term, form[k])
			}
		}
	}
	return string(term)
}
