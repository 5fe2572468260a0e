// Package table reads and writes tables: TSV, CSV, xlsx, and lists of one item a line.
//
// Every kind of table is opened as a book, which finds the header row by the columns that the
// caller needs. That search also settles the separator, so no statistics are involved.
package table

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/text"
)

const headerDepth = 30 // rows of titles and notes that may stand above the header

type row struct {
	line  int
	cells []string
}

// cell returns tidy text, which is empty for a column that the table or this row lacks.
func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return text.Tidy(r.cells[column])
}

// width is the number of cells up to the last that holds something.
func (r row) width() int {
	width := len(r.cells)
	for width > 0 && strings.TrimSpace(r.cells[width-1]) == "" {
		width--
	}
	return width
}

// A grid is one way to read a file as rows: a worksheet, or text split at one separator.
type grid struct {
	name      string
	separator rune // zero for a worksheet or a list
	rows      iter.Seq2[row, error]
	isNumber  func(line, column int) bool // set for a worksheet
}

// A sheet is a grid whose header was found.
type sheet struct {
	grid
	header   row
	required []int // the column of each heading that was asked for
	body     []row
	cells    int // of the body
	isList   bool
	taken    map[int]bool // the columns that a reader has found
}

func (s *sheet) place(r row) catalog.Place { return catalog.Place{File: s.name, Line: r.line} }

// A book is a file's grids: the visible worksheets of a workbook, or one text split at each separator.
type book struct {
	name    string
	grids   []grid
	content string // empty for a workbook
}

func openBook(file format.File) (*book, error) {
	if isWorkbook(file) {
		grids, err := worksheetGrids(file)
		return &book{name: file.Name, grids: grids}, err
	}
	if extension := format.Extension(file.Name); extension == "xls" || extension == "xlsx" && len(file.Data) > 0 {
		return nil, fmt.Errorf("%s: not an xlsx workbook, or one with a password; save it as plain .xlsx", file.Name)
	}
	content, err := file.Text()
	return &book{file.Name, delimitedGrids(file.Name, content), content}, cmp.Or(err, checkLines(file.Name, content))
}

// readSheets returns the sheets that have the required columns. With listAllowed, plain text without
// a header is a list: a sheet of one column, in which blank lines keep their place.
func readSheets(file format.File, listAllowed bool, required ...heading) ([]*sheet, error) {
	b, err := openBook(file)
	if err != nil {
		return nil, err
	}
	return b.sheets(listAllowed, required...)
}

func (b *book) sheets(listAllowed bool, required ...heading) (sheets []*sheet, err error) {
	found := b.headers(required...)
	if listAllowed && b.mayBeList() && (len(found) == 0 || found[0].header.width() == 1) {
		return readList(b.name, b.content, required[0])
	}
	if len(found) == 0 {
		return nil, missingColumn(b.name, b.grids, required)
	}
	for _, s := range found {
		if err = s.readBody(required); err == nil {
			sheets = append(sheets, s)
		} else if !errors.Is(err, errNoRows) {
			return nil, err
		}
	}
	if len(sheets) == 0 {
		return nil, err
	}
	return sheets, nil
}

// headers returns each worksheet that has the required columns, or the best reading of a text, without their bodies.
func (b *book) headers(required ...heading) (found []*sheet) {
	for _, g := range b.grids {
		if s := findHeader(g, required); s != nil {
			found = append(found, s)
		}
	}
	if b.content == "" || len(found) < 2 {
		return found
	}
	// A one-column header fits every separator, so the reading with the most headings wins.
	return []*sheet{slices.MaxFunc(found, func(a, b *sheet) int {
		return cmp.Or(knownHeadings(a.header)-knownHeadings(b.header), a.header.width()-b.header.width())
	})}
}

func (b *book) mayBeList() bool {
	extension := format.Extension(b.name)
	return b.content != "" && extension != "tsv" && extension != "csv" && !looksLikeTable(b.grids)
}

func findHeader(g grid, required []heading) *sheet {
	for r := range topRows(g) {
		if !slices.ContainsFunc(required, func(h heading) bool { return len(h.columns(r)) == 0 }) {
			return &sheet{grid: g, header: r, taken: map[int]bool{}}
		}
	}
	return nil
}

// topRows yields the rows among which a header may stand.
func topRows(g grid) iter.Seq[row] {
	return func(yield func(row) bool) {
		seen := 0
		for r, err := range g.rows {
			if err != nil || r.width() == 0 {
				continue
			}
			if seen++; seen > headerDepth || !yield(r) {
				return
			}
		}
	}
}

func (s *sheet) readBody(required []heading) error {
	if err := s.checkSize(s.header); err != nil {
		return err
	}
	for _, h := range required {
		column, err := s.column(h)
		if err != nil {
			return err
		}
		if slices.Contains(s.required, column) {
			return s.place(s.header).Errorf("the column %q cannot stand for both languages", s.header.cell(column))
		}
		s.required = append(s.required, column)
	}
	for r, err := range s.rows {
		switch {
		case r.line <= s.header.line:
		case err != nil:
			return err
		case r.width() == 0 || len(r.cells) > 1 && slices.Equal(r.cells, s.header.cells):
		case r.width() == 1 && r.cell(0) == "```": // the end of a table that was pasted from Markdown
		case s.separator != 0 && r.width() > len(s.header.cells):
			return s.place(r).Errorf("the row has %d cells and the header %d; put quotes around text that holds %q",
				r.width(), len(s.header.cells), s.separator)
		default:
			if err := s.add(r); err != nil {
				return err
			}
		}
	}
	if len(s.body) == 0 {
		return fmt.Errorf("%s: %w", s.name, errNoRows)
	}
	return nil
}

var errNoRows = format.Unusable(errors.New("there is a header but no row under it"))

func (s *sheet) add(r row) error {
	if width := r.width(); cap(r.cells) > max(2*width, 32) { // a spreadsheet may pad each row with thousands of empty cells
		r.cells = slices.Clone(r.cells[:width])
	}
	s.body, s.cells = append(s.body, r), s.cells+len(r.cells)
	return s.checkSize(r)
}

func readList(name, content string, h heading) ([]*sheet, error) {
	s := &sheet{name: name, required: []int{0}, isList: true}
	lines := strings.Split(strings.TrimRight(content, " \t\n"), "\n")
	for i := range lines {
		r := row{line: i + 1, cells: lines[i : i+1]}
		if i == 0 && len(lines) > 1 && len(h.columns(r)) > 0 {
			continue
		}
		if err := s.add(r); err != nil {
			return nil, err
		}
	}
	return []*sheet{s}, nil
}

// looksLikeTable tells a table that lacks a column from a list of terms, whose commas are text.
func looksLikeTable(grids []grid) bool {
	for _, g := range grids {
		for r := range topRows(g) {
			if r.width() > 1 && (g.separator == '\t' && r.cell(0) != "" || knownHeadings(r) > 1 && knownHeadings(r) == r.width()) {
				return true
			}
		}
	}
	return false
}

// missingColumn names the row that comes nearest to being the header, and what it lacks.
func missingColumn(name string, grids []grid, required []heading) error {
	lacking := func(r row) []heading {
		return slices.DeleteFunc(slices.Clone(required), func(h heading) bool { return len(h.columns(r)) > 0 })
	}
	var nearest row
	for _, g := range grids {
		for r := range topRows(g) {
			if nearest.line == 0 || cmp.Or(len(lacking(nearest))-len(lacking(r)), knownHeadings(r)-knownHeadings(nearest)) > 0 {
				nearest = r
			}
		}
	}
	if nearest.line == 0 {
		return fmt.Errorf("%s: %w", name, format.ErrEmpty)
	}
	return format.Unusable(catalog.Place{File: name, Line: nearest.line}.Errorf("no column for %s; the header reads %.120q",
		lacking(nearest)[0], strings.Join(nearest.cells[:nearest.width()], ", ")))
}
