package phrases

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/check"
	"medtolk/phrases/tfidf"
	"medtolk/text"
)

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
	without uint32            // a sentence that is taken away, plus one
	tried   map[trial]ranking // of the turn at hand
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

// doubt leaves none of a turn's questions matched.
func (r *Result) doubt() {
	if r.Status == Matched {
		r.Status = Unsure
	}
	for i := range r.Also {
		r.Also[i].doubt()
	}
}

// A Candidate is a core sentence that may say what the clinician said.
type Candidate struct {
	Sentence    string          `json:"sentence"`
	Score       float64         `json:"score"`
	Method      Method          `json:"method"`
	Answer      catalog.Answer  `json:"answer,omitzero"`
	Urgent      bool            `json:"urgent,omitempty"`
	Differences []check.Finding `json:"differences,omitempty"` // from the utterance to the sentence

	id   uint32
	sure bool          // as far as its method can tell; the guard comes after
	fit  tfidf.Measure // only its Hit, unless Best has weighed it
}

func (c Candidate) isSame(other Candidate) bool { return c.id == other.id }

// A ranking is the candidates for one question, the best first.
type ranking struct {
	status      Status
	candidates  []Candidate
	completions []Candidate  // of an ellipsis, whether or not they come first
	facts       *check.Facts // of the question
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
	said, s := text.Normalize(utterance), scope{Request: request, domain: domain, tried: map[trial]ranking{}}
	if len(m.words(said)) > MaxWords {
		return Result{}, ErrTooLong
	}
	var results []Result
	whole, opening := m.clean(said, s), s
	questions := m.questions(whole, s)
	for _, q := range questions {
		r := m.result(q, s, m.rank(q, s))
		switch at := slices.IndexFunc(results, r.repeats); {
		case at < 0:
			results, s.Previous = append(results, r), r.Proposal()
		case r.Status != Matched: // its words may have asked something else
			results[at].Status = Unsure
		}
	}
	if m.weighs(s) && questions[0].said != whole.said && results[0].Status != Matched {
		results = reconsider(results, m.result(whole, opening, m.rank(whole, opening)), len(questions) == 1)
	}
	first := results[0]
	first.Utterance, first.Also = utterance, results[1:]
	return first, nil
}

// reconsider lets the whole turn's sentence lead if it is likelier than the first part's, since cuts are made by the words
// alone. The other questions stay, and a turn that has several is no longer matched as a whole.
func reconsider(parts []Result, whole Result, single bool) []Result {
	switch at := slices.IndexFunc(parts, func(r Result) bool { return r.Proposal() == whole.Proposal() }); {
	case whole.Status == Rejected:
	case single && at == 0 && whole.Status == Matched:
		return []Result{whole}
	case at == 0 || parts[0].Status != Rejected && parts[0].Candidates[0].Score >= whole.Candidates[0].Score:
	case single:
		whole.Status = Unsure
		return []Result{whole}
	case at > 0:
		return slices.Concat(parts[at:at+1], parts[:at], parts[at+1:])
	case len(parts) < maxQuestions:
		whole.Status = Unsure
		return slices.Insert(parts, 0, whole)
	}
	return parts
}

// repeats reports whether a question adds nothing to an earlier one, not even a difference.
func (r Result) repeats(earlier Result) bool {
	return r.Proposal() != "" && r.Proposal() == earlier.Proposal() && slices.Equal(r.Candidates[0].Differences, earlier.Candidates[0].Differences)
}

func (m *Model) result(q question, s scope, r ranking) Result {
	result := Result{Utterance: q.said, Status: r.status, Candidates: []Candidate{}}
	if q.doubtful {
		result.doubt()
	}
	for _, c := range leading(r.candidates, cmp.Or(s.Candidates, DefaultCandidates)) {
		marks := m.grammar.MarksOf(c.id)
		c.Sentence, c.Score, c.Answer, c.Urgent = strings.Clone(c.Sentence), rounded(c.Score), marks.Answer, marks.Urgent
		result.Candidates = append(result.Candidates, c)
	}
	return result
}

func rounded(score float64) float64 { return math.Round(1000*score) / 1000 }

// weighs reports whether the request gets Best with a neural method.
func (m *Model) weighs(s scope) bool { return cmp.Or(s.Method, Best) == Best && m.RankerName() != "" }

// rank returns the guarded candidates for one cleaned question. A neural method by itself sees no context, so the completion of an ellipsis stands.
func (m *Model) rank(q question, s scope) ranking {
	lexical := m.try(q, s).ranking
	switch {
	case len(m.words(q.said)) == 0:
	case m.weighs(s):
		return m.rankBest(q, s, lexical)
	case s.Method == TFIDF || lexical.isBy(Context):
	case s.Method == Hybrid && !lexical.isBy(Grammar):
		return m.rankAlone(q, s, NMT, lexical)
	case !s.Method.parses():
		return m.rankAlone(q, s, s.Method, lexical)
	}
	return lexical
}
