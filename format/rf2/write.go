package rf2

import (
	"archive/zip"
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"

	"medtolk/snomed"
)

const production = "PRODUCTION"

func (p *publisher) write(ctx context.Context, out io.Writer) error {
	product := cmp.Or(p.Project.Product, p.Project.Country+p.Project.Namespace+"Extension")
	top := fmt.Sprintf("SnomedCT_%sRF2_%s_%sT120000Z", strings.TrimSuffix(product, "RF2"), p.Stage, p.today)
	p.result.Name = top + ".zip"
	provisional := ""
	if p.Stage != production {
		provisional = "x"
	}
	// With the main reference set first, a reader can tell it from another of the same size.
	place := func(m *component) int {
		refset := m.now().cell(refsetColumn)
		return slices.IndexFunc(p.Project.Refsets, func(r snomed.Refset) bool { return r.ID == refset })
	}
	slices.SortStableFunc(p.files[languageFile(p.code)], func(a, b *component) int { return place(a) - place(b) })

	layouts := slices.SortedFunc(maps.Keys(p.files), func(a, b layout) int { return cmp.Compare(a.stem+a.language, b.stem+b.language) })
	archive := zip.NewWriter(out)
	for _, view := range []string{delta, full, snapshot} {
		for i, in := range layouts {
			if i > 0 && layouts[i-1].stem == in.stem && layouts[i-1].language == in.language {
				return fmt.Errorf("the earlier releases have %s files with different columns; give only the latest", in.stem)
			}
			if err := ctx.Err(); err != nil {
				return err
			}
			name := fmt.Sprintf("%s%s%s%s_%s%s_%s.txt", provisional, in.stem, view, in.language, p.Project.Country, p.Project.Namespace, p.today)
			w, err := archive.CreateHeader(&zip.FileHeader{Name: path.Join(top, view, in.folder(), name), Method: zip.Deflate, Modified: p.Date})
			if err != nil {
				return err
			}
			if err := p.writeView(w, in, view); err != nil {
				return err
			}
		}
	}
	return archive.Close()
}

func (in layout) folder() string {
	has := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(in.stem, part) })
	}
	switch {
	case has("sct2_"):
		return "Terminology"
	case in.header == languageHeader:
		return "Refset/Language"
	case has("Map"):
		return "Refset/Map"
	case has("ModuleDependency", "RefsetDescriptor", "DescriptionType", "MRCM", "Annotation"):
		return "Refset/Metadata"
	}
	return "Refset/Content"
}

func (l *ledger) writeView(out io.Writer, in layout, view string) error {
	w := bufio.NewWriterSize(out, 64<<10)
	fmt.Fprint(w, in.header, "\r\n")
	var own []version
	for _, c := range l.files[in] {
		own = slices.DeleteFunc(append(own[:0], c.versions...), func(v version) bool {
			return v.module != l.module || view == delta && v.date != l.today
		})
		for i, v := range own {
			active := 0
			if v.active {
				active = 1
			}
			if view != snapshot || i == len(own)-1 {
				fmt.Fprintf(w, "%s\t%d\t%d\t%d\t%s\r\n", c.id, v.date, active, v.module, v.rest)
			}
		}
	}
	return w.Flush()
}
