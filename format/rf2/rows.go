package rf2

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"medtolk/catalog"
	"medtolk/snomed"
)

const maxLineSize = 1 << 20

// A date is written as a number, such as 20250701.
type date int32

// undated is a blank effectiveTime: not yet released, and so newer than all that is.
const undated date = math.MaxInt32

func (d date) String() string { return strconv.Itoa(int(d)) }

// A row is valid until the next is read. Its first fault sticks, and ends the scan.
type row struct {
	file   *file
	line   int
	text   []byte
	cells  [][]byte
	date   date
	active bool
	module snomed.ID
	err    error
}

func (r *row) fail(format string, args ...any) {
	if r.err == nil {
		r.err = catalog.Place{File: r.file.label, Line: r.line}.Errorf(format, args...)
	}
}

// id reads a cell of digits. Tools make up ids, so neither its partition nor its check digit is tested.
func (r *row) id(column int) (id snomed.ID) {
	cell := r.cells[column]
	ok := len(cell) > 0 && len(cell) <= 18
	for _, digit := range cell {
		id, ok = id*10+snomed.ID(digit-'0'), ok && digit-'0' <= 9
	}
	if !ok {
		r.fail("%s must be up to 18 digits, not %.40q; a spreadsheet may have damaged it", strings.Split(r.file.header, "\t")[column], cell)
	}
	return id
}

func (r *row) day(column int) date {
	switch len(r.cells[column]) {
	case 0:
		return undated
	case 8:
		return date(r.id(column))
	}
	r.fail("%.40q is not a date such as 20250701", r.cells[column])
	return 0
}

// utf8 returns a cell, or the whole row, once it is known to be text.
func (r *row) utf8(data []byte) string {
	if !utf8.Valid(data) {
		r.fail("not UTF-8 text; save the file as UTF-8")
	}
	return string(data)
}

// split fills the cells. The old form of the Identifier file opens with a key of two columns, which count as one.
func (r *row) split(columns int, wideKey bool) {
	r.cells = r.cells[:0]
	for cell := range bytes.SplitSeq(r.text, []byte{'\t'}) {
		if len(r.cells) < columns || len(cell) > 0 {
			r.cells = append(r.cells, cell)
		}
	}
	if len(r.cells) != columns {
		r.fail("the row has %d columns, and the header has %d", len(r.cells), columns)
		return
	}
	if wideKey {
		r.cells[1] = r.text[:len(r.cells[0])+1+len(r.cells[1])]
		r.cells = slices.Delete(r.cells, 0, 1)
	}
	r.date, r.active, r.module = r.day(1), string(r.cells[2]) == "1", r.id(3)
	if !r.active && string(r.cells[2]) != "0" {
		r.fail("active must be 1 or 0, not %.40q", r.cells[2])
	}
}

// lines visits those that are neither blank nor comments, until visit returns false.
func (f *file) lines(visit func(number int, line []byte) bool) error {
	in, err := f.source.Files.Open(f.path)
	if err != nil {
		return fmt.Errorf("%s: %w", f.label, err)
	}
	defer in.Close()
	if info, err := in.Stat(); err == nil {
		f.size = info.Size()
	}
	buffered := bufio.NewReader(in)
	start, _ := buffered.Peek(1024) // an error comes again with the first line
	var decoded io.Reader = buffered
	if bytes.HasPrefix(start, []byte{0xff, 0xfe}) || bytes.HasPrefix(start, []byte{0xfe, 0xff}) {
		decoded = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Reader(buffered)
	}
	scanner := bufio.NewScanner(decoded)
	scanner.Buffer(make([]byte, 64<<10), maxLineSize)
	if bytes.IndexByte(start, '\n') < 0 && bytes.IndexByte(start, '\r') >= 0 {
		scanner.Split(scanToReturn)
	}
	number := 1
	for ; scanner.Scan(); number++ {
		line := scanner.Bytes()
		if number == 1 {
			line = bytes.TrimPrefix(line, []byte("\ufeff"))
		}
		if len(bytes.TrimSpace(line)) > 0 && line[0] != '#' && !visit(number, line) {
			return nil
		}
	}
	if err = scanner.Err(); errors.Is(err, bufio.ErrTooLong) {
		err = fmt.Errorf("the line is over the limit of %d MiB", maxLineSize>>20)
	}
	if err != nil {
		return catalog.Place{File: f.label, Line: number}.Errorf("%w", err)
	}
	return nil
}

func scanToReturn(data []byte, atEnd bool) (int, []byte, error) {
	if at := bytes.IndexByte(data, '\r'); at >= 0 {
		return at + 1, data[:at], nil
	}
	if atEnd && len(data) > 0 {
		return len(data), data, nil
	}
	return 0, nil, nil
}

// readHeader leaves the header empty for a file that is empty or not RF2.
func (f *file) readHeader() error {
	var first string
	place := catalog.Place{File: f.label}
	err := f.lines(func(number int, line []byte) bool {
		first, place.Line = strings.TrimSpace(string(line)), number
		return false
	})
	known := slices.IndexFunc(knownHeaders, func(header string) bool { return strings.EqualFold(header, first) })
	switch {
	case known >= 0:
		f.header = knownHeaders[known]
	case f.stem == "":
	case first == "":
		return err
	case usedName.MatchString(f.stem) || !strings.Contains(first, versionColumns):
		return place.Errorf("%w", errHeader)
	default:
		f.header = first
	}
	return nil
}

// scan visits a file's rows.
func (f *file) scan(ctx context.Context, visit func(*row)) error {
	r, headed := &row{file: f}, false
	columns, wideKey := strings.Count(f.header, "\t")+1, strings.HasPrefix(f.header, "identifierSchemeId")
	err := f.lines(func(number int, line []byte) bool {
		if !headed || number%4096 == 0 {
			r.err = ctx.Err()
		}
		if !headed || r.err != nil {
			headed = true
			return r.err == nil
		}
		r.line, r.text = number, line
		if r.split(columns, wideKey); r.err != nil || f.withdrawn[moduleVersion{r.module, r.date}] {
			return r.err == nil
		}
		if !slices.Contains(f.modules, r.module) {
			if f.modules = append(f.modules, r.module); len(f.modules) > maxKinds {
				r.fail("the file has over %d modules", maxKinds)
			}
		}
		if r.date != undated {
			f.latest = max(f.latest, r.date)
		}
		visit(r)
		return r.err == nil
	})
	return errors.Join(r.err, err)
}

func scanAll(ctx context.Context, files []*file, visit func(*row)) error {
	for _, f := range files {
		if err := f.scan(ctx, visit); err != nil {
			return err
		}
	}
	return nil
}
