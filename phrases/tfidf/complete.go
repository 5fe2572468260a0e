package tfidf

import (
	"slices"

	"medtolk/phrases/grammar"
)

// carriedWeight scales the words of the sentence before, so that what was said displaces them.
const carriedWeight = 0.4

// A Completion is a core sentence that an ellipsis may stand for. Its shares are of weight, without fillers.
type Completion struct {
	Sentence uint32
	Said     float32 // the share of the ellipsis that it has
	Kept     float32 // the share of the sentence before that it has
	Related  float32 // the share of the sentence before that its rule has words for
	Unheard  float32 // its own share that comes from neither
	Exact    bool    // it has the very words of the ellipsis, and no mere likeness of them
}

// Complete returns the variations that can be made of an ellipsis and the sentence before, in no order.
func (x *Index) Complete(said, before []string, domain uint32) (completions []Completion) {
	// The grammar aligns in order, and the ellipsis may belong anywhere within the sentence.
	both := x.newQuery(slices.Concat(before, said, before))
	for at, w := range both.words {
		if at < len(before) || at >= len(before)+len(said) {
			both.scale(at, carriedWeight)
		} else if x.isLight(w.text) && x.list.Class(w.text) == "" {
			both.scale(at, carriedWeight/2)
		}
	}
	cosines, coverages := both.ruleScores()
	measure := x.completer(said, before)
	for _, near := range x.grammar.Nearest(both.shortlist(cosines, coverages, domain), len(both.words), both, shapes, shapesPerRule, fillings) {
		completions = append(completions, measure(near))
	}
	return completions
}

// Relate measures sentences that the grammar gives for an ellipsis. Its author vouches for their words.
func (x *Index) Relate(sentences []uint32, before []string) (completions []Completion) {
	measure := x.completer(nil, before)
	for _, sentence := range sentences {
		for _, p := range x.grammar.RulesOf(sentence) {
			completions = append(completions, measure(grammar.Near{Rule: p.Rule, Sentence: sentence}))
		}
	}
	return completions
}

func (x *Index) completer(said, before []string) func(grammar.Near) Completion {
	ellipsis, context := x.newQuery(slices.DeleteFunc(slices.Clone(said), x.list.IsPreposition)), x.newQuery(before)
	_, related := context.ruleScores()
	return func(near grammar.Near) Completion {
		c := Completion{Sentence: near.Sentence, Related: min(1, related[near.Rule])}
		c.Said, c.Exact = ellipsis.shareIn(near.Words), ellipsis.compare(near).Unexplained == 0
		c.Kept = context.shareIn(x.coreWords(near.Sentence))
		var total float32
		for _, id := range near.Words {
			if w := x.words[id]; !x.isMinor(x.grammar.Words.At(id)) {
				if total += w.weight; ellipsis.rows[w.stem] == 0 && context.rows[w.stem] == 0 {
					c.Unheard += w.weight
				}
			}
		}
		c.Unheard /= max(total, 1e-9)
		return c
	}
}

// isMinor takes in prepositions, which change with the noun: "au genou", "à la hanche".
func (x *Index) isMinor(word string) bool { return x.isLight(word) || x.list.IsPreposition(word) }

func (q *query) scale(at int, factor float32) {
	q.total -= (1 - factor) * q.words[at].weight
	q.words[at].weight *= factor
	for _, row := range q.earnings {
		row[at] *= factor
	}
}

// shareIn is how much of the query is among some words of the grammar. Nothing is missing of an empty query.
func (q *query) shareIn(words []uint32) float32 {
	var missing, total float32
	for _, w := range q.words {
		if q.isMinor(w.text) {
			continue
		}
		var best float32
		for _, l := range w.likes {
			if slices.ContainsFunc(words, func(id uint32) bool { return q.Index.words[id].stem == l.stem }) {
				best = max(best, l.likeness)
			}
		}
		missing, total = missing+(1-best)*w.weight, total+w.weight
	}
	return 1 - missing/max(total, 1e-9)
}
