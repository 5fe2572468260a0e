package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"medtolk/format/table"
	"medtolk/phrases"
)

func phrasesListCommand() *cobra.Command {
	format, output := "", ""
	cmd := &cobra.Command{Use: "list --model MODEL", Short: "Print the core sentences, or a table of them with their translations", Args: cobra.NoArgs}
	outputFlags(cmd, &output, &format, "lines", append([]string{"lines"}, table.Formats...))
	return withPhrases(cmd, func(model *phrases.Model, _ []string) error {
		return write(cmd, output, func(out io.Writer) error {
			if format != "lines" {
				return table.WritePhrases(out, format, model.Targets(), model.Entries())
			}
			for entry := range model.Entries() {
				if _, err := fmt.Fprintln(out, entry.Text); err != nil {
					return err
				}
			}
			return nil
		})
	})
}
