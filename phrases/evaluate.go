package phrases

import (
	"slices"
	"strings"

	"medtolk/metric"
	"medtolk/phrases/grammar"
	"medtolk/text"
)

// An Evaluation is how the methods do on labelled utterances, as in Table 5 of Mutal and others (2019).
type Evaluation struct {
	InCoverage    int `json:"in_coverage"`     // utterances that the grammar has as a variation of their sentence
	OutOfCoverage int `json:"out_of_coverage"` // the others that have a sentence
	NoSentence    int `json:"no_sentence"`     // with no label, or one that the phrasebook lacks
	// UnknownLabels counts those of NoSentence that do have a label.
	UnknownLabels int            `json:"unknown_labels"`
	Methods       []MethodResult `json:"methods"`
}

// A MethodResult gives percentages. An utterance is an error unless its first candidate is one of its sentences.
type MethodResult struct {
	Method             Method          `json:"method"`
	InCoverageError    metric.Estimate `json:"in_coverage_error"`
	OutOfCoverageError metric.Estimate `json:"out_of_coverage_error"`
	Error              metric.Estimate `json:"error"`
	MatchedRight       float64         `json:"matched_right"`        // of the utterances that have a sentence
	MatchedWrong       float64         `json:"matched_wrong"`        // of all utterances
	NoSentenceRejected float64         `json:"no_sentence_rejected"` // of the utterances that have none
}

// A Labelled utterance has the sentences that would serve, or none if it should be rejected.
type Labelled struct {
	Turn
	Sentences []string
	Unscored  bool // it only gives the next turn its context
}

// Evaluate matches each example by each method.
func (m *Model) Evaluate(examples []Labelled, methods []Method) (Evaluation, error) {
	const noSentence, covered, uncovered = 0, 1, 2
	var e Evaluation
	kinds, rightIDs := make([]int, len(examples)), make([][]uint32, len(examples))
	turns := make([]Turn, len(examples))
	for i, example := range examples {
		if turns[i] = example.Turn; example.Unscored {
			continue
		}
		said := text.Normalize(example.Utterance)
		if said == "" && example.Heard != nil { // nobody wrote down what was said
			said = example.Heard.transcript()
		}
		for _, label := range example.Sentences {
			if id, known := m.sentenceID(label); known {
				rightIDs[i] = append(rightIDs[i], id)
			}
		}
		_, parses := m.parses(said, m.words(said), grammar.AnyDomain)
		switch {
		case len(rightIDs[i]) == 0:
			e.NoSentence++
			e.UnknownLabels += min(1, len(example.Sentences))
		case slices.ContainsFunc(parses, func(id uint32) bool { return slices.Contains(rightIDs[i], id) }):
			e.InCoverage, kinds[i] = e.InCoverage+1, covered
		default:
			e.OutOfCoverage, kinds[i] = e.OutOfCoverage+1, uncovered
		}
	}
	for _, method := range methods {
		var wrong [3][]bool
		var matchedRight, matchedWrong, rejected int
		err := m.MatchTurns(turns, Request{Method: method, Candidates: 1}, func(i int, r Result, err error) error {
			if err != nil || examples[i].Unscored {
				return err
			}
			right := len(r.Candidates) > 0 && slices.Contains(rightIDs[i], r.Candidates[0].id)
			wrong[kinds[i]] = append(wrong[kinds[i]], !right)
			switch {
			case r.Status == Matched && right:
				matchedRight++
			case r.Status == Matched:
				matchedWrong++
			case r.Status == Rejected && kinds[i] == noSentence:
				rejected++
			}
			return nil
		})
		if err != nil {
			return e, err
		}
		e.Methods = append(e.Methods, MethodResult{
			method, metric.ErrorRate(wrong[covered]), metric.ErrorRate(wrong[uncovered]), metric.ErrorRate(slices.Concat(wrong[covered], wrong[uncovered])),
			metric.Percent(matchedRight, e.InCoverage+e.OutOfCoverage), metric.Percent(matchedWrong, e.InCoverage+e.OutOfCoverage+e.NoSentence), metric.Percent(rejected, e.NoSentence),
		})
	}
	return e, nil
}

// sentenceID finds a label's sentence, also if its capitals or marks differ, as long as that leaves one.
func (m *Model) sentenceID(label string) (uint32, bool) {
	if id, ok := m.grammar.SentenceID(label); ok {
		return id, ok
	}
	wording, ok := m.wordings.ID(strings.Join(m.words(label), " "))
	if !ok || m.sameWording[m.lastWorded[wording]-1] != 0 {
		return 0, false
	}
	return m.lastWorded[wording] - 1, true
}
