package store

import (
	"context"
	"fmt"
	"slices"
)

// isSaved picks the single saves of persons, in the words of their index.
const isSaved = `r.born = 0 AND r.action <> 'drafted'`

func hasHappened(table string, collection int64) string {
	return fmt.Sprintf("%s.born <= (SELECT generation FROM collections WHERE id = %d)", table, collection)
}

// History returns every revision of some entries, the latest first.
func (s *Store) History(ctx context.Context, p *Project, codes ...string) ([]Revision, error) {
	query, args := s.byCode("revisions", revisionColumns, "project", p.ID, codes)
	return collect[Revision](ctx, s.reader, query+` AND `+hasHappened("v", p.Collection)+` ORDER BY v.id DESC`, args...)
}

// EntryHistory returns every version of an entry, the latest first.
func (s *Store) EntryHistory(ctx context.Context, collection int64, code string) ([]Entry, error) {
	return collect[Entry](ctx, s.reader, `SELECT `+entryColumns+` FROM entries e WHERE collection = ? AND code = ? AND `+hasHappened("e", collection)+` ORDER BY id DESC`,
		collection, code)
}

// Activity returns a project's latest single saves.
func (s *Store) Activity(ctx context.Context, p *Project, limit int) ([]Revision, error) {
	return collect[Revision](ctx, s.reader, `SELECT `+revisionColumns+` FROM revisions r WHERE project = ? AND `+isSaved+` ORDER BY id DESC LIMIT ?`, p.ID, limit)
}

// MadeBy returns the rows that an operation made and that nothing has superseded, in its entries or its revisions.
func (s *Store) MadeBy(ctx context.Context, collection, generation int64) (entries, revisions []Version, err error) {
	of := func(table, scope string) ([]Version, error) {
		return all[Version](ctx, s.reader, `SELECT id, `+scope+` AS scope, code, previous FROM `+table+` WHERE `+ofCollection("id", collection)+
			` AND born = ? AND died = ? ORDER BY id`, generation, alive)
	}
	if entries, err = of("entries", "collection"); err == nil {
		revisions, err = of("revisions", "project")
	}
	return entries, revisions, err
}

// EntryVersions returns entries by their versions' ids.
func (s *Store) EntryVersions(ctx context.Context, ids []int64) (map[int64]*Entry, error) {
	found := map[int64]*Entry{}
	for chunk := range slices.Chunk(ids, chunkRows) {
		list, args := in(chunk)
		entries, err := collect[Entry](ctx, s.reader, `SELECT `+entryColumns+` FROM entries WHERE id IN `+list, args...)
		if err != nil {
			return nil, err
		}
		for i := range entries {
			found[entries[i].ID] = &entries[i]
		}
	}
	return found, nil
}
