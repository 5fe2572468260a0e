// Package grammar holds a synchronous grammar, whose rules map what a clinician may say (variations) to
// core sentences and their translations. It parses, counts, samples and searches variations without
// expanding them: there may be billions.
//
// Compile turns each Source line into a few shapes. A shape is a plain sequence of parts, each either a
// variable or a node that holds no variable; a line with an optional variable has one shape with it and one
// without. Nodes form a graph of texts, sequences and choices, in which phrases are shared. A variable is a
// choice node, and a core sentence is a rule with one choice for each of its variables.
package grammar

import (
	"cmp"
	"slices"

	"medtolk/catalog"
	"medtolk/text"
)

// A Source is a grammar as its authors wrote it.
type Source struct {
	Rules     []Rule
	Phrases   map[string][]Line // $name: alternatives that no target sees
	Variables map[string][]Rule // $$name: each rule is one value, with its own targets
	Domains   []Domain
	Rewrites  []Rewrite
}

// A Rule maps its source lines to its targets. The target in the clinician's language is the core sentence.
type Rule struct {
	Sources  []Line // none for one of the patient's words
	Ellipses []Line // variations that say the sentence only after the right question
	Targets  []TargetLine
	catalog.Marks
	Domain      string
	Provisional bool // its translations and its answer give way to those of other rules
	Place       catalog.Place
}

// originOf says where the rule's wording for a target is from. A variant may come from the default's line.
func (r *Rule) originOf(target catalog.Target) (origin string) {
	for _, t := range r.Targets {
		if t.Target == target || t.Language == target.Language && origin == "" {
			origin = t.Origin
		}
	}
	return cmp.Or(origin, r.Place.File)
}

// A Line is one pattern of variations.
type Line struct {
	Pattern
	Language catalog.Language // of the clinicians who say it; empty for any
	Place    catalog.Place
}

func linesIn(language catalog.Language, lines []Line) []Line {
	return slices.DeleteFunc(slices.Clone(lines), func(l Line) bool { return l.Language != "" && !l.Language.Serves(language) })
}

// A Pattern is a tree of texts, sequences, choices and names. An option is a choice with an empty sequence.
type Pattern struct {
	Kind  Kind
	Text  string // the text, or the name with its $ or $$
	Items []Pattern
}

// Kind tells patterns apart.
type Kind uint32

// The kinds of pattern. Compiled nodes are of the first three.
const (
	Sequence Kind = iota
	Text
	Choice
	Phrase
	Variable
)

// A TargetLine is a sentence with slots for variables.
type TargetLine struct {
	catalog.Target
	Segments []Segment
	Origin   string // by default the rule's file
	Place    catalog.Place
}

// A Segment is text, exactly as it is to be written, or else a variable.
type Segment struct {
	Text, Variable string
	Optional       bool
}

// A Domain is a diagnostic domain, such as the abdomen.
type Domain struct {
	Name    string
	Sources []catalog.Language // empty if not stated
	Targets []catalog.Language
	Place   catalog.Place
}

// A Rewrite replaces text in an utterance before robust matching.
type Rewrite struct{ From, To string }

// AddEntries adds the rows of a phrase table: a rule for each sentence and domain.
func (s *Source) AddEntries(entries []catalog.Entry, language catalog.Language) error {
	places := map[[2]string]int{}
	said := map[[3]string]bool{}
	for _, e := range entries {
		sentence := text.Normalize(e.Text)
		at, ok := places[[2]string{sentence, e.Group}]
		if !ok {
			at, places[[2]string{sentence, e.Group}] = len(s.Rules), len(s.Rules)
			core := TargetLine{catalog.Target{Language: language}, []Segment{{Text: e.Text}}, "", e.Place}
			s.Rules = append(s.Rules, Rule{Targets: []TargetLine{core}, Domain: e.Group, Place: e.Place})
		}
		rule, variations := &s.Rules[at], e.Synonyms
		if len(e.OptionOf) == 0 {
			variations = append([]string{e.Text}, variations...)
		}
		for _, variation := range variations {
			if key := [3]string{sentence, e.Group, text.Normalize(variation)}; !said[key] {
				said[key], rule.Sources = true, append(rule.Sources, Line{Kind: Text, Text: variation, Place: e.Place})
			}
		}
		if err := rule.Add(e.Marks); err != nil {
			return e.Place.Errorf("%q %w", e.Text, err)
		}
		for _, t := range e.Translations {
			if t.Language == language && t.Variant == catalog.DefaultVariant && text.Normalize(t.Text) != sentence {
				return e.Place.Errorf("%s is the clinician's language, but the row has a translation into it; is the language right?", language)
			}
			rule.Targets = append(rule.Targets, TargetLine{catalog.Target{Language: t.Language, Variant: t.Variant}, []Segment{{Text: t.Text}}, t.Origin, e.Place})
		}
	}
	return nil
}
