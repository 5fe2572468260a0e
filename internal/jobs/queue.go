// Package jobs runs the store's tasks in the background, on any of the processes that share the store.
//
// River hands out the work, but notices a dead worker only when the job's time limit has passed, and training takes long.
// So each attempt renews a lease, and every worker queues again the tasks whose lease has run out.
package jobs

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"log/slog"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"medtolk/internal/store"
)

const (
	mostAttempts = 5
	longestTask  = 48 * time.Hour
	// Training has a queue of its own, so that an import need not wait for it.
	trainingQueue = "training"
)

// Lease is how long a task stays with a worker that gives no sign of life.
var Lease = 20 * time.Second

// A Kind is one sort of task. It may be run again after any failure, so it changes the store only by its result's effects,
// through a load, or in ways that can be repeated.
type Kind struct {
	Run    func(ctx context.Context, attempt *Attempt) (Result, error)
	Trains bool
}

// A Result is what a task's last transaction stores.
type Result struct {
	store.Outcome
	Effects []store.Effect
	Then    func(ctx context.Context) error // runs once that has happened
}

// A Queue takes tasks, and runs them while Work is running.
type Queue struct {
	store  *store.Store
	kinds  map[string]Kind
	folder string
	client *river.Client[*sql.Tx]
}

// A job is one attempt at a task. It replaces another if a worker took that and died before it could start.
type job struct{ Task, Attempt, Replaces int64 }

func (job) Kind() string { return "task" }

// New returns a queue whose attempts keep their temporary files in a folder.
func New(s *store.Store, kinds map[string]Kind, folder string) (q *Queue, err error) {
	q = &Queue{store: s, kinds: kinds, folder: folder}
	workers := river.NewWorkers()
	river.AddWorker(workers, river.WorkFunc(func(ctx context.Context, j *river.Job[job]) error { return q.attempt(ctx, j.Args) }))
	q.client, err = river.NewClient(s.River(), &river.Config{
		Queues:  map[string]river.QueueConfig{river.QueueDefault: {MaxWorkers: 3}, trainingQueue: {MaxWorkers: 1}},
		Workers: workers, JobTimeout: longestTask, FetchPollInterval: 250 * time.Millisecond, Logger: slog.New(slog.DiscardHandler),
	})
	return q, err
}

// Add stores a task with its arguments, and queues it.
func (q *Queue) Add(ctx context.Context, t store.Task, args any) (store.Task, error) {
	data, err := json.Marshal(args)
	if err != nil {
		return t, err
	}
	t.Args = string(data)
	return q.store.AddTask(ctx, t, q.enqueue)
}

func (q *Queue) options(t store.Task) *river.InsertOpts {
	if q.kinds[t.Kind].Trains {
		return &river.InsertOpts{Queue: trainingQueue}
	}
	return &river.InsertOpts{}
}

func (q *Queue) enqueue(ctx context.Context, tx *sql.Tx, t store.Task) error {
	_, err := q.client.InsertTx(ctx, tx, job{Task: t.ID, Attempt: t.Attempt}, q.options(t))
	return err
}

// Work runs tasks until the context ends. Those that it leaves unfinished are taken up by the next worker.
func (q *Queue) Work(ctx context.Context) error {
	if err := q.client.Start(ctx); err != nil {
		return err
	}
	watch, sweep := time.Tick(Lease/4), time.Tick(10*time.Minute)
	for {
		var err error
		select {
		case <-ctx.Done():
			<-q.client.Stopped()
			return nil
		case <-watch:
			err = errors.Join(q.store.ReviveTasks(ctx, mostAttempts, q.enqueue), q.replaceUnstarted(ctx))
		case <-sweep:
			err = q.store.Sweep(ctx)
		}
		if err != nil && ctx.Err() == nil {
			slog.Error("cannot look after the tasks", "error", err)
		}
	}
}

// Run makes the attempts at one task, and takes no other. It returns when the task has ended, here or on some worker.
func (q *Queue) Run(ctx context.Context, t store.Task) (err error) {
	for err == nil && !t.HasEnded() {
		if err = cmp.Or(q.attempt(ctx, job{Task: t.ID, Attempt: t.Attempt}), q.store.ReviveTasks(ctx, mostAttempts, q.enqueue)); err == nil {
			t, err = q.Await(ctx, t.ID, time.Second)
		}
	}
	return err
}

// Await returns a task once it has ended, or as it is after some time.
func (q *Queue) Await(ctx context.Context, id int64, patience time.Duration) (store.Task, error) {
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		if t, err := q.store.Task(ctx, id); err != nil || t.HasEnded() || time.Now().After(deadline) {
			return t, err
		}
	}
}

func (q *Queue) replaceUnstarted(ctx context.Context) error {
	taken, err := q.client.JobList(ctx, river.NewJobListParams().States(rivertype.JobStateRunning).OrderBy(river.JobListOrderByID, river.SortOrderDesc))
	if err != nil {
		return err
	}
	for _, row := range taken.Jobs {
		var j job
		if err := json.Unmarshal(row.EncodedArgs, &j); err != nil {
			return err
		}
		t, err := q.store.Task(ctx, j.Task)
		if err == nil && t.State == store.Waiting && t.Attempt == j.Attempt && time.Since(*row.AttemptedAt) > Lease {
			options := q.options(t)
			j.Replaces, options.UniqueOpts.ByArgs = row.ID, true
			_, err = q.client.Insert(ctx, j, options)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
