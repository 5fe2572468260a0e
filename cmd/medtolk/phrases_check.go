package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"medtolk/format"
	"medtolk/phrases"
)

func phrasesCheckCommand() *cobra.Command {
	kind, strict := "text", false
	cmd := &cobra.Command{
		Use:   "check --model MODEL",
		Short: "Report ambiguous, unreachable and untranslated sentences, and changes of meaning",
		Args:  cobra.NoArgs,
	}
	choiceFlag(cmd, &kind, "format", "what to print", "text", "jsonl")
	cmd.Flags().BoolVar(&strict, "strict", false, "fail if there is a finding; by default not, since BabelDr's grammars are ambiguous on purpose")
	return withPhrases(cmd, func(model *phrases.Model, _ []string) error {
		bars := newBars(cmd)
		findings, err := model.Check(func(done float64) { bars.show("checking", done) })
		if bars.close(); err != nil {
			return err
		}
		err = write(cmd, "", func(out io.Writer) (err error) {
			lines := format.JSONLines(out)
			for i := 0; i < len(findings) && err == nil; i++ {
				if f := findings[i]; kind == "jsonl" {
					err = lines.Encode(f)
				} else {
					_, err = fmt.Fprintf(out, "%s:%d: %s: %q: %s\n", f.File, f.Line, f.Check, f.Sentence, f.Message)
				}
			}
			return err
		})
		if err != nil {
			return err
		}
		return countFindings(cmd, len(findings), strict)
	})
}
