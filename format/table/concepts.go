package table

import (
	"cmp"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/snomed"
	"medtolk/text"
)

// conceptColumns says where a sheet has what; -1 where it has not.
type conceptColumns struct{ fsn, parents, synonyms, tag int }

// ReadConcepts reads what a terminology says of its concepts: an entry an id, whose Text is the fully specified
// name without its tag.
func ReadConcepts(file format.File) ([]catalog.Entry, error) {
	sheets, err := readTermSheets(file, false, idHeading)
	if err != nil {
		return nil, err
	}
	var concepts entriesByID
	for _, s := range sheets {
		var c conceptColumns
		if err := s.optional(map[*int]heading{&c.fsn: fsnHeading, &c.parents: parentsHeading, &c.synonyms: synonymsHeading, &c.tag: tagHeading}); err != nil {
			return nil, err
		}
		if max(c.fsn, c.parents, c.synonyms, c.tag) < 0 {
			continue
		}
		for _, r := range s.body {
			e, err := concepts.entry(s, r)
			if err != nil {
				return nil, err
			}
			if err := c.merge(e, s, r); err != nil {
				return nil, err
			}
		}
	}
	if len(concepts.entries) == 0 {
		return nil, sheets[0].place(sheets[0].header).Errorf("no column for %s, %s, %s or %s", fsnHeading, parentsHeading, synonymsHeading, tagHeading)
	}
	for i := range concepts.entries {
		e := &concepts.entries[i]
		e.Parents, e.Synonyms = distinct(e.Parents), distinct(e.Synonyms)
	}
	return concepts.entries, nil
}

func (c conceptColumns) merge(e *catalog.Entry, s *sheet, r row) error {
	name, tag := cutTag(r.cell(c.fsn), strings.Trim(r.cell(c.tag), "()"))
	if disagree(e.Text, name) {
		return s.place(r).Errorf("the id %s is named both %.80q and %.80q", e.ID, e.Text, name)
	}
	if disagree(strings.ToLower(e.Tag), strings.ToLower(tag)) {
		return s.place(r).Errorf("the id %s has both the tags %.80q and %.80q", e.ID, e.Tag, tag)
	}
	parents := r.list(c.parents)
	for _, parent := range parents {
		if err := s.checkID(parent, r, c.parents); err != nil {
			return err
		}
		if strings.ContainsAny(parent, ",; ") && !strings.ContainsAny(e.ID, ",; ") {
			return s.place(r).Errorf("the parent %.80q is not one id; put | between ids", parent)
		}
	}
	e.Text, e.Tag = cmp.Or(e.Text, name), cmp.Or(e.Tag, tag)
	e.Parents, e.Synonyms = append(e.Parents, parents...), append(e.Synonyms, r.list(c.synonyms)...)
	return nil
}

// cutTag splits "Asthma (disorder)". Where the tag is stated, other words in brackets belong to the name.
func cutTag(fsn, stated string) (name, tag string) {
	if name, tag = snomed.CutTag(fsn); stated == "" || strings.EqualFold(stated, tag) {
		return name, tag
	}
	return fsn, stated
}

// disagree reports whether both texts are there, and differ.
func disagree(a, b string) bool { return a != "" && b != "" && text.Normalize(a) != text.Normalize(b) }

func splitList(list, separator string) (items []string) {
	for item := range strings.SplitSeq(list, separator) {
		if item = text.Tidy(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

// Bars or line breaks part the items of a cell. A bar in an item has a backslash before it.
var listMarks = strings.NewReplacer(`\|`, "|", "|", "\n")

func (r row) list(column int) []string {
	if column < 0 || column >= len(r.cells) {
		return nil
	}
	return splitList(listMarks.Replace(r.cells[column]), "\n")
}

// joinList adds an item to a cell, unless that would get too long.
func joinList(cell, item string) (joined string, fits bool) {
	if item = strings.ReplaceAll(item, "|", `\|`); cell == "" {
		return item, true
	}
	return cell + " | " + item, len(cell)+len(" | ")+len(item) <= MaxCellSize
}

// listCells joins items into as few cells as hold them.
func listCells(items []string) []string {
	cells := []string{""}
	for _, item := range items {
		if joined, fits := joinList(cells[len(cells)-1], item); fits {
			cells[len(cells)-1] = joined
		} else {
			joined, _ = joinList("", item)
			cells = append(cells, joined)
		}
	}
	return cells
}

// distinct keeps the first of equal items.
func distinct(items []string) []string {
	if len(items) < 2 {
		return items
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(items, func(item string) (repeated bool) {
		repeated, seen[item] = seen[item], true
		return repeated
	})
}

// entriesByID gathers the rows of sheets whose first required column is the id.
type entriesByID struct {
	entries []catalog.Entry
	index   map[string]int
}

// entry returns the entry for a row's id, which is good until the next call.
func (all *entriesByID) entry(s *sheet, r row) (*catalog.Entry, error) {
	id := r.cell(s.required[0])
	if id == "" {
		return nil, s.place(r).Errorf("the row has no id; repeat the id in each of its rows")
	}
	if all.index == nil {
		all.index = map[string]int{}
	}
	if _, ok := all.index[id]; !ok {
		all.index[id] = len(all.entries)
		all.entries = append(all.entries, catalog.Entry{ID: id, Place: s.place(r)})
	}
	return &all.entries[all.index[id]], s.checkID(id, r, s.required[0])
}
