// Package atomicfile writes a file whole or not at all, also when the program is interrupted.
package atomicfile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/natefinch/atomic"
)

var (
	mutex   sync.Mutex
	pending = map[*os.File]bool{}
	scratch string
)

// Write replaces the file at path with what fill writes. If fill fails, the old file stays as it was.
func Write(path string, fill func(io.Writer) error) error {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	old, statErr := os.Stat(path)
	if statErr == nil && !old.Mode().IsRegular() { // a device or a pipe must not be renamed over
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return errors.Join(fillBuffered(file, fill), file.Close())
	}
	file, err := createBeside(path)
	if err != nil {
		return err
	}
	defer func() {
		mutex.Lock()
		defer mutex.Unlock()
		discard(file)
	}()
	if statErr == nil {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	if err := fillBuffered(file, fill); err != nil {
		return err
	}
	if err := errors.Join(file.Sync(), file.Close()); err != nil {
		return err
	}
	return atomic.ReplaceFile(file.Name(), path)
}

// ScratchDir returns a folder for a library's temporary files, which Abort removes.
func ScratchDir() (dir string, err error) {
	mutex.Lock()
	defer mutex.Unlock()
	if scratch == "" {
		scratch, err = os.MkdirTemp("", "medtolk")
	}
	return scratch, err
}

// Abort removes the unfinished and the temporary files, and blocks all later writes. Call it just before exiting.
func Abort() {
	mutex.Lock()
	for file := range pending {
		discard(file)
	}
	_ = os.RemoveAll(scratch)
}

func createBeside(path string) (*os.File, error) {
	mutex.Lock()
	defer mutex.Unlock()
	name := filepath.Join(filepath.Dir(path), ".medtolk-"+rand.Text())
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("cannot write %s: %w", path, pathErr.Err)
	}
	pending[file] = true
	return file, nil
}

// discard ignores errors: after a successful write, the file is closed and its name is gone.
func discard(file *os.File) {
	_ = file.Close()
	_ = os.Remove(file.Name())
	delete(pending, file)
}

func fillBuffered(w io.Writer, fill func(io.Writer) error) error {
	buffered := bufio.NewWriterSize(w, 1<<16)
	if err := fill(buffered); err != nil {
		return err
	}
	return buffered.Flush()
}
