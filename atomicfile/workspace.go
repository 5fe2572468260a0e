package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/gofrs/flock"
)

// A workspace is a hidden folder for unfinished work. Its process holds a lock in it, which the system ends with the
// process. So a folder whose lock is free is what a killed run left.
type workspace struct {
	folder string
	lock   *flock.Flock
	file   *os.File // if the content is one
}

const workspacePrefix = ".medtolk-"

var (
	mutex   sync.Mutex
	pending = map[*workspace]bool{}
	scratch string
)

// ScratchDir returns a folder for a library's temporary files, which Abort removes.
func ScratchDir() (string, error) {
	mutex.Lock()
	defer mutex.Unlock()
	if scratch == "" {
		w, err := newWorkspace(os.TempDir(), func(w *workspace) error { return os.Mkdir(w.content(), 0o700) })
		if err != nil {
			return "", err
		}
		scratch = w.content()
	}
	return scratch, nil
}

// Abort removes the unfinished and the temporary files, and blocks all later writes. Call it just before exiting.
func Abort() {
	mutex.Lock()
	for w := range pending {
		w.discard()
	}
}

func createBeside(path string) (*workspace, error) {
	mutex.Lock()
	defer mutex.Unlock()
	return newWorkspace(filepath.Dir(path), func(w *workspace) (err error) {
		w.file, err = os.Create(w.content())
		return err
	})
}

func newWorkspace(parent string, create func(*workspace) error) (*workspace, error) {
	for sweep(parent); ; {
		folder, err := os.MkdirTemp(parent, workspacePrefix)
		if err != nil {
			return nil, err
		}
		w := workspaceAt(folder, os.O_CREATE)
		_ = w.lock.Lock() // where the file system has no locks, nothing is swept either
		if err = create(w); err == nil {
			pending[w] = true
			return w, nil
		}
		if w.discard(); !errors.Is(err, fs.ErrNotExist) { // if it is, another process swept the folder before we had the lock
			return nil, err
		}
	}
}

func workspaceAt(folder string, flag int) *workspace {
	return &workspace{folder: folder, lock: flock.New(filepath.Join(folder, "lock"), flock.SetFlag(os.O_RDWR|flag))}
}

// sweep removes what killed runs left in a folder.
func sweep(parent string) {
	entries, _ := os.ReadDir(parent)
	for _, entry := range entries {
		if entry.IsDir() && strings.HasPrefix(entry.Name(), workspacePrefix) {
			w := workspaceAt(filepath.Join(parent, entry.Name()), 0)
			if free, _ := w.lock.TryLock(); free {
				w.discard()
			} else {
				_ = os.Remove(w.folder) // only if it is empty
			}
		}
	}
}

func (w *workspace) content() string { return filepath.Join(w.folder, "content") }

func (w *workspace) close() {
	mutex.Lock()
	defer mutex.Unlock()
	w.discard()
}

// discard removes the lock last, so that a kill in between leaves what can be swept. It ignores errors: after a successful
// write, the file is closed and its name is gone.
func (w *workspace) discard() {
	_, _ = w.file.Close(), os.RemoveAll(w.content())
	lockErr, folderErr := os.Remove(w.lock.Path()), os.Remove(w.folder)
	if _ = w.lock.Close(); lockErr != nil { // Windows removes no open file
		_ = os.Remove(w.lock.Path())
	}
	if folderErr != nil { // and NFS keeps it under another name
		_ = os.Remove(w.folder)
	}
	delete(pending, w)
}
