package tokenizer

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"medtolk/modelfile"
)

// addedTokens are found in the text as they stand, and never cut.
type addedTokens struct {
	lexicon lexicon // to indexes of rules
	rules   []addedRule
}

type addedRule struct {
	ID         int32 `json:"id"`
	WholeWord  bool  `json:"single_word"`
	StripLeft  bool  `json:"lstrip"`
	StripRight bool  `json:"rstrip"`
	Special    bool  `json:"special"`
}

func (t *addedTokens) add(content string, rule addedRule) {
	t.lexicon.add(content, int32(len(t.rules)))
	t.rules = append(t.rules, rule)
}

// cut splits s around its first added token, the longest of those that start there.
func (t *addedTokens) cut(s string) (before string, id int32, after string) {
	for at := 0; len(t.rules) > 0 && at < len(s); {
		length, index := t.lexicon.longest("", s[at:])
		if length == 0 {
			_, length = utf8.DecodeRuneInString(s[at:])
			at += length
			continue
		}
		rule := t.rules[index]
		before, after = s[:at], s[at+length:]
		last, _ := utf8.DecodeLastRuneInString(before)
		next, _ := utf8.DecodeRuneInString(after)
		if at += length; rule.WholeWord && (inWord(last) || inWord(next)) {
			continue
		}
		if rule.StripLeft {
			before = strings.TrimRightFunc(before, unicode.IsSpace)
		}
		if rule.StripRight {
			after = strings.TrimLeftFunc(after, unicode.IsSpace)
		}
		return before, rule.ID, after
	}
	return s, none, ""
}

// inWord is \w in Unicode's sense.
func inWord(r rune) bool {
	return unicode.In(r, unicode.L, unicode.M, unicode.Nd, unicode.Nl, unicode.Pc, unicode.Other_Alphabetic, unicode.Join_Control)
}

func (t *addedTokens) bind(a *modelfile.Archive) {
	t.lexicon.bind(a)
	modelfile.Slice(a, &t.rules)
}
