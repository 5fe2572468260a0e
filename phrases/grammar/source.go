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
	Sources []Line
	Targets []TargetLine
	Domain  string
	Place   catalog.Place
}

// A Line is one pattern of variations.
type Line struct {
	Pattern
	Place catalog.Place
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
	Source  catalog.Language // empty if not stated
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
			core := TargetLine{catalog.Target{Language: language}, []Segment{{Text: e.Text}}, e.Place}
			s.Rules = append(s.Rules, Rule{Targets: []TargetLine{core}, Domain: e.Group, Place: e.Place})
		}
		rule := &s.Rules[at]
		for _, variation := range append([]string{e.Text}, e.Synonyms...) {
			if key := [3]string{sentence, e.Group, text.Normalize(variation)}; !said[key] {
				said[key], rule.Sources = true, append(rule.Sources, Line{Pattern{Kind: Text, Text: variation}, e.Place})
			}
		}
		for _, t := range e.Translations {
			if t.Language == language && t.Variant == catalog.DefaultVariant && text.Normalize(t.Text) != sentence {
				return e.Place.Errorf("%s is the clinician's language, but the row has a translation into it; is the language right?", language)
			}
			rule.Targets = append(rule.Targets, TargetLine{catalog.Target{Language: t.Language, Variant: t.Variant}, []Segment{{Text: t.Text}}, e.Place})
		}
	}
	return nil
}
