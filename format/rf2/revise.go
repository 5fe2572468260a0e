package rf2

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"medtolk/catalog"
	"medtolk/snomed"
)

// revise brings the published descriptions in line with the entries, and sets new terms aside.
// It returns every concept with the terms that it will have.
func (p *publisher) revise(ctx context.Context) (whole []catalog.Entry, err error) {
	seen := map[string]bool{}
	for _, entry := range p.Entries {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if seen[entry.ID] && entry.ID != "" {
			return nil, fmt.Errorf("concept %s is listed twice", entry.ID)
		}
		seen[entry.ID] = true
		approved, decided := approvedSet(&entry, p.Language)
		if !decided {
			approved = p.keep(entry.ID)
		} else if err := p.replace(&entry, approved); err != nil {
			return nil, err
		}
		whole = p.appendConcept(whole, entry, approved)
	}
	for _, concept := range p.order {
		if !seen[concept] {
			whole = p.appendConcept(whole, catalog.Entry{ID: concept}, p.keep(concept))
		}
	}
	return whole, nil
}

func (p *publisher) appendConcept(whole []catalog.Entry, entry catalog.Entry, terms []catalog.Translation) []catalog.Entry {
	if len(terms) == 0 {
		return whole
	}
	id, _ := snomed.ParseID(entry.ID, snomed.Concept)
	// A changed concept is checked even if an earlier release has retired it.
	entry.Retired = entry.Retired || p.sources[id].retired && !p.changed[[2]string{entry.ID}]
	entry.Tag, entry.Translations = cmp.Or(entry.Tag, p.sources[id].tag), terms
	return append(whole, entry)
}

// keep returns the terms of a concept that stays as published.
func (p *publisher) keep(concept string) (terms []catalog.Translation) {
	for _, d := range p.published[concept] {
		if !d.now().active {
			continue
		}
		t := p.termOf(d)
		t.Acceptability = map[string]catalog.Acceptability{}
		for _, m := range p.members[d.id] {
			for acceptability, id := range acceptabilityIDs {
				if v := m.now(); v.active && p.Project.Has(v.cell(refsetColumn)) && v.cell(valueColumn) == id.String() {
					t.Acceptability[v.cell(refsetColumn)] = acceptability
				}
			}
		}
		if len(t.Acceptability) > 0 {
			terms = append(terms, t)
		}
		if len(t.Acceptability) > 0 || p.owns(d) {
			p.result.Kept++
		}
	}
	return terms
}

func (p *publisher) termOf(d *component) catalog.Translation {
	v := d.now()
	letterCase, _ := snomed.ParseID(v.cell(caseColumn), snomed.Concept)
	t := catalog.Translation{Language: p.Language, Text: v.cell(termColumn), Case: cases[caseNumber(letterCase)]}
	if v.cell(typeColumn) == snomed.FullNameType.String() {
		t.Role = catalog.FullName
	}
	return t
}

// owns reports whether a description is the module's to change. Of another's, only the acceptability is.
func (p *publisher) owns(d *component) bool { return d.now().module == p.module }

// replace makes the approved terms a concept's whole set, and fills in their case.
func (p *publisher) replace(entry *catalog.Entry, approved []catalog.Translation) error {
	left := slices.Clone(p.published[entry.ID])
	for i := range approved {
		t := &approved[i]
		if t.Case == "" {
			t.Case = snomed.ProposeCase(t.Text, p.Language, entry)
		}
		if caseIDs[t.Case] == 0 {
			return fmt.Errorf("concept %s, %.80q: the case significance must be ci, cI or CS, not %q", entry.ID, t.Text, t.Case)
		}
		if d := p.match(left, *t); d == nil {
			p.fresh = append(p.fresh, freshTerm{entry.ID, *t})
			p.result.Added++
		} else {
			left = slices.DeleteFunc(left, func(other *component) bool { return other == d })
			switch wasActive, changed := d.now().active, p.describe(d, entry.ID, *t); {
			case !changed && t.Variant == catalog.DefaultVariant && p.inProject(*t):
				p.result.Kept++
				continue
			case wasActive:
				p.result.Changed++
			default:
				p.result.Added++
			}
		}
		p.changed[[2]string{entry.ID, t.Text}], p.changed[[2]string{entry.ID}] = true, true
	}
	for _, d := range left {
		if p.drop(d) {
			p.result.Inactivated++
			p.changed[[2]string{entry.ID}] = true
		}
	}
	return nil
}

func (p *publisher) inProject(t catalog.Translation) bool {
	for refset := range t.Acceptability {
		if !p.Project.Has(refset) {
			return false
		}
	}
	return true
}

// match returns the description of a term, if it has had one: an active one first, and then the one that it names.
func (p *publisher) match(descriptions []*component, t catalog.Translation) (best *component) {
	rank := func(d *component) int {
		active := d.now().active
		return slices.Index([]bool{active && d.id == t.ID, active && p.owns(d), active, d.id == t.ID, true}, true)
	}
	for _, d := range descriptions {
		if (d.now().active || p.owns(d)) && sameTerm(t, p.termOf(d)) && (best == nil || rank(d) < rank(best)) {
			best = d
		}
	}
	return best
}

// describe makes a description say what a term does.
func (p *publisher) describe(d *component, concept string, t catalog.Translation) (changed bool) {
	switch before := d.now(); {
	case len(d.versions) == 0:
		kind := snomed.SynonymType
		if t.Role == catalog.FullName {
			kind = snomed.FullNameType
		}
		changed = p.set(d, true, concept, p.code, kind.String(), t.Text, caseIDs[t.Case].String())
	case p.owns(d):
		changed = p.set(d, true, concept, before.cell(languageColumn), before.cell(typeColumn), before.cell(termColumn), caseIDs[t.Case].String())
		if !before.active {
			p.dropMember(snomed.DescriptionInactivation.String(), d.id)
		}
	default:
		p.borrowed[before.module] = true
	}
	acceptability := p.Project.Acceptability(t)
	for _, refset := range p.Project.Refsets {
		if value, ok := acceptability[refset.ID]; ok {
			changed = p.setMember(languageFile(p.code), refset.ID, d.id, acceptabilityIDs[value].String()) || changed
		} else {
			changed = p.dropMember(refset.ID, d.id) || changed
		}
	}
	return changed
}

// drop takes a description out of use, and reports whether it was in use.
func (p *publisher) drop(d *component) (changed bool) {
	for _, refset := range p.Project.Refsets {
		changed = p.dropMember(refset.ID, d.id) || changed
	}
	if !p.owns(d) || !p.inactivate(d) {
		return changed
	}
	for _, m := range p.members[d.id] {
		if p.components[[2]string{languageHeader, m.id}] == m {
			p.inactivate(m)
		}
	}
	if len(d.versions) > 0 {
		p.setMember(attributeFile, snomed.DescriptionInactivation.String(), d.id, snomed.Outdated.String())
	}
	return true
}
