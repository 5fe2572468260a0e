package phrases

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/check"
	"medtolk/text"
)

// A Method is a way to match.
type Method string

// The methods: BabelDr's versions 3, 1 and 2.
const (
	Best    Method = "best" // the grammar when it parses the utterance, else tf-idf
	Grammar Method = "grammar"
	TFIDF   Method = "tfidf"
)

// Methods lists those that can be asked for.
var Methods = []Method{Grammar, TFIDF, Best}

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

// differencePenalty ranks a sentence that differs in meaning below a near one that does not.
const differencePenalty = 0.97

// A Request says how to match. Its zero value asks Best for three candidates from all domains.
type Request struct {
	Method     Method
	Candidates int
	Domain     string
}

// A Result is the answer to one utterance.
type Result struct {
	Utterance  string      `json:"utterance"`
	Status     Status      `json:"status"`
	Candidates []Candidate `json:"candidates"`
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
	sure bool // as far as its method can tell; the guard comes after
}

// Match proposes core sentences for an utterance, the best first.
func (m *Model) Match(utterance string, request Request) (Result, error) {
	domain, err := m.domain(request.Domain)
	if err != nil {
		return Result{}, err
	}
	said := text.Normalize(utterance)
	words := m.words(said)
	if len(words) > MaxWords {
		return Result{}, ErrTooLong
	}
	result := Result{Utterance: utterance, Status: Rejected, Candidates: []Candidate{}}
	var candidates []Candidate
	if request.Method != TFIDF {
		candidates = m.parse(said, words, domain)
	}
	facts := m.list.Facts(said)
	m.guard(candidates, facts)
	if request.Method != Grammar && !slices.ContainsFunc(candidates, isClean) {
		candidates = m.addSimilar(candidates, said, facts, domain)
	}
	if len(candidates) == 0 {
		return result, nil
	}
	result.Status, result.Candidates = status(candidates), candidates[:min(len(candidates), cmp.Or(request.Candidates, DefaultCandidates))]
	for i := range result.Candidates {
		c := &result.Candidates[i]
		c.Sentence, c.Score = strings.Clone(c.Sentence), math.Round(1000*c.Score)/1000
		marks := m.grammar.MarksOf(c.id)
		c.Answer, c.Urgent = marks.Answer, marks.Urgent
	}
	return result, nil
}

func isClean(c Candidate) bool { return !check.Differ(c.Differences) }

func status(candidates []Candidate) Status {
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

// guard marks how each candidate differs from the utterance in negation, side, number or unit, and sorts them.
func (m *Model) guard(candidates []Candidate, utterance *check.Facts) {
	for i := range candidates {
		c := &candidates[i]
		if c.Differences = check.Compare(utterance, m.list.Facts(c.Sentence)); !isClean(*c) {
			c.Score *= math.Pow(differencePenalty, float64(len(c.Differences)))
		}
	}
	slices.SortStableFunc(candidates, func(a, b Candidate) int { return cmp.Compare(b.Score, a.Score) })
}

// loneLetter finds a consonant that stands for a word, as "D" for "droit", though "d'" is a mere filler.
var loneLetter = regexp.MustCompile(` [B-DF-HJ-NP-TV-XZ]([ .,?!]|$)| [b-df-hj-np-tv-xz][ .?!]*$`)

func (m *Model) addSimilar(parsed []Candidate, said string, facts *check.Facts, domain uint32) []Candidate {
	letters := m.words(strings.Join(loneLetter.FindAllString(said, -1), " "))
	said = strings.ToLower(said)
	for _, rewrite := range m.grammar.Rewrites {
		said = strings.ReplaceAll(said, strings.ToLower(rewrite.From), rewrite.To)
	}
	words := m.words(said)
	candidates := parsed
	for _, hit := range m.index.Search(words[:min(len(words), MaxWords)], domain) {
		if !slices.ContainsFunc(parsed, func(c Candidate) bool { return c.id == hit.Sentence }) {
			c := Candidate{Sentence: m.grammar.Sentences.At(hit.Sentence), Score: float64(hit.Score), Method: TFIDF, id: hit.Sentence}
			abbreviates := slices.ContainsFunc(letters, func(letter string) bool { return !slices.Contains(m.words(c.Sentence), letter) })
			// Without a word list, similarity would pass a wrong dose, so only the grammar can be sure.
			c.sure = m.list != nil && hit.Score >= matchFrom && hit.Unheard == 0 && hit.Unexplained <= mostUnexplained &&
				!abbreviates && !m.asksWhatIsTold(said, c.id) && !m.tellsWhatIsAsked(said, c.id)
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
