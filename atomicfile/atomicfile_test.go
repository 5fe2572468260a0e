package atomicfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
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

func TestAWriteLeavesAnotherThatIsUnderWayAlone(t *testing.T) {
	folder := t.TempDir()
	err := Write(filepath.Join(folder, "slow"), func(io.Writer) error {
		return Write(filepath.Join(folder, "quick"), func(io.Writer) error { return nil })
	})
	if left, _ := os.ReadDir(folder); err != nil || len(left) != 2 {
		t.Errorf("got %v and %v", err, left)
	}
}

func TestAWriteSweepsWhatAKillAtAnyPointLeft(t *testing.T) {
	folder := t.TempDir()
	left := fstest.MapFS{
		".medtolk-1": {Mode: fs.ModeDir}, ".medtolk-2/lock": {}, ".medtolk-3/lock": {}, ".medtolk-3/content": {},
		".medtolk-4/lock": {}, ".medtolk-4/content/rows": {}, ".medtolk-of-the-user/notes": {},
	}
	err := errors.Join(os.CopyFS(folder, left), Write(filepath.Join(folder, "out"), func(io.Writer) error { return nil }))
	if got, _ := os.ReadDir(folder); err != nil || len(got) != 2 || got[0].Name() != ".medtolk-of-the-user" {
		t.Errorf("got %v and %v", err, got)
	}
}
