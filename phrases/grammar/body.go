package grammar

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/text"
)

// A body is a compiled rule: an utterance, or one value of a variable.
type body struct {
	core         []Segment
	targets      map[catalog.Target][]Segment
	names        []string // by slot
	variables    []*variable
	slots        []slot
	shapes       []shape
	ellipses     []shape
	combinations int
}

// A variable is its values, with those of any variable within it spelled out.
type variable struct {
	node   uint32
	values []value
}

type value struct {
	core         string
	translations map[catalog.Target]string
}

func (c *compiler) isCore(t catalog.Target) bool {
	return t.Variant == catalog.DefaultVariant && t.Language.Serves(c.language)
}

func (c *compiler) collectTargets() {
	seen := map[catalog.Target]bool{}
	for _, rules := range append(slices.Collect(maps.Values(c.source.Variables)), c.source.Rules) {
		for _, r := range rules {
			for _, t := range r.Targets {
				if !t.Language.Serves(c.language) {
					seen[t.Target] = true
				}
			}
		}
	}
	c.Targets = slices.SortedFunc(maps.Keys(seen), func(a, b catalog.Target) int { return cmp.Compare(a.String(), b.String()) })
}

func (c *compiler) body(source *Rule) (*body, error) {
	at := slices.IndexFunc(source.Targets, func(t TargetLine) bool { return c.isCore(t.Target) })
	if at < 0 {
		return nil, source.Place.Errorf("there is no target in %s, the clinician's language", c.language)
	}
	b := &body{core: source.Targets[at].Segments, targets: map[catalog.Target][]Segment{}, combinations: 1}
	if err := c.addSlots(b, source.Targets[at]); err != nil {
		return nil, err
	}
	for _, t := range source.Targets {
		if len(t.Segments) == 0 && len(b.core) > 0 { // not yet translated: no words must never stand for some
			continue
		}
		if err := b.addTarget(t); err != nil {
			return nil, err
		}
	}
	var err error
	if b.shapes, err = c.shapesOf(b, source.Sources); err == nil {
		b.ellipses, err = c.shapesOf(b, source.Ellipses)
	}
	return b, err
}

func (c *compiler) shapesOf(b *body, lines []Line) (shapes []shape, err error) {
	for _, line := range linesIn(c.language, lines) {
		forms, err := c.forms(line.Pattern, line.Place)
		if err != nil {
			return nil, err
		}
		for _, f := range forms {
			s, err := c.shape(b, f, line.Place)
			if err != nil {
				return nil, err
			}
			shapes = append(shapes, s)
		}
	}
	return shapes, nil
}

func (c *compiler) addSlots(b *body, core TargetLine) error {
	for _, segment := range core.Segments {
		if segment.Variable == "" || slices.Contains(b.names, segment.Variable) {
			continue
		}
		v, err := c.variable(segment.Variable, core.Place)
		if err != nil {
			return err
		}
		s := slot{node: v.node}
		if !slices.Contains(core.Segments, Segment{Variable: segment.Variable}) {
			s.optional = 1
		}
		b.names, b.variables, b.slots = append(b.names, segment.Variable), append(b.variables, v), append(b.slots, s)
	}
	if len(b.slots) > maxSlots {
		return core.Place.Errorf("a rule may have %d variables at most", maxSlots)
	}
	for i := len(b.slots) - 1; i >= 0; i-- {
		b.slots[i].stride = uint32(b.combinations)
		if b.combinations *= len(b.variables[i].values) + int(b.slots[i].optional); b.combinations > MaxSentences {
			return core.Place.Errorf("the rule gives over %d core sentences", MaxSentences)
		}
	}
	return nil
}

func sameSegment(a, b Segment) bool {
	return a.Variable == b.Variable && text.Normalize(a.Text) == text.Normalize(b.Text)
}

// addTarget insists on the core sentence's variables: a translation without one could drop a dose.
func (b *body) addTarget(t TargetLine) error {
	if earlier, ok := b.targets[t.Target]; ok && !slices.EqualFunc(earlier, t.Segments, sameSegment) {
		return t.Place.Errorf("the sentence already has another translation into %s", t.Target)
	}
	for _, segment := range t.Segments {
		if segment.Variable != "" && !slices.Contains(b.names, segment.Variable) {
			return t.Place.Errorf("%s is not in the core sentence", segment.Variable)
		}
	}
	for _, name := range b.names {
		if !slices.ContainsFunc(t.Segments, func(s Segment) bool { return s.Variable == name }) {
			return t.Place.Errorf("the translation lacks %s, which the core sentence has", name)
		}
	}
	b.targets[t.Target] = t.Segments
	return nil
}

func (c *compiler) shape(b *body, f form, place catalog.Place) (shape, error) {
	s := shape{parts: extent{first: uint32(len(c.parts))}}
	for _, p := range f {
		at := slices.Index(b.names, p.variable)
		if p.variable != "" && at < 0 {
			return s, place.Errorf("%s is not in the core sentence; for words that no target needs, use a $phrase", p.variable)
		}
		if at != noSlot {
			s.filled |= 1 << at
		}
		c.parts = append(c.parts, part{p.node, int32(at)})
	}
	for i, name := range b.names {
		if b.slots[i].optional == 0 && s.filled>>i&1 == 0 {
			return s, place.Errorf("the core sentence needs %s, which this line can leave out; write ?%s in the target if it may", name, name)
		}
	}
	s.parts.end = uint32(len(c.parts))
	return s, nil
}

// coreShape lets the search for the nearest variation see the words of the core sentence too.
func (c *compiler) coreShape(b *body) shape {
	s := shape{parts: extent{first: uint32(len(c.parts))}}
	for _, segment := range b.core {
		if at := slices.Index(b.names, segment.Variable); at == noSlot {
			c.parts = append(c.parts, part{c.textNode(text.Normalize(segment.Text)), noSlot})
		} else if b.slots[at].optional == 0 {
			c.parts, s.filled = append(c.parts, part{b.slots[at].node, int32(at)}), s.filled|1<<at
		}
	}
	s.parts.end = uint32(len(c.parts))
	return s
}

func (c *compiler) variable(name string, place catalog.Place) (*variable, error) {
	if v, ok := c.variables[name]; ok {
		return v, nil
	}
	leave, err := c.enter(name, len(c.source.Variables[name]) > 0, place)
	if err != nil {
		return nil, err
	}
	defer leave()
	v := &variable{}
	var nodes []uint32
	for i := range c.source.Variables[name] {
		b, err := c.body(&c.source.Variables[name][i])
		if err != nil {
			return nil, err
		}
		if len(nodes)+b.combinations > MaxSentences {
			return nil, place.Errorf("%s has over %d values", name, MaxSentences)
		}
		for chosen := range c.combinations(b.slots) {
			val := value{core: b.sentence(chosen), translations: map[catalog.Target]string{}}
			for _, target := range c.Targets {
				if translation, ok := b.translate(chosen, target); ok {
					val.translations[target] = translation
				}
			}
			v.values, nodes = append(v.values, val), append(nodes, c.sourcesOf(b.shapes, chosen))
		}
	}
	v.node, c.variables[name] = c.addNode(Choice, nodes), v
	return v, nil
}

// sourcesOf returns a node for all that may be said for one combination.
func (c *compiler) sourcesOf(shapes []shape, chosen *choices) uint32 {
	var alternatives []uint32
	for _, s := range shapes {
		if s.filled == chosen.filled() {
			alternatives = append(alternatives, c.join(Sequence, c.nodesOf(c.partsOf(s), chosen)))
		}
	}
	return c.join(Choice, alternatives)
}

// sentence returns the core sentence of a combination.
func (b *body) sentence(chosen *choices) string {
	sentence, _ := b.fill(b.core, chosen, func(v *value) (string, bool) { return v.core, true })
	return sentence
}

// translations returns those of a combination. A variant that only falls back on the default is left empty.
func (b *body) translations(chosen *choices, targets []catalog.Target) []string {
	translations := make([]string, len(targets))
	for i, target := range targets {
		translations[i], _ = b.translate(chosen, target)
		if _, stated := b.targets[target]; !stated && i > 0 && targets[i-1].Language == target.Language && translations[i] == translations[i-1] {
			translations[i] = ""
		}
	}
	return translations
}

// translate uses the default wording of the rule, or of a value, where that has none for the variant.
func (b *body) translate(chosen *choices, target catalog.Target) (string, bool) {
	segments, ok := b.targets[target]
	if !ok {
		if segments, ok = b.targets[catalog.Target{Language: target.Language}]; !ok {
			return "", false
		}
	}
	return b.fill(segments, chosen, func(v *value) (string, bool) {
		translation, ok := v.translations[target]
		return translation, ok
	})
}

// fill writes a target line. It fails if a chosen value has no wording: half a translation is none.
func (b *body) fill(segments []Segment, chosen *choices, wording func(*value) (string, bool)) (string, bool) {
	var line string
	for _, segment := range segments {
		words, ok := segment.Text, true
		if at := slices.Index(b.names, segment.Variable); at != noSlot && chosen[at] > 0 {
			words, ok = wording(&b.variables[at].values[chosen[at]-1])
		}
		if !ok {
			return "", false
		}
		if words == "" { // the space goes with the variable: "an exam ?$$organ?" gives "an exam?"
			line = strings.TrimSuffix(line, " ")
		}
		line += words
	}
	return text.Tidy(line), true
}
