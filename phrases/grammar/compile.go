package grammar

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/text"
)

// The limits of a grammar, each far above BabelDr's 30,000 sentences and their rules.
const (
	MaxSentences = 1_000_000
	MaxDepth     = 100       // of brackets, and of names within names
	maxShapes    = 1024      // of one line
	maxLineSize  = 1_000_000 // nodes of one line, with its names written out
)

type compiler struct {
	*Grammar
	source    *Source
	language  catalog.Language
	split     func(string) []string
	texts     map[string]uint32
	sizes     []int // by node
	phrases   map[string][]form
	variables map[string]*variable
	open      []string // the names being compiled
	sentences []*sentence
}

// A form is a shape whose variables are still names.
type form []formPart

type formPart struct {
	node     uint32
	variable string
}

// Compile checks a source and builds its grammar for clinicians who speak language. The function split
// gives the words by which a text is matched.
func Compile(source *Source, language catalog.Language, split func(string) []string) (*Grammar, error) {
	c := &compiler{
		Grammar: &Grammar{nodes: []node{empty: {}}}, source: source, language: language, split: split, sizes: []int{1},
		texts: map[string]uint32{}, phrases: map[string][]form{}, variables: map[string]*variable{},
	}
	c.Rewrites, c.Domains = source.Rewrites, append([]Domain{{}}, source.Domains...)
	for _, d := range source.Domains {
		if len(d.Sources) > 0 && !slices.ContainsFunc(d.Sources, language.Serves) {
			return nil, d.Place.Errorf("the domain's source language is %s, not %s", strings.Trim(fmt.Sprint(d.Sources), "[]"), language)
		}
	}
	if len(source.Rules) == 0 {
		return nil, errors.New("there is no sentence: a grammar needs an Utterance rule")
	}
	c.collectTargets()
	for i := range source.Rules {
		if err := c.addRule(&source.Rules[i]); err != nil {
			return nil, err
		}
	}
	if err := cmp.Or(c.checkUnusedNames(), c.storeSentences()); err != nil {
		return nil, err
	}
	c.indexWords()
	return c.Grammar, nil
}

// checkUnusedNames finds the cycles that no rule leads to. Other faults of an unused name are no error:
// a shared file of phrases may well use names that only some of its readers define.
func (c *compiler) checkUnusedNames() error {
	for _, name := range slices.Sorted(maps.Keys(c.source.Phrases)) {
		if _, err := c.phrase(name, c.source.Phrases[name][0].Place); errors.Is(err, errCycle) {
			return err
		}
	}
	return nil
}

func (c *compiler) addNode(kind Kind, members []uint32) uint32 {
	first, size := uint32(len(c.members)), 1
	for i := 0; kind != Text && i < len(members); i++ {
		size = min(size+c.sizes[members[i]], maxLineSize+1)
	}
	c.members, c.sizes = append(c.members, members...), append(c.sizes, size)
	c.nodes = append(c.nodes, node{kind: kind, extent: extent{first, uint32(len(c.members))}})
	return uint32(len(c.nodes) - 1)
}

func (c *compiler) textNode(s string) uint32 {
	id, ok := c.texts[s]
	if !ok {
		var words []uint32
		for _, word := range c.split(s) {
			words = append(words, c.Words.Add(word))
		}
		id = c.addNode(Text, words)
		c.texts[s], c.nodes[id].label = id, c.labels.Append(s)
	}
	return id
}

// join is addNode without the needless ones.
func (c *compiler) join(kind Kind, members []uint32) uint32 {
	if kind == Sequence {
		members = slices.DeleteFunc(members, func(id uint32) bool { return id == empty })
	}
	switch len(members) {
	case 0:
		if kind == Sequence {
			return empty
		}
	case 1:
		return members[0]
	}
	return c.addNode(kind, members)
}

func (f form) hasVariable() bool {
	return slices.ContainsFunc(f, func(p formPart) bool { return p.variable != "" })
}

func (c *compiler) lineForms(lines []Line) (all []form, err error) {
	for _, line := range lines {
		forms, err := c.forms(line.Pattern, line.Place)
		if err != nil {
			return nil, err
		}
		all = append(all, forms...)
	}
	return all, nil
}

// forms spells out the choices that hold a variable, and no others.
func (c *compiler) forms(p Pattern, place catalog.Place) ([]form, error) {
	switch p.Kind {
	case Text:
		return []form{{{node: c.textNode(p.Text)}}}, nil
	case Phrase:
		return c.phrase(p.Text, place)
	case Variable:
		v, err := c.variable(p.Text, place)
		if err != nil {
			return nil, err
		}
		return []form{{{v.node, p.Text}}}, nil
	}
	var all []form
	if p.Kind == Sequence {
		all = []form{nil}
	}
	for _, item := range p.Items {
		forms, err := c.forms(item, place)
		if err != nil {
			return nil, err
		}
		if p.Kind == Choice {
			all = append(all, forms...)
			continue
		}
		if len(all)*len(forms) > maxShapes {
			return nil, place.Errorf("the line's variables can stand in over %d arrangements; split it", maxShapes)
		}
		var product []form
		for _, head := range all {
			for _, tail := range forms {
				product = append(product, slices.Concat(head, tail))
			}
		}
		all = product
	}
	return c.merge(all, place)
}

// merge makes one node of the forms that have no variable.
func (c *compiler) merge(forms []form, place catalog.Place) (merged []form, err error) {
	var plain []uint32
	for _, f := range forms {
		size, nodes := 0, make([]uint32, len(f))
		for i, p := range f {
			nodes[i], size = p.node, size+c.sizes[p.node]
		}
		if size > maxLineSize || len(f) > maxShapes {
			return nil, place.Errorf("the line has over %d parts once its names are written out", maxLineSize)
		}
		if f.hasVariable() {
			merged = append(merged, f)
		} else {
			plain = append(plain, c.join(Sequence, nodes))
		}
	}
	if len(plain) > 0 {
		merged = append(merged, form{{node: c.join(Choice, plain)}})
	}
	if len(merged) > maxShapes {
		return nil, place.Errorf("the line's variables can stand in over %d arrangements; split it", maxShapes)
	}
	return merged, nil
}

var errCycle = errors.New("refers to itself")

// enter guards against a name that needs itself. The caller defers leave.
func (c *compiler) enter(name string, defined bool, place catalog.Place) (leave func(), err error) {
	switch at := slices.Index(c.open, name); {
	case !defined:
		return nil, place.Errorf("%s is not defined", name)
	case at >= 0:
		return nil, place.Errorf("%s %w: %s", name, errCycle, strings.Join(append(slices.Clone(c.open[at:]), name), " → "))
	case len(c.open) == MaxDepth:
		return nil, place.Errorf("names are nested over %d deep", MaxDepth)
	}
	c.open = append(c.open, name)
	return func() { c.open = c.open[:len(c.open)-1] }, nil
}

func (c *compiler) phrase(name string, place catalog.Place) ([]form, error) {
	if forms, ok := c.phrases[name]; ok {
		return forms, nil
	}
	lines := linesIn(c.language, c.source.Phrases[name])
	leave, err := c.enter(name, len(lines) > 0, place)
	if err != nil {
		return nil, err
	}
	defer leave()
	forms, err := c.lineForms(lines)
	if err == nil {
		if forms, err = c.merge(forms, lines[0].Place); err == nil {
			c.phrases[name] = forms
		}
	}
	return forms, err
}

func indexOrAppend[T any](list *[]T, item T, same func(T) bool) uint32 {
	at := slices.IndexFunc(*list, same)
	if at < 0 {
		at, *list = len(*list), append(*list, item)
	}
	return uint32(at)
}

func (c *compiler) addRule(source *Rule) error {
	b, err := c.body(source)
	if err != nil {
		return err
	}
	if len(c.outcomes)+b.combinations > MaxSentences {
		return source.Place.Errorf("with this rule, the grammar gives over %d core sentences", MaxSentences)
	}
	r := rule{
		firstOutcome: uint32(len(c.outcomes)), line: uint32(source.Place.Line),
		file:   indexOrAppend(&c.Files, source.Place.File, func(f string) bool { return f == source.Place.File }),
		domain: indexOrAppend(&c.Domains, Domain{Name: source.Domain}, func(d Domain) bool { return strings.EqualFold(d.Name, source.Domain) }),
		slots:  extent{uint32(len(c.slots)), uint32(len(c.slots) + len(b.slots))},
	}
	var core shape // only its own words lead to one of the patient's words
	if len(source.Sources) > 0 {
		core = c.coreShape(b)
	}
	c.slots, r.ellipses, r.shapes = append(c.slots, b.slots...), c.storeShapes(b.ellipses), c.storeShapes(append(b.shapes, core))
	for chosen := range c.combinations(b.slots) {
		wording := b.sentence(chosen)
		if wording == "" {
			return source.Place.Errorf("the rule gives an empty core sentence")
		}
		id := c.normalized.Add(text.Normalize(wording))
		if int(id) == len(c.sentences) {
			c.Sentences.Append(wording)
			c.sentences = append(c.sentences, &sentence{text: wording, translations: make([]claim, len(c.Targets))})
		}
		s := c.sentences[id]
		if err := s.add(source, b.translations(chosen, c.Targets), c.Targets); err != nil {
			return err
		}
		c.outcomes, s.rules = append(c.outcomes, id), AddPosting(s.rules, uint32(len(c.rules)), 1)
	}
	c.rules = append(c.rules, r)
	return nil
}

func (c *compiler) storeShapes(shapes []shape) extent {
	c.shapes = append(c.shapes, shapes...)
	return extent{uint32(len(c.shapes) - len(shapes)), uint32(len(c.shapes))}
}
