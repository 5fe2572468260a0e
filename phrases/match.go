package phrases

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/check"
	"medtolk/text"
)

// A Method is a way to match.
type Method string

// The methods.
const (
	Grammar     Method = "grammar"         // BabelDr's version 1
	TFIDF       Method = "tfidf"           // version 2
	NMT         Method = "nmt"             // version 4
	Constrained Method = "nmt-constrained" // NMT that can put out only core sentences
	Hybrid      Method = "nmt-hybrid"      // version 5: the grammar when it parses the utterance, else NMT
	Encoder     Method = "encoder"
	Best        Method = "best" // all that the model has; with no neural method, version 3
)

// Context marks a candidate that completes an ellipsis. It cannot be asked for.
const Context Method = "context"

// Methods lists those that can be asked for.
var Methods = []Method{Grammar, TFIDF, NMT, Constrained, Hybrid, Encoder, Best}

// Methods lists those that this model was built with.
func (m *Model) Methods() []Method {
	return slices.DeleteFunc(slices.Clone(Methods), func(method Method) bool {
		return method == Encoder && m.encoder == nil || m.nmt == nil && (method == NMT || method == Constrained || method == Hybrid)
	})
}

// parses reports whether the method asks the grammar.
func (method Method) parses() bool {
	return method == "" || method == Best || method == Grammar || method == Hybrid
}

// A Status says how far the first candidate can be trusted. The clinician approves it whatever the status.
type Status string

// The statuses.
const (
	Matched  Status = "matched"
	Unsure   Status = "unsure"
	Rejected Status = "rejected"
)

// MaxWords is the longest utterance. A long turn of a consultation has about 60 words.
const MaxWords = 400

// DefaultCandidates is how many sentences an utterance gets, unless the request says otherwise.
const DefaultCandidates = 3

// ErrTooLong refuses an utterance of more than MaxWords.
var ErrTooLong = fmt.Errorf("the utterance is over the limit of %d words", MaxWords)

// What tf-idf must show for each status.
const (
	rejectBelow     = 0.55
	matchFrom       = 0.8
	matchMargin     = 0.03 // over the next sentence
	mostUnexplained = 0.15 // of the utterance's weight
)

// A Request says how to match. Its zero value asks Best for three candidates from all domains.
type Request struct {
	Method     Method
	Candidates int
	Domain     string
	Previous   string // the core sentence that came before, if any; one that the phrasebook lacks is no context
}

// A scope is a request with its domain looked up.
type scope struct {
	Request
	domain  uint32
	without uint32 // a sentence that is taken away, plus one
}

// A Result is the answer to one utterance.
type Result struct {
	Utterance  string      `json:"utterance"`
	Status     Status      `json:"status"`
	Candidates []Candidate `json:"candidates"`
	Also       []Result    `json:"also,omitempty"` // the turn's further questions
}

// Proposal is the first sentence, or empty if the utterance is rejected.
func (r Result) Proposal() string {
	if r.Status == Rejected || len(r.Candidates) == 0 {
		return ""
	}
	return r.Candidates[0].Sentence
}

// A Candidate is a core sentence that may say what the clinician said.
type Candidate struct {
	Sentence    string          `json:"sentence"`
	Score       float64         `json:"score"`
	Method      Method          `json:"method"`
	Answer      catalog.Answer  `json:"answer,omitzero"`
	Urgent      bool            `json:"urgent,omitempty"`
	Differences []check.Finding `json:"differences,omitempty"` // from the utterance to the sentence

	id                   uint32
	sure                 bool    // as far as its method can tell; the guard comes after
	unheard, unexplained float32 // as in a tfidf.Hit
}

// A ranking is the candidates for one question, the best first.
type ranking struct {
	status     Status
	candidates []Candidate
}

func (r ranking) score() float64 {
	if len(r.candidates) == 0 {
		return 0
	}
	return r.candidates[0].Score
}

// first is the best sentence, or empty.
func (r ranking) first() string {
	if len(r.candidates) == 0 {
		return ""
	}
	return r.candidates[0].Sentence
}

func (r ranking) isBy(method Method) bool {
	return len(r.candidates) > 0 && r.candidates[0].Method == method
}

// Match proposes core sentences for each question of a turn, the best first.
func (m *Model) Match(utterance string, request Request) (Result, error) {
	domain, err := m.domain(request.Domain)
	if err != nil {
		return Result{}, err
	}
	if request.Method != "" && !slices.Contains(m.Methods(), request.Method) {
		return Result{}, fmt.Errorf("the model was built without the method %s; build it again without --fast", request.Method)
	}
	said, s := text.Normalize(utterance), scope{Request: request, domain: domain}
	if len(m.words(said)) > MaxWords {
		return Result{}, ErrTooLong
	}
	var results []Result
	for _, q := range m.questions(said, s) {
		r := m.result(q, s, m.rank(q, s))
		switch at := slices.IndexFunc(results, r.repeats); {
		case at < 0:
			results, s.Previous = append(results, r), r.Proposal()
		case r.Status != Matched: // its words may have asked something else
			results[at].Status = Unsure
		}
	}
	first := results[0]
	first.Utterance, first.Also = utterance, results[1:]
	return first, nil
}

// repeats reports whether a question adds nothing to an earlier one, not even a difference.
func (r Result) repeats(earlier Result) bool {
	return r.Proposal() != "" && r.Proposal() == earlier.Proposal() && slices.Equal(r.Candidates[0].Differences, earlier.Candidates[0].Differences)
}

func (m *Model) result(q question, s scope, r ranking) Result {
	result := Result{Utterance: q.said, Status: r.status, Candidates: []Candidate{}}
	if q.doubtful && r.status == Matched {
		result.Status = Unsure
	}
	for _, c := range r.candidates[:min(len(r.candidates), cmp.Or(s.Candidates, DefaultCandidates))] {
		marks := m.grammar.MarksOf(c.id)
		c.Sentence, c.Score, c.Answer, c.Urgent = strings.Clone(c.Sentence), math.Round(1000*c.Score)/1000, marks.Answer, marks.Urgent
		result.Candidates = append(result.Candidates, c)
	}
	return result
}

// rank returns the guarded candidates for one cleaned question. What completes an ellipsis needs no neural method, which sees no context.
func (m *Model) rank(q question, s scope) ranking {
	lexical := m.inContext(q, s, m.rankLexically(q, s))
	switch {
	case s.Method == Grammar || s.Method == TFIDF || len(m.words(q.said)) == 0 || lexical.isBy(Context):
	case s.Method == Hybrid && !lexical.isBy(Grammar):
		return m.rankAlone(q, s, NMT, lexical.candidates)
	case !s.Method.parses():
		return m.rankAlone(q, s, s.Method, lexical.candidates)
	case s.Method != Hybrid && m.RankerName() != "":
		return m.rankBest(q, s, lexical)
	}
	return lexical
}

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
	return ranking{status(candidates), candidates}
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
	words := m.words(said)
	candidates := parsed
	for _, hit := range m.index.Search(words[:min(len(words), MaxWords)], domain) {
		if !slices.ContainsFunc(parsed, func(c Candidate) bool { return c.id == hit.Sentence }) {
			c := Candidate{Sentence: m.grammar.Sentences.At(hit.Sentence), Score: float64(hit.Score), Method: TFIDF, id: hit.Sentence}
			c.unheard, c.unexplained = hit.Unheard, hit.Unexplained
			// Without a word list, similarity would pass a wrong dose, so only the grammar can be sure.
			c.sure = m.list != nil && hit.Score >= matchFrom && hit.Unheard == 0 && hit.Unexplained <= mostUnexplained &&
				!m.abbreviates(written, c.Sentence) && !m.hasStrayFact(said, c) && !m.asksWhatIsTold(said, c.id) && !m.tellsWhatIsAsked(said, c.id)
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
