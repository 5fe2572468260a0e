package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Token is a word, a number or one mark, with what it takes to write the text again.
type Token struct {
	Text  string // as written
	Lower string
	Glued bool // no space parts it from the token before
	Mark  bool // punctuation or a symbol
}

// Tokenize splits normalised text.
func Tokenize(s string) []Token { return AppendTokens(nil, s) }

// AppendTokens appends the tokens of normalised text. A point or comma between digits stays in its
// number. In a script that is written without spaces, each character is a token.
func AppendTokens(tokens []Token, s string) []Token {
	glued := false
	for at := 0; at < len(s); {
		if s[at] == ' ' {
			at++
			glued = false
			continue
		}
		first, size := utf8.DecodeRuneInString(s[at:])
		end, mark := at+size, !isWordRune(first)
		if !mark {
			end = wordEnd(s, end, IsUnspaced(first))
		}
		tokens = append(tokens, Token{Text: s[at:end], Lower: strings.ToLower(s[at:end]), Glued: glued, Mark: mark})
		at, glued = end, true
	}
	return tokens
}

func wordEnd(s string, at int, unspaced bool) int {
	for at < len(s) {
		r, size := utf8.DecodeRuneInString(s[at:])
		switch {
		case unspaced:
			if !unicode.IsMark(r) {
				return at
			}
		case isWordRune(r) && !IsUnspaced(r):
		case (r == '.' || r == ',') && IsDigit(s[at-1]) && at+1 < len(s) && IsDigit(s[at+1]):
		default:
			return at
		}
		at += size
	}
	return at
}

func isWordRune(r rune) bool {
	if r < utf8.RuneSelf {
		return r|0x20 >= 'a' && r|0x20 <= 'z' || IsDigit(byte(r))
	}
	return unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r) || r == '\u200c' || r == '\u200d'
}

// IsDigit reports whether b is an ASCII digit.
func IsDigit(b byte) bool { return b >= '0' && b <= '9' }

// IsSymbol reports whether a mark carries meaning, as "%", "+" and "<" do and punctuation does not.
func IsSymbol(mark string) bool {
	r, _ := utf8.DecodeRuneInString(mark)
	return unicode.IsSymbol(r) || r == '%' || r == '‰'
}

// IsUnspaced reports whether r belongs to a script that puts no space between words.
func IsUnspaced(r rune) bool {
	return r >= '\u0e00' && (r == 'ー' || unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana,
		unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar))
}

// Join writes tokens as text again.
func Join(tokens []Token) string {
	var b strings.Builder
	for i, t := range tokens {
		if i > 0 && !t.Glued {
			b.WriteByte(' ')
		}
		b.WriteString(t.Text)
	}
	return b.String()
}

// LastLetters returns the last n characters of s, or all of a shorter one.
func LastLetters(s string, n int) string {
	at := len(s)
	for ; n > 0 && at > 0; n-- {
		_, size := utf8.DecodeLastRuneInString(s[:at])
		at -= size
	}
	return s[at:]
}
