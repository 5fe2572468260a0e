package main

import (
	"maps"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"medtolk/neural/hub"
	"medtolk/phrases"
	"medtolk/phrases/encoder"
	"medtolk/phrases/nmt"
)

const none = "none"

// learningFlags choose the neural methods of a build.
type learningFlags struct{ encoder, preset string }

func (f *learningFlags) add(cmd *cobra.Command) {
	f.preset = nmt.DefaultPreset
	cmd.Flags().StringVar(&f.encoder, "encoder", "", "the pretrained sentence encoder: a `name` or a folder, or none; by default one for the language")
	choiceFlag(cmd, &f.preset, "nmt", "the NMT network; those with the paper's sizes take hours", append(slices.Sorted(maps.Keys(nmt.Presets)), none)...)
	cmd.MarkFlagsMutuallyExclusive("fast", "encoder")
	cmd.MarkFlagsMutuallyExclusive("fast", "nmt")
}

// learnAndSave keeps checkpoints beside the output until the model is written, so that the same command goes on after an interruption.
func (f *learningFlags) learnAndSave(cmd *cobra.Command, model *phrases.Model, output string) (err error) {
	if fast, _ := cmd.Flags().GetBool("fast"); fast {
		return model.Save(output)
	}
	lessons := phrases.Lessons{Encoder: encoder.DefaultSettings, Checkpoints: output + ".training"}
	if lessons.EncoderFolder, err = f.encoderFolder(cmd, model); err != nil {
		return err
	}
	if settings, ok := nmt.Presets[f.preset]; ok {
		lessons.NMT = &settings
	}
	if _, err := os.Stat(lessons.Checkpoints); err == nil {
		say(cmd, "Going on from the checkpoints in %s, as far as they are of this phrasebook.", lessons.Checkpoints)
	} else if err := os.Mkdir(lessons.Checkpoints, 0o777); err != nil {
		return err
	} else if lessons.EncoderFolder != "" || lessons.NMT != nil {
		say(cmd, "Training the neural methods, which takes up to about ten minutes; --fast leaves them out.")
	}
	bars := newBars(cmd)
	lessons.Progress = bars.show
	err = model.Learn(cmd.Context(), lessons)
	if bars.close(); err == nil {
		err = model.Save(output)
	}
	if err == nil {
		lessons.RemoveCheckpoints()
	}
	_ = os.Remove(lessons.Checkpoints) // only if it is empty
	return err
}

// encoderFolder fails only for an encoder that was asked for by name.
func (f *learningFlags) encoderFolder(cmd *cobra.Command, model *phrases.Model) (string, error) {
	if f.encoder == none {
		return "", nil
	} else if f.encoder != "" {
		return pull(cmd, f.encoder, "")
	}
	name := phrases.DefaultEncoder(model.Language)
	if folder, ok := hub.Find(name); ok {
		return folder, nil
	}
	folder, err := pull(cmd, name, "")
	if err != nil && cmd.Context().Err() == nil {
		say(cmd, "warning: building without the sentence encoder, so matching will be weaker: %v", err)
		return "", nil
	}
	return folder, err
}
