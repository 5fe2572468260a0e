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
	"cmp"
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"log/slog"
	"strings"

	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/rivermigrate"
)

//go:embed schema
var schema embed.FS

// A dialect is what differs between the two databases.
type dialect struct {
	goose        goose.Dialect
	types        *strings.Replacer
	rowsAtOnce   int // in one INSERT
	createSearch string
	matches      string // a table named words of the rowids that match its one parameter, in order
	matchOrder   string // the clause that keeps that order, unless it would make the database find all matches first
	codes        string // selects the strings of its one parameter, a JSON array, as code
	join         string // an inner one that keeps the order of the tables
	// lookup follows JOIN, and is formatted with a table, its alias and the condition that finds its rows by an index.
	lookup string
	// lazy and eager set whether a connection's commits wait for the disk.
	lazy, eager string
	query       func(alternatives [][]word) string
	home        string // selects what differs in a copy that the database's own tools made
	river       func(*sql.DB) riverdriver.Driver[*sql.Tx]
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
		return nil, errors.Join(fmt.Errorf("cannot open %s: %w", cmp.Or(s.path, "the PostgreSQL store"), err), s.Close())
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
		return cmp.Or(err, errors.New("a later medtolk has used it; upgrade this one"))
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
