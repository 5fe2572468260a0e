package table

import (
	"regexp"
	"slices"
	"strings"

	"medtolk/catalog"
)

// SNOMED International's Simplex imports a row a term, and exports a translation set with a row a concept.
var (
	simplexHeadings    = []heading{named("context"), named("target")}
	simplexSetHeadings = []heading{named("concept code"), matching("<dialect> preferred term", dialectTerm)}

	dialectTerm    = regexp.MustCompile(`(?i)^(.+) preferred term$`)
	otherTerms     = regexp.MustCompile(`(?i)^other .+ terms$`)
	simplexComment = regexp.MustCompile(`^https?://snomed\.info/id/\d+ - (.+)$`)
)

func matching(name string, pattern *regexp.Regexp) heading {
	return heading{names: []string{name}, fits: pattern.MatchString}
}

func (g *gathering) readSimplex(s *sheet) error {
	id, target := s.required[0], s.required[1]
	var source, comment, fuzzy int
	fuzzyHeading := named("fuzzy") // in the same file as Weblate exports it
	if err := s.optional(map[*int]heading{&source: named("source"), &comment: named("developer comments"), &fuzzy: fuzzyHeading}); err != nil {
		return err
	}
	language, err := g.language("")
	if err != nil {
		return placed(s.place(s.header), err)
	}
	for _, r := range s.body {
		e := catalog.Entry{ID: r.cell(id), Text: r.cell(source), Place: s.place(r)}
		t := catalog.Translation{Language: language, Role: firstComes, Text: r.cell(target)}
		if m := simplexComment.FindStringSubmatch(r.cell(comment)); m == nil {
			t.Note = r.cell(comment)
		} else if g.From.Serves(english) {
			e.FullName = m[1]
			_, e.Tag = cutTag(m[1], "")
		}
		isFuzzy, err := isTicked(r.cell(fuzzy), fuzzyHeading)
		if isFuzzy {
			t.Status = catalog.Draft
		}
		if t.Text != "" {
			e.Translations = []catalog.Translation{t}
		}
		if err := g.addRow(s, r, id, e, err); err != nil {
			return err
		}
	}
	return nil
}

func (g *gathering) readSimplexSet(s *sheet) error {
	id, preferred := s.required[0], s.required[1]
	var source, others, status int
	if err := s.optional(map[*int]heading{
		&source: named("english term"), &others: matching("other <dialect> terms", otherTerms), &status: statusHeading, new(int): named("url"),
	}); err != nil {
		return err
	}
	language, err := g.language(string(dialectLanguage(dialectTerm.FindStringSubmatch(s.header.cell(preferred))[1])))
	if err != nil {
		return placed(s.place(s.header), err)
	}
	for _, r := range s.body {
		e := catalog.Entry{ID: r.cell(id), Place: s.place(r)}
		if g.isSource(english) {
			e.Text = r.cell(source)
		}
		t := catalog.Translation{Language: language, Role: firstComes, Text: r.cell(preferred), Status: simplexStatus(r.cell(status))}
		if t.Text != "" {
			e.Translations = append(e.Translations, t)
		}
		for _, t.Text = range r.list(others) {
			t.Role = catalog.Synonym
			e.Translations = append(e.Translations, t)
		}
		if err := g.addRow(s, r, id, e, nil); err != nil {
			return err
		}
	}
	return nil
}

// dialectLanguage finds the language in a name such as "Belgian French". Short words could be any language's code.
func dialectLanguage(dialect string) catalog.Language {
	for _, name := range slices.Backward(append(strings.Fields(dialect), dialect)) {
		if language := languageOf(name); language.IsNamed() && (name == dialect || len(name) > 3) {
			return language
		}
	}
	return ""
}

// simplexStatus keeps unfinished work apart, and approves nothing.
func simplexStatus(label string) catalog.Status {
	switch strings.ToLower(label) {
	case "", "ready to push", "pushed":
		return catalog.Unstated
	case "ready for review":
		return catalog.Translated
	}
	return catalog.Draft
}
