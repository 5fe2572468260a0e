package web

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"net/url"
	"strconv"

	"medtolk/format/table"
	"medtolk/speech/voice"
)

// A clip is what the patient hears or watches. One without data tells the page to try the device's voices.
type clip struct {
	voice, mediaType string
	data             []byte
}

func (c clip) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	if c.data == nil {
		w.WriteHeader(http.StatusNoContent)
		return
	}
	w.Header().Set("Content-Type", c.mediaType)
	w.Header().Set("Content-Length", strconv.Itoa(len(c.data)))
	w.Header().Set("Medtolk-Voice", url.PathEscape(c.voice))
	_, _ = w.Write(c.data) // fails only if the browser has gone
}

// say gives a voice to the text that approve shows. It synthesises at each use, since a cache would tell what was said.
func (d *Demo) say(ctx context.Context, a approval) (clip, error) {
	screen, err := d.approve(ctx, a)
	if err != nil {
		return clip{}, err
	}
	if recording, ok := d.Recordings[table.Wording{Language: screen.Language, Text: screen.Text}]; ok {
		return clip{"a person's recording", recording.MediaType, recording.Data}, nil
	}
	speech, err := d.Voices.Say(ctx, screen.Text, screen.Language)
	if errors.Is(err, voice.ErrNone) {
		return clip{}, nil
	}
	return clip{speech.Voice, "audio/wav", speech.WAV}, err
}

// UnusedRecordings are those of a translation that no phrasebook has.
func (d *Demo) UnusedRecordings() map[table.Wording]table.Recording {
	unused := maps.Clone(d.Recordings)
	for _, model := range d.Phrasebooks {
		for entry := range model.Entries() {
			if len(unused) == 0 {
				return nil
			}
			for _, t := range entry.Translations {
				delete(unused, table.Wording{Language: t.Language, Text: t.Text})
			}
		}
	}
	return unused
}
