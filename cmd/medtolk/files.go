package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"medtolk/atomicfile"
	"medtolk/check"
	"medtolk/format"
	"medtolk/internal/report"
	"medtolk/modelfile"
)

// open reads an input file; "-" is standard input.
func open(cmd *cobra.Command, path string) (format.File, error) {
	encoding := cmd.Flag("encoding").Value.String()
	if path == "-" {
		return format.Read("standard input", cmd.InOrStdin(), encoding)
	}
	return format.Open(path, encoding)
}

// read opens a file and hands it to a format's reader.
func read[T any](cmd *cobra.Command, path string, reader func(format.File) (T, error)) (content T, err error) {
	file, err := open(cmd, path)
	if err != nil {
		return content, err
	}
	return reader(file)
}

// write fills a file, whole or not at all, or standard output if the path is empty or "-".
func write(cmd *cobra.Command, path string, fill func(io.Writer) error) error {
	if path != "" && path != "-" {
		return atomicfile.Write(path, fill)
	}
	out := bufio.NewWriterSize(cmd.OutOrStdout(), 1<<16)
	return cmp.Or(fill(out), out.Flush())
}

// outputFlags adds -o and --format to a command that has --model. Before the command runs, the format is
// settled: as given, or by the output's extension, or else the usual one.
func outputFlags(cmd *cobra.Command, output, kind *string, usual string, formats []string) {
	cmd.Flags().StringVarP(output, "output", "o", "", "the `file` to write, instead of standard output")
	choiceFlag(cmd, kind, "format", "what to write; by default as the output's extension says, or else "+usual, formats...)
	cmd.PreRunE = func(_ *cobra.Command, args []string) (err error) {
		if *kind, err = formatOf(*output, *kind, usual, formats); err != nil {
			return err
		}
		if *kind == "xlsx" && *output == "" && isTerminal(os.Stdout) {
			return errors.New("a workbook needs a file: add -o with its name")
		}
		return keepInputs(*output, append(args, cmd.Flag("model").Value.String())...)
	}
}

func formatOf(output, given, usual string, formats []string) (string, error) {
	extension := format.Extension(output)
	kind := cmp.Or(given, map[string]string{"": usual, "txt": "lines"}[extension], extension)
	if !slices.Contains(formats, kind) {
		return "", fmt.Errorf("%s: cannot tell what to write from this name; the formats are %s", output, strings.Join(formats, ", "))
	}
	return kind, nil
}

// keepInputs refuses an output that is one of the inputs.
func keepInputs(output string, inputs ...string) error {
	existing, _ := os.Stat(output)
	for _, input := range inputs {
		if info, err := os.Stat(input); err == nil && existing != nil && info.Mode().IsRegular() && os.SameFile(info, existing) {
			return fmt.Errorf("%s is an input, and would be overwritten; name another output", output)
		}
	}
	return nil
}

// say writes a message for the person at the terminal.
func say(cmd *cobra.Command, format string, args ...any) { cmd.PrintErrf(format+"\n", args...) }

// countFindings ends a check. With strict, any finding is a failure.
func countFindings(cmd *cobra.Command, count int, strict bool) error {
	if strict && count > 0 {
		return fmt.Errorf("findings: %d", count)
	}
	say(cmd, "Findings: %d", count)
	return nil
}

// modelOutputFlags adds the flags of a command that makes a model.
func modelOutputFlags(cmd *cobra.Command, output *string) {
	cmd.Flags().StringVarP(output, "output", "o", "", "the model `file` to write")
	cmd.Flags().Bool("fast", false, "leave out whatever takes minutes or a download")
	require(cmd, "output")
}

// checkModelOutput refuses, before the work is done, an output that a model must not replace.
func checkModelOutput(output string, inputs ...string) error {
	return cmp.Or(keepInputs(output, inputs...), modelfile.CheckReplaceable(output))
}

func wordListFlag(cmd *cobra.Command, paths *[]string) {
	cmd.Flags().StringArrayVar(paths, "word-list", nil, "a language's words for negation, side, number and unit (`file`)")
}

func readWordLists(cmd *cobra.Command, paths []string) (check.WordLists, error) {
	lists := check.WordLists{}
	for _, path := range paths {
		content, err := read(cmd, path, format.File.Text)
		if err == nil {
			err = lists.Add(path, content)
		}
		if err != nil {
			return nil, err
		}
	}
	return lists, nil
}

// reportFlags are shared by the commands that print figures.
type reportFlags struct {
	format, html string
	subsets      bool
}

func (f *reportFlags) add(cmd *cobra.Command) {
	f.format = "text"
	choiceFlag(cmd, &f.format, "format", "what to print", "text", "json")
	cmd.Flags().StringVar(&f.html, "html", "", "also write a report with charts to this `file`")
}

// print shows a report, or as JSON the figures that it was made from.
func (f *reportFlags) print(cmd *cobra.Command, r report.Report, figures any, inputs ...string) error {
	if f.html != "" {
		if err := keepInputs(f.html, inputs...); err != nil {
			return err
		}
		if err := write(cmd, f.html, r.WriteHTML); err != nil {
			return err
		}
	}
	if f.format == "json" {
		return format.JSONLines(cmd.OutOrStdout()).Encode(figures)
	}
	return r.WriteText(cmd.OutOrStdout(), f.subsets)
}
