package hub

import (
	"cmp"
	"crypto/sha1"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
)

// A release is the files of a model at one commit. The optional ones come first, so that Find never sees a model
// without them that is still being installed.
type release struct {
	revision string
	files    []file
	latest   bool // the hub has just named it as the main branch
}

// A file has one checksum or both. The hub names a large file by its SHA-256, and a small one by its id in Git.
type file struct {
	name          string
	size          int64
	sha256, gitID string
}

func (r release) in(folder string, check func(f file, path string) error) bool {
	return !slices.ContainsFunc(r.files, func(f file) bool { return check(f, filepath.Join(folder, f.name)) != nil })
}

func (f file) etag() string { return cmp.Or(f.gitID, f.sha256) }

func (f file) checkSize(path string) error {
	info, err := os.Stat(path)
	if err == nil && info.Size() != f.size {
		return fmt.Errorf("it has %d bytes and should have %d", info.Size(), f.size)
	}
	return err
}

func (f file) check(path string) error {
	if err := f.checkSize(path); err != nil {
		return err
	}
	content, err := os.Open(path)
	if err != nil {
		return err
	}
	defer content.Close()
	sum, want := sha256.New(), f.sha256
	if want == "" {
		sum, want = sha1.New(), f.gitID
		fmt.Fprintf(sum, "blob %d\x00", f.size)
	}
	if _, err := io.Copy(sum, content); err != nil {
		return err
	}
	if hex.EncodeToString(sum.Sum(nil)) != want {
		return errors.New("its checksum is wrong")
	}
	return nil
}
