// Package rules holds a project's glossary and style rules, and says what they demand of each translation.
// docs/glossary.md describes them.
package rules

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/terms/corpus"
	"medtolk/text"
)

// A Book is a glossary and a style. It is safe for concurrent use, and a nil Book has no rules.
type Book struct {
	style        Style
	from, to     catalog.Language
	source       *language
	target       *language
	entries      []entry
	entryIndex   index
	banned       []pattern // forbidden in every term
	bannedIndex  index
	styleIsEmpty bool
}

// An entry is all that the glossary says of one source.
type entry struct {
	source              pattern
	required, forbidden []pattern
	untranslated        bool
}

// New returns nil if there is no rule.
func New(glossary []catalog.GlossaryTerm, style Style, from, to catalog.Language) (*Book, error) {
	b := &Book{
		style: style, from: from, to: to, source: newLanguage(from), target: newLanguage(to),
		entryIndex: index{}, bannedIndex: index{}, styleIsEmpty: reflect.ValueOf(style).IsZero(),
	}
	if len(glossary) == 0 && b.styleIsEmpty {
		return nil, nil
	}
	ids := map[string]int{}
	for _, term := range glossary {
		if err := b.add(term, ids); err != nil {
			return nil, err
		}
	}
	if err := b.contradiction(glossary); err != nil {
		return nil, err
	}
	return b, nil
}

func (b *Book) add(term catalog.GlossaryTerm, ids map[string]int) error {
	source, target := b.source.pattern(term.Source, true), b.target.pattern(term.Target, term.Rule == catalog.Forbidden)
	switch {
	case len(target.words) == 0 && term.Rule != catalog.DoNotTranslate:
		return term.Place.Errorf("the glossary term %q needs a translation", term.Source)
	case source.text == "" && term.Rule == catalog.Forbidden:
		b.bannedIndex.add(b.target, target, len(b.banned))
		b.banned = append(b.banned, target)
		return nil
	case len(source.words) == 0:
		return term.Place.Errorf("the glossary term needs a source")
	}
	id, known := ids[source.key()]
	if !known {
		id = len(b.entries)
		ids[source.key()] = id
		b.entryIndex.add(b.source, source, id)
		b.entries = append(b.entries, entry{source: source})
	}
	switch e := &b.entries[id]; term.Rule {
	case catalog.Required:
		e.required = appendNew(e.required, target)
	case catalog.Forbidden:
		e.forbidden = appendNew(e.forbidden, target)
	case catalog.DoNotTranslate:
		e.untranslated = true
	default:
		return term.Place.Errorf("%q is not a glossary rule", term.Rule)
	}
	return nil
}

func appendNew(patterns []pattern, p pattern) []pattern {
	if slices.ContainsFunc(patterns, func(other pattern) bool { return other.text == p.text }) {
		return patterns
	}
	return append(patterns, p)
}

func (b *Book) contradiction(glossary []catalog.GlossaryTerm) error {
	type ruling struct {
		rule           catalog.GlossaryRule
		source, target string
	}
	rulings := make([]ruling, len(glossary))
	places := map[ruling]catalog.Place{}
	for i, term := range glossary {
		rulings[i] = ruling{term.Rule, b.source.pattern(term.Source, true).key(), b.target.pattern(cmp.Or(term.Target, term.Source), true).key()}
		places[rulings[i]] = term.Place
	}
	for i, term := range glossary {
		if term.Rule == catalog.Forbidden {
			continue
		}
		r, wanted := rulings[i], cmp.Or(term.Target, term.Source)
		for _, source := range []string{r.source, ""} {
			if place, ok := places[ruling{catalog.Forbidden, source, r.target}]; ok {
				return term.Place.Errorf("%q is required here, but forbidden at %s", wanted, place)
			}
		}
		if copied := b.target.pattern(term.Source, true).key(); copied != r.target {
			if place, ok := places[ruling{catalog.DoNotTranslate, r.source, copied}]; ok {
				return term.Place.Errorf("%q is translated here, but not to be translated at %s", term.Source, place)
			}
		}
		for _, replacement := range b.style.Replacements {
			if replacement.Old == wanted {
				return term.Place.Errorf("%q is required here, but the style replaces it with %q", wanted, replacement.New)
			}
		}
	}
	return nil
}

// Expand writes out a source's acronyms, if the style says so. It leaves one that the glossary rules on,
// or that the source itself explains.
func (b *Book) Expand(source string) string {
	if b == nil || b.style.Acronyms != WrittenOut {
		return source
	}
	d, words := b.For(source), corpus.Split(source)
	forms, changed := make([]string, len(words)), false
	for i, w := range words {
		forms[i] = w.Form
		long, known := b.style.LongForms[w.Text()]
		if !known || d.mayStay(w.Text()) || slices.ContainsFunc(d.spans, func(s Span) bool { return s.From <= i && i < s.To }) ||
			b.source.find(b.source.pattern(long, false), b.source.words(source)) != nil {
			continue
		}
		if i == 0 && text.StartsUpper(w.Text()) {
			long = text.Capitalize(long)
		}
		forms[i], changed = strings.Replace(w.Form, w.Text(), long, 1), true
	}
	if !changed {
		return source
	}
	return corpus.Join(forms)
}

// For returns what the rules demand of a source's translation, or nil if they demand nothing.
func (b *Book) For(source string) *Demands {
	if b == nil {
		return nil
	}
	type match struct {
		hit
		*entry
	}
	var matches []match
	d := &Demands{book: b, source: corpus.Split(source)}
	words := b.source.words(source)
	for _, id := range b.entryIndex.candidates(b.source, words) {
		e := &b.entries[id]
		hits := b.source.find(e.source, words)
		if len(hits) > 0 && len(e.forbidden) > 0 {
			d.refusals = append(d.refusals, e)
		}
		for _, h := range hits {
			if e.untranslated || len(e.required) > 0 {
				matches = append(matches, match{h, e})
			}
		}
	}
	// The longest wins; then the one that needs no inflection to match.
	inflection := func(m match) int { return max(m.end-m.start-m.source.length(), m.source.length()-m.end+m.start) }
	slices.SortStableFunc(matches, func(x, y match) int {
		return cmp.Or(y.end-y.start-(x.end-x.start), x.start-y.start, inflection(x)-inflection(y))
	})
	for _, m := range matches {
		if !slices.ContainsFunc(d.needs, func(n need) bool { return n.overlaps(m.hit) }) {
			d.needs = append(d.needs, d.need(m.hit, m.entry))
		}
	}
	if len(d.needs)+len(d.refusals)+len(b.banned) == 0 && b.styleIsEmpty {
		return nil
	}
	slices.SortFunc(d.needs, func(x, y need) int { return x.start - y.start })
	for _, n := range d.needs {
		if !n.partial {
			d.spans = append(d.spans, Span{n.from, n.to, texts(n.targets)})
		}
	}
	d.names = d.findNames()
	return d
}
