package store

import (
	"context"

	"github.com/jmoiron/sqlx"

	"medtolk/catalog"
)

// A Kind says what a collection holds.
type Kind string

// The kinds. A memory is a bilingual file that models learn from; nobody reviews or publishes it.
const (
	Terminology Kind = "terminology"
	Phrasebook  Kind = "phrasebook"
	Memory      Kind = "memory"
)

// A Collection is entries in one language.
type Collection struct {
	ID       int64            `json:"id"`
	Name     string           `json:"name"`
	Kind     Kind             `json:"kind"`
	Language catalog.Language `json:"language"`
	System   string           `json:"system" doc:"The canonical URL of the code system."`
	Version  string           `json:"version"`
	Archived bool             `json:"archived"`
	Settings Bedside          `json:"settings"`
	Model    Model            `json:"model,omitzero" doc:"A phrasebook's neural matchers."`
	Sources  Sources          `json:"-"`

	Generation    int64 `json:"-"`
	Marked        int64 `json:"-"`               // the generation whose marks are shown
	LastRow       int64 `json:"-" db:"last_row"` // the latest id of an entry or a revision
	LastEntry     int64 `json:"-" db:"last_entry"`
	Loader        int64 `json:"-"` // the task whose load is unfinished
	LoaderAttempt int64 `json:"-" db:"loader_attempt"`
}

// The id of an entry or a revision is its collection's id and then this many bits, so a collection's rows lie together.
const rowBits = 32

// AddCollection makes an empty collection.
func (s *Store) AddCollection(ctx context.Context, c Collection) (Collection, error) {
	id, err := next(ctx, s.writer, "scopes")
	if err != nil {
		return c, err
	}
	return one[Collection](ctx, s.writer, "collection", `INSERT INTO collections VALUES (?, ?, ?, ?, ?, '', FALSE, '', 1, 0, ?, 0, 0, 0, '', '') RETURNING *`,
		id, c.Name, c.Kind, c.Language, c.System, id<<rowBits)
}

// ChangeCollection sets the name, the system, the settings and whether it is archived.
func (s *Store) ChangeCollection(ctx context.Context, c Collection) (Collection, error) {
	return one[Collection](ctx, s.writer, "collection", `UPDATE collections SET name = ?, system = ?, settings = ?, archived = ? WHERE id = ? RETURNING *`,
		c.Name, c.System, c.Settings, c.Archived, c.ID)
}

// Collection returns one.
func (s *Store) Collection(ctx context.Context, id int64) (Collection, error) {
	return one[Collection](ctx, s.reader, "collection", `SELECT * FROM collections WHERE id = ?`, id)
}

// Collections returns all, the oldest first.
func (s *Store) Collections(ctx context.Context) ([]Collection, error) {
	return all[Collection](ctx, s.reader, `SELECT * FROM collections ORDER BY id`)
}

// An Operation is a finished load.
type Operation struct {
	Collection int64  `json:"-"`
	Generation int64  `json:"id"`
	Summary    string `json:"summary"`
	Author     string `json:"author"`
	At         int64  `json:"at"`
	Version    string `json:"-"` // the collection's, after it
}

// Operations returns a collection's, the latest first.
func (s *Store) Operations(ctx context.Context, collection int64) ([]Operation, error) {
	return all[Operation](ctx, s.reader, `SELECT * FROM operations WHERE collection = ? ORDER BY generation DESC`, collection)
}

// An edit is a transaction that holds a collection's lock.
type edit struct {
	store *Store
	tx    *sqlx.Tx
	Collection
}

// edit locks a collection, and reserves ids for so many new rows.
func (s *Store) edit(ctx context.Context, collection int64, rows int, work func(e *edit) error) error {
	return s.write(ctx, s.editing(ctx, collection, rows, work))
}

func (s *Store) editing(ctx context.Context, collection int64, rows int, work func(e *edit) error) func(*sqlx.Tx) error {
	return func(tx *sqlx.Tx) error {
		c, err := one[Collection](ctx, tx, "collection", `UPDATE collections SET last_row = last_row + ? WHERE id = ? RETURNING *`, rows, collection)
		if err != nil {
			return err
		}
		c.LastRow -= int64(rows)
		return work(&edit{s, tx, c})
	}
}

func (e *edit) newRow() int64 {
	e.LastRow++
	return e.LastRow
}
