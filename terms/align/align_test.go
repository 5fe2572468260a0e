package align

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"medtolk/terms/corpus"
)

func TestGrowDiagFinal(t *testing.T) {
	for _, c := range []struct {
		sourceOf, targetOf []int8
		want               string
	}{
		{[]int8{0, 2}, []int8{0, 0, 1}, "0-0 1-0 2-1"},               // the study's "paratyphoid fever b", "paratyfoidfeber b"
		{[]int8{0, 1}, []int8{0, 1, unlinked}, "0-0 1-1"},            // what neither links stays unlinked
		{[]int8{0, 1, 2, 0}, []int8{0, 1, 2}, "0-0 0-3 1-1 2-2"},     // the last step takes a far link to an unlinked word
		{[]int8{0, 0, 2}, []int8{0, 1, 2}, "0-0 0-1 1-1 2-2"},        // neighbours grow
		{[]int8{0, 1, 0}, []int8{0, 1, 2, 2}, "0-0 0-2 1-1 2-2 3-2"}, // diagonal ones too
	} {
		if got := growDiagFinal(c.sourceOf, c.targetOf).String(); got != c.want {
			t.Errorf("%v and %v: got %s, want %s", c.sourceOf, c.targetOf, got, c.want)
		}
	}
}

// The made-up language swaps some words, writes some as two, and shares no letter with its source.
func TestLinksOfAMadeUpLanguageAreRecovered(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	spell := func(word int, alphabet rune) string {
		return string([]rune{alphabet + rune(word%20), alphabet + rune(word/20)})
	}
	var c corpus.Corpus
	var truth []Links
	for range 2000 {
		var source, target []string
		var links Links
		words := random.Perm(150)[:2+random.IntN(6)]
		for i, word := range words {
			source = append(source, spell(word, 'a'))
			if swaps := len(words) > 2 && words[0]%3 == 0; swaps && i < 2 {
				i = 1 - i
			}
			for part := range 1 + 1/(1+words[i]%10) {
				links = append(links, Link{uint8(i), uint8(len(target))})
				target = append(target, spell(words[i]+200*part, 'а'))
			}
		}
		c.Source.Append(corpus.Split(strings.Join(source, " ")))
		c.Target.Append(corpus.Split(strings.Join(target, " ")))
		truth = append(truth, links)
	}
	c.Source.Append(corpus.Split(strings.Repeat("too long ", MaxWords)))
	c.Target.Append(corpus.Split("för lång"))

	found := Align(&c, 1, func(float64) {})
	right, all := 0, 0
	for term, links := range truth {
		all += len(links) + len(found[term])
		for _, link := range links {
			if slices.Contains(found[term], link) {
				right += 2
			}
		}
	}
	if errorRate := 1 - float64(right)/float64(all); errorRate > 0.02 || found[len(truth)] != nil {
		t.Errorf("the alignment error rate is %.3f, and the long pair has the links %v", errorRate, found[len(truth)])
	}
}
