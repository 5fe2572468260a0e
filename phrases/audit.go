package phrases

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/check"
	"medtolk/parallel"
	"medtolk/phrases/grammar"
)

// A Fault is a kind of flaw in a phrasebook.
type Fault string

// The faults.
const (
	Ambiguous    Fault = "ambiguous"    // a variation is one of another sentence too
	Unreachable  Fault = "unreachable"  // no variation leads to this sentence alone
	Untranslated Fault = "untranslated" // a language is missing, from the sentence or from an option of its answer
	Changed      Fault = "changed"      // a variation or a translation differs in negation, side, number or unit
)

// A Finding is a flaw of one core sentence.
type Finding struct {
	Check    Fault  `json:"check"`
	Sentence string `json:"sentence"`
	Message  string `json:"message"`
	File     string `json:"file"`
	Line     int    `json:"line"`
}

// probesPerSentence is about how many variations are tried besides the shortest of each line. Whether
// two rules share a variation is found by trying, so a rare collision can go unseen. A table's rows are all tried.
const probesPerSentence = 20

// Check returns the phrasebook's flaws, in the order of its sentences. It reports its progress from several goroutines.
func (m *Model) Check(progress func(done float64)) ([]Finding, error) {
	lists := map[catalog.Language]*check.WordList{}
	for _, language := range m.Languages() {
		var err error
		if lists[language], err = m.WordLists.For(language); err != nil {
			return nil, err
		}
	}
	sampler, untranslatedOptions := m.grammar.Sampler(), m.untranslatedOptions()
	findings := make([][]Finding, m.grammar.Sentences.Len())
	count := parallel.Counter(len(findings), progress)
	parallel.For(len(findings), func(id int) {
		a := audit{Model: m, id: uint32(id), entry: m.grammar.Entry(uint32(id)), untranslatedOptions: untranslatedOptions}
		a.facts = m.list.Facts(a.entry.Text)
		a.variations(sampler.Of(a.id))
		a.translations(lists)
		a.options()
		findings[id] = a.findings
		count()
	})
	return slices.Concat(findings...), nil
}

type audit struct {
	*Model
	id       uint32
	entry    catalog.Entry
	facts    *check.Facts
	findings []Finding

	untranslatedOptions map[listIn]string
}

func (a *audit) report(fault Fault, format string, args ...any) {
	a.findings = append(a.findings, Finding{fault, a.entry.Text, fmt.Sprintf(format, args...), a.entry.Place.File, a.entry.Place.Line})
}

func (a *audit) variations(variations grammar.Variations) {
	if variations.Count == 0 {
		if len(a.entry.OptionOf) == 0 {
			a.report(Unreachable, "no Source line gives this sentence")
		}
		return
	}
	var rivals []uint32
	var shared string
	reached, changed := false, false
	for _, probe := range variations.Probes(rand.New(rand.NewPCG(uint64(a.id), 0)), probesPerSentence) {
		favourite, all := a.parses(probe, a.words(probe), grammar.AnyDomain)
		others := slices.DeleteFunc(all, func(id uint32) bool { return id == a.id || !a.grammar.ShareDomain(id, a.id) })
		if len(others) > len(rivals) {
			rivals, shared = others, probe
		}
		reached = reached || len(others) == 0 || favourite == int(a.id)
		if changed { // one example is enough
			continue
		}
		if differences := check.Compare(a.list.Facts(probe), a.facts); check.Differ(differences) {
			changed = true
			a.report(Changed, "the variation %q is never matched outright: %s", probe, differences[0])
		}
	}
	if len(rivals) > 0 {
		more := ""
		if len(rivals) > 1 {
			more = fmt.Sprintf(" and %d more", len(rivals)-1)
		}
		a.report(Ambiguous, "%q also gives %q (%s)%s", shared, a.grammar.Sentences.At(rivals[0]), a.grammar.Entry(rivals[0]).Place, more)
	}
	if !reached {
		a.report(Unreachable, "every variation that was tried gives another sentence too")
	}
}

func (a *audit) translations(lists map[catalog.Language]*check.WordList) {
	var missing []string
	for _, language := range a.grammar.WantedLanguages(a.id) {
		if _, ok := a.entry.Translation(language, catalog.DefaultVariant); !ok && !language.Serves(a.Language) {
			missing = append(missing, string(language))
		}
	}
	if len(missing) > 0 {
		a.report(Untranslated, "no translation into %s", strings.Join(missing, ", "))
	}
	for _, t := range a.entry.Translations {
		if differences := check.Compare(a.facts, lists[t.Language].Facts(t.Text)); check.Differ(differences) {
			a.report(Changed, "the translation %q differs: %s", t.Text, differences[0])
		}
	}
}

// options finds a language in which the patient can read the question, but not all its answers.
func (a *audit) options() {
	for _, t := range a.entry.Translations {
		for _, list := range a.entry.Answer.Lists() {
			if option, ok := a.untranslatedOptions[listIn{list, t.Language}]; ok && t.Variant == catalog.DefaultVariant {
				a.report(Untranslated, "its option %q has no translation into %s", option, t.Language)
			}
		}
	}
}

type listIn struct {
	list     string
	language catalog.Language
}

// untranslatedOptions names one for each list and language that has any.
func (m *Model) untranslatedOptions() map[listIn]string {
	missing := map[listIn]string{}
	for list := range m.optionsByList() {
		for _, option := range slices.Backward(m.Options(list)) {
			for _, language := range m.Languages() {
				if _, ok := option.Translation(language, catalog.DefaultVariant); !ok {
					missing[listIn{list, language}] = option.Text
				}
			}
		}
	}
	return missing
}
