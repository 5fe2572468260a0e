package store

import (
	"context"
	"database/sql/driver"
	"slices"

	"github.com/jmoiron/sqlx"

	"medtolk/catalog"
	"medtolk/internal/fault"
	"medtolk/snomed"
)

// A Project is the translation of a collection into one language.
type Project struct {
	ID           int64            `json:"id"`
	Collection   int64            `json:"collection"`
	Language     catalog.Language `json:"language"`
	Settings     Settings         `json:"settings"`
	RulesVersion int64            `json:"rulesVersion" db:"rules_version"`
	Model        Model            `json:"model,omitzero"`
	Published    Sources          `json:"-"` // the extension as it was last exported or imported
	Restored     bool             `json:"restored" doc:"The store came from a backup, which may lack the latest release's ids."`

	Name string           `json:"name"` // these three are the collection's
	Kind Kind             `json:"kind"`
	From catalog.Language `json:"from"`
}

// Settings are what an admin decides for a project.
type Settings struct {
	SelfApproval bool           `json:"selfApproval,omitempty" doc:"A reviewer may approve their own translation."`
	Snomed       snomed.Project `json:"snomed,omitzero"`
}

// A Model is the latest that was trained for a project.
type Model struct {
	File  int64 `json:"file"`
	Row   int64 `json:"row"` // it has learned the revisions up to this one
	Pairs int   `json:"pairs"`
	Fast  bool  `json:"fast"`
	At    int64 `json:"at"`
}

// Rules are a project's glossary, and its style and word lists as their files are written.
type Rules struct {
	Glossary  []GlossaryTerm `json:"glossary,omitempty"`
	Style     string         `json:"style,omitempty"`
	WordLists string         `json:"wordList,omitempty" doc:"The words for negation, side, number and unit, in a language that has no list built in."`
}

// A GlossaryTerm is a decision on how some words are translated.
type GlossaryTerm struct {
	Source string               `json:"source"`
	Target string               `json:"target"`
	Rule   catalog.GlossaryRule `json:"rule" enum:"required,forbidden,do not translate"`
}

// Value stores the settings as JSON.
func (s Settings) Value() (driver.Value, error) { return toJSON(s) }

// Scan reads them back.
func (s *Settings) Scan(column any) error { return fromJSON(column, s) }

// Value stores the model's description as JSON.
func (m Model) Value() (driver.Value, error) { return toJSON(m) }

// Scan reads it back.
func (m *Model) Scan(column any) error { return fromJSON(column, m) }

// Value stores the rules as JSON.
func (r Rules) Value() (driver.Value, error) { return toJSON(r) }

// Scan reads them back.
func (r *Rules) Scan(column any) error { return fromJSON(column, r) }

const selectProjects = `SELECT p.id, p.collection, p.language, p.settings, p.rules_version, p.model, p.published, p.restored, c.name, c.kind, c.language AS "from"
	FROM projects p JOIN collections c ON c.id = p.collection WHERE `

// Project returns one.
func (s *Store) Project(ctx context.Context, id int64) (Project, error) {
	return one[Project](ctx, s.reader, "project", selectProjects+`p.born <= c.generation AND p.id = ?`, id)
}

// Projects returns those of the collections that are not archived, the oldest first.
func (s *Store) Projects(ctx context.Context) ([]Project, error) {
	return all[Project](ctx, s.reader, selectProjects+`p.born <= c.generation AND NOT c.archived ORDER BY p.id`)
}

// AddProject starts a collection's translation into a language.
func (s *Store) AddProject(ctx context.Context, collection int64, language catalog.Language) (p Project, err error) {
	err = s.edit(ctx, collection, 0, func(e *edit) (err error) {
		var isNew bool
		if p, isNew, err = e.project(ctx, language, 0); err == nil && !isNew {
			return fault.Conflict.Errorf("%s has a project for %s already", e.Name, p.Language)
		}
		return err
	})
	return p, err
}

// project returns the one for a language, or else the only one that the language serves. With none, it makes one.
func (e *edit) project(ctx context.Context, language catalog.Language, born int64) (p Project, isNew bool, err error) {
	projects, err := all[Project](ctx, e.tx, selectProjects+`c.id = ?`, e.ID)
	if err != nil {
		return p, false, err
	}
	if at := slices.IndexFunc(projects, func(p Project) bool { return p.Language == language }); at >= 0 {
		if born > 0 {
			return projects[at], false, nil
		}
		// One that waits for a load is new to everyone else, and must stay if that load is lost.
		adopted, err := all[int64](ctx, e.tx, `UPDATE projects SET born = 0 WHERE id = ? AND born > ? RETURNING id`, projects[at].ID, e.Generation)
		return projects[at], len(adopted) > 0, err
	}
	if served := slices.DeleteFunc(projects, func(p Project) bool { return !language.Serves(p.Language) }); born > 0 && len(served) == 1 {
		return served[0], false, nil
	}
	p = Project{Collection: e.ID, Language: language, Name: e.Name, Kind: e.Kind, From: e.Language}
	if p.ID, err = next(ctx, e.tx, "scopes"); err != nil {
		return p, false, err
	}
	return p, true, exec(ctx, e.tx, `INSERT INTO projects VALUES (?, ?, ?, ?, '', '', 0, '', '', FALSE)`, p.ID, e.ID, born, language)
}

// Rules returns a project's.
func (s *Store) Rules(ctx context.Context, project int64) (Rules, error) {
	return one[Rules](ctx, s.reader, "project", `SELECT rules FROM projects WHERE id = ?`, project)
}

// An Effect is a change that becomes real in the transaction that finishes a task, or not at all.
type Effect func(ctx context.Context, tx *sqlx.Tx) error

// UseModel makes a model the project's.
func UseModel(project int64, m Model) Effect { return useModel("projects", project, m) }

func useModel(table string, id int64, m Model) Effect {
	return func(ctx context.Context, tx *sqlx.Tx) error {
		old, err := one[Model](ctx, tx, "project", `UPDATE `+table+` SET id = id WHERE id = ? RETURNING model`, id)
		if err == nil {
			err = swapFiles(ctx, tx, []int64{old.File}, []int64{m.File})
		}
		if err != nil {
			return err
		}
		return exec(ctx, tx, `UPDATE `+table+` SET model = ? WHERE id = ?`, m, id)
	}
}

// Publish records the files that hold a project's extension. They stay for good, since a release cannot be made again.
func Publish(project int64, published Sources) Effect {
	return func(ctx context.Context, tx *sqlx.Tx) error {
		if err := swapFiles(ctx, tx, nil, published.Files()); err != nil {
			return err
		}
		return exec(ctx, tx, `UPDATE projects SET published = ? WHERE id = ?`, published, project)
	}
}

// AdoptSnomed gives a project the namespace, module and reference sets of an imported extension, unless it has its own.
func AdoptSnomed(project int64, author string, found snomed.Project) Effect {
	return func(ctx context.Context, tx *sqlx.Tx) error {
		return changeSettings(ctx, tx, project, author, func(s Settings) Settings {
			if s.Snomed.Module == "" {
				s.Snomed = found
			}
			return s
		})
	}
}

// Describe records what an import says of its collection, and the files that later imports build on.
func Describe(c Collection) Effect {
	return func(ctx context.Context, tx *sqlx.Tx) error {
		old, err := one[Sources](ctx, tx, "collection", `UPDATE collections SET id = id WHERE id = ? RETURNING sources`, c.ID)
		if err == nil {
			err = swapFiles(ctx, tx, old.Files(), c.Sources.Files())
		}
		if err != nil {
			return err
		}
		return exec(ctx, tx, `UPDATE collections SET system = CASE system WHEN '' THEN ? ELSE system END, version = ?, sources = ? WHERE id = ?`,
			c.System, c.Version, c.Sources, c.ID)
	}
}

// AddPublished records an imported extension, whose ids the project's later releases keep.
func AddPublished(project int64, extension Source) Effect {
	return func(ctx context.Context, tx *sqlx.Tx) error {
		published, err := one[Sources](ctx, tx, "project", `SELECT published FROM projects WHERE id = ?`, project)
		if err != nil {
			return err
		}
		return Publish(project, append(published, extension))(ctx, tx)
	}
}
