package consultation

import (
	"context"
	"path"
	"path/filepath"
	"sync"

	"medtolk/catalog"
	"medtolk/internal/fault"
	"medtolk/internal/store"
	"medtolk/internal/workbench"
	"medtolk/neural/hub"
	"medtolk/phrases"
	"medtolk/speech"
	"medtolk/speech/audio"
)

// Ears are a server's speech recogniser, and the downloads of pretrained models that its users have asked for.
type Ears struct {
	speechModel string
	turn        chan struct{} // holds a token while a recording is heard; those who wait are served in order
	recognizer  *speech.Recognizer

	mutex     sync.Mutex
	downloads map[string]Model
}

// NewEars takes the name or the folder of a Whisper model, which need not be there yet.
func NewEars(speechModel string) *Ears {
	return &Ears{speechModel: speechModel, turn: make(chan struct{}, 1), downloads: map[string]Model{}}
}

// use runs one recording at a time, since each takes all cores.
func (e *Ears) use(ctx context.Context, work func() error) (err error) {
	select {
	case e.turn <- struct{}{}:
		defer func() { <-e.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	if e.recognizer == nil {
		folder, found := hub.Find(e.speechModel)
		if !found {
			return fault.Invalid.Errorf("there is no speech model on the server; type instead")
		}
		if e.recognizer, err = speech.Open(folder); err != nil {
			e.recognizer = nil
			return err
		}
	}
	return work()
}

// warm opens the recogniser, if its model is there, so that the first utterance need not wait for that.
func (e *Ears) warm() { _ = e.use(context.Background(), func() error { return nil }) }

func (e *Ears) hear(ctx context.Context, book *workbench.Phrasebook, wav []byte, domain string) (heard phrases.Heard, err error) {
	samples, err := audio.Read(wav)
	if err != nil {
		return heard, fault.Invalid.Wrap(err)
	}
	err = e.use(ctx, func() (err error) {
		heard, err = book.Listen(e.recognizer, samples, domain)
		return err
	})
	return heard, err
}

// A Model is a pretrained one.
type Model struct {
	Name       string  `json:"name"`
	Job        string  `json:"job" enum:"speech,meaning"`
	Size       int64   `json:"size" doc:"In bytes."`
	IsPresent  bool    `json:"present"`
	IsFetching bool    `json:"fetching"`
	Progress   float64 `json:"progress"`
	Problem    string  `json:"problem,omitempty" doc:"Why the last download failed."`
}

const speechJob, meaningJob = "speech", "meaning"

func (e *Ears) models(language catalog.Language) []Model {
	models := []Model{{Name: e.speechModel, Job: speechJob}, {Name: phrases.DefaultEncoder(language), Job: meaningJob}}
	for i, m := range models {
		e.mutex.Lock()
		if download, ok := e.downloads[m.Name]; ok {
			m = download
		}
		e.mutex.Unlock()
		if !m.IsFetching {
			_, m.IsPresent = hub.Find(m.Name)
		}
		for _, known := range hub.Known {
			if known.Name == m.Name || path.Base(known.Name) == m.Name {
				m.Size = known.Size
			}
		}
		m.Name = filepath.Base(m.Name)
		models[i] = m
	}
	return models
}

// Fetch starts to download what a phrasebook needs for one job. The sentence encoder then goes into its training.
func (s *Service) Fetch(ctx context.Context, user store.User, c store.Collection, job string) {
	e, ctx := s.Ears, context.WithoutCancel(ctx)
	m := Model{Name: e.speechModel, Job: job, IsFetching: true}
	if job == meaningJob {
		m.Name = phrases.DefaultEncoder(c.Language)
	}
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if e.downloads[m.Name].IsFetching {
		return
	}
	e.downloads[m.Name] = m
	update := func(change func()) {
		e.mutex.Lock()
		defer e.mutex.Unlock()
		change()
		e.downloads[m.Name] = m
	}
	go func() {
		_, err := hub.Fetch(ctx, m.Name, func(_ string, done float64) { update(func() { m.Progress = done }) })
		if err == nil && job == meaningJob {
			_, err = s.Workbench.Learn(ctx, user, c.ID)
		} else if err == nil {
			e.warm()
		}
		update(func() {
			if m.IsFetching = false; err != nil {
				m.Problem = err.Error()
			}
		})
	}()
}
