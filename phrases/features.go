package phrases

import (
	"math"
	"slices"

	"medtolk/check"
)

// What is known of each candidate. A method that the model lacks leaves its features at zero.
const (
	encoderLog = iota
	encoderProbability
	encoderScore
	encoderNearest
	encoderContext // how near it is to the sentence before
	nmtLog
	nmtProbability
	lexicalScore
	lexicalFirst
	lexicalSure
	wasParsed
	unheardShare // these are as in a tfidf.Measure
	unexplainedShare
	foreignShare
	topicalShare
	unknownShare
	rarestForeign
	carriedShare
	unsaidShare
	keptOfBefore
	substitutes // a word was said in place of one of its own, as in a near miss
	negationDiffers
	factsDiffer // in side, number or unit
	otherMood   // a question for an instruction, or the reverse
	dropsQuestionWord
	asksSomething
	oneOfMany // the logarithm of how many sentences its rule gives
	lineCount
	isKey
	sameDomain // as the sentence before
	sameRule
	sameSentence
	writtenNear // authors keep the questions on one subject together
	completionLikeness
	completionFirst
	saidLength // these two are the same for all, and bear only on trust
	hasContext
	featureCount
)

func log(n int) float32 { return float32(math.Log(float64(n))) }

func flag(b bool) float32 {
	if b {
		return 1
	}
	return 0
}

// describe returns the function that fills in a candidate's features, but for the neural ones.
func (m *Model) describe(q question, s scope, lexical ranking) func(f []float32, c Candidate) {
	previous, known := m.grammar.SentenceID(s.Previous)
	length, hasQuestionWord := log(1+m.contentWords(q.said)), m.says(q.said, check.QuestionWord)
	return func(f []float32, c Candidate) {
		f[lexicalScore], f[lexicalFirst], f[lexicalSure], f[wasParsed] = c.fit.Score, flag(lexical.first() == c.Sentence), flag(c.sure), flag(c.Method == Grammar)
		f[unheardShare], f[unexplainedShare], f[substitutes] = c.fit.Unheard, c.fit.Unexplained, flag(c.swapsWord())
		f[foreignShare], f[topicalShare], f[unknownShare], f[rarestForeign] = c.fit.Foreign, c.fit.Topical, c.fit.Unknown, c.fit.RarestForeign
		f[carriedShare], f[unsaidShare], f[keptOfBefore] = c.fit.Carried, c.fit.Unsaid, c.fit.Kept
		for _, d := range c.Differences {
			f[negationDiffers] += flag(d.Check == check.Negation)
			f[factsDiffer] += flag(d.Check != check.Negation && d.Check != check.NotChecked)
		}
		f[otherMood], f[asksSomething] = flag(m.hasOtherMood(q.said, c.id)), flag(asks(c.Sentence))
		f[dropsQuestionWord] = flag(hasQuestionWord && !m.says(c.Sentence, check.QuestionWord))
		f[oneOfMany], f[lineCount], f[isKey] = log(m.grammar.Kin(c.id)), log(c.fit.Lines), flag(m.grammar.MarksOf(c.id).Key)
		if f[saidLength], f[hasContext] = length, flag(known); !known {
			return
		}
		const nearRules = 5
		apart := math.Abs(float64(m.grammar.RulesOf(c.id)[0].Rule) - float64(m.grammar.RulesOf(previous)[0].Rule))
		f[sameDomain], f[writtenNear] = flag(len(m.grammar.Domains) > 1 && m.grammar.ShareDomain(c.id, previous)), float32(1/(1+apart/nearRules))
		f[sameRule], f[sameSentence] = flag(m.grammar.ShareRule(c.id, previous)), flag(c.id == previous)
		if at := slices.IndexFunc(lexical.completions, c.isSame); at >= 0 {
			f[completionLikeness], f[completionFirst] = float32(lexical.completions[at].Score), flag(at == 0 && lexical.isBy(Context))
		}
	}
}
