package phrases

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"

	"medtolk/check"
)

// differencePenalty ranks a sentence that differs in meaning below a near one that does not.
const differencePenalty = 0.97

func isClean(c Candidate) bool { return !check.Differ(c.Differences) }

// guard marks how each candidate differs from the utterance in negation, side, number or unit, and sorts them.
func (m *Model) guard(candidates []Candidate, utterance *check.Facts) {
	for i := range candidates {
		candidates[i].compare(utterance, m.list)
	}
	slices.SortStableFunc(candidates, byScore)
}

func byScore(a, b Candidate) int { return cmp.Compare(b.Score, a.Score) }

func (c *Candidate) compare(utterance *check.Facts, list *check.WordList) {
	if c.Differences = check.Compare(utterance, list.Facts(c.Sentence)); !isClean(*c) {
		c.Score *= math.Pow(differencePenalty, float64(len(c.Differences)))
	}
}

// loneLetter finds a consonant that stands for a word, as "D" for "droit", though "d'" is a mere filler.
var loneLetter = regexp.MustCompile(` [B-DF-HJ-NP-TV-XZ]([ .,?!]|$)| [b-df-hj-np-tv-xz][ .?!]*$`)

// abbreviates reports whether such a letter was said that the sentence lacks.
func (m *Model) abbreviates(said, sentence string) bool {
	letters := m.words(strings.Join(loneLetter.FindAllString(said, -1), " "))
	return slices.ContainsFunc(letters, func(letter string) bool { return !slices.Contains(m.words(sentence), letter) })
}

// hasStrayFact finds a word that the variation lacks, and that the guard passes over for want of a number or a plain
// negation: "packs" for "cigarettes", "absence", "both".
func (m *Model) hasStrayFact(said string, c Candidate) bool {
	own := m.words(c.Sentence)
	return c.fit.Unexplained > 0 && slices.ContainsFunc(m.words(said), func(word string) bool {
		class := m.list.Class(word)
		isOwn := func(other string) bool { return other == word || class != "" && m.list.Class(other) == class }
		return (class != "" || m.list.MayNegate(word) || m.list.Qualifies(word)) && !m.list.IsFiller(word) && !slices.ContainsFunc(own, isOwn)
	})
}

// hidesDifference reports whether the utterance may differ in a way that the guard cannot see.
func (m *Model) hidesDifference(said string, c Candidate) bool {
	return m.abbreviates(said, c.Sentence) || m.hasStrayFact(said, c)
}

// swapsWord is what another body part, symptom or tense looks like: a word of the variation is missing, and one that no variation has was said.
func (c Candidate) swapsWord() bool { return c.fit.Unheard > 0 && c.fit.Foreign > 0 }

// rareFrom parts the words that many rules have, such as "notice", from those that may change the meaning.
const rareFrom = 0.6

// mayMatch holds back what no likeness may decide. Without a word list, that is everything: a wrong dose looks like the right one.
func (m *Model) mayMatch(q question, c Candidate) bool {
	switch {
	case c.sure && c.Method != TFIDF:
		return true
	case max(c.fit.RarestForeign, c.fit.RarestUnheard) >= rareFrom: // "glandular fever" is not "fever", nor the reverse
		return false
	case c.sure:
		return true
	case m.list == nil || c.Method == Grammar || c.Method == Context || c.swapsWord() || m.tellsWhatIsAsked(q.said, c.id):
		return false
	case m.says(q.said, check.QuestionWord) && !m.says(c.Sentence, check.QuestionWord):
		return false // "when did you fall?" is not "Did you fall?"
	case !asks(c.Sentence): // it is followed and not answered, so a slip in it shows nowhere
		return false
	case !asks(q.said) && !m.says(q.said, check.QuestionOpener, check.QuestionWord):
		return false // "take aspirin" is not "Do you take aspirin?", nor "you can eat for now" "Can you eat?"
	}
	return !m.hidesDifference(q.said, c)
}
