package jobs

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"medtolk/internal/fault"
	"medtolk/internal/store"
	"medtolk/internal/store/storetest"
)

func init() { Lease = 2 * time.Second }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// worker opens a store as another process would. Stopping it leaves its tasks as a kill does.
func worker(t *testing.T, address string, run func(context.Context, *Attempt) (Result, error)) (q *Queue, stop func()) {
	s := must(store.Open(t.Context(), address))
	q = must(New(s, map[string]Kind{"test": {Run: run}}, t.TempDir()))
	ctx, stop := context.WithCancel(t.Context())
	var working errgroup.Group
	if run != nil {
		working.Go(func() error { return q.Work(ctx) })
	}
	t.Cleanup(func() { must(0, errors.Join(working.Wait(), s.Close())) })
	return q, stop
}

func ended(t *testing.T, q *Queue, id int64) store.Task {
	return must(q.Await(t.Context(), id, time.Minute))
}

func TestAnotherWorkerGoesOnFromTheCheckpoint(t *testing.T) {
	storetest.Each(t, func(t *testing.T, address string) {
		t.Parallel()
		first, stop := worker(t, address, func(ctx context.Context, a *Attempt) (Result, error) {
			a.Keep(7)
			<-ctx.Done()
			return Result{Message: "first"}, nil
		})
		task := must(first.Add(t.Context(), store.Task{Kind: "test"}, nil))
		for must(first.store.Task(t.Context(), task.ID)).Checkpoint != 7 {
			time.Sleep(20 * time.Millisecond)
		}
		stop()
		second, _ := worker(t, address, func(_ context.Context, a *Attempt) (Result, error) {
			return Result{Counts: map[string]int{"from": int(a.Checkpoint)}}, nil
		})
		if task = ended(t, second, task.ID); task.Attempt != 2 || task.Outcome.Counts["from"] != 7 {
			t.Errorf("got %+v", task)
		}
	})
}

func TestATaskIsNotLostBetweenTheQueueAndItsStart(t *testing.T) {
	storetest.Each(t, func(t *testing.T, address string) {
		t.Parallel()
		q, _ := worker(t, address, nil)
		task := must(q.Add(t.Context(), store.Task{Kind: "test"}, nil))
		must(0, q.store.River().GetExecutor().Exec(t.Context(), `UPDATE river_job SET state = 'running', attempt = 1, attempted_at = created_at`))
		q, _ = worker(t, address, func(context.Context, *Attempt) (Result, error) { return Result{}, nil })
		if task = ended(t, q, task.ID); task.State != store.Done {
			t.Errorf("got %+v", task)
		}
	})
}

func TestFailuresAreExplained(t *testing.T) {
	t.Parallel()
	q, _ := worker(t, t.TempDir()+"/db", With(func(_ context.Context, a *Attempt, how string) (Result, error) {
		switch {
		case how == "user":
			return Result{}, fault.Invalid.Errorf("%s/a.tsv:3: no term", a.Folder)
		case how == "disk":
			return Result{}, errors.New("write /secret: no space left on device")
		case a.Attempt == 1:
			panic("once")
		}
		return Result{Message: "at the second attempt"}, nil
	}))
	tasks := map[string]store.Task{}
	for how, want := range map[string]string{"user": "a.tsv:3: no term", "disk": "the server's disk is full", "panic": "at the second attempt"} {
		tasks[want] = must(q.Add(t.Context(), store.Task{Kind: "test"}, how))
	}
	for want, task := range tasks {
		if got := ended(t, q, task.ID).Outcome.Message; !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
