package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"medtolk/catalog"
	"medtolk/metric"
	"medtolk/phrases"
	"medtolk/phrases/nmt"
)

var turnFiles = map[catalog.Language]string{"fr": "labforsims.fr.tsv", "en": "primock57.en.tsv"}

// Turns are those of one language's consultations, with their labels.
type turns struct {
	all     []phrases.Labelled
	served  []phrases.Labelled // the same, but scored only if medical, with a sentence for everything that they ask
	medical int
}

// readTurns joins the data set with bench/labels, whose README gives the format.
func readTurns(language catalog.Language) (t turns) {
	rows := readRows(data("consult", "doctor-turns", *split, turnFiles[language]))
	for i, label := range readRows(filepath.Join("bench", "labels", fmt.Sprintf("%s.%s.tsv", *split, language))) {
		t.add(rows[i][0], rows[i][2], label[1], label[2])
	}
	return t
}

func (t *turns) add(dialogue, utterance, kind, label string) {
	sentences := strings.Split(strings.ReplaceAll(label, " + ", " | "), " | ")
	whole, medical := !slices.Contains(sentences, "none"), kind == "medical"
	turn := phrases.Labelled{
		Utterance: utterance, Dialogue: dialogue, Sentences: slices.DeleteFunc(sentences, func(s string) bool { return s == "none" }),
	}
	t.all, t.medical = append(t.all, turn), t.medical+one(medical)
	turn.Unscored = !whole || !medical
	t.served = append(t.served, turn)
}

func readEllipses(language catalog.Language) [][]string {
	return readRows(filepath.Join("bench", "ellipses", fmt.Sprintf("%s.%s.tsv", *split, language)))
}

// consultations measures the starter phrasebook on what clinicians said in simulated consultations.
func consultations() {
	var sizes, coverage, errors, ellipses []string
	for _, language := range []catalog.Language{"fr", "en"} {
		model, build := starterModel(language, nmt.DefaultPreset)
		t := readTurns(language)
		size, times := model.Size(), matchTimes(model, t.all)
		sizes = append(sizes, fmt.Sprintf("%s | %d | %d | %.0f | %.0f s | %d MB | %.1f ms | %.1f ms | %s", language, size.Rules, size.Sentences, size.Variations,
			build.seconds, build.bytes>>20, times[len(times)/2], times[len(times)*95/100], trapsMatched(model)))
		served, all := must(model.Evaluate(t.served, model.Methods())), must(model.Evaluate(t.all, model.Methods()))
		withSentence := served.InCoverage + served.OutOfCoverage
		coverage = append(coverage, fmt.Sprintf("%s | %d | %d | %d (%.1f%%) | %d (%.1f%%)", language, len(t.all), t.medical,
			withSentence, metric.Percent(withSentence, t.medical), served.InCoverage, metric.Percent(served.InCoverage, withSentence)))
		for i, m := range served.Methods {
			errors = append(errors, fmt.Sprintf("%s | %s | %.1f | %.1f | %.1f [%.1f–%.1f] | %.1f | %.1f", language, m.Method,
				m.InCoverageError.Value, m.OutOfCoverageError.Value, m.Error.Value, m.Error.Low, m.Error.High, m.MatchedRight, all.Methods[i].MatchedWrong))
		}
		ellipses = append(ellipses, ellipsisRow(model))
		check(model.Close())
	}
	table := func(rows []string, title string, columns ...string) {
		heading(title, columns...)
		for _, r := range rows {
			row("%s", r)
		}
	}
	table(sizes, "The starter phrasebook", "clinician", "rules", "entries", "variations", "build", "size", "`best`, median", "p95", "traps `matched`")
	table(coverage, "Coverage of "+*split, "clinician", "turns", "medical", "of those, with a core sentence", "of those, in the grammar")
	table(errors, "Sentence error on "+*split, "clinician", "method", "in coverage", "out of coverage", "all", "`matched` and right", "`matched` and wrong")
	table(ellipses, "Ellipses on "+*split, "clinician", "ellipses", "right without context", "right", "`matched` and right", "`matched` and wrong")
}

// trapsMatched counts the starter's own traps on dev, and on test those that nothing was tuned on.
func trapsMatched(model *phrases.Model) string {
	path := filepath.Join("bench", "traps", fmt.Sprintf("test.%s.tsv", model.Language))
	if *split == "dev" {
		path = filepath.Join("starter", "testdata", fmt.Sprintf("traps.%s.tsv", model.Language))
	}
	rows, matched := readRows(path), 0
	for _, r := range rows {
		result := must(model.Match(r[0], phrases.Request{}))
		matched += one(slices.ContainsFunc(append(result.Also, result), func(r phrases.Result) bool { return r.Status == phrases.Matched }))
	}
	return fmt.Sprintf("%d of %d", matched, len(rows))
}

// ellipsisRow measures follow-ups, each after the core sentence that bench/ellipses gives it.
func ellipsisRow(model *phrases.Model) string {
	rows := readEllipses(model.Language)
	var alone, right, matchedRight, matchedWrong int
	for _, r := range rows {
		serves := func(result phrases.Result) bool {
			return slices.Contains(strings.Split(r[2], " | "), result.Proposal())
		}
		result := must(model.Match(r[1], phrases.Request{Previous: r[0]}))
		alone, right = alone+one(serves(must(model.Match(r[1], phrases.Request{})))), right+one(serves(result))
		if result.Status == phrases.Matched {
			matchedRight, matchedWrong = matchedRight+one(serves(result)), matchedWrong+one(!serves(result))
		}
	}
	n := len(rows)
	return fmt.Sprintf("%s | %d | %.1f | %.1f | %.1f | %.1f", model.Language, n,
		metric.Percent(alone, n), metric.Percent(right, n), metric.Percent(matchedRight, n), metric.Percent(matchedWrong, n))
}

// matchTimes returns each turn's milliseconds, sorted.
func matchTimes(model *phrases.Model, turns []phrases.Labelled) (times []float64) {
	var request phrases.Request
	for _, turn := range turns {
		start := time.Now()
		request.Previous = must(model.Match(turn.Utterance, request)).Proposal()
		times = append(times, 1000*time.Since(start).Seconds())
	}
	slices.Sort(times)
	return times
}
