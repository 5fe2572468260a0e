package store

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"medtolk/catalog"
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

// An itemQuery joins entries (e) and revisions (r). One table leads, and the others are looked up for each of its rows.
type itemQuery struct {
	*dialect
	*Project
	tables, where string
	args          []any
}

func (s *Store) from(p *Project, table string, args ...any) *itemQuery {
	return &itemQuery{&s.dialect, p, table, "TRUE", args}
}

func (q *itemQuery) and(condition string, args ...any) *itemQuery {
	q.where, q.args = q.where+" AND "+condition, append(q.args, args...)
	return q
}

func (q *itemQuery) with(join, table, alias, key string) *itemQuery {
	q.tables += " " + join + " " + fmt.Sprintf(q.lookup, table, alias, key)
	return q
}

func (q *itemQuery) withEntry(code string) *itemQuery {
	return q.with(q.join, "entries", "e", fmt.Sprintf("e.collection = %d AND e.code = %s", q.Collection, code))
}

// fromEntries completes a query that has its entries, and fromRevisions one that has its revisions.
func (q *itemQuery) fromEntries(f Filter) *itemQuery {
	return q.with("LEFT JOIN", "revisions", "r", fmt.Sprintf("r.project = %d AND r.code = e.code AND %s", q.ID, isCurrent("r", q.Collection))).filtered(f)
}

func (q *itemQuery) fromRevisions(f Filter) *itemQuery {
	return q.withEntry("r.code").and(isCurrent("r", q.Collection)).filtered(f)
}

// codeList is the parameter of the dialect's codes. It has no limit, as a list of parameters has.
func codeList(codes []string) inJSON {
	list := append([]string{}, codes...) // never null
	slices.Sort(list)
	return inJSON{slices.DeleteFunc(slices.Compact(list), func(code string) bool { return !isStorable(code) })}
}

// byCode selects every version (v) of some entries, or of their revisions. More conditions may follow.
func (d *dialect) byCode(table, columns, scopeColumn string, scope int64, codes []string) (string, []any) {
	versions := fmt.Sprintf(d.lookup, table, "v", fmt.Sprintf("v.%s = %d AND v.code = b.code", scopeColumn, scope))
	return fmt.Sprintf("SELECT v.%s FROM (%s) b %s %s WHERE TRUE", strings.ReplaceAll(columns, ", ", ", v."), d.codes, d.join, versions), []any{codeList(codes)}
}

func (q *itemQuery) filtered(f Filter) *itemQuery {
	q.and(isCurrent("e", q.Collection))
	if f.Codes != nil {
		q.and("e.code || '' IN ("+q.codes+")", codeList(f.Codes))
	} else if !f.WithRetired && f.Only != Only(Retired) {
		q.and("NOT e.retired")
	}
	if f.Batch != 0 {
		q.and("(SELECT 1 FROM batch_entries WHERE batch = ? AND code = e.code) = 1", f.Batch)
	}
	if f.afterEntry != 0 {
		q.and("e.id > ?", f.afterEntry)
	}
	if f.SavedAfter != 0 {
		q.and("r.id > ? AND "+isSaved, f.SavedAfter)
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
	case Key: // within a JSON string, these quotes would have backslashes
		q.and(`(e.details LIKE '%"key":true%' OR e.details LIKE '%"optionOf":%')`)
	default:
		q.and("e.mark = ? AND e.born = (SELECT marked FROM collections WHERE id = ?)", f.Only, q.Collection)
	}
	return q
}

// among leads with a query of codes.
func (s *Store) among(p *Project, f Filter, codes string, args ...any) *itemQuery {
	return s.from(p, "("+codes+") b", args...).withEntry("b.code").fromEntries(f)
}

// pick leads with the table that gives the fewest rows.
func (s *Store) pick(p *Project, f Filter) *itemQuery {
	switch batch, codes := f.Batch, f.Codes; {
	case codes != nil:
		f.Codes, f.WithRetired = nil, true
		return s.among(p, f, s.codes, codeList(codes))
	case batch != 0:
		f.Batch = 0
		return s.among(p, f, `SELECT code FROM batch_entries WHERE batch = ?`, batch)
	case f.SavedAfter != 0:
		return s.from(p, "revisions r").and("r.project = ?", p.ID).fromRevisions(f)
	case f.Only == Outdated:
		return s.among(p, f, `SELECT code FROM reworded WHERE collection = ?`, p.Collection)
	case f.State != catalog.Unstated:
		return s.from(p, "revisions r").and("r.project = ? AND r.died > 0", p.ID).fromRevisions(f)
	}
	after := max(f.afterEntry, p.Collection<<rowBits)
	f.afterEntry = 0 // of two bounds, SQLite may start from the lower
	return s.from(p, "entries e").and("e.id > ? AND e.id < ?", after, (p.Collection+1)<<rowBits).fromEntries(f)
}

// few entries are quicker to sort than to meet on a walk through a collection.
const few = 3000

// pickPage is pick for when the first rows will do. It asks the indexes whether some part of the filter leaves few.
func (s *Store) pickPage(ctx context.Context, p *Project, f Filter) (*itemQuery, error) {
	entries := func(column string) string {
		return fmt.Sprintf("SELECT code FROM entries WHERE %[1]s = ? AND %[1]s <> '' AND %s", column, ofCollection("id", p.Collection))
	}
	states, stateArgs := in([]catalog.Status{catalog.Unstated, catalog.Draft, catalog.Translated, catalog.Approved, catalog.SentBack,
		catalog.AskExpert, catalog.NotApplicable, catalog.KeepSource}) // all of them, since the index has the state before the confidence
	for _, part := range []struct {
		applies bool
		query   string
		args    []any
	}{
		{f.Tag != "", entries("tag") + " UNION ALL " + entries("subset"), []any{f.Tag, f.Tag}},
		{f.Only == Bulk, "SELECT code FROM revisions WHERE project = ? AND bulk AND died > 0", []any{p.ID}},
		{f.Confidence > 0 && f.State == catalog.Unstated, "SELECT code FROM revisions WHERE project = ? AND confidence >= ? AND died > 0 AND state IN " + states,
			append([]any{p.ID, f.Confidence}, stateArgs...)},
		{slices.Contains([]Mark{New, Changed, Retired}, Mark(f.Only)),
			entries("mark") + " AND born = (SELECT marked FROM collections WHERE id = ?)", []any{f.Only, p.Collection}},
	} {
		if !part.applies || f.Codes != nil || f.Batch != 0 {
			continue
		}
		if codes, err := all[string](ctx, s.reader, fmt.Sprint(part.query, " LIMIT ", few), part.args...); len(codes) < few {
			return s.among(p, f, s.codes, codeList(codes)), err
		}
	}
	return s.pick(p, f), nil
}

func (q *itemQuery) text(columns, tail string) string {
	return "SELECT " + columns + " FROM " + q.tables + " WHERE " + q.where + " " + tail
}

func (q *itemQuery) page(ctx context.Context, db querier, order string, limit int) ([]Item, error) {
	return collect[Item](ctx, db, q.text(itemColumns, fmt.Sprintf("%s LIMIT %d", order, limit)), q.args...)
}
