package store

import (
	"context"
	"maps"
	"slices"

	"medtolk/catalog"
	"medtolk/internal/fault"
)

// chunkRows is how many rows a long write puts in one transaction, which is how long a save may have to wait.
const chunkRows = 200

// A change gathers one transaction's new rows. Its generation is zero for a person's save, which is current at once.
type change struct {
	*edit
	generation int64
	author     string

	entries, revisions []any
	documents          []document
	deadEntries        []int64
	deadRevisions      []int64
	deadDocuments      []int64
	recordings         []int64
	reworded           []string
}

// sight is the generation that the change builds on. A load sees what it has written so far.
func (c *change) sight() int64 { return max(c.generation, c.Generation) }

// livingEntries returns the entries with these codes that are current or wait for the next generation.
func (c *change) livingEntries(ctx context.Context, codes []string) (map[string][]*Entry, error) {
	query, args := c.store.byCode("entries", entryColumns, "collection", c.ID, codes)
	found := make(map[string][]*Entry, len(codes))
	return found, each(ctx, c.tx, query+` AND died > ?`, append(args, c.Generation), func(e *Entry) error {
		found[e.Code] = append(found[e.Code], e)
		return nil
	})
}

func (c *change) livingRevisions(ctx context.Context, project int64, codes []string) (map[string][]*Revision, error) {
	query, args := c.store.byCode("revisions", revisionColumns, "project", project, codes)
	found := make(map[string][]*Revision, len(codes))
	return found, each(ctx, c.tx, query+` AND died > ?`, append(args, c.Generation), func(r *Revision) error {
		found[r.Code] = append(found[r.Code], r)
		return nil
	})
}

// current returns the row that is so in a generation, or else an empty one.
func current[T any, P interface {
	*T
	isCurrent(int64) bool
}](rows []P, generation int64) P {
	if at := slices.IndexFunc(rows, func(r P) bool { return r.isCurrent(generation) }); at >= 0 {
		return rows[at]
	}
	return new(T)
}

func (c *change) version(scope int64, code string, previous int64) Version {
	return Version{ID: c.newRow(), Scope: scope, Code: code, Born: c.generation, Died: alive, Previous: previous, Author: c.author, At: now()}
}

// putEntries asks for the next version of each entry. The old one has no id if there is none, and nil leaves it.
func (c *change) putEntries(ctx context.Context, codes []string, decide func(i int, old *Entry) (*Entry, error)) error {
	living, err := c.livingEntries(ctx, codes)
	for i := 0; i < len(codes) && err == nil; i++ {
		old := current(living[codes[i]], c.sight())
		var e *Entry
		if e, err = decide(i, old); e == nil || err != nil {
			continue
		}
		e.Version = c.version(c.ID, codes[i], old.ID)
		for _, superseded := range living[codes[i]] {
			c.deadEntries = append(c.deadEntries, superseded.ID)
		}
		c.compare(e.Text, living[codes[i]])
		c.entries, c.documents = append(c.entries, e.fields()...), append(c.documents, e.document(c.Language))
	}
	return err
}

// A Decision returns an entry's next revision, or nil to leave it. The current one has no id if there is none.
// It runs inside a transaction, so it must be quick and must not write to the store.
type Decision func(i int, entry *Entry, current *Revision) (*Revision, error)

func (c *change) putRevisions(ctx context.Context, p *Project, codes []string, decide Decision) error {
	entries, err := c.livingEntries(ctx, codes)
	if err != nil {
		return err
	}
	living, err := c.livingRevisions(ctx, p.ID, codes)
	for i := 0; i < len(codes) && err == nil; i++ {
		entry, rows := current(entries[codes[i]], c.sight()), living[codes[i]]
		old := current(rows, c.sight())
		if entry.ID == 0 {
			return fault.NotFound.Errorf("%s has no entry %.80q", c.Name, codes[i])
		}
		var r *Revision
		if r, err = decide(i, entry, old); r == nil || err != nil {
			continue
		}
		if r.Action == Drafted && slices.ContainsFunc(rows, func(r *Revision) bool { return r.Born > c.Generation }) {
			continue // what an import is about to bring is worth more than a machine's draft
		}
		r.Version, r.Text = c.version(p.ID, codes[i], old.ID), Preferred(r.Terms)
		if r.Action.IsSetAside() {
			r.Died = r.Born
		} else {
			c.supersede(rows)
			c.compare(r.Source, entries[codes[i]])
			c.documents = append(c.documents, r.document(p.From, p.Language))
		}
		for _, t := range r.Terms {
			if t.Recording != 0 {
				c.recordings = append(c.recordings, t.Recording)
			}
		}
		c.revisions = append(c.revisions, r.fields()...)
	}
	return err
}

// compare notes an entry that has another text in some generation, since its translations may be outdated.
func (c *change) compare(text string, versions []*Entry) {
	if slices.ContainsFunc(versions, func(e *Entry) bool { return e.Text != text }) {
		c.reworded = append(c.reworded, versions[0].Code)
	}
}

func (c *change) supersede(rows []*Revision) {
	for _, r := range rows {
		if c.deadRevisions = append(c.deadRevisions, r.ID); c.generation == 0 {
			c.deadDocuments = append(c.deadDocuments, documentID(&r.Version, r.Source))
		}
	}
}

func (c *change) flush(ctx context.Context) (err error) {
	forIDs := func(query string, ids []int64, args ...any) {
		if list, args := in(ids, args...); err == nil && len(ids) > 0 {
			err = exec(ctx, c.tx, query+" IN "+list, args...)
		}
	}
	forIDs(`UPDATE entries SET died = ? WHERE id`, c.deadEntries, c.generation)
	forIDs(`UPDATE revisions SET died = ? WHERE id`, c.deadRevisions, c.generation)
	forIDs(`DELETE FROM words WHERE rowid`, c.deadDocuments)
	if len(c.entries) > 0 && c.generation == 0 {
		forIDs(`UPDATE collections SET last_entry = last_row WHERE id`, []int64{c.ID})
	}
	if err == nil {
		err = swapFiles(ctx, c.tx, nil, c.recordings)
	}
	if list, args := in(c.reworded, c.ID); err == nil && len(c.reworded) > 0 {
		err = exec(ctx, c.tx, `INSERT INTO reworded SELECT collection, code FROM entries WHERE collection = ? AND code IN `+list+` ON CONFLICT DO NOTHING`, args...)
	}
	if err == nil {
		err = c.store.insert(ctx, c.tx, "entries", entryColumns, c.entries)
	}
	if err == nil {
		err = c.store.insert(ctx, c.tx, "revisions", revisionColumns, c.revisions)
	}
	if err != nil {
		return err
	}
	return c.store.index(ctx, c.tx, c.documents)
}

// save makes a person's change.
func (s *Store) save(ctx context.Context, collection int64, rows int, author string, work func(c *change) error) error {
	return s.edit(ctx, collection, rows, func(e *edit) error {
		c := &change{edit: e, author: author}
		if err := work(c); err != nil {
			return err
		}
		return c.flush(ctx)
	})
}

// Revise changes one entry's translation. When it returns, the change is on the disk.
func (s *Store) Revise(ctx context.Context, p *Project, code, author string, decide Decision) error {
	return s.save(ctx, p.Collection, 1, author, func(c *change) error { return c.putRevisions(ctx, p, []string{code}, decide) })
}

// ChangeEntry makes the next version of one entry. The old one has no id if there is none.
func (s *Store) ChangeEntry(ctx context.Context, collection int64, code, author string, decide func(old *Entry) (*Entry, error)) error {
	return s.save(ctx, collection, 1, author, func(c *change) error {
		return c.putEntries(ctx, []string{code}, func(_ int, old *Entry) (*Entry, error) { return decide(old) })
	})
}

// IsOpenToDrafts reports whether no person's work would be lost to a machine's draft.
func (r *Revision) IsOpenToDrafts() bool { return r.State == catalog.Unstated || r.Action == Drafted }

// PutDrafts stores a machine's drafts by their entries' codes, where nobody has worked. Drafts that they replace leave no history,
// except in a batch, which may be out with them.
func (s *Store) PutDrafts(ctx context.Context, p *Project, drafts map[string]*Revision) (stored int, err error) {
	for codes := range slices.Chunk(slices.Sorted(maps.Keys(drafts)), chunkRows) {
		var count int
		err := s.save(ctx, p.Collection, len(codes), "", func(c *change) error {
			err := c.putRevisions(ctx, p, codes, func(i int, _ *Entry, old *Revision) (*Revision, error) {
				if !old.IsOpenToDrafts() || drafts[codes[i]] == nil {
					return nil, nil
				}
				draft := *drafts[codes[i]]
				draft.State, draft.Action = catalog.Draft, Drafted
				return &draft, nil
			})
			if count = len(c.documents); err != nil {
				return err
			}
			list, args := in(c.deadRevisions, p.ID, Drafted)
			return exec(ctx, c.tx, `DELETE FROM revisions WHERE NOT EXISTS (SELECT 1 FROM batch_entries WHERE batch IN (SELECT id FROM batches WHERE project = ?) AND code = revisions.code)
				AND action = ? AND id IN `+list, args...)
		})
		if err != nil {
			return stored, err
		}
		stored += count
	}
	return stored, nil
}
