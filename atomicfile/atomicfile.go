// Package atomicfile writes a file whole or not at all, also when the disk is full or the program is interrupted or killed.
package atomicfile

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Write replaces the file at path with what fill writes. If fill fails, the old file stays as it was.
func Write(path string, fill func(io.Writer) error) error {
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	old, statErr := os.Stat(target)
	if statErr == nil && !old.Mode().IsRegular() { // a device or a pipe must not be renamed over
		file, err := os.OpenFile(target, os.O_WRONLY, 0)
		if err != nil {
			return cannotWrite(path, err)
		}
		return cmp.Or(output{file, path}.fill(fill), cannotWrite(path, file.Close()))
	}
	w, err := createBeside(target)
	if err != nil {
		return cannotWrite(path, err)
	}
	defer w.close()
	file := w.file
	if statErr == nil {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	if err := (output{file, path}).fill(fill); err != nil {
		return err
	}
	if err := cmp.Or(file.Sync(), file.Close()); err != nil {
		return cannotWrite(path, err)
	}
	return cannotWrite(path, atomic.ReplaceFile(file.Name(), target))
}

// An output reports errors by the name that the user gave, not by the unfinished file's.
type output struct {
	file *os.File
	name string
}

func (o output) Write(p []byte) (int, error) {
	n, err := o.file.Write(p)
	return n, cannotWrite(o.name, err)
}

func (o output) fill(fill func(io.Writer) error) error {
	buffered := bufio.NewWriterSize(o, 1<<16)
	if err := fill(buffered); err != nil {
		return err
	}
	return buffered.Flush()
}

func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
