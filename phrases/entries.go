package phrases

import (
	"iter"
	"slices"

	"medtolk/catalog"
)

// Entries yields the core sentences with their translations, in the order of their rules.
func (m *Model) Entries() iter.Seq[catalog.Entry] {
	return func(yield func(catalog.Entry) bool) {
		for sentence := range uint32(m.grammar.Sentences.Len()) {
			if !yield(m.grammar.Entry(sentence)) {
				return
			}
		}
	}
}

// Entry returns the core sentence with exactly this text.
func (m *Model) Entry(sentence string) (catalog.Entry, bool) {
	id, ok := m.grammar.SentenceID(sentence)
	if !ok {
		return catalog.Entry{}, false
	}
	return m.grammar.Entry(id), true
}

// Options returns the patient's words of some lists, list by list and in the order in which they were written.
func (m *Model) Options(lists ...string) (options []catalog.Entry) {
	for _, list := range lists {
		for _, id := range m.optionsByList()[list] {
			options = append(options, m.grammar.Entry(id))
		}
	}
	return options
}

func (m *Model) optionsByList() map[string][]uint32 {
	m.listing.Do(func() {
		m.options = map[string][]uint32{}
		for id := range uint32(m.grammar.Sentences.Len()) {
			for _, list := range m.grammar.MarksOf(id).OptionOf {
				m.options[list] = append(m.options[list], id)
			}
		}
	})
	return m.options
}

// KeyEntries yields what a site should review first: the key sentences, and the patient's words that go with them.
func (m *Model) KeyEntries() iter.Seq[catalog.Entry] {
	needed := map[string]bool{catalog.AlwaysList: true, catalog.ScreenList: true}
	for _, marks := range m.grammar.Marks {
		for _, list := range marks.Answer.Lists() {
			needed[list] = needed[list] || marks.Key
		}
	}
	return func(yield func(catalog.Entry) bool) {
		for e := range m.Entries() {
			if (e.Key || slices.ContainsFunc(e.OptionOf, func(list string) bool { return needed[list] })) && !yield(e) {
				return
			}
		}
	}
}
