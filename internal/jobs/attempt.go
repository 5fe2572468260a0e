package jobs

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"medtolk/internal/fault"
	"medtolk/internal/store"
)

// An Attempt is one worker's try at a task.
type Attempt struct {
	store.Task        // as it was at the start
	Folder     string // is removed at the end

	store    *store.Store
	load     *store.Load
	mutex    sync.Mutex
	progress store.Task
}

// With makes a task's function of one that takes the task's arguments.
func With[Args any](run func(context.Context, *Attempt, Args) (Result, error)) func(context.Context, *Attempt) (Result, error) {
	return func(ctx context.Context, a *Attempt) (Result, error) {
		var args Args
		if err := json.Unmarshal([]byte(a.Args), &args); err != nil {
			return Result{}, err
		}
		return run(ctx, a, args)
	}
}

// Report says how far a stage has come, from 0 to 1.
func (a *Attempt) Report(stage string, done float64) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.progress.Stage, a.progress.Progress = stage, done
}

// Keep records what a later attempt may go on from.
func (a *Attempt) Keep(checkpoint int64) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.progress.Checkpoint = checkpoint
}

// BeginLoad starts the change of the task's collection. The result commits it, with the outcome's message as its summary.
func (a *Attempt) BeginLoad(ctx context.Context) (_ *store.Load, err error) {
	a.Report("waiting for other changes", 0)
	a.load, err = a.store.BeginLoad(ctx, &a.Task)
	return a.load, err
}

func (a *Attempt) renew(ctx context.Context, stop context.CancelCauseFunc) {
	for tick := time.Tick(min(Lease/4, time.Second)); ctx.Err() == nil; <-tick {
		a.mutex.Lock()
		progress := a.progress
		a.mutex.Unlock()
		if err := a.store.RenewTask(ctx, progress, Lease); errors.Is(err, store.ErrTaskLost) {
			stop(err)
		}
	}
}

func (q *Queue) attempt(ctx context.Context, j job) error {
	task, err := q.store.StartTask(ctx, j.Task, j.Attempt, Lease)
	if errors.Is(err, store.ErrTaskLost) {
		return nil
	} else if err != nil {
		return err
	}
	a := &Attempt{Task: task, store: q.store, progress: task}
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	go a.renew(running, stop)
	result, err := q.run(running, a)
	if err == nil {
		if a.load != nil {
			result.Effects = append(result.Effects, a.load.Commit(result.Message))
		}
		err = q.store.FinishTask(ctx, &a.Task, store.Done, result.Outcome, result.Effects...)
	}
	switch {
	case ctx.Err() != nil: // the lease runs out, and another attempt follows
		return nil
	case err != nil:
		return q.fail(ctx, a, result.Outcome, errors.Join(err, context.Cause(running)))
	case result.Then != nil:
		return result.Then(ctx)
	}
	return nil
}

func (q *Queue) run(ctx context.Context, a *Attempt) (result Result, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v\n%s", cause, debug.Stack())
		}
	}()
	if a.Folder, err = os.MkdirTemp(q.folder, "task"); err != nil {
		return result, err
	}
	defer os.RemoveAll(a.Folder)
	defer debug.FreeOSMemory() // a task may take many times what serving does
	result, err = q.kinds[a.Kind].Run(ctx, a)
	for i, warning := range result.Warnings {
		result.Warnings[i] = a.withoutFolder(warning)
	}
	return result, err
}

// withoutFolder leaves a message with the names that the user gave their files.
func (a *Attempt) withoutFolder(message string) string {
	return strings.ReplaceAll(message, a.Folder+string(filepath.Separator), "")
}

// fail ends a task for a fault of the user's. Any other may pass, as when the database restarts, so the task is tried again.
func (q *Queue) fail(ctx context.Context, a *Attempt, outcome store.Outcome, cause error) error {
	if a.load != nil {
		_ = a.load.Abandon(ctx) // what it cannot clear away, the next load does
	}
	if errors.Is(cause, store.ErrTaskLost) {
		return nil
	}
	if outcome.Message = a.withoutFolder(cause.Error()); fault.Of(cause) == 0 {
		if slog.Error("a task failed", "task", a.ID, "kind", a.Kind, "attempt", a.Attempt, "error", cause); a.Attempt < 2 {
			return nil
		}
		outcome.Message = fault.Explain(cause)
	}
	return q.store.FinishTask(ctx, &a.Task, store.Failed, outcome)
}
