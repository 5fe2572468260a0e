package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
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
	createSearch, matches := bandedSearch()
	s := &Store{reader: db, writer: db, dialect: dialect{
		goose: goose.DialectPostgres, rowsAtOnce: chunkRows,
		types:        strings.NewReplacer("INTEGER", "BIGINT", "BLOB", "BYTEA", "TEXT", `TEXT COLLATE "C"`, " WITHOUT ROWID", ""),
		createSearch: createSearch, matches: matches, query: tsQuery,
		// OFFSET makes the planner take a subquery by itself. After a load its statistics are too wrong for it to order joins.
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

// bandedSearch gives each band of lengths an index of its own. GIN has no order, so with one index a search would fetch and sort
// all of a common word's matches. This way it goes through the bands in turn, and stops when its page is full.
func bandedSearch() (create, matches string) {
	create = `CREATE TABLE IF NOT EXISTS words (rowid BIGINT PRIMARY KEY, document TSVECTOR NOT NULL);`
	var bands []string
	shortest := 0
	for _, longest := range []int{13, 17, 23, 35, 1<<lengthBits - 1} {
		isInBand := fmt.Sprintf("(rowid >> %d) & %d BETWEEN %d AND %d", rowBits, 1<<lengthBits-1, shortest, longest)
		// Every search reads the whole list of what is not yet in the index, which may otherwise grow to 4,096 kB.
		create += fmt.Sprintf(`CREATE INDEX IF NOT EXISTS words_up_to_%d ON words USING GIN (document) WITH (gin_pending_list_limit = 512) WHERE %s;`, longest, isInBand)
		bands, shortest = append(bands, `(SELECT rowid + 0 AS rowid FROM words WHERE document @@ query AND `+isInBand+` ORDER BY 1 OFFSET 0)`), longest+1
	}
	return create, `(SELECT CAST(? AS TSQUERY) AS query) wanted CROSS JOIN LATERAL (` + strings.Join(bands, " UNION ALL ") + `) words`
}

func tsQuery(alternatives [][]word) string {
	return joinWords(alternatives, " & ", " | ", `'%s'`, `'%s':*`)
}
