package phrases

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"medtolk/check"
	"medtolk/speech"
	"medtolk/text/fuzzy"
)

// The weights of a reading, as a logarithm. They were fitted to the dev turns and the starter's sentences, spoken by synthetic voices.
const (
	writtenWorth    = 4.8  // for being in the phrasebook, or matched to it
	gapCost         = 0.07 // for each unit of its gap
	relativeGapCost = 0.6  // and of its gap over the doubt in the transcript: clear speech is taken at its word
	unlikeCost      = 6.4  // for having no letter of the transcript
)

// Gaps that bear on the status.
const (
	matchedWithin   = 2.5 // a greater one is never matched
	rivalWithin     = 2.5 // nor is a reading that has another meaning this close behind
	confidentWithin = 8   // with a greater one, Hybrid goes by the transcript, and all methods reject what they reject of it
)

func (h Heard) transcript() string {
	if len(h.Readings) == 0 {
		return ""
	}
	return h.Readings[0].Text
}

func (h Heard) weight(r Reading, transcriptLetters string, matched bool) float64 {
	unlike := 1 - fuzzy.Similarity(speech.Letters(r.Text), transcriptLetters)
	gap := float64(r.Gap)
	return math.Exp(writtenWorth*float64(flag(matched || r.Source != FreeDecoding)) - gapCost*gap - relativeGapCost*gap/(2+float64(h.Doubt)) - unlikeCost*unlike)
}

// readingsFor picks those that a method goes by: the paper's version 1 has only the grammar's recogniser, and 2 and 4 only the free one.
func (h Heard) readingsFor(method Method) []Reading {
	byGrammar := slices.IndexFunc(h.Readings, func(r Reading) bool { return r.Source == GrammarDecoding })
	switch {
	case cmp.Or(method, Best) == Best:
		return h.Readings
	case byGrammar >= 0 && (method == Grammar || method == Hybrid && h.Readings[byGrammar].Gap <= confidentWithin):
		return h.Readings[byGrammar:][:1]
	case method == Grammar:
		return nil
	}
	return leading(h.Readings, 1)
}

// An attempt is a reading and what it matches.
type attempt struct {
	Reading
	Result
	share float64 // of the weight of all readings
}

func (a attempt) score() float64 {
	if len(a.Candidates) == 0 {
		return 0
	}
	return a.Candidates[0].Score * a.share
}

// MatchHeard proposes core sentences for a recording. The result's utterance is the transcript.
func (m *Model) MatchHeard(heard Heard, request Request) (Result, error) {
	attempts, err := m.attempt(heard, request)
	chosen := heard.readingsFor(request.Method)
	usable := slices.DeleteFunc(slices.Clone(attempts), func(a attempt) bool { return !slices.Contains(chosen, a.Reading) })
	if err != nil || len(usable) == 0 {
		return Result{Utterance: heard.transcript(), Status: Rejected, Candidates: []Candidate{}}, err
	}
	slices.SortStableFunc(usable, func(a, b attempt) int { return cmp.Compare(b.score(), a.score()) })
	best := usable[0]
	result := Result{heard.transcript(), best.Status, m.pool(usable, heard, cmp.Or(request.Candidates, DefaultCandidates)), slices.Clone(best.Also)}
	isRival := func(a attempt) bool { return a.Gap <= best.Gap+rivalWithin && m.meansOtherwise(a, best) }
	if best.Gap > matchedWithin || slices.ContainsFunc(attempts, isRival) || len(result.Candidates) > 0 && !isClean(result.Candidates[0]) {
		result.doubt()
	}
	if best.Gap > confidentWithin && attempts[0].Status == Rejected {
		result.Status = Rejected
	}
	return result, nil
}

// attempt matches every reading. Those with the same words count once, and take the first one's marks.
func (m *Model) attempt(heard Heard, request Request) (attempts []attempt, err error) {
	results, weights, total := map[string]Result{}, map[string]float64{}, 0.0
	letters := speech.Letters(heard.transcript())
	for _, r := range heard.Readings {
		wording := strings.Join(m.words(r.Text), " ")
		if _, known := results[wording]; !known {
			if results[wording], err = m.Match(r.Text, request); err != nil {
				return nil, err
			}
		}
		weight := heard.weight(r, letters, results[wording].Status == Matched)
		total += max(0, weight-weights[wording])
		weights[wording], attempts = max(weight, weights[wording]), append(attempts, attempt{r, results[wording], weight})
	}
	for i := range attempts {
		attempts[i].share /= total
	}
	return attempts, nil
}

// meansOtherwise reports whether a reading differs in a fact, or leads to another sentence.
func (m *Model) meansOtherwise(rival, chosen attempt) bool {
	return check.Differ(check.Compare(m.list.Facts(rival.Text), m.list.Facts(chosen.Text))) || rival.Proposal() != "" && rival.Proposal() != chosen.Proposal()
}

// pool gives each sentence its best score times its reading's share. It also notes how that reading differs from the transcript, which the clinician sees.
func (m *Model) pool(attempts []attempt, heard Heard, most int) []Candidate {
	var candidates []Candidate
	transcript := m.list.Facts(heard.transcript())
	for _, a := range attempts {
		misheard := check.Compare(transcript, m.list.Facts(a.Text))
		for _, c := range a.Candidates {
			if c.Score *= a.share; check.Differ(misheard) {
				c.Differences = slices.Concat(misheard, c.Differences)
			}
			candidates = append(candidates, c)
		}
	}
	slices.SortStableFunc(candidates, byScore)
	pooled := []Candidate{}
	for _, c := range leading(distinct(candidates), most) {
		c.Score = rounded(c.Score)
		pooled = append(pooled, c)
	}
	return pooled
}
