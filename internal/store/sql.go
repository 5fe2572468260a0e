package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"errors"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/jmoiron/sqlx"

	"medtolk/internal/fault"
)

// A querier is a pool of connections or a transaction.
type querier = sqlx.ExtContext

func isStorable(s string) bool { return utf8.ValidString(s) && !strings.Contains(s, "\x00") }

// plain returns arguments as the drivers take them. It refuses what only SQLite would hold, so that any store can be copied.
func plain(args []any) ([]any, error) {
	values := make([]any, len(args))
	for i, arg := range args {
		value, err := driver.DefaultParameterConverter.ConvertValue(arg)
		if err != nil {
			return nil, err
		}
		if s, ok := value.(string); ok && !isStorable(s) {
			return nil, fault.Invalid.Errorf("%.80q holds a null character, or is not UTF-8", s)
		}
		values[i] = value
	}
	return values, nil
}

func exec(ctx context.Context, q querier, query string, args ...any) (err error) {
	if args, err = plain(args); err == nil {
		_, err = q.ExecContext(ctx, q.Rebind(query), args...)
	}
	return err
}

// one returns a query's only row. With none, it says that there is no such thing.
func one[T any](ctx context.Context, q querier, thing, query string, args ...any) (row T, err error) {
	if args, err = plain(args); err != nil {
		return row, err
	}
	if err = sqlx.GetContext(ctx, q, &row, q.Rebind(query), args...); errors.Is(err, sql.ErrNoRows) {
		err = fault.NotFound.Errorf("there is no such %s", thing)
	}
	return row, err
}

func all[T any](ctx context.Context, q querier, query string, args ...any) ([]T, error) {
	rows := []T{}
	args, err := plain(args)
	if err == nil {
		err = sqlx.SelectContext(ctx, q, &rows, q.Rebind(query), args...)
	}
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
	return transact(ctx, s.writer.BeginTxx, work)
}

// writeLazily does not wait for the disk. The next write does, for this one too.
func (s *Store) writeLazily(ctx context.Context, work func(tx *sqlx.Tx) error) error {
	conn, err := s.writer.Connx(ctx)
	if err != nil {
		return err
	}
	defer func() {
		if _, err := conn.ExecContext(context.WithoutCancel(ctx), s.eager); err != nil {
			_ = conn.Raw(func(any) error { return driver.ErrBadConn }) // so that no save gets it
		}
		_ = conn.Close()
	}()
	if _, err := conn.ExecContext(ctx, s.lazy); err != nil {
		return err
	}
	return transact(ctx, conn.BeginTxx, work)
}

func transact(ctx context.Context, begin func(context.Context, *sql.TxOptions) (*sqlx.Tx, error), work func(tx *sqlx.Tx) error) error {
	tx, err := begin(ctx, nil)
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
	values, err := plain(values)
	if err != nil {
		return err
	}
	width := strings.Count(columns, ",") + 1
	row := ",(?" + strings.Repeat(",?", width-1) + ")"
	for len(values) > 0 {
		count := min(s.rowsAtOnce, len(values)/width)
		query := tx.Rebind("INSERT INTO " + table + " (" + columns + ") VALUES " + strings.Repeat(row, count)[1:])
		if len(values) == s.rowsAtOnce*width { // a load's usual statement, which PostgreSQL's driver then keeps prepared
			_, err := tx.ExecContext(ctx, query, values...)
			return err
		}
		statement, err := tx.PrepareContext(ctx, query)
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
