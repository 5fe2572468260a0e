package table

import (
	"fmt"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/text"
)

// A heading is a column that a reader looks for: by one of some names, by its language, or by a test.
type heading struct {
	names    []string
	language catalog.Language
	fits     func(cell string) bool // replaces the names, of which the first is then for messages
}

var (
	idHeading         = heading{names: []string{"id", "concept id", "conceptid", "sctid", "code"}}
	subsetHeading     = heading{names: []string{"subset"}}
	statusHeading     = heading{names: []string{"status"}}
	sentenceHeading   = heading{names: []string{"sentence", "core sentence"}}
	variationHeading  = heading{names: []string{"variation"}}
	domainHeading     = heading{names: []string{"domain"}}
	utteranceHeading  = heading{names: []string{"utterance"}}
	labelHeading      = heading{names: []string{"sentence", "core sentence", "label"}}
	dialogueHeading   = heading{names: []string{"dialogue"}}
	answerHeading     = heading{names: []string{"answer"}}
	optionHeading     = heading{names: []string{"option of"}}
	urgentHeading     = heading{names: []string{"urgent"}}
	keyHeading        = heading{names: []string{"key"}}
	originHeading     = heading{names: []string{"origin"}}
	fsnHeading        = heading{names: []string{"fsn", "fully specified name"}}
	parentsHeading    = heading{names: []string{"parents", "parent"}}
	synonymsHeading   = heading{names: []string{"synonyms", "synonym"}}
	tagHeading        = heading{names: []string{"tag", "semantic tag"}}
	ruleHeading       = heading{names: []string{"rule", "usage status", "term status", "status"}}
	forbiddenHeading  = heading{names: []string{"forbidden"}}
	learnedHeading    = heading{names: []string{"learned"}}
	keepHeading       = heading{names: []string{"do not translate", "dnt"}}
	definitionHeading = named("definition")
	retiredHeading    = named("retired")
	noteHeading       = named("note", "notes", "comment", "comments", "warnings")
	caseHeading       = named("case", "case significance")
	madeForHeading    = named("translated from")
	roleHeading       = named("role")

	namedHeadings = []heading{
		idHeading, subsetHeading, statusHeading, variationHeading, domainHeading, utteranceHeading, labelHeading, dialogueHeading,
		answerHeading, optionHeading, urgentHeading, keyHeading, originHeading,
	}
)

func named(names ...string) heading { return heading{names: names} }

func (h heading) String() string {
	if h.language != "" {
		return fmt.Sprintf("the language %q", h.language)
	}
	return fmt.Sprintf("%q", h.names[0])
}

// columns returns the cells of r that fit the heading best: the first name that occurs, or
// the very language before one that only serves it.
func (h heading) columns(r row) (found []int) {
	collect := func(fits func(cell string) bool) {
		if len(found) > 0 {
			return
		}
		for column := range min(r.width(), maxColumns) {
			if fits(r.cell(column)) {
				found = append(found, column)
			}
		}
	}
	if h.fits != nil {
		collect(h.fits)
		return found
	}
	for _, name := range h.names {
		collect(func(cell string) bool {
			return strings.EqualFold(strings.ReplaceAll(text.Normalize(cell), "_", " "), name)
		})
	}
	if h.language != "" {
		collect(func(cell string) bool { return languageOf(cell) == h.language })
		collect(func(cell string) bool { return languageOf(cell).Serves(h.language) })
	}
	return found
}

// languageOf returns nothing for a heading that is no language. "id" is never Indonesian here.
func languageOf(cell string) catalog.Language {
	if len(cell) > 60 || strings.EqualFold(cell, "id") {
		return ""
	}
	language, _ := catalog.ParseLanguage(cell)
	return language
}

// targetOf reads the heading of a column of translations. Nearly any three letters are some
// language's code ("ref", "tag"), so only languages with a known name count.
func targetOf(cell string) (catalog.Target, bool) {
	name, variant := catalog.CutVariant(cell)
	language := languageOf(name)
	return catalog.Target{Language: language, Variant: variant}, language.IsNamed()
}

func isNamedHeading(cell string) bool {
	return slices.ContainsFunc(namedHeadings, func(h heading) bool { return len(h.columns(row{cells: []string{cell}})) > 0 })
}

func knownHeadings(r row) (count int) {
	for column := range min(r.width(), maxColumns) {
		if _, isLanguage := targetOf(r.cell(column)); isLanguage || isNamedHeading(r.cell(column)) {
			count++
		}
	}
	return count
}

// column returns where the heading stands, or -1.
func (s *sheet) column(h heading) (int, error) {
	switch found := h.columns(s.header); len(found) {
	case 0:
		return -1, nil
	case 1:
		s.taken[found[0]] = true
		return found[0], nil
	default:
		return -1, s.place(s.header).Errorf("both %q and %q could be the column for %s; rename one",
			s.header.cell(found[0]), s.header.cell(found[1]), h)
	}
}

// optional looks up several headings.
func (s *sheet) optional(columns map[*int]heading) (err error) {
	for column, h := range columns {
		if *column, err = s.column(h); err != nil {
			return err
		}
	}
	return nil
}
