package store

import (
	"context"
	"database/sql"
	"errors"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
)

const mostPostgresConnections = 20 // five processes fit the server's default of 100

func openPostgres(address string) (*Store, error) {
	config, err := pgx.ParseConfig(address)
	if err != nil {
		return nil, err
	}
	// A plan that suits one word or project does not suit another, and a process that hangs must not keep a collection locked.
	config.RuntimeParams["plan_cache_mode"], config.RuntimeParams["jit"] = "force_custom_plan", "off"
	config.RuntimeParams["idle_in_transaction_session_timeout"] = "60s"
	db := sqlx.NewDb(stdlib.OpenDB(*config), "pgx")
	db.SetMaxOpenConns(mostPostgresConnections)
	db.SetMaxIdleConns(mostPostgresConnections)
	s := &Store{reader: db, writer: db, dialect: dialect{
		goose: goose.DialectPostgres, rowsAtOnce: chunkRows,
		types: strings.NewReplacer("INTEGER", "BIGINT", "BLOB", "BYTEA", "TEXT", `TEXT COLLATE "C"`, " WITHOUT ROWID", ""),
		createSearch: `CREATE TABLE IF NOT EXISTS words (rowid BIGINT PRIMARY KEY, document TSVECTOR NOT NULL);
			CREATE INDEX IF NOT EXISTS words_by_word ON words USING GIN (document);`,
		// OFFSET makes the planner take a subquery by itself. After a load its statistics are too wrong for it to order joins.
		matches: `(SELECT rowid + 0 AS rowid FROM words WHERE document @@ CAST(? AS TSQUERY) ORDER BY 1 OFFSET 0) words`, query: tsQuery,
		join: "JOIN", lookup: `LATERAL (SELECT * FROM %[1]s %[2]s WHERE %[3]s OFFSET 0) %[2]s ON TRUE`,
		codes: `SELECT json_array_elements_text(CAST(CAST(? AS TEXT) AS JSON)) AS code`,
		lazy:  `SET synchronous_commit = off`, eager: `RESET synchronous_commit`,
		home:  `SELECT CAST(oid AS TEXT) || '/' || CAST(CAST('site' AS REGCLASS) AS OID) FROM pg_database WHERE datname = current_database()`,
		river: func(db *sql.DB) riverdriver.Driver[*sql.Tx] { return riverdatabasesql.New(db) },
	}}
	s.exclusively = func(ctx context.Context, run func() error) error {
		conn, err := db.Conn(ctx)
		if err != nil {
			return err
		}
		defer conn.Close()
		if _, err := conn.ExecContext(ctx, `SELECT pg_advisory_lock(hashtext('medtolk'))`); err != nil {
			return err
		}
		err = run()
		_, unlockErr := conn.ExecContext(ctx, `SELECT pg_advisory_unlock(hashtext('medtolk'))`)
		return errors.Join(err, unlockErr)
	}
	return s, nil
}

func tsQuery(alternatives [][]word) string {
	return joinWords(alternatives, " & ", " | ", `'%s'`, `'%s':*`)
}
