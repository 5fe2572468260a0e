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
	Only       Only           `json:"only,omitempty" query:"only" enum:"untranslated,outdated,bulk,key,new,changed,retired" doc:"Outdated translations were made for another source text. The last three are what the latest release did."`
	Tag        string         `json:"tag,omitempty" query:"tag" doc:"A semantic tag, subset or domain."`
	Confidence float64        `json:"confidence,omitempty" query:"confidence" minimum:"0" maximum:"1" doc:"The lowest confidence of a draft."`

	Codes       []string `json:"-"` // retired or not
	WithRetired bool     `json:"-"`
	SavedAfter  int64    `json:"-"` // picks what persons have changed since this row
	afterEntry  int64
}

// Only names a kind of entry that is no review state.
type Only string

// The kinds, besides the marks.
const (
	Untranslated Only = "untranslated"
	Outdated     Only = "outdated"
	Bulk         Only = "bulk"
	Key          Only = "key" // the key sentences, and the patient's words
)

// Each visits the entries that a filter picks, as they all stood at one moment.
func (s *Store) Each(ctx context.Context, p *Project, f Filter, visit func(*Item) error) error {
	q := s.pick(p, f)
	return each(ctx, s.reader, q.text(itemColumns, ""), q.args, visit)
}

// Items returns the entries that a filter picks.
func (s *Store) Items(ctx context.Context, p *Project, f Filter) ([]Item, error) {
	q := s.pick(p, f)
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
	q := s.pick(p, f)
	return collect[Outline](ctx, s.reader, q.text("e.code, e.text, e.parents", ""), q.args...)
}

// A Wording is what a scan of a whole project's translations needs of each.
type Wording struct {
	Code    string
	Version int64
	Terms   []Term
}

func (w *Wording) fields() []any { return []any{&w.Code, &w.Version, inJSON{&w.Terms}} }

// EachWording is Each for when the rest is not needed. It leaves out the translations that were made for another source text.
func (s *Store) EachWording(ctx context.Context, p *Project, f Filter, visit func(*Wording) error) error {
	q := s.pick(p, f).and("r.source = e.text")
	return each(ctx, s.reader, q.text("r.code, r.id, r.terms", ""), q.args, visit)
}

// A Listing asks for one page.
type Listing struct {
	Order string `query:"order" enum:"surest,least sure" doc:"The order of a list by state. Other lists are in the order of the import."`
	After string `query:"after" doc:"The value of next in the page before."`
	Limit int    `query:"limit" default:"50" minimum:"1" maximum:"1000"`
}

// List returns a page of entries, and where the next one starts if there may be one.
func (s *Store) List(ctx context.Context, p *Project, f Filter, l Listing) (items []Item, next string, err error) {
	number, code, _ := strings.Cut(l.After, " ")
	if f.State == catalog.Unstated {
		f.afterEntry, _ = strconv.ParseInt(number, 10, 64)
	}
	q, err := s.pickPage(ctx, p, f)
	if err != nil {
		return nil, "", err
	}
	order := "e.id"
	if f.State != catalog.Unstated {
		beyond := "<"
		if order = "r.confidence DESC, r.code DESC"; l.Order == "least sure" {
			order, beyond = "r.confidence, r.code", ">"
		}
		if confidence, _ := strconv.ParseFloat(number, 64); l.After != "" {
			q.and("(r.confidence, r.code) "+beyond+" (?, ?)", confidence, code)
		}
	}
	if items, err = q.page(ctx, s.reader, "ORDER BY "+order, l.Limit); len(items) == l.Limit && l.Limit > 0 {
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
	q := s.pick(p, f)
	return all[Tally](ctx, s.reader, q.text(`COALESCE(r.state, '') AS state, COUNT(*) AS entries,
		COUNT(*) FILTER (WHERE r.state <> '' AND r.source <> e.text) AS outdated, COUNT(*) FILTER (WHERE r.bulk) AS bulk,
		COUNT(*) FILTER (WHERE r.proposed <> '' AND NOT r.bulk) AS proposed, COUNT(*) FILTER (WHERE r.proposed <> '' AND NOT r.bulk AND r.proposed = r.text) AS kept`,
		"GROUP BY 1 ORDER BY 1"), q.args...)
}
