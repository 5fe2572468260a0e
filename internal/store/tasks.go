package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"time"

	"github.com/jmoiron/sqlx"

	"medtolk/internal/fault"
	"medtolk/snomed"
)

// A Task is work that goes on in the background. Each attempt at it holds a lease, and only the latest can finish it.
type Task struct {
	ID         int64     `json:"id"`
	Kind       string    `json:"kind"`
	Collection int64     `json:"collection"`
	Project    int64     `json:"project,omitempty"`
	Args       string    `json:"-"`
	Author     string    `json:"author"`
	At         int64     `json:"at"`
	State      TaskState `json:"state" enum:"waiting,running,done,failed,cancelled"`
	Attempt    int64     `json:"attempt"`
	Lease      int64     `json:"-"`
	Stage      string    `json:"stage,omitempty"`
	Progress   float64   `json:"progress" doc:"Of the stage, from 0 to 1."`
	Checkpoint int64     `json:"-"` // what the next attempt goes on from; the kind of task says what it means
	Outcome    Outcome   `json:"outcome,omitzero"`
}

// HasEnded reports whether no attempt is to come.
func (t *Task) HasEnded() bool { return t.State != Waiting && t.State != Running }

// A TaskState says how far a task has come.
type TaskState string

// The states.
const (
	Waiting   TaskState = "waiting"
	Running   TaskState = "running"
	Done      TaskState = "done"
	Failed    TaskState = "failed"
	Cancelled TaskState = "cancelled"
)

// An Outcome says what a task did, or why it failed.
type Outcome struct {
	Message  string          `json:"message"`
	Counts   map[string]int  `json:"counts,omitempty"`
	Warnings []string        `json:"warnings,omitempty"`
	Breaches []snomed.Breach `json:"breaches,omitempty"`
	File     *File           `json:"file,omitempty"`
}

// Value stores the outcome as JSON.
func (o Outcome) Value() (driver.Value, error) { return toJSON(o) }

// Scan reads it back.
func (o *Outcome) Scan(column any) error { return fromJSON(column, o) }

// ErrTaskLost tells an attempt that its task was cancelled, or given to another.
var ErrTaskLost = errors.New("the task is no longer this attempt's")

// An Enqueue hands a task's next attempt to the job queue, in the same transaction.
type Enqueue func(ctx context.Context, tx *sql.Tx, t Task) error

// AddTask stores a task. If one just like it is still waiting, that one is returned instead.
func (s *Store) AddTask(ctx context.Context, t Task, enqueue Enqueue) (added Task, err error) {
	err = s.write(ctx, func(tx *sqlx.Tx) error {
		id, err := next(ctx, tx, "tasks")
		if err != nil {
			return err
		}
		added, err = one[Task](ctx, tx, "task", `SELECT * FROM tasks WHERE state = ? AND kind = ? AND collection = ? AND project = ? AND args = ? AND author = ?`,
			Waiting, t.Kind, t.Collection, t.Project, t.Args, t.Author)
		if fault.Of(err) != fault.NotFound {
			return err
		}
		added, err = one[Task](ctx, tx, "task", `INSERT INTO tasks VALUES (?, ?, ?, ?, ?, ?, ?, ?, 1, 0, '', 0, 0, '') RETURNING *`,
			id, t.Kind, t.Collection, t.Project, t.Args, t.Author, now(), Waiting)
		if err != nil {
			return err
		}
		return enqueue(ctx, tx.Tx, added)
	})
	return added, err
}

// Task returns one.
func (s *Store) Task(ctx context.Context, id int64) (Task, error) {
	return one[Task](ctx, s.reader, "task", `SELECT * FROM tasks WHERE id = ?`, id)
}

// Tasks returns the unfinished ones and the latest, of one collection or with zero of all.
func (s *Store) Tasks(ctx context.Context, collection int64) ([]Task, error) {
	return all[Task](ctx, s.reader, `SELECT * FROM tasks WHERE CAST(? AS BIGINT) IN (0, collection)
		AND (state IN (?, ?) OR id IN (SELECT id FROM tasks WHERE CAST(? AS BIGINT) IN (0, collection) ORDER BY id DESC LIMIT 20))
		ORDER BY id DESC`, collection, Waiting, Running, collection)
}

// own updates a task that is still this attempt's.
func (t *Task) own(ctx context.Context, q querier, state TaskState, set string, args ...any) (Task, error) {
	updated, err := one[Task](ctx, q, "task", `UPDATE tasks SET `+set+` WHERE id = ? AND attempt = ? AND state = ? RETURNING *`, append(args, t.ID, t.Attempt, state)...)
	if fault.Of(err) == fault.NotFound {
		err = ErrTaskLost
	}
	return updated, err
}

// StartTask begins an attempt.
func (s *Store) StartTask(ctx context.Context, id, attempt int64, lease time.Duration) (Task, error) {
	return (&Task{ID: id, Attempt: attempt}).own(ctx, s.writer, Waiting, `state = ?, lease = ?`, Running, time.Now().Add(lease).Unix())
}

// RenewTask extends an attempt's lease, and records how far it has come.
func (s *Store) RenewTask(ctx context.Context, t Task, lease time.Duration) error {
	_, err := t.own(ctx, s.writer, Running, `lease = ?, stage = ?, progress = ?, checkpoint = ?`, time.Now().Add(lease).Unix(), t.Stage, t.Progress, t.Checkpoint)
	return err
}

// FinishTask ends an attempt, and makes its effects real.
func (s *Store) FinishTask(ctx context.Context, t *Task, state TaskState, outcome Outcome, effects ...Effect) error {
	return s.write(ctx, func(tx *sqlx.Tx) error {
		_, err := t.own(ctx, tx, Running, `state = ?, outcome = ?, stage = '', progress = 1`, state, outcome)
		for i := 0; i < len(effects) && err == nil; i++ {
			err = effects[i](ctx, tx)
		}
		return err
	})
}

// CancelTask stops a task that has not ended. Its attempt notices when it next renews its lease.
func (s *Store) CancelTask(ctx context.Context, id int64) (Task, error) {
	return one[Task](ctx, s.writer, "unfinished task", `UPDATE tasks SET state = ? WHERE id = ? AND state IN (?, ?) RETURNING *`, Cancelled, id, Waiting, Running)
}

// ReviveTasks queues again those whose lease has run out. One that has had so many attempts fails instead.
func (s *Store) ReviveTasks(ctx context.Context, mostAttempts int, enqueue Enqueue) error {
	lapsed, err := all[Task](ctx, s.reader, `SELECT * FROM tasks WHERE state = ? AND lease < ?`, Running, now())
	for i := 0; i < len(lapsed) && err == nil; i++ {
		if lapsed[i].Attempt >= int64(mostAttempts) {
			err = s.FinishTask(ctx, &lapsed[i], Failed, Outcome{Message: "Each worker that took this up has stopped. It may lack memory or disk space."})
		} else {
			err = s.write(ctx, func(tx *sqlx.Tx) error {
				t, err := lapsed[i].own(ctx, tx, Running, `state = ?, attempt = attempt + 1`, Waiting)
				if err != nil {
					return err
				}
				return enqueue(ctx, tx.Tx, t)
			})
		}
		if errors.Is(err, ErrTaskLost) { // another worker was first
			err = nil
		}
	}
	return err
}
