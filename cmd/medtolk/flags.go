package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"medtolk/catalog"
)

// A flagValue checks its flag as it is parsed.
type flagValue struct {
	kind, shown string
	set         func(string) error
}

func (v flagValue) String() string     { return v.shown }
func (v flagValue) Type() string       { return v.kind }
func (v flagValue) Set(s string) error { return v.set(s) }

// choiceFlag takes one of a few names, which the shell can complete. The default is what chosen holds.
func choiceFlag[T ~string](cmd *cobra.Command, chosen *T, name, usage string, choices ...T) {
	namesFlag(cmd, name, string(*chosen), usage, choices, func(c T) { *chosen = c })
}

// choicesFlag takes any of a few names, repeated or with commas between them.
func choicesFlag[T ~string](cmd *cobra.Command, chosen *[]T, name, usage string, choices ...T) {
	namesFlag(cmd, name, "", usage, choices, func(c T) { *chosen = append(*chosen, c) })
}

func namesFlag[T ~string](cmd *cobra.Command, name, shown, usage string, choices []T, take func(T)) {
	names := make([]string, len(choices))
	for i, c := range choices {
		names[i] = string(c)
	}
	cmd.Flags().Var(flagValue{strings.Join(names, "|"), shown, func(s string) error {
		for given := range strings.SplitSeq(strings.ToLower(s), ",") {
			if !slices.Contains(names, given) {
				return fmt.Errorf("choose from %s", strings.Join(names, ", "))
			}
			take(T(given))
		}
		return nil
	}}, name, usage)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp)))
}

// numberFlag takes a whole number from 1 to highest. The default is what number holds.
func numberFlag(cmd *cobra.Command, number *int, name, usage string, highest int) {
	cmd.Flags().Var(flagValue{"int", strconv.Itoa(*number), func(s string) (err error) {
		if *number, err = strconv.Atoi(s); err != nil || *number < 1 || *number > highest {
			return fmt.Errorf("give a whole number from 1 to %d", highest)
		}
		return nil
	}}, name, usage)
}

func languageFlag(cmd *cobra.Command, language *catalog.Language, name, usage string) {
	cmd.Flags().Var(flagValue{"language", "", func(s string) (err error) {
		*language, err = catalog.ParseLanguage(s)
		return err
	}}, name, usage)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, cobra.NoFileCompletions))
}

func require(cmd *cobra.Command, names ...string) {
	for _, name := range names {
		cobra.CheckErr(cmd.MarkFlagRequired(name))
	}
}

func oneFile(_ *cobra.Command, args []string) error {
	if len(args) != 1 {
		return fmt.Errorf("give one file, or - for standard input; got %d", len(args))
	}
	return nil
}
