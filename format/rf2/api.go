// Package rf2 reads and writes SNOMED CT's release format.
package rf2

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"time"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/snomed"
)

type Source struct {
	Name  string
	Files fs.FS
}
type Release struct {
	format.Content
	Modules  []string
	Complete bool
	Projects map[catalog.Language]snomed.Project
}
type Publication struct {
	Project  snomed.Project
	Language catalog.Language
	Date     time.Time
	Stage    string
	Earlier  []Source
	Entries  []catalog.Entry
	Reserve  func(count int, above int64) (first int64, err error)
}
type Published struct {
	Name                              string
	Added, Changed, Inactivated, Kept int
}
type RuleError struct{ Breaches []snomed.Breach }

func (e *RuleError) Error() string                { return "" }
func Open(path string) (Source, io.Closer, error) { return Source{}, nil, errors.ErrUnsupported }
func Recognizes(files fs.FS) bool                 { return false }
func Read(ctx context.Context, earlier []Source, newest Source, languages format.Languages) (*Release, error) {
	return nil, errors.ErrUnsupported
}
func Publish(ctx context.Context, out io.Writer, p Publication) (*Published, error) {
	return nil, errors.ErrUnsupported
}
func Compare(ctx context.Context, earlier []Source, entries []catalog.Entry, language catalog.Language) error {
	return errors.ErrUnsupported
}
