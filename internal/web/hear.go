package web

import (
	"context"

	"medtolk/catalog"
	"medtolk/phrases"
	"medtolk/speech/audio"
)

type hearRequest struct {
	Clinician catalog.Language
	Audio     []byte // a WAV file
	Previous  string
}

// hear takes one recording at a time, since each uses all cores.
func (d *Demo) hear(ctx context.Context, r hearRequest) (result phrases.Result, err error) {
	model, err := d.phrasebook(r.Clinician)
	if err != nil {
		return result, err
	}
	select {
	case d.hearing <- struct{}{}:
		defer func() { <-d.hearing }()
	case <-ctx.Done():
		return result, ctx.Err()
	}
	samples, err := audio.Read(r.Audio)
	if err != nil {
		return result, err
	}
	recognizer, err := d.Recognizer()
	if err != nil {
		return result, err
	}
	heard, err := model.Listen(recognizer, samples, "")
	if err != nil {
		return result, err
	}
	return model.MatchHeard(heard, phrases.Request{Previous: r.Previous})
}
