// Package tmx reads translation memories in TMX 1.1 to 1.4, and writes 1.4.
//
// A <tu> holds a <tuv> a language, and any of them can be the source. TMX has no review state of its own:
// Trados' property x-ConfirmationLevel serves as one, and x-medtolk holds the rest (format.Pair.Record).
package tmx

import (
	"cmp"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/text"
)

const (
	levelProperty  = "x-ConfirmationLevel"
	recordProperty = "x-medtolk"
	ourPrefix      = "x-medtolk-"
)

// Read reads a memory, with an entry a unit.
func Read(file format.File, languages format.Languages) (*format.Content, error) {
	units := format.NewUnits(file, languages)
	var original catalog.Language
	err := file.Records([]string{"tmx"}, []string{"header", "tu"}, func(e *format.Element) {
		if e.Name == "tu" {
			units.Add(readUnit(e, units, original))
			return
		}
		original = units.Language(e.Attr("srclang"))
		units.Title, units.Version, units.System = property(e, ourPrefix+"title"), property(e, ourPrefix+"version"), property(e, ourPrefix+"system")
	})
	if err != nil {
		return nil, err
	}
	return units.Finish()
}

func readUnit(tu *format.Element, units *format.Units, original catalog.Language) *format.Unit {
	u := &format.Unit{Place: tu.Place, Name: tu.Attr("tuid"), State: property(tu, levelProperty), Record: format.ParseRecord(property(tu, recordProperty))}
	u.MayCount = u.Record == nil
	common := catalog.Translation{Origin: author(tu), Note: notes(tu)}
	if u.State != "" {
		common.Status = format.TradosStatus(u.State)
	}
	if origin := strings.ToLower(property(tu, "x-Origin")); u.State == "" && (origin == "mt" || origin == "nmt") {
		common.Status = catalog.Draft
	}
	sourceAt := map[catalog.Language]int{}
	for _, tuv := range tu.All("tuv") {
		t := common
		t.Language, t.Text = units.Language(tuv.Attr("lang")), text.Tidy(units.Segment(tuv.First("seg")))
		t.Origin, t.Note = cmp.Or(author(tuv), t.Origin), strings.TrimSpace(t.Note+" "+notes(tuv))
		if t.Origin == "MT!" { // how older tools sign a machine's work
			t.Status = cmp.Or(t.Status, catalog.Draft)
		}
		switch at, repeated := sourceAt[t.Language]; {
		case t.Text == "" && u.Record == nil:
			continue
		case t.Text == "": // a decision not to translate
		case repeated:
			t.Role = catalog.Synonym
			u.Sources[at].Synonyms = append(u.Sources[at].Synonyms, t.Text)
		default:
			sourceAt[t.Language] = len(u.Sources)
			u.Sources = append(u.Sources, format.Source{Language: t.Language, Text: t.Text})
		}
		u.Translations = append(u.Translations, t)
	}
	if at, ok := sourceAt[original]; ok {
		for _, prop := range tu.All("prop") {
			if kind, ours := strings.CutPrefix(prop.Attr("type"), ourPrefix); ours {
				u.Sources[at].AddContext(kind, prop.Text())
			}
		}
	}
	return u
}

func property(e *format.Element, kind string) string {
	props := e.All("prop")
	if at := slices.IndexFunc(props, func(prop *format.Element) bool { return prop.Attr("type") == kind }); at >= 0 {
		return props[at].Text()
	}
	return ""
}

func author(e *format.Element) string {
	return text.Tidy(cmp.Or(e.Attr("changeid"), e.Attr("creationid")))
}

func notes(e *format.Element) string { return format.JoinTexts(e.All("note")) }
