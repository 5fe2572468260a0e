package table

import (
	"slices"
	"strings"

	"medtolk/catalog"
)

// MaxCellSize is in bytes, and leaves room for SNOMED CT's longest description type.
const MaxCellSize = 8192

// A row or a cell takes far more memory than its one byte in a file, so the size of the file is no bound.
const (
	maxLineSize = 1 << 20
	maxLines    = 10_000_000
	maxColumns  = 1000
	maxCells    = 50_000_000
)

// checkLines runs before a text is split into cells.
func checkLines(name, content string) error {
	place := catalog.Place{File: name}
	for line := range strings.Lines(content) {
		switch place.Line++; {
		case len(line) > maxLineSize:
			return place.Errorf("the line is over the limit of %d MiB", maxLineSize>>20)
		case place.Line > maxLines:
			return place.Errorf("the table is over the limit of %d lines; split it", maxLines)
		}
	}
	return nil
}

func (s *sheet) checkSize(r row) error {
	switch {
	case r.width() > maxColumns:
		return s.place(r).Errorf("the row is over the limit of %d columns", maxColumns)
	case s.cells > maxCells:
		return s.place(r).Errorf("the table is over the limit of %d cells; split it", maxCells)
	case slices.ContainsFunc(r.cells, func(cell string) bool { return len(cell) > MaxCellSize }):
		return s.place(r).Errorf("a cell is over the limit of %d bytes", MaxCellSize)
	}
	return nil
}
