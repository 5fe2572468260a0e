package main

import (
	"io"
	"slices"

	"github.com/spf13/cobra"

	"medtolk/catalog"
	"medtolk/format/drafts"
	"medtolk/terms"
)

type termsCheck struct {
	modelFlags
	from, to       catalog.Language
	wordLists      []string
	output, format string
	strict         bool
}

func termsCheckCommand() *cobra.Command {
	var c termsCheck
	cmd := &cobra.Command{
		Use:   "check --from LANGUAGE --to LANGUAGE [--model MODEL] FILE",
		Short: "Report changes of meaning, untranslated and misspelled words, and inconsistencies",
		Long: "Check the translations of a term table or any other bilingual file, whether people or machines made them.\n" +
			"Without a model, each row is judged by what the other rows teach.",
		Example: "  medtolk terms check --model sv.model -o findings.xlsx release.tsv",
		Args:    oneFile,
		RunE:    c.run,
	}
	c.add(cmd)
	languageFlag(cmd, &c.from, "from", "the source language, such as en")
	languageFlag(cmd, &c.to, "to", "the target language, such as sv")
	wordListFlag(cmd, &c.wordLists)
	outputFlags(cmd, &c.output, &c.format, "lines", drafts.Formats)
	cmd.Flags().BoolVar(&c.strict, "strict", false, "fail if there is a finding")
	cmd.MarkFlagsMutuallyExclusive("model", "word-list")
	return cmd
}

func (c *termsCheck) run(cmd *cobra.Command, args []string) error {
	if err := keepFolders(c.output, slices.Concat(args, c.paths(), c.wordLists)); err != nil {
		return err
	}
	var remarks []terms.Remark
	var err error
	if c.path != "" {
		remarks, err = c.byModel(cmd, args[0])
	} else {
		remarks, err = c.byItself(cmd, args[0])
	}
	if err == nil {
		err = write(cmd, c.output, func(out io.Writer) error { return drafts.WriteRemarks(out, c.format, c.from, c.to, remarks) })
	}
	if err != nil {
		return err
	}
	return countFindings(cmd, len(remarks), c.strict)
}

// review reads the rows, drafts too, and hands them to a checker.
func (c *termsCheck) review(cmd *cobra.Command, path string, check func([]catalog.Entry, terms.Progress) ([]terms.Remark, error)) ([]terms.Remark, error) {
	entries, err := readPairs(cmd, path, c.from, c.to)
	if err != nil {
		return nil, err
	}
	bars := newBars(cmd)
	defer bars.close()
	return check(entries, bars.show)
}

func (c *termsCheck) byModel(cmd *cobra.Command, path string) ([]terms.Remark, error) {
	model, err := c.load(cmd)
	if err != nil {
		return nil, err
	}
	defer model.Close()
	if err := settleLanguages(&c.from, &c.to, model, c.path); err != nil {
		return nil, err
	}
	return c.review(cmd, path, func(entries []catalog.Entry, progress terms.Progress) ([]terms.Remark, error) {
		return model.Review(entries, progress), nil
	})
}

func (c *termsCheck) byItself(cmd *cobra.Command, path string) ([]terms.Remark, error) {
	if c.from == "" || c.to == "" {
		return nil, errNoLanguages
	}
	files := trainingFiles{from: c.from, to: c.to, approved: c.approved, wordLists: c.wordLists, ruleFiles: c.ruleFiles}
	data, err := files.read(cmd)
	if err != nil {
		return nil, err
	}
	return c.review(cmd, path, func(entries []catalog.Entry, progress terms.Progress) ([]terms.Remark, error) {
		return terms.Review(cmd.Context(), data, entries, progress)
	})
}
