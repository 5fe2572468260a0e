// Package obo reads the terms of an ontology in the OBO flat file format, versions 1.2 and 1.4.
//
// A header is followed by stanzas, which open with a line such as "[Term]". Both are made of lines
//
//	tag: value {modifier="…"} ! comment
//
// Stanzas with one id describe one term. The format has no language tags, so all text is in the source language.
package obo

import (
	"cmp"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/format"
)

type clause struct {
	tag, value string
	place      catalog.Place
}

type term struct {
	catalog.Entry
	namespace string
}

type reader struct {
	content          *format.Content
	terms            []*term
	byID             map[string]*term
	defaultNamespace string
	scopes           map[string]string // that the header gives to types of synonym
	leftOut          format.LeftOut
}

// Read reads an ontology's terms, and passes over its relations and instances.
func Read(file format.File, languages format.Languages) (*format.Content, error) {
	content, err := file.Text()
	if err != nil {
		return nil, err
	}
	r := reader{content: &format.Content{Languages: languages}, byID: map[string]*term{}, scopes: map[string]string{}, leftOut: format.LeftOut{}}
	var opening clause
	var clauses []clause
	for number, line := range lines(content) {
		place := catalog.Place{File: file.Name, Line: number}
		tag, value, isClause := strings.Cut(line, ":")
		switch tag = strings.TrimSpace(tag); {
		case line == "" || line[0] == '!':
		case line[0] == '[' && strings.HasSuffix(bare(line), "]"):
			if err := r.stanza(opening, clauses); err != nil {
				return nil, err
			}
			opening, clauses = clause{tag: bare(line), place: place}, clauses[:0]
		case !isClause || strings.ContainsAny(tag, " <\""):
			return nil, place.Errorf("not OBO: %.40q is neither \"tag: value\" nor the opening of a stanza", line)
		default:
			clauses = append(clauses, clause{tag, strings.TrimSpace(value), place})
		}
	}
	if err := r.stanza(opening, clauses); err != nil {
		return nil, err
	}
	return r.finish(file.Name)
}

func (r *reader) stanza(opening clause, clauses []clause) error {
	if opening.tag == "" {
		r.header(clauses)
	}
	if opening.tag != "[Term]" {
		return nil
	}
	var id string
	for _, c := range clauses {
		if c.tag != "id" {
			continue
		}
		if id != "" {
			return c.place.Errorf("the term %.80s has a second id; is a line [Term] missing?", id)
		}
		id = bare(c.value)
	}
	if id == "" {
		return opening.place.Errorf("the term has no id")
	}
	if r.byID[id] == nil {
		r.byID[id] = &term{ID: id, Place: opening.place}
		r.terms = append(r.terms, r.byID[id])
	}
	for _, c := range clauses {
		if err := r.add(r.byID[id], c); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) header(clauses []clause) {
	for _, c := range clauses {
		switch c.tag {
		case "ontology":
			r.content.Title = bare(c.value)
		case "data-version":
			r.content.Version = bare(c.value)
		case "default-namespace":
			r.defaultNamespace = bare(c.value)
		case "synonymtypedef":
			name, rest, _ := strings.Cut(c.value, " ")
			if _, words, _ := quoted(strings.TrimSpace(rest)); len(words) > 0 {
				r.scopes[name] = words[0]
			}
		}
	}
}

func (r *reader) add(t *term, c clause) error {
	var value string
	var words []string
	switch c.tag {
	case "id", "name", "is_a", "is_obsolete", "subset", "namespace":
		value = bare(c.value)
	case "def", "synonym", "exact_synonym", "broad_synonym", "narrow_synonym", "related_synonym":
		var ok bool
		if value, words, ok = quoted(c.value); !ok {
			return c.place.Errorf("the text after %s: must be in quotes", c.tag)
		}
	}
	switch {
	case value == "":
	case len(value) > format.MaxTextSize && c.tag == "def":
		r.leftOut["definitions over the limit of a text"]++
	case len(value) > format.MaxTextSize:
		return c.place.Errorf("a text is over the limit of %d bytes", format.MaxTextSize)
	case c.tag == "name":
		if t.Text = cmp.Or(t.Text, value); t.Text != value {
			r.leftOut["names after a term's first"]++
		}
	case c.tag == "def":
		t.Definition = cmp.Or(t.Definition, value)
	case c.tag == "is_a":
		t.Parents = append(t.Parents, value)
	case c.tag == "is_obsolete":
		t.Retired = t.Retired || value == "true"
	case c.tag == "subset":
		t.Group = cmp.Or(t.Group, value)
	case c.tag == "namespace":
		t.namespace = value
	case c.tag == "exact_synonym", c.tag == "synonym" && r.isExact(words):
		t.Synonyms = append(t.Synonyms, value)
	case strings.HasSuffix(c.tag, "synonym"):
		r.leftOut["synonyms that are obsolete or not EXACT"]++
	}
	return nil
}

// isExact judges a synonym by its scope and type, of which either may be absent. A type's own scope wins.
func (r *reader) isExact(words []string) bool {
	if len(words) == 0 {
		return false
	}
	kind := words[len(words)-1]
	return cmp.Or(r.scopes[kind], words[0]) == "EXACT" && kind != "obsolete_synonym"
}

func (r *reader) finish(name string) (*format.Content, error) {
	for _, t := range r.terms {
		if t.Text == "" {
			r.leftOut["terms with no name"]++
			continue
		}
		t.Group = cmp.Or(t.Group, t.namespace, r.defaultNamespace)
		t.Synonyms, t.Parents = others(t.Synonyms, t.Text), others(t.Parents, t.ID)
		r.content.Entries = append(r.content.Entries, t.Entry)
	}
	if len(r.content.Entries) == 0 {
		return nil, format.Missing(name, r.content.From, nil)
	}
	r.content.WarnOf(name, r.leftOut)
	return r.content, nil
}

// others keeps the first of equal items, and none that is own.
func others(items []string, own string) []string {
	seen := map[string]bool{own: true}
	return slices.DeleteFunc(items, func(item string) (repeated bool) {
		repeated, seen[item] = seen[item], true
		return repeated
	})
}
