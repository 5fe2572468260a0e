package table

import (
	"archive/zip"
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

func worksheetGrids(file format.File) (grids []grid, err error) {
	if err := checkUnpackedSize(file); err != nil {
		return nil, err
	}
	book, err := excelize.OpenReader(bytes.NewReader(file.Data), excelize.Options{
		RawCellValue: true, UnzipSizeLimit: format.MaxFileSize, UnzipXMLSizeLimit: format.MaxFileSize,
	})
	if err != nil {
		return nil, fmt.Errorf("%s: not a readable xlsx workbook: %w", file.Name, err)
	}
	for _, name := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(name); visible {
			grids = append(grids, worksheetGrid(book, file.Name, name))
		}
	}
	return grids, nil
}

// checkUnpackedSize goes by the sizes that the archive states, to which its reader holds it.
func checkUnpackedSize(file format.File) error {
	room := uint64(format.MaxFileSize)
	if archive, _ := zip.NewReader(bytes.NewReader(file.Data), int64(len(file.Data))); archive != nil { // excelize reports a fault
		for _, part := range archive.File {
			if part.UncompressedSize64 > room {
				return format.UnpacksTooLarge(file.Name)
			}
			room -= part.UncompressedSize64
		}
	}
	return nil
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
	bold    int
	text    int // the style that keeps a cell text, also after it is edited
	line    int
}

func newWorkbookWriter(out io.Writer, sheetName string, columns []Column) (*workbookWriter, error) {
	const textFormat = 49
	scratch, err := atomicfile.ScratchDir() // for the rows of a large sheet
	if err != nil {
		return nil, err
	}
	w := &workbookWriter{out: out, book: excelize.NewFile(excelize.Options{TmpDir: scratch})}
	var boldErr error
	w.bold, boldErr = w.book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	w.text, err = w.book.NewStyle(&excelize.Style{NumFmt: textFormat})
	return w, errors.Join(err, boldErr, w.book.SetSheetName(w.book.GetSheetName(0), sheetName), w.startSheet(sheetName, columns))
}

// nextSheet ends a worksheet and starts another.
func (w *workbookWriter) nextSheet(name string, columns []Column) error {
	_, err := w.book.NewSheet(name)
	return errors.Join(err, w.stream.Flush(), w.startSheet(name, columns))
}

func (w *workbookWriter) startSheet(name string, columns []Column) (err error) {
	if w.stream, err = w.book.NewStreamWriter(name); err != nil {
		return err
	}
	w.columns, w.line = columns, 1
	err = w.stream.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"})
	header := make([]any, len(columns))
	for i, column := range columns {
		header[i] = excelize.Cell{StyleID: w.bold, Value: column.Name}
		err = errors.Join(err, w.stream.SetColWidth(i+1, i+1, float64(max(10, column.Width))))
		if !column.Number { // or what a translator types in an empty cell may become a date
			err = errors.Join(err, w.stream.SetColStyle(i+1, i+1, w.text))
		}
	}
	return errors.Join(err, w.stream.SetRow("A1", header))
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
