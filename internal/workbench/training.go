package workbench

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"medtolk/catalog"
	"medtolk/internal/fault"
	"medtolk/internal/jobs"
	"medtolk/internal/store"
	"medtolk/parallel"
	"medtolk/terms"
	"medtolk/terms/nmt"
)

// Training says how to train a project's model.
type Training struct {
	Fast  bool `json:"fast,omitempty" doc:"Leave out the neural network, which takes up to about half an hour."`
	Draft bool `json:"draft,omitempty" doc:"Draft all open entries afterwards."`
}

// Train starts to train a model on what is approved in a project, and in every other of its languages.
func (w *Workbench) Train(ctx context.Context, user store.User, p *store.Project, t Training) (store.Task, error) {
	return w.start(ctx, user, training, p, t)
}

// retrain renews a project's model, if it has one.
func (w *Workbench) retrain(ctx context.Context, p *store.Project) (err error) {
	if p.Model.File != 0 && p.Kind != store.Memory {
		_, err = w.start(ctx, store.User{}, training, p, Training{Fast: p.Model.Fast})
	}
	return err
}

// retrainKin renews the models that learn from a project.
func (w *Workbench) retrainKin(ctx context.Context, p *store.Project) error {
	projects, err := w.kin(ctx, p)
	for i := 0; i < len(projects) && err == nil; i++ {
		err = w.retrain(ctx, &projects[i])
	}
	return err
}

func (w *Workbench) runTraining(ctx context.Context, a *jobs.Attempt, t Training) (result jobs.Result, err error) {
	p, err := w.Store.Project(ctx, a.Project)
	if err != nil {
		return result, err
	}
	c, err := w.Store.Collection(ctx, p.Collection) // before the data is read, so that no save falls between the model and its overlay
	if err != nil {
		return result, err
	}
	a.Report("reading", 0)
	data, err := w.trainingData(ctx, &p)
	if err != nil {
		return result, err
	}
	settings := terms.FastSettings
	if !t.Fast {
		settings.NMT, settings.Checkpoint = new(nmt.DefaultSettings), filepath.Join(a.Folder, checkpointName)
		defer w.shareCheckpoints(ctx, a, settings.Checkpoint)()
	}
	model, summary, err := terms.Train(ctx, data, settings, a.Report)
	if err != nil {
		return result, fault.Invalid.Wrap(err)
	}
	file, err := w.keepModel(ctx, a, model.Save)
	result.Message = fmt.Sprintf("Learned from %d pairs.", summary.Pairs)
	result.Effects = append(result.Effects, store.UseModel(p.ID, store.Model{File: file.ID, Row: c.LastRow, Pairs: summary.Pairs, Fast: t.Fast, At: time.Now().Unix()}))
	if t.Draft {
		result.Then = func(ctx context.Context) error {
			_, err := w.start(ctx, store.User{Name: a.Author}, drafting, &p, Drafting{})
			return err
		}
	}
	return result, err
}

func (w *Workbench) trainingData(ctx context.Context, p *store.Project) (data terms.Data, err error) {
	rules, err := w.rulesOf(ctx, p)
	if err != nil {
		return data, err
	}
	data = terms.Data{From: p.From, To: p.Language, WordLists: rules.wordLists, Rules: rules.Rules}
	projects, err := w.kin(ctx, p)
	for i := 0; i < len(projects) && err == nil; i++ {
		file := terms.File{Name: projects[i].Name}
		err = w.Store.Each(ctx, &projects[i], store.Filter{State: catalog.Approved}, func(item *store.Item) error {
			if !item.Teaches() {
				return nil
			}
			e := example(item, p.Language)
			if projects[i].ID == p.ID {
				c := concept(&item.Entry)
				c.Text = "" // or it would be taken for the full name
				data.Concepts = append(data.Concepts, c)
			} else {
				e.ID = "" // it names a concept of another terminology
			}
			file.Entries = append(file.Entries, e)
			return nil
		})
		if len(file.Entries) > 0 && i == 0 {
			data.Approved = append(data.Approved, file)
		} else if len(file.Entries) > 0 {
			data.Others = append(data.Others, file)
		}
	}
	if err == nil && data.Rows() == 0 {
		err = fault.Invalid.Errorf("there is nothing to learn from yet: add bilingual files from %s into %s, or approve some entries", p.From, p.Language)
	}
	for concepts := range slices.Chunk(data.Concepts, draftsAtOnce) {
		var neighbours map[string][]Pair
		if err == nil {
			neighbours, err = w.neighbours(ctx, p, parallel.Map(concepts, func(c catalog.Entry) string { return c.ID }))
		}
		for i := range concepts {
			concepts[i].Translations = translationsOf(neighbours[concepts[i].ID])
		}
	}
	return data, err
}

const checkpointName = "checkpoint"

// shareCheckpoints fetches what an earlier attempt left, and stores each new one, so that another worker can go on from it.
// A checkpoint that is lost costs only time, so errors are passed over.
func (w *Workbench) shareCheckpoints(ctx context.Context, a *jobs.Attempt, path string) (stop func()) {
	if a.Checkpoint != 0 {
		_, _ = w.fetch(ctx, a.Checkpoint, filepath.Dir(path))
	}
	ctx, stop = context.WithCancel(ctx)
	go func() {
		shared := time.Now()
		for tick := time.Tick(2 * time.Minute); ctx.Err() == nil; <-tick {
			if info, err := os.Stat(path); err == nil && info.ModTime().After(shared) {
				if file, err := w.keep(ctx, checkpointName, path); err == nil {
					shared = info.ModTime()
					a.Keep(file.ID)
				}
			}
		}
	}()
	return stop
}
