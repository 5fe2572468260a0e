package phrases

import (
	"math"
	"slices"
	"sync"

	"medtolk/check"
	"medtolk/neural"
	"medtolk/top"
)

// What is known of each candidate. A method that the model lacks leaves its features at zero.
const (
	encoderLog = iota
	encoderProbability
	encoderNearest
	nmtLog
	nmtProbability
	lexicalScore
	lexicalMiss // tf-idf did not find it at all
	lexicalSure
	unheardShare
	unexplainedShare
	negationDiffers
	factsDiffer // in side, number or unit
	otherMood   // a question for an instruction, or the reverse
	wasParsed
	substitutes // a word was said in place of one of its own, as in a near miss
	oneOfMany   // the logarithm of how many sentences its rule gives
	isKey
	sameDomain // as the sentence before
	carried    // the share of its words that were not said, but are in the sentence before
	unsaid     // and the share that are in neither
	featureCount
)

const (
	perMethod  = 8 // candidates that each method puts forward
	nmtWidth   = 3
	leastLog   = -12 // below this, one impossibility is as good as another
	usefulFrom = 0.8 // the accuracy that NMT must have on held-out variations to be worth asking
)

var graphs = sync.Pool{New: func() any { return new(neural.Graph) }}

func withGraph(use func(g *neural.Graph)) {
	g := graphs.Get().(*neural.Graph)
	defer graphs.Put(g)
	g.Reset()
	use(g)
}

func (m *Model) asksNMT() bool { return m.nmt != nil && m.nmt.Accuracy >= usefulFrom }

func (m *Model) allows(s scope) func(sentence uint32) bool {
	return func(sentence uint32) bool {
		return sentence+1 != s.without && m.grammar.SentenceInDomain(sentence, s.domain)
	}
}

// likeliest returns the encoder's best sentences.
func likeliest(logProbabilities, nearest []float32, allowed func(uint32) bool) (best []uint32) {
	for id := range uint32(len(nearest)) {
		if nearest[id] > -1 && allowed(id) {
			best = top.Insert(best, id, perMethod, func(id uint32) float32 { return logProbabilities[id] })
		}
	}
	return best
}

// propose returns a guarded candidate for a sentence, with what the lexical methods know of it.
func (m *Model) propose(id uint32, lexical []Candidate, facts *check.Facts) Candidate {
	if at := slices.IndexFunc(lexical, func(c Candidate) bool { return c.id == id }); at >= 0 {
		return lexical[at]
	}
	c := Candidate{Sentence: m.grammar.Sentences.At(id), id: id, unheard: 0.5, unexplained: 0.5}
	c.compare(facts, m.list)
	return c
}

// gather returns the best candidates of all methods, and a row of features for each.
func (m *Model) gather(q question, s scope, lexical []Candidate) (candidates []Candidate, features []float32) {
	allowed, facts := m.allows(s), m.list.Facts(q.aside+" "+q.said)
	var ids []uint32
	add := func(id uint32) {
		if allowed(id) && !slices.Contains(ids, id) {
			ids, candidates = append(ids, id), append(candidates, m.propose(id, lexical, facts))
		}
	}
	for _, c := range lexical[:min(len(lexical), perMethod)] {
		add(c.id)
	}
	withGraph(func(g *neural.Graph) {
		var logs, nearest, translated []float32
		if m.encoder != nil {
			reading := m.encoder.Read(g, q.said)
			logs, nearest = reading.LogProbabilities, reading.Nearest
			for _, id := range likeliest(logs, nearest, allowed) {
				add(id)
			}
		}
		if m.asksNMT() {
			reading := m.nmt.Read(g, m.words(q.said))
			for _, hit := range reading.Constrained(nmtWidth, allowed) {
				add(hit.Sentence)
			}
			if len(ids) > 0 {
				translated = reading.LogProbabilities(ids)
			}
		}
		features = make([]float32, featureCount*len(ids))
		for i, c := range candidates {
			f := features[i*featureCount:]
			if logs != nil {
				f[encoderLog], f[encoderProbability], f[encoderNearest] = max(leastLog, logs[c.id]), exp(logs[c.id]), nearest[c.id]
			}
			if translated != nil {
				f[nmtLog], f[nmtProbability] = max(2*leastLog, translated[i]), exp(translated[i])
			}
			m.describe(f, q, s, c)
		}
	})
	return candidates, features
}

func exp(x float32) float32 { return float32(math.Exp(float64(x))) }

func flag(b bool) float32 {
	if b {
		return 1
	}
	return 0
}

func (m *Model) describe(f []float32, q question, s scope, c Candidate) {
	previous, known := m.grammar.SentenceID(s.Previous)
	f[oneOfMany], f[isKey] = float32(math.Log(float64(m.grammar.Kin(c.id)))), flag(m.grammar.MarksOf(c.id).Key)
	f[sameDomain] = flag(known && len(m.grammar.Domains) > 1 && m.grammar.ShareDomain(c.id, previous))
	own, said, before := slices.DeleteFunc(m.words(c.Sentence), m.list.IsFiller), m.words(q.said), m.words(s.Previous)
	for _, word := range own {
		if !slices.Contains(said, word) {
			f[carried] += flag(slices.Contains(before, word)) / float32(len(own))
			f[unsaid] += flag(!slices.Contains(before, word)) / float32(len(own))
		}
	}
	f[lexicalScore], f[lexicalMiss], f[lexicalSure] = float32(c.Score), flag(c.Score == 0), flag(c.sure)
	f[unheardShare], f[unexplainedShare], f[wasParsed] = c.unheard, c.unexplained, flag(c.Method == Grammar)
	f[substitutes] = flag(c.unheard > 0 && c.unexplained > 0)
	f[otherMood] = flag(m.asksWhatIsTold(q.said, c.id) || m.tellsWhatIsAsked(q.said, c.id))
	for _, d := range c.Differences {
		f[negationDiffers] += flag(d.Check == check.Negation)
		f[factsDiffer] += flag(d.Check != check.Negation && d.Check != check.NotChecked)
	}
}
