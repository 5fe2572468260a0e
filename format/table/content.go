package table

import (
	"errors"
	"io"

	"medtolk/format"
)

// Read tells a table's layout by its header, and reads it.
func Read(format.File, format.Languages) (*format.Content, error) { return nil, errors.ErrUnsupported }

// HoldsSentences reports whether a table has core sentences rather than terms.
func HoldsSentences(format.File) bool { return false }

// WriteTerms writes a term table in one of Formats.
func WriteTerms(io.Writer, string, *format.Content) error { return errors.ErrUnsupported }

// WriteSentences writes a phrase table in one of Formats.
func WriteSentences(io.Writer, string, *format.Content) error { return errors.ErrUnsupported }

// WriteBabelon writes a Babelon table.
func WriteBabelon(io.Writer, string, *format.Content) error { return errors.ErrUnsupported }

// Sheets say which of SNOMED International's sheets to write, and for which language reference sets.
type Sheets struct {
	Additions, Replacements bool
	Refsets                 []Refset
}

// A Refset is a language reference set.
type Refset struct{ ID, Name string }

// WriteDescriptions writes SNOMED International's sheets.
func WriteDescriptions(io.Writer, string, *format.Content, Sheets) error {
	return errors.ErrUnsupported
}
