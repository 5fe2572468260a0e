package store

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"medtolk/catalog"
	"medtolk/internal/fault"
)

// An Item is an entry with its translation in one project.
type Item struct {
	Entry       Entry    `json:"entry"`
	Translation Revision `json:"translation"`
}

func (i *Item) fields() []any { return append(i.Entry.fields(), i.Translation.fields()...) }

// IsOutdated reports whether the translation was made for another source text.
func (i *Item) IsOutdated() bool {
	return i.Translation.State != catalog.Unstated && i.Translation.Source != i.Entry.Text
}

// IsApproved reports whether the translation may be published.
func (i *Item) IsApproved() bool { return i.Translation.State == catalog.Approved && !i.IsOutdated() }

// Teaches reports whether a model may learn from the translation.
func (i *Item) Teaches() bool { return i.IsApproved() && !i.Translation.Bulk }

// A Filter picks entries. Its zero value picks all that are not retired.
type Filter struct {
	Batch      int64          `json:"batch,omitempty" query:"batch"`
	State      catalog.Status `json:"state,omitempty" query:"state" enum:"draft,translated,approved,sent back,ask an expert,not applicable,keep source"`
	Only       Only           `json:"only,omitempty" query:"only" enum:"untranslated,outdated,bulk,new,changed,retired" doc:"Outdated translations were made for another source text. The last three are what the latest release did."`
	Tag        string         `json:"tag,omitempty" query:"tag" doc:"A semantic tag, subset or domain."`
	Confidence float64        `json:"confidence,omitempty" query:"confidence" minimum:"0" maximum:"1" doc:"The lowest confidence of a draft."`

	Codes       []string `json:"-"` // retired or not
	WithRetired bool     `json:"-"`
	SavedAfter  int64    `json:"-"` // picks what persons have changed since this row
}

// Only names a kind of entry that is no review state.
type Only string

// The kinds, besides the marks.
const (
	Untranslated Only = "untranslated"
	Outdated     Only = "outdated"
	Bulk         Only = "bulk"
)

// itemColumns give zeros for the revision that an entry lacks.
var itemColumns = func() string {
	columns := "e." + strings.ReplaceAll(entryColumns, ", ", ", e.")
	columns = strings.Replace(columns, "e.mark", "CASE WHEN e.born = (SELECT marked FROM collections WHERE id = e.collection) THEN e.mark ELSE '' END", 1)
	fields := new(Revision).fields()
	for i, name := range strings.Split(revisionColumns, ", ") {
		zero := "''"
		switch fields[i].(type) {
		case *int64, *float64:
			zero = "0"
		case *bool:
			zero = "FALSE"
		}
		columns += ", COALESCE(r." + name + ", " + zero + ")"
	}
	return columns
}()

// isCurrent reads the generation in the statement itself, so that a load's commit cannot come between.
func isCurrent(table string, collection int64) string {
	return fmt.Sprintf("%[1]s.born <= %[2]s AND %[1]s.died > %[2]s", table, fmt.Sprintf("(SELECT generation FROM collections WHERE id = %d)", collection))
}

// An itemQuery joins entries (e) and revisions (r). SQLite keeps the order of a CROSS JOIN, so the first table leads.
type itemQuery struct {
	tables, where string
	args          []any
}

func (q *itemQuery) and(condition string, args ...any) {
	q.where, q.args = q.where+" AND "+condition, append(q.args, args...)
}

func fromEntries(p *Project, f Filter) *itemQuery {
	q := &itemQuery{
		tables: fmt.Sprintf("entries e LEFT JOIN revisions r ON r.project = %d AND r.code = e.code AND %s", p.ID, isCurrent("r", p.Collection)),
		where:  isCurrent("e", p.Collection),
	}
	return q.filtered(p, f)
}

func fromRevisions(p *Project, f Filter) *itemQuery {
	q := &itemQuery{tables: "revisions r CROSS JOIN entries e", where: fmt.Sprintf("e.collection = %d AND e.code = r.code AND %s AND %s",
		p.Collection, isCurrent("e", p.Collection), isCurrent("r", p.Collection))}
	return q.filtered(p, f)
}

func (q *itemQuery) filtered(p *Project, f Filter) *itemQuery {
	if f.Codes != nil {
		list, args := in(f.Codes)
		q.and("e.code IN "+list, args...)
	} else if !f.WithRetired && f.Only != Only(Retired) {
		q.and("NOT e.retired")
	}
	if f.Batch != 0 {
		q.and("EXISTS (SELECT 1 FROM batch_entries WHERE batch = ? AND code = e.code)", f.Batch)
	}
	if f.State != catalog.Unstated {
		q.and("r.state = ?", f.State)
	}
	if f.Tag != "" {
		q.and("? IN (e.tag, e.subset)", f.Tag)
	}
	if f.Confidence > 0 {
		q.and("r.confidence >= ?", f.Confidence)
	}
	switch f.Only {
	case "":
	case Untranslated:
		q.and("COALESCE(r.state, '') = ''")
	case Outdated:
		q.and("r.state <> '' AND r.source <> e.text")
	case Bulk:
		q.and("r.bulk")
	default:
		q.and("e.mark = ? AND e.born = (SELECT marked FROM collections WHERE id = ?)", f.Only, p.Collection)
	}
	return q
}

// pick leads with the table that gives the fewest rows.
func pick(p *Project, f Filter) *itemQuery {
	if f.Codes == nil && f.Batch == 0 && (f.State != catalog.Unstated || f.SavedAfter != 0) {
		q := fromRevisions(p, f)
		if f.SavedAfter != 0 {
			q.and("r.id > ? AND r.id < ? AND r.project + 0 = ? AND r.born = 0 AND r.action <> ?", f.SavedAfter, (p.Collection+1)<<rowBits, p.ID, Drafted)
		} else {
			q.and("r.project = ? AND r.died > 0", p.ID)
		}
		return q
	}
	batch := f.Batch
	f.Batch = 0
	q := fromEntries(p, f)
	switch {
	case batch != 0:
		q.tables = "batch_entries b CROSS JOIN " + q.tables
		q.and("b.batch = ? AND e.collection = ? AND e.code = b.code", batch, p.Collection)
	case f.Codes != nil:
		q.and("e.collection = ?", p.Collection)
	default:
		q.and(ofCollection("e.id", p.Collection))
	}
	return q
}

func (q *itemQuery) text(columns, tail string) string {
	return "SELECT " + columns + " FROM " + q.tables + " WHERE " + q.where + " " + tail
}

func (q *itemQuery) page(ctx context.Context, db querier, order string, limit int) ([]Item, error) {
	return collect[Item](ctx, db, q.text(itemColumns, fmt.Sprintf("ORDER BY %s LIMIT %d", order, limit)), q.args...)
}

// Each visits the entries that a filter picks, as they all stood at one moment.
func (s *Store) Each(ctx context.Context, p *Project, f Filter, visit func(*Item) error) error {
	q := pick(p, f)
	return each(ctx, s.reader, q.text(itemColumns, ""), q.args, visit)
}

// Items returns the entries that a filter picks.
func (s *Store) Items(ctx context.Context, p *Project, f Filter) ([]Item, error) {
	q := pick(p, f)
	return collect[Item](ctx, s.reader, q.text(itemColumns, ""), q.args...)
}

// Item returns one entry.
func (s *Store) Item(ctx context.Context, p *Project, code string) (Item, error) {
	items, err := s.Items(ctx, p, Filter{Codes: []string{code}})
	if err != nil {
		return Item{}, err
	} else if len(items) == 0 {
		return Item{}, fault.NotFound.Errorf("%s has no entry %.80q", p.Name, code)
	}
	return items[0], nil
}

// An Outline is what finds an entry, and its place in the hierarchy.
type Outline struct {
	Code, Text string
	Parents    Codes
}

func (o *Outline) fields() []any { return []any{&o.Code, &o.Text, &o.Parents} }

// Outlines is Items for when the rest is not needed.
func (s *Store) Outlines(ctx context.Context, p *Project, f Filter) ([]Outline, error) {
	q := pick(p, f)
	return collect[Outline](ctx, s.reader, q.text("e.code, e.text, e.parents", ""), q.args...)
}

// A Listing asks for one page.
type Listing struct {
	Order string `query:"order" enum:"surest,least sure" doc:"The order of a list by state. Other lists are in the order of the import."`
	After string `query:"after" doc:"The value of next in the page before."`
	Limit int    `query:"limit" default:"50" minimum:"1" maximum:"1000"`
}

// List returns a page of entries, and where the next one starts if there may be one.
func (s *Store) List(ctx context.Context, p *Project, f Filter, l Listing) (items []Item, next string, err error) {
	q, order, beyond := pick(p, f), "e.id", "e.id > ?"
	number, code, _ := strings.Cut(l.After, " ")
	var after []any
	if f.State == catalog.Unstated {
		id, _ := strconv.ParseInt(number, 10, 64)
		after = []any{id}
	} else {
		if order, beyond = "r.confidence DESC, r.code DESC", "(r.confidence, r.code) < (?, ?)"; l.Order == "least sure" {
			order, beyond = "r.confidence, r.code", "(r.confidence, r.code) > (?, ?)"
		}
		confidence, _ := strconv.ParseFloat(number, 64)
		after = []any{confidence, code}
	}
	if l.After != "" {
		q.and(beyond, after...)
	}
	if items, err = q.page(ctx, s.reader, order, l.Limit); len(items) == l.Limit {
		last := items[len(items)-1]
		if next = fmt.Sprint(last.Entry.ID); f.State != catalog.Unstated {
			next = fmt.Sprint(last.Translation.Confidence, " ", last.Entry.Code)
		}
	}
	return items, next, err
}

// A Tally counts the entries in one state.
type Tally struct {
	State    catalog.Status `json:"state"`
	Entries  int            `json:"entries"`
	Outdated int            `json:"outdated"`
	Bulk     int            `json:"bulk"`
	Proposed int            `json:"proposed" doc:"Those where a person started from a machine's draft."`
	Kept     int            `json:"kept" doc:"Those of them where the draft is kept as it was."`
}

// Tallies counts the entries that a filter picks.
func (s *Store) Tallies(ctx context.Context, p *Project, f Filter) ([]Tally, error) {
	q := pick(p, f)
	return all[Tally](ctx, s.reader, q.text(`COALESCE(r.state, '') AS state, COUNT(*) AS entries,
		COUNT(*) FILTER (WHERE r.state <> '' AND r.source <> e.text) AS outdated, COUNT(*) FILTER (WHERE r.bulk) AS bulk,
		COUNT(*) FILTER (WHERE r.proposed <> '' AND NOT r.bulk) AS proposed, COUNT(*) FILTER (WHERE r.proposed <> '' AND NOT r.bulk AND r.proposed = r.text) AS kept`,
		"GROUP BY 1 ORDER BY 1"), q.args...)
}
