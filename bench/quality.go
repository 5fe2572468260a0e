package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"medtolk/terms"
)

type task struct {
	name, folder, to     string
	hasDev, approved     bool
	concepts, neighbours string
	fast                 bool
}

var (
	warm    = task{name: "snomed-es warm", folder: "snomed-es", to: "es", hasDev: true, approved: true, concepts: "concepts.tsv"}
	studied = task{name: "snomed-sv", folder: "snomed-sv", to: "sv"}
	tasks   = []task{
		studied,
		{name: "snomed-es cold", folder: "snomed-es", to: "es", hasDev: true, concepts: "concepts.tsv"},
		warm,
		{name: "icd-sv", folder: "icd-sv", to: "sv", hasDev: true, neighbours: "neighbours.tsv"},
		{name: "hpo-fr", folder: "hpo-fr", to: "fr", hasDev: true, concepts: "parents.tsv"},
	}
)

func (t task) file(name string) string { return data("terms", t.folder, name) }
func (t task) others() []string        { return must(filepath.Glob(t.file("train/*.tsv"))) }
func (t task) model() string           { return scratch(fmt.Sprintf("%s.fast-%t.model", t.name, t.fast)) }

// plain is the task with --fast, on just the files that Moses has.
func (t task) plain() task {
	t.fast, t.concepts, t.neighbours = true, "", ""
	return t
}

func (t task) trainingFiles() []string {
	if t.approved {
		return append(t.others(), t.file("approved.tsv"))
	}
	return t.others()
}

func (t task) train() outcome {
	args := []string{"terms", "train", "--from", "en", "--to", t.to, "-o", t.model(), fmt.Sprint("--fast=", t.fast)}
	if t.hasDev {
		args = append(args, "--dev", t.file("dev.tsv"))
	}
	if t.approved {
		args = append(args, "--approved", t.file("approved.tsv"))
	}
	if t.concepts != "" {
		args = append(args, "--concepts", t.file(t.concepts))
	}
	if t.neighbours != "" {
		args = append(args, "--neighbours", t.file(t.neighbours))
	}
	return medtolk(slices.Concat(args, t.others())...)
}

// needModel trains unless the work folder has the model, and says how long that took.
func (t task) needModel() string {
	note := t.model() + ".time"
	if _, err := os.Stat(note); err != nil {
		save(filepath.Base(note), []string{fmt.Sprintf("%.1f min", t.train().seconds/60)})
	}
	return lines(string(must(os.ReadFile(note))))[0]
}

func (t task) draftTest(engine string) (path string, seconds float64) {
	path = scratch("drafts.txt")
	return path, medtolk("terms", "translate", "--model", t.model(), "--engine", engine, "-o", path, t.file(*split+".tsv")).seconds
}

func (t task) score(drafts string) terms.Scores { return t.evaluate("--drafts", drafts)[0] }

func (t task) evaluate(args ...string) []terms.Scores {
	var figures struct{ Scores []terms.Scores }
	args = append([]string{"terms", "evaluate", "--from", "en", "--to", t.to, "--format", "json", t.file(*split + ".tsv")}, args...)
	check(json.Unmarshal([]byte(medtolk(args...).output), &figures))
	return figures.Scores
}

func study() {
	heading("The 2008 study's systems on `snomed-sv`", "system", "exact", "without copies", "BLEU")
	for _, s := range studied.evaluate(append(studied.others(), "--study")...) {
		row("%s | %.1f | %.1f | %.1f", s.System, s.Exact.Value, s.ExactTranslated.Value, s.BLEU.Value)
	}
}

func termQuality() {
	heading("Terms: quality", "task", "exact", "in top 5", "BLEU", "chrF", "keystrokes saved", "calibration error", "surest quarter", "NMT alone", "training", "terms a second")
	for _, t := range tasks {
		training := t.needModel()
		s, alone := t.evaluate("--model", t.model(), "--engine", "best")[0], t.evaluate("--model", t.model(), "--engine", "nmt")[0]
		_, seconds := t.draftTest("best")
		row("`%s` | %.1f [%.1f–%.1f] | %.1f | %.1f | %.1f | %.1f | %.3f | %.1f | %.1f | %s | %.0f", t.name, s.Exact.Value, s.Exact.Low, s.Exact.High, s.Top5.Value,
			s.BLEU.Value, s.ChrF.Value, s.KeystrokesSaved.Value, s.Calibration.Error, s.Calibration.SurestQuarter, alone.Exact.Value, training, float64(s.Terms)/seconds)
	}
}

func againstMoses() {
	heading("Terms: against Moses", "task", "system", "exact", "in top 5", "BLEU", "chrF", "TER", "keystrokes saved", "train + tune + draft")
	for _, t := range tasks {
		report := func(system, drafts string, seconds float64) {
			s := t.score(drafts)
			row("`%s` | %s | %.1f | %.1f | %.1f | %.1f | %.1f | %.1f | %.1f s", t.name, system,
				s.Exact.Value, s.Top5.Value, s.BLEU.Value, s.ChrF.Value, s.TER.Value, s.KeystrokesSaved.Value, seconds)
		}
		training := t.plain().train().seconds
		drafts, drafting := t.plain().draftTest("best")
		report("medtolk `--fast`", drafts, training+drafting)
		if hasMoses() {
			drafts, seconds := t.runMoses()
			report("Moses, tuned", drafts, seconds)
		}
	}
}
