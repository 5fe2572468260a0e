package grammar

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "medtolk/internal/seeded"
)

var alphabet = []string{"a", "b", "c", "d"}

// pattern draws a small one. It holds $$x, once or several times, or not at all.
func pattern(t *rapid.T, depth int, names ...Pattern) Pattern {
	switch kind := rapid.IntRange(0, 4).Draw(t, "kind"); {
	case kind == 0 && len(names) > 0:
		return rapid.SampledFrom(names).Draw(t, "name")
	case kind <= 1 || depth == 0:
		return Pattern{Kind: Text, Text: strings.Join(rapid.SliceOfN(rapid.SampledFrom(alphabet), 1, 2).Draw(t, "words"), " ")}
	case kind == 2:
		return Pattern{Kind: Choice, Items: []Pattern{pattern(t, depth-1, names...), {}}}
	case kind == 3:
		return Pattern{Kind: Choice, Items: []Pattern{pattern(t, depth-1, names...), pattern(t, depth-1, names...)}}
	}
	return Pattern{Kind: Sequence, Items: []Pattern{pattern(t, depth-1, names...), pattern(t, depth-1, names...)}}
}

func target(segments ...Segment) []TargetLine {
	return []TargetLine{{Language: "fr", Segments: segments}}
}

type expansion struct{ words, value string }

// expand writes every variation out, with the value that it gives $$x.
func expand(p Pattern, s *Source) (all []expansion) {
	switch p.Kind {
	case Text:
		return []expansion{{words: " " + p.Text}}
	case Phrase:
		return expand(s.Phrases[p.Text][0].Pattern, s)
	case Variable:
		for _, value := range s.Variables[p.Text] {
			for _, e := range expand(value.Sources[0].Pattern, s) {
				all = append(all, expansion{e.words, value.Targets[0].Segments[0].Text})
			}
		}
	case Choice:
		for _, item := range p.Items {
			all = append(all, expand(item, s)...)
		}
	case Sequence:
		all = []expansion{{}}
		for _, item := range p.Items {
			heads := all
			all = nil
			for _, tail := range expand(item, s) {
				for _, head := range heads {
					if head.value == "" || tail.value == "" || head.value == tail.value {
						all = append(all, expansion{head.words + tail.words, max(head.value, tail.value)})
					}
				}
			}
		}
	}
	return all
}

// randomGrammar returns a grammar, and by writing it out, each sentence's variations.
func randomGrammar(t *rapid.T) (*Grammar, map[string][]string) {
	s := &Source{Phrases: map[string][]Line{"$p": {{Pattern: pattern(t, 2)}}}, Variables: map[string][]Rule{}}
	for _, value := range []string{"X", "Y"} {
		s.Variables["$$x"] = append(s.Variables["$$x"], Rule{Sources: []Line{{Pattern: pattern(t, 1)}}, Targets: target(Segment{Text: value})})
	}
	variations := map[string][]string{}
	for _, name := range []string{"one", "two"} {
		p := pattern(t, 3, Pattern{Kind: Phrase, Text: "$p"}, Pattern{Kind: Variable, Text: "$$x"})
		s.Rules = append(s.Rules, Rule{Sources: []Line{{Pattern: p}}, Targets: target(Segment{Text: name}, Segment{Variable: "$$x", Optional: true})})
		for _, e := range expand(p, s) {
			variations[name+e.value] = append(variations[name+e.value], strings.TrimSpace(e.words))
		}
	}
	g, err := Compile(s, "fr", strings.Fields)
	if err != nil {
		t.Fatal(err)
	}
	return g, variations
}

func TestCountsDrawsAndParsesAgreeWithTheExpansion(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, variations := randomGrammar(t)
		utterances := []string{strings.Join(rapid.SliceOfN(rapid.SampledFrom(alphabet), 1, 4).Draw(t, "utterance"), " ")}
		for id := range uint32(g.Sentences.Len()) {
			want, got := slices.DeleteFunc(slices.Clone(variations[g.Sentences.At(id)]), func(v string) bool { return v == "" }), g.Sampler().Of(id)
			if got.Count != float64(len(want)) {
				t.Fatalf("%s has %v variations, want %d", g.Sentences.At(id), got.Count, len(want))
			}
			if got.Count == 0 {
				continue
			}
			random := rand.New(rand.NewPCG(1, 0))
			for _, drawn := range append(got.Probes(random, 5), got.Draw(random)) {
				if utterances = append(utterances, drawn); !slices.Contains(want, drawn) {
					t.Fatalf("%q is no variation of %s", drawn, g.Sentences.At(id))
				}
			}
		}
		for _, utterance := range utterances {
			var want []uint32
			for id := range uint32(g.Sentences.Len()) {
				if slices.Contains(variations[g.Sentences.At(id)], utterance) {
					want = append(want, id)
				}
			}
			if got := g.Parse(strings.Fields(utterance), AnyDomain); !slices.Equal(got, want) {
				t.Fatalf("%q parses to %v, want %v", utterance, got, want)
			}
		}
	})
}

// wordsInCommon earns 3 for a word of the utterance, at a cost of 1 for each word of a variation.
type wordsInCommon struct {
	*Grammar
	utterance []string
}

func (s wordsInCommon) Score(word uint32) (float32, []float32) {
	earnings := make([]float32, len(s.utterance))
	for i, said := range s.utterance {
		if said == s.Words.At(word) {
			earnings[i] = 3
		}
	}
	return 1, earnings
}

func (s wordsInCommon) of(variation []string) float32 {
	common := make([]int, len(s.utterance)+1)
	for _, word := range variation {
		before := slices.Clone(common)
		for i, said := range s.utterance {
			if common[i+1] = max(common[i], before[i+1]); said == word {
				common[i+1] = before[i] + 1
			}
		}
	}
	return float32(3*common[len(s.utterance)] - len(variation))
}

func TestTheNearestVariationsAreThoseOfTheExpansion(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, variations := randomGrammar(t)
		scorer := wordsInCommon{g, rapid.SliceOfN(rapid.SampledFrom(alphabet), 1, 6).Draw(t, "utterance")}
		variations["one"], variations["two"] = append(variations["one"], "one"), append(variations["two"], "two")
		got, want := map[string]float32{}, map[string]float32{}
		keep := func(best map[string]float32, sentence string, score float32) {
			if old, ok := best[sentence]; !ok || score > old {
				best[sentence] = score
			}
		}
		for sentence, all := range variations {
			for _, variation := range all {
				keep(want, sentence, scorer.of(strings.Fields(variation)))
			}
		}
		for _, near := range g.Nearest([]uint32{0, 1}, len(scorer.utterance), scorer, 1000, 1000, 2) {
			var words []string
			for _, id := range near.Words {
				words = append(words, g.Words.At(id))
			}
			sentence := g.Sentences.At(near.Sentence)
			if keep(got, sentence, near.Score); scorer.of(words) != near.Score || !slices.Contains(variations[sentence], strings.Join(words, " ")) {
				t.Fatalf("%q is no variation of %s that scores %v", words, sentence, near.Score)
			}
		}
		if !maps.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
		for sentence, score := range want {
			id, _ := g.SentenceID(sentence)
			if near, _ := g.NearestOf(id, len(scorer.utterance), scorer); near.Score != score && !strings.ContainsAny(sentence, "XY") || near.Score < score {
				t.Fatalf("the nearest of %s is %q, at %v and not %v", sentence, g.Written(near), near.Score, score)
			}
		}
	})
}

func TestEveryVariationIsSpelledAndNothingThatOpensOtherwise(t *testing.T) {
	letters := func(s string) string { return strings.ReplaceAll(s, " ", "") }
	rapid.Check(t, func(t *rapid.T) {
		g, variations := randomGrammar(t)
		spelling, openings := g.Speller(letters).Within(AnyDomain), map[string]bool{}
		for _, variation := range slices.Concat(slices.Collect(maps.Values(variations))...) {
			spelled := letters(variation)
			for end := 1; end <= len(spelled); end++ {
				if starts, is := spelling.Allows(spelled[:end]); !starts || end == len(spelled) && (!is || !slices.Contains(spelling.Variations(spelled), variation)) {
					t.Fatalf("%q is not spelled past %d letters", variation, end-1)
				}
				openings[spelled[:1]] = true
			}
		}
		for _, word := range alphabet {
			if starts, _ := spelling.Allows(word); starts != openings[word] {
				t.Fatalf("%q starts a variation: %v", word, starts)
			}
		}
	})
}

func TestEachVariationIsAsLikelyAsAnother(t *testing.T) {
	word := func(s string) Pattern { return Pattern{Kind: Text, Text: s} }
	lopsided := Pattern{Kind: Choice, Items: []Pattern{word("a"), {Kind: Choice, Items: []Pattern{word("b"), word("c"), {}}}}}
	g, err := Compile(&Source{Rules: []Rule{{Sources: []Line{{Pattern: lopsided}, {Pattern: word("d")}}, Targets: target(Segment{Text: "s"})}}}, "fr", strings.Fields)
	if err != nil {
		t.Fatal(err)
	}
	counts, random := map[string]float64{}, rand.New(rand.NewPCG(1, 0))
	for range 8000 {
		counts[g.Sampler().Of(0).Draw(random)]++
	}
	for _, variation := range alphabet {
		if math.Abs(counts[variation]-2000) > 150 {
			t.Errorf("got %v", counts)
		}
	}
}
