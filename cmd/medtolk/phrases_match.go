package main

import (
	"cmp"
	"io"

	"github.com/spf13/cobra"

	"medtolk/format"
	"medtolk/format/table"
	"medtolk/parallel"
	"medtolk/phrases"
)

func phrasesMatchCommand() *cobra.Command {
	request, kind := phrases.Request{Method: phrases.Best, Candidates: phrases.DefaultCandidates}, "jsonl"
	cmd := &cobra.Command{
		Use:     "match --model MODEL FILE",
		Short:   `Propose core sentences for utterances: one a line, or a table with the column "utterance"`,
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
		type answer struct {
			result phrases.Result
			err    error
		}
		return write(cmd, "", func(out io.Writer) error {
			lines := format.JSONLines(out)
			return parallel.Stream(utterances, func(u table.Utterance) (a answer) {
				a.result, a.err = model.Match(u.Text, request)
				return a
			}, func(u table.Utterance, a answer) error {
				if a.err != nil {
					return u.Place.Errorf("%w", a.err)
				}
				return cmp.Or(cmd.Context().Err(), lines.Encode(a.result))
			})
		})
	})
}
