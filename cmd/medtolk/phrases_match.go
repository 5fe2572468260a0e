package main

import (
	"cmp"
	"io"

	"github.com/spf13/cobra"

	"medtolk/format"
	"medtolk/format/table"
	"medtolk/phrases"
)

func phrasesMatchCommand() *cobra.Command {
	request, kind := phrases.Request{Method: phrases.Best, Candidates: phrases.DefaultCandidates}, "jsonl"
	var hearing speechFlags
	cmd := &cobra.Command{
		Use:   "match --model MODEL FILE|AUDIO...",
		Short: "Propose core sentences for what was typed or said",
		Long: "Propose core sentences for utterances: WAV files, a list with one a line, or a table with the column \"utterance\" or \"audio\".\n" +
			"Rows in a run with the same \"dialogue\" are read in context: each may complete the proposal before it.",
		Example: "  echo 'vous avez de la fièvre ?' | medtolk phrases match --model fr.model -",
		Args:    cobra.MinimumNArgs(1),
	}
	choiceFlag(cmd, &request.Method, "method", "how to match", phrases.Methods...)
	choiceFlag(cmd, &kind, "format", "what to print", "jsonl")
	numberFlag(cmd, &request.Candidates, "candidates", "the most sentences for one utterance", 100)
	cmd.Flags().StringVar(&request.Domain, "domain", "", "propose only sentences of this domain, and those that have none")
	hearing.add(cmd)
	return withPhrases(cmd, func(model *phrases.Model, args []string) error {
		var utterances []table.Utterance
		var turns []phrases.Turn
		defer hearing.close()
		for _, path := range args {
			more, moreTurns, err := hearing.turns(cmd, model, request.Domain, path, table.ReadUtterances)
			if err != nil {
				return err
			}
			utterances, turns = append(utterances, more...), append(turns, moreTurns...)
		}
		return write(cmd, "", func(out io.Writer) error {
			lines := format.JSONLines(out)
			return model.MatchTurns(turns, request, func(at int, result phrases.Result, err error) error {
				if err != nil {
					return utterances[at].Place.Errorf("%w", err)
				}
				return cmp.Or(cmd.Context().Err(), lines.Encode(result))
			})
		})
	})
}
