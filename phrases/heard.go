package phrases

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"medtolk/check"
)

// Gaps are those of a Reading. They were chosen on the dev turns and on the starter's sentences, spoken by synthetic voices.
var (
	gapScale, gapPower float64 = 4, 1.5 // a reading's confidence is (1 + gap/scale)^-power
	matchedWithin      float32 = 2.5    // a greater gap is never matched
	rivalWithin        float32 = 2.5    // nor is a reading that has another meaning this close behind
	confidentWithin    float32 = 5      // Hybrid takes the grammar's reading
	leastConfidence            = 0.1
)

func (r Reading) confidence() float64 { return math.Pow(1+float64(r.Gap)/gapScale, -gapPower) }

// An attempt is a reading and what it matches.
type attempt struct {
	Reading
	Result
}

func (a attempt) score() float64 {
	if len(a.Candidates) == 0 {
		return 0
	}
	return a.Candidates[0].Score * a.confidence()
}

// readingsFor picks those that a method goes by: the paper's version 1 has only the grammar's recogniser, and 2 and 4 only the free one.
func (h Heard) readingsFor(method Method) []Reading {
	byGrammar := slices.IndexFunc(h.Readings, func(r Reading) bool { return r.Source == GrammarDecoding })
	switch {
	case cmp.Or(method, Best) == Best || len(h.Readings) == 0:
		return h.Readings
	case byGrammar >= 0 && (method == Grammar || method == Hybrid && h.Readings[byGrammar].Gap <= confidentWithin):
		return h.Readings[byGrammar:][:1]
	case method == Grammar:
		return nil
	}
	return h.Readings[:1]
}

// MatchHeard proposes core sentences for a recording. A score is that of the text, times the confidence in the reading.
func (m *Model) MatchHeard(heard Heard, request Request) (Result, error) {
	results := map[string]Result{} // by wording
	try := func(readings []Reading) (attempts []attempt, err error) {
		for _, r := range readings {
			wording := strings.Join(m.words(r.Text), " ")
			if _, known := results[wording]; !known && err == nil {
				results[wording], err = m.Match(r.Text, request)
			}
			attempts = append(attempts, attempt{r, results[wording]})
		}
		return attempts, err
	}
	attempts, err := try(heard.readingsFor(request.Method))
	if err != nil || len(attempts) == 0 {
		return Result{Utterance: heard.transcript(), Status: Rejected, Candidates: []Candidate{}}, err
	}
	slices.SortStableFunc(attempts, func(a, b attempt) int { return cmp.Compare(b.score(), a.score()) })
	best := attempts[0]
	result := Result{heard.transcript(), best.Status, m.pool(attempts, heard, cmp.Or(request.Candidates, DefaultCandidates)), slices.Clone(best.Also)}
	rivals, err := try(slices.DeleteFunc(slices.Clone(heard.Readings), func(r Reading) bool { return r.Gap > best.Gap+rivalWithin }))
	if best.Gap > matchedWithin || slices.ContainsFunc(rivals, func(rival attempt) bool { return m.meansOtherwise(rival, best) }) {
		result.doubt()
	}
	if best.score() < leastConfidence {
		result.Status = Rejected
	}
	return result, err
}

func (h Heard) transcript() string {
	if len(h.Readings) == 0 {
		return ""
	}
	return h.Readings[0].Text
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

// meansOtherwise reports whether a reading that sounds much the same differs in a fact, or leads to another sentence.
func (m *Model) meansOtherwise(rival, chosen attempt) bool {
	return check.Differ(check.Compare(m.list.Facts(rival.Text), m.list.Facts(chosen.Text))) || rival.Proposal() != "" && rival.Proposal() != chosen.Proposal()
}

// pool gives each sentence its best score. One that was found by another reading is also compared with the transcript, which the clinician sees.
func (m *Model) pool(attempts []attempt, heard Heard, most int) (candidates []Candidate) {
	transcript := m.list.Facts(heard.transcript())
	for _, a := range attempts {
		misheard := check.Compare(transcript, m.list.Facts(a.Text))
		for _, c := range a.Candidates {
			if c.Score *= a.confidence(); check.Differ(misheard) {
				c.Differences = slices.Concat(misheard, c.Differences)
			}
			candidates = append(candidates, c)
		}
	}
	slices.SortStableFunc(candidates, byScore)
	candidates = distinct(candidates)
	for i := range candidates {
		candidates[i].Score = rounded(candidates[i].Score)
	}
	return append([]Candidate{}, candidates[:min(len(candidates), most)]...)
}
