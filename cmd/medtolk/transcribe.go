package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"medtolk/catalog"
)

func transcribeCommand() *cobra.Command {
	var language catalog.Language
	var hearing speechFlags
	cmd := &cobra.Command{
		Use:     "transcribe --lang LANGUAGE AUDIO...",
		Short:   "Print what is said in WAV files, a line each; it is empty if nobody speaks",
		Example: "  medtolk transcribe --lang fr question.wav",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			defer hearing.close()
			for _, path := range args {
				file, err := open(cmd, path)
				if err != nil {
					return err
				}
				if err := hearing.hear(cmd, file, func(samples []float32) error {
					transcript, err := hearing.recognizer.Transcribe(samples, language)
					if err == nil {
						_, err = fmt.Fprintln(cmd.OutOrStdout(), transcript)
					}
					return err
				}); err != nil {
					return err
				}
			}
			return nil
		},
	}
	languageFlag(cmd, &language, "lang", "the language that is spoken, such as fr")
	hearing.add(cmd)
	require(cmd, "lang")
	return cmd
}
