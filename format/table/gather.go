package table

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/text"
)

// maxTranslations is the most that one entry has, in all languages.
const maxTranslations = 1000

// firstComes is the role of a row that states none: the entry's first such translation is preferred, and the others are synonyms.
const firstComes catalog.Role = "first comes"

// A gathering merges rows into entries. It takes in every language, and finish keeps those that were asked for.
type gathering struct {
	format.Content
	layout
	name         string
	byID, byText map[string]int            // the second has the entries without an id
	languages    map[catalog.Language]bool // of the translations
	sources      map[catalog.Language]bool // other than From
	remarks      []remark
}

// A remark is one warning for all the rows that it is true of.
type remark struct {
	message string
	first   catalog.Place
	count   int
}

func newGathering(name string, languages format.Languages, l layout) *gathering {
	return &gathering{
		Languages: languages, layout: l, name: name, byID: map[string]int{}, byText: map[string]int{},
		languages: map[catalog.Language]bool{}, sources: map[catalog.Language]bool{},
	}
}

func (g *gathering) remark(place catalog.Place, message string) {
	if i := slices.IndexFunc(g.remarks, func(r remark) bool { return r.message == message }); i >= 0 {
		g.remarks[i].count++
	} else {
		g.remarks = append(g.remarks, remark{message, place, 1})
	}
}

func (g *gathering) warnOfColumns(s *sheet) {
	var names []string
	for column := range s.header.width() {
		if !s.taken[column] && slices.ContainsFunc(s.body, func(r row) bool { return r.cell(column) != "" }) {
			names = append(names, fmt.Sprintf("%.40q", s.header.cell(column)))
		}
	}
	if len(names) > 0 {
		g.Warn(s.place(s.header), "columns left out: %.400s", strings.Join(names, ", "))
	}
}

// isSource reports whether a file's source side, which is in that language, is the one that was asked for.
func (g *gathering) isSource(language catalog.Language) bool {
	if !language.Serves(g.From) {
		g.sources[language] = true
	}
	return language.Serves(g.From)
}

// language reads a cell that names a translation's language. Without one, it is the language that was asked for.
func (g *gathering) language(cell string) (catalog.Language, error) {
	if cell == "" && g.To == "" {
		return "", errors.New("the file does not say which language it is translated into; give that with --to")
	}
	if language := catalog.Language(cmp.Or(cell, string(g.To))); cell == "" || g.languages[language] {
		return language, nil
	}
	return catalog.ParseLanguage(cell)
}

// addRow adds what was read from a row, unless that went wrong or a spreadsheet has damaged its id.
func (g *gathering) addRow(s *sheet, r row, idColumn int, e catalog.Entry, readErr error) error {
	if err := cmp.Or(placed(e.Place, readErr), s.checkID(r.cell(idColumn), r, idColumn)); err != nil {
		return err
	}
	if g.globalIDs && e.ID == "" && len(e.Translations) > 0 {
		return e.Place.Errorf("the row has no id; repeat the id in each of its rows")
	}
	if g.sctIDs && !isDigits(e.ID) {
		return e.Place.Errorf("%.40q is no concept id, which has only digits; take the ids from their source again, as text", e.ID)
	}
	return g.add(e)
}

// add merges a row into its entry.
func (g *gathering) add(row catalog.Entry) error {
	if row.ID == "" && row.Text == "" {
		if len(row.Translations) > 0 {
			g.remark(row.Place, "a translation with neither an id nor a source text is left out")
		}
		return nil
	}
	e := g.entry(row)
	if disagree(e.Group, row.Group) || disagree(e.Tag, row.Tag) || disagree(e.FullName, row.FullName) || disagree(e.Definition, row.Definition) {
		g.remark(row.Place, "an entry's second subset, domain, tag, full name or definition is left out")
	}
	e.Text, e.Group, e.Tag = cmp.Or(e.Text, row.Text), cmp.Or(e.Group, row.Group), cmp.Or(e.Tag, row.Tag)
	e.FullName, e.Definition, e.Case = cmp.Or(e.FullName, row.FullName), cmp.Or(e.Definition, row.Definition), cmp.Or(e.Case, row.Case)
	e.Synonyms, e.Parents, e.Retired = append(e.Synonyms, row.Synonyms...), append(e.Parents, row.Parents...), e.Retired || row.Retired
	if err := e.Add(row.Marks); err != nil {
		return row.Place.Errorf("%.80q %w", e.Text, err)
	}
	for _, t := range row.Translations {
		g.languages[t.Language] = true
		t.Origin, t.SourceText = cmp.Or(t.Origin, filepath.Base(g.name)), cmp.Or(t.SourceText, row.Text)
		if t.SourceText == row.Text && row.Text != "" && !disagree(row.Text, e.Text) { // another style of space makes no other source text
			t.SourceText = e.Text
		}
		if err := g.addTranslation(e, t); err != nil {
			return row.Place.Errorf("%.80q %w", cmp.Or(e.Text, e.ID), err)
		}
	}
	return nil
}

// entry returns a row's entry, which is good until the next call.
func (g *gathering) entry(row catalog.Entry) *catalog.Entry {
	if i, ok := g.byID[row.ID]; ok && !g.globalIDs && disagree(g.Entries[i].Text, row.Text) {
		g.remark(row.Place, "another source text under an id that is taken gets an entry with no id")
		row.ID = ""
	}
	index, key := g.byID, row.ID
	if row.ID == "" {
		index, key = g.byText, text.Normalize(row.Text)
	}
	i, ok := index[key]
	if !ok {
		i, index[key] = len(g.Entries), len(g.Entries)
		g.Entries = append(g.Entries, catalog.Entry{ID: row.ID, Place: row.Place})
	}
	return &g.Entries[i]
}

func (g *gathering) addTranslation(e *catalog.Entry, t catalog.Translation) error {
	if t.Role == firstComes {
		first, ok := e.Translation(t.Language, t.Variant)
		switch t.Role = catalog.PreferredTerm; {
		case !ok || first.Variant != t.Variant || first.Text == "" || t.Text == "":
		case !disagree(first.Text, t.Text):
			if t.Status == catalog.Unstated && t.Note == "" && t.Acceptability == nil {
				return nil // the row only repeats it
			}
		case g.oneOnly:
			return fmt.Errorf("is translated both as %.80q and as %.80q; keep one", first.Text, t.Text)
		default:
			t.Role = catalog.Synonym
		}
	}
	for i := range e.Translations {
		if earlier := &e.Translations[i]; earlier.Text == t.Text && differOnlyInRefsets(*earlier, t) {
			if earlier.Acceptability == nil {
				earlier.Acceptability = t.Acceptability
			}
			maps.Copy(earlier.Acceptability, t.Acceptability)
			return nil
		}
	}
	if e.Translations = append(e.Translations, t); len(e.Translations) > maxTranslations {
		return fmt.Errorf("is over the limit of %d translations", maxTranslations)
	}
	return nil
}

func differOnlyInRefsets(a, b catalog.Translation) bool {
	a.Acceptability, b.Acceptability = nil, nil
	return a.Language == b.Language && reflect.DeepEqual(a, b)
}

// wanted returns the file's languages that were asked for, with what each is taken as.
func (g *gathering) wanted() (map[catalog.Language]catalog.Language, error) {
	if g.To != "" {
		dialect, err := format.Dialect(catalog.Place{File: g.name}, g.languages, g.To, "")
		return map[catalog.Language]catalog.Language{dialect: g.To}, err
	}
	wanted := map[catalog.Language]catalog.Language{}
	for _, found := range slices.Sorted(maps.Keys(g.languages)) {
		if as, ok := g.Target(found); ok {
			wanted[found] = as
		} else {
			g.Warn(catalog.Place{File: g.name}, "translations into %s, which is the source language, are left out", found)
		}
	}
	return wanted, nil
}

func (g *gathering) finish() (*format.Content, error) {
	wanted, err := g.wanted()
	if err != nil {
		return nil, err
	}
	holdsTerms := false
	for i := range g.Entries {
		e := &g.Entries[i]
		e.Synonyms, e.Parents = distinct(e.Synonyms), distinct(e.Parents)
		e.Translations = slices.DeleteFunc(e.Translations, func(t catalog.Translation) bool { return wanted[t.Language] == "" })
		for j := range e.Translations {
			e.Translations[j].Language = wanted[e.Translations[j].Language]
		}
		holdsTerms = holdsTerms || e.Text != "" || len(e.Translations) > 0
	}
	if !holdsTerms {
		if len(g.Entries) == 0 {
			clear(g.languages)
		}
		maps.Copy(g.languages, g.sources)
		if g.languages[g.From] {
			return nil, fmt.Errorf("%s: the file is translated into %s, not from it", g.name, g.From)
		}
		return nil, format.Missing(g.name, g.From, g.languages)
	}
	for _, language := range slices.Sorted(maps.Keys(g.sources)) {
		g.Warn(catalog.Place{File: g.name}, "source text in %s is left out, and its translations go by id", language)
	}
	for _, r := range g.remarks {
		if r.count > 1 {
			r.message += fmt.Sprintf(" (%d rows)", r.count)
		}
		g.Warn(r.first, "%s", r.message)
	}
	content := g.Content // a copy, which lets go of the indexes
	return &content, nil
}
