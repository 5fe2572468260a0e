// Package fhir reads the concepts of FHIR R4 and R5 code systems and value sets, in JSON or XML, and writes approved
// translations as a code system supplement.
//
// A concept may be listed several times: in a value set's definition and in its expansion, or in a code system and in a
// supplement of one bundle. So reading gathers all terms for each system and code, and then picks the preferred ones.
package fhir

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/text"
)

type coding struct{ system, code string }

type concept struct {
	coding
	place   catalog.Place
	terms   []term
	parents []string
	retired bool
}

// A listing is one mention of a concept in a resource.
type listing struct {
	*element
	concept *concept
}

type reader struct {
	format.Content
	whole     catalog.Place
	concepts  []*concept
	byCoding  map[coding]*concept
	languages map[string]catalog.Language // by the tag as written
	leftOut   format.LeftOut
	resources int
}

// Read reads a CodeSystem, a ValueSet, or a Bundle of them.
func Read(file format.File, languages format.Languages) (*format.Content, error) {
	root, err := parse(file)
	if err != nil {
		return nil, err
	}
	r := &reader{
		Languages: languages, whole: catalog.Place{File: file.Name},
		byCoding: map[coding]*concept{}, languages: map[string]catalog.Language{}, leftOut: format.LeftOut{},
	}
	if err := r.resource(root); err != nil {
		return nil, err
	}
	switch {
	case r.resources == 0:
		return nil, format.Unusable(r.whole.Errorf("the file holds no FHIR CodeSystem or ValueSet"))
	case len(r.concepts) == 0 && root.value == "ValueSet":
		return nil, format.Unusable(r.whole.Errorf("the value set lists no concept; give its expansion, or the code systems that it refers to"))
	case len(r.concepts) == 0:
		return nil, format.Unusable(r.whole.Errorf("the %s lists no concept", root.value))
	}
	if err := r.makeEntries(); err != nil {
		return nil, err
	}
	r.WarnOf(file.Name, r.leftOut)
	content := r.Content
	content.Warnings = slices.Compact(content.Warnings)
	return &content, nil
}

func (r *reader) place(e *element) catalog.Place {
	return catalog.Place{File: r.whole.File, Line: e.line}
}

func (r *reader) resource(e *element) error {
	var listings, expanded []listing
	switch e.value {
	case "Bundle":
		for entry := range e.all("entry") {
			for resource := range entry.all("resource") {
				if err := r.resource(resource); err != nil {
					return err
				}
			}
		}
		return nil
	case "CodeSystem":
		system, _, _ := strings.Cut(cmp.Or(e.get("supplements"), e.get("url")), "|")
		listings = r.listCodeSystem(nil, e, system, nil, e.get("hierarchyMeaning") != "part-of")
	case "ValueSet":
		listings, expanded = r.listValueSet(e)
	default:
		r.leftOut["resources of other types"]++
		return nil
	}
	if r.resources++; r.resources == 1 {
		r.Title, r.Version = text.Tidy(cmp.Or(e.get("title"), e.get("name"))), text.Tidy(e.get("version"))
	}
	if i := slices.IndexFunc(listings, func(l listing) bool { return l.concept.code == "" }); i >= 0 {
		return r.place(listings[i].element).Errorf("the concept has no code")
	}
	r.readProperties(e, slices.Concat(listings, expanded))
	return cmp.Or(r.readTerms(e, nil, listings), r.readTerms(e, e.child("expansion"), expanded))
}

func (r *reader) list(e *element, system string) listing {
	key := coding{system, text.Tidy(e.get("code"))}
	if r.byCoding[key] == nil {
		r.byCoding[key] = &concept{coding: key, place: r.place(e)}
		r.concepts = append(r.concepts, r.byCoding[key])
	}
	return listing{e, r.byCoding[key]}
}

func (r *reader) listCodeSystem(listings []listing, holder *element, system string, parent *concept, kinds bool) []listing {
	for e := range holder.all("concept") {
		l := r.list(e, system)
		if parent != nil && kinds {
			l.concept.parents = append(l.concept.parents, parent.code)
		}
		listings = r.listCodeSystem(append(listings, l), e, system, l.concept, kinds)
	}
	return listings
}

func (r *reader) listValueSet(valueSet *element) (listings, expanded []listing) {
	compose, expansion := valueSet.child("compose"), valueSet.child("expansion")
	excluded := map[coding]bool{}
	for exclude := range compose.all("exclude") {
		if exclude.child("concept") == nil && expansion == nil {
			r.leftOut["rules that exclude concepts without listing them"]++
		}
		for e := range exclude.all("concept") {
			excluded[coding{exclude.get("system"), e.get("code")}] = true
		}
	}
	for include := range compose.all("include") {
		if include.child("concept") == nil && expansion == nil {
			r.leftOut["rules that include concepts without listing them"]++
		}
		system := include.get("system")
		for e := range include.all("concept") {
			if !excluded[coding{system, e.get("code")}] {
				listings = append(listings, r.list(e, system))
			}
		}
	}
	expanded = r.listExpansion(nil, expansion)
	if total, _ := strconv.Atoi(expansion.get("total")); total > len(expanded) {
		r.Warn(r.place(expansion), "the expansion lists only %d of its %d concepts", len(expanded), total)
	}
	return listings, expanded
}

// listExpansion takes no parents: an expansion nests for navigation only, also under headings that have no code.
func (r *reader) listExpansion(listings []listing, holder *element) []listing {
	for e := range holder.all("contains") {
		if e.get("code") != "" {
			listings = append(listings, r.list(e, e.get("system")))
		}
		listings = r.listExpansion(listings, e)
	}
	return listings
}

func (r *reader) readProperties(resource *element, listings []listing) {
	standard := map[string]string{} // a resource may give the standard properties codes of its own
	for _, holder := range []*element{resource, resource.child("expansion")} {
		for property := range holder.all("property") {
			standard[property.get("code")], _ = strings.CutPrefix(property.get("uri"), namespace+"/concept-properties#")
		}
	}
	kinds := resource.get("hierarchyMeaning") != "part-of"
	for _, l := range listings {
		c := l.concept
		c.retired = c.retired || l.get("inactive") == "true"
		for property := range l.all("property") {
			name, value := property.get("code"), text.Tidy(property.choice())
			if meaning := standard[name]; meaning != "" && !strings.Contains(meaning, ":") {
				name = meaning
			}
			switch name {
			case "parent", "subsumedBy":
				if kinds {
					c.parents = append(c.parents, value)
				}
			case "child":
				if child := r.byCoding[coding{c.system, value}]; child != nil && kinds {
					child.parents = append(child.parents, c.code)
				}
			case "status":
				c.retired = c.retired || value == "retired" || value == "deprecated" || value == "inactive"
			case "inactive", "retired", "deprecated", "deprecationDate", "retirementDate":
				c.retired = c.retired || value != "false" && value != ""
			}
		}
	}
}
