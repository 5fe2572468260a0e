package main

import (
	"fmt"
	"strings"

	wordlist "medtolk/check"
	"medtolk/metric"
	"medtolk/parallel"
	"medtolk/phrases"
	"medtolk/phrases/nmt"
	"medtolk/starter"
)

// backtranslation repeats the paper's experiments on the French starter phrasebook, and answers its open questions.
func backtranslation() {
	heading("NMT on the generated test corpus", "network", "n-best", "TER", "BLEU")
	list, t := must(wordlist.WordLists{}.For("fr")), readTurns("fr")
	words := func(s string) string { return strings.Join(list.Words(s, true), " ") }
	var errors []string
	report := func(name string, model *phrases.Model) {
		e := must(model.Evaluate(t.served, []phrases.Method{phrases.NMT, phrases.Constrained}))
		errors = append(errors, fmt.Sprintf("%s | %.1f | %.1f", name, e.Methods[0].Error.Value, e.Methods[1].Error.Value))
	}
	for _, preset := range []string{"lstm", "transformer"} {
		model, _ := starterModel("fr", preset)
		examples := model.Unseen(nmt.Presets[preset], 5000)
		for n := 1; n <= 3; n++ {
			var sum metric.Counts
			for _, c := range parallel.Map(examples, func(e phrases.Example) metric.Counts {
				raw, _, sentence := model.Backtranslate(e.Utterance, n)
				if n == 1 { // as it comes
					sentence = strings.Join(raw, " ")
				}
				return metric.Measure("", words(e.Sentence), []string{words(sentence)})
			}) {
				sum.Add(&c)
			}
			row("%s | %d | %.2f | %.2f", preset, n, sum.TER(), sum.BLEU.Score())
		}
		report(preset+", 100 variations a sentence", model)
	}

	heading("An output that is no core sentence", "clinician", "of the turns with a sentence", "of those with none", "precision as a sign of none")
	for _, language := range starter.ClinicianLanguages {
		model, _ := starterModel(language, nmt.DefaultPreset)
		var turns, odd [2]int
		for _, turn := range readTurns(language).all {
			_, isCore, _ := model.Backtranslate(turn.Utterance, 1)
			kind := one(len(turn.Sentences) == 0)
			turns[kind], odd[kind] = turns[kind]+1, odd[kind]+one(!isCore)
		}
		row("%s | %.1f | %.1f | %.1f", language, metric.Percent(odd[0], turns[0]), metric.Percent(odd[1], turns[1]), metric.Percent(odd[1], odd[0]+odd[1]))
	}

	for _, perSentence := range []int{25, 5} {
		settings := nmt.Presets[nmt.DefaultPreset]
		settings.PerSentence, settings.Rounds = perSentence, 5
		model, _ := learn(fmt.Sprint("fr-corpus-", perSentence), must(starter.PhrasesModel("fr")), false, &settings)
		report(fmt.Sprintf("lstm, %d variations a sentence", perSentence), model)
	}
	model, _ := learn("fr-no-grammar", withoutGrammar(must(starter.PhrasesModel("fr")), 2), false, new(nmt.Presets[nmt.DefaultPreset]))
	report("lstm, a table of 2 variations a sentence", model)
	heading("NMT's sentence error on the French turns of "+*split, "network and corpus", "free", "constrained")
	for _, e := range errors {
		row("%s", e)
	}
}

// withoutGrammar is what an author would have with so many variations a sentence, and no rules.
func withoutGrammar(model *phrases.Model, perSentence int) *phrases.Model {
	var rows [][2]string
	drawn := map[string]int{}
	for e := range model.Generate(1) {
		if drawn[e.Sentence]++; drawn[e.Sentence] > perSentence {
			break
		}
		rows = append(rows, [2]string{e.Utterance, e.Sentence})
	}
	return tableModel(model.Language, rows)
}
