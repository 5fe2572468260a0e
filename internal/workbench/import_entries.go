package workbench

import (
	"cmp"
	"context"
	"maps"
	"reflect"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/internal/store"
	"medtolk/text"
)

// survey notes the entries that there are.
func (i *importer) survey(ctx context.Context) error {
	outlines, err := i.Store.Outlines(ctx, &store.Project{Collection: i.collection.ID}, store.Filter{WithRetired: true})
	i.known = make(map[string]string, len(outlines))
	for _, o := range outlines {
		i.known[o.Code] = o.Text
	}
	return err
}

func (i *importer) codeOfText(source string) (code string, ok bool) {
	if i.byText == nil {
		i.byText = make(map[string]string, len(i.known))
		for code, source := range i.known {
			if _, recurs := i.byText[text.Normalize(source)]; recurs {
				code = ""
			}
			i.byText[text.Normalize(source)] = code
		}
	}
	code, ok = i.byText[text.Normalize(source)]
	return code, ok
}

// identify gives each row the id of its entry, and returns one entry for each id. A sentence is known by its words, a concept by its id.
func (i *importer) identify(rows []catalog.Entry) (entries []*catalog.Entry) {
	places := make(map[string]*catalog.Entry, len(rows))
	for k := range rows {
		e := &rows[k]
		if i.collection.Kind == store.Memory && e.Text != "" { // ids of several terminologies would clash, and one term may have several translations
			wordings := []string{e.Text}
			for _, t := range e.Translations {
				wordings = append(wordings, t.Text)
			}
			e.ID = codeOf(strings.Join(wordings, " | "))
		}
		known, isKnown := i.known[e.ID]
		if e.ID == "" || i.collection.Kind == store.Phrasebook && e.Text != "" && text.Normalize(known) != text.Normalize(e.Text) {
			code, found := i.codeOfText(e.Text)
			switch {
			case found && code == "":
				i.warn("%s: several entries have the text %q, so the row needs an id", e.Place, e.Text)
				continue
			case found:
				e.ID, isKnown = code, true
			case e.ID == "":
				e.ID = codeOf(e.Text)
				_, isKnown = i.known[e.ID]
			}
		}
		if !isKnown && (i.only != nil || text.Normalize(e.Text) == "") {
			i.result.Counts["rows of no known entry"]++
			i.warn("%s: %s has no entry %q", e.Place, i.collection.Name, cmp.Or(e.Text, e.ID))
		} else if first := places[e.ID]; first != nil {
			first.Synonyms, first.Translations = append(first.Synonyms, e.Synonyms...), append(first.Translations, e.Translations...)
		} else {
			places[e.ID], entries = e, append(entries, e)
		}
	}
	const tooManyToBrowse = 20_000
	if len(entries) > tooManyToBrowse { // in the order of the index, each transaction writes few of its pages
		slices.SortFunc(entries, func(a, b *catalog.Entry) int { return strings.Compare(a.ID, b.ID) })
	}
	return entries
}

func codesOf(entries []*catalog.Entry) []string {
	codes := make([]string, len(entries))
	for k, e := range entries {
		codes[k] = e.ID
	}
	return codes
}

// putEntries stores what is new or changed. Unless the file says all of an entry, what it is silent on stays.
func (i *importer) putEntries(ctx context.Context, entries []*catalog.Entry, isFull bool) error {
	i.byText = nil
	return i.load.PutEntries(ctx, codesOf(entries), func(k int, old *store.Entry) *store.Entry {
		if k%1000 == 0 {
			i.attempt.Report("storing entries", float64(k)/float64(len(entries)))
		}
		e := storedEntry(entries[k])
		if i.seen[entries[k].ID] = true; e.Text == "" {
			return nil
		}
		if i.known[entries[k].ID] = e.Text; !isFull && old.ID != 0 {
			i.fillIn(e, old)
		}
		return i.marked(e, old)
	})
}

func (i *importer) fillIn(e, old *store.Entry) {
	if text.Normalize(e.Text) == text.Normalize(old.Text) { // another apostrophe must not outdate the translations
		e.Text = old.Text
	}
	e.Tag, e.Subset, e.FullName, e.Definition = cmp.Or(e.Tag, old.Tag), cmp.Or(e.Subset, old.Subset), cmp.Or(e.FullName, old.FullName), cmp.Or(e.Definition, old.Definition)
	e.Case, e.Answer, e.Urgent, e.Key = cmp.Or(e.Case, old.Case), cmp.Or(e.Answer, old.Answer), e.Urgent || old.Urgent, e.Key || old.Key
	e.Retired, e.Synonyms, e.OptionOf = e.Retired || old.Retired, union(old.Synonyms, e.Synonyms), union(old.OptionOf, e.OptionOf)
	if len(e.Parents) == 0 {
		e.Parents = old.Parents
	}
}

func union(old, more []string) []string {
	for _, s := range more {
		if !slices.Contains(old, s) {
			old = append(slices.Clip(old), s)
		}
	}
	return old
}

// marked returns an entry with what the import does to it, or nil if that is nothing.
func (i *importer) marked(e, old *store.Entry) *store.Entry {
	switch {
	case old.ID == 0 && e.Retired:
		i.result.Counts["entries that were retired before"]++
		return e
	case old.ID == 0:
		e.Mark = store.New
	case sameEntry(e, old):
		i.result.Counts["entries unchanged"]++
		return nil
	case e.Retired && !old.Retired:
		e.Mark = store.Retired
	default:
		e.Mark = store.Changed
	}
	i.result.Counts["entries "+string(e.Mark)]++
	return e
}

func sameEntry(a, b *store.Entry) bool {
	bare := func(e store.Entry) store.Entry {
		e.Version, e.Mark = store.Version{}, ""
		e.Parents, e.Synonyms, e.OptionOf = slices.Sorted(slices.Values(e.Parents)), slices.Sorted(slices.Values(e.Synonyms)), slices.Sorted(slices.Values(e.OptionOf))
		return e
	}
	return reflect.DeepEqual(bare(*a), bare(*b))
}

func (i *importer) retireUnseen(ctx context.Context) error {
	unseen := slices.DeleteFunc(slices.Sorted(maps.Keys(i.known)), func(code string) bool { return i.seen[code] })
	return i.load.PutEntries(ctx, unseen, func(_ int, old *store.Entry) *store.Entry {
		if old.Retired {
			return nil
		}
		e := *old
		e.Retired = true
		return i.marked(&e, old)
	})
}
