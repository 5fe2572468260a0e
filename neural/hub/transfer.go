package hub

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// A source opens a file at offset, or at its start if it cannot resume.
type source func(ctx context.Context, f file, offset int64) (content io.ReadCloser, resumed bool, err error)

// transfer writes f to path by way of a partial file, which outlasts an interruption but not a wrong checksum.
func transfer(ctx context.Context, f file, path string, from source, progress func(string, float64)) error {
	partial, offset := path+".incomplete", int64(0)
	if info, err := os.Stat(partial); err == nil && info.Size() <= f.size {
		offset = info.Size()
	}
	if offset < f.size || offset == 0 {
		content, resumed, err := from(ctx, f, offset)
		if err != nil {
			return err
		}
		defer content.Close()
		if !resumed {
			offset = 0
		}
		if err := receive(partial, &meter{content, f, offset, progress}); err != nil {
			return err
		}
	}
	if err := f.check(partial); err != nil {
		return errors.Join(fmt.Errorf("%w, so it was discarded", err), os.Remove(partial))
	}
	return atomic.ReplaceFile(partial, path)
}

func receive(path string, from *meter) error {
	mode := os.O_APPEND
	if from.done == 0 {
		mode = os.O_TRUNC
	}
	out, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|mode, 0o666)
	if err != nil {
		return err
	}
	_, err = io.Copy(out, io.LimitReader(from, from.size-from.done+1)) // one byte more shows that it is too long
	err = cmp.Or(err, out.Sync(), out.Close())
	if failure, ok := errors.AsType[*fs.PathError](err); ok && failure.Path == path {
		return fmt.Errorf("cannot write to %s: %w; once it has room for %d bytes, run the command again to resume", filepath.Dir(path), failure.Err, from.size)
	}
	return err
}

// A meter reports how much of a file has been read.
type meter struct {
	content io.Reader
	file
	done     int64
	progress func(string, float64)
}

func (m *meter) Read(p []byte) (int, error) {
	n, err := m.content.Read(p)
	if m.done += int64(n); n > 0 && m.progress != nil {
		m.progress(m.name, min(1, float64(m.done)/float64(m.size)))
	}
	if err != nil && m.done < m.size {
		err = fmt.Errorf("cut off after %d of %d bytes; run the command again to resume (%w)", m.done, m.size, err)
	}
	return n, err
}
