// Package store keeps the workbench's data in SQLite or PostgreSQL.
//
// A collection is a terminology, a phrasebook or a training file; a project is its translation into one language.
// Entries and revisions are never changed, only superseded, so the superseded ones are the history. Each has the generation
// in which it was born and the one in which it died, and is current while born <= the collection's generation < died.
//
// A person's save kills the rows of one entry for all generations. A Load, such as an import, writes rows for the next
// generation in many short transactions, and raises the collection's generation in one. Until then nobody sees them,
// and the next load clears away what an unfinished one left. Every write to a collection first locks its row.
package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/rivermigrate"

	"medtolk/internal/fault"
)

//go:embed schema
var schema embed.FS

// A dialect is what differs between the two databases.
type dialect struct {
	goose        goose.Dialect
	types        *strings.Replacer
	rowsAtOnce   int // in one INSERT
	createSearch string
	matches      string // the condition on the table of words, with one parameter
	query        func(alternatives [][]word) string
	home         string // selects what differs in a copy that the database's own tools made
	river        func(*sql.DB) riverdriver.Driver[*sql.Tx]
	// exclusively keeps other processes from running the function at the same time.
	exclusively func(ctx context.Context, run func() error) error
}

// A Store is an open database. Its methods may be called from several goroutines.
type Store struct {
	dialect
	reader, writer *sqlx.DB
	path           string // of a SQLite file
}

// IsURL tells a PostgreSQL address from the path of a SQLite file.
func IsURL(address string) bool { return strings.Contains(address, "://") }

// Open opens a SQLite file or a postgres:// URL, and makes or upgrades its tables.
func Open(ctx context.Context, address string) (*Store, error) {
	open := openSQLite
	if IsURL(address) {
		open = openPostgres
	}
	s, err := open(address)
	if err != nil {
		return nil, err
	}
	if err := s.exclusively(ctx, func() error { return s.migrate(ctx) }); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open the store %s: %w", s.path, err), s.Close())
	}
	return s, nil
}

// Close lets go of the database.
func (s *Store) Close() error { return errors.Join(s.reader.Close(), s.writer.Close()) }

// River is the job queue's way to the database.
func (s *Store) River() riverdriver.Driver[*sql.Tx] { return s.river(s.writer.DB) }

func (s *Store) migrate(ctx context.Context) error {
	steps, err := schema.ReadDir("schema")
	if err != nil {
		return err
	}
	var migrations []*goose.Migration
	for version := 1; version <= len(steps); version++ {
		migrations = append(migrations, goose.NewGoMigration(int64(version), &goose.GoFunc{RunTx: func(ctx context.Context, tx *sql.Tx) error {
			script, err := schema.ReadFile(fmt.Sprintf("schema/%d.sql", version))
			if err == nil {
				_, err = tx.ExecContext(ctx, s.types.Replace(string(script))+s.createSearch)
			}
			return err
		}}, nil))
	}
	provider, err := goose.NewProvider(s.goose, s.writer.DB, nil, goose.WithGoMigrations(migrations...))
	if err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return err
	}
	if version, err := provider.GetDBVersion(ctx); err != nil || version > int64(len(steps)) {
		return errors.Join(err, errors.New("a later medtolk has used it; upgrade this one"))
	}
	queue, err := rivermigrate.New(s.River(), &rivermigrate.Config{Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		return err
	}
	if _, err := queue.Migrate(ctx, rivermigrate.DirectionUp, nil); err != nil {
		return err
	}
	return s.noticeRestore(ctx)
}

// A querier is a pool of connections or a transaction.
type querier = sqlx.ExtContext

func exec(ctx context.Context, q querier, query string, args ...any) error {
	_, err := q.ExecContext(ctx, q.Rebind(query), args...)
	return err
}

// one returns a query's only row. With none, it says that there is no such thing.
func one[T any](ctx context.Context, q querier, thing, query string, args ...any) (row T, err error) {
	if err = sqlx.GetContext(ctx, q, &row, q.Rebind(query), args...); errors.Is(err, sql.ErrNoRows) {
		err = fault.NotFound.Errorf("there is no such %s", thing)
	}
	return row, err
}

func all[T any](ctx context.Context, q querier, query string, args ...any) ([]T, error) {
	rows := []T{}
	err := sqlx.SelectContext(ctx, q, &rows, q.Rebind(query), args...)
	return rows, err
}

// in returns a list of parameters for the values, and the values after the other arguments.
func in[T any](values []T, args ...any) (string, []any) {
	for _, v := range values {
		args = append(args, v)
	}
	return "(NULL" + strings.Repeat(",?", len(values)) + ")", args
}

func (s *Store) write(ctx context.Context, work func(tx *sqlx.Tx) error) error {
	tx, err := s.writer.BeginTxx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// insert adds rows, whose values follow one another.
func (s *Store) insert(ctx context.Context, tx *sqlx.Tx, table, columns string, values []any) error {
	width := strings.Count(columns, ",") + 1
	row := ",(?" + strings.Repeat(",?", width-1) + ")"
	for len(values) > 0 {
		count := min(s.rowsAtOnce, len(values)/width)
		statement, err := tx.PrepareContext(ctx, tx.Rebind("INSERT INTO "+table+" ("+columns+") VALUES "+strings.Repeat(row, count)[1:]))
		if err != nil {
			return err
		}
		for ; len(values) >= count*width && err == nil; values = values[count*width:] {
			// The driver watches a context that can end with a goroutine for each statement; the transaction ends with it anyway.
			_, err = statement.ExecContext(context.WithoutCancel(ctx), values[:count*width]...)
		}
		if err := errors.Join(err, statement.Close()); err != nil {
			return err
		}
	}
	return nil
}

// next takes a number from a counter. The databases' own sequences differ too much to share a backup.
func next(ctx context.Context, q querier, counter string) (int64, error) {
	return one[int64](ctx, q, "counter", `INSERT INTO counters VALUES (?, 1) ON CONFLICT (name) DO UPDATE SET last = counters.last + 1 RETURNING last`, counter)
}

func now() int64 { return time.Now().Unix() }

func toJSON(v any) (driver.Value, error) {
	data, err := json.Marshal(v)
	return string(data), err
}

func fromJSON(column, v any) error {
	if s, _ := column.(string); s != "" {
		return json.Unmarshal([]byte(s), v)
	}
	return nil
}
