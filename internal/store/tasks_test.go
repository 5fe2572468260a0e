package store

import (
	"context"
	"database/sql"
	"errors"
	"testing"
	"time"

	"medtolk/internal/fault"
)

func TestTasks(t *testing.T) {
	onBoth(t, func(f *fixture) {
		var queued []int64
		queue := func(_ context.Context, _ *sql.Tx, t Task) error { queued = append(queued, t.Attempt); return nil }
		full := errors.New("full")
		f.want("queue fails", errorOf(f.AddTask(f.ctx, Task{}, func(context.Context, *sql.Tx, Task) error { return full })), full)
		added := must(f.AddTask(f.ctx, Task{Kind: "train", Collection: 7, Args: "{}"}, queue))
		f.want("the same again", must(f.AddTask(f.ctx, added, queue)), added)
		f.want("listed", []int{len(must(f.Tasks(f.ctx, 0))), len(must(f.Tasks(f.ctx, 7))), len(must(f.Tasks(f.ctx, 1<<40)))}, "[1 1 0]")

		first := must(f.StartTask(f.ctx, added.ID, 1, time.Hour))
		f.want("started twice", errorOf(f.StartTask(f.ctx, added.ID, 1, time.Hour)), ErrTaskLost)
		check(f.ReviveTasks(f.ctx, 2, queue))
		first.Checkpoint, first.Progress = 42, 0.5
		check(f.RenewTask(f.ctx, first, -time.Minute))
		check(f.ReviveTasks(f.ctx, 2, queue))
		second := must(f.StartTask(f.ctx, added.ID, 2, -time.Minute))
		f.want("checkpoint", second.Checkpoint, 42)
		f.want("late renewal", f.RenewTask(f.ctx, first, time.Hour), ErrTaskLost)
		f.want("late finish", f.FinishTask(f.ctx, &first, Done, Outcome{}), ErrTaskLost)
		check(f.ReviveTasks(f.ctx, 2, queue))
		f.want("out of attempts", must(f.Task(f.ctx, added.ID)).State, Failed)
		f.want("queued", queued, "[1 2]")
		f.wantFault("cancelled after its end", errorOf(f.CancelTask(f.ctx, added.ID)), fault.NotFound)

		old, outcome := f.start(), Outcome{Message: "ok", Counts: map[string]int{"new": 1}}
		for range 21 {
			check(f.FinishTask(f.ctx, f.start(), Done, outcome))
		}
		tasks := must(f.Tasks(f.ctx, f.p.Collection))
		f.want("the latest and the unfinished", []any{len(tasks), tasks[0].Outcome, tasks[len(tasks)-1].ID}, []any{21, outcome, old.ID})
	})
}
