package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/jmoiron/sqlx"

	"medtolk/catalog"
	"medtolk/internal/fault"
)

// A Load changes any number of a collection's rows, all at once when its task finishes or not at all.
// A person's save made meanwhile wins over it, and leaves the load's version in the history.
type Load struct {
	Collection // as it was when the load began
	store      *Store
	task       *Task
	hasEntries bool
	// HasNewSources says that what is built from the entries must be built anew, even if none has changed.
	HasNewSources bool
}

// BeginLoad waits for the collection's other loads to end, and clears away what an unfinished one left.
func (s *Store) BeginLoad(ctx context.Context, task *Task) (*Load, error) {
	l := &Load{store: s, task: task}
	for l.ID == 0 {
		err := s.edit(ctx, task.Collection, 0, func(e *edit) error {
			running, err := all[Task](ctx, e.tx, `SELECT id, attempt FROM tasks WHERE state = ? AND (id = ? AND attempt = ? OR id = ? AND attempt = ?)`,
				Running, e.Loader, e.LoaderAttempt, task.ID, task.Attempt)
			switch {
			case err != nil:
				return err
			case !slices.ContainsFunc(running, func(t Task) bool { return t.ID == task.ID && t.Attempt == task.Attempt }):
				return ErrTaskLost
			case len(running) > 1:
				return nil
			}
			l.Collection = e.Collection
			return exec(ctx, e.tx, `UPDATE collections SET loader = ?, loader_attempt = ? WHERE id = ?`, task.ID, task.Attempt, e.ID)
		})
		if err != nil {
			return nil, err
		}
		if l.ID == 0 {
			time.Sleep(200 * time.Millisecond)
		}
	}
	if l.Loader != 0 {
		return l, l.clear(ctx)
	}
	return l, nil
}

// change is one of the load's transactions. It fails if another attempt has taken the collection over.
func (l *Load) change(ctx context.Context, rows int, work func(c *change) error) error {
	return l.store.writeLazily(ctx, l.store.editing(ctx, l.ID, rows, func(e *edit) error {
		if e.Loader != l.task.ID || e.LoaderAttempt != l.task.Attempt {
			return ErrTaskLost
		}
		c := &change{edit: e, generation: l.Generation + 1, author: l.task.Author}
		if err := work(c); err != nil {
			return err
		}
		return c.flush(ctx)
	}))
}

// ofCollection is the condition that a row's id is of a collection.
func ofCollection(column string, collection int64) string {
	return fmt.Sprintf("%s BETWEEN %d AND %d", column, collection<<rowBits, (collection+1)<<rowBits-1)
}

func (l *Load) clear(ctx context.Context) error {
	type leftover struct {
		Version
		Text string
	}
	for table, columns := range map[string]string{"entries": "collection AS scope, text", "revisions": "project AS scope, source AS text"} {
		rows, err := all[leftover](ctx, l.store.reader, `SELECT id, born, `+columns+` FROM `+table+` WHERE `+ofCollection("id", l.ID)+` AND (born > ? OR died = ?)`,
			l.Generation, l.Generation+1)
		if err != nil {
			return err
		}
		for chunk := range slices.Chunk(rows, chunkRows) {
			err := l.change(ctx, 0, func(c *change) error {
				var ids []int64
				for _, r := range chunk {
					if ids = append(ids, r.ID); r.Born == c.generation {
						c.deadDocuments = append(c.deadDocuments, documentID(&r.Version, r.Text))
					}
				}
				list, args := in(ids, c.generation)
				return errors.Join(exec(ctx, c.tx, `DELETE FROM `+table+` WHERE born = ? AND id IN `+list, args...),
					exec(ctx, c.tx, fmt.Sprintf(`UPDATE %s SET died = %d WHERE died = ? AND id IN %s`, table, alive, list), args...))
			})
			if err != nil {
				return err
			}
		}
	}
	return l.change(ctx, 0, func(c *change) error {
		return exec(ctx, c.tx, `DELETE FROM projects WHERE collection = ? AND born = ?`, l.ID, c.generation)
	})
}

// inChunks runs a transaction for each part of the codes, and tells it where the part starts.
func (l *Load) inChunks(ctx context.Context, codes []string, work func(c *change, part []string, first int) error) error {
	for first := 0; first < len(codes); first += chunkRows {
		part := codes[first:min(len(codes), first+chunkRows)]
		if err := l.change(ctx, len(part), func(c *change) error { return work(c, part, first) }); err != nil {
			return err
		}
	}
	return nil
}

// PutEntries asks for the next version of each entry; nil leaves it. The old one has no id if there is none. No code may recur.
func (l *Load) PutEntries(ctx context.Context, codes []string, decide func(i int, old *Entry) *Entry) error {
	return l.inChunks(ctx, codes, func(c *change, part []string, first int) error {
		err := c.putEntries(ctx, part, func(i int, old *Entry) (*Entry, error) { return decide(first+i, old), nil })
		l.hasEntries = l.hasEntries || len(c.entries) > 0
		return err
	})
}

// Revise asks for the next revision of each entry. No code may recur.
func (l *Load) Revise(ctx context.Context, p *Project, codes []string, decide Decision) error {
	return l.inChunks(ctx, codes, func(c *change, part []string, first int) error {
		return c.putRevisions(ctx, p, part, func(i int, e *Entry, r *Revision) (*Revision, error) { return decide(first+i, e, r) })
	})
}

// Project returns the collection's project for a language. One that it has to make appears with the load.
func (l *Load) Project(ctx context.Context, language catalog.Language) (p Project, err error) {
	err = l.change(ctx, 0, func(c *change) (err error) {
		p, _, err = c.project(ctx, language, c.generation)
		return err
	})
	return p, err
}

// Commit makes the load current, and records it in the collection's history.
func (l *Load) Commit(summary string) Effect {
	return func(ctx context.Context, tx *sqlx.Tx) error {
		generation, err := one[int64](ctx, tx, "load", `UPDATE collections SET generation = generation + 1, loader = 0, loader_attempt = 0,
			marked = CASE WHEN ? THEN generation + 1 ELSE marked END, last_entry = CASE WHEN ? THEN last_row + 1 ELSE last_entry END, last_row = last_row + 1
			WHERE id = ? AND loader = ? AND loader_attempt = ? RETURNING generation`, l.hasEntries, l.hasEntries || l.HasNewSources, l.ID, l.task.ID, l.task.Attempt)
		if fault.Of(err) == fault.NotFound {
			return ErrTaskLost
		} else if err != nil {
			return err
		}
		return exec(ctx, tx, `INSERT INTO operations VALUES (?, ?, ?, ?, ?, (SELECT version FROM collections WHERE id = ?))`, l.ID, generation, summary, l.task.Author, now(), l.ID)
	}
}

// Abandon clears away a load that will not be committed.
func (l *Load) Abandon(ctx context.Context) error {
	if err := l.clear(ctx); err != nil {
		return err
	}
	return l.change(ctx, 0, func(c *change) error {
		return exec(ctx, c.tx, `UPDATE collections SET loader = 0, loader_attempt = 0 WHERE id = ?`, l.ID)
	})
}
