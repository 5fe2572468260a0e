package text

import (
	"iter"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

// A Folding spells words as a search compares them. It drops the accents that a language's dictionaries sort with
// the bare letter, and keeps those that make a letter of its own: Spanish é is e, but Swedish ö is not o.
type Folding struct {
	letters  sync.Map // rune to string
	mutex    sync.Mutex
	collator *collate.Collator
}

var foldings sync.Map

// FoldingOf returns the folding of a language, given as a BCP 47 tag. It may be used from several goroutines.
func FoldingOf(tag string) *Folding {
	f, ok := foldings.Load(tag)
	if !ok {
		lang := language.Make(tag)
		if base, _ := lang.Base(); base.String() == "no" || base.String() == "nb" { // the tables lack them; Danish has their letters
			lang = language.Danish
		}
		f, _ = foldings.LoadOrStore(tag, &Folding{collator: collate.New(lang, collate.Loose)})
	}
	return f.(*Folding)
}

const alef, tatweel = "\u0627", '\u0640'

func (f *Folding) letter(r rune) string {
	if known, ok := f.letters.Load(r); ok {
		return known.(string)
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	letter := string(unicode.ToLower(unicode.ToUpper(r))) // joins ς with σ, and Turkish ı with i, as I may be the capital of either
	var bare strings.Builder
	for _, part := range norm.NFKD.String(StripAccents(letter)) {
		if !unicode.Is(unicode.Mn, part) && (unicode.IsLetter(part) || unicode.IsNumber(part)) {
			bare.WriteString(string(unicode.ToLower(part)))
		}
	}
	switch {
	case r == tatweel:
		letter = ""
	case bare.String() == alef || f.collator.CompareString(letter, bare.String()) == 0: // writers often leave out an alef's hamza
		letter = norm.NFC.String(bare.String())
	}
	f.letters.Store(r, letter)
	return letter
}

const longestSearchWord = 100 // bytes; the rest is dropped

// Words yields the folded words of s, made of letters, marks and digits only. A sign such as % or + is a word that spells its
// number, other punctuation parts words, and text without spaces gives each character and each pair of them.
func (f *Folding) Words(s string) iter.Seq[string] {
	return func(yield func(string) bool) {
		var word []byte
		var unspaced rune
		for _, r := range norm.NFKC.String(Normalize(s)) + " " {
			switch {
			case IsUnspaced(r):
			case r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r)):
				word, unspaced = append(word, byte(unicode.ToLower(r))), 0
				continue
			case unicode.In(r, unicode.L, unicode.M, unicode.N):
				word, unspaced = append(word, f.letter(r)...), 0
				continue
			}
			for len(word) > longestSearchWord {
				_, size := utf8.DecodeLastRune(word)
				word = word[:len(word)-size]
			}
			if len(word) > 0 && !yield(string(word)) {
				return
			}
			previous := unspaced
			if word, unspaced = word[:0], 0; IsUnspaced(r) {
				if unspaced = r; !yield(string(r)) || previous != 0 && !yield(string(previous)+string(r)) {
					return
				}
			} else if (r == '%' || unicode.IsSymbol(r)) && !yield("0u"+strconv.Itoa(int(r))) {
				return
			}
		}
	}
}
