package main

import (
	"slices"

	"github.com/spf13/cobra"

	"medtolk/catalog"
	"medtolk/internal/report"
	"medtolk/terms"
)

func termsStatsCommand() *cobra.Command {
	var modelPath string
	var from, to catalog.Language
	var output reportFlags
	cmd := &cobra.Command{
		Use:     "stats (--model MODEL | --from LANGUAGE) FILE",
		Short:   "Describe terms: their lengths, and with a model their coverage and match bands",
		Example: "  medtolk terms stats --model sv.model --html stats.html snomed.tsv",
		Args:    oneFile,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			var model *terms.Model
			if modelPath != "" {
				if model, err = terms.Load(modelPath); err != nil {
					return err
				}
				defer model.Close()
				from, to = model.From, model.To
			}
			entries, err := readSources(cmd, args[0], from, to)
			if err != nil {
				return err
			}
			bars := newBars(cmd)
			stats := terms.Describe(slices.DeleteFunc(entries, func(e catalog.Entry) bool { return e.Text == "" }), model, bars.show)
			bars.close()
			return output.print(cmd, report.TermStats(args[0], stats), stats, args[0], modelPath)
		},
	}
	cmd.Flags().StringVar(&modelPath, "model", "", "the model `file`")
	languageFlag(cmd, &from, "from", "the column to describe, where there is no model")
	output.add(cmd)
	cmd.MarkFlagsOneRequired("model", "from")
	cmd.MarkFlagsMutuallyExclusive("model", "from")
	return cmd
}
