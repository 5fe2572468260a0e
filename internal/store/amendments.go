package store

import (
	"context"
	"database/sql/driver"
	"reflect"
	"slices"

	"github.com/jmoiron/sqlx"

	"medtolk/internal/fault"
)

// An Amendment is one change of a project's rules or settings.
type Amendment struct {
	ID      int64   `json:"id"`
	Project int64   `json:"-"`
	Author  string  `json:"author"`
	At      int64   `json:"at"`
	Removed Amended `json:"removed"`
	Added   Amended `json:"added"`
}

// Amended is one side of an amendment. It has only what the other side lacks, since a glossary is large.
type Amended struct {
	Rules
	Settings *Settings `json:"settings,omitempty"`
}

// Value stores it as JSON.
func (a Amended) Value() (driver.Value, error) { return toJSON(a) }

// Scan reads it back.
func (a *Amended) Scan(column any) error { return fromJSON(column, a) }

func (r Rules) without(other Rules) Rules {
	shared := map[GlossaryTerm]bool{}
	for _, t := range other.Glossary {
		shared[t] = true
	}
	if r.Glossary = slices.DeleteFunc(slices.Clone(r.Glossary), func(t GlossaryTerm) bool { return shared[t] }); len(r.Glossary) == 0 {
		r.Glossary = nil
	}
	if r.Style == other.Style {
		r.Style = ""
	}
	if r.WordLists == other.WordLists {
		r.WordLists = ""
	}
	return r
}

func amend(ctx context.Context, tx *sqlx.Tx, project int64, author string, removed, added Amended) error {
	if reflect.DeepEqual(removed, added) {
		return nil
	}
	id, err := next(ctx, tx, "amendments")
	if err != nil {
		return err
	}
	return exec(ctx, tx, `INSERT INTO amendments VALUES (?, ?, ?, ?, ?, ?)`, id, project, author, now(), removed, added)
}

// Amendments returns a project's, the latest first.
func (s *Store) Amendments(ctx context.Context, project int64) ([]Amendment, error) {
	return all[Amendment](ctx, s.reader, `SELECT * FROM amendments WHERE project = ? ORDER BY id DESC`, project)
}

// SetSettings replaces a project's settings.
func (s *Store) SetSettings(ctx context.Context, project int64, author string, settings Settings) error {
	return s.write(ctx, func(tx *sqlx.Tx) error {
		return changeSettings(ctx, tx, project, author, func(Settings) Settings { return settings })
	})
}

func changeSettings(ctx context.Context, tx *sqlx.Tx, project int64, author string, change func(Settings) Settings) error {
	old, err := one[Settings](ctx, tx, "project", `UPDATE projects SET id = id WHERE id = ? RETURNING settings`, project)
	if err != nil {
		return err
	}
	stored, err := one[Settings](ctx, tx, "project", `UPDATE projects SET settings = ? WHERE id = ? RETURNING settings`, change(old), project)
	if err != nil {
		return err
	}
	return amend(ctx, tx, project, author, Amended{Settings: &old}, Amended{Settings: &stored})
}

// SetRules replaces the rules, unless someone else has done so since that version.
func (s *Store) SetRules(ctx context.Context, project, version int64, author string, rules Rules) error {
	return s.write(ctx, func(tx *sqlx.Tx) error {
		old, err := one[Rules](ctx, tx, "version", `UPDATE projects SET rules_version = rules_version + 1 WHERE id = ? AND rules_version = ? RETURNING rules`, project, version)
		if fault.Of(err) == fault.NotFound {
			return fault.Conflict.Errorf("someone else has changed the glossary or the style meanwhile; open them again")
		} else if err != nil {
			return err
		}
		if err := exec(ctx, tx, `UPDATE projects SET rules = ? WHERE id = ?`, rules, project); err != nil {
			return err
		}
		return amend(ctx, tx, project, author, Amended{Rules: old.without(rules)}, Amended{Rules: rules.without(old)})
	})
}
