package exchange

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"medtolk/format"
	"medtolk/format/rf2"
)

// MaxFiles is the most files in a folder or an archive that is not RF2.
const MaxFiles = 1000

func isZip(file format.File) bool {
	return bytes.HasPrefix(file.Data, []byte("PK\x03\x04")) || bytes.HasPrefix(file.Data, []byte("PK\x05\x06"))
}

// openArchive returns nil for a workbook, and for a file that is no zip. Where whole is set, file is only its start.
func openArchive(file format.File, whole io.ReaderAt, size int64) (fs.FS, error) {
	if !isZip(file) {
		return nil, nil
	}
	if whole == nil {
		whole, size = bytes.NewReader(file.Data), int64(len(file.Data))
	}
	archive, err := zip.NewReader(whole, size)
	if err != nil {
		return nil, fmt.Errorf("%s: the archive or workbook cannot be opened, and may be cut short: %w", file.Name, err)
	}
	if slices.ContainsFunc(archive.File, func(f *zip.File) bool { return f.Name == "[Content_Types].xml" }) {
		return nil, nil
	}
	return archive, nil
}

func (r *reader) unzipped(ctx context.Context, archive folder, openErr error) (*Document, error) {
	if openErr != nil {
		return nil, openErr
	}
	if r.inArchive {
		return nil, unusable(archive.name, "an archive within an archive is not opened; unpack the outer one")
	}
	r.inArchive = true
	defer func() { r.inArchive = false }()
	return r.folder(ctx, archive)
}

func (r *reader) gunzipped(file format.File) (format.File, error) {
	if !bytes.HasPrefix(file.Data, []byte("\x1f\x8b")) {
		return file, nil
	}
	in, err := gzip.NewReader(bytes.NewReader(file.Data))
	if err != nil {
		return file, fmt.Errorf("%s: %w", file.Name, err)
	}
	// Gzip states no size that can be trusted, so a first pass measures it. A fault comes again in the second.
	size, _ := io.CopyN(io.Discard, in, r.room+1)
	_ = in.Reset(bytes.NewReader(file.Data)) // the header has been read once
	if file, err = r.unpack(file.Name, in, size, file.Encoding); format.Extension(file.Name) == "gz" {
		file.Name = file.Name[:len(file.Name)-len(".gz")]
	}
	return file, err
}

// unpack holds all that comes out of one input to the size of one file, and reads nothing whose stated size is past that.
func (r *reader) unpack(name string, in io.Reader, size int64, encoding string) (format.File, error) {
	if size > r.room || size < 0 {
		return format.File{}, format.UnpacksTooLarge(name)
	}
	data, err := io.ReadAll(io.LimitReader(in, r.room+1))
	if r.room -= int64(len(data)); r.room < 0 {
		return format.File{}, format.UnpacksTooLarge(name)
	}
	if err != nil {
		return format.File{}, fmt.Errorf("%s: the file is damaged, and may be cut short: %w", name, err)
	}
	return format.File{Name: name, Data: data, Encoding: encoding}, nil
}

func (r *reader) member(home folder, name string) (format.File, error) {
	in, err := home.files.Open(name)
	if err != nil {
		return format.File{}, fmt.Errorf("%s: %w", home.name, err)
	}
	defer in.Close()
	info, err := in.Stat()
	if err != nil {
		return format.File{}, fmt.Errorf("%s: %w", home.name, err)
	}
	return r.unpack(filepath.Join(home.name, name), in, info.Size(), r.Encoding)
}

// members lists a folder's files, without those that operating systems and office programs leave behind.
func (home folder) members() (names []string, err error) {
	err = fs.WalkDir(home.files, ".", func(name string, entry fs.DirEntry, err error) error {
		base := path.Base(name)
		switch hidden := name != "." && strings.HasPrefix(base, ".") || strings.HasPrefix(base, "~$") || base == "__MACOSX"; {
		case err != nil:
			return err
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir():
		case len(names) == MaxFiles:
			return fmt.Errorf("there are over %d files", MaxFiles)
		default:
			if info, err := fs.Stat(home.files, name); err != nil || info.Mode().IsRegular() { // a link may lead to a file
				names = append(names, name)
			}
		}
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", home.name, err)
	}
	return names, nil
}

// Of several files, only these are read: a README would pass for a list of terms.
var memberExtensions = strings.Fields("tsv csv xlsx tmx xlf xliff sdlxliff tbx obo xml json rl gz zip")

// folder reads an RF2 release, or else the files of a folder as one. One that is damaged fails the whole.
func (r *reader) folder(ctx context.Context, home folder) (*Document, error) {
	if rf2.Recognizes(home.files) {
		return r.release(ctx, rf2.Source{Name: home.name, Files: home.files})
	}
	names, err := home.members()
	if err != nil {
		return nil, err
	}
	if len(names) > 1 {
		r.TermTable = nil
	}
	var documents []*Document
	var grammars []format.File
	var passed []string
	for _, name := range names {
		if len(names) > 1 && !slices.Contains(memberExtensions, format.Extension(name)) {
			passed = append(passed, filepath.Join(home.name, name)+": the name is not that of a known format")
			continue
		}
		file, err := r.member(home, name)
		if err != nil {
			return nil, err
		}
		if format.Extension(name) == Grammar.Extension() { // grammars share their names, so they are read together
			grammars = append(grammars, file)
			continue
		}
		switch document, err := r.file(ctx, file, home); {
		case errors.Is(err, format.ErrUnusable) && len(names) > 1:
			passed = append(passed, err.Error())
		case err != nil:
			return nil, err
		default:
			documents = append(documents, document)
		}
	}
	if grammars != nil {
		document, err := r.grammar(grammars, home)
		if err != nil {
			return nil, err
		}
		documents = append(documents, document)
	}
	if documents == nil {
		return nil, unusable(home.name, "%s", strings.Join(append([]string{"no file in it holds terms or sentences"}, passed[:min(3, len(passed))]...), "; "))
	}
	for _, why := range passed {
		documents[0].Warnings = append(documents[0].Warnings, why+" (the file is left out)")
	}
	return merge(home.name, documents)
}
