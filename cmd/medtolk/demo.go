package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"medtolk/catalog"
	"medtolk/internal/workbench"
	"medtolk/starter"
	"medtolk/terms"
)

func demoCommand() *cobra.Command {
	s := serving{isDemo: true}
	var db string
	cmd := &cobra.Command{
		Use:   "demo",
		Short: "Try both jobs in the browser, on the embedded phrasebook and sample terms",
		Long:  "Try both jobs in the browser. Unlike serve, the demo shows patients unreviewed translations, and says so on both screens.",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if db == "" {
				cache, err := os.UserCacheDir()
				if db = filepath.Join(cache, "medtolk", "demo.db"); err == nil {
					err = os.MkdirAll(filepath.Dir(db), 0o700)
				}
				if err != nil {
					return fmt.Errorf("%w; name a file for the demo's work with --db", err)
				}
			}
			return withWorkbench(cmd.Context(), db, func(w *workbench.Workbench) error {
				first := catalog.Language("en")
				if strings.HasPrefix(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LANG")), "fr") { // the browser is likely to ask for the same
					first = "fr"
				}
				fill, err := w.OpenDemo(cmd.Context(), first)
				if err = cmp.Or(err, printSampleDrafts(cmd)); err != nil {
					return err
				}
				return s.run(cmd, w, fill)
			})
		},
	}
	cmd.Flags().StringVar(&db, "db", "", "the `file` that keeps what you do in the demo; by default one in your cache folder")
	s.addFlags(cmd)
	return cmd
}

func printSampleDrafts(cmd *cobra.Command) error {
	model, samples, err := starter.TermsModel(cmd.Context())
	if err != nil {
		return err
	}
	out := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	fmt.Fprintln(out, "term\tdraft\torigin\tunknown words")
	for _, term := range samples {
		best := model.Draft(catalog.Entry{Text: term}, terms.Request{})[0]
		fmt.Fprintf(out, "%s\t%s\t%s\t%s\n", term, best.Text, best.Origin, strings.Join(best.Unknown, ", "))
	}
	fmt.Fprintln(out)
	return out.Flush()
}
