package rf2

import (
	"context"
	"slices"

	"github.com/cespare/xxhash/v2"
)

const (
	maxRows  = 20_000_000 // of one kind that are held in memory
	maxKinds = 255        // of modules, or of languages
)

// A table holds the latest version of each id. Of two with one date, the one that is read last wins.
type table[T any] struct {
	rows  []T
	dates []date
	index map[uint64]int32
}

// newTable makes room for the rows of some files, as growing a table of millions doubles the memory in use.
func newTable[T any](files []*file, bytesPerRow int64) *table[T] {
	var size int64
	for _, f := range files {
		size += f.size
	}
	n := min(size/bytesPerRow, 4_000_000)
	return &table[T]{make([]T, 0, n), make([]date, 0, n), make(map[uint64]int32, n)}
}

// place returns where an id's version is kept, and whether the row is to take that place.
func (t *table[T]) place(id uint64, r *row) (kept *T, wins bool) {
	at, known := t.index[id]
	if !known {
		if len(t.rows) == maxRows {
			r.fail("the release is over the limit of %d rows of one kind", maxRows)
		}
		at = int32(len(t.rows))
		t.index[id], t.rows, t.dates = at, append(t.rows, *new(T)), append(t.dates, 0)
	}
	wins = r.date >= t.dates[at]
	t.dates[at] = max(t.dates[at], r.date)
	return &t.rows[at], wins
}

// eachLatest visits the latest version of each id among the rows that parse accepts.
// One Snapshot has no other versions, and needs no table.
func eachLatest[T any](ctx context.Context, files []*file, parse func(*row) (T, bool), visit func(T)) error {
	single := len(files) == 1 && files[0].view == snapshot
	latest := newTable[T](nil, 1)
	err := scanAll(ctx, files, func(r *row) {
		switch value, ok := parse(r); {
		case !ok || r.err != nil:
		case single:
			visit(value)
		default:
			// Among a few million ids, two share a hash once in a million releases.
			if kept, wins := latest.place(xxhash.Sum64(r.cells[0]), r); wins {
				*kept = value
			}
		}
	})
	for _, value := range latest.rows {
		visit(value)
	}
	return err
}

// A numbering gives the few distinct values of a column small numbers.
type numbering[T comparable] []T

func (n *numbering[T]) number(value T, r *row, limit int, what string) uint8 {
	at := slices.Index(*n, value)
	if at < 0 {
		if at = len(*n); at == limit {
			r.fail("the release is over the limit of %d %s", limit, what)
			return 0
		}
		*n = append(*n, value)
	}
	return uint8(at)
}
