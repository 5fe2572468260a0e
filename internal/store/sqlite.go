package store

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
	"os"
	"runtime"
	"strings"

	"github.com/gofrs/flock"
	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/riverdriver/riversqlite"
	_ "modernc.org/sqlite" // the driver
)

func openSQLite(path string) (*Store, error) {
	// SQLite gives its journal the file's permissions, and the file holds password hashes and licensed terms.
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600)
	if err == nil {
		err = file.Close()
	}
	if err != nil && !errors.Is(err, os.ErrExist) {
		return nil, err
	}
	s := &Store{path: path, dialect: dialect{
		goose: goose.DialectSQLite3, types: strings.NewReplacer(), rowsAtOnce: 1,
		createSearch: `CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5 (document, content='', contentless_delete=1, detail=none, tokenize=ascii);
			INSERT INTO words (words, rank) VALUES ('pgsz', 1000); -- the index merges a number of pages at a time, while a save waits`,
		matches: `(SELECT rowid FROM words WHERE words MATCH ?) words`, matchOrder: `ORDER BY words.rowid`, query: ftsQuery, home: `SELECT 'sqlite'`,
		codes: `SELECT value AS code FROM json_each(?)`, join: "CROSS JOIN", lookup: `%s %s ON %s`,
		lazy: `PRAGMA synchronous = normal`, eager: `PRAGMA synchronous = full`,
		river: func(db *sql.DB) riverdriver.Driver[*sql.Tx] { return riversqlite.New(db) },
		exclusively: func(_ context.Context, run func() error) error {
			lock := flock.New(path + ".lock")
			if err := lock.Lock(); err != nil {
				return err
			}
			return errors.Join(run(), lock.Unlock())
		},
	}}
	name := "file:" + url.PathEscape(path) + "?_pragma=busy_timeout(30000)"
	s.writer, err = sqlx.Open("sqlite", name+"&_txlock=immediate&_pragma=journal_mode(wal)&_pragma=synchronous(full)"+
		"&_pragma=cache_size(-32000)&_pragma=journal_size_limit(67108864)")
	if err != nil {
		return nil, err
	}
	if s.reader, err = sqlx.Open("sqlite", name+"&_pragma=query_only(1)"); err != nil {
		return nil, err
	}
	s.writer.SetMaxOpenConns(1)
	s.reader.SetMaxOpenConns(readers())
	s.reader.SetMaxIdleConns(readers())
	return s, nil
}

// readers leaves connections for short queries while tasks scan a collection.
func readers() int { return 8 + 2*runtime.GOMAXPROCS(0) }

func ftsQuery(alternatives [][]word) string {
	return joinWords(alternatives, " AND ", " OR ", `"%s"`, `"%s"*`)
}
