// Package xliff reads XLIFF 1.x, Trados' sdlxliff and XLIFF 2.x, and writes 1.2.
//
// A unit is a source and its target. A tool may have cut it into segments, which are joined again. In the files
// that we write, resname leads back to the entry (format.Pair), notes from "medtolk-…" describe the concept,
// and extradata holds what XLIFF has no place for (format.Pair.Record).
package xliff

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/text"
)

const ourPrefix = "medtolk-"

type reader struct {
	*format.Units
	comments map[string][]*format.Element // Trados keeps them atop the file, by id
	reversed bool                         // some unit translates into the language to read from
}

// A reading is a unit in either version.
type reading struct {
	format.Unit
	source, target       string
	sourceTag, targetTag string
	partial              bool // some segment is not translated
	status               catalog.Status
	origin               string
	notes                []*format.Element
}

// Read reads a file, with an entry a unit.
func Read(file format.File, languages format.Languages) (*format.Content, error) {
	r := &reader{Units: format.NewUnits(file, languages), comments: map[string][]*format.Element{}}
	err := file.Records([]string{"xliff"}, []string{"trans-unit", "unit", "bin-unit", "cmt-def"}, func(e *format.Element) {
		switch e.Name {
		case "trans-unit":
			r.add(e, r.version1(e))
		case "unit":
			r.add(e, r.version2(e))
		case "bin-unit":
			r.LeaveOut(e.Place, "binary units")
		case "cmt-def":
			r.comments[e.Attr("id")] = e.Within("Comment")
		}
	})
	if err != nil {
		return nil, err
	}
	content, err := r.Finish()
	if err != nil && r.reversed {
		return nil, fmt.Errorf("%s: the file translates into %s, not from it; swap the languages", file.Name, languages.From)
	}
	return content, err
}

func (r *reader) version1(e *format.Element) reading {
	source, target := e.First("source"), e.First("target")
	u := reading{
		Name: e.Attr("resname"), Record: format.ParseRecord(e.Attr("extradata")),
		source: r.Segment(source), sourceTag: cmp.Or(source.Attr("lang"), e.Inherited("source-language")),
		target: r.Segment(target), targetTag: cmp.Or(target.Attr("lang"), e.Inherited("target-language")),
		notes: e.All("note"),
	}
	native := state{name: target.Attr("state"), qualifier: target.Attr("state-qualifier"), approved: e.Attr("approved"), locked: isLocked(e)}
	for _, segment := range e.First("seg-defs").All("seg") {
		native.levels = append(native.levels, segment.Attr("conf"))
		u.origin = cmp.Or(u.origin, tradosOrigin(segment))
	}
	u.State, u.status = native.String(), native.status(u.Record.Get("state"))

	translated, commented := map[string]bool{}, map[string]bool{}
	for _, mark := range target.Within("mrk") {
		if mark.Attr("mtype") == "seg" {
			translated[mark.Attr("mid")] = mark.Text() != ""
		}
		if id := mark.Attr("cid"); id != "" && !commented[id] {
			u.notes, commented[id] = append(u.notes, r.comments[id]...), true
		}
	}
	u.partial = len(translated) > 0 && slices.ContainsFunc(e.First("seg-source").Within("mrk"), func(mark *format.Element) bool {
		return mark.Attr("mtype") == "seg" && mark.Text() != "" && !translated[mark.Attr("mid")]
	})
	if u.Record != nil && len(r.System+r.Title+r.Version) == 0 {
		r.Title, r.Version, r.System = e.Inherited("product-name"), e.Inherited("product-version"), e.Inherited("category")
	}
	return u
}

func tradosOrigin(segment *format.Element) string {
	for _, value := range segment.All("value") {
		if value.Attr("key") == "last_modified_by" && segment.Attr("origin") == "interactive" {
			return value.Text()
		}
	}
	return text.Tidy(segment.Attr("origin"))
}

func (r *reader) version2(e *format.Element) reading {
	u := reading{Name: e.Attr("name"), sourceTag: e.Inherited("srcLang"), targetTag: e.Inherited("trgLang"), notes: e.First("notes").All("note")}
	type piece struct {
		order int
		text  string
	}
	var sources, targets strings.Builder
	var pieces []piece
	var statuses []catalog.Status
	for i, part := range e.All("segment", "ignorable") {
		element := part.First("target")
		source, target := r.Segment(part.First("source")), r.Segment(element)
		switch {
		case part.Name == "ignorable" || text.Tidy(source+target) == "":
			target = cmp.Or(target, source)
		case text.Tidy(target) == "":
			u.partial = true
		default:
			statuses = append(statuses, segmentStatus(part.Attr("state")))
		}
		order, _ := strconv.Atoi(element.Attr("order"))
		pieces = append(pieces, piece{cmp.Or(order, i+1), target})
		sources.WriteString(source)
	}
	slices.SortStableFunc(pieces, func(a, b piece) int { return cmp.Compare(a.order, b.order) })
	for _, p := range pieces {
		targets.WriteString(p.text)
	}
	if u.source = sources.String(); len(statuses) > 0 {
		u.target, u.status = targets.String(), least(statuses)
	}
	return u
}

func isLocked(unit *format.Element) bool { return unit.Inherited("translate") == "no" }

func (r *reader) add(e *format.Element, u reading) {
	source := format.Source{Language: r.From, Text: text.Tidy(u.source)}
	t := catalog.Translation{Language: r.To, Text: text.Tidy(u.target), Status: u.status, Origin: u.origin}
	if u.sourceTag != "" {
		source.Language = r.Language(u.sourceTag)
	}
	if u.targetTag != "" {
		t.Language = r.Language(u.targetTag)
	}
	declined := catalog.ParseStatus(u.Record.Get("status")).Declines()
	if isLocked(e) && !declined {
		if source.Text != "" {
			r.LeaveOut(e.Place, `units marked translate="no"`)
		}
		return
	}
	t.Note = format.JoinTexts(slices.DeleteFunc(u.notes, func(note *format.Element) bool {
		kind, ours := strings.CutPrefix(note.Attr("from"), ourPrefix)
		if ours {
			source.AddContext(kind, note.Text())
		}
		return ours
	}))
	unit := u.Unit
	unit.Place, unit.Name, unit.MayCount = e.Place, cmp.Or(u.Name, e.Attr("id")), u.Name == "" && u.Record == nil
	if source.Text != "" {
		unit.Sources = []format.Source{source}
	}
	switch {
	case source.Text != "" && !source.Language.Serves(r.From):
		r.reversed = r.reversed || t.Language.Serves(r.From)
	case t.Text == "" && !declined:
		if t.Note != "" && u.Record != nil {
			r.LeaveOut(e.Place, "notes on units that have no translation")
		}
	case u.partial:
		r.LeaveOut(e.Place, "targets of which only some segments are translated")
	default:
		unit.Translations = []catalog.Translation{t}
	}
	r.Add(&unit)
}
