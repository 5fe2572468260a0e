package rules

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"medtolk/check"
	"medtolk/terms/corpus"
	"medtolk/text"
)

// Apply repairs what can be repaired safely. Applying it twice changes nothing more.
func (d *Demands) Apply(draft string) string {
	if d == nil {
		return draft
	}
	// One repair can call for another. Rules that never settle are left to Check.
	term := text.Tidy(draft)
	for range 4 {
		repaired := d.repair(term, func(check.Kind, ...string) {})
		if repaired == term {
			return term
		}
		term = repaired
	}
	return draft
}

// repair makes each repair once, and reports those that changed something. None may cost a required term.
func (d *Demands) repair(term string, report func(check.Kind, ...string)) string {
	change := func(repaired string, kind check.Kind, format string, args ...any) {
		if repaired != term && len(d.unmet(repaired)) <= len(d.unmet(term)) {
			report(kind, fmt.Sprintf(format, args...))
			term = repaired
		}
	}
	style := d.book.style
	for _, n := range d.needs {
		if n.untranslated {
			change(withCaseOf(term, n.source), GlossaryCheck, "%q must keep its letter case", n.source)
		}
	}
	for _, kept := range style.Keep {
		if slices.ContainsFunc(d.source, func(w corpus.Word) bool { return w.Text() == kept }) {
			change(withCaseOf(term, kept), StyleCheck, "%q must keep its letter case", kept)
		}
	}
	if style.CapitalEponyms {
		for _, name := range d.names {
			change(withCaseOf(withCaseOf(term, name), name+"s"), StyleCheck, "the name %q takes a capital", name)
		}
	}
	for _, r := range d.replacements() {
		change(r.apply(term), StyleCheck, "write %q, not %q", r.New, r.Old)
	}
	if style.NoFinalStop {
		change(withoutFinalStop(term), StyleCheck, "a term does not end with a full stop")
	}
	change(d.withFirstLetter(term), StyleCheck, "the first letter must be %s", map[string]string{Capital: "a capital", Lower: "lower case"}[d.firstLetter()])
	return term
}

var possessives = []Replacement{{anyName + "'s", anyName}, {anyName + "’s", anyName}, {anyName + "s", anyName}}

// replacements are the style's, with the source's names filled in.
func (d *Demands) replacements() (all []Replacement) {
	given := d.book.style.Replacements
	if d.book.style.NoPossessive {
		given = slices.Concat(given, possessives)
	}
	for _, r := range given {
		if !strings.Contains(r.Old, anyName) {
			all = append(all, r)
			continue
		}
		for _, name := range d.names {
			all = append(all, r.withName(name))
		}
	}
	return all
}

func (r Replacement) apply(term string) string {
	for _, at := range slices.Backward(occurrences(term, r.Old, equal)) {
		term = term[:at] + r.New + term[at+len(r.Old):]
	}
	if opening := text.Capitalize(r.Old); opening != r.Old && strings.HasPrefix(term, opening) && !cutsWord(term, len(opening)) {
		return text.Capitalize(r.New) + term[len(opening):]
	}
	return term
}

// withCaseOf gives the words their capitals if it is clear which they are: "all" may stand beside "ALL".
func withCaseOf(term, words string) string {
	at := occurrences(term, words, strings.EqualFold)
	if len(at) != 1 || at[0] == 0 && words == strings.ToLower(words) && strings.HasPrefix(term, text.Capitalize(words)) {
		return term
	}
	return term[:at[0]] + words + term[at[0]+len(words):]
}

// withoutFinalStop leaves a stop that may end an abbreviation, as in "spp." and "s.c.".
func withoutFinalStop(term string) string {
	if bare, ok := strings.CutSuffix(term, "。"); ok {
		return strings.TrimSpace(bare)
	}
	bare, ok := strings.CutSuffix(term, ".")
	if last := bare[strings.LastIndexByte(bare, ' ')+1:]; ok && !strings.Contains(last, ".") && !slices.Contains(abbreviations, last) {
		return strings.TrimSpace(bare)
	}
	return term
}

var abbreviations = strings.Fields("sp spp ssp subsp var etc usw osv resp")

// styleFaults are the breaches that only a translator can repair.
func (d *Demands) styleFaults(term string) (messages []string) {
	style := d.book.style
	switch style.Acronyms {
	case WrittenOut:
		for _, acronym := range acronyms(corpus.Split(term)) {
			if !d.mayStay(acronym) {
				messages = append(messages, fmt.Sprintf("the acronym %q must be written out", acronym))
			}
		}
	case Kept:
		for _, acronym := range acronyms(d.source) {
			if !d.isRuledOn(acronym) && !strings.Contains(term, strings.TrimSuffix(acronym, "s")) {
				messages = append(messages, fmt.Sprintf("the acronym %q must be kept", acronym))
			}
		}
	}
	for _, r := range style.ForbiddenCharacters {
		if strings.ContainsRune(term, r) {
			messages = append(messages, fmt.Sprintf("the character %q is forbidden", r))
		}
	}
	if style.Longest > 0 && letters(term) > style.Longest {
		messages = append(messages, fmt.Sprintf("the term has %d characters, and may have %d", letters(term), style.Longest))
	}
	return messages
}

func equal(a, b string) bool { return a == b }

// occurrences returns where s holds the words, whole.
func occurrences(s, words string, same func(a, b string) bool) (starts []int) {
	for at := 0; words != "" && at+len(words) <= len(s); at++ {
		if end := at + len(words); same(s[at:end], words) && !cutsWord(s, at) && !cutsWord(s, end) {
			starts, at = append(starts, at), end-1
		}
	}
	return starts
}

func cutsWord(s string, at int) bool {
	inWord := func(r rune, _ int) bool { return unicode.In(r, unicode.L, unicode.N, unicode.M) && !text.IsUnspaced(r) }
	return inWord(utf8.DecodeLastRuneInString(s[:at])) && inWord(utf8.DecodeRuneInString(s[at:]))
}
