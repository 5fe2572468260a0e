// Package rf2test makes synthetic releases.
package rf2test

import (
	"errors"
	"io"
)

type Size struct{ Concepts, Descriptions int }

func Write(out io.Writer, size Size, seed uint64) error { return errors.ErrUnsupported }
