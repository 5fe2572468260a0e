package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"strings"

	"github.com/jmoiron/sqlx"

	"medtolk/catalog"
)

// copied are the tables that a copy takes, and which of their rows. Sessions stay behind, and the search index is made anew.
var copied = []struct{ table, where string }{
	{"counters", ""}, {"users", ""}, {"collections", ""}, {"operations", ""}, {"projects", ""}, {"entries", ""}, {"revisions", ""}, {"reworded", ""}, {"submissions", ""},
	{"amendments", ""}, {"batches", ""}, {"batch_entries", ""}, {"tasks", ""},
	{"files", "WHERE expires <= 0"}, {"chunks", "WHERE file IN (SELECT id FROM files WHERE expires <= 0)"},
}

// IsEmpty reports whether nothing was ever stored.
func (s *Store) IsEmpty(ctx context.Context) (bool, error) { return isEmpty(ctx, s.reader) }

func isEmpty(ctx context.Context, q querier) (bool, error) {
	return one[bool](ctx, q, "", `SELECT NOT EXISTS (SELECT 1 FROM counters)`)
}

// CopyTo copies the store, as it stands at one moment, into an empty one of either kind: whole, or not at all.
// Others may go on using this one meanwhile.
func (s *Store) CopyTo(ctx context.Context, target *Store) error {
	from, err := s.reader.BeginTxx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
	if err != nil {
		return err
	}
	defer func() { _ = from.Rollback() }()
	return target.write(ctx, func(to *sqlx.Tx) error {
		if empty, err := isEmpty(ctx, to); err != nil || !empty {
			return cmp.Or(err, errors.New("the store to copy into is not empty; name a new file or database"))
		}
		for _, c := range copied {
			if err := target.copyTable(ctx, from, to, c.table, c.where); err != nil {
				return err
			}
		}
		if err := target.copyIndex(ctx, from, to); err != nil {
			return err
		}
		return errors.Join(exec(ctx, to, `UPDATE projects SET restored = TRUE`), exec(ctx, to, `UPDATE tasks SET state = ? WHERE state IN (?, ?)`, Cancelled, Waiting, Running))
	})
}

func (s *Store) copyTable(ctx context.Context, from, to *sqlx.Tx, table, where string) error {
	rows, err := from.QueryxContext(ctx, `SELECT * FROM `+table+` `+where)
	if err != nil {
		return err
	}
	defer rows.Close()
	types, err := rows.ColumnTypes()
	if err != nil {
		return err
	}
	names := make([]string, len(types))
	for i, t := range types {
		names[i] = t.Name()
	}
	var values []any
	for rows.Next() {
		row, err := rows.SliceScan()
		if err != nil {
			return err
		}
		for i, v := range row {
			if number, ok := v.(int64); ok && types[i].DatabaseTypeName() == "BOOLEAN" { // SQLite has no such type
				row[i] = number != 0
			} else if data, ok := v.([]byte); ok && data == nil {
				row[i] = []byte{}
			}
		}
		if values = append(values, row...); len(values) == chunkRows*len(row) {
			if err := s.insert(ctx, to, table, strings.Join(names, ","), values); err != nil {
				return err
			}
			values = values[:0]
		}
	}
	return errors.Join(rows.Err(), s.insert(ctx, to, table, strings.Join(names, ","), values))
}

func (s *Store) copyIndex(ctx context.Context, from, to *sqlx.Tx) error {
	type scope struct {
		ID       int64
		From, To catalog.Language
	}
	scopes, err := all[scope](ctx, from, `SELECT id, language AS "from", '' AS "to" FROM collections
		UNION ALL SELECT p.id, c.language, p.language FROM projects p JOIN collections c ON c.id = p.collection`)
	if err != nil {
		return err
	}
	languages := map[int64]scope{}
	for _, scope := range scopes {
		languages[scope.ID] = scope
	}
	var documents []document
	add := func(d document) (err error) {
		if documents = append(documents, d); len(documents) == 100*chunkRows {
			err, documents = s.index(ctx, to, documents), documents[:0]
		}
		return err
	}
	err = each(ctx, from, `SELECT `+entryColumns+` FROM entries WHERE died > born`, nil, func(e *Entry) error { return add(e.document(languages[e.Scope].From)) })
	if err == nil {
		err = each(ctx, from, `SELECT `+revisionColumns+` FROM revisions WHERE died > born`, nil, func(r *Revision) error {
			return add(r.document(languages[r.Scope].From, languages[r.Scope].To))
		})
	}
	if err != nil {
		return err
	}
	return s.index(ctx, to, documents)
}
