package tfidf

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"medtolk/text"
)

const (
	// sameStem is the likeness of two forms of one word. Anything less is a guess from the spelling.
	sameStem      = 0.97
	typoThreshold = 0.65
	typoCredit    = 0.9
	unknownWeight = 0.7  // of a word like none of the grammar's, against the rarest that it has
	wordCost      = 0.45 // of a variation's word, by its weight; a matched one earns twice its weight
)

// A query is an utterance, with what each of its words may stand for in the grammar.
type query struct {
	*Index
	words    []queryWord
	total    float32     // the words' weight
	earnings [][]float32 // by row
	rows     []uint16    // by stem: its row plus one, or zero if the utterance has nothing like it
}

type queryWord struct {
	text   string
	weight float32
	likes  []like
}

// A like is a stem that a word may be.
type like struct {
	stem     uint32
	likeness float32
}

func (x *Index) newQuery(words []string) *query {
	q := &query{Index: x, rows: make([]uint16, len(x.idf))}
	for at, word := range words {
		w := queryWord{text: word, likes: x.likes(word)}
		idf := unknownWeight * x.rarity(0)
		if len(w.likes) > 0 {
			idf = x.idf[w.likes[0].stem]
		}
		w.weight = x.weight(word, idf)
		for _, l := range w.likes {
			if q.rows[l.stem] == 0 {
				q.earnings = append(q.earnings, make([]float32, len(words)))
				q.rows[l.stem] = uint16(len(q.earnings))
			}
			q.earnings[q.rows[l.stem]-1][at] = 2 * l.likeness * w.weight
		}
		q.words, q.total = append(q.words, w), q.total+w.weight
	}
	return q
}

// likes guesses from the spelling only for a word that the grammar lacks, and never for a number.
func (x *Index) likes(word string) (likes []like) {
	if id, ok := x.grammar.Words.ID(word); ok {
		return []like{{x.words[id].stem, 1}}
	}
	if stem, ok := x.stems.ID(x.stem(word)); ok {
		likes = append(likes, like{stem, sameStem})
	}
	if text.IsDigit(word[0]) {
		return likes
	}
	for _, hit := range x.spellings.Search(text.StripAccents(word), typoThreshold, 3) {
		l := like{x.words[hit.ID].stem, typoCredit * float32(hit.Similarity)}
		if hit.Similarity == 1 { // typed without accents
			l.likeness = sameStem
		}
		if !slices.ContainsFunc(likes, func(other like) bool { return other.stem == l.stem }) {
			likes = append(likes, l)
		}
	}
	return likes
}

// agreementEndings mark number or gender. Any other change within a stem may be one of tense or mood:
// "toma" asks, and "tome" instructs.
var agreementEndings = []string{"", "s", "x", "e", "es", "n", "en"}

// isSameWord forgives missing accents, but not others: "passé" is not "passe".
func (x *Index) isSameWord(said, written string) bool {
	a, b := said, written
	if a == b {
		return true
	}
	if class := cmp.Or(x.list.Class(a), a); class == cmp.Or(x.list.Class(b), b) {
		return true
	}
	if text.StripAccents(said) == said {
		b = text.StripAccents(written)
	}
	if len(a) > len(b) {
		a, b = b, a
	}
	ending, ok := strings.CutPrefix(b, a)
	return ok && slices.Contains(agreementEndings, ending) && (ending == "" || len(a) > 2)
}

// Score makes the query a grammar.Scorer.
func (q *query) Score(word uint32) (cost float32, earnings []float32) {
	w := q.Index.words[word]
	if row := q.rows[w.stem]; row > 0 {
		earnings = q.earnings[row-1]
	}
	return wordCost * w.weight, earnings
}

// ruleScores returns, by rule, the cosine of its vector with the utterance's, and the share of the utterance's
// weight that it has words for. A rule with many values for a variable has a low cosine with each.
func (q *query) ruleScores() (cosines, coverages []float32) {
	cosines, coverages = make([]float32, q.grammar.Rules()), make([]float32, q.grammar.Rules())
	var squares float32
	var distinct []queryWord
	for _, w := range q.words {
		if !slices.ContainsFunc(distinct, func(other queryWord) bool { return other.text == w.text }) {
			distinct, squares = append(distinct, w), squares+w.weight*w.weight
		}
	}
	length := float32(math.Sqrt(float64(squares)))
	for _, w := range distinct {
		for _, l := range w.likes {
			credit := w.weight * l.likeness / float32(math.Sqrt(float64(len(w.likes))))
			for _, p := range q.rulesByStem.Of(l.stem) {
				cosines[p.Rule] += credit / length * p.Weight
				coverages[p.Rule] += credit / q.total
			}
		}
	}
	return cosines, coverages
}
