package snomed

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"medtolk/catalog"
	"medtolk/text"
)

var (
	units = strings.Fields("mg kg ng pg µg μg mcg ml dl cl µl μl fl mm cm km nm µm μm mol mmol µmol μmol nmol pmol kcal ms")
	// Elsewhere these letters may be words, as the French l' is.
	shortUnit = regexp.MustCompile(`(\d\pZ?|/)[gmlsh]($|[^\pL'’])`)
	// German adjectives that open a term; any other capitalised word may be a noun.
	germanAdjective = regexp.MustCompile(`^\pL+(isch|lich|ig|al|är|iv|ös|kut|ell|iert|gen|ren)e[mnrs]? \p{Lu}`)
	oneLetterWord   = regexp.MustCompile(`^[AÀEÉIOY] |^\p{Lu}['’]`)
	possessive      = regexp.MustCompile(`^\p{Lu}\pL+['’]s\b`)
	// Editions in these languages open a term with a small letter unless it is a name.
	opensSmall = []catalog.Language{"es", "fr", "nb", "nl", "nn", "no", "sv"}
)

// ProposeCase proposes a term's case significance. Acronyms, units, names and German nouns must keep their
// case. Whether an opening capital marks a name is judged from the source, which may be nil.
func ProposeCase(term string, language catalog.Language, source *catalog.Entry) catalog.Case {
	if source == nil {
		source = &catalog.Entry{}
	}
	words := casedWords(term)
	if first, _ := utf8.DecodeRuneInString(term); isCased(first) {
		if opensFixed(term, words, language.Base(), source) {
			return catalog.CaseSensitive
		}
		words = words[1:]
	}
	if shortUnit.MatchString(term) || slices.ContainsFunc(words, func(word string) bool {
		return strings.ContainsFunc(word, unicode.IsUpper) || isUnit(word) || isSymbolOf(source, word)
	}) {
		return catalog.InitialInsensitive
	}
	return catalog.CaseInsensitive
}

// opensFixed reports whether the first letter of a term must stay as it is.
func opensFixed(term string, words []string, language catalog.Language, source *catalog.Entry) bool {
	first, names := words[0], namesIn(source)
	switch {
	case text.HasInnerCapital(first) || isUnit(first) || possessive.MatchString(term):
		return true
	case !text.StartsUpper(first):
		return slices.Contains(names, first) // p53, von Willebrand
	case utf8.RuneCountInString(first) == 1:
		return !oneLetterWord.MatchString(term) || slices.Contains(names, first)
	case strings.ContainsFunc(first, unicode.IsDigit) || isName(first, names):
		return true
	case language == "de" || language == "lb":
		return !germanAdjective.MatchString(term)
	case source.Case == catalog.CaseSensitive:
		// The source's opening name has moved, or else it has been respelled.
		return !slices.ContainsFunc(words[1:], func(word string) bool { return isName(word, names) })
	}
	return source.Case == "" && slices.Contains(opensSmall, language)
}

// namesIn returns the words whose case the source shows to be fixed.
func namesIn(source *catalog.Entry) (names []string) {
	for i, term := range append([]string{source.Text, source.FullName}, source.Synonyms...) {
		fixed := possessive.MatchString(term) ||
			i == 0 && (source.Case == catalog.CaseSensitive || source.Case == "" && source.Tag == "organism")
		for at, word := range casedWords(term) {
			if at == 0 && fixed || at > 0 && text.StartsUpper(word) {
				names = append(names, word)
			}
		}
	}
	return names
}

// isName allows for accents, endings and compounds, as in "Ménières" for "Meniere".
func isName(word string, names []string) bool {
	plain := func(s string) string { return text.StripAccents(strings.ToLower(s)) }
	return slices.ContainsFunc(names, func(name string) bool {
		ending, ok := strings.CutPrefix(plain(word), plain(name))
		return ok && (ending == "" || len(name) > 3)
	})
}

// isSymbolOf reports whether a word is a lone letter that the source must keep too, as in "antigen c".
func isSymbolOf(source *catalog.Entry, word string) bool {
	return len(word) == 1 && !text.IsDigit(word[0]) && source.Case != "" && source.Case != catalog.CaseInsensitive &&
		slices.Contains(strings.Fields(source.Text), word)
}

func isUnit(word string) bool { return slices.Contains(units, strings.TrimLeft(word, "0123456789")) }

func isCased(r rune) bool { return unicode.IsUpper(r) || unicode.IsLower(r) }

func casedWords(s string) []string {
	return strings.FieldsFunc(s, func(r rune) bool { return !isCased(r) && !unicode.IsDigit(r) })
}
