package exchange

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/format/claml"
	"medtolk/format/fhir"
	"medtolk/format/obo"
	"medtolk/format/rf2"
	"medtolk/format/table"
	"medtolk/format/tbx"
	"medtolk/format/tmx"
	"medtolk/format/xliff"
	"medtolk/snomed"
)

// Options say how to read.
type Options struct {
	format.Languages
	Encoding string   // of text without a byte order mark
	Earlier  []string // the paths of the RF2 releases under an RF2 input, oldest first
	// Confined is for an upload: a grammar's includes and an RF2 file's siblings may come only from its own folder.
	Confined bool
	// TermTable, if set, reads an input that is one term table or list, for a caller that wants its rows as they stand.
	TermTable func(format.File) ([]catalog.Entry, error)
}

// A Document is what an input holds.
type Document struct {
	format.Content
	Format    Format
	Sentences bool // the entries are core sentences, not concepts

	// These are as in rf2.Release, and empty for any other format.
	Modules  []string
	Complete bool
	Projects map[catalog.Language]snomed.Project
}

type reader struct {
	Options
	room      int64 // what may yet be unpacked
	inArchive bool
}

// A folder is where a file's includes and siblings may come from. With no files, that is anywhere on the disk.
type folder struct {
	name  string
	files fs.FS
}

// Read reads a file or a folder in any format.
func Read(ctx context.Context, path string, o Options) (*Document, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	r, home := &reader{Options: o, room: format.MaxFileSize}, folder{name: filepath.Dir(path)}
	if info.IsDir() {
		home = folder{path, os.DirFS(path)}
	}
	if o.Confined {
		root, err := os.OpenRoot(home.name)
		if err != nil {
			return nil, err
		}
		defer root.Close()
		home.files = root.FS()
	}
	if info.IsDir() {
		return r.folder(ctx, home)
	}
	return r.path(ctx, path, info, home)
}

// path keeps an archive and an RF2 file on the disk, since they may be far larger than any other input.
func (r *reader) path(ctx context.Context, path string, info fs.FileInfo, home folder) (*Document, error) {
	if info.Mode().IsRegular() {
		in, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer in.Close()
		start, err := format.Read(path, io.LimitReader(in, 1024), r.Encoding)
		if err != nil {
			return nil, err
		}
		if files, err := openArchive(start, in, info.Size()); files != nil || err != nil {
			return r.unzipped(ctx, folder{path, files}, err)
		}
		if rf2.IsFile(start) && r.Confined {
			return r.release(ctx, rf2.Around(home.files, home.name, filepath.Base(path)))
		} else if rf2.IsFile(start) {
			return withSources([]string{path}, func(own []rf2.Source) (*Document, error) { return r.release(ctx, own[0]) })
		}
	}
	file, err := format.Open(path, r.Encoding)
	if err != nil {
		return nil, err
	}
	return r.file(ctx, file, home)
}

// ReadFile reads a file that is in memory, such as standard input. If it is confined, it has no includes.
func ReadFile(ctx context.Context, file format.File, o Options) (*Document, error) {
	r, home := &reader{Options: o, room: format.MaxFileSize}, folder{name: filepath.Dir(file.Name)}
	if file.Encoding = cmp.Or(file.Encoding, o.Encoding); o.Confined {
		home.files = fstest.MapFS{}
	}
	return r.file(ctx, file, home)
}

var readers = map[Format]func(format.File, format.Languages) (*format.Content, error){
	TMX: tmx.Read, XLIFF: xliff.Read, TBX: tbx.Read, FHIR: fhir.Read, FHIRXML: fhir.Read, OBO: obo.Read, ClaML: claml.Read,
}

func (r *reader) file(ctx context.Context, file format.File, home folder) (*Document, error) {
	file, err := r.gunzipped(file)
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return nil, err
	}
	if files, err := openArchive(file, nil, 0); files != nil || err != nil {
		return r.unzipped(ctx, folder{file.Name, files}, err)
	}
	switch kind, err := detect(file); {
	case err != nil:
		return nil, err
	case kind == RF2:
		name := filepath.Base(file.Name)
		return r.release(ctx, rf2.Around(fstest.MapFS{name: {Data: file.Data}}, filepath.Dir(file.Name), name))
	case kind == Grammar:
		return r.grammar([]format.File{file}, home)
	case kind == TSV:
		return r.table(file)
	default:
		content, err := readers[kind](file, r.Languages)
		if err != nil {
			return nil, err
		}
		return &Document{Content: *content, Format: kind}, nil
	}
}

func (r *reader) table(file format.File) (*Document, error) {
	kind, extension := TSV, format.Extension(file.Name)
	if isZip(file) {
		kind = XLSX
	} else if extension == CSV.Extension() {
		kind = CSV
	}
	if r.TermTable != nil {
		if entries, err := r.TermTable(file); err == nil {
			return &Document{Languages: r.Languages, Entries: entries, Format: kind}, nil
		} else if !errors.Is(err, table.ErrOtherLayout) {
			return nil, err
		}
	}
	content, layout, err := table.Read(file, r.Languages)
	switch isNamed := kind == XLSX || slices.Contains(textExtensions, extension) || strings.HasPrefix(extension, "xls"); {
	case err != nil && !isNamed && !errors.Is(err, format.ErrUnusable):
		return nil, unusable(file.Name, "the file is in no known format, and is no table either: %w", err)
	case err != nil:
		return nil, err
	case layout == table.TermList && !isNamed:
		return nil, unusable(file.Name, "the file is in no known format; if it lists a term a line, end its name in .txt")
	case layout == table.Babelon:
		kind = Babelon
	case layout == table.Descriptions:
		kind = Descriptions
	}
	if layout == table.Descriptions || layout == table.Simplex {
		content.System = snomed.System
	}
	return &Document{Content: *content, Format: kind, Sentences: layout.HoldsSentences()}, nil
}

func (r *reader) release(ctx context.Context, newest rf2.Source) (*Document, error) {
	return withSources(r.Earlier, func(earlier []rf2.Source) (*Document, error) {
		release, err := rf2.Read(ctx, earlier, newest, r.Languages)
		if err != nil {
			return nil, err
		}
		return &Document{Content: release.Content, Format: RF2, Modules: release.Modules, Complete: release.Complete, Projects: release.Projects}, nil
	})
}

// withSources keeps RF2 releases open while they are used.
func withSources[T any](paths []string, use func([]rf2.Source) (T, error)) (result T, err error) {
	var sources []rf2.Source
	for _, path := range paths {
		source, closer, err := rf2.Open(path)
		if err != nil {
			return result, err
		}
		defer closer.Close()
		sources = append(sources, source)
	}
	return use(sources)
}

// ReadGlossary reads a glossary table or a TBX termbase.
func ReadGlossary(file format.File, from, to catalog.Language) ([]catalog.GlossaryTerm, error) {
	r := &reader{From: from, To: to, room: format.MaxFileSize}
	file, err := r.gunzipped(file)
	if err != nil {
		return nil, err
	}
	switch kind, err := detect(file); {
	case err != nil:
		return nil, err
	case kind == TBX:
		return tbx.ReadGlossary(file, from, to)
	case kind == TSV:
		return table.ReadGlossary(file, from, to)
	default:
		return nil, unusable(file.Name, "a glossary is a table or TBX, and this is %s; convert it to a table", kind)
	}
}

func unusable(name, message string, args ...any) error {
	return format.Unusable(catalog.Place{File: name}.Errorf(message, args...))
}
