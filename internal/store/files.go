package store

import (
	"context"
	"errors"
	"io"
	"time"
)

// A File is an upload, an export, a model or a recording. It is in the store so that every server and worker has it.
type File struct {
	ID      int64  `json:"id"`
	Name    string `json:"name"`
	Size    int64  `json:"size"`
	Expires int64  `json:"-"` // zero while something depends on it
}

const (
	chunkSize = 256 << 10
	// FileLife is how long a file is kept that nothing depends on.
	FileLife = 7 * 24 * time.Hour
	// lastUse lets readers finish with a file that has been replaced.
	lastUse = time.Hour
)

// AddFile stores what a reader gives, a chunk a transaction.
func (s *Store) AddFile(ctx context.Context, name string, content io.Reader) (f File, err error) {
	if f.ID, err = next(ctx, s.writer, "files"); err != nil {
		return f, err
	}
	if err := exec(ctx, s.writer, `INSERT INTO files VALUES (?, ?, -1, ?)`, f.ID, name, time.Now().Add(24*time.Hour).Unix()); err != nil {
		return f, err
	}
	chunk := make([]byte, chunkSize)
	for n, ended := 0, false; !ended; n++ {
		size := 0
		for size < chunkSize && err == nil { // io.ReadFull would make a cut upload look like a short last chunk
			var read int
			read, err = content.Read(chunk[size:])
			size += read
		}
		if ended = errors.Is(err, io.EOF); err != nil && !ended {
			return f, err
		}
		if err = exec(ctx, s.writer, `INSERT INTO chunks VALUES (?, ?, ?)`, f.ID, n, chunk[:size]); err != nil {
			return f, err
		}
		f.Size += int64(size)
	}
	return one[File](ctx, s.writer, "file", `UPDATE files SET size = ?, expires = ? WHERE id = ? RETURNING *`, f.Size, time.Now().Add(FileLife).Unix(), f.ID)
}

// OpenFile returns a file and its content, which is for one goroutine.
func (s *Store) OpenFile(ctx context.Context, id int64) (File, io.ReadSeeker, error) {
	f, err := one[File](ctx, s.reader, "file; it may have expired", `SELECT * FROM files WHERE id = ? AND size >= 0`, id)
	fetch := func(n int64) ([]byte, error) {
		return one[[]byte](ctx, s.reader, "file; it has expired", `SELECT data FROM chunks WHERE file = ? AND n = ?`, id, n)
	}
	return f, io.NewSectionReader(&chunkReader{fetch: fetch}, 0, f.Size), err
}

type chunkReader struct {
	fetch func(n int64) ([]byte, error)
	n     int64
	chunk []byte
}

func (r *chunkReader) ReadAt(p []byte, offset int64) (read int, err error) {
	for read < len(p) {
		at := offset + int64(read)
		if r.chunk == nil || r.n != at/chunkSize {
			r.n = at / chunkSize
			if r.chunk, err = r.fetch(r.n); err != nil {
				return read, err
			}
		}
		if int(at%chunkSize) >= len(r.chunk) {
			return read, io.ErrUnexpectedEOF
		}
		read += copy(p[read:], r.chunk[at%chunkSize:])
	}
	return read, nil
}

// swapFiles lets some files expire, and keeps others.
func swapFiles(ctx context.Context, q querier, released, kept []int64) error {
	list, args := in(released, time.Now().Add(lastUse).Unix())
	if err := exec(ctx, q, `UPDATE files SET expires = ? WHERE id IN `+list, args...); err != nil {
		return err
	}
	list, args = in(kept)
	return exec(ctx, q, `UPDATE files SET expires = 0 WHERE id IN `+list, args...)
}

// Sweep removes what has expired.
func (s *Store) Sweep(ctx context.Context) error {
	expired, err := all[int64](ctx, s.writer, `UPDATE files SET size = -1 WHERE expires BETWEEN 1 AND ? RETURNING id`, now())
	for i := 0; i < len(expired) && err == nil; i++ {
		for removed := []int64{0}; len(removed) > 0 && err == nil; {
			removed, err = all[int64](ctx, s.writer, `DELETE FROM chunks WHERE file = ? AND n IN (SELECT n FROM chunks WHERE file = ? LIMIT 16) RETURNING n`, expired[i], expired[i])
		}
		if err == nil {
			err = exec(ctx, s.writer, `DELETE FROM files WHERE id = ?`, expired[i])
		}
	}
	return errors.Join(err, exec(ctx, s.writer, `DELETE FROM sessions WHERE expires < ?`, now()), exec(ctx, s.writer, `DELETE FROM attempts WHERE expires < ?`, now()))
}
