package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"medtolk/terms"
)

func termsTrainCommand() *cobra.Command {
	var files trainingFiles
	var output string
	settings, reordering, weighting := terms.DefaultSettings, "lexical", "plain"
	cmd := &cobra.Command{
		Use:   "train --from LANGUAGE --to LANGUAGE -o MODEL FILE...",
		Short: "Learn a model from bilingual term tables",
		Long: "Learn a model from bilingual term tables (TSV, CSV or xlsx) that have a column for each language.\n" +
			"Give terms of the terminology that you are translating with --approved: they weigh more.",
		Example: "  medtolk terms train --from en --to sv -o sv.model --approved done.xlsx icd10.tsv kva.csv",
		RunE: func(cmd *cobra.Command, args []string) error {
			if files.others = args; len(args)+len(files.approved)+len(files.dictionary) == 0 {
				return errors.New("give at least one term table to learn from")
			}
			settings.LexicalReordering, settings.WeighByFrequency = reordering == "lexical", weighting == "frequency"
			return trainTerms(cmd, &files, settings, output)
		},
	}
	files.addFlags(cmd)
	modelOutputFlags(cmd, &output)
	flags := cmd.Flags()
	flags.StringArrayVar(&files.approved, "approved", nil, "approved terms of the terminology being translated (`file`)")
	flags.StringVar(&files.dev, "dev", "", "terms to tune on, instead of held-out training rows (`file`)")
	flags.BoolVar(&settings.Tune, "tune", settings.Tune, "tune the weights")
	flags.Uint64Var(&settings.Seed, "seed", settings.Seed, "seed of the word aligner and of the choice of held-out rows")
	numberFlag(cmd, &settings.Order, "lm-order", "order of the language model", terms.MaxOrder)
	numberFlag(cmd, &settings.PhraseLength, "phrase-length", "longest phrase, in words", terms.MaxPhraseLength)
	choiceFlag(cmd, &reordering, "reordering", "reordering model", "lexical", "distance")
	choiceFlag(cmd, &settings.Joining, "dictionary-joins",
		"which models the dictionary joins: the given one, or else the learned one; auto adds only a given one, to the translation model",
		terms.JoinGiven, terms.JoinNone, terms.JoinTranslation, terms.JoinBoth)
	choiceFlag(cmd, &weighting, "dictionary-weight", "how often a joined entry counts", "plain", "frequency")
	require(cmd, "from", "to")
	return cmd
}

func trainTerms(cmd *cobra.Command, files *trainingFiles, settings terms.Settings, output string) error {
	if err := checkModelOutput(output, files.paths()...); err != nil {
		return err
	}
	data, err := files.read(cmd)
	if err != nil {
		return err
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
	tuning := "The weights are not tuned"
	switch {
	case summary.TunedOn > 0 && summary.HeldOut:
		tuning = fmt.Sprintf("Tuned on %d of them, held out meanwhile", summary.TunedOn)
	case summary.TunedOn > 0:
		tuning = fmt.Sprintf("Tuned on %d terms of %s", summary.TunedOn, files.dev)
	case settings.Tune:
		tuning += fmt.Sprintf(": that takes %d rows in --dev, or %d to learn from", terms.FewestExamples, terms.FewestRowsToHoldOut)
	}
	if files.dev != "" && len(data.Dev) < terms.FewestExamples {
		say(cmd, "%s has fewer than %d rows, too few to tune on.", files.dev, terms.FewestExamples)
	}
	say(cmd, "Learned from %d term pairs. %s. Wrote %s.", summary.Pairs, tuning, output)
	warnUnchecked(cmd, model)
	return nil
}
