package tfidf

import (
	"cmp"
	"slices"

	"medtolk/phrases/grammar"
	"medtolk/top"
)

const (
	shortlistSize = 40
	shapes        = 30
	shapesPerRule = 3
	fillings      = 3

	shortlistCoverage = 0.5 // the weight of a rule's coverage, beside its cosine
	orderShare        = 0.3 // of a variation's score, that depends on word order
	otherForm         = 0.2 // what a word loses for being another form, or a misspelling, of the one that was said
	// How far a rule's cosine and coverage can close the gap between its nearest variation and a perfect one.
	cosineShare, coverageShare = 0.8, 0.15
)

// A Hit is a core sentence that resembles an utterance.
type Hit struct {
	Sentence uint32
	Score    float32 // from 0 to 1
	// Unheard is the share of the variation's weight that the utterance lacks, and Unexplained the share of the
	// utterance's that the variation lacks. Fillers are left out of both, and only the same word counts as heard.
	// A stray word that may negate leaves the whole utterance unexplained.
	Unheard, Unexplained float32
	RarestUnheard        float32      // from 0 to 1
	Near                 grammar.Near // the variation
}

// Search returns the sentences of a domain that are nearest to the words, each once, the best first.
func (x *Index) Search(words []string, domain uint32) []Hit {
	q := x.newQuery(words)
	cosines, coverages := q.ruleScores()
	var hits []Hit
	for _, near := range x.grammar.Nearest(q.shortlist(cosines, coverages, domain), len(words), q, shapes, shapesPerRule, fillings) {
		hit := q.compare(near).pooled(cosines[near.Rule], coverages[near.Rule])
		if at := slices.IndexFunc(hits, func(h Hit) bool { return h.Sentence == hit.Sentence }); at < 0 {
			hits = append(hits, hit)
		} else if hit.Score > hits[at].Score {
			hits[at] = hit
		}
	}
	slices.SortStableFunc(hits, func(a, b Hit) int { return cmp.Compare(b.Score, a.Score) })
	return hits
}

// pooled counts in the rule's vector, which knows words that the nearest variation lacks.
func (h Hit) pooled(cosine, coverage float32) Hit {
	h.Score += (1 - h.Score) * (cosineShare*min(1, cosine) + coverageShare*min(1, coverage))
	return h
}

func (q *query) shortlist(cosines, coverages []float32, domain uint32) []uint32 {
	score := func(rule uint32) float32 { return cosines[rule] + shortlistCoverage*coverages[rule] }
	best := make([]uint32, 0, shortlistSize)
	for rule := range uint32(len(cosines)) {
		if cosines[rule] > 0 && q.grammar.InDomain(rule, domain) {
			best = top.Insert(best, rule, shortlistSize, score)
		}
	}
	return best
}

// compare scores a variation by the share of both sides' weight that is matched: partly with the words
// in their order, as the grammar aligned them, and partly in any order.
func (q *query) compare(near grammar.Near) Hit {
	hit := Hit{Sentence: near.Sentence, Near: near}
	var total, matched float32
	heard := make([]bool, len(q.words))
	explained := make([]bool, len(q.words))
	for _, id := range near.Words {
		word := q.Index.words[id]
		_, earnings := q.Score(id)
		best := -1
		for at, earning := range earnings {
			if earning > 0 && !heard[at] && (best < 0 || earning > earnings[best]) {
				best = at
			}
		}
		certain := false
		for at, earning := range earnings {
			if earning > 0 && q.isSameWord(q.words[at].text, q.grammar.Words.At(id)) {
				certain, explained[at] = true, true
			}
		}
		if total += word.weight; best >= 0 {
			heard[best] = true
			if matched += earnings[best]; !certain { // "vous fumez" is nearer to itself than to "vous fumiez"
				matched -= otherForm * earnings[best]
			}
		}
		if !certain && !q.isLight(q.grammar.Words.At(id)) {
			hit.Unheard, hit.RarestUnheard = hit.Unheard+word.weight, max(hit.RarestUnheard, word.weight/q.rarity(0))
		}
	}
	for at, w := range q.words {
		if !explained[at] && !q.isLight(w.text) {
			if hit.Unexplained += w.weight / q.total; q.list.MayNegate(w.text) {
				hit.Unexplained = 1
			}
		}
	}
	inOrder := near.Score + wordCost*total
	hit.Score = max(0, min(1, (orderShare*inOrder+(1-orderShare)*matched)/(total+q.total)))
	hit.Unheard /= max(total, 1e-9)
	return hit
}
