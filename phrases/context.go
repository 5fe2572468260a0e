package phrases

import (
	"slices"
	"strings"

	"medtolk/check"
	"medtolk/phrases/tfidf"
)

// An ellipsis leaves out what the sentence before has said: "and the knee?". Its completions come from the
// grammar's Ellipsis lines, and from the variations that its words make together with those of that sentence.

// longestEllipsis is in words that are no fillers.
const longestEllipsis = 5

// What a completion's score is made of.
const (
	baseShare      = 0.55
	keptShare      = 0.25
	relatedShare   = 0.1
	formShare      = 0.1 // for an Ellipsis line, or for the rule or the frame of the sentence before
	unheardCost    = 0.5
	differenceCost = 0.1
	moodCost       = 0.15 // for an instruction after a question, or the reverse
	joinCost       = 0.25 // for asking again: "and alcohol?" is not "Do you smoke or drink alcohol?"
)

// What a completion must score.
const (
	completeFrom    = 0.55 // to come first
	contestFrom     = 0.65 // to cast doubt on a variation that the words are by themselves
	overruleFrom    = 0.8  // to come before it
	completedMargin = 0.05 // over the next completion, to be matched
)

// relatedFrom is how much of the sentence before a completion of another form must account for, to be matched.
const relatedFrom = 0.9

// inContext puts the completions of an ellipsis ahead of what its words give alone. It leaves a full question as it is.
func (m *Model) inContext(q question, s scope, alone ranking) ranking {
	previous, known := m.grammar.SentenceID(s.Previous)
	if !known {
		return alone
	}
	likely := m.seemsEllipsis(q, s, alone)
	if !likely && (m.contentWords(q.said) > longestEllipsis || m.says(q.said, check.Subject)) {
		return alone
	}
	completions := m.complete(q, previous, s)
	if alone.completions = completions; len(completions) == 0 {
		return alone
	}
	if !likely || !displaces(completions[0], alone) {
		if m.contests(completions[0], q, alone) {
			alone.status, alone.candidates = Unsure, distinct(slices.Concat(alone.candidates[:1], completions[:1], alone.candidates[1:]))
		}
		return alone
	}
	first, r := completions[0], ranking{Unsure, completions, completions, alone.facts}
	ahead := len(completions) == 1 || first.Score-completions[1].Score >= completedMargin
	if first.sure && ahead && isClean(first) && (alone.status != Matched || m.staysOnSubject(q, s)) {
		r.status = Matched
	}
	if len(alone.candidates) > 0 { // second, in case the clinician has changed the subject
		r.candidates = distinct(slices.Concat(completions[:1], alone.candidates[:1], completions[1:], alone.candidates[1:]))
	}
	return r
}

// contests reports whether a completion casts doubt on a match: after a question on the family, "diabetes?" may not be about the patient.
// One that only asks again does not, nor does an open question where the words open a closed one.
func (m *Model) contests(c Candidate, q question, alone ranking) bool {
	adds := func(cue check.Cue) bool { return m.says(c.Sentence, cue) && !m.says(alone.first(), cue) }
	return alone.status == Matched && !c.isSame(alone.candidates[0]) && c.Score >= contestFrom && c.fit.Unheard == 0 &&
		!adds(check.Coordinator) && (!adds(check.QuestionWord) || !m.says(q.said, check.QuestionOpener))
}

func displaces(c Candidate, alone ranking) bool {
	switch {
	case c.Score < completeFrom, c.fit.Unheard > 0 && c.Score < alone.score():
		return false
	case alone.status != Matched:
		return true
	}
	return c.id != alone.candidates[0].id && (alone.candidates[0].Method != Grammar || c.Score >= overruleFrom)
}

// staysOnSubject tells "since when?" and "and on the left?" from "and a cough?", which may open a new one.
func (m *Model) staysOnSubject(q question, s scope) bool {
	return m.says(q.said, check.QuestionWord) || m.list.Opposite(q.said) != "" && m.list.Opposite(s.Previous) != ""
}

func (m *Model) seemsEllipsis(q question, s scope, alone ranking) bool {
	speech, short := check.Hear(q.said), m.contentWords(q.said) <= longestEllipsis
	full := m.says(q.said, check.QuestionOpener) || m.list.CueAt(speech, m.list.CueAt(speech, 0, check.QuestionWord), check.Subject) > 0
	if alone.status == Matched {
		isSentence := slices.Contains(m.verbatim(m.words(q.said), s.domain), alone.candidates[0].id)
		return short && !full && !isSentence && (q.followsUp || m.staysOnSubject(q, s))
	}
	refersBack := m.says(q.said, check.Pronoun) && !m.says(q.said, check.Subject)
	return short && (!full || refersBack) || len(m.ellipses(q.said, s)) > 0
}

// ellipses returns the sentences whose Ellipsis lines have these words.
func (m *Model) ellipses(said string, s scope) []uint32 {
	if !s.Method.parses() {
		return nil
	}
	return m.parseBy(m.grammar.ParseEllipsis, said, m.words(said), s.domain)
}

// complete returns the sentences that an ellipsis may stand for, guarded, the best first.
func (m *Model) complete(q question, previous uint32, s scope) (candidates []Candidate) {
	said, before := m.essence(q, s), m.words(s.Previous)
	found := m.index.Relate(m.ellipses(q.said, s), before)
	written, hasPronoun := len(found), m.says(said, check.Pronoun)
	isNew := func(word string) bool {
		return !m.list.IsFiller(word) && !m.list.IsNegation(word) && !slices.Contains(before, word)
	}
	// Words alone cannot tell what "it" stands for, so the author's lines settle that where there are any.
	if s.Method != Grammar && slices.ContainsFunc(m.words(said), isNew) && (written == 0 || !hasPronoun) {
		found = append(found, m.index.Complete(m.words(said), before, s.domain)...)
	}
	for i, f := range found {
		c := Candidate{Sentence: m.grammar.Sentences.At(f.Sentence), Method: Context, id: f.Sentence}
		c.fit.Unheard, c.fit.Unexplained = f.Unheard, 1-f.Said
		start, end := frame(m.words(c.Sentence), before)
		alike := m.grammar.ShareRule(c.id, previous) || len(start)+len(end) > max(2, len(before)/2)
		if c.Score = m.completionScore(f, alike || i < written, said, s); c.id == previous || c.Score < completeFrom/2 || len(m.grammar.MarksOf(c.id).OptionOf) > 0 {
			continue
		}
		fits := alike || i < written && f.Related >= relatedFrom || i >= written && !hasPronoun && f.Kept >= relatedFrom
		c.sure = fits && f.Exact && f.Unheard == 0 && m.mayBeSure(q, said, c)
		if c.compare(m.list.Facts(q.aside+" "+m.withCarried(start, said, end)), m.list); !isClean(c) {
			c.Score -= differenceCost
		}
		candidates = append(candidates, c)
	}
	slices.SortStableFunc(candidates, byScore)
	return distinct(candidates)
}

// mayBeSure rules out instructions: "three times?" after a dose may correct it, add to it, or ask. It also rules
// out a side that nobody said: "and the leg?" after the left arm may mean either leg.
func (m *Model) mayBeSure(q question, said string, c Candidate) bool {
	carriesSide := m.list.Opposite(c.Sentence) != m.list.Opposite(said) && !m.says(said, check.QuestionWord)
	return m.list != nil && asks(c.Sentence) && !carriesSide && !m.tellsWhatIsAsked(q.said, c.id) && !m.abbreviates(q.said, c.Sentence)
}

// essence is an ellipsis without its "what about", and with the side that "the other one" means.
func (m *Model) essence(q question, s scope) string {
	speech := m.list.TrimFollowUp(check.Hear(q.said))
	if n, side := m.list.CueAt(speech, 0, check.OtherSide), m.list.Opposite(s.Previous); n > 0 && side != "" {
		return side + " " + speech[n:].String()
	}
	return speech.String()
}

func (m *Model) completionScore(c tfidf.Completion, inForm bool, said string, s scope) float64 {
	sentence, score := m.grammar.Sentences.At(c.Sentence), baseShare+keptShare*c.Kept+relatedShare*c.Related*c.Related-unheardCost*c.Unheard
	if inForm {
		score += formShare
	}
	if asks(sentence) != asks(s.Previous) {
		score -= moodCost
	}
	if c.Kept > 0 && m.says(sentence, check.Coordinator) && !m.says(s.Previous+" "+said, check.Coordinator) {
		score -= joinCost
	}
	return float64(c.Said * score)
}

// frame returns the start and the end that a completion has in common with the sentence before.
func frame(words, before []string) (start, end []string) {
	first, last, most := 0, 0, min(len(words), len(before))
	for first < most && words[first] == before[first] {
		first++
	}
	for first+last < most && words[len(words)-1-last] == before[len(before)-1-last] {
		last++
	}
	return words[:first], words[len(words)-last:]
}

// withCarried is what the guard takes as said: the ellipsis within its frame. "Three times" brings its own "times".
func (m *Model) withCarried(start []string, said string, end []string) string {
	own := m.words(said)
	isOwn := func(word string) bool { return slices.Contains(own, word) }
	return strings.Join(slices.Concat(slices.DeleteFunc(start, isOwn), []string{strings.TrimRight(said, " .?!")}, slices.DeleteFunc(end, isOwn)), " ")
}

func (m *Model) says(said string, kinds ...check.Cue) bool {
	return m.list.HasCue(check.Hear(said), kinds...)
}

func (m *Model) contentWords(said string) int {
	return len(slices.DeleteFunc(m.words(said), m.list.IsFiller))
}

// distinct keeps the first candidate for each sentence.
func distinct(candidates []Candidate) (kept []Candidate) {
	for _, c := range candidates {
		if !slices.ContainsFunc(kept, c.isSame) {
			kept = append(kept, c)
		}
	}
	return kept
}
