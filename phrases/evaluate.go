package phrases

import (
	"errors"
	"slices"
	"strings"

	"medtolk/metric"
	"medtolk/parallel"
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

// A MethodResult gives percentages. An utterance is an error unless its first candidate is its sentence.
type MethodResult struct {
	Method             Method          `json:"method"`
	InCoverageError    metric.Estimate `json:"in_coverage_error"`
	OutOfCoverageError metric.Estimate `json:"out_of_coverage_error"`
	Error              metric.Estimate `json:"error"`
	MatchedRight       float64         `json:"matched_right"`        // of the utterances that have a sentence
	MatchedWrong       float64         `json:"matched_wrong"`        // of all utterances
	NoSentenceRejected float64         `json:"no_sentence_rejected"` // of the utterances that have none
}

// Evaluate matches each example by each method. An example without a sentence is one that should be rejected.
func (m *Model) Evaluate(examples []Example, methods []Method) (Evaluation, error) {
	const noSentence, covered, uncovered = 0, 1, 2
	var e Evaluation
	kinds := make([]int, len(examples))
	examples = slices.Clone(examples)
	for i, example := range examples {
		said := text.Normalize(example.Utterance)
		id, known := m.sentenceID(example.Sentence)
		_, parses := m.parses(said, m.words(said), grammar.AnyDomain)
		switch {
		case !known:
			e.NoSentence++
			e.UnknownLabels += min(1, len(example.Sentence))
			continue
		case slices.Contains(parses, id):
			e.InCoverage, kinds[i] = e.InCoverage+1, covered
		default:
			e.OutOfCoverage, kinds[i] = e.OutOfCoverage+1, uncovered
		}
		examples[i].Sentence = m.grammar.Sentences.At(id)
	}
	for _, method := range methods {
		results, errs := make([]Result, len(examples)), make([]error, len(examples))
		parallel.For(len(examples), func(i int) {
			results[i], errs[i] = m.Match(examples[i].Utterance, Request{Method: method, Candidates: 1})
		})
		if err := errors.Join(errs...); err != nil {
			return e, err
		}
		var wrong [3][]bool
		var matchedRight, matchedWrong, rejected int
		for i, r := range results {
			right := kinds[i] != noSentence && len(r.Candidates) > 0 && r.Candidates[0].Sentence == examples[i].Sentence
			wrong[kinds[i]] = append(wrong[kinds[i]], !right)
			switch {
			case r.Status == Matched && right:
				matchedRight++
			case r.Status == Matched:
				matchedWrong++
			case r.Status == Rejected && kinds[i] == noSentence:
				rejected++
			}
		}
		e.Methods = append(e.Methods, MethodResult{
			method, metric.ErrorRate(wrong[covered]), metric.ErrorRate(wrong[uncovered]), metric.ErrorRate(slices.Concat(wrong[covered], wrong[uncovered])),
			metric.Percent(matchedRight, e.InCoverage+e.OutOfCoverage), metric.Percent(matchedWrong, len(examples)), metric.Percent(rejected, e.NoSentence),
		})
	}
	return e, nil
}

// sentenceID finds a label's sentence, also if its capitals or marks differ, as long as that leaves one.
func (m *Model) sentenceID(label string) (uint32, bool) {
	if id, ok := m.grammar.SentenceID(label); ok || label == "" {
		return id, ok
	}
	wording, ok := m.wordings.ID(strings.Join(m.words(label), " "))
	if !ok || m.sameWording[m.lastWorded[wording]-1] != 0 {
		return 0, false
	}
	return m.lastWorded[wording] - 1, true
}
