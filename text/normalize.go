// Package text normalises and tokenises text, and stores words in tables that a model file can map.
package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Tidy returns text as it is stored and shown: on one line, without outer or doubled spaces and control
// characters, and with its accents composed. Its apostrophes, no-break spaces and direction marks are the author's.
func Tidy(s string) string {
	if isPlain(s) {
		return s
	}
	words := strings.FieldsFunc(strings.Map(dropControl, s), func(r rune) bool { return unicode.IsSpace(r) && r != '\u00a0' && r != '\u202f' })
	if s = norm.NFC.String(strings.TrimSpace(strings.Join(words, " "))); Normalize(s) == "" {
		return ""
	}
	return s
}

func dropControl(r rune) rune {
	if unicode.IsControl(r) && !unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' {
		return -1
	}
	return r
}

// Normalize returns text as it is compared: tidy, and without the differences that a reader would not call
// any, in apostrophes, hyphens, spaces and invisible marks. It keeps letter case, and the joiners that Persian needs.
func Normalize(s string) string {
	if isPlain(s) {
		return s
	}
	s = strings.Map(func(r rune) rune {
		switch r {
		case '’', '‘', 'ʼ', '´':
			return '\''
		case '\u2010', '\u2011':
			return '-'
		case '\u00ad', '\u200e', '\u200f':
			return -1
		}
		return dropControl(r)
	}, norm.NFC.String(s))
	return norm.NFC.String(strings.Join(strings.Fields(s), " "))
}

// plain holds common letters and marks that neither Tidy nor Normalize changes, in any order: Latin, Cyrillic, Arabic and Ethiopic.
var plain = &unicode.RangeTable{R16: []unicode.Range16{
	{Lo: '¡', Hi: '¿', Stride: 10}, {Lo: 'À', Hi: 'ſ', Stride: 1}, {Lo: 'Ѐ', Hi: 'ҁ', Stride: 1}, {Lo: 0x060c, Hi: 0x061f, Stride: 19}, {Lo: 0x0621, Hi: 0x064a, Stride: 1},
	{Lo: 0x0671, Hi: 0x06d3, Stride: 1}, {Lo: 'ሀ', Hi: 'ፚ', Stride: 1},
}}

// isPlain reports whether s is printable ASCII or plain, with single inner spaces.
func isPlain(s string) bool {
	previous := ' '
	for _, r := range s {
		if r < ' ' || r > '~' && !unicode.Is(plain, r) || r == ' ' && previous == ' ' {
			return false
		}
		previous = r
	}
	return previous != ' ' || s == ""
}

var ligatures = strings.NewReplacer("œ", "oe", "æ", "ae", "ß", "ss")

// StripAccents spells a lower-case word as it is typed on a keyboard without accents.
func StripAccents(word string) string {
	if utf8.RuneCountInString(word) == len(word) {
		return word
	}
	return norm.NFC.String(ligatures.Replace(strings.Map(func(r rune) rune {
		if r >= '\u0300' && r <= '\u036f' {
			return -1
		}
		return r
	}, norm.NFD.String(word))))
}

// StartsUpper reports whether s opens with a capital.
func StartsUpper(s string) bool {
	first, _ := utf8.DecodeRuneInString(s)
	return unicode.IsUpper(first)
}

// HasInnerCapital reports whether a word has a capital after its first letter, as "pH" and "DNA" do.
func HasInnerCapital(word string) bool {
	_, size := utf8.DecodeRuneInString(word)
	return strings.IndexFunc(word[size:], unicode.IsUpper) >= 0
}

// Capitalize makes the first letter of s a capital.
func Capitalize(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if !unicode.IsLower(first) {
		return s
	}
	return string(unicode.ToTitle(first)) + s[size:]
}

// Uncapitalize makes the first letter of s a small one.
func Uncapitalize(s string) string {
	_, size := utf8.DecodeRuneInString(s)
	return strings.ToLower(s[:size]) + s[size:]
}
