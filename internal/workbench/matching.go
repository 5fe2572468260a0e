package workbench

import (
	"context"
	"errors"
	"os"
	"runtime"
	"slices"
	"time"

	"medtolk/internal/fault"
	"medtolk/internal/jobs"
	"medtolk/internal/store"
	"medtolk/neural/hub"
	"medtolk/phrases"
	"medtolk/phrases/encoder"
	"medtolk/phrases/nmt"
	"medtolk/speech"
)

// A learnedModel stays mapped for as long as any Phrasebook has it.
type learnedModel struct{ *phrases.Model }

func (w *Workbench) learnedModel(ctx context.Context, stored store.Model, earlier *Phrasebook) (*learnedModel, error) {
	if stored.File == 0 {
		return nil, nil
	} else if earlier != nil && earlier.Model.File == stored.File {
		return earlier.learned, nil
	}
	model, folder, err := w.mapModel(ctx, stored.File, phrases.Load)
	if err != nil {
		return nil, err
	}
	learned := &learnedModel{model}
	runtime.AddCleanup(learned, func(folder string) { _ = errors.Join(model.Close(), os.RemoveAll(folder)) }, folder)
	return learned, nil
}

// Learn starts to train a phrasebook's neural matchers. It uses the pretrained sentence encoder if the worker has it.
func (w *Workbench) Learn(ctx context.Context, user store.User, collection int64) (store.Task, error) {
	return w.start(ctx, user, learning, &store.Project{Collection: collection}, nil)
}

func (w *Workbench) relearn(ctx context.Context, c *store.Collection) (err error) {
	if c.Model.File != 0 {
		_, err = w.Learn(ctx, store.User{}, c.ID)
	}
	return err
}

func (w *Workbench) runLearning(ctx context.Context, a *jobs.Attempt) (result jobs.Result, err error) {
	c, err := w.Store.Collection(ctx, a.Collection)
	if err != nil {
		return result, err
	}
	book, err := w.buildPhrasebook(ctx, c, true)
	if err != nil {
		return result, err
	} else if c.Kind != store.Phrasebook || book.quick == nil {
		return result, fault.Invalid.Errorf("there is no sentence to learn")
	}
	lessons := phrases.Lessons{Encoder: encoder.DefaultSettings, NMT: new(nmt.Presets[nmt.DefaultPreset]), Progress: a.Report}
	name := phrases.DefaultEncoder(c.Language)
	if folder, found := hub.Find(name); found {
		lessons.EncoderFolder = folder
	} else {
		result.Warnings = []string{"The sentence encoder is not on this machine, so matching is weaker. Get it with: medtolk models pull " + name}
	}
	if err := book.quick.Learn(ctx, lessons); err != nil {
		return result, err
	}
	file, err := w.keepModel(ctx, a, book.quick.Save)
	result.Message = "Trained the matching by meaning."
	result.Effects = append(result.Effects, store.UseMatchers(c.ID, store.Model{File: file.ID, Row: c.LastEntry, Pairs: len(book.Sentences), At: time.Now().Unix()}))
	return result, err
}

// Match proposes sentences for what a clinician has typed.
func (b *Phrasebook) Match(utterance string, request phrases.Request) (phrases.Result, error) {
	return b.match(func(m *phrases.Model) (phrases.Result, error) { return m.Match(utterance, request) })
}

// Listen hears a recording, for MatchHeard.
func (b *Phrasebook) Listen(r *speech.Recognizer, samples []float32, domain string) (phrases.Heard, error) {
	if b.quick == nil {
		return phrases.Heard{}, nil
	}
	heard, err := b.quick.Listen(r, samples, domain)
	return heard, fault.Invalid.Wrap(err)
}

// MatchHeard proposes sentences for what a clinician has said.
func (b *Phrasebook) MatchHeard(heard phrases.Heard, request phrases.Request) (phrases.Result, error) {
	return b.match(func(m *phrases.Model) (phrases.Result, error) { return m.MatchHeard(heard, request) })
}

// match goes by the learned model, except for the sentences and variations that were written since its training.
func (b *Phrasebook) match(with func(*phrases.Model) (phrases.Result, error)) (result phrases.Result, err error) {
	defer runtime.KeepAlive(b.learned)
	if b.quick == nil {
		return phrases.Result{Status: phrases.Rejected}, nil
	}
	if b.learned == nil || b.Model.Row < b.LastEntry {
		if result, err = with(b.quick); err != nil || b.learned == nil || b.isNews(result) {
			return b.current(result), fault.Invalid.Wrap(err)
		}
	}
	if learned, learnedErr := with(b.learned.Model); learnedErr == nil || result.Status == "" { // it may lack a new domain
		result, err = learned, learnedErr
	}
	return b.current(result), fault.Invalid.Wrap(err)
}

func (b *Phrasebook) isNews(r phrases.Result) bool {
	_, known := b.learned.Entry(r.Proposal())
	return r.Proposal() != "" && (!known || r.Candidates[0].Method == phrases.Grammar)
}

// current takes out the sentences that a model still has but that are retired or reworded.
func (b *Phrasebook) current(r phrases.Result) phrases.Result {
	isGone := func(c phrases.Candidate) bool { return b.Sentence(c.Sentence) == nil }
	if len(r.Candidates) > 0 && isGone(r.Candidates[0]) && r.Status == phrases.Matched {
		r.Status = phrases.Unsure
	}
	if r.Candidates = slices.DeleteFunc(r.Candidates, isGone); len(r.Candidates) == 0 {
		r.Status = phrases.Rejected
	}
	for k := range r.Also {
		r.Also[k] = b.current(r.Also[k])
	}
	return r
}
