package rules

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"medtolk/terms/corpus"
	"medtolk/text"
)

var (
	acronymShape = regexp.MustCompile(`^\p{Ll}?\p{Lu}\p{L}*\p{Lu}s?$`)
	romanNumeral = regexp.MustCompile(`^[IVX]+[A-Ca-c]?$`)
	nameShape    = regexp.MustCompile(`^\p{Lu}\p{Ll}\p{L}+$`)

	// An English term's first word may be a name if one of nameHeads follows. Before "'s" it is one, unless it is one of owners.
	nameHeads = strings.Fields("syndrome disease sign test reflex lymphoma sarcoma tumor tumour palsy disorder anomaly procedure operation scale score virus")
	owners    = strings.Fields("patient client person child infant parent mother father partner doctor athlete farmer worker golfer")
)

func isAcronym(word string) bool {
	return text.HasInnerCapital(word) && acronymShape.MatchString(word) && !romanNumeral.MatchString(word)
}

// acronyms finds none in a term of several words that is all in capitals.
func acronyms(words []corpus.Word) (found []string) {
	shouted := len(words) > 1
	for _, w := range words {
		shouted = shouted && !strings.ContainsFunc(w.Form, func(r rune) bool { return unicode.IsLetter(r) && !unicode.IsUpper(r) })
		if isAcronym(w.Text()) {
			found = append(found, w.Text())
		}
	}
	if shouted {
		return nil
	}
	return found
}

// findNames returns the words of the source that are surely names.
func (d *Demands) findNames() (names []string) {
	// In German and in title case, a capital says nothing.
	capitalsTell := d.book.from.Base() != "de" &&
		slices.ContainsFunc(d.source, func(w corpus.Word) bool { return letters(w.Text()) > 3 && w.Form == w.Key })
	for i, w := range d.source {
		name := w.Text()
		if at := slices.IndexFunc(d.book.style.Names, func(n string) bool { return strings.EqualFold(n, name) }); at >= 0 && text.StartsUpper(name) {
			names = append(names, d.book.style.Names[at])
		} else if nameShape.MatchString(name) {
			inside := i > 0 && !strings.ContainsAny(d.textAt(i-1), ":.(-")
			joined := d.textAt(i+1) == "-" && nameShape.MatchString(d.textAt(i+2)) || d.textAt(i-1) == "-" && slices.Contains(names, d.textAt(i-2))
			if capitalsTell && (inside || joined) || d.textAt(i+1) == "'s" && !slices.Contains(owners, w.Key) {
				names = append(names, name)
			}
		}
	}
	return names
}

func (d *Demands) textAt(i int) string {
	if i < 0 || i >= len(d.source) {
		return ""
	}
	return d.source[i].Text()
}

// firstLetter is Capital, Lower or empty.
func (d *Demands) firstLetter() string {
	switch first := d.textAt(0); {
	case d.book.style.FirstLetter != AsSource:
		return d.book.style.FirstLetter
	case strings.ToLower(first) == strings.ToUpper(first) || text.HasInnerCapital(first) || slices.Contains(d.names, first):
		return "" // the source had no choice
	case text.StartsUpper(first):
		return Capital
	}
	return Lower
}

func (d *Demands) withFirstLetter(term string) string {
	wanted, tokens := d.firstLetter(), text.Tokenize(term)
	if wanted == "" || len(tokens) == 0 || d.keepsItsCase(term, tokens) {
		return term
	}
	if wanted == Capital {
		return text.Capitalize(term)
	}
	if d.book.to.Base() == "de" { // nothing here tells a noun from an adjective
		return term
	}
	return tokens[0].Lower + term[len(tokens[0].Text):]
}

// keepsItsCase reports whether a term opens with an acronym, a symbol, a name or an untranslated term.
func (d *Demands) keepsItsCase(term string, tokens []text.Token) bool {
	first := tokens[0].Text
	copied := slices.ContainsFunc(d.source, func(w corpus.Word) bool { return w.Text() == first })
	opensWith := func(name string) bool { return name != "" && (first == name || first == name+"s") }
	switch {
	case text.HasInnerCapital(first), strings.ContainsFunc(first, unicode.IsDigit),
		letters(first) == 1 && (copied || len(tokens) > 1 && tokens[1].Text == "-"),
		copied && !text.StartsUpper(first) && (letters(first) <= 2 || len(tokens) > 1 && tokens[1].Text == "/"), // "Mg" is not "mg"
		slices.ContainsFunc(d.names, opensWith), slices.ContainsFunc(d.book.style.Names, opensWith), slices.Contains(d.book.style.Keep, first),
		text.StartsUpper(first) && opensWith(d.textAt(0)) && slices.Contains(nameHeads, strings.ToLower(d.textAt(1))):
		return true
	}
	return slices.ContainsFunc(d.needs, func(n need) bool {
		return n.untranslated && strings.HasPrefix(term, n.source) && n.source != strings.ToLower(n.source)
	})
}

// isRuledOn reports whether an acronym is in one of the source's glossary terms, or in their translations.
func (d *Demands) isRuledOn(acronym string) bool {
	return slices.ContainsFunc(d.needs, func(n need) bool {
		return occurrences(n.source+" "+strings.Join(texts(n.targets), " "), acronym, equal) != nil
	})
}

func (d *Demands) mayStay(acronym string) bool {
	return slices.Contains(d.book.style.Keep, acronym) || d.isRuledOn(acronym)
}
