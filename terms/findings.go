package terms

import (
	"fmt"
	"slices"
	"strings"

	"medtolk/check"
	"medtolk/terms/corpus"
	"medtolk/terms/phrasal"
)

// The kinds of finding that need a model, or a whole terminology.
const (
	Dropped      check.Kind = "dropped"
	Unaccounted  check.Kind = "unaccounted"
	Untranslated check.Kind = "untranslated"
	Spelling     check.Kind = "spelling"
	Improbable   check.Kind = "improbable"
	Inconsistent check.Kind = "inconsistent"
	Duplicate    check.Kind = "duplicate"
)

func unaccountedFindings(dropped, added []string) (findings []check.Finding) {
	if len(dropped) > 0 {
		findings = append(findings, check.Finding{Check: Dropped, Message: fmt.Sprintf("nothing seems to translate %q", strings.Join(dropped, ", "))})
	}
	if len(added) > 0 {
		findings = append(findings, check.Finding{Check: Unaccounted, Message: fmt.Sprintf("the source does not account for %q", strings.Join(added, ", "))})
	}
	return findings
}

// strayNegation finds a translation that has the source's one negation, but on other words: "not refractory" as "refractaria, no clasificada".
// The word lists only count negations, since they cannot tell which words translate which.
func (d *drafting) strayNegation(target []corpus.Word) []check.Finding {
	only := func(words []corpus.Word, list *check.WordList) int {
		negates := func(w corpus.Word) bool { return list != nil && list.IsNegation(corpus.Bare(w.Key)) }
		if at := slices.IndexFunc(words, negates); at >= 0 && !slices.ContainsFunc(words[at+1:], negates) {
			return at
		}
		return -1
	}
	from, to := only(d.words, d.fromList), -1
	if from >= 0 {
		to = only(target, d.toList)
	}
	next := slices.IndexFunc(d.words[from+1:], func(w corpus.Word) bool { return !phrasal.IsSlight(w) })
	if to < 0 || next < 0 || !d.analysis.Precedes(from+1+next, target, to) {
		return nil
	}
	return []check.Finding{{Check: check.Negation, Message: fmt.Sprintf("%q no longer applies to %q", target[to].Text(), d.words[from+1+next].Text())}}
}
