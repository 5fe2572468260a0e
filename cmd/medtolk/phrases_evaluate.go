package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"medtolk/format/table"
	"medtolk/internal/report"
	"medtolk/phrases"
)

func phrasesEvaluateCommand() *cobra.Command {
	var methods []phrases.Method
	var output reportFlags
	cmd := &cobra.Command{
		Use:   "evaluate --model MODEL FILE",
		Short: "Measure sentence error on labelled utterances",
		Long: "Measure sentence error on a table with the columns \"utterance\" (or \"audio\", the path of a WAV file) and \"sentence\" (or \"label\").\n" +
			"A bar (|) parts several right sentences. An empty cell marks an utterance that the phrasebook has nothing for.",
		Args: oneFile,
	}
	choicesFlag(cmd, &methods, "method", "the methods to measure; by default all that the model has", phrases.Methods...)
	output.add(cmd)
	var hearing speechFlags
	hearing.add(cmd)
	return withPhrases(cmd, func(model *phrases.Model, args []string) error {
		defer hearing.close()
		utterances, turns, err := hearing.turns(cmd, model, "", args[0], table.ReadLabelledUtterances)
		if err != nil {
			return err
		}
		examples := make([]phrases.Labelled, len(utterances))
		for i, u := range utterances {
			examples[i] = phrases.Labelled{Turn: turns[i], Sentences: u.Sentences}
		}
		if len(methods) == 0 {
			methods = model.Methods()
		}
		evaluation, err := model.Evaluate(examples, methods)
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", args[0], err)
		case evaluation.UnknownLabels == len(examples):
			return fmt.Errorf("%s: none of its sentences is in the phrasebook", args[0])
		case evaluation.UnknownLabels > 0:
			say(cmd, "%d utterances have a sentence that the phrasebook lacks, and count as having none.", evaluation.UnknownLabels)
		}
		return output.print(cmd, report.PhraseScores(args[0], evaluation), evaluation, args[0], cmd.Flag("model").Value.String())
	})
}
