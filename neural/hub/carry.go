package hub

import (
	"context"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
)

// Export copies a model that is on this machine to a plain folder under parent, and returns that folder.
func Export(name, parent string) (folder string, err error) {
	from, ok := Find(name)
	if !ok {
		return "", fmt.Errorf("%s is not on this machine", name)
	}
	if m, pinned := known(name); pinned {
		name = m.Name
	}
	folder = filepath.Join(parent, filepath.Base(name))
	for _, f := range slices.Concat(optional, required) {
		if isFile(filepath.Join(from, f)) {
			if err := copyFile(filepath.Join(from, f), filepath.Join(folder, f)); err != nil {
				return "", err
			}
		}
	}
	return folder, nil
}

// Exported returns the known models that Export has put under parent.
func Exported(parent string) []Model {
	return slices.DeleteFunc(slices.Clone(Known), func(m Model) bool { return !isFolder(filepath.Join(parent, path.Base(m.Name))) })
}

// Import verifies a known model and puts it in the cache. It reads the model's own folder, or the parent given to Export.
func Import(ctx context.Context, name, from string, progress func(file string, done float64)) (folder string, err error) {
	m, pinned := known(name)
	if !pinned {
		return "", fmt.Errorf("%s is no known model, so a copy cannot be verified; to use one, give its folder as the name", name)
	}
	if below := filepath.Join(from, path.Base(m.Name)); isFolder(below) {
		from = below
	}
	c, err := openCache(m.Name)
	if err != nil {
		return "", err
	}
	open := func(_ context.Context, f file, _ int64) (io.ReadCloser, bool, error) {
		if err := f.checkSize(filepath.Join(from, f.name)); err != nil {
			return nil, false, err
		}
		content, err := os.Open(filepath.Join(from, f.name))
		return content, false, err
	}
	if folder, err = c.install(ctx, m.release, open, progress); err != nil {
		return "", fmt.Errorf("%s: %w", from, err)
	}
	return folder, nil
}
