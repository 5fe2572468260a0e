package main

import (
	"errors"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"medtolk/catalog"
	"medtolk/internal/report"
	"medtolk/metric"
	"medtolk/terms"
	"medtolk/terms/memory"
)

type termsEvaluation struct {
	files          trainingFiles // for --study
	models, drafts []string
	engines        []terms.Engine
	threshold      int
	study          bool
	output         reportFlags
}

func termsEvaluateCommand() *cobra.Command {
	e := termsEvaluation{threshold: memory.DefaultThreshold}
	cmd := &cobra.Command{
		Use:   "evaluate (--model MODEL | --study | --drafts FILE) TEST [TRAINING...]",
		Short: "Score drafts against reference translations",
		Long: "Score drafts against the translations of a term table, by engine and by its column \"subset\".\n" +
			"With --study, train the systems of the 2008 study on the files after the first, and score those.",
		Example: "  medtolk terms evaluate --model sv.model --html scores.html test.tsv\n" +
			"  medtolk terms evaluate --study --from en --to sv test.tsv icd10.tsv kva.csv",
		RunE: e.run,
	}
	e.files.addFlags(cmd)
	e.output.add(cmd)
	flags := cmd.Flags()
	flags.StringArrayVar(&e.models, "model", nil, "a model `file`; repeat it to compare several")
	flags.StringArrayVar(&e.drafts, "drafts", nil, "another system's drafts, as a table or a line for each test row (`file`)")
	flags.BoolVar(&e.study, "study", false, "train and score the systems of the 2008 study")
	flags.BoolVar(&e.output.subsets, "by-subset", false, "print every score of every subset; the HTML and JSON always have them")
	choicesFlag(cmd, &e.engines, "engine", "the engines to score; by default all", terms.Engines...)
	thresholdFlag(cmd, &e.threshold)
	cmd.MarkFlagsOneRequired("model", "study", "drafts")
	return cmd
}

func (e *termsEvaluation) run(cmd *cobra.Command, args []string) error {
	if len(args) == 0 || (len(args) > 1) != e.study {
		return errors.New("give one test file, and with --study the training files after it")
	}
	models, err := e.loadModels()
	for _, m := range models {
		defer m.Close()
	}
	if err != nil {
		return err
	}
	entries, err := readTranslated(cmd, args[0], e.files.from, e.files.to)
	if err != nil {
		return err
	}
	var outside []terms.System
	for _, path := range e.drafts {
		drafts, err := readDrafts(cmd, path, e.files.from, e.files.to, entries)
		if err != nil {
			return err
		}
		outside = append(outside, terms.System{Name: filepath.Base(path), Drafts: drafts})
	}
	e.files.others = args[1:]
	scores, err := e.score(cmd, entries, models, outside)
	if err != nil {
		return err
	}
	figures := map[string]any{"signature": metric.Signature, "scores": slices.Concat(scores...)}
	return e.output.print(cmd, report.TermScores(args[0], scores), figures, slices.Concat(args, e.models, e.drafts, e.files.paths())...)
}

// loadModels also settles the languages.
func (e *termsEvaluation) loadModels() (models []*terms.Model, err error) {
	for _, path := range e.models {
		m, err := terms.Load(path)
		if err != nil {
			return models, err
		}
		models = append(models, m)
		if err := settleLanguages(&e.files.from, &e.files.to, m, path); err != nil {
			return models, err
		}
		for _, engine := range e.engines {
			if err := needEngine(m, path, engine); err != nil {
				return models, err
			}
		}
	}
	if e.files.from == "" || e.files.to == "" {
		return models, errNoLanguages
	}
	return models, nil
}

func (e *termsEvaluation) score(cmd *cobra.Command, entries []catalog.Entry, models []*terms.Model, outside []terms.System) ([][]terms.Scores, error) {
	bars := newBars(cmd)
	defer bars.close()
	var systems []terms.System
	var reference *terms.Model
	if e.study {
		data, err := e.files.read(cmd)
		if err != nil {
			return nil, err
		}
		if systems, reference, err = terms.Study(cmd.Context(), data, entries, bars.show); err != nil {
			return nil, err
		}
	} else if len(models) > 0 {
		reference = models[0]
	}
	systems = slices.Concat(systems, e.draft(models, entries, bars.show), outside)
	return terms.Evaluate(entries, e.files.to, systems, reference, bars.show), nil
}

func (e *termsEvaluation) draft(models []*terms.Model, entries []catalog.Entry, progress terms.Progress) (systems []terms.System) {
	if len(e.engines) == 0 {
		e.engines = terms.Engines
	}
	for i, m := range models {
		for _, engine := range e.engines {
			if !m.Has(engine) {
				continue
			}
			name := string(engine)
			if len(models) > 1 || e.study {
				name = filepath.Base(e.models[i]) + ": " + name
			}
			systems = append(systems, m.System(name, entries, terms.Request{Engine: engine, Threshold: e.threshold}, progress))
		}
	}
	return systems
}
