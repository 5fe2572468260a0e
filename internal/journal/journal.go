// Package journal keeps the results of a long run as they come, so that the run can go on after an interruption.
//
// The file has a JSON line for each result, with a key that stands for all that the result depends on.
package journal

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"os"
)

// A Journal is first replayed, and then added to.
type Journal[T any] struct {
	file *os.File
}

type record[T any] struct {
	Key    uint64
	Result T
}

// Open creates the file if there is none.
func Open[T any](path string) (*Journal[T], error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	return &Journal[T]{file}, err
}

// Replay hands over the first results, as far as they are whole and have the keys of this run, and drops the rest. It returns their number.
func (j *Journal[T]) Replay(most int, key func(i int) uint64, take func(i int, result T) error) (n int, err error) {
	in, end := bufio.NewReader(j.file), int64(0)
	for ; n < most; n++ {
		var r record[T]
		line, err := in.ReadBytes('\n')
		if err != nil || json.Unmarshal(line, &r) != nil || r.Key != key(n) {
			break
		}
		if err := take(n, r.Result); err != nil {
			return n, err
		}
		end += int64(len(line))
	}
	_, err = j.file.Seek(end, io.SeekStart)
	return n, errors.Join(err, j.file.Truncate(end))
}

// Add writes the next result at once.
func (j *Journal[T]) Add(key uint64, result T) error {
	return json.NewEncoder(j.file).Encode(record[T]{key, result})
}

// Close keeps the file unless the run is finished, or has no result yet.
func (j *Journal[T]) Close(finished bool) error {
	info, err := j.file.Stat()
	if err = errors.Join(err, j.file.Close()); err == nil && (finished || info.Size() == 0) {
		return os.Remove(j.file.Name())
	}
	return err
}
