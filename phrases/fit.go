package phrases

import (
	"slices"
	"strings"

	"medtolk/loglinear"
	"medtolk/parallel"
	"medtolk/text"
)

// Evidence is what a ranker learns from: for each utterance that the grammar is not sure of, its candidates and which are right.
func (m *Model) Evidence(examples []Labelled) []loglinear.List {
	lists := make([]loglinear.List, len(examples))
	parallel.For(len(examples), func(at int) {
		e, s := examples[at], scope{}
		if e.Unscored {
			return
		}
		if before := examples[max(0, at-1)]; at > 0 && e.Dialogue != "" && before.Dialogue == e.Dialogue && len(before.Sentences) > 0 {
			s.Previous = before.Sentences[0]
		}
		q := m.questions(m.clean(text.Normalize(e.Utterance), s), s)[0]
		if lexical := m.try(q, s).ranking; !lexical.isSureParse() {
			candidates, features := m.gather(q, s, lexical)
			for i, c := range candidates {
				lists[at].Add(features[i*featureCount:][:featureCount], flag(slices.Contains(e.Sentences, c.Sentence)))
			}
		}
	})
	return slices.DeleteFunc(lists, func(list loglinear.List) bool { return len(list.Gains) == 0 })
}

// FitRanker learns both steps for the methods in a ranker's name, and passes over the evidence of the others.
// Each weight is drawn to the prior's, which may be empty, and keeps that if the evidence says nothing of it.
func FitRanker(name string, all []loglinear.List, prior Ranker) (r Ranker) {
	const stiffness, steps = 1, 1000
	var evidence []loglinear.List
	for _, l := range all {
		l.Features = slices.Clone(l.Features)
		for row := range slices.Chunk(l.Features, featureCount) {
			if !strings.Contains(name, string(Encoder)) {
				clear(row[encoderLog : encoderContext+1])
			}
			if !strings.Contains(name, string(NMT)) {
				clear(row[nmtLog : nmtProbability+1])
			}
		}
		evidence = append(evidence, l)
	}
	zeros := make([]float32, featureCount+3)
	if prior.Order == nil {
		prior = Ranker{zeros[:featureCount], zeros}
	}
	withRight := slices.DeleteFunc(slices.Clone(evidence), func(l loglinear.List) bool { return slices.Max(l.Gains) == 0 })
	r.Order = loglinear.Fit(withRight, prior.Order, prior.Order, stiffness, steps)
	verdicts := make([]loglinear.List, len(evidence))
	for i, l := range evidence {
		first, row := trustFeatures(l.Features, loglinear.Probabilities(nil, r.Order, l.Features))
		verdicts[i].Add(row, l.Gains[first])
		verdicts[i].Add(zeros, 1-l.Gains[first])
	}
	r.Trust = loglinear.Fit(verdicts, prior.Trust, prior.Trust, stiffness, steps)
	return r
}
