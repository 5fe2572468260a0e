package table

import (
	"encoding/csv"
	"fmt"
	"io"
)

// Formats are the kinds of table that NewWriter writes, named as their file extensions.
var Formats = []string{"tsv", "csv", "xlsx"}

// A Column describes one column to write. Its cells are text unless Number is set.
type Column struct {
	Name   string
	Width  int // in characters, for a workbook
	Number bool
}

// A Writer takes a table's rows. The table is complete after Close.
type Writer interface {
	Write(cells []string) error
	Close() error
}

// NewWriter starts a table in one of Formats, and writes its header.
func NewWriter(out io.Writer, format string, columns []Column) (Writer, error) {
	var w Writer
	switch format {
	case "xlsx":
		return newWorkbookWriter(out, "Sheet1", columns)
	case "tsv":
		w = tsvWriter{out, shield}
	case "csv":
		// Without the byte order mark, Excel reads UTF-8 as the system's legacy encoding.
		if _, err := io.WriteString(out, "\ufeff"); err != nil {
			return nil, err
		}
		w = csvWriter{csv.NewWriter(out)}
	default:
		return nil, fmt.Errorf("%q is not a table format", format)
	}
	return w, w.Write(namesOf(columns))
}

func namesOf(columns []Column) []string {
	names := make([]string, len(columns))
	for i, column := range columns {
		names[i] = column.Name
	}
	return names
}

// Write writes a whole table, with a row for each item.
func Write[T any](out io.Writer, format string, columns []Column, items []T, cells func(T) []string) error {
	w, err := NewWriter(out, format, columns)
	for i := 0; i < len(items) && err == nil; i++ {
		err = w.Write(cells(items[i]))
	}
	if err != nil {
		return err
	}
	return w.Close()
}
