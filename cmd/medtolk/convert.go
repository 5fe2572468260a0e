package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/format/exchange"
	"medtolk/format/rf2"
)

type conversion struct {
	format.Languages
	kind       exchange.Format
	asApproved bool
	system     string
	snomedFlags
}

func convertCommand() *cobra.Command {
	var c conversion
	cmd := &cobra.Command{
		Use:   "convert --from LANGUAGE [--to LANGUAGE] IN OUT",
		Short: "Convert terms or core sentences between any two formats",
		Long: "Convert terms or core sentences between any two formats, and keep their review state.\n" +
			"IN is a file or a folder, whose format is told by its content. OUT's is told by its extension, or by --format.\n" +
			"A release (RF2, FHIR, SNOMED International's sheets) gets approved translations only.",
		Example: "  medtolk convert --from en --to sv memory.tmx terms.xlsx\n" +
			"  medtolk convert --from en --to sv --earlier international.zip --earlier previous.zip reviewed.xlsx extension.zip",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 2 {
				return fmt.Errorf("give an input and an output, with - for standard input or output; got %d", len(args))
			}
			return c.run(cmd, args[0], args[1])
		},
	}
	languageFlag(cmd, &c.From, "from", "the source language, such as en")
	languageFlag(cmd, &c.To, "to", "the target language, such as sv; by default all that the input has")
	choiceFlag(cmd, &c.kind, "format", "what to write; by default as the output's extension says, and tsv on standard output", exchange.Writable...)
	cmd.Flags().BoolVar(&c.asApproved, "as-approved", false, "take translations with no review state as approved, and not as drafts")
	cmd.Flags().StringVar(&c.system, "system", "", "the canonical `URL` of the code system, for FHIR; by default the input's")
	c.add(cmd)
	require(cmd, "from")
	return cmd
}

func (c *conversion) run(cmd *cobra.Command, input, output string) error {
	if err := cmp.Or(c.settleFormat(output), keepFolders(output, append(slices.Clip(c.earlier), input))); err != nil {
		return err
	}
	if c.From == c.To {
		return errSameLanguage
	}
	d, err := readDocument(cmd, input, exchange.Options{Languages: c.Languages, Earlier: c.earlier})
	if err != nil {
		return err
	}
	if c.earlier != nil && d.Format != exchange.RF2 && !c.kind.IsSnomed() {
		return errors.New("--earlier is for an RF2 input, or for writing RF2 or SNOMED International's sheets")
	}
	d.System, d.Warnings = cmp.Or(c.system, d.System), nil
	unstated := c.settleState(cmd, d)
	o := exchange.Output{Format: c.kind, Sentences: d.Sentences}
	if c.kind.IsSnomed() {
		if err := c.fill(cmd, &o, d, input); err != nil {
			return err
		}
	}
	var written exchange.Written
	err = write(cmd, output, func(out io.Writer) (err error) {
		written, err = exchange.Write(cmd.Context(), out, &d.Content, o)
		return err
	})
	if rules, ok := errors.AsType[*rf2.RuleError](err); ok {
		for _, breach := range rules.Breaches {
			say(cmd, "%s\t%s\t%s\t%s", breach.ID, breach.Rule, breach.Term, breach.Message)
		}
	}
	if errors.Is(err, exchange.ErrNothingApproved) && unstated > 0 {
		return fmt.Errorf("%w; if a person has approved those with no review state, add --as-approved", err)
	} else if err != nil {
		return err
	}
	c.report(cmd, d, written, unstated)
	return nil
}

func (c *conversion) settleFormat(output string) error {
	byName, _ := exchange.ForName(output)
	switch c.kind = cmp.Or(c.kind, byName); {
	case c.kind == "" && output == "-":
		c.kind = exchange.TSV
	case c.kind == "":
		return fmt.Errorf("%s: cannot tell what to write from this name; give --format", output)
	case output == "-" && isTerminal(os.Stdout) && slices.Contains([]exchange.Format{exchange.XLSX, exchange.Descriptions, exchange.RF2}, c.kind):
		return fmt.Errorf("%s is not text; name a file to write", c.kind)
	}
	return nil
}

// keepFolders is keepInputs, and also refuses to replace a file of a folder that is read.
func keepFolders(output string, inputs []string) error {
	_, missing := os.Stat(output)
	for at, _ := filepath.Abs(output); missing == nil && at != filepath.Dir(at); {
		at = filepath.Dir(at)
		folder, _ := os.Stat(at)
		for _, input := range inputs {
			if info, err := os.Stat(input); err == nil && os.SameFile(info, folder) {
				return fmt.Errorf("%s lies in the input %s, and would be overwritten; name another output", output, input)
			}
		}
	}
	return keepInputs(output, inputs...)
}

// settleState gives a state to the translations that have none, and returns how many it made drafts.
// It also names the target language, where the input has just one.
func (c *conversion) settleState(cmd *cobra.Command, d *exchange.Document) (unstated int) {
	languages := map[catalog.Language]bool{}
	for _, e := range d.Entries {
		for i := range e.Translations {
			t := &e.Translations[i]
			switch languages[t.Language] = true; {
			case t.Status != catalog.Unstated:
			case c.asApproved:
				t.Status = catalog.Approved
			default:
				t.Status = catalog.Draft
				unstated++
			}
		}
	}
	if len(languages) == 0 && d.To != "" {
		say(cmd, "warning: the input has no translation into %s", d.To)
	}
	if len(languages) == 1 {
		d.To = slices.Collect(maps.Keys(languages))[0]
	}
	return unstated
}

func (c *conversion) report(cmd *cobra.Command, d *exchange.Document, written exchange.Written, unstated int) {
	warn(cmd, d.Warnings)
	if fate := map[bool]string{false: "written as drafts", true: "left out"}; unstated > 0 {
		say(cmd, "warning: translations with no review state are %s: %d; if a person has approved them, add --as-approved", fate[c.kind.IsRelease()], unstated)
	}
	var counts []string
	for _, what := range slices.Sorted(maps.Keys(written.Counts)) {
		counts = append(counts, fmt.Sprintf("%s: %d", what, written.Counts[what]))
	}
	say(cmd, "Read %s and wrote %s (%s).", d.Format, c.kind, strings.Join(counts, ", "))
	if written.Name != "" {
		say(cmd, "Publish the archive as %s.", written.Name)
	}
}

// readDocument reads an input in any format, and shows its warnings; "-" is standard input.
func readDocument(cmd *cobra.Command, path string, o exchange.Options) (d *exchange.Document, err error) {
	if o.Encoding = cmd.Flag("encoding").Value.String(); path == "-" {
		d, err = read(cmd, path, func(file format.File) (*exchange.Document, error) { return exchange.ReadFile(cmd.Context(), file, o) })
	} else {
		d, err = exchange.Read(cmd.Context(), path, o)
	}
	if err == nil {
		warn(cmd, d.Warnings)
	}
	return d, err
}

func warn(cmd *cobra.Command, warnings []string) {
	for _, warning := range warnings {
		say(cmd, "warning: %s", warning)
	}
}
