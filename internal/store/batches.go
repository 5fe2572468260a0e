package store

import (
	"context"
	"database/sql/driver"
	"slices"

	"github.com/jmoiron/sqlx"
)

// A Batch is a fixed part of a project's entries, for some people to work on.
type Batch struct {
	ID         int64  `json:"id"`
	Project    int64  `json:"project"`
	Name       string `json:"name"`
	Translator string `json:"translator"`
	Reviewer   string `json:"reviewer"`
	Sample     Sample `json:"sample,omitzero"`
	Complete   bool   `json:"-"`
}

// A Sample says what a batch was drawn from at random, to decide on approval in bulk.
type Sample struct {
	Of       Filter  `json:"of"`
	Size     int     `json:"size" doc:"How many entries it was drawn from."`
	Row      int64   `json:"row" doc:"Translations of a later version were not among them."`
	Versions []int64 `json:"versions" doc:"The translations as they were drawn."`
}

// Value stores the sample as JSON.
func (s Sample) Value() (driver.Value, error) { return toJSON(s) }

// Scan reads it back.
func (s *Sample) Scan(column any) error { return fromJSON(column, s) }

// AddBatch stores a batch, which appears when it has all its entries.
func (s *Store) AddBatch(ctx context.Context, b Batch, codes []string) (_ Batch, err error) {
	if b.ID, err = next(ctx, s.writer, "batches"); err != nil {
		return b, err
	}
	if err := exec(ctx, s.writer, `INSERT INTO batches VALUES (?, ?, ?, ?, ?, ?, FALSE)`, b.ID, b.Project, b.Name, b.Translator, b.Reviewer, b.Sample); err != nil {
		return b, err
	}
	for chunk := range slices.Chunk(slices.Compact(slices.Sorted(slices.Values(codes))), 10*chunkRows) {
		var values []any
		for _, code := range chunk {
			values = append(values, b.ID, code)
		}
		if err := s.write(ctx, func(tx *sqlx.Tx) error { return s.insert(ctx, tx, "batch_entries", "batch, code", values) }); err != nil {
			return b, err
		}
	}
	return one[Batch](ctx, s.writer, "batch", `UPDATE batches SET complete = TRUE WHERE id = ? RETURNING *`, b.ID)
}

// Batch returns one of a project's.
func (s *Store) Batch(ctx context.Context, project, id int64) (Batch, error) {
	return one[Batch](ctx, s.reader, "batch", `SELECT * FROM batches WHERE project = ? AND id = ? AND complete`, project, id)
}

// Batches returns those of all projects, the oldest first.
func (s *Store) Batches(ctx context.Context) ([]Batch, error) {
	return all[Batch](ctx, s.reader, `SELECT * FROM batches WHERE complete ORDER BY id`)
}

// ChangeBatch sets the name and the people.
func (s *Store) ChangeBatch(ctx context.Context, b Batch) (Batch, error) {
	return one[Batch](ctx, s.writer, "batch", `UPDATE batches SET name = ?, translator = ?, reviewer = ? WHERE project = ? AND id = ? AND complete RETURNING *`,
		b.Name, b.Translator, b.Reviewer, b.Project, b.ID)
}

// RemoveBatch removes a batch, but none of the work on its entries.
func (s *Store) RemoveBatch(ctx context.Context, project, id int64) error {
	return s.write(ctx, func(tx *sqlx.Tx) error {
		if _, err := one[int64](ctx, tx, "batch", `DELETE FROM batches WHERE project = ? AND id = ? RETURNING id`, project, id); err != nil {
			return err
		}
		return exec(ctx, tx, `DELETE FROM batch_entries WHERE batch = ?`, id)
	})
}
