package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"time"

	"medtolk/metric"
	"medtolk/phrases"
)

// recombineGrammar repeats every rule of medico.rl so many times. Each copy of a rule gets a variable of its own
// with five values, made of the grammar's own words, so that the copies share nearly all their vocabulary.
func recombineGrammar(copies int) string {
	source := string(must(os.ReadFile(data("consult", "babeldr-grammar", "medico.rl"))))
	rule, line := regexp.MustCompile(`(?ms)^Utterance\s*$.*?^EndUtterance`), regexp.MustCompile(`(?m)^((?:Source|Target/french) .*?)( \?)?[ \r]*$`)
	words := regexp.MustCompile(`\pL{5,}`).FindAllString(strings.Join(regexp.MustCompile(`(?m)^Source [^$]*$`).FindAllString(source, -1), " "), -1)
	slices.Sort(words)
	words = slices.DeleteFunc(slices.Compact(words), func(w string) bool { return w != strings.ToLower(w) })
	random := rand.New(rand.NewPCG(1, 0))
	word := func() string { return words[random.IntN(len(words))] }
	parts, used := []string{rule.ReplaceAllString(source, "")}, map[string]bool{}
	for c := range copies {
		for r, original := range rule.FindAllString(source, -1) {
			name := fmt.Sprintf("$$tail_%d_%d", c, r)
			parts = append(parts, line.ReplaceAllString(original, "$1 "+strings.ReplaceAll(name, "$", "$$")+"$2"))
			for values := 0; values < 5; {
				if value := word() + " " + word(); !used[value] {
					used[value], values = true, values+1
					parts = append(parts, fmt.Sprintf(`TrLex %s source="?(pour | avec) %s" french="pour %s"`, name, value, value))
				}
			}
		}
	}
	return save("recombined.rl", parts)
}

// spoil takes a variation out of the grammar: it drops a word, swaps two, and adds a hesitation.
func spoil(variation string, random *rand.Rand) string {
	words := strings.Fields(variation)
	if len(words) > 5 {
		at := random.IntN(len(words) - 2)
		words = slices.Delete(words, at, at+1)
		at = random.IntN(len(words) - 1)
		words[at], words[at+1] = words[at+1], words[at]
	}
	return strings.Join(slices.Insert(words, random.IntN(len(words)), "euh"), " ")
}

func grammarSpeed() {
	const samples = 2000
	heading("Grammars", "grammar", "rules", "core sentences", "variations", "build", "method", "mean", "p95", "own sentence proposed")
	for _, copies := range []int{0, 6, 54} {
		name, path := "`medico.rl`", data("consult", "babeldr-grammar", "medico.rl")
		if copies > 0 {
			name, path = "recombined", recombineGrammar(copies)
		}
		build := median(func() float64 {
			return medtolk("phrases", "build", "--fast", "--lang", "fr", "-o", scratch("grammar.model"), path).seconds
		})
		model := must(phrases.Load(scratch("grammar.model")))
		size := model.Size()
		for _, method := range []phrases.Method{phrases.Grammar, phrases.TFIDF} {
			random := rand.New(rand.NewPCG(2, 0))
			var times []float64
			right, total := 0, 0.0
			for example := range model.Generate(3) {
				request := phrases.Request{Method: method, Candidates: 100} // an ellipsis has many parses
				if method == phrases.TFIDF {
					example.Utterance, request.Candidates = spoil(example.Utterance, random), 1
				}
				start := time.Now()
				result := must(model.Match(example.Utterance, request))
				times = append(times, 1000*time.Since(start).Seconds())
				if total += times[len(times)-1]; slices.ContainsFunc(result.Candidates, func(c phrases.Candidate) bool { return c.Sentence == example.Sentence }) {
					right++
				}
				if len(times) == samples {
					break
				}
			}
			slices.Sort(times)
			row("%s | %d | %d | %.0f | %.2f s | %s | %.3f ms | %.3f ms | %.1f%%", name, size.Rules, size.Sentences, size.Variations, build,
				method, total/samples, times[samples*95/100], metric.Percent(right, samples))
		}
		check(model.Close())
	}
}
