package phrases

import (
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/text"
	"medtolk/text/fuzzy"
)

// A parse that is not sure scores this, and up to parseRange more the less its sentence adds to what was said.
const (
	ambiguousScore = 0.9
	ellipsisScore  = 0.8
	parseRange     = 0.09
)

// parses returns the sentences that the utterance is a variation of, and the one that is sure, or -1: the only
// one, or the only one that the utterance is word for word.
func (m *Model) parses(said string, words []string, domain uint32) (sure int, all []uint32) {
	all = m.parseBy(m.grammar.Parse, said, words, domain)
	verbatim := m.verbatim(words, domain)
	// "Diabetes?" asks, though a list of the patient's words has "Diabetes".
	verbatim = slices.DeleteFunc(verbatim, func(id uint32) bool {
		return len(m.grammar.MarksOf(id).OptionOf) > 0 && (len(all) > 0 || asks(said) && !asks(m.grammar.Sentences.At(id)))
	})
	all = append(all, verbatim...)
	slices.Sort(all)
	if all = slices.Compact(all); len(all) == 1 && !m.tellsWhatIsAsked(said, all[0]) && (len(verbatim) == 0 || !m.asksWhatIsTold(said, all[0])) {
		return int(all[0]), all
	}
	if len(verbatim) > 1 { // "Vous fumez ?" and "Vous fumez." differ only in their marks
		verbatim = slices.DeleteFunc(verbatim, func(id uint32) bool { return !strings.EqualFold(text.Normalize(m.grammar.Sentences.At(id)), said) })
	}
	if len(verbatim) == 1 && !m.hasOtherMood(said, verbatim[0]) {
		return int(verbatim[0]), all
	}
	return -1, all
}

func (m *Model) parseBy(parse func([]string, uint32) []uint32, said string, words []string, domain uint32) []uint32 {
	sentences := parse(words, domain)
	// A rule may build "vingt (deux | trois)" from parts.
	if apart := m.list.Words(said, false); !slices.Equal(apart, words) {
		sentences = append(sentences, parse(apart, domain)...)
	}
	return sentences
}

// verbatim returns the sentences that have these very words.
func (m *Model) verbatim(words []string, domain uint32) (sentences []uint32) {
	if id, ok := m.wordings.ID(strings.Join(words, " ")); ok && len(words) > 0 {
		for next := m.lastWorded[id]; next > 0; next = m.sameWording[next-1] {
			if m.grammar.SentenceInDomain(next-1, domain) {
				sentences = append(sentences, next-1)
			}
		}
	}
	return sentences
}

func asks(sentence string) bool { return strings.HasSuffix(sentence, "?") }

func isInstruction(sentence string) bool { return strings.HasSuffix(sentence, ".") }

// asksWhatIsTold tells the question "You can drive?" from the advice "You can drive."
func (m *Model) asksWhatIsTold(said string, sentence uint32) bool {
	return asks(said) && isInstruction(m.grammar.Sentences.At(sentence))
}

// tellsWhatIsAsked tells the diagnosis "You have diabetes." from the question "You have diabetes?"
func (m *Model) tellsWhatIsAsked(said string, sentence uint32) bool {
	return strings.HasSuffix(said, ".") && !strings.HasSuffix(said, "..") && m.grammar.MarksOf(sentence).Answer.Kind == catalog.YesNo
}

func (m *Model) hasOtherMood(said string, sentence uint32) bool {
	return m.asksWhatIsTold(said, sentence) || m.tellsWhatIsAsked(said, sentence)
}

// parse proposes the sentences of a variation, and after them those of an ellipsis, which is never sure.
func (m *Model) parse(said string, words []string, domain uint32) (candidates []Candidate) {
	sure, all := m.parses(said, words, domain)
	for i, id := range slices.Concat(all, m.parseBy(m.grammar.ParseEllipsis, said, words, domain)) {
		c := Candidate{Sentence: m.grammar.Sentences.At(id), Score: 1, Method: Grammar, id: id, sure: int(id) == sure}
		if !c.sure {
			c.Score = ambiguousScore
			if i >= len(all) {
				c.Score = ellipsisScore
			}
			c.Score += parseRange * fuzzy.Similarity(strings.ToLower(said), strings.ToLower(c.Sentence))
		}
		if i < len(all) || !slices.ContainsFunc(candidates, func(other Candidate) bool { return other.id == id }) {
			candidates = append(candidates, c)
		}
	}
	return candidates
}
