package table

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/snomed"
)

// Sheets say which of SNOMED International's sheets to write, and for which language reference sets.
type Sheets struct {
	Additions, Replacements bool
	Refsets                 []snomed.Refset // the first is the main one, whose name is by default the language's in English
	Compared                bool            // the ids are those of what is published, so a term that has one is never an addition
}

const (
	refsetPairs        = 5 // of a reference set and an acceptability, in a row
	inactivationReason = "Outdated"
)

// A descriptionSheet gives each change that it is for a row.
type descriptionSheet struct {
	name           string
	isReplacements bool
	headings       []string // up to the new term
	cells          func(*catalog.Entry, change) []string
}

var (
	additionsSheet = descriptionSheet{
		"Description Additions", false,
		[]string{"Concept ID", "GB/US FSN Term (For reference only)", "Preferred Term (For reference only)", "Translated Term"},
		func(e *catalog.Entry, c change) []string { return []string{e.ID, e.FullName, e.Text, c.added.Text} },
	}
	replacementsSheet = descriptionSheet{
		"Description Replacements", true,
		[]string{
			"Concept ID", "Description ID", "Preferred Term (For reference only)", "Term (For reference only)", "Inactivation Reason",
			"Association Target ID1", "Association Target ID2", "Association Target ID3", "Association Target ID4",
			"New Replacement Description ID", "Replacement term (For reference only)", "New Translated Term",
		},
		func(e *catalog.Entry, c change) []string {
			return []string{e.ID, c.retired.ID, e.Text, c.retired.Text, inactivationReason, 11: c.added.Text}
		},
	}
)

func (d descriptionSheet) columns() (columns []Column) {
	pairs := slices.Repeat([]string{"Language reference set", "Acceptability"}, refsetPairs)
	for _, name := range slices.Concat(d.headings, []string{"Language Code", "Case significance", "Type"}, pairs, []string{"Notes"}) {
		width := len(name) + 2
		if strings.Contains(name, "Term") || strings.HasSuffix(name, " ID") {
			width = max(width, 24)
		}
		columns = append(columns, Column{Name: name, Width: width})
	}
	return columns
}

// A change adds a description, retires one, or both. The one that it lacks is the zero value.
type change struct{ added, retired catalog.Translation }

// WriteDescriptions writes what a release has yet to get: approved translations without an id, and retired ones with an id.
// Where every translation is published and in force, the approved ones are all additions. Only xlsx holds both sheets.
func WriteDescriptions(out io.Writer, kind string, content *format.Content, sheets Sheets) error {
	chosen := kept([]descriptionSheet{additionsSheet, replacementsSheet}, []bool{sheets.Additions, sheets.Replacements})
	switch {
	case content.To == "":
		return errors.New("a sheet of descriptions is for one language; give it with --to")
	case len(chosen) == 0:
		return errors.New("neither additions nor replacements are asked for")
	case len(chosen) > 1 && kind != "xlsx":
		return fmt.Errorf("%s holds either additions or replacements; write xlsx for both", kind)
	}
	r := release{content, namedRefsets(sheets.Refsets, content.To), !sheets.Compared && isPublished(content)}
	count := 0
	for _, sheet := range []descriptionSheet{additionsSheet, replacementsSheet} {
		rows := 0
		if err := eachRow(content, r.rowsOf(sheet), func([]string) error { rows++; return nil }); err != nil {
			return err
		}
		if slices.ContainsFunc(chosen, func(d descriptionSheet) bool { return d.name == sheet.name }) {
			count += rows
		} else if rows > 0 {
			content.Warnings = append(content.Warnings, fmt.Sprintf("left out changes that belong in the sheet %q: %d", sheet.name, rows))
		}
	}
	if count == 0 {
		return fmt.Errorf("no approved change in %s is left for the sheet %q", content.To, chosen[0].name)
	}
	var w Writer
	var err error
	for i, sheet := range chosen {
		switch {
		case i > 0:
			err = w.(*workbookWriter).nextSheet(sheet.name, sheet.columns())
		case kind == "xlsx":
			w, err = newWorkbookWriter(out, sheet.name, sheet.columns())
		default:
			w, err = NewWriter(out, kind, sheet.columns())
		}
		if err == nil {
			err = eachRow(content, r.rowsOf(sheet), w.Write)
		}
		if err != nil {
			return err
		}
	}
	return w.Close()
}

type release struct {
	*format.Content
	refsets     []snomed.Refset
	isPublished bool
}

// namedRefsets keeps those that a sheet can tell by their names.
func namedRefsets(refsets []snomed.Refset, to catalog.Language) []snomed.Refset {
	named := make([]snomed.Refset, max(1, len(refsets)))
	copy(named, refsets)
	named[0].Name = cmp.Or(named[0].Name, display.English.Languages().Name(language.Make(string(to.Base()))), string(to))
	return slices.DeleteFunc(named, func(r snomed.Refset) bool { return r.Name == "" })
}

func isPublished(content *format.Content) bool {
	for e := range inForce(content) {
		if slices.ContainsFunc(e.Translations, func(t catalog.Translation) bool { return t.Language == content.To && (t.ID == "" || t.Retired) }) {
			return false
		}
	}
	return true
}

func (r release) changes(e *catalog.Entry) (changes []change) {
	isAwaited := map[catalog.Role]bool{}
	for _, t := range e.Translations {
		switch {
		case t.Language != r.To || t.Retired || t.Text == "" || t.ID != "" && !r.isPublished:
		case t.Status == catalog.Approved:
			changes = append(changes, change{added: t})
		default:
			isAwaited[t.Role] = true
		}
	}
	slices.SortStableFunc(changes, func(a, b change) int { return cmp.Compare(a.added.Role, b.added.Role) }) // preferred terms first
	for _, t := range e.Translations {
		if t.Language != r.To || !t.Retired || t.ID == "" {
			continue
		}
		if i := slices.IndexFunc(changes, func(c change) bool { return c.retired.ID == "" && c.added.Role == t.Role }); i >= 0 {
			changes[i].retired = t
		} else if t.Status == catalog.Approved || !isAwaited[t.Role] { // or it is half of a replacement that nobody has approved
			changes = append(changes, change{retired: t})
		}
	}
	return changes
}

func (r release) rowsOf(sheet descriptionSheet) func(*catalog.Entry) ([][]string, error) {
	return func(e *catalog.Entry) (rows [][]string, err error) {
		for _, c := range r.changes(e) {
			if (c.retired.ID != "") != sheet.isReplacements {
				continue
			}
			t, kind := c.added, "SYNONYM"
			if t.Text == "" {
				t = c.retired
			}
			if t.Role == catalog.FullName {
				kind = "FSN"
			}
			pairs, err := r.acceptabilities(t)
			switch {
			case e.ID == "":
				return nil, refuse(e, "has no concept id")
			case t.Variant != catalog.DefaultVariant:
				return nil, refuse(e, "has a female variant, which a description cannot be")
			case t.Case == "" && !t.Retired:
				return nil, refuse(e, fmt.Sprintf("has no case significance for %.80q", t.Text))
			case err != nil:
				return nil, refuse(e, err.Error())
			}
			rows = append(rows, slices.Concat(sheet.cells(e, c), []string{string(r.To.Base()), string(t.Case), kind}, pairs, []string{t.Note}))
		}
		return rows, nil
	}
}

// acceptabilities returns a row's pairs. A translation knows a reference set by its id, or by its name if it came from a sheet.
func (r release) acceptabilities(t catalog.Translation) (cells []string, err error) {
	add := func(name string, acceptability catalog.Acceptability) {
		if acceptability != "" {
			cells = append(cells, name, strings.ToUpper(string(acceptability)))
		}
	}
	refsets := r.refsets
	others := maps.Clone(t.Acceptability)
	for _, refset := range refsets {
		add(refset.Name, cmp.Or(others[refset.ID], others[refset.Name]))
		delete(others, refset.ID)
		delete(others, refset.Name)
	}
	unnamed := ""
	for _, key := range slices.Sorted(maps.Keys(others)) {
		if isDigits(key) {
			unnamed = key
		} else {
			add(key, others[key])
		}
	}
	switch {
	case len(cells) > 2*refsetPairs:
		return nil, fmt.Errorf("has a term in more than %d reference sets", refsetPairs)
	case len(cells) > 0:
	case unnamed != "" && refsets[0].ID != "" && !t.Retired:
		return nil, fmt.Errorf("has %.80q only in the reference set %s; give that a name", t.Text, unnamed)
	case t.Role == catalog.Synonym:
		add(refsets[0].Name, catalog.Acceptable)
	default:
		add(refsets[0].Name, catalog.Preferred)
	}
	return append(cells, make([]string, 2*refsetPairs-len(cells))...), nil
}
