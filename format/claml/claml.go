// Package claml reads a classification in ClaML (ISO 13120), as ICD-10 and its kin are published.
//
// A Class has rubrics, and each rubric a label a language. A Modifier is a list of endings that many classes share: it
// subdivides the leaves at or below the class that is ModifiedBy it, except at or below an ExcludeModifier. So E10,
// "Type 1 diabetes mellitus", and the ending .0, "With coma", give E10.0, which the file itself never lists.
package claml

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/text"
)

// names are a class's rubrics in one language.
type names struct{ preferred, long, definition string }

// full is the name that needs no superclass to be understood.
func (n names) full() string { return cmp.Or(n.long, n.preferred) }

type reader struct {
	content   *format.Content
	whole     catalog.Place
	languages map[string]catalog.Language // by the tag as written
	found     map[catalog.Language]bool
	leftOut   format.LeftOut
}

// Read reads the classes of a classification, with those that its modifiers make.
func Read(file format.File, languages format.Languages) (*format.Content, error) {
	d, err := parse(file)
	if err != nil {
		return nil, err
	}
	r := reader{
		content: &format.Content{Languages: languages, Title: d.title, Version: d.version}, whole: catalog.Place{File: file.Name},
		languages: map[string]catalog.Language{}, found: map[catalog.Language]bool{}, leftOut: format.LeftOut{},
	}
	named := slices.Clone(d.classes)
	for _, code := range slices.Sorted(maps.Keys(d.modifiers)) {
		named = append(named, d.modifiers[code]...)
	}
	for _, c := range named {
		if err := r.name(c, cmp.Or(d.language, string(languages.From))); err != nil {
			return nil, err
		}
	}
	classes, err := d.expand()
	if err != nil {
		return nil, err
	}
	if err := r.makeEntries(classes); err != nil {
		return nil, err
	}
	r.content.WarnOf(file.Name, r.leftOut)
	return r.content, nil
}

// name sorts a class's rubrics by language.
func (r *reader) name(c *class, defaultTag string) (err error) {
	c.names = map[catalog.Language]names{}
	for _, rubric := range c.Rubrics {
		if !slices.Contains([]string{"preferred", "preferredLong", "definition"}, rubric.Kind) {
			r.leftOut["inclusions, exclusions, notes and other rubrics that do not name their class"]++
			continue
		}
		for _, l := range rubric.Labels {
			tag := cmp.Or(l.language, defaultTag)
			if r.languages[tag] == "" {
				if r.languages[tag], err = catalog.ParseLanguage(tag); err != nil {
					return c.place.Errorf("%w", err)
				}
			}
			language := r.languages[tag]
			n := c.names[language]
			switch {
			case rubric.Kind == "preferred":
				n.preferred, r.found[language] = cmp.Or(n.preferred, l.term), true
			case rubric.Kind == "preferredLong":
				n.long, r.found[language] = cmp.Or(n.long, l.term), true
			case len(n.definition)+len(l.prose) >= format.MaxTextSize:
				r.leftOut["definitions over the limit of a text"]++
			default:
				n.definition = strings.TrimSpace(n.definition + " " + l.prose)
			}
			c.names[language] = n
		}
	}
	return c.checkSize()
}

func (c *class) checkSize() error {
	for _, n := range c.names {
		if max(len(c.Code), len(n.preferred), len(n.long)) > format.MaxTextSize {
			return c.place.Errorf("a text is over the limit of %d bytes", format.MaxTextSize)
		}
	}
	return nil
}

func (r *reader) makeEntries(classes []*class) error {
	from, to := r.content.From, r.content.To
	targets := slices.Sorted(maps.Keys(r.found))
	source, err := format.Dialect(r.whole, r.found, from, to)
	if err != nil {
		return err
	}
	if to != "" {
		target, err := format.Dialect(r.whole, r.found, to, source)
		if err != nil {
			return err
		}
		targets = []catalog.Language{target}
	}
	for _, c := range classes {
		n := c.names[source]
		e := catalog.Entry{ID: c.Code, Text: cmp.Or(n.preferred, n.long), FullName: n.long, Definition: n.definition, Tag: text.Tidy(c.Kind), Place: c.place}
		for _, parent := range c.Parents {
			e.Parents = append(e.Parents, text.Tidy(parent.Code))
		}
		for _, found := range targets {
			language, wanted := r.content.Target(found)
			t := catalog.Translation{Language: language, Origin: filepath.Base(r.whole.File), SourceText: e.Text}
			if t.Text = cmp.Or(c.names[found].preferred, c.names[found].long); wanted && t.Text != "" {
				e.Translations = append(e.Translations, t)
			}
			if t.Role, t.Text = catalog.FullName, c.names[found].long; wanted && t.Text != "" {
				e.Translations = append(e.Translations, t)
			}
		}
		if e.Text == "" && len(e.Translations) == 0 {
			r.leftOut["classes with no label in these languages"]++
			continue
		}
		r.content.Entries = append(r.content.Entries, e)
	}
	if len(r.content.Entries) == 0 {
		return format.Missing(r.whole.File, from, r.found)
	}
	return nil
}
