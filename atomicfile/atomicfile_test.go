package atomicfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAFailedWriteLeavesTheOldFileAndNothingElse(t *testing.T) {
	path, full := filepath.Join(t.TempDir(), "out"), errors.New("disk full")
	for _, attempt := range []struct {
		content, want string
		err           error
	}{{"old", "old", nil}, {strings.Repeat("x", 1<<20), "old", full}, {"new", "new", nil}} {
		err := Write(path, func(w io.Writer) error {
			_, err := io.WriteString(w, attempt.content)
			return errors.Join(err, attempt.err)
		})
		got, _ := os.ReadFile(path)
		left, _ := os.ReadDir(filepath.Dir(path))
		if !errors.Is(err, attempt.err) || string(got) != attempt.want || len(left) != 1 {
			t.Errorf("got %v, %.10q and %d files; want %v and %q alone", err, got, len(left), attempt.err, attempt.want)
		}
	}
}
