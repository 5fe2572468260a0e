package store

import (
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"medtolk/internal/fault"
)

// A File is an upload, an export, a model or a recording. It is in the store so that every server and worker has it.
type File struct {
	ID      int64  `json:"id"`
	Name    string `json:"name"`
	Size    int64  `json:"size"`
	Expires int64  `json:"-"` // not positive while something depends on it: zero for one use, and one less for each further use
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

// swapFiles counts one more use of some files, and one less of others. A file expires after its last use.
func swapFiles(ctx context.Context, q querier, released, kept []int64) error {
	if kept = slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(kept))), func(id int64) bool { return id == 0 }); len(kept) > 0 {
		list, args := in(kept)
		found, err := all[int64](ctx, q, `UPDATE files SET expires = CASE WHEN expires > 0 THEN 0 ELSE expires - 1 END WHERE size >= 0 AND id IN `+list+` RETURNING id`, args...)
		if err != nil {
			return err
		} else if len(found) < len(kept) {
			return fault.NotFound.Errorf("there is no such file; it may have expired")
		}
	}
	if len(released) == 0 {
		return nil
	}
	list, args := in(released, time.Now().Add(lastUse).Unix())
	return exec(ctx, q, `UPDATE files SET expires = CASE WHEN expires < 0 THEN expires + 1 ELSE ? END WHERE id IN `+list, args...)
}

// Sweep removes what has expired. A file stays while a task is unfinished that was added in its lifetime, and so may need it.
func (s *Store) Sweep(ctx context.Context) error {
	expired, err := all[int64](ctx, s.writer, `UPDATE files SET size = -1 WHERE expires BETWEEN 1 AND ?
		AND NOT EXISTS (SELECT 1 FROM tasks WHERE state IN (?, ?) AND at <= files.expires) RETURNING id`, now(), Waiting, Running)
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
