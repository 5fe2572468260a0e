package store

import (
	"context"
	"database/sql/driver"
	"math"
	"slices"
	"strings"

	"medtolk/catalog"
)

// alive is when a row dies that nothing has superseded.
const alive = math.MaxInt32

// A Version is what entries and revisions share.
type Version struct {
	ID       int64  `json:"version" doc:"Zero where there is none yet."`
	Scope    int64  `json:"-"` // an entry's collection, or a revision's project
	Code     string `json:"id"`
	Born     int64  `json:"operation,omitempty" doc:"The import or other operation that made it; absent for a single save."`
	Died     int64  `json:"-"`
	Previous int64  `json:"previous,omitempty" doc:"The version that it superseded."`
	Author   string `json:"author,omitempty"`
	At       int64  `json:"at,omitempty"`
}

func (v *Version) fields(own ...any) []any {
	return append([]any{&v.ID, &v.Scope, &v.Code, &v.Born, &v.Died, &v.Previous, &v.Author, &v.At}, own...)
}

func (v *Version) isCurrent(generation int64) bool {
	return v.Born <= generation && generation < v.Died
}

// An Entry is one version of a concept or a core sentence.
type Entry struct {
	Version
	Mark    Mark   `json:"mark,omitempty" enum:"new,changed,retired" doc:"What the latest import of a release did to it."`
	Retired bool   `json:"retired,omitempty"`
	Text    string `json:"text"`
	Tag     string `json:"tag,omitempty"`
	Subset  string `json:"subset,omitempty" doc:"A concept's subset, or a sentence's domain."`
	Parents Codes  `json:"parents,omitempty"`
	Details
}

// A Mark says what a release did to an entry.
type Mark string

// The marks.
const (
	New     Mark = "new"
	Changed Mark = "changed"
	Retired Mark = "retired"
)

// Details are the parts of an entry that no query filters on.
type Details struct {
	Synonyms   []string     `json:"synonyms,omitempty" doc:"A concept's other terms, or a sentence's variations."`
	FullName   string       `json:"fullName,omitempty"`
	Definition string       `json:"definition,omitempty"`
	Case       catalog.Case `json:"case,omitempty"`
	Answer     string       `json:"answer,omitempty"`
	OptionOf   []string     `json:"optionOf,omitempty"`
	Urgent     bool         `json:"urgent,omitempty"`
	Key        bool         `json:"key,omitempty"`
}

// Codes are the ids of entries.
type Codes []string

// Value stores the codes a line each.
func (c Codes) Value() (driver.Value, error) { return strings.Join(c, "\n"), nil }

// Scan reads them back.
func (c *Codes) Scan(column any) error {
	if s, _ := column.(string); s != "" {
		*c = strings.Split(s, "\n")
	}
	return nil
}

// inJSON is a field that its column holds as JSON.
type inJSON struct{ field any }

func (j inJSON) Value() (driver.Value, error) { return toJSON(j.field) }
func (j inJSON) Scan(column any) error        { return fromJSON(column, j.field) }

const entryColumns = "id, collection, code, born, died, previous, author, at, mark, retired, text, tag, subset, parents, details"

func (e *Entry) fields() []any {
	return e.Version.fields(&e.Mark, &e.Retired, &e.Text, &e.Tag, &e.Subset, &e.Parents, inJSON{&e.Details})
}

// A Revision is one state of an entry's translation in a project.
type Revision struct {
	Version
	State      catalog.Status `json:"state" doc:"Empty for an entry that is not translated."`
	Confidence float64        `json:"confidence,omitempty" doc:"The chance that the machine's draft is kept."`
	Bulk       bool           `json:"bulk,omitempty" doc:"It was approved in bulk, so no model learns from it."`
	Action     Action         `json:"action,omitempty"`
	Source     string         `json:"source,omitempty" doc:"The text that it was made for."`
	Text       string         `json:"text,omitempty" doc:"The preferred term."`
	Proposed   string         `json:"proposed,omitempty" doc:"The machine's draft that the translator started from."`
	Origin     string         `json:"origin,omitempty"`
	Translator string         `json:"translator,omitempty"`
	Approver   string         `json:"approver,omitempty"`
	Comment    string         `json:"comment,omitempty"`
	Terms      []Term         `json:"terms,omitempty"`
}

// An Action says how a revision came about.
type Action string

// The actions. A revision that is Declined or InConflict was never current: it is in the history so that it is not lost.
const (
	Drafted        Action = "drafted"
	Saved          Action = "saved"
	Imported       Action = "imported"
	Replaced       Action = "replaced"
	ApprovedInBulk Action = "approved in bulk"
	Undone         Action = "undone"
	Declined       Action = "not imported"
	InConflict     Action = "in conflict"
)

// IsSetAside reports whether the revision goes to the history without being current.
func (a Action) IsSetAside() bool { return a == Declined || a == InConflict }

// A Term is one wording in a revision.
type Term struct {
	Text          string                           `json:"text" maxLength:"4096"`
	Role          catalog.Role                     `json:"role,omitempty" enum:"synonym,fsn" doc:"Absent for the preferred term."`
	Variant       catalog.Variant                  `json:"variant,omitempty" enum:"female"`
	Case          catalog.Case                     `json:"case,omitempty" enum:"ci,cI,CS" doc:"Absent where it is as proposed."`
	Acceptability map[string]catalog.Acceptability `json:"acceptability,omitempty" doc:"By language reference set; absent where it is as the role says in the main one."`
	Recording     int64                            `json:"recording,omitempty" doc:"The file in which a person says or signs it."`
}

// Preferred returns the text of the preferred term in its default variant.
func Preferred(terms []Term) string {
	if at := slices.IndexFunc(terms, func(t Term) bool { return t.Role == catalog.PreferredTerm && t.Variant == catalog.DefaultVariant }); at >= 0 {
		return terms[at].Text
	}
	return ""
}

const revisionColumns = "id, project, code, born, died, previous, author, at, state, confidence, bulk, action, source, text, proposed, origin, translator, approver, comment, terms"

func (r *Revision) fields() []any {
	return r.Version.fields(&r.State, &r.Confidence, &r.Bulk, &r.Action, &r.Source, &r.Text, &r.Proposed, &r.Origin, &r.Translator, &r.Approver, &r.Comment, inJSON{&r.Terms})
}

// A row is a pointer to something that knows its columns.
type row[T any] interface {
	*T
	fields() []any
}

// each visits the rows of a query.
func each[T any, P row[T]](ctx context.Context, q querier, query string, args []any, visit func(P) error) error {
	args, err := plain(args)
	if err != nil {
		return err
	}
	rows, err := q.QueryContext(ctx, q.Rebind(query), args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		r := P(new(T))
		if err := rows.Scan(r.fields()...); err != nil {
			return err
		}
		if err := visit(r); err != nil {
			return err
		}
	}
	return rows.Err()
}

func collect[T any, P row[T]](ctx context.Context, q querier, query string, args ...any) ([]T, error) {
	found := []T{}
	err := each(ctx, q, query, args, func(r P) error {
		found = append(found, *r)
		return nil
	})
	return found, err
}
