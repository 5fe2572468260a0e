package store

import (
	"database/sql/driver"
	"slices"
)

// Sources are imported files that later work builds on: the releases under a Delta, a phrasebook's grammars, an extension's ids.
type Sources []Source

// A Source is the files of one import. A collection's are born and die with a load, as its rows do, so that the load can be undone.
type Source struct {
	Files   []int64  `json:"files"`
	Modules []string `json:"modules,omitempty"`
	Born    int64    `json:"born,omitempty"`
	Died    int64    `json:"died,omitempty"`
}

// Value stores the sources as JSON.
func (s Sources) Value() (driver.Value, error) { return toJSON(s) }

// Scan reads them back.
func (s *Sources) Scan(column any) error { return fromJSON(column, s) }

// Files returns the ids of all their files.
func (s Sources) Files() (ids []int64) {
	for _, source := range s {
		ids = append(ids, source.Files...)
	}
	return ids
}

// Current leaves out those that were replaced or undone.
func (s Sources) Current() Sources {
	return slices.DeleteFunc(slices.Clone(s), func(source Source) bool { return source.Died != 0 })
}

// With adds a source as part of a load. Those that it replaces stay until they are replaced once more, since releases are large.
func (s Sources) With(l *Load, added Source, replaces func(Source) bool) (all Sources) {
	added.Born = l.Generation + 1
	for _, source := range s {
		if replaces(source) {
			if source.Born == added.Born || source.Died != 0 && source.Died != added.Born {
				continue
			}
			source.Died = added.Born
		}
		all = append(all, source)
	}
	return append(all, added)
}

// Without takes back what an operation did to the sources, as part of a load.
func (s Sources) Without(l *Load, o Operation) (all Sources, isChanged bool) {
	all = slices.Clone(s)
	for i, source := range s {
		if source.Died == o.Generation {
			all[i].Born, all[i].Died, isChanged = l.Generation+1, 0, true
		} else if source.Born == o.Generation && source.Died == 0 {
			all[i].Died, isChanged = l.Generation+1, true
		}
	}
	return all, isChanged
}
