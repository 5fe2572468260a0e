package table

import (
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"

	"medtolk/catalog"
)

func delimitedGrids(name, content string) []grid {
	grids := []grid{{name: name, separator: '\t', rows: tabRows(content)}}
	for _, separator := range ",;|" {
		grids = append(grids, grid{name: name, separator: separator, rows: csvRows(name, content, separator)})
	}
	return grids
}

var quotedCell = regexp.MustCompile(`^"((?:[^"]|"")*)"(?:[\t\n]|$)`)

// tabRows reads TSV. Terminologies write it with no quoting, and spreadsheets with CSV's, so a quote is
// text unless it wraps a whole cell in the way that a spreadsheet would. encoding/csv cannot do that.
func tabRows(content string) iter.Seq2[row, error] {
	return func(yield func(row, error) bool) {
		width, widest := 0, 0
		for rest, line := content, 1; rest != ""; line++ {
			r := row{line, make([]string, 0, width)}
			for last := false; !last; {
				end := strings.IndexAny(rest, "\t\n")
				if end < 0 {
					end = len(rest)
				}
				cell := rest[:end]
				if strings.HasPrefix(cell, `"`) {
					if m := quotedCell.FindStringSubmatch(rest[:min(len(rest), 2*MaxCellSize)]); m != nil && isOneCell(m[0], rest, widest-len(r.cells)) {
						cell, end = strings.ReplaceAll(m[1], `""`, `"`), len(m[1])+2
						line += strings.Count(cell, "\n")
					}
				}
				r.cells = append(r.cells, unshield(cell))
				last, rest = end == len(rest) || rest[end] == '\n', rest[min(end+1, len(rest)):]
			}
			if width, widest = len(r.cells), max(widest, len(r.cells)); !yield(r, nil) {
				return
			}
		}
	}
}

// isOneCell tells a tab within quotes from two cells with a stray quote each: only the first gives its line too many cells.
func isOneCell(quoted, rest string, room int) bool {
	if quoted = strings.TrimRight(quoted, "\t\n"); !strings.Contains(quoted, "\t") {
		return true
	}
	line, _, _ := strings.Cut(rest, "\n")
	return len(quoted) <= len(line) && strings.Count(line[len(quoted):], "\t") < room && strings.Count(line, "\t") >= room
}

func csvRows(name, content string, separator rune) iter.Seq2[row, error] {
	return func(yield func(row, error) bool) {
		reader := csv.NewReader(strings.NewReader(content))
		reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, true
		for {
			cells, err := reader.Read()
			if errors.Is(err, io.EOF) {
				return
			}
			r := row{cells: cells}
			if fault, ok := errors.AsType[*csv.ParseError](err); ok {
				r.line = fault.StartLine
				err = catalog.Place{File: name, Line: r.line}.Errorf(
					`a quote (") is out of place; put the cell in quotes and double the quotes inside it`)
			} else {
				r.line, _ = reader.FieldPos(0)
				for i := range cells {
					cells[i] = unshield(cells[i])
				}
			}
			if !yield(r, err) {
				return
			}
		}
	}
}

// A spreadsheet runs a cell of a text file that opens with one of these as a formula.
const formulaStarts = "=+-@"

func needsShield(cell string) bool {
	bare := strings.TrimLeft(cell, "'")
	return len(bare) > 1 && strings.Contains(formulaStarts, bare[:1])
}

// shield keeps a cell text by the apostrophe that spreadsheets know; unshield takes it off again.
func shield(cell string) string {
	if needsShield(cell) {
		return "'" + cell
	}
	return cell
}

func unshield(cell string) string {
	if needsShield(cell) {
		return strings.TrimPrefix(cell, "'")
	}
	return cell
}

type tsvWriter struct {
	out   io.Writer
	guard func(cell string) string // keeps the program that reads the file from taking text for something else
}

var breaks = strings.NewReplacer("\t", " ", "\n", " ", "\r", " ")

func (w tsvWriter) Write(cells []string) error {
	line := make([]byte, 0, 512)
	for i, cell := range cells {
		if cell = w.guard(breaks.Replace(cell)); strings.HasPrefix(cell, `"`) {
			cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
		}
		if i > 0 {
			line = append(line, '\t')
		}
		line = append(line, cell...)
	}
	_, err := w.out.Write(append(line, '\n'))
	return err
}

func (tsvWriter) Close() error { return nil }

type csvWriter struct{ *csv.Writer }

func (w csvWriter) Write(cells []string) error {
	cells = slices.Clone(cells)
	for i := range cells {
		cells[i] = shield(cells[i])
	}
	return w.Writer.Write(cells)
}

func (w csvWriter) Close() error {
	w.Flush()
	return w.Error()
}
