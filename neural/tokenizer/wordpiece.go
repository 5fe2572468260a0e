package tokenizer

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/unicode/rangetable"
)

// chinese is what BERT takes for Chinese characters, each of which is a word.
var chinese = &unicode.RangeTable{
	R16: []unicode.Range16{{Lo: 0x3400, Hi: 0x4dbf, Stride: 1}, {Lo: 0x4e00, Hi: 0x9fff, Stride: 1}, {Lo: 0xf900, Hi: 0xfaff, Stride: 1}},
	R32: []unicode.Range32{{Lo: 0x20000, Hi: 0x2a6df, Stride: 1}, {Lo: 0x2a700, Hi: 0x2b81f, Stride: 1}, {Lo: 0x2b920, Hi: 0x2ceaf, Stride: 1}, {Lo: 0x2f800, Hi: 0x2fa1f, Stride: 1}},
}

// The library knows the categories of Unicode 8, and takes any later character for a letter.
var unicode8 = rangetable.Assigned("8.0.0")

func (o *settings) normaliseBERT(s string) string {
	if o.Clean {
		s = strings.Map(clean, s)
	}
	if o.SpaceChinese && strings.ContainsFunc(s, isChinese) {
		var spaced strings.Builder
		for _, r := range s {
			if isChinese(r) {
				spaced.WriteString(" " + string(r) + " ")
			} else {
				spaced.WriteRune(r)
			}
		}
		s = spaced.String()
	}
	if o.StripAccents {
		s = strings.Map(dropAccent, norm.NFD.String(s))
	}
	if o.Lower {
		s = strings.ToLower(strings.ReplaceAll(s, "İ", "i\u0307")) // the one letter whose lower case is two
	}
	return s
}

func clean(r rune) rune {
	switch {
	case ' ' <= r && r <= '~':
		return r
	case r == '\t' || r == '\n' || r == '\r':
		return ' '
	case r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co) && unicode.Is(unicode8, r):
		return -1
	case unicode.IsSpace(r):
		return ' '
	}
	return r
}

func dropAccent(r rune) rune {
	if r >= 0x300 && unicode.Is(unicode.Mn, r) && unicode.Is(unicode8, r) {
		return -1
	}
	return r
}

func isChinese(r rune) bool { return r >= 0x3400 && unicode.Is(chinese, r) }

func isPunctuation(r rune) bool {
	return unicode.IsPunct(r) && unicode.Is(unicode8, r) || r < utf8.RuneSelf && unicode.IsSymbol(r)
}

// appendWordPiece splits at white space and around each punctuation mark.
func (t *Tokenizer) appendWordPiece(ids []int32, s string) []int32 {
	start := 0
	for at, r := range s {
		if space := unicode.IsSpace(r); space || isPunctuation(r) {
			ids = t.appendLongest(ids, s[start:at])
			if start = at + utf8.RuneLen(r); !space {
				ids = t.appendLongest(ids, s[at:start])
			}
		}
	}
	return t.appendLongest(ids, s[start:])
}

// appendLongest takes the longest piece, again and again. If that fails anywhere, the whole word is unknown.
func (t *Tokenizer) appendLongest(ids []int32, word string) []int32 {
	if len(word) > t.settings.MaxWord && utf8.RuneCountInString(word) > t.settings.MaxWord {
		return append(ids, t.settings.Unknown)
	}
	first := len(ids)
	for opening := ""; word != ""; opening = t.settings.Continuation {
		length, id := t.lexicon.longest(opening, word)
		if length == 0 {
			return append(ids[:first], t.settings.Unknown)
		}
		ids, word = append(ids, id), word[length:]
	}
	return ids
}
