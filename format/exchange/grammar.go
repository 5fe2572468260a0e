package exchange

import (
	"fmt"
	"path/filepath"
	"strings"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/format/regulus"
	"medtolk/phrases/grammar"
)

// grammar gives an entry for each core sentence. Its variations may be billions, and stay in the grammar.
func (r *reader) grammar(files []format.File, home folder) (*Document, error) {
	rules := regulus.Reader{Source: &grammar.Source{}, Open: func(path string) (format.File, error) { return r.include(home, path) }}
	if err := rules.Read(files...); err != nil {
		return nil, err
	}
	if len(rules.Source.Rules) == 0 {
		return nil, unusable(files[0].Name, "the grammar has no Utterance")
	}
	compiled, err := grammar.Compile(rules.Source, r.From, strings.Fields)
	if err != nil && len(rules.Warnings) > 0 { // a missing include is the usual cause of an undefined name
		err = fmt.Errorf("%w (also: %s)", err, rules.Warnings[0])
	}
	if err != nil {
		return nil, err
	}
	d := &Document{Languages: r.Languages, Format: Grammar, Sentences: true, Warnings: rules.Warnings}
	found := map[catalog.Language]bool{}
	for _, language := range compiled.Languages() {
		found[language] = true
	}
	dialect, err := format.Dialect(catalog.Place{File: files[0].Name}, found, r.To, r.From)
	if err != nil {
		return nil, err
	}
	for sentence := range uint32(compiled.Sentences.Len()) {
		e := compiled.Entry(sentence)
		all := e.Translations
		e.Translations = nil
		for _, t := range all {
			if language, wanted := r.Target(t.Language); wanted && (r.To == "" || t.Language == dialect) {
				t.Language = language
				e.Translations = append(e.Translations, t)
			}
		}
		d.Entries = append(d.Entries, e)
	}
	d.Warn(catalog.Place{File: files[0].Name}, "left out the grammar's variations; its core sentences and their translations are read")
	return d, nil
}

func (r *reader) include(home folder, path string) (format.File, error) {
	if home.files == nil {
		return format.Open(path, r.Encoding)
	}
	name, err := filepath.Rel(home.name, path)
	if err != nil || !filepath.IsLocal(name) {
		return format.File{}, fmt.Errorf("the included file %s lies outside the grammar's folder", filepath.Base(path))
	}
	return r.member(home, filepath.ToSlash(name))
}
