// Package regulus reads Regulus Lite, the notation of BabelDr's grammars. docs/phrases.md describes it.
package regulus

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/phrases/grammar"
)

// A Reader adds grammar files to one Source. Names are shared between all of them.
type Reader struct {
	Source   *grammar.Source
	Open     func(path string) (format.File, error) // for includes
	Warnings []string

	read         map[string]bool
	targets      map[string]catalog.Target // by name, since parsing a language takes time
	templates    map[string]template
	applications []application
	scope
}

// A scope is what holds for the rules that follow in a file.
type scope struct{ domain, origin string }

// An application waits for the end, since its template may come later.
type application struct {
	line
	scope
}

// Read reads the files, and all that they include. Each file is read once.
func (r *Reader) Read(files ...format.File) error {
	r.read, r.targets, r.templates, r.applications = map[string]bool{}, map[string]catalog.Target{}, map[string]template{}, nil
	if r.Source.Phrases == nil {
		r.Source.Phrases, r.Source.Variables = map[string][]grammar.Line{}, map[string][]grammar.Rule{}
	}
	for _, file := range files {
		r.scope = scope{}
		if err := r.readFile(file, 0); err != nil {
			return err
		}
	}
	room := maxExpansion
	for _, a := range r.applications {
		name, arguments, _ := strings.Cut(a.rest, " ")
		t, ok := r.templates[name]
		if !ok {
			return a.place.Errorf("the template %q is not defined", name)
		}
		body, err := t.apply(arguments, a.place, &room)
		if r.scope, t.opening.place = a.scope, a.place; err == nil {
			err = r.readBlock(t.opening, body)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

var (
	blocks     = []string{"utterance", "phrase", "trphrase", "domain", "utterancetemplate", "trphrasetemplate"}
	statements = []string{"trlex", "option", "origin", "applytemplate", "rewriterobustinput", "include"}
)

func (r *Reader) readFile(file format.File, depth int) error {
	if r.read[filepath.Clean(file.Name)] {
		return nil
	}
	r.read[filepath.Clean(file.Name)] = true
	lines, err := readLines(file)
	for len(lines) > 0 && err == nil {
		l := lines[0]
		if lines = lines[1:]; !slices.Contains(blocks, l.keyword) {
			err = r.readStatement(l, depth)
			continue
		}
		end := slices.IndexFunc(lines, func(inner line) bool {
			return inner.keyword == "end"+l.keyword || slices.Contains(blocks, inner.keyword) || slices.Contains(statements, inner.keyword)
		})
		if end < 0 || lines[end].keyword != "end"+l.keyword {
			return l.place.Errorf("this %s has no End%s", l.written, l.written)
		}
		lines, err = lines[end+1:], r.readBlock(l, lines[:end])
	}
	return err
}

func (r *Reader) readStatement(l line, depth int) error {
	switch l.keyword {
	case "trlex":
		return r.readLexicalEntry(l)
	case "option":
		return r.readOption(l)
	case "origin":
		r.origin = l.rest
		return nil
	case "applytemplate":
		r.applications = append(r.applications, application{l, r.scope})
		return nil
	case "rewriterobustinput":
		return r.readRewrite(l)
	case "include":
		return r.include(l, depth)
	}
	return l.place.Errorf("%.40q cannot stand here; expected Utterance, Phrase, TrLex, TrPhrase, Option, Domain or include", l.written)
}

func (r *Reader) include(l line, depth int) error {
	name := filepath.FromSlash(strings.ReplaceAll(strings.Trim(l.rest, `"`), `\`, "/"))
	if name == "" || depth == grammar.MaxDepth {
		return l.place.Errorf("an include needs a file name, and may be nested %d deep at most", grammar.MaxDepth)
	}
	if !filepath.IsAbs(name) {
		name = filepath.Join(filepath.Dir(l.place.File), name)
	}
	file, err := r.Open(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		if !r.read[name] {
			r.read[name], r.Warnings = true, append(r.Warnings, fmt.Sprintf("%s: the included file %s is missing", l.place, l.rest))
		}
		return nil
	case err != nil:
		return l.place.Errorf("%w", err)
	}
	defer func(origin string) { r.origin = origin }(r.origin) // an included file speaks for itself alone
	r.origin = ""
	if err := r.readFile(file, depth+1); !errors.Is(err, format.ErrEmpty) {
		return err
	}
	return nil
}

func (r *Reader) readBlock(opening line, body []line) error {
	kind, isTemplate := strings.CutSuffix(opening.keyword, "template")
	switch {
	case isTemplate:
		fields := strings.Fields(opening.rest)
		if len(fields) == 0 || r.templates[fields[0]].opening.keyword != "" {
			return opening.place.Errorf("a template needs a name of its own")
		}
		opening.keyword = kind
		r.templates[fields[0]] = template{opening, fields[1:], body}
		return nil
	case kind == "domain":
		return r.readDomain(opening.place, body)
	}
	return r.readRule(opening, body)
}

func (r *Reader) readDomain(place catalog.Place, body []line) error {
	d := grammar.Domain{Place: place}
	for _, l := range body { // other keys are for other tools
		switch l.keyword {
		case "name":
			d.Name = l.rest
		case "sourcelanguage":
			d.Sources = languages(l.rest)
		case "targetlanguages":
			d.Targets = languages(l.rest)
		}
	}
	if d.Name == "" {
		return place.Errorf("the Domain has no Name")
	}
	r.domain, r.Source.Domains = d.Name, append(r.Source.Domains, d)
	return nil
}

// language keeps a name that is no known language, such as BabelDr's "lsf_ch" for Swiss French sign language.
func language(name string) catalog.Language {
	if parsed, err := catalog.ParseLanguage(name); err == nil {
		return parsed
	}
	return catalog.Language(strings.ToLower(name))
}

func languages(names string) (all []catalog.Language) {
	for name := range strings.FieldsSeq(strings.ReplaceAll(names, ",", " ")) {
		all = append(all, target(name).Language)
	}
	return all
}

func target(name string) catalog.Target {
	name, variant := catalog.CutVariant(name)
	return catalog.Target{Language: language(name), Variant: variant}
}
