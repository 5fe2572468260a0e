package hub

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"medtolk/atomicfile"
)

var (
	commitID = regexp.MustCompile(`^[0-9a-f]{40}$`)
	symlink  = os.Symlink // tests take it away, as Windows does
)

// A cache is one model's part of the hub's cache.
type cache struct{ folder, locks string }

func openCache(name string) (cache, error) {
	if !hubID.MatchString(name) || strings.Contains(name, "--") || strings.Contains(name, "..") {
		return cache{}, fmt.Errorf("%q is no known model, no folder, and no OWNER/NAME on the hub", name)
	}
	root := cmp.Or(os.Getenv("HF_HUB_CACHE"), os.Getenv("HUGGINGFACE_HUB_CACHE"), filepath.Join(
		cmp.Or(os.Getenv("HF_HOME"), filepath.Join(cmp.Or(os.Getenv("XDG_CACHE_HOME"), "~/.cache"), "huggingface")), "hub"))
	if strings.HasPrefix(filepath.ToSlash(root)+"/", "~/") {
		home, err := os.UserHomeDir()
		if err != nil {
			return cache{}, fmt.Errorf("no place for pretrained models; set HF_HOME: %w", err)
		}
		root = filepath.Join(home, root[1:])
	}
	name = "models--" + strings.ReplaceAll(name, "/", "--")
	return cache{filepath.Join(root, name), filepath.Join(root, ".locks", name)}, nil
}

func (c cache) snapshot(revision string) string {
	return filepath.Join(c.folder, "snapshots", revision)
}

func (c cache) absence(revision, name string) string {
	return filepath.Join(c.folder, ".no_exist", revision, name)
}

// main returns the commit of the main branch, if the cache knows it.
func (c cache) main() string {
	revision, _ := os.ReadFile(filepath.Join(c.folder, "refs", "main"))
	return commitID.FindString(string(revision))
}

// settled reports whether each optional file is either there or known not to exist. Other programs fetch only some.
func (c cache) settled() bool {
	main := c.main()
	return !slices.ContainsFunc(optional, func(name string) bool {
		return !isFile(filepath.Join(c.snapshot(main), name)) && !isFile(c.absence(main, name))
	})
}

func (c cache) install(ctx context.Context, r release, from source, progress func(string, float64)) (folder string, err error) {
	folder = c.snapshot(r.revision)
	for _, f := range r.files {
		if err := c.installFile(ctx, f, filepath.Join(folder, f.name), from, progress); err != nil {
			return "", fmt.Errorf("%s: %w", f.name, err)
		}
	}
	for _, name := range optional {
		if !isFile(filepath.Join(folder, name)) {
			if err := write(c.absence(r.revision, name), strings.NewReader("")); err != nil {
				return "", err
			}
		}
	}
	if r.latest || c.main() == "" { // a pin must not take another program back to an older commit
		return folder, write(filepath.Join(c.folder, "refs", "main"), strings.NewReader(r.revision))
	}
	return folder, nil
}

func (c cache) installFile(ctx context.Context, f file, path string, from source, progress func(string, float64)) error {
	blob := filepath.Join(c.folder, "blobs", f.etag())
	for _, folder := range []string{c.locks, filepath.Dir(blob), filepath.Dir(path)} {
		if err := os.MkdirAll(folder, 0o777); err != nil {
			return err
		}
	}
	lock := flock.New(filepath.Join(c.locks, f.etag()+".lock"), flock.SetPermissions(0o666))
	if _, err := lock.TryLockContext(ctx, 50*time.Millisecond); err != nil {
		return fmt.Errorf("cannot lock %s: %w", lock.Path(), err)
	}
	defer lock.Close()
	if f.check(path) == nil {
		return nil
	}
	fresh := f.check(blob) != nil
	if fresh {
		if err := transfer(ctx, f, blob, from, progress); err != nil {
			return err
		}
	}
	_ = os.Remove(path) // absent or damaged
	if target, err := filepath.Rel(filepath.Dir(path), blob); err == nil && symlink(target, path) == nil {
		return nil
	}
	if fresh {
		return atomic.ReplaceFile(blob, path)
	}
	return copyFile(blob, path) // another snapshot may link to it
}

func copyFile(from, to string) error {
	content, err := os.Open(from)
	if err != nil {
		return err
	}
	defer content.Close()
	return write(to, content)
}

func write(path string, content io.Reader) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return atomicfile.Write(path, func(w io.Writer) error {
		_, err := io.Copy(w, content)
		return err
	})
}
