package main

import (
	"bytes"
	"cmp"
	"fmt"
	"path/filepath"
	"runtime/debug"

	"github.com/spf13/cobra"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/format/table"
	"medtolk/neural/hub"
	"medtolk/phrases"
	"medtolk/speech"
	"medtolk/speech/audio"
)

// speechFlags open the recogniser once a recording needs it.
type speechFlags struct {
	model      string
	recognizer *speech.Recognizer
}

func (f *speechFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.model, "speech-model", speech.DefaultModel, "the Whisper model for recordings: a `name` or a folder")
}

func (f *speechFlags) open(cmd *cobra.Command) (err error) {
	if f.recognizer != nil {
		return nil
	}
	folder, found := hub.Find(f.model)
	if !found {
		if folder, err = pull(cmd, f.model, ""); err != nil {
			return err
		}
	}
	debug.SetGCPercent(30) // the heap is then mostly tensors, which are large and cost the collector nothing
	f.recognizer, err = speech.Open(folder)
	return err
}

func (f *speechFlags) close() {
	if f.recognizer != nil {
		_ = f.recognizer.Close() // the file was only read
	}
}

// hear decodes a recording before it opens the recogniser, so that a bad file costs no download.
func (f *speechFlags) hear(cmd *cobra.Command, file format.File, use func(samples []float32) error) error {
	samples, err := audio.Read(file.Data)
	if err == nil {
		if err = f.open(cmd); err != nil {
			return err
		}
		err = use(samples)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", file.Name, err)
	}
	return cmd.Context().Err()
}

// turns reads a recording, or a file of utterances and the recordings that it names.
func (f *speechFlags) turns(cmd *cobra.Command, model *phrases.Model, domain, path string, reader func(format.File) ([]table.Utterance, error)) ([]table.Utterance, []phrases.Turn, error) {
	listen := func(file format.File, turn *phrases.Turn) error {
		return f.hear(cmd, file, func(samples []float32) error {
			heard, err := model.Listen(f.recognizer, samples, domain)
			turn.Heard = &heard
			return err
		})
	}
	file, err := open(cmd, path)
	if err != nil {
		return nil, nil, err
	}
	if table.IsAudio(path) || bytes.HasPrefix(file.Data, []byte("RIFF")) {
		turns := make([]phrases.Turn, 1)
		return []table.Utterance{{Place: catalog.Place{File: file.Name}}}, turns, listen(file, &turns[0])
	}
	utterances, err := reader(file)
	turns := make([]phrases.Turn, len(utterances))
	for i, u := range utterances {
		if turns[i] = (phrases.Turn{Utterance: u.Text, Dialogue: u.Dialogue}); u.Audio == "" {
			continue
		}
		if !filepath.IsAbs(u.Audio) {
			u.Audio = filepath.Join(filepath.Dir(path), u.Audio)
		}
		recording, err := format.Open(u.Audio, "")
		if err == nil {
			err = listen(recording, &turns[i])
		}
		if err != nil {
			return nil, nil, cmp.Or(cmd.Context().Err(), u.Place.Errorf("%w", err))
		}
	}
	return utterances, turns, err
}
