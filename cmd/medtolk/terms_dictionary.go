package main

import (
	"io"

	"github.com/spf13/cobra"

	"medtolk/format/drafts"
	"medtolk/format/table"
	"medtolk/terms"
)

func termsDictionaryCommand() *cobra.Command {
	var path, output, kind string
	cmd := &cobra.Command{
		Use:   "dictionary --model MODEL [-o OUT]",
		Short: "Write out the dictionary that a model has learned, to correct it",
		Long: "Write out the words that a model has learned, the most frequent first, each with its usual translation.\n" +
			"Correct or empty the wrong ones, and give the file back with --glossary: only the rows that you changed count.",
		Example: "  medtolk terms dictionary --model sv.model -o words.xlsx\n  medtolk terms translate --model sv.model --glossary words.xlsx snomed.tsv",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			model, err := terms.Load(path)
			if err != nil {
				return err
			}
			defer model.Close()
			return write(cmd, output, func(out io.Writer) error {
				return drafts.WriteDictionary(out, kind, model.From, model.To, model.Learned())
			})
		},
	}
	cmd.Flags().StringVar(&path, "model", "", "the model `file`")
	outputFlags(cmd, &output, &kind, "tsv", table.Formats)
	require(cmd, "model")
	return cmd
}
