package terms

import (
	"slices"
	"strings"
	"sync"

	"medtolk/parallel"
	"medtolk/terms/corpus"
	"medtolk/terms/memory"
	"medtolk/terms/phrasal"
	"medtolk/text"
)

// freshPairs were approved after training. They are a memory of their own, and precedents that outweigh all others.
type freshPairs struct {
	sync.RWMutex
	files      []string
	pairs      []memory.Pair
	precedents []phrasal.Precedent
	bySource   map[string]int
	byWord     map[string][]int
	withdrawn  map[string]bool       // by source
	memory     func() *memory.Memory // made when it is first asked for
}

// Approve makes the next drafts follow these translations. One of a term that was approved before replaces it.
// The model's file does not change.
func (m *Model) Approve(file File) {
	examples := usable(file.Entries, m.To)
	precedents := parallel.Map(examples, func(e example) phrasal.Precedent { return m.translator.Fresh(e.Text, e.target) })
	f := m.fresh
	f.Lock()
	defer f.Unlock()
	if f.bySource == nil {
		f.bySource, f.byWord = map[string]int{}, map[string][]int{}
	}
	if !slices.Contains(f.files, file.Name) {
		f.files = append(f.files, file.Name)
	}
	for i, e := range examples {
		pair := memory.Pair{Source: e.Text, Target: e.target, File: uint32(slices.Index(f.files, file.Name)), Approved: true}
		delete(f.withdrawn, strings.ToLower(e.Text))
		if at, ok := f.bySource[strings.ToLower(e.Text)]; ok {
			f.pairs[at], f.precedents[at] = pair, precedents[i]
			continue
		}
		for _, key := range slices.Compact(slices.Sorted(slices.Values(corpus.Keys(precedents[i].Source)))) {
			f.byWord[key] = append(f.byWord[key], len(f.pairs))
		}
		f.bySource[strings.ToLower(e.Text)], f.pairs, f.precedents = len(f.pairs), append(f.pairs, pair), append(f.precedents, precedents[i])
	}
	f.memory = sync.OnceValue(func() *memory.Memory { return memory.New(f.pairs) })
}

// Withdraw takes back the approval of a term's translation, whether it came before or after training.
func (m *Model) Withdraw(term string) {
	f := m.fresh
	f.Lock()
	defer f.Unlock()
	if f.withdrawn == nil {
		f.withdrawn = map[string]bool{}
	}
	f.withdrawn[strings.ToLower(text.Normalize(term))] = true
}

// near returns the latest pairs that have each of the words.
func (f *freshPairs) near(side *corpus.Side, words []corpus.Word) (precedents []phrasal.Precedent) {
	const latest = 30
	f.RLock()
	defer f.RUnlock()
	var found []int
	for i := 0; len(f.pairs) > 0 && i < len(words); i++ {
		list := f.byWord[side.Key(words[i])]
		found = append(found, list[max(0, len(list)-latest):]...)
	}
	slices.Sort(found)
	for _, at := range slices.Backward(slices.Compact(found)) {
		if len(f.withdrawn) == 0 || !f.withdrawn[strings.ToLower(f.pairs[at].Source)] {
			precedents = append(precedents, f.precedents[at])
		}
	}
	return precedents
}

// A found is a memory match, and the name of its file.
type found struct {
	memory.Match
	file string
}

// matches looks in both memories. A fresh translation of the very term takes the approval from an older one.
func (m *Model) matches(term string, threshold, limit int) (all []found) {
	f := m.fresh
	f.RLock()
	defer f.RUnlock()
	if f.memory != nil {
		for _, match := range f.memory().Lookup(term, threshold, limit) {
			all = append(all, found{match, f.files[match.File]})
		}
	}
	isWithdrawn := func(match memory.Match) bool { return match.Approved && f.withdrawn[strings.ToLower(match.Source)] }
	all = slices.DeleteFunc(all, func(match found) bool { return isWithdrawn(match.Match) })
	for _, match := range slices.DeleteFunc(m.memory.Lookup(term, threshold, limit), isWithdrawn) {
		if _, replaced := f.bySource[strings.ToLower(match.Source)]; replaced {
			match.Approved = false
		}
		all = append(all, found{match, m.Files[match.File]})
	}
	slices.SortStableFunc(all, func(a, b found) int { return b.Percent - a.Percent })
	return all[:min(len(all), limit)]
}

// Matches returns the stored pairs whose source is at least so many percent like a term, the best first.
func (m *Model) Matches(term string, threshold, limit int) (matches []Match) {
	for _, match := range m.matches(text.Normalize(term), threshold, limit) {
		matches = append(matches, *match.shown())
	}
	return matches
}

func (f found) shown() *Match { return &Match{f.Percent, f.Source, f.Target, f.file, f.Approved} }
