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
	cmd := &cobra.Command{
		Use:   "match --model MODEL FILE",
		Short: `Propose core sentences for utterances: one a line, or a table with the column "utterance"`,
		Long: "Propose core sentences for utterances: one a line, or a table with the column \"utterance\".\n" +
			"Rows in a run with the same \"dialogue\" are read in context: each may complete the proposal before it.",
		Example: "  echo 'vous avez de la fièvre ?' | medtolk phrases match --model fr.model -",
		Args:    oneFile,
	}
	choiceFlag(cmd, &request.Method, "method", "how to match", phrases.Methods...)
	choiceFlag(cmd, &kind, "format", "what to print", "jsonl")
	numberFlag(cmd, &request.Candidates, "candidates", "the most sentences for one utterance", 100)
	cmd.Flags().StringVar(&request.Domain, "domain", "", "propose only sentences of this domain, and those that have none")
	return withPhrases(cmd, func(model *phrases.Model, args []string) error {
		utterances, err := read(cmd, args[0], table.ReadUtterances)
		if err != nil {
			return err
		}
		turns := make([]phrases.Turn, len(utterances))
		for i, u := range utterances {
			turns[i] = turnOf(u)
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

func turnOf(u table.Utterance) phrases.Turn {
	return phrases.Turn{Utterance: u.Text, Dialogue: u.Dialogue}
}
