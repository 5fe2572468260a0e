package main

import (
	"cmp"
	"io"
	"math"

	"github.com/spf13/cobra"

	"medtolk/format/table"
	"medtolk/phrases"
)

func phrasesGenerateCommand() *cobra.Command {
	count, format, output := 1000, "", ""
	var seed uint64
	cmd := &cobra.Command{Use: "generate --model MODEL", Short: "Sample variations, evenly over the core sentences", Args: cobra.NoArgs}
	numberFlag(cmd, &count, "count", "how many variations", math.MaxInt32)
	cmd.Flags().Uint64Var(&seed, "seed", 1, "the same seed gives the same sample")
	outputFlags(cmd, &output, &format, "tsv", table.Formats)
	return withPhrases(cmd, func(model *phrases.Model, _ []string) error {
		return write(cmd, output, func(out io.Writer) error {
			w, err := table.NewWriter(out, format, []table.Column{{Name: "utterance", Width: 70}, {Name: "sentence", Width: 70}})
			if err != nil {
				return err
			}
			for example := range model.Generate(seed) {
				if err := cmp.Or(cmd.Context().Err(), w.Write([]string{example.Utterance, example.Sentence})); err != nil {
					return err
				}
				if count--; count == 0 {
					break
				}
			}
			return w.Close()
		})
	})
}
