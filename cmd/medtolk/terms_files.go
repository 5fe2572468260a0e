package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/format/exchange"
	"medtolk/format/freedict"
	"medtolk/format/table"
	"medtolk/snomed"
	"medtolk/terms"
)

// readRows reads an input in any format. A term table is read by plain. Of any other, each entry in force
// is given to shape, which leaves what a term table's row would hold, or returns false if that is nothing.
func readRows(cmd *cobra.Command, path string, languages format.Languages,
	plain func(format.File) ([]catalog.Entry, error), shape func(*catalog.Entry) bool,
) (rows []catalog.Entry, isTable bool, err error) {
	d, err := readDocument(cmd, path, exchange.Options{Languages: languages, TermTable: func(file format.File) ([]catalog.Entry, error) {
		entries, err := plain(file)
		isTable = err == nil
		return entries, err
	}})
	if err != nil {
		return nil, false, err
	}
	if isTable {
		return d.Entries, true, nil
	}
	rows = d.Entries[:0]
	for _, e := range d.Entries {
		if !e.Retired && shape(&e) {
			rows = append(rows, e)
		}
	}
	return rows, false, nil
}

// keepPreferred leaves an entry one preferred term a language: one that may be learned from, if it has any.
// An approval of another source text counts as a draft.
func keepPreferred(e *catalog.Entry) {
	var kept []catalog.Translation
	for _, t := range e.Translations {
		if t.Status.Teaches() && e.Text != "" && (format.Pair{Entry: e, Translation: t}).Outdated() {
			t.Status = catalog.Draft
		}
		switch at := slices.IndexFunc(kept, func(k catalog.Translation) bool { return k.Language == t.Language }); {
		case t.Retired || t.Role != catalog.PreferredTerm || t.Variant != catalog.DefaultVariant || t.Text == "" || t.Status.Declines():
		case at < 0:
			kept = append(kept, t)
		case t.Status.Teaches() && !kept[at].Status.Teaches():
			kept[at] = t
		}
	}
	e.Translations = kept
}

// readPairs returns terms with their translations, drafts too.
func readPairs(cmd *cobra.Command, path string, from, to catalog.Language) ([]catalog.Entry, error) {
	if freedict.Recognizes(path) {
		return read(cmd, path, func(file format.File) ([]catalog.Entry, error) { return freedict.Read(file, from, to) })
	}
	entries, isTable, err := readRows(cmd, path, format.Languages{From: from, To: to},
		func(file format.File) ([]catalog.Entry, error) { return table.ReadTerms(file, from, to) },
		func(e *catalog.Entry) bool { keepPreferred(e); return e.Text != "" })
	if err == nil && !isTable && !slices.ContainsFunc(entries, func(e catalog.Entry) bool { return len(e.Translations) > 0 }) {
		err = fmt.Errorf("%s: nothing has both a term in %s and a preferred term in %s; convert joins an RF2 extension to its source terms with --earlier", path, from, to)
	}
	return entries, err
}

// readTranslated returns the rows that have both a term and a translation which is no draft.
func readTranslated(cmd *cobra.Command, path string, from, to catalog.Language) ([]catalog.Entry, error) {
	entries, err := readPairs(cmd, path, from, to)
	if err != nil {
		return nil, err
	}
	all, first := len(entries), catalog.Place{}
	entries = slices.DeleteFunc(entries, func(e catalog.Entry) bool {
		_, ok := terms.Usable(&e, to)
		if !ok && first.Line == 0 {
			first = e.Place
		}
		return !ok
	})
	if len(entries) == 0 {
		return nil, fmt.Errorf(`%s: no row has both a term in %s and a translation into %s whose column "status", if there is one, says "approved"`, first.File, from, to)
	}
	if len(entries) < all {
		say(cmd, "%s: left out %d of %d rows, from this one on, that lack a term or a translation or are not approved", first, all-len(entries), all)
	}
	return entries, nil
}

// readSources returns terms to draft, and never their translations.
func readSources(cmd *cobra.Command, path string, from, to catalog.Language) ([]catalog.Entry, error) {
	entries, _, err := readRows(cmd, path, format.Languages{From: from, To: to},
		func(file format.File) ([]catalog.Entry, error) { return table.ReadSourceTerms(file, from) },
		func(e *catalog.Entry) bool { e.Translations = nil; return e.Text != "" })
	if err == nil && !slices.ContainsFunc(entries, func(e catalog.Entry) bool { return e.Text != "" }) {
		err = fmt.Errorf("%s: no row has a term in %s", inputName(path), from)
	}
	return entries, err
}

func inputName(path string) string {
	if path == "-" {
		return "standard input"
	}
	return path
}

// readConcepts returns entries as table.ReadConcepts does: their text is the full name without its tag.
func readConcepts(cmd *cobra.Command, path string, from, to catalog.Language) ([]catalog.Entry, error) {
	entries, _, err := readRows(cmd, path, format.Languages{From: from, To: to}, table.ReadConcepts, func(e *catalog.Entry) bool {
		name, _ := snomed.CutTag(e.FullName)
		if e.Text != "" && e.Text != name {
			e.Synonyms = slices.Concat([]string{e.Text}, e.Synonyms)
		}
		e.Text, e.Translations = name, nil
		return e.ID != "" && (name != "" || len(e.Synonyms)+len(e.Parents) > 0)
	})
	if err == nil && len(entries) == 0 {
		err = fmt.Errorf("%s: no concept has an id, and a term in %s or a parent", inputName(path), from)
	}
	return entries, err
}

func readNeighbours(cmd *cobra.Command, path string, from, to catalog.Language) ([]catalog.Entry, error) {
	entries, _, err := readRows(cmd, path, format.Languages{From: from},
		func(file format.File) ([]catalog.Entry, error) { return table.ReadNeighbours(file, from, to) },
		func(e *catalog.Entry) bool {
			keepPreferred(e)
			others := slices.DeleteFunc(e.Translations, func(t catalog.Translation) bool { return t.Language.Serves(to) || !t.Status.Teaches() })
			*e = catalog.Entry{ID: e.ID, Place: e.Place, Translations: others}
			return e.ID != "" && len(others) > 0
		})
	if err == nil && len(entries) == 0 {
		err = fmt.Errorf("%s: no concept has an id and an approved term in a language other than %s and %s", inputName(path), from, to)
	}
	return entries, err
}
