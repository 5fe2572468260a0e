// Package workbench is the review of translations: who may change what, and the tasks that import, train, draft and export.
// It knows nothing of HTTP. A caller has checked that the user's role allows the call; what depends on the entry is checked here.
package workbench

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"sync"

	"github.com/gofrs/flock"

	"medtolk/atomicfile"
	"medtolk/internal/jobs"
	"medtolk/internal/store"
)

// The kinds of task.
const (
	importing  = "import"
	exporting  = "export"
	training   = "train"
	learning   = "train matching"
	drafting   = "draft"
	replacing  = "replace"
	approving  = "approve in bulk"
	undoing    = "undo"
	folderName = "medtolk-work-"
)

// A Workbench works on one store. Its methods may be called from several goroutines.
type Workbench struct {
	Store *store.Store
	*jobs.Queue

	folder        string // for mapped models and the tasks' files
	inUse         *flock.Flock
	aids          sync.Map // by project
	phrasebooks   sync.Map // by collection
	builtGrammars sync.Map // likewise
}

// New returns a workbench whose tasks wait until some process calls Work.
func New(s *store.Store) (w *Workbench, err error) {
	w = &Workbench{Store: s}
	if err := w.makeFolder(); err != nil {
		return nil, err
	}
	w.Queue, err = jobs.New(s, map[string]jobs.Kind{
		importing: {Run: jobs.With(w.runImport)},
		exporting: {Run: jobs.With(w.runExport)},
		training:  {Run: jobs.With(w.runTraining), Trains: true},
		learning:  {Run: w.runLearning, Trains: true},
		drafting:  {Run: jobs.With(w.runDrafting)},
		replacing: {Run: jobs.With(w.runReplacement)},
		approving: {Run: jobs.With(w.runBulkApproval)},
		undoing:   {Run: jobs.With(w.runUndo)},
	}, w.folder)
	return w, err
}

// Close removes the temporary files. It leaves the store open.
func (w *Workbench) Close() error { return errors.Join(w.inUse.Unlock(), os.RemoveAll(w.folder)) }

// makeFolder also removes those of processes that were killed, which may hold gigabytes.
func (w *Workbench) makeFolder() (err error) {
	locks, _ := filepath.Glob(filepath.Join(os.TempDir(), folderName+"*", "in-use"))
	for _, path := range locks {
		lock := flock.New(path, flock.SetFlag(os.O_RDONLY))
		if isFree, _ := lock.TryLock(); isFree {
			_ = errors.Join(lock.Unlock(), os.RemoveAll(filepath.Dir(path))) // it may be another user's
		}
	}
	if w.folder, err = os.MkdirTemp("", folderName); err != nil {
		return err
	}
	w.inUse = flock.New(filepath.Join(w.folder, "in-use"))
	return w.inUse.Lock()
}

func (w *Workbench) start(ctx context.Context, user store.User, kind string, p *store.Project, args any) (store.Task, error) {
	return w.Add(ctx, store.Task{Kind: kind, Collection: p.Collection, Project: p.ID, Author: user.Name}, args)
}

// fetch copies a stored file into a folder, under its own name.
func (w *Workbench) fetch(ctx context.Context, id int64, folder string) (path string, err error) {
	file, content, err := w.Store.OpenFile(ctx, id)
	if err == nil {
		err = os.MkdirAll(folder, 0o700)
	}
	if err != nil {
		return "", err
	}
	path = filepath.Join(folder, filepath.Base(file.Name))
	return path, atomicfile.Write(path, func(out io.Writer) error {
		_, err := io.Copy(out, content)
		return err
	})
}

// mapModel fetches a model file and loads it. Whoever closes the model removes the folder.
func (w *Workbench) mapModel[Model any](ctx context.Context, file int64, load func(path string) (Model, error)) (model Model, folder string, err error) {
	if folder, err = os.MkdirTemp(w.folder, "model"); err != nil {
		return model, "", err
	}
	path, err := w.fetch(ctx, file, folder)
	if err == nil {
		model, err = load(path)
	}
	if err != nil {
		return model, "", errors.Join(err, os.RemoveAll(folder))
	}
	return model, folder, nil
}

// keepModel stores a model that a task has trained.
func (w *Workbench) keepModel(ctx context.Context, a *jobs.Attempt, save func(path string) error) (store.File, error) {
	a.Report("saving", 0)
	path := filepath.Join(a.Folder, "model")
	if err := save(path); err != nil {
		return store.File{}, err
	}
	return w.keep(ctx, "model", path)
}

// keep stores a file from the disk.
func (w *Workbench) keep(ctx context.Context, name, path string) (store.File, error) {
	content, err := os.Open(path)
	if err != nil {
		return store.File{}, err
	}
	defer content.Close()
	return w.Store.AddFile(ctx, name, content)
}
