package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/format/phrasebook"
	"medtolk/phrases"
	"medtolk/starter"
)

func phrasesBuildCommand() *cobra.Command {
	var language catalog.Language
	var output string
	var wordLists []string
	var withStarter bool
	var learning learningFlags
	cmd := &cobra.Command{
		Use:   "build --lang LANGUAGE -o MODEL FILE...",
		Short: "Build a model from Regulus Lite grammars and phrase tables",
		Long: "Build a model from Regulus Lite grammars and from phrase tables (TSV, CSV or xlsx).\n" +
			"A table has the column \"sentence\", and may have \"variation\", \"domain\", \"answer\", \"urgent\" and a column for each patient language.",
		Example: "  medtolk phrases build --lang fr -o fr.model abdomen.rl extra.xlsx",
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if err := checkModelOutput(output, slices.Concat(args, wordLists)...); err != nil {
				return err
			}
			var files []format.File
			if withStarter {
				if files, err = starter.Phrasebook(language); err != nil {
					return err
				}
			}
			for _, path := range args {
				file, err := open(cmd, path)
				if err != nil {
					return err
				}
				files = append(files, file)
			}
			model, err := buildPhrases(cmd, files, language, wordLists)
			if err != nil {
				return err
			}
			if err := learning.learnAndSave(cmd, model, output); err != nil {
				return err
			}
			size := model.Size()
			say(cmd, "Rules: %d. Core sentences: %d. Variations: %.0f. Wrote %s.", size.Rules, size.Sentences, size.Variations, output)
			if withStarter {
				say(cmd, "The starter's translations are model-written and unreviewed. Have them reviewed before a patient sees them, first those of: phrases list --key")
			}
			if !model.HasWordList() {
				say(cmd, "There is no word list for %s, so only a parse by the grammar is matched; add one with --word-list.", language)
			}
			return nil
		},
	}
	languageFlag(cmd, &language, "lang", "the clinician's language, such as fr")
	modelOutputFlags(cmd, &output)
	cmd.Flags().BoolVar(&withStarter, "starter", false, "include the embedded phrasebook, for fr or en; it is model-written and unreviewed")
	wordListFlag(cmd, &wordLists)
	learning.add(cmd)
	require(cmd, "lang")
	return cmd
}

func buildPhrases(cmd *cobra.Command, files []format.File, language catalog.Language, wordLists []string) (*phrases.Model, error) {
	if len(files) == 0 {
		return nil, errors.New("give at least one grammar or phrase table, or --starter")
	}
	lists, err := readWordLists(cmd, wordLists)
	if err != nil {
		return nil, err
	}
	source, warnings, err := phrasebook.Read(files, language, func(path string) (format.File, error) { return open(cmd, path) })
	if err != nil {
		return nil, err
	}
	model, err := phrases.Build(source, language, lists)
	if err != nil && len(warnings) > 0 { // a missing include is the usual cause of an undefined name
		return nil, fmt.Errorf("%w (also: %s)", err, warnings[0])
	}
	for _, warning := range warnings {
		say(cmd, "warning: %s", warning)
	}
	return model, err
}

// withPhrases gives a command the flag --model, and runs it on the loaded model.
func withPhrases(cmd *cobra.Command, run func(model *phrases.Model, args []string) error) *cobra.Command {
	var path string
	cmd.Flags().StringVar(&path, "model", "", "the model `file`")
	require(cmd, "model")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		model, err := phrases.Load(path)
		if err != nil {
			return err
		}
		defer model.Close()
		return run(model, args)
	}
	return cmd
}
