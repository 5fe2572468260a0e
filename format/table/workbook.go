package table

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/xuri/excelize/v2"

	"medtolk/atomicfile"
	"medtolk/format"
)

func isWorkbook(file format.File) bool { return bytes.HasPrefix(file.Data, []byte("PK\x03\x04")) }

// readWorkbook reads every visible worksheet that has the required columns.
func readWorkbook(file format.File, required []heading) ([]*sheet, error) {
	book, err := excelize.OpenReader(bytes.NewReader(file.Data), excelize.Options{
		RawCellValue: true, UnzipSizeLimit: format.MaxFileSize, UnzipXMLSizeLimit: format.MaxFileSize,
	})
	if err != nil {
		return nil, fmt.Errorf("%s: not a readable xlsx workbook: %w", file.Name, err)
	}
	var grids []grid
	var sheets []*sheet
	for _, name := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(name); !visible {
			continue
		}
		g := worksheetGrid(book, file.Name, name)
		grids = append(grids, g)
		if s := findHeader(g, required); s != nil {
			if err = s.readBody(required); err == nil {
				sheets = append(sheets, s)
			} else if !errors.Is(err, errNoRows) {
				return nil, err
			}
		}
	}
	switch {
	case len(sheets) > 0:
		return sheets, nil
	case err != nil:
		return nil, err
	}
	return nil, missingColumn(file.Name, grids, required)
}

func worksheetGrid(book *excelize.File, fileName, name string) grid {
	g := grid{name: fileName}
	if book.SheetCount > 1 {
		g.name += "[" + name + "]"
	}
	g.isNumber = func(line, column int) bool {
		cell, _ := excelize.CoordinatesToCellName(column+1, line)
		kind, _ := book.GetCellType(name, cell)
		return kind == excelize.CellTypeNumber || kind == excelize.CellTypeUnset
	}
	g.rows = func(yield func(row, error) bool) {
		rows, err := book.Rows(name)
		for line := 1; err == nil && rows.Next(); line++ {
			var cells []string
			if cells, err = rows.Columns(excelize.Options{RawCellValue: true}); err == nil && !yield(row{line, cells}, nil) {
				return
			}
		}
		if err == nil {
			err = rows.Error()
		}
		if err != nil {
			yield(row{line: excelize.TotalRows}, fmt.Errorf("%s: the worksheet is damaged: %w", g.name, err))
		}
	}
	return g
}

type workbookWriter struct {
	out     io.Writer
	book    *excelize.File
	stream  *excelize.StreamWriter
	columns []Column
	text    int // the style that keeps a cell text, also after it is edited
	line    int
}

func newWorkbookWriter(out io.Writer, columns []Column) (*workbookWriter, error) {
	const textFormat = 49
	scratch, err := atomicfile.ScratchDir() // for the rows of a large sheet
	if err != nil {
		return nil, err
	}
	w := &workbookWriter{out: out, book: excelize.NewFile(excelize.Options{TmpDir: scratch}), columns: columns, line: 1}
	if w.stream, err = w.book.NewStreamWriter(w.book.GetSheetName(0)); err != nil {
		return nil, err
	}
	bold, boldErr := w.book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	w.text, err = w.book.NewStyle(&excelize.Style{NumFmt: textFormat})
	err = errors.Join(err, boldErr, w.stream.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}))
	header := make([]any, len(columns))
	for i, column := range columns {
		header[i] = excelize.Cell{StyleID: bold, Value: column.Name}
		err = errors.Join(err, w.stream.SetColWidth(i+1, i+1, float64(max(10, column.Width))))
	}
	return w, errors.Join(err, w.stream.SetRow("A1", header))
}

func (w *workbookWriter) Write(cells []string) error {
	if w.line++; w.line > excelize.TotalRows {
		return fmt.Errorf("a worksheet holds %d rows at most; write TSV instead", excelize.TotalRows)
	}
	values := make([]any, len(cells))
	for i, cell := range cells {
		switch {
		case cell == "":
		case w.columns[i].Number:
			values[i], _ = strconv.ParseFloat(cell, 64)
		default:
			values[i] = excelize.Cell{StyleID: w.text, Value: cell}
		}
	}
	return w.stream.SetRow("A"+strconv.Itoa(w.line), values)
}

func (w *workbookWriter) Close() error {
	return errors.Join(w.stream.Flush(), w.book.Write(w.out), w.book.Close())
}
