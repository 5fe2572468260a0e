package main

import (
	"cmp"
	"io"
	"os"

	"github.com/spf13/cobra"

	"medtolk/catalog"
	"medtolk/check"
	"medtolk/format/drafts"
	"medtolk/parallel"
	"medtolk/terms"
	"medtolk/terms/memory"
)

func termsTranslateCommand() *cobra.Command {
	var modelPath, output, format string
	request := terms.Request{Engine: terms.Best, Candidates: terms.DefaultCandidates, Threshold: memory.DefaultThreshold}
	cmd := &cobra.Command{
		Use:     "translate --model MODEL [-o OUT] FILE",
		Short:   "Draft the terms of a table, or of a list with a term a line",
		Example: "  medtolk terms translate --model sv.model -o drafts.xlsx snomed.tsv",
		Args:    oneFile,
		RunE: func(cmd *cobra.Command, args []string) error {
			model, err := terms.Load(modelPath)
			if err != nil {
				return err
			}
			defer model.Close()
			entries, err := readSources(cmd, args[0], model.From)
			if err != nil {
				return err
			}
			warnUnchecked(cmd, model)
			return write(cmd, output, func(out io.Writer) error {
				w, err := drafts.NewWriter(out, format, model.From, model.To, request.Candidates)
				if err != nil {
					return err
				}
				// On a terminal that the drafts go to as well, they are their own progress.
				return draftAll(cmd, model, entries, request, w, output != "" || !isTerminal(os.Stdout))
			})
		},
	}
	cmd.Flags().StringVar(&modelPath, "model", "", "the model `file`")
	outputFlags(cmd, &output, &format, "tsv", drafts.Formats)
	choiceFlag(cmd, &request.Engine, "engine", "how to draft", terms.Engines...)
	numberFlag(cmd, &request.Candidates, "candidates", "the most drafts for one term", terms.MaxCandidates)
	thresholdFlag(cmd, &request.Threshold)
	require(cmd, "model")
	return cmd
}

func thresholdFlag(cmd *cobra.Command, threshold *int) {
	numberFlag(cmd, threshold, "threshold", "the lowest percentage of a memory match", 100)
}

func draftAll(cmd *cobra.Command, model *terms.Model, entries []catalog.Entry, request terms.Request, w drafts.Writer, showProgress bool) error {
	bars := &bars{}
	if showProgress {
		bars = newBars(cmd)
	}
	var unknown, changed int
	count := parallel.Counter(len(entries), func(done float64) { bars.show("drafting", done) })
	err := parallel.Stream(entries,
		func(e catalog.Entry) []terms.Candidate { return model.Draft(e.Text, request) },
		func(e catalog.Entry, candidates []terms.Candidate) error {
			count()
			if len(candidates) > 0 {
				if unknown += min(1, len(candidates[0].Unknown)); check.Differ(candidates[0].Findings) {
					changed++
				}
			}
			return cmp.Or(cmd.Context().Err(), w.Write(e, candidates))
		})
	if bars.close(); err != nil {
		return err
	}
	say(cmd, "Rows: %d. First drafts with an unknown word: %d; with a changed negation, side, number or unit: %d.", len(entries), unknown, changed)
	return w.Close()
}
