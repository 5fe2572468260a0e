package exchange

import (
	"cmp"
	"fmt"
	"slices"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/text"
)

// merge joins the files of a folder. Entries meet by id, or by text where they have none.
func merge(name string, documents []*Document) (*Document, error) {
	if len(documents) == 1 {
		return documents[0], nil
	}
	first := documents[0]
	all := &Document{Languages: first.Languages, Format: first.Format, Sentences: first.Sentences, System: first.System}
	index, leftOut := map[[2]string]int{}, format.LeftOut{}
	for _, d := range documents {
		switch {
		case d.Format == RF2:
			return nil, fmt.Errorf("%s: an RF2 release must be read alone, with those under it as earlier releases", name)
		case d.Sentences != all.Sentences:
			return nil, fmt.Errorf("%s: some files hold terms and some core sentences; keep them apart", name)
		case d.System != all.System:
			all.System = ""
		}
		all.Warnings = append(all.Warnings, d.Warnings...)
		for _, e := range d.Entries {
			key := [2]string{e.ID}
			if at, seen := index[key]; seen && differ(all.Entries[at].Text, e.Text) {
				leftOut["ids that another file has for another text"]++
				e.ID = ""
			}
			if e.ID == "" {
				key = [2]string{1: text.Normalize(e.Text)}
			}
			if at, seen := index[key]; !seen {
				index[key], all.Entries = len(all.Entries), append(all.Entries, e)
			} else if err := join(&all.Entries[at], e); err != nil {
				return nil, e.Place.Errorf("%.80q %w", e.Text, err)
			}
		}
	}
	all.WarnOf(name, leftOut)
	return all, nil
}

func differ(a, b string) bool { return a != "" && b != "" && text.Normalize(a) != text.Normalize(b) }

func join(e *catalog.Entry, other catalog.Entry) error {
	e.Text, e.Group, e.Tag, e.Case = cmp.Or(e.Text, other.Text), cmp.Or(e.Group, other.Group), cmp.Or(e.Tag, other.Tag), cmp.Or(e.Case, other.Case)
	e.FullName, e.Definition, e.Retired = cmp.Or(e.FullName, other.FullName), cmp.Or(e.Definition, other.Definition), e.Retired || other.Retired
	e.Synonyms, e.Parents = union(e.Synonyms, other.Synonyms), union(e.Parents, other.Parents)
	for _, t := range other.Translations {
		repeats, comesSecond := false, false
		for _, u := range e.Translations {
			if u.Language == t.Language && u.Variant == t.Variant && u.Status == t.Status && u.Retired == t.Retired {
				repeats = repeats || u.Text == t.Text && (u.Role == t.Role || u.Role == catalog.PreferredTerm && t.Role == catalog.Synonym)
				comesSecond = comesSecond || u.Role == catalog.PreferredTerm && t.Role == catalog.PreferredTerm
			}
		}
		if repeats {
			continue
		}
		if comesSecond { // as within a table
			t.Role = catalog.Synonym
		}
		e.Translations = append(e.Translations, t)
	}
	return e.Add(other.Marks)
}

func union(items, more []string) []string {
	for _, item := range more {
		if !slices.Contains(items, item) {
			items = append(items, item)
		}
	}
	return items
}
