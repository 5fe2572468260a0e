package table

import (
	"cmp"
	"io"

	"medtolk/catalog"
	"medtolk/format"
)

// WriteTerms writes a term table in one of Formats: a row an entry, and further rows for translations whose status or note differs.
func WriteTerms(out io.Writer, kind string, content *format.Content) error {
	source := languageHeading(content.From)
	columns := []Column{
		{Name: "id", Width: 20}, {Name: source, Width: 50}, {Name: "subset", Width: 16}, {Name: "fsn", Width: 40}, {Name: "tag", Width: 14},
		{Name: "parents", Width: 20}, {Name: "synonyms", Width: 40}, {Name: "definition", Width: 40}, {Name: source + " case"},
	}
	return writeEntries(out, kind, content, columns, func(e *catalog.Entry) ([][]string, error) {
		if e.ID == "" && e.Text == "" {
			return nil, refuse(e, "has neither an id nor a source text")
		}
		return [][]string{{e.Group}, {e.FullName}, {e.Tag}, listCells(e.Parents), listCells(e.Synonyms), {e.Definition}, {string(e.Case)}}, nil
	})
}

// termColumns says where a sheet has what; -1 where it has not.
type termColumns struct {
	conceptColumns
	id, source, subset, definition, retired, sourceCase int
	wordings                                            []wordingColumns
}

func (s *sheet) termColumns(languages format.Languages) (c termColumns, err error) {
	if c.source, err = s.column(heading{language: languages.From}); err != nil {
		return c, err
	}
	source := cmp.Or(languageOf(s.header.cell(c.source)), languages.From)
	var fsnErr, synonymsErr, wordingErr error
	c.fsn, fsnErr = s.firstColumn(s.own(source, fsnHeading), fsnHeading)
	c.synonyms, synonymsErr = s.firstColumn(s.own(source, synonymsHeading), synonymsHeading)
	c.wordings, wordingErr = s.wordingColumns(source, languages.To)
	err = s.optional(map[*int]heading{
		&c.id: idHeading, &c.subset: subsetHeading, &c.tag: tagHeading, &c.parents: parentsHeading,
		&c.definition: definitionHeading, &c.retired: retiredHeading, &c.sourceCase: s.own(source, caseHeading),
	})
	return c, cmp.Or(err, fsnErr, synonymsErr, wordingErr)
}

func (g *gathering) readTermTable(s *sheet) error {
	if s.isList {
		for _, r := range s.body {
			if err := g.add(catalog.Entry{Text: r.cell(0), Place: s.place(r)}); err != nil {
				return err
			}
		}
		return nil
	}
	c, err := s.termColumns(g.Languages)
	if err != nil {
		return err
	}
	g.expect(c.wordings)
	for _, r := range s.body {
		e, err := c.entry(s, r)
		if err != nil {
			return err
		}
		g.warnOfUnread(c.wordings, r, &e)
		if err := g.add(e); err != nil {
			return err
		}
	}
	return nil
}

func (c termColumns) entry(s *sheet, r row) (catalog.Entry, error) {
	e := catalog.Entry{ID: r.cell(c.id), Group: r.cell(c.subset), FullName: r.cell(c.fsn), Definition: r.cell(c.definition), Place: s.place(r)}
	if err := cmp.Or(s.checkID(e.ID, r, c.id), c.merge(&e, s, r)); err != nil {
		return e, err
	}
	if c.source >= 0 { // or else the full name without its tag stands in
		e.Text = r.cell(c.source)
	}
	var retiredErr, caseErr error
	e.Retired, retiredErr = isTicked(r.cell(c.retired), retiredHeading)
	e.Case, caseErr = parseCase(r.cell(c.sourceCase))
	err := cmp.Or(retiredErr, caseErr, readWordings(c.wordings, r, &e))
	return e, placed(e.Place, err)
}
