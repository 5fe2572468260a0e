package store

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/jmoiron/sqlx"

	"medtolk/atomicfile"
	"medtolk/internal/fault"
)

// ReserveItems returns the first of so many item numbers of a SNOMED CT namespace, all above a given one. None is returned twice.
// Beside a SQLite store a file repeats the count, so that copying an older store over this one does not turn it back.
func (s *Store) ReserveItems(ctx context.Context, namespace string, count int, above int64) (first int64, err error) {
	err = s.write(ctx, func(tx *sqlx.Tx) error {
		issued := map[string]int64{}
		if data, err := os.ReadFile(s.issuedPath()); err == nil {
			if err := json.Unmarshal(data, &issued); err != nil {
				return fmt.Errorf("%s: %w", s.issuedPath(), err)
			}
		} else if !errors.Is(err, os.ErrNotExist) {
			return err
		}
		last, err := one[int64](ctx, tx, "counter", `INSERT INTO counters VALUES (?, ?) ON CONFLICT (name) DO UPDATE
			SET last = CASE WHEN counters.last + ? > excluded.last THEN counters.last + ? ELSE excluded.last END RETURNING last`,
			"namespace "+namespace, max(above, issued[namespace])+int64(count), count, count)
		if first, issued[namespace] = last-int64(count)+1, last; err != nil || s.path == "" {
			return err
		}
		return atomicfile.Write(s.issuedPath(), func(out io.Writer) error { return json.NewEncoder(out).Encode(issued) })
	})
	return first, err
}

func (s *Store) issuedPath() string {
	if s.path == "" {
		return ""
	}
	return s.path + ".issued"
}

// noticeRestore marks the projects of a store that is a copy, since the original may have issued ids since.
func (s *Store) noticeRestore(ctx context.Context) error {
	return s.write(ctx, func(tx *sqlx.Tx) error {
		home, err := one[string](ctx, tx, "home", s.home)
		if err != nil {
			return err
		}
		if _, err := one[string](ctx, tx, "home", `SELECT value FROM site WHERE name = 'home' AND value = ?`, home); fault.Of(err) != fault.NotFound {
			return err
		}
		return errors.Join(exec(ctx, tx, `UPDATE projects SET restored = TRUE`),
			exec(ctx, tx, `INSERT INTO site VALUES ('home', ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value`, home))
	})
}

// ConfirmRestore records that a project has the latest release that was published.
func (s *Store) ConfirmRestore(ctx context.Context, project int64) error {
	return exec(ctx, s.writer, `UPDATE projects SET restored = FALSE WHERE id = ?`, project)
}
