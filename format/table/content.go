package table

import (
	"slices"

	"medtolk/catalog"
	"medtolk/format"
)

// A Layout is one way to put entries in a table.
type Layout int

// The layouts.
const (
	TermTable Layout = iota
	TermList
	PhraseTable
	Geneva
	Babelon
	Descriptions
	Simplex
)

// HoldsSentences reports whether the entries are core sentences.
func (l Layout) HoldsSentences() bool { return l == PhraseTable || l == Geneva }

// A layout says how a Layout is known and read.
type layout struct {
	Layout
	required  []heading
	telltale  heading // gives away a table that lacks a required column, whose "en" cells would pass for a heading
	sctIDs    bool
	read      func(*gathering, *sheet) error
	globalIDs bool // an id names one concept, whatever source text stands beside it
	oneOnly   bool // a second translation is a mistake, not a synonym
}

// These layouts have headings that no term table has together.
var otherToolsLayouts = []layout{
	{Layout: Babelon, required: babelonHeadings, telltale: named("translation language"), read: (*gathering).readBabelon, globalIDs: true},
	{Layout: Geneva, required: genevaHeadings, telltale: named("tgt lang", "src lang"), read: (*gathering).readGeneva},
	{Layout: Descriptions, required: descriptionHeadings, read: (*gathering).readDescriptions, globalIDs: true, sctIDs: true},
	{Layout: Simplex, required: simplexSetHeadings, read: (*gathering).readSimplexSet, globalIDs: true, sctIDs: true},
	{Layout: Simplex, required: simplexHeadings, read: (*gathering).readSimplex, globalIDs: true, sctIDs: true},
}

// Read tells a table's layout by its header, and reads it: a term table or a list of terms, a phrase table, Babelon,
// the sheets of SNOMED International's tools, or Geneva's corpus.
func Read(file format.File, languages format.Languages) (*format.Content, Layout, error) {
	b, err := openBook(file)
	if err != nil {
		return nil, 0, err
	}
	l, isKnown := b.layout()
	if !isKnown {
		l = layout{required: []heading{b.termKey(languages.From)}, read: (*gathering).readTermTable}
	}
	sheets, err := b.sheets(l.required[0].language != "", l.required...)
	if err != nil {
		return nil, 0, err
	}
	g := newGathering(file.Name, languages, l)
	for _, s := range sheets {
		if err := l.read(g, s); err != nil {
			return nil, 0, err
		}
		g.warnOfColumns(s)
	}
	for _, other := range b.grids {
		if b.content == "" && !slices.ContainsFunc(sheets, func(s *sheet) bool { return s.name == other.name }) && hasBody(other) {
			g.Warn(catalog.Place{File: other.name}, "the worksheet has no header like that of %s, and is left out", sheets[0].name)
		}
	}
	if sheets[0].isList {
		l.Layout = TermList
	}
	content, err := g.finish()
	return content, l.Layout, err
}

// layout knows all but the term table, whose headings depend on the languages.
func (b *book) layout() (layout, bool) {
	for _, l := range otherToolsLayouts {
		if len(b.headers(l.required...)) > 0 || l.telltale.names != nil && len(b.headers(l.telltale)) > 0 {
			return l, true
		}
	}
	if !slices.ContainsFunc(b.headers(sentenceHeading), b.isTopHeader) {
		return layout{}, false
	}
	return layout{Layout: PhraseTable, required: []heading{sentenceHeading}, read: (*gathering).readPhraseTable, oneOnly: true}, true
}

// isTopHeader is false of a term, such as "Sentence", that only reads like a heading: in a list, or under a better header.
func (b *book) isTopHeader(s *sheet) bool {
	isList, known := s.header.width() == 1 && b.mayBeList(), max(1, knownHeadings(s.header))
	for _, g := range b.grids {
		for r := range topRows(g) {
			if g.name != s.name || r.line >= s.header.line {
				break
			}
			if above := knownHeadings(r); isList || above > known || above > 1 && r.width() >= s.header.width() {
				return false
			}
		}
	}
	return true
}

// termKey is the heading that a term table is found by: its source language, or else its id.
func (b *book) termKey(from catalog.Language) heading {
	source := heading{language: from}
	bySource, byID := b.headers(source), b.headers(idHeading)
	if len(byID) > 0 && byID[0].header.width() > 1 && (byID[0].header.line == 1 || !b.mayBeList()) &&
		(len(bySource) == 0 || knownHeadings(byID[0].header) > knownHeadings(bySource[0].header)) {
		return idHeading
	}
	return source
}

func hasBody(g grid) bool {
	return len(slices.Collect(topRows(g))) > 1
}

// placed gives an error, if there is one, its place.
func placed(place catalog.Place, err error) error {
	if err == nil {
		return nil
	}
	return place.Errorf("%w", err)
}
