package ngram

import (
	"encoding/json"
	"math"
	"os"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "medtolk/internal/seeded"
)

func ids(line string) (words []uint32) {
	for field := range strings.FieldsSeq(line) {
		id, _ := strconv.Atoi(field)
		words = append(words, uint32(id))
	}
	return words
}

func TestScoresEqualKenLM(t *testing.T) {
	var oracle struct {
		Training, Queries []string
		Log10             map[int][]float64
	}
	data, _ := os.ReadFile("testdata/kenlm.json")
	if err := json.Unmarshal(data, &oracle); err != nil || len(oracle.Log10) == 0 {
		t.Fatal("no cases: ", err)
	}
	var sentences []Sentence
	for _, line := range oracle.Training {
		sentences = append(sentences, Sentence{ids(line), 1})
	}
	for order, scores := range oracle.Log10 {
		m := Count(sentences, 120, order).Estimate(sentences)
		for i, query := range oracle.Queries {
			if got := float64(m.Term(ids(query))) / math.Ln10; !(math.Abs(got-scores[i]) < 0.002) {
				t.Errorf("order %d, %q: got %.4f, want %.4f", order, query, got, scores[i])
			}
		}
	}
}

const vocabulary = 5

var term = rapid.SliceOfN(rapid.Uint32Range(0, vocabulary-1), 1, 8)

func sentences(t *rapid.T) []Sentence {
	all := []Sentence{{[]uint32{0, 1, 2, 3, 4}, 1}}
	for _, words := range rapid.SliceOfN(term, 0, 40).Draw(t, "terms") {
		all = append(all, Sentence{words, rapid.Uint32Range(1, 3).Draw(t, "times")})
	}
	return all
}

func TestProbabilitiesSumToOneAtAnyOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		all := sentences(t)
		m := Count(all, vocabulary, rapid.IntRange(1, 12).Draw(t, "order")).Estimate(all)
		_, state := m.Score(m.Begin(), term.Draw(t, "context")...)
		sum := math.Exp(float64(m.End(state)))
		for word := range uint32(vocabulary + 1) {
			score, _ := m.Score(state, word)
			sum += math.Exp(float64(score))
		}
		if !(math.Abs(sum-1) < 1e-4) {
			t.Fatalf("the sum is %v", sum)
		}
	})
}

func TestAMixtureScoresAsItsTwoModelsEstimatedApart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		all, order, query := sentences(t), rapid.IntRange(1, 5).Draw(t, "order"), term.Draw(t, "query")
		part, counts := all[len(all)/2:], Count(all, vocabulary, order)
		want := 0.7*counts.Estimate(all).Term(query) - 0.2*Count(part, vocabulary, order).Estimate(part).Term(query)
		if got := Mix(counts.Estimate(all), 0.7, counts.Estimate(part), -0.2).Term(query); !(math.Abs(float64(got-want)) < 1e-3) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
