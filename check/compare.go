// Package check finds the differences that can hurt a patient and that similarity does not see:
// in negation, side, number and unit. It compares a term with its translation, or an utterance with a
// core sentence, by a word list for each language. Where it is in doubt, it reports a difference.
package check

import (
	"fmt"
	"slices"
	"strings"
)

// A Kind is what a finding is about.
type Kind string

// The kinds of finding.
const (
	Negation   Kind = "negation"
	Side       Kind = "side"
	Number     Kind = "number"
	Unit       Kind = "unit"
	NotChecked Kind = "not checked"
)

// A Finding is one difference between two texts.
type Finding struct {
	Check   Kind   `json:"check"`
	Message string `json:"message"`
}

func (f Finding) String() string { return string(f.Check) + ": " + f.Message }

// Compare returns how the result, a draft or a core sentence, differs from the original.
// If either has no facts for lack of a word list, that is the one finding.
func Compare(original, result *Facts) []Finding {
	if original == nil || result == nil {
		return []Finding{{NotChecked, "there is no word list to check negation, side, number and unit with"}}
	}
	var findings []Finding
	report := func(kind Kind, was, is []string) {
		findings = append(findings, Finding{kind, describe(was, is)})
	}
	if was, is, differ := negationDifference(original, result); differ {
		report(Negation, was, is)
	}
	if !slices.Equal(sideValues(original.sides), sideValues(result.sides)) {
		report(Side, written(original.sides), written(result.sides))
	}
	if was, is := unmatched(original.quantities, result.quantities); len(was)+len(is) > 0 {
		numbersDiffer, unitsDiffer := !sameParts(was, is, quantity.amount), !sameParts(was, is, quantity.unitName)
		if numbersDiffer || !unitsDiffer { // the same numbers and units, paired otherwise, count as a number
			report(Number, wordings(was, quantity.counted), wordings(is, quantity.counted))
		}
		if unitsDiffer {
			report(Unit, wordings(was, quantity.unitWord), wordings(is, quantity.unitWord))
		}
	} else if was, is := bareNumbers(original), bareNumbers(result); original.list == result.list && len(was) == len(is) && !slices.Equal(was, is) {
		report(Number, was, is) // "120 over 80" and "80 over 120"
	}
	return findings
}

// Differ reports whether findings hold a difference, and not just the note that nothing was checked.
func Differ(findings []Finding) bool { return len(findings) > 0 && findings[0].Check != NotChecked }

func describe(was, is []string) string {
	quote := func(words []string) string { return `"` + strings.Join(words, `", "`) + `"` }
	switch {
	case len(is) == 0:
		return quote(was) + " is left out"
	case len(was) == 0:
		return quote(is) + " is added"
	}
	return fmt.Sprintf("%s became %s", quote(was), quote(is))
}

func negationDifference(a, b *Facts) (was, is []string, differ bool) {
	if a.list != b.list {
		was, is = slices.Concat(a.negations, a.negativeWords), slices.Concat(b.negations, b.negativeWords)
		return was, is, len(was)-len(is) > b.answersTo(a) || len(is)-len(was) > a.answersTo(b)
	}
	// Within one language, "breathless" is just a synonym of "short of breath".
	if len(a.negations) != len(b.negations) {
		return a.negations, b.negations, true
	}
	if negated, plain := a.prefixNegated(b); negated != "" {
		return []string{negated}, []string{plain}, true
	}
	if negated, plain := b.prefixNegated(a); negated != "" {
		return []string{plain}, []string{negated}, true
	}
	if x, y := a.negatedOnlyHere(b), b.negatedOnlyHere(a); x != "" && y != "" {
		return []string{a.negations[0] + " … " + x}, []string{b.negations[0] + " … " + y}, true
	}
	return nil, nil, false
}

// answersTo is how many of the other text's negations f may render without one: "absence" can stand for "no",
// and "anomalie" for "abnormal", unless the other text has such a word too.
func (f *Facts) answersTo(other *Facts) int {
	words := min(len(other.negativeWords)-len(f.negativeWords), f.possibleWords-other.possibleWords)
	return max(0, words) + max(0, f.possibleNegations-other.possibleNegations)
}

func (f *Facts) has(lower string) bool {
	return slices.ContainsFunc(f.words, func(w word) bool { return w.lower == lower })
}

// prefixNegated finds a word such as "unable" where the other text has only "able".
func (f *Facts) prefixNegated(other *Facts) (negated, plain string) {
	for _, w := range f.words {
		for _, prefix := range f.list.negativePrefixes {
			if rest, ok := strings.CutPrefix(w.lower, prefix); ok && len(rest) > 3 && other.has(rest) && !other.has(w.lower) {
				return w.lower, rest
			}
		}
	}
	return "", ""
}

// negatedOnlyHere finds a word that f negates and the other text affirms: "fever but no cough" has
// as many negations as "cough but no fever".
func (f *Facts) negatedOnlyHere(other *Facts) string {
	for _, w := range f.words {
		if w.negated && !f.list.IsFiller(w.lower) && other.has(w.lower) && !slices.Contains(other.words, w) {
			return w.lower
		}
	}
	return ""
}

// sideValues keeps the order, which tells "left-to-right" from "right-to-left", and drops repeats.
func sideValues(sides []mention) (values []string) {
	for _, s := range sides {
		values = append(values, s.value)
	}
	return slices.Compact(values)
}

func written(mentions []mention) (words []string) {
	for _, m := range mentions {
		words = append(words, m.written)
	}
	return words
}

// unmatched pairs the quantities off, and returns those that are left and that matter.
func unmatched(a, b []quantity) (onlyA, onlyB []quantity) {
	if len(a)+len(b) == 0 {
		return nil, nil
	}
	a, b = slices.Clone(a), slices.Clone(b)
	pairOff := func(same func(x, y quantity) bool) {
		a = slices.DeleteFunc(a, func(x quantity) bool {
			i := slices.IndexFunc(b, func(y quantity) bool { return x.unit.value == y.unit.value && same(x, y) })
			if i >= 0 {
				b = slices.Delete(b, i, i+1)
			}
			return i >= 0
		})
	}
	pairOff(func(x, y quantity) bool { return x.amount() == y.amount() && x.uncertain == y.uncertain })
	pairOff(func(x, y quantity) bool { return x.amount() == y.amount() })
	pairOff(func(x, y quantity) bool { return x.uncertain && y.amount() == "" || y.uncertain && x.amount() == "" })
	isNoNumber := func(q quantity) bool { return q.uncertain && q.unit.value == "" }
	return slices.DeleteFunc(a, isNoNumber), slices.DeleteFunc(b, isNoNumber)
}

func (q quantity) amount() string   { return q.bound + q.number.value }
func (q quantity) unitName() string { return q.unit.value }

func (q quantity) unitWord() string { return q.unit.written }

func (q quantity) counted() string {
	if q.number.written == "" {
		return ""
	}
	return strings.TrimSpace(q.bound + q.number.written + " " + q.unit.written)
}

func wordings(quantities []quantity, part func(quantity) string) (all []string) {
	for _, q := range quantities {
		if wording := part(q); wording != "" {
			all = append(all, wording)
		}
	}
	return all
}

func sameParts(a, b []quantity, part func(quantity) string) bool {
	x, y := wordings(a, part), wordings(b, part)
	slices.Sort(x)
	slices.Sort(y)
	return slices.Equal(x, y)
}

func bareNumbers(f *Facts) (values []string) {
	for _, q := range f.quantities {
		if q.unit.value == "" && !q.uncertain {
			values = append(values, q.amount())
		}
	}
	return values
}
