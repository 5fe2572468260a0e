// Package tbx reads termbases: TBX of 2008 (<martif>) and TBX 3 (<tbx>).
//
// A concept holds a section a language, and that a section a term. Each level has data categories, either
// as in <termNote type="administrativeStatus"> (the style DCA) or as in <min:administrativeStatus> (DCT).
package tbx

import (
	"cmp"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/text"
)

// A usage says whether a term should be used. They are in order, best first.
type usage int

const (
	preferred usage = iota
	unmarked
	admitted
	deprecated
)

// deprecatedRole marks the translations that only a glossary keeps.
const deprecatedRole catalog.Role = "deprecated"

type term struct {
	catalog.Translation
	usage usage
}

// Read reads a termbase, with an entry a concept. It leaves deprecated terms out.
func Read(file format.File, languages format.Languages) (*format.Content, error) {
	return read(file, languages, false)
}

func read(file format.File, languages format.Languages, withDeprecated bool) (*format.Content, error) {
	units := format.NewUnits(file, languages)
	err := file.Records([]string{"tbx", "martif"}, []string{"termEntry", "conceptEntry", "titleStmt"}, func(e *format.Element) {
		if e.Name == "titleStmt" {
			units.Title = e.First("title").Text()
		} else {
			units.Add(readConcept(e, units, withDeprecated))
		}
	})
	if err != nil {
		return nil, err
	}
	return units.Finish()
}

func readConcept(concept *format.Element, units *format.Units, withDeprecated bool) *format.Unit {
	u := &format.Unit{Place: concept.Place, Name: concept.Attr("id"), MayCount: true}
	about := categories(concept)
	var languages []catalog.Language
	terms, definitions := map[catalog.Language][]term{}, map[catalog.Language]string{}
	for _, section := range concept.All("langSet", "langSec") {
		language, aboutLanguage := units.Language(section.Inherited("lang")), categories(section)
		definitions[language] = cmp.Or(definitions[language], aboutLanguage["definition"])
		for _, e := range section.All("tig", "ntig", "termSec") {
			aboutTerm := categories(e)
			t := term{catalog.Translation{
				Language: language, Text: aboutTerm["term"], Note: format.JoinTexts(e.All("note")),
				Status: cmp.Or(status(aboutTerm), status(aboutLanguage), status(about)),
			}, usageOf(aboutTerm)}
			switch _, wanted := units.Target(language); {
			case t.Text == "":
			case t.usage != deprecated || withDeprecated:
				if terms[language] == nil {
					languages = append(languages, language)
				}
				terms[language], definitions[language] = append(terms[language], t), cmp.Or(definitions[language], aboutTerm["definition"])
			case wanted || language.Serves(units.From):
				units.LeaveOut(e.Place, "deprecated and superseded terms")
			}
		}
	}
	for _, language := range languages {
		source := format.Source{Language: language, Group: about["subjectfield"], Definition: cmp.Or(definitions[language], about["definition"])}
		slices.SortStableFunc(terms[language], func(a, b term) int { return cmp.Compare(a.usage, b.usage) })
		for i, t := range terms[language] {
			if i == 0 {
				source.Text = t.Text
			} else {
				t.Role, source.Synonyms = catalog.Synonym, append(source.Synonyms, t.Text)
			}
			if t.usage == deprecated {
				t.Role = deprecatedRole
			}
			u.Translations = append(u.Translations, t.Translation)
		}
		u.Sources = append(u.Sources, source)
	}
	return u
}

// categories returns the first value of each of a level's own data categories, by its name in lower case.
func categories(level *format.Element) map[string]string {
	values := map[string]string{}
	var gather func(*format.Element)
	gather = func(group *format.Element) {
		for _, e := range group.Children {
			switch e.Name {
			case "", "langSet", "langSec", "tig", "ntig", "termSec", "termCompList", "termCompSec", "transacGrp":
			case "termGrp", "termNoteGrp", "descripGrp", "adminGrp":
				gather(e)
			case "term":
				values["term"] = cmp.Or(values["term"], e.Text())
			default:
				name := strings.ToLower(cmp.Or(e.Attr("type"), e.Name))
				values[name] = cmp.Or(values[name], e.Text())
			}
		}
	}
	gather(level)
	return values
}

var joiners = strings.NewReplacer(" ", "", "-", "", "_", "")

func usageOf(about map[string]string) usage {
	found := unmarked
	for _, category := range []string{"administrativestatus", "normativeauthorization", "usagestatus", "termstatus", "status"} {
		value := joiners.Replace(strings.ToLower(text.Normalize(about[category])))
		switch strings.TrimSuffix(strings.TrimSuffix(value, "admnsts"), "term") {
		case "deprecated", "superseded", "notrecommended", "obsolete", "forbidden", "prohibited", "rejected", "donotuse":
			return deprecated
		case "preferred":
			found = preferred
		case "admitted":
			found = admitted
		}
	}
	return found
}

// status reads how far the work on a term has come. That a term is preferred does not say that it was reviewed.
func status(about map[string]string) catalog.Status {
	switch strings.ToLower(cmp.Or(about["processstatus"], about["elementworkingstatus"])) {
	case "", "consolidatedelement":
		return catalog.Unstated
	case "finalized":
		return catalog.Approved
	}
	return catalog.Draft
}
