package corpus

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"medtolk/text"
)

// A Style says which words of a translation take a capital.
type Style struct {
	AfterLower, AfterUpper bool // whether it opens with one, by how its source opens
	// NameHeads are the source words that show the word before them to be a name, as "syndrome" does. The capital
	// that opens a term does not.
	NameHeads map[string]bool
}

// LearnStyle follows the majority of the given pairs for the first letter, and the corpus for names.
// Without examples, a translation opens as its source does.
func (c *Corpus) LearnStyle(sources, targets []string) Style {
	votes := map[bool]int{}
	for i, source := range sources {
		if first, _ := utf8.DecodeRuneInString(targets[i]); unicode.IsUpper(first) {
			votes[text.StartsUpper(source)]++
		} else if unicode.IsLower(first) {
			votes[text.StartsUpper(source)]--
		}
	}
	return Style{AfterLower: votes[false] > 0 && votes[true] >= 0, AfterUpper: votes[true] >= 0, NameHeads: c.nameHeads()}
}

// nameHeads looks at terms whose first word stands, unchanged, further back in the translation.
func (c *Corpus) nameHeads() map[string]bool {
	votes := map[string]int{glue + "'s": 2}
	for term := range c.Source.Len() {
		source, span := c.Source.Term(term), c.Target.Span(term)
		first, known := c.Target.Keys.ID(c.Source.Keys.At(source[0]))
		if at := slices.Index(c.Target.KeysAt(span), first); known && at > 0 && len(source) > 1 {
			if head := c.Source.Keys.At(source[1]); isCapitalized(c.Target.Forms.At(c.Target.FormsAt(span)[at])) {
				votes[head]++
			} else {
				votes[head]--
			}
		}
	}
	heads := map[string]bool{}
	for head, vote := range votes {
		if vote > 1 {
			heads[head] = true
		}
	}
	return heads
}

// Copy returns the form in which a source word passes into a translation.
func (style Style) Copy(source []Word, i int) string {
	if i == 0 && isCapitalized(source[0].Form) && !style.KeepsItsCase(source, 0) {
		return source[0].Key
	}
	return source[i].Form
}

// Write makes a term of the word forms that translate source. It may change forms.
func (style Style) Write(forms []string, source []Word) string {
	if len(forms) == 0 {
		return ""
	}
	for i, w := range source {
		if style.KeepsItsCase(source, i) {
			if at := onlyIndex(forms, w.Key); at >= 0 {
				forms[at] = w.Form
			}
		}
	}
	if at := slashedCapitals(Forms(source), text.HasInnerCapital); at > 0 && source[at+1].Form == strings.ToUpper(source[at+1].Form) { // "AND/OR" must not become "Y/o"
		if at = slashedCapitals(forms, func(form string) bool { return form == strings.ToUpper(form) }); at > 0 {
			forms[at+1] = strings.ToUpper(forms[at+1])
		}
	}
	if style.wantsCapital(source) && !text.HasInnerCapital(forms[0]) {
		forms[0] = text.Capitalize(forms[0])
	}
	return Join(forms)
}

// slashedCapitals finds a slash between two short words, of which the first is in capitals. Without one it returns zero.
func slashedCapitals(forms []string, inCapitals func(string) bool) int {
	const short = 4
	for at := 1; at+1 < len(forms); at++ {
		if forms[at] == glue+"/"+glue && max(len(forms[at-1]), len(forms[at+1])) <= short && inCapitals(forms[at-1]) && text.StartsUpper(forms[at-1]) {
			return at
		}
	}
	return 0
}

func (style Style) wantsCapital(source []Word) bool {
	if text.StartsUpper(source[0].Form) {
		return style.AfterUpper
	}
	return style.AfterLower
}

// Restyle gives another terminology's translation of source the first letter of this style. A word loses
// its capital only if the target side knows it without one.
func (style Style) Restyle(term string, source []Word, target *Side) string {
	first := Split(term)[0]
	if style.wantsCapital(source) && !text.HasInnerCapital(first.Form) {
		return text.Capitalize(term)
	}
	if _, known := target.Forms.ID(target.Parts(term)[0].Key); known && isCapitalized(first.Form) {
		return text.Uncapitalize(term)
	}
	return term
}

// Inside gives a translation's first word the case that it would have inside a term.
func (style Style) Inside(term, source string, target *Side) string {
	first, words := target.Parts(term)[0], Split(source)
	isName := slices.ContainsFunc(words, func(w Word) bool { return w.Form == first.Form && style.KeepsItsCase(words, slices.Index(words, w)) })
	if isCapitalized(first.Form) && style.wantsCapital(words) && !isName && target.FormOf(first.Key) == first.Key {
		return text.Uncapitalize(term)
	}
	return term
}

// KeepsItsCase reports whether the capitals of a source word are its own: an acronym, a letter or a name.
func (style Style) KeepsItsCase(source []Word, i int) bool {
	w := source[i]
	switch {
	case w.Form == w.Key:
		return false
	case i == 0 && (isCapitalized(w.Form) || len(w.Form) == 1):
		return len(source) > 1 && style.NameHeads[source[1].Key]
	case isCapitalized(w.Form) && source[i-1].Key == glue+":":
		return false
	}
	// In a term that is all in capitals or in title case, a capital says nothing.
	return len(source) == 1 || len(w.Form) < 5 && !isCapitalized(w.Form) ||
		slices.ContainsFunc(source, func(other Word) bool {
			return !other.Mark && !text.StartsUpper(other.Form) || other.Form == glue+"-"+glue
		})
}

// onlyIndex finds the one form with the given key, or returns -1 if there are none or several.
func onlyIndex(forms []string, key string) int {
	found := -1
	for i, form := range forms {
		if strings.EqualFold(form, key) {
			if found >= 0 {
				return -1
			}
			found = i
		}
	}
	return found
}
