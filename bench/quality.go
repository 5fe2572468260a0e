package main

import (
	"encoding/json"
	"path/filepath"
	"slices"

	"medtolk/terms"
)

type task struct {
	name, folder, to string
	hasDev, approved bool
}

var (
	warm  = task{"snomed-es warm", "snomed-es", "es", true, true}
	tasks = []task{
		{"snomed-sv", "snomed-sv", "sv", false, false}, {"snomed-es cold", "snomed-es", "es", true, false}, warm,
		{"icd-sv", "icd-sv", "sv", true, false}, {"hpo-fr", "hpo-fr", "fr", true, false},
	}
)

func (t task) file(name string) string { return data("terms", t.folder, name) }
func (t task) others() []string        { return must(filepath.Glob(t.file("train/*.tsv"))) }
func (t task) model() string           { return scratch(t.name + ".model") }

func (t task) trainingFiles() []string {
	if t.approved {
		return append(t.others(), t.file("approved.tsv"))
	}
	return t.others()
}

func (t task) train() outcome {
	args := []string{"terms", "train", "--fast", "--from", "en", "--to", t.to, "-o", t.model()}
	if t.hasDev {
		args = append(args, "--dev", t.file("dev.tsv"))
	}
	if t.approved {
		args = append(args, "--approved", t.file("approved.tsv"))
	}
	return medtolk(slices.Concat(args, t.others())...)
}

func (t task) draftTest(engine string) (path string, seconds float64) {
	path = scratch("drafts.txt")
	return path, medtolk("terms", "translate", "--model", t.model(), "--engine", engine, "-o", path, t.file("test.tsv")).seconds
}

func (t task) score(drafts string) terms.Scores { return t.evaluate("--drafts", drafts)[0] }

func (t task) evaluate(args ...string) []terms.Scores {
	var figures struct{ Scores []terms.Scores }
	args = append([]string{"terms", "evaluate", "--from", "en", "--to", t.to, "--format", "json", t.file("test.tsv")}, args...)
	check(json.Unmarshal([]byte(medtolk(args...).output), &figures))
	return figures.Scores
}

func study() {
	heading("The 2008 study's systems on `snomed-sv`", "system", "exact", "without copies", "BLEU")
	for _, s := range tasks[0].evaluate(append(tasks[0].others(), "--study")...) {
		row("%s | %.1f | %.1f | %.1f", s.System, s.Exact.Value, s.ExactTranslated.Value, s.BLEU.Value)
	}
}

func termQuality() {
	heading("Terms: quality", "task", "system", "exact", "in top 5", "BLEU", "chrF", "TER", "train + tune + draft")
	for _, t := range tasks {
		report := func(system, drafts string, seconds float64) {
			s := t.score(drafts)
			row("`%s` | %s | %.1f [%.1f–%.1f] | %.1f | %.1f [%.1f–%.1f] | %.1f | %.1f | %.1f s", t.name, system,
				s.Exact.Value, s.Exact.Low, s.Exact.High, s.Top5.Value, s.BLEU.Value, s.BLEU.Low, s.BLEU.High, s.ChrF.Value, s.TER.Value, seconds)
		}
		training := t.train().seconds
		drafts, drafting := t.draftTest("best")
		report("medtolk", drafts, training+drafting)
		if hasMoses() {
			drafts, seconds := t.runMoses()
			report("Moses, tuned", drafts, seconds)
		}
	}
}
