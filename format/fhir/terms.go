package fhir

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/text"
)

const (
	fullNameCode     = "900000000000003001"
	synonymCode      = "900000000000013009"
	definitionCode   = "900000000000550004"
	preferredCode    = "900000000000548007"
	acceptableCode   = "900000000000549004"
	maintenanceCodes = "http://terminology.hl7.org/CodeSystem/hl7TermMaintInfra"
	preferredUseCode = "preferredForLanguage"

	translationURL = namespace + "/StructureDefinition/translation"
	standardsURL   = namespace + "/StructureDefinition/structuredefinition-standards-status"
	useContextURL  = "http://snomed.info/fhir/StructureDefinition/designation-use-context"
)

// A use is what a term is for. Those before synonym can be the preferred term, and the earliest wins.
type use int

const (
	display use = iota
	preferredForLanguage
	translatedDisplay
	unspecified
	preferredInDialect
	synonym
	fullName
	definition
	otherUse
)

var usesByCode = map[string]use{
	preferredUseCode: preferredForLanguage, "display": translatedDisplay,
	synonymCode: synonym, "synonym": synonym, fullNameCode: fullName, definitionCode: definition, "definition": definition,
}

type term struct {
	text          string
	language      catalog.Language // empty until the language of the displays is known
	use           use
	status        catalog.Status
	acceptability map[string]catalog.Acceptability
}

// readTerms gives each concept the terms that a resource has for it. An expansion may have a language of its own.
func (r *reader) readTerms(resource, expansion *element, listings []listing) error {
	terms := make([][]term, len(listings))
	for i, l := range listings {
		terms[i] = r.termsOf(l.element)
		if slices.ContainsFunc(terms[i], func(t term) bool { return len(t.text) > format.MaxTextSize && t.use != definition }) || len(l.concept.code) > format.MaxTextSize {
			return r.place(l.element).Errorf("a text is over the limit of %d bytes", format.MaxTextSize)
		}
	}
	language := r.displayLanguage(resource, expansion, terms)
	if language.Serves(r.From) && language != r.To {
		language = r.From // so that it wins over the designations of other dialects
	}
	status := map[string]catalog.Status{"active": catalog.Approved, "draft": catalog.Draft}[resource.get("status")]
	for i, l := range listings {
		for _, t := range terms[i] {
			t.language, t.status = cmp.Or(t.language, language), status
			switch {
			case t.language == "", t.use == display && expansion != nil && r.isFallback(t, terms[i]):
			case len(t.text) > format.MaxTextSize:
				r.leftOut["definitions over the limit of a text"]++
			default:
				l.concept.terms = append(l.concept.terms, t)
			}
		}
	}
	return nil
}

func (r *reader) termsOf(e *element) (terms []term) {
	add := func(tag, value string, t term) {
		t.text, t.language = text.Tidy(value), r.language(tag)
		switch {
		case t.text == "":
		case t.use == otherUse:
			r.leftOut["designations that are withdrawn, or for other uses than a term"]++
		case tag != "" && t.language == "":
			r.leftOut["designations whose language is not a known tag"]++
		default:
			terms = append(terms, t)
		}
	}
	for _, field := range []struct {
		name            string
		own, translated use
	}{{"display", display, translatedDisplay}, {"definition", definition, definition}} {
		add("", e.get(field.name), term{use: field.own})
		for _, translation := range e.child(field.name).extensions(translationURL) {
			add(translation.extension("lang"), translation.extension("content"), term{use: field.translated})
		}
	}
	for designation := range e.all("designation") {
		add(designation.get("language"), designation.get("value"), useOf(designation))
	}
	return terms
}

func useOf(designation *element) term {
	if status := designation.extension(standardsURL); status == "withdrawn" || status == "deprecated" {
		return term{use: otherUse}
	}
	t := term{use: unspecified}
	if stated := designation.child("use"); stated != nil {
		t.use = otherUse
		for _, coding := range slices.AppendSeq([]*element{stated}, designation.all("additionalUse")) {
			if known, ok := usesByCode[coding.get("code")]; ok {
				t.use = min(t.use, known)
			}
		}
	}
	for _, context := range designation.extensions(useContextURL) {
		refset, role := context.extension("context"), context.extension("role")
		if refset == "" || role != preferredCode && role != acceptableCode {
			continue
		}
		if t.acceptability == nil {
			t.acceptability = map[string]catalog.Acceptability{}
		}
		t.acceptability[refset] = catalog.Acceptable
		if role == preferredCode {
			t.acceptability[refset] = catalog.Preferred
			if t.use == synonym {
				t.use = preferredInDialect
			}
		}
	}
	return t
}

// language is empty for a tag that is absent or unknown.
func (r *reader) language(tag string) catalog.Language {
	language, ok := r.languages[tag]
	if !ok {
		language, _ = catalog.ParseLanguage(tag)
		r.languages[tag] = language
	}
	return language
}

// displayLanguage is empty where all that can be told is that the displays are not in the source language.
func (r *reader) displayLanguage(resource, expansion *element, terms [][]term) catalog.Language {
	for parameter := range expansion.all("parameter") {
		if parameter.get("name") == "displayLanguage" {
			first, _, _ := strings.Cut(strings.ReplaceAll(parameter.choice(), ";", ","), ",") // as in Accept-Language
			if language := r.language(first); language != "" {
				return language
			}
		}
	}
	if language := r.language(resource.get("language")); language != "" {
		return language
	}
	var displays, sourceAgrees, sourceDiffers int
	repeats := map[catalog.Language]int{}
	for _, terms := range terms {
		if len(terms) == 0 || terms[0].use != display {
			continue
		}
		displays++
		repeated := repeatedIn(terms[0], terms)
		for _, language := range repeated {
			repeats[language]++
		}
		if slices.ContainsFunc(repeated, r.From.Serves) {
			sourceAgrees++
		} else if slices.ContainsFunc(terms, func(t term) bool { return t.use < synonym && t.language.Serves(r.From) }) {
			sourceDiffers++
		}
	}
	// Many names are alike in two languages, so only nearly all of them tell.
	alike := slices.DeleteFunc(slices.Sorted(maps.Keys(repeats)), func(l catalog.Language) bool { return 10*repeats[l] < 9*displays })
	switch {
	case displays == 0 || slices.ContainsFunc(alike, r.From.Serves):
		return r.From
	case len(alike) > 0:
		r.Warn(r.place(resource), "the resource states no language; its displays repeat the designations in %s, and are taken as that", alike[0])
		return alike[0]
	case sourceAgrees < 9*sourceDiffers:
		r.Warn(r.place(resource), "the resource states no language; its displays differ from the designations in %s, and are left out", r.From)
		return ""
	}
	r.Warn(r.place(resource), "the resource states no language; its displays are taken as %s", r.From)
	return r.From
}

// repeatedIn returns the languages whose designations have a display's text.
func repeatedIn(shown term, terms []term) (languages []catalog.Language) {
	for _, t := range terms {
		if t.language != "" && t.text == shown.text && !slices.Contains(languages, t.language) {
			languages = append(languages, t.language)
		}
	}
	return languages
}

// isFallback reports whether a server has shown another language's term, for want of one in the language asked for.
func (r *reader) isFallback(shown term, terms []term) bool {
	repeated := repeatedIn(shown, terms)
	return shown.language != r.From && len(repeated) > 0 && !slices.ContainsFunc(repeated, shown.language.Serves)
}
