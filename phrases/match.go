package phrases

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"medtolk/check"
	"medtolk/text"
	"medtolk/text/fuzzy"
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

// parses returns the sentences that the utterance is a variation of, and the one that is sure, or -1: the only
// one, or the only one that the utterance is word for word.
func (m *Model) parses(said string, words []string, domain uint32) (sure int, all []uint32) {
	var verbatim []uint32
	if id, ok := m.wordings.ID(strings.Join(words, " ")); ok && len(words) > 0 {
		for next := m.lastWorded[id]; next > 0; next = m.sameWording[next-1] {
			if m.grammar.SentenceInDomain(next-1, domain) {
				verbatim = append(verbatim, next-1)
			}
		}
	}
	all = slices.Concat(verbatim, m.grammar.Parse(words, domain))
	// A rule may build "vingt (deux | trois)" from parts.
	if apart := m.list.Words(said, false); !slices.Equal(apart, words) {
		all = append(all, m.grammar.Parse(apart, domain)...)
	}
	slices.Sort(all)
	if all = slices.Compact(all); len(all) == 1 && (len(verbatim) == 0 || !asksWhatIsTold(said, m.grammar.Sentences.At(all[0]))) {
		return int(all[0]), all
	}
	if len(verbatim) > 1 { // "Vous fumez ?" and "Vous fumez." differ only in their marks
		verbatim = slices.DeleteFunc(verbatim, func(id uint32) bool { return !strings.EqualFold(text.Normalize(m.grammar.Sentences.At(id)), said) })
	}
	if len(verbatim) == 1 && !asksWhatIsTold(said, m.grammar.Sentences.At(verbatim[0])) {
		return int(verbatim[0]), all
	}
	return -1, all
}

// asksWhatIsTold tells the question "You can drive?" from the advice "You can drive."
func asksWhatIsTold(said, sentence string) bool {
	return strings.HasSuffix(said, "?") && strings.HasSuffix(sentence, ".")
}

func (m *Model) parse(said string, words []string, domain uint32) []Candidate {
	sure, all := m.parses(said, words, domain)
	candidates := make([]Candidate, len(all))
	for i, id := range all {
		candidates[i] = Candidate{Sentence: m.grammar.Sentences.At(id), Score: 1, Method: Grammar, id: id, sure: int(id) == sure}
		if int(id) != sure { // of several parses, the one that adds least to what was said comes first
			candidates[i].Score = 0.9 + 0.09*fuzzy.Similarity(strings.ToLower(said), strings.ToLower(candidates[i].Sentence))
		}
	}
	return candidates
}

func (m *Model) addSimilar(parsed []Candidate, said string, facts *check.Facts, domain uint32) []Candidate {
	said = strings.ToLower(said)
	for _, rewrite := range m.grammar.Rewrites {
		said = strings.ReplaceAll(said, strings.ToLower(rewrite.From), rewrite.To)
	}
	words := m.words(said)
	candidates := parsed
	for _, hit := range m.index.Search(words[:min(len(words), MaxWords)], domain) {
		if !slices.ContainsFunc(parsed, func(c Candidate) bool { return c.id == hit.Sentence }) {
			c := Candidate{Sentence: m.grammar.Sentences.At(hit.Sentence), Score: float64(hit.Score), Method: TFIDF, id: hit.Sentence}
			// Without a word list, similarity would pass a wrong dose, so only the grammar can be sure.
			c.sure = m.list != nil && hit.Score >= matchFrom && hit.Unheard == 0 && hit.Unexplained <= mostUnexplained &&
				!asksWhatIsTold(said, c.Sentence)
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
