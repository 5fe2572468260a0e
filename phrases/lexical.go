package phrases

import (
	"slices"
	"strings"

	"medtolk/check"
)

// What tf-idf must show for each status.
const (
	rejectBelow     = 0.55
	matchFrom       = 0.8
	matchMargin     = 0.03 // over the next sentence
	mostUnexplained = 0.15 // of the utterance's weight
)

// rankLexically uses the grammar and tf-idf alone, which are cheap enough to try the ways to cut a turn.
func (m *Model) rankLexically(q question, s scope) ranking {
	var candidates []Candidate
	if s.Method.parses() {
		candidates = m.parse(q.said, m.words(q.said), s.domain)
	}
	facts := m.list.Facts(q.aside + " " + q.said)
	m.guard(candidates, facts)
	if s.Method != Grammar && !slices.ContainsFunc(candidates, isClean) {
		candidates = m.addSimilar(candidates, q.said, facts, s.domain)
	}
	return ranking{status: status(candidates), candidates: candidates, facts: facts}
}

func status(candidates []Candidate) Status {
	if len(candidates) == 0 {
		return Rejected
	}
	first := candidates[0]
	ahead := len(candidates) == 1 || first.Method == Grammar || first.Score-candidates[1].Score >= matchMargin
	switch {
	case first.sure && ahead && isClean(first):
		return Matched
	case first.Method == Grammar || first.Score >= rejectBelow:
		return Unsure
	}
	return Rejected
}

func (m *Model) addSimilar(parsed []Candidate, written string, facts *check.Facts, domain uint32) []Candidate {
	said := strings.ToLower(written)
	for _, rewrite := range m.grammar.Rewrites {
		said = strings.ReplaceAll(said, strings.ToLower(rewrite.From), rewrite.To)
	}
	candidates := parsed
	for _, hit := range m.index.Search(leading(m.words(said), MaxWords), domain) {
		if !slices.ContainsFunc(parsed, func(c Candidate) bool { return c.id == hit.Sentence }) {
			c := Candidate{Sentence: m.grammar.Sentences.At(hit.Sentence), Score: float64(hit.Score), Method: TFIDF, id: hit.Sentence}
			c.fit.Hit = hit
			// Without a word list, similarity would pass a wrong dose, so only the grammar can be sure.
			c.sure = m.list != nil && hit.Score >= matchFrom && hit.Unheard == 0 && hit.Unexplained <= mostUnexplained &&
				!m.hidesDifference(written, c) && !m.hasOtherMood(said, c.id)
			candidates = append(candidates, c)
		}
	}
	similar := candidates[len(parsed):]
	m.guard(similar, facts)
	for i := 0; len(parsed) > 0 && i < len(similar); i++ { // what the author wrote down stays ahead
		similar[i].Score *= parsed[len(parsed)-1].Score
	}
	return candidates
}
