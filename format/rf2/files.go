package rf2

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"medtolk/format"
	"medtolk/snomed"
)

// MaxSize is the most that is unpacked from one source.
const MaxSize = 16 << 30

// The views of a release.
const (
	snapshot = "Snapshot"
	full     = "Full"
	delta    = "Delta"
)

// A header tells what a file holds, which the names that tools give it may not.
const (
	versionColumns     = "\teffectiveTime\tactive\tmoduleId\t"
	memberColumns      = "id" + versionColumns + "refsetId\treferencedComponentId\t"
	conceptHeader      = "id" + versionColumns + "definitionStatusId"
	descriptionHeader  = "id" + versionColumns + "conceptId\tlanguageCode\ttypeId\tterm\tcaseSignificanceId"
	relationshipHeader = "id" + versionColumns + "sourceId\tdestinationId\trelationshipGroup\ttypeId\tcharacteristicTypeId\tmodifierId"
	languageHeader     = memberColumns + "acceptabilityId"
	attributeHeader    = memberColumns + "valueId"
	dependencyHeader   = memberColumns + "sourceEffectiveTime\ttargetEffectiveTime"
	formatHeader       = memberColumns + "descriptionFormat\tdescriptionLength"
)

var knownHeaders = []string{conceptHeader, descriptionHeader, relationshipHeader, languageHeader, attributeHeader, dependencyHeader, formatHeader}

// The places of columns.
const (
	conceptColumn, languageColumn, typeColumn, termColumn, caseColumn = 4, 5, 6, 7, 8
	childColumn, parentColumn, relationColumn, characteristicColumn   = 4, 5, 7, 8
	refsetColumn, componentColumn, valueColumn, secondValueColumn     = 4, 5, 6, 7
)

// A fileName is one such as "sct2_Description_" "Snapshot" "-sv" "_SE1000052_20250531.txt".
type fileName struct {
	stem, view, language, ending string
	date                         date
}

var (
	standardName = regexp.MustCompile(`^x?((?:sct|der|rel)2_[A-Za-z]+_[^_]*?)(Snapshot|Full|Delta)(-[A-Za-z-]+)?(.*)$`)
	anyView      = regexp.MustCompile(`.*(Snapshot|Full|Delta)`)
	dateInName   = regexp.MustCompile(`_((?:19|20)\d{6})\D*$`)
	usedName     = regexp.MustCompile(`^sct2_(Concept|Description|TextDefinition|Relationship)_|Refset_Language$`)
	errHeader    = errors.New("the first line is not this kind of RF2 file's header, with tabs between the columns")
)

func parseName(file string) fileName {
	name := fileName{view: snapshot}
	if m := standardName.FindStringSubmatch(path.Base(file)); m != nil {
		name = fileName{stem: m[1], view: m[2], language: m[3], ending: m[4]}
	} else if m := anyView.FindStringSubmatch(file); m != nil {
		name.view = m[1]
	}
	if m := dateInName.FindStringSubmatch(path.Base(file)); m != nil {
		day, _ := strconv.Atoi(m[1])
		name.date = date(day)
	}
	return name
}

// A file is one of a source's RF2 files.
type file struct {
	fileName
	source      Source
	order       int // of its source
	path, label string
	header      string
	size        int64
	withdrawn   map[moduleVersion]bool // what a later source issues anew
	modules     []snomed.ID            // of the rows that have been read
	latest      date                   // of those rows
}

type moduleVersion struct {
	module snomed.ID
	date   date
}

// list finds a source's RF2 files.
func (s Source) list() (files []*file, err error) {
	root := s.Name
	chosen, isSelection := s.Files.(selection)
	if isSelection {
		root = chosen.root
	}
	err = fs.WalkDir(s.Files, ".", func(at string, entry fs.DirEntry, err error) error {
		if err != nil {
			return fmt.Errorf("%s: %w", s.Name, err)
		}
		if entry.IsDir() || strings.HasPrefix(entry.Name(), ".") || format.Extension(at) != "txt" && (!isSelection || at != chosen.paths[0]) {
			return nil
		}
		f := &file{fileName: parseName(at), source: s, path: at, label: filepath.Join(root, at)}
		if err := f.readHeader(); err != nil || f.header == "" {
			return err
		}
		files = append(files, f)
		return nil
	})
	return files, err
}

// choose returns the files to read, oldest first: of each kind the wanted view, or else the other whole one,
// or else the Delta, and any that is newer.
func choose(files []*file, wanted string) []*file {
	rank := func(f *file) int {
		return slices.Index([]string{wanted, snapshot, full, delta}, f.view)
	}
	base := map[string]*file{}
	kind := func(f *file) string { return f.stem + f.language + f.header }
	for _, f := range files {
		if b := base[kind(f)]; b == nil || cmp.Or(rank(f)-rank(b), int(b.date-f.date)) < 0 {
			base[kind(f)] = f
		}
	}
	files = slices.DeleteFunc(slices.Clone(files), func(f *file) bool {
		b := base[kind(f)]
		return f.view != b.view && f.date <= b.date && (f.date != 0 || f.view != delta)
	})
	slices.SortStableFunc(files, func(a, b *file) int {
		return cmp.Or(cmp.Compare(cmp.Or(a.date, undated), cmp.Or(b.date, undated)), rank(a)-rank(b))
	})
	return files
}

// gather returns the files to read of all sources, in order. A Full release replaces what earlier sources
// say of its module on its own date, since a release that is made twice may have lost rows in between.
func gather(ctx context.Context, sources []Source, view string) (all []*file, err error) {
	withdrawn := map[moduleVersion]bool{}
	for order, source := range slices.Backward(sources) {
		listed, err := source.list()
		if err != nil {
			return nil, err
		}
		if len(listed) == 0 {
			return nil, format.Unusable(fmt.Errorf("%s: no RF2 file is there; a release has files such as sct2_Description_Snapshot-en_INT_20250701.txt", source.Name))
		}
		files, room := choose(listed, view), int64(MaxSize)
		for _, f := range files {
			if room -= f.size; room < 0 || f.size < 0 {
				return nil, fmt.Errorf("%s: the release unpacks to over the limit of %d GiB", source.Name, MaxSize>>30)
			}
			f.order, f.withdrawn = order, withdrawn
		}
		all, withdrawn = append(files, all...), maps.Clone(withdrawn)
		for _, f := range having(listed, dependencyHeader) {
			if f.view == full && order > 0 {
				err := f.scan(ctx, func(r *row) {
					if r.date == f.date {
						withdrawn[moduleVersion{r.module, r.date}] = true
					}
				})
				if err != nil {
					return nil, err
				}
			}
		}
	}
	return all, nil
}

func having(files []*file, header string) []*file {
	return slices.DeleteFunc(slices.Clone(files), func(f *file) bool { return f.header != header })
}
