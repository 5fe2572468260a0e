// Package format holds what the readers of all file formats share. Each format is a package below it.
package format

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"medtolk/catalog"
)

// MaxFileSize is the most that is read from one file, or unpacked from one workbook.
const MaxFileSize = 512 << 20

// A File is the content of an input, and the name that messages call it by.
type File struct {
	Name     string
	Data     []byte
	Encoding string // of text without a byte order mark; empty means UTF-8
}

// Open reads the file at path.
func Open(path, encoding string) (File, error) {
	file, err := os.Open(path)
	if err != nil {
		return File{}, err
	}
	defer file.Close()
	switch info, err := file.Stat(); {
	case err != nil || !info.Mode().IsRegular():
		return Read(path, file, encoding)
	case info.Size() > MaxFileSize:
		return File{}, tooLarge(path)
	}
	data, err := os.ReadFile(path) // takes half the memory of reading a stream
	return File{path, data, encoding}, err
}

// Read reads a stream to its end.
func Read(name string, r io.Reader, encoding string) (File, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	if len(data) > MaxFileSize {
		return File{}, tooLarge(name)
	}
	return File{name, data, encoding}, err
}

func tooLarge(name string) error {
	return fmt.Errorf("%s: the file is over the limit of %d MiB; split it", name, MaxFileSize>>20)
}

// UnpacksTooLarge is the error for an archive or a folder that holds more than MaxFileSize.
func UnpacksTooLarge(name string) error {
	return fmt.Errorf("%s: the input unpacks to over the limit of %d MiB; split it", name, MaxFileSize>>20)
}

// Extension returns that of a file name, in lower case and without its dot.
func Extension(name string) string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(name), "."))
}

// ErrEmpty is the cause when an input holds nothing but white space.
var ErrEmpty = Unusable(errors.New("the file is empty"))

// ErrUnusable matches the error for a file that is sound, but holds nothing of what was asked for.
var ErrUnusable = errors.New("the file holds nothing usable")

// Unusable makes an error match ErrUnusable, and keeps its message.
func Unusable(err error) error { return unusable{err} }

type unusable struct{ error }

func (unusable) Is(target error) bool { return target == ErrUnusable }

// lenient decodes the file, and forgives bad bytes, which the format's reader reports with their line.
func (f File) lenient() io.Reader {
	unmarked, err := htmlindex.Get(f.Encoding)
	if err != nil {
		unmarked = unicode.UTF8
	}
	return transform.NewReader(bytes.NewReader(f.Data), unicode.BOMOverride(unmarked.NewDecoder()))
}

// Head returns the start of the file's text, enough to tell its format by.
func (f File) Head() string {
	head, _ := io.ReadAll(io.LimitReader(f.lenient(), 32<<10)) // Text reports a fault
	return lineEnds.Replace(string(head))
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Text decodes the file, with "\n" for every kind of line end.
func (f File) Text() (string, error) {
	unmarked := encoding.Nop
	if f.Encoding != "" {
		var err error
		if unmarked, err = htmlindex.Get(f.Encoding); err != nil {
			return "", fmt.Errorf("%q is not a known encoding; try windows-1252", f.Encoding)
		}
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), f.Data)
	if err != nil {
		return "", fmt.Errorf("%s: %w", f.Name, err)
	}
	if len(bytes.TrimSpace(data)) == 0 {
		return "", fmt.Errorf("%s: %w", f.Name, ErrEmpty)
	}
	content := lineEnds.Replace(string(data))
	if at := strings.IndexFunc(content, func(r rune) bool { return r == utf8.RuneError || r == 0 }); at >= 0 {
		return "", catalog.Place{File: f.Name, Line: 1 + strings.Count(content[:at], "\n")}.Errorf(
			"not UTF-8 text; save the file as UTF-8, or name its encoding, as in --encoding windows-1252")
	}
	return content, nil
}
