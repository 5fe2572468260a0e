package rf2

import (
	"context"
	"fmt"
	"strings"

	"medtolk/catalog"
	"medtolk/snomed"
)

// A sourceConcept is what the release rules need to know of a concept that has no entry.
type sourceConcept struct {
	tag                  string
	retired              bool
	tagDate, retiredDate date
}

// load reads what has been released: all of the module, and of other modules the terms in the language.
func (p *publisher) load(ctx context.Context) error {
	files, err := gather(ctx, p.Earlier, full)
	if err != nil {
		return err
	}
	for i := range p.Entries {
		for _, t := range p.Entries[i].Translations {
			if id, err := snomed.ParseID(t.ID, snomed.Description); err == nil {
				p.unused[id] = true
				p.noteItem(id)
			}
		}
	}
	if err := scanAll(ctx, files, p.take); err != nil {
		return err
	}
	if p.lastDate > p.today {
		return fmt.Errorf("the date %s is before that of the earlier release, %s", p.today, p.lastDate)
	}
	return nil
}

func (p *publisher) noteItem(id snomed.ID) {
	if item, namespace := id.Split(); namespace == p.Project.Namespace {
		p.highest = max(p.highest, item)
	}
}

func (p *publisher) take(r *row) {
	header := r.file.header
	if header == descriptionHeader {
		p.noteItem(r.id(0))
	}
	if r.date == undated || r.module == 0 {
		return // a tool's work in progress, which nobody has released
	}
	p.moduleDates[r.module] = max(p.moduleDates[r.module], r.date)
	isTerm, isMember := false, false
	switch header {
	case conceptHeader:
		if c := p.sources[r.id(0)]; r.date >= c.retiredDate {
			c.retired, c.retiredDate = !r.active, r.date
			p.sources[r.id(0)] = c
		}
	case descriptionHeader:
		delete(p.unused, r.id(0))
		kind, code := r.id(typeColumn), r.cells[languageColumn]
		isTerm = strings.EqualFold(string(code), p.code) && (kind == snomed.SynonymType || kind == snomed.FullNameType)
		if kind == snomed.FullNameType && r.active && string(code) == "en" {
			if c := p.sources[r.id(conceptColumn)]; r.date >= c.tagDate {
				_, tag := snomed.CutTag(string(r.cells[termColumn]))
				c.tag, c.tagDate = strings.Clone(tag), r.date
				p.sources[r.id(conceptColumn)] = c
			}
		}
	case languageHeader:
		isMember = p.Project.Has(string(r.cells[refsetColumn]))
	}
	if r.module != p.module && !isTerm && !isMember {
		return
	}
	p.lastDate = max(p.lastDate, r.date)
	in := p.layoutOf(r, isMember)
	switch c := p.record(r, in); {
	case c == nil:
	case isTerm:
		concept := string(r.cells[conceptColumn])
		if p.published[concept] == nil {
			p.order = append(p.order, concept)
		}
		p.published[concept] = append(p.published[concept], c)
	case header == languageHeader || header == attributeHeader || header == dependencyHeader:
		referred := string(r.cells[componentColumn])
		p.members[referred] = append(p.members[referred], c)
	}
}

// layoutOf returns the file that a row is carried over to, with a proper name where its own had none.
func (p *publisher) layoutOf(r *row, inOwnRefset bool) layout {
	f := r.file
	switch {
	case f.header == descriptionHeader:
		code, err := catalog.ParseLanguage(string(r.cells[languageColumn]))
		if err != nil {
			r.fail("%w", err)
		}
		in := descriptionFile(string(code.Base()))
		if r.id(typeColumn) == snomed.DefinitionType {
			in.stem = "sct2_TextDefinition_"
		}
		return in
	case inOwnRefset:
		return languageFile(p.code)
	case f.stem != "":
		return layout{f.stem, f.language, f.header}
	}
	for _, in := range []layout{conceptFile, relationshipFile, attributeFile, dependencyFile, formatFile} {
		if in.header == f.header {
			return in
		}
	}
	return languageFile(p.code)
}
