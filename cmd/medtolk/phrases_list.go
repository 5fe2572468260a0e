package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"medtolk/format/table"
	"medtolk/phrases"
)

func phrasesListCommand() *cobra.Command {
	format, output, keyOnly := "", "", false
	cmd := &cobra.Command{Use: "list --model MODEL", Short: "Print the core sentences, or a table of them with their translations", Args: cobra.NoArgs}
	outputFlags(cmd, &output, &format, "lines", append([]string{"lines"}, table.Formats...))
	cmd.Flags().BoolVar(&keyOnly, "key", false, "only what to review first: the key sentences, and the patient's words that go with them")
	return withPhrases(cmd, func(model *phrases.Model, _ []string) error {
		entries := model.Entries()
		if keyOnly {
			entries = model.KeyEntries()
		}
		return write(cmd, output, func(out io.Writer) error {
			if format != "lines" {
				return table.WritePhrases(out, format, model.Targets(), entries)
			}
			for entry := range entries {
				if _, err := fmt.Fprintln(out, entry.Text); err != nil {
					return err
				}
			}
			return nil
		})
	})
}
