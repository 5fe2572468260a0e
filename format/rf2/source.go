// Package rf2 reads and writes SNOMED CT's release format.
//
// A release is a tree of tab-separated files without quoting. Each row is a version of a component or of a
// reference set's member, and opens with id, effectiveTime, active and moduleId. A Snapshot file has the latest
// version of each id, a Full file every version, and a Delta file the changes since the release before.
// A description holds a term of a concept; a member of a language reference set makes it preferred or acceptable.
package rf2

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"medtolk/format"
)

// A Source is a release or a tool's export: an archive or a folder, with its files at any depth.
type Source struct {
	Name  string // for messages
	Files fs.FS
}

// Open opens a zip archive, a folder, or one RF2 file together with those beside it of the same release.
func Open(path string) (Source, io.Closer, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return Source{}, nil, err
	case info.IsDir():
		return Source{path, os.DirFS(path)}, io.NopCloser(nil), nil
	}
	archive, err := zip.OpenReader(path)
	switch {
	case err == nil:
		return Source{path, archive}, archive, nil
	case !errors.Is(err, zip.ErrFormat) || format.Extension(path) == "zip":
		return Source{}, nil, fmt.Errorf("%s: the archive cannot be opened, and may be cut short: %w", path, err)
	}
	root, own := filepath.Dir(path), filepath.Base(path)
	for _, folder := range []string{"Terminology", "Language", "Refset"} {
		if filepath.Base(root) == folder {
			root, own = filepath.Dir(root), folder+"/"+own
		}
	}
	return Around(os.DirFS(root), root, own), io.NopCloser(nil), nil
}

// Recognizes reports whether an archive or a folder holds a file that is named or headed as RF2.
func Recognizes(files fs.FS) bool {
	found, err := Source{Files: files}.list()
	return len(found) > 0 || errors.Is(err, errHeader)
}

// IsFile reports whether a file opens with the columns that all RF2 files share.
func IsFile(file format.File) bool {
	return strings.HasPrefix(strings.ToLower(strings.TrimSpace(file.Head())), "id"+strings.ToLower(versionColumns)) || parseName(filepath.ToSlash(file.Name)).stem != "" && format.Extension(file.Name) == "txt"
}

// A selection is a folder that lists only some of its files.
type selection struct {
	fs.FS
	root  string
	paths []string
}

// Around returns one RF2 file of a folder, which messages call root, together with the others of the same release.
func Around(folder fs.FS, root, own string) Source {
	s := selection{folder, root, []string{own}}
	name := parseName(own)
	for _, pattern := range []string{"*", "Terminology/*", "Refset/*", "Refset/*/*"} {
		others, _ := fs.Glob(s.FS, pattern) // only a bad pattern is an error
		for _, other := range others {
			if n := parseName(other); n.stem != "" && n.view == name.view && n.ending == name.ending {
				s.paths = append(s.paths, other)
			}
		}
	}
	return Source{filepath.Join(root, own), s}
}

func (s selection) ReadDir(folder string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(s.FS, folder)
	return slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
		prefix := path.Join(folder, entry.Name()) + "/"
		return !slices.ContainsFunc(s.paths, func(p string) bool { return strings.HasPrefix(p+"/", prefix) })
	}), err
}
