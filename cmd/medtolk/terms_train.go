package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"medtolk/format/drafts"
	"medtolk/terms"
	"medtolk/terms/nmt"
	"medtolk/terms/phrasal"
)

func termsTrainCommand() *cobra.Command {
	var files trainingFiles
	var output, suspects string
	effort := 100
	settings, reordering, weighting := terms.FastSettings, "lexical", "plain"
	cmd := &cobra.Command{
		Use:   "train --from LANGUAGE --to LANGUAGE -o MODEL FILE...",
		Short: "Learn a model from bilingual files",
		Long: "Learn a model from bilingual term tables (TSV, CSV or xlsx) that have a column for each language,\n" +
			"or from any other file that convert reads, such as RF2, TMX or Babelon.\n" +
			"Give terms of the terminology that you are translating with --approved: they weigh more.",
		Example: "  medtolk terms train --from en --to sv -o sv.model --approved done.xlsx icd10.tsv kva.csv",
		RunE: func(cmd *cobra.Command, args []string) error {
			if files.others = args; len(args)+len(files.approved)+len(files.dictionary) == 0 {
				return errors.New("give at least one term table to learn from")
			}
			settings.LexicalReordering, settings.WeighByFrequency = reordering == "lexical", weighting == "frequency"
			if fast, _ := cmd.Flags().GetBool("fast"); !fast {
				network := nmt.DefaultSettings
				network.MostTokens, network.Rounds = network.MostTokens*effort/100, max(1, network.Rounds*effort/100)
				settings.NMT, settings.Checkpoint = &network, output+".training"
			}
			return trainTerms(cmd, &files, settings, output, suspects)
		},
	}
	files.addFlags(cmd)
	files.ruleFiles.add(cmd)
	files.conceptFiles.add(cmd)
	modelOutputFlags(cmd, &output)
	flags := cmd.Flags()
	flags.StringArrayVar(&files.approved, "approved", nil, "approved terms of the terminology being translated (`file`)")
	flags.StringVar(&files.dev, "dev", "", "terms to tune on, instead of held-out training rows (`file`)")
	flags.StringVar(&suspects, "suspects", "", "list the training pairs that look wrong in this `file` (tsv, csv, xlsx or jsonl)")
	numberFlag(cmd, &effort, "effort", "how long NMT trains, in percent of the usual", 1000)
	cmd.MarkFlagsMutuallyExclusive("fast", "effort")
	flags.BoolVar(&settings.Tune, "tune", settings.Tune, "tune the weights")
	flags.Uint64Var(&settings.Seed, "seed", settings.Seed, "seed of the word aligner and of the choice of held-out rows")
	numberFlag(cmd, &settings.Order, "lm-order", "order of the language model", terms.MaxOrder)
	numberFlag(cmd, &settings.PhraseLength, "phrase-length", "longest phrase, in words", terms.MaxPhraseLength)
	choiceFlag(cmd, &reordering, "reordering", "reordering model", "lexical", "distance")
	choiceFlag(cmd, &settings.Joining, "dictionary-joins",
		"which models the dictionary joins: the given one, or else the learned one; auto adds only a given one, to the translation model",
		phrasal.JoinGiven, phrasal.JoinNone, phrasal.JoinTranslation, phrasal.JoinBoth)
	choiceFlag(cmd, &weighting, "dictionary-weight", "how often a joined entry counts", "plain", "frequency")
	require(cmd, "from", "to")
	return cmd
}

func trainTerms(cmd *cobra.Command, files *trainingFiles, settings terms.Settings, output, suspects string) error {
	if err := cmp.Or(checkModelOutput(output, files.paths()...), keepInputs(suspects, append(files.paths(), output)...)); err != nil {
		return err
	}
	data, err := files.read(cmd)
	if err != nil {
		return err
	}
	if suspects != "" {
		if err := listSuspects(cmd, data, suspects); err != nil {
			return err
		}
	}
	if _, err := os.Stat(settings.Checkpoint); err == nil {
		say(cmd, "Going on from the checkpoint %s, if it is of the same files and settings.", settings.Checkpoint)
	} else if settings.NMT != nil && data.Rows() >= terms.FewestRowsForNMT {
		say(cmd, "Training NMT too, which takes up to about half an hour on two cores; --fast leaves it out.")
	}
	bars := newBars(cmd)
	model, summary, err := terms.Train(cmd.Context(), data, settings, bars.show)
	bars.close()
	if err != nil {
		return err
	}
	if err := model.Save(output); err != nil {
		return err
	}
	_ = os.Remove(settings.Checkpoint) // it may never have been written
	reportTraining(cmd, files, &data, summary, settings.Tune, output)
	warnUnusedNeighbours(cmd, data.Concepts, model)
	warnUnchecked(cmd, model)
	return nil
}

func listSuspects(cmd *cobra.Command, data terms.Data, path string) error {
	kind, err := formatOf(path, "", "tsv", drafts.Formats)
	if err != nil {
		return err
	}
	bars := newBars(cmd)
	remarks, err := terms.Suspects(cmd.Context(), data, bars.show)
	if bars.close(); err == nil {
		err = write(cmd, path, func(out io.Writer) error { return drafts.WriteRemarks(out, kind, data.From, data.To, remarks) })
	}
	if err == nil {
		say(cmd, "Findings in the training pairs: %d. Wrote %s.", len(remarks), path)
	}
	return err
}

func reportTraining(cmd *cobra.Command, files *trainingFiles, data *terms.Data, summary terms.Summary, tune bool, output string) {
	for _, name := range summary.Strangers {
		say(cmd, "The ids of %s seem to name other concepts than those of --concepts or --neighbours, which are not used for its rows.", name)
	}
	tuning := "The weights are not tuned"
	switch {
	case summary.TunedOn > 0 && summary.HeldOut:
		tuning = fmt.Sprintf("Tuned on %d of them, held out meanwhile", summary.TunedOn)
	case summary.TunedOn > 0:
		tuning = fmt.Sprintf("Tuned on %d terms of %s", summary.TunedOn, files.dev)
	case tune:
		tuning += fmt.Sprintf(": that takes %d rows in --dev, or %d to learn from", terms.FewestExamples, terms.FewestRowsToHoldOut)
	}
	if files.dev != "" && len(data.Dev) < terms.FewestExamples {
		say(cmd, "%s has fewer than %d rows, too few to tune on.", files.dev, terms.FewestExamples)
	}
	say(cmd, "Learned from %d term pairs. %s. Wrote %s.", summary.Pairs, tuning, output)
}
