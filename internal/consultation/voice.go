package consultation

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"medtolk/catalog"
	"medtolk/internal/fault"
	"medtolk/internal/store"
	"medtolk/speech/voice"
)

// A Clip is what the patient hears or watches. One without data tells the page to try the device's own voices.
type Clip struct {
	MediaType string
	Data      []byte
}

// A Cue names something on the patient's screen.
type Cue struct {
	Turn     int              `json:"turn,omitempty"`
	Word     string           `json:"word,omitempty" maxLength:"200"`
	Language catalog.Language `json:"language,omitempty" maxLength:"50" doc:"Its own name is said."`
}

// clip takes a person's recording, or else synthesises. Nothing is kept beyond the turn, since a cache would tell what was said.
func (s *Service) clip(ctx context.Context, wording store.Term, language catalog.Language) (Clip, error) {
	if wording.Recording != 0 {
		mediaType, content, err := s.Workbench.Recording(ctx, wording.Recording)
		if err != nil {
			return Clip{}, err
		}
		data, err := io.ReadAll(content)
		return Clip{mediaType, data}, err
	}
	speech, err := s.Voices.Say(ctx, wording.Text, language)
	if errors.Is(err, voice.ErrNone) {
		err = nil
	}
	return Clip{"audio/wav", speech.WAV}, err
}

// prepare starts on a clip while the text is still on its way to the patient.
func (m *moment) prepare(wording store.Term) func() (Clip, error) {
	clip := sync.OnceValues(func() (Clip, error) {
		ctx, stop := context.WithTimeout(context.Background(), time.Minute)
		defer stop()
		return m.clip(ctx, wording, m.patient.Language)
	})
	go clip() //nolint:errcheck // whoever asks for the clip gets the error
	return clip
}

// Voice says something that is on the patient's screen, and nothing else.
func (c *Consultation) Voice(ctx context.Context, cue Cue) (Clip, error) {
	m, err := c.verified(ctx)
	switch {
	case err != nil:
		return Clip{}, err
	case cue.Language != "":
		language, err := catalog.ParseLanguage(string(cue.Language))
		if err != nil {
			return Clip{}, fault.Invalid.Wrap(err)
		}
		name, _, _ := strings.Cut(language.OwnName(), " (")
		return m.clip(ctx, store.Term{Text: name}, language)
	case cue.Word == "" && m.showing != nil && cue.Turn == len(m.turns):
		return m.showing.clip()
	}
	words, err := m.offered(ctx)
	if at := slices.IndexFunc(words, func(w Word) bool { return w.Key == cue.Word && w.Text != "" }); at >= 0 {
		return m.clip(ctx, words[at].wording, m.patient.Language)
	}
	return Clip{}, errors.Join(err, errMovedOn)
}
