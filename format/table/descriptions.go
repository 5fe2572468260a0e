package table

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"medtolk/catalog"
	"medtolk/snomed"
)

const english catalog.Language = "en"

// SNOMED International's sheets "Description Additions" and "Description Replacements" have a row a description.
var (
	descriptionHeadings = []heading{named("concept id", "conceptid"), named("translated term", "new translated term")}

	refsetHeading        = named("language reference set")
	acceptabilityHeading = named("acceptability")
)

func isDigits(id string) bool { return strings.Trim(id, "0123456789") == "" }

func forReference(name string) heading { return named(name+" (for reference only)", name) }

// descriptionColumns says where a sheet has what; -1 where it has not.
type descriptionColumns struct {
	fsn, preferred, language, letterCase, kind, notes int
	oldID, oldTerm, existingID, existingTerm          int   // of a replacement
	acceptabilities                                   []int // each follows the name of its reference set, if the sheet has those
	refsets                                           []int
}

func (g *gathering) readDescriptions(s *sheet) error {
	c := descriptionColumns{refsets: refsetHeading.columns(s.header), acceptabilities: acceptabilityHeading.columns(s.header)}
	if err := s.optional(map[*int]heading{
		&c.fsn: forReference("gb/us fsn term"), &c.preferred: forReference("preferred term"), &c.language: named("language code"),
		&c.letterCase: caseHeading, &c.kind: named("type"), &c.notes: noteHeading, &c.oldID: named("description id"), &c.oldTerm: forReference("term"),
		&c.existingID: named("new replacement description id"), &c.existingTerm: forReference("replacement term"),
	}); err != nil {
		return err
	}
	for _, column := range append(c.refsets, c.acceptabilities...) {
		s.taken[column] = true
	}
	for _, r := range s.body {
		if err := cmp.Or(s.checkID(r.cell(c.oldID), r, c.oldID), s.checkID(r.cell(c.existingID), r, c.existingID)); err != nil {
			return err
		}
		e := catalog.Entry{ID: r.cell(s.required[0]), Place: s.place(r)}
		// In the sheet of replacements, tools also fill the preferred term in the target language.
		if c.oldID < 0 && g.isSource(english) {
			e.FullName = r.cell(c.fsn)
			e.Text, e.Tag = snomed.CutTag(e.FullName)
			e.Text = cmp.Or(r.cell(c.preferred), e.Text)
		}
		var err error
		if kind := strings.ToUpper(r.cell(c.kind)); kind == "DEF" || kind == "DEFINITION" || kind == "TEXT_DEFINITION" {
			g.remark(e.Place, "a definition is left out")
		} else {
			err = g.describe(&e, c, r, r.cell(s.required[1]))
		}
		if err := g.addRow(s, r, s.required[0], e, err); err != nil {
			return err
		}
	}
	return nil
}

// describe gives an entry the row's new description, and the one that it replaces.
func (g *gathering) describe(e *catalog.Entry, c descriptionColumns, r row, term string) error {
	t := catalog.Translation{Text: term, Note: r.cell(c.notes)}
	if term == "" {
		t.Text, t.ID = r.cell(c.existingTerm), r.cell(c.existingID)
	}
	if t.Text == "" && t.ID != "" {
		g.remark(e.Place, "a replacement that is given only by its id is left out")
	}
	if t.Text == "" && r.cell(c.oldID) == "" {
		return nil
	}
	var languageErr, caseErr error
	t.Language, languageErr = g.language(r.cell(c.language))
	t.Case, caseErr = parseCase(r.cell(c.letterCase))
	if err := cmp.Or(languageErr, caseErr, c.readRole(&t, r)); err != nil {
		return err
	}
	if id := r.cell(c.oldID); id != "" {
		old := catalog.Translation{Language: t.Language, Role: t.Role, Text: r.cell(c.oldTerm), ID: id, Retired: true}
		if old.Role == firstComes {
			old.Role = catalog.PreferredTerm
		}
		e.Translations = append(e.Translations, old)
	}
	if t.Text != "" {
		e.Translations = append(e.Translations, t)
	}
	return nil
}

// readRole goes by the type, and by the first acceptability.
func (c descriptionColumns) readRole(t *catalog.Translation, r row) error {
	var first catalog.Acceptability
	for i, column := range c.acceptabilities {
		acceptability, refset := catalog.Acceptability(strings.ToLower(r.cell(column))), ""
		if i < len(c.refsets) {
			refset = r.cell(c.refsets[i])
		}
		switch {
		case acceptability == "" && refset != "":
			return fmt.Errorf("the reference set %.40q has no acceptability; write PREFERRED or ACCEPTABLE", refset)
		case acceptability != "" && acceptability != catalog.Preferred && acceptability != catalog.Acceptable:
			return fmt.Errorf("%.40q is no acceptability; write PREFERRED or ACCEPTABLE", r.cell(column))
		case refset != "" && t.Acceptability == nil:
			t.Acceptability = map[string]catalog.Acceptability{refset: acceptability}
		case refset != "":
			t.Acceptability[refset] = acceptability
		}
		first = cmp.Or(first, acceptability)
	}
	switch kind := strings.ToUpper(r.cell(c.kind)); {
	case kind == "FSN":
		t.Role = catalog.FullName
	case kind != "SYNONYM" && kind != "":
		return errors.New("the type is none of SYNONYM, FSN and DEF")
	case first == catalog.Acceptable:
		t.Role = catalog.Synonym
	default:
		t.Role = firstComes
	}
	return nil
}
