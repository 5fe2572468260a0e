package phrases

import (
	"slices"

	"medtolk/check"
	"medtolk/phrases/grammar"
)

// A turn is cleaned of its fillers, and then cut: first into clauses, and then each clause into the things that
// it lists. A cut stands only if the parts find better sentences than the whole, by the grammar and tf-idf alone.

const (
	maxQuestions = 4 // of a turn; the last takes all that remain
	maxParts     = 8 // of a cut that is worth trying
	// splitFrom is what a part must score to stand as a question.
	splitFrom = 0.75
	// How far its sentence may differ from it in words: the less sure the cut, the less.
	sentenceSlack, clauseSlack, itemSlack = 0.7, 0.4, 0.2
)

// A question is a cleaned part of a turn that one sentence should say. It may be an instruction too.
type question struct {
	said      string
	aside     string // words that were dropped and may matter, for the guard
	followsUp bool   // it came with "and", "what about" or the like
	doubtful  bool   // the rest of the turn may qualify it, so it is never matched
}

// A part is a question with what the grammar and tf-idf make of it.
type part struct {
	question
	ranking
}

// questions cuts a cleaned turn into at least one question, and at most maxQuestions.
func (m *Model) questions(whole question, s scope) (questions []question) {
	speech := check.Hear(whole.said)
	if m.isVariation(whole.said, s) || len(m.clauses(speech)) <= 1 && len(m.items(speech, s)) <= 1 {
		return []question{whole}
	}
	for _, p := range m.byClause(m.try(whole, s), s) {
		for _, item := range m.byItem(p, s) {
			questions = append(questions, item.question)
		}
	}
	for last := maxQuestions - 1; len(questions) > maxQuestions; questions = slices.Delete(questions, last+1, last+2) {
		questions[last] = question{said: questions[last].said + ", " + questions[last+1].said, doubtful: true}
	}
	return questions
}

// clean drops fillers, but no more of them than it takes for the grammar to parse the rest.
func (m *Model) clean(said string, s scope) question {
	smooth := m.list.Smooth(check.Hear(said))
	q := question{said: said, followsUp: m.list.HasCue(smooth, check.FollowUp)}
	if len(smooth) == 0 {
		return q
	}
	stages := []string{said, smooth.String(), m.list.Trim(smooth).String()}
	at := slices.IndexFunc(stages, func(stage string) bool { return m.isVariation(stage, s) })
	if at < 0 {
		at = slices.IndexFunc(stages, func(stage string) bool { return len(m.ellipses(stage, s)) > 0 })
	}
	if at < 0 {
		at = len(stages) - 1
	}
	q.said = stages[at]
	return q
}

func (m *Model) isVariation(said string, s scope) bool {
	if !s.Method.parses() {
		return false
	}
	_, all := m.parses(said, m.words(said), s.domain)
	return len(all) > 0
}

// A trial is all that the lexical ranking of a part depends on, within one turn.
type trial struct {
	said, aside, previous string
	followsUp             bool
}

func (m *Model) try(q question, s scope) part {
	key := trial{q.said, q.aside, s.Previous, q.followsUp}
	r, known := s.tried[key]
	if !known {
		if r = m.inContext(q, s, m.rankLexically(q, s)); s.tried != nil {
			s.tried[key] = r
		}
	}
	return part{q, r}
}

// fits reports whether the first sentence is a question that adds and leaves out no more than a share of the words.
func (p part) fits(slack float32) bool {
	return p.score() >= splitFrom && asks(p.candidates[0].Sentence) && max(p.candidates[0].fit.Unheard, p.candidates[0].fit.Unexplained) <= slack
}

// byClause gives each clause that asks its own sentence, and sets the others aside.
func (m *Model) byClause(whole part, s scope) []part {
	clauses := m.clauses(check.Hear(whole.said))
	if len(clauses) <= 1 || len(clauses) > maxParts || whole.status == Matched || whole.fits(mostUnexplained) && !clauses[0].isSentence() {
		return []part{whole}
	}
	var found, unserved []part
	var aside string
	best, questions, lost := 0.0, 0, 0
	for _, c := range clauses {
		p := m.try(m.clean(c.String(), s), s)
		asking := asks(p.said) || m.list.HasCue(c.Speech, check.QuestionOpener, check.QuestionWord)
		switch {
		case m.isQuestion(c, p, asking, s):
			found, best, questions = append(found, p), max(best, p.score()), questions+1
			s.Previous = p.first()
		case c.isSentence() && p.status == Matched:
			found = append(found, p)
		case c.isSentence() && asking, c.closes && m.list.CueAt(c.Speech, 0, check.QuestionOpener) > 0 && questions > 0:
			unserved = append(unserved, p)
		default:
			if aside += p.said + ", "; asking {
				lost += m.contentWords(p.said)
			}
		}
	}
	if questions == 0 || questions == 1 && (best <= whole.score() || lost > m.contentWords(found[0].said)) {
		return []part{whole}
	}
	parts := slices.Concat(found, unserved)
	for i := range parts {
		parts[i].aside, parts[i].doubtful = aside, questions < len(clauses)
	}
	return parts
}

// isQuestion asks the most of a clause that runs on into the next, which is often a false start or a preamble.
func (m *Model) isQuestion(c clause, p part, asking bool, s scope) bool {
	switch {
	case asking && (c.isSentence() && p.fits(sentenceSlack) || c.closes && p.fits(clauseSlack) || len(m.byItem(p, s)) > 1):
		return true
	case !p.fits(mostUnexplained) || !asking && !m.list.HasCue(c.Speech, check.Subject):
		return false
	}
	breaksOff := m.contentWords(c.Speech[len(c.Speech)-1:].String()) == 0 // "do you have any, …"
	return !m.tellsWhatIsAsked(p.said, p.candidates[0].id) && (p.candidates[0].Method == Grammar || !breaksOff)
}

// byItem makes a question of each thing that a clause lists, unless one sentence asks them all. It never cuts an instruction.
func (m *Model) byItem(whole part, s scope) (parts []part) {
	items := m.items(check.Hear(whole.said), s)
	if len(items) <= 1 || len(items) > maxParts || whole.fits(mostUnexplained) {
		return []part{whole}
	}
	// A negation or a side may reach over all items, and so may the end of the last: "pain or swelling in the knee".
	last := items[len(items)-1]
	doubtful := whole.doubtful || check.Differ(check.Compare(m.list.Facts(whole.said), m.list.Facts(""))) ||
		m.contentWords(last.String()) > 1
	for i, item := range items {
		q := m.clean(item.String(), s)
		q.aside, q.followsUp = whole.aside, q.followsUp || i > 0
		p := m.try(q, s)
		if !p.fits(clauseSlack) || i > 0 && !p.fits(itemSlack) || m.list.CueAt(item, 0, check.QuestionOpener) == len(item) {
			return []part{whole}
		}
		parts, s.Previous = append(parts, p), p.first()
	}
	for i := range parts {
		parts[i].doubtful = doubtful || m.tellsWhatIsAsked(whole.said, parts[i].candidates[0].id)
	}
	return parts
}

// A clause is a stretch of a turn with at most one question's opening.
type clause struct {
	check.Speech
	opens, closes bool // a sentence
}

func (c clause) isSentence() bool { return c.opens && c.closes }

// clauses cuts after each sentence, and before each further question within one.
func (m *Model) clauses(speech check.Speech) (clauses []clause) {
	start, awaited := 0, false // "since when" awaits its "do you"
	for at := 0; at < len(speech); {
		opener, word := m.list.CueAt(speech, at, check.QuestionOpener), m.list.CueAt(speech, at, check.QuestionWord)
		end := at
		if at > start+1 && !speech.StopsAt(at) && m.list.CueAt(speech, at-1, check.Coordinator) == 1 {
			end--
		}
		afresh := end < at || speech.PausesAt(at)
		if at > start && (speech.StopsAt(at) || speech.PartsAt(at) && !awaited && (opener > 0 || word > 0 && afresh)) {
			clauses, start, awaited = append(clauses, clause{speech[start:end], speech.StopsAt(start), speech.StopsAt(at)}), at, false
		}
		awaited = word > 0 || awaited && opener == 0
		at += max(1, opener, word)
	}
	return append(clauses, clause{speech[start:], speech.StopsAt(start), true})
}

// items cuts at "and", "or" and commas, or in speech without marks between two variations.
// After a question word, only the first of those part items: "when did it start, this headache?"
func (m *Model) items(speech check.Speech, s scope) (items []check.Speech) {
	start, open := 0, m.list.HasCue(speech, check.QuestionWord)
	for at := 1; at < len(speech); at++ {
		n := m.list.CueAt(speech, at, check.Coordinator)
		if speech.PartsAt(at) && at+n < len(speech) && (n > 0 || speech.PausesAt(at) && !open) {
			items, start = append(items, speech[start:at]), at+n
			at = start
		}
	}
	unmarked := !open && len(speech) <= grammar.MaxParsedWords && !speech.StopsAt(len(speech))
	for at := 1; unmarked && start == 0 && at < len(speech); at++ {
		if speech.PartsAt(at) && m.isVariation(speech[:at].String(), s) && m.isVariation(speech[at:].String(), s) {
			items, start = append(items, speech[:at]), at
		}
	}
	return append(items, speech[start:])
}
