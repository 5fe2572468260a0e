package claml

import (
	"cmp"
	"slices"

	"medtolk/catalog"
	"medtolk/format"
)

const maxSubdivided = 1_000_000

// expand returns the classes, each followed by those that modifiers make of it.
func (d *document) expand() (classes []*class, err error) {
	divided := map[string]bool{}
	for _, c := range d.classes {
		for _, parent := range c.Parents {
			divided[parent.Code] = true
		}
	}
	choices, total := map[*class][][]*class{}, 0
	for _, c := range d.classes {
		if divided[c.Code] || len(c.Children) > 0 {
			continue
		}
		if choices[c], err = d.choices(c); err != nil {
			return nil, err
		}
		combinations := 1
		for _, modifierClasses := range choices[c] {
			combinations *= len(modifierClasses)
			if total += combinations; total > maxSubdivided {
				return nil, c.place.Errorf("the modifiers give over the limit of %d codes", maxSubdivided)
			}
		}
	}
	for _, c := range d.classes {
		if classes, err = d.subdivide(append(classes, c), c, "", choices[c]); err != nil {
			return nil, err
		}
	}
	return classes, nil
}

// choices returns the valid classes of each modifier that applies to a leaf, in the order of their places in the code.
func (d *document) choices(leaf *class) (choices [][]*class, err error) {
	var applied []modifiedBy
	settled := map[string]bool{} // the nearest class to name a modifier decides
	for c, depth := leaf, 0; c != nil; depth++ {
		if depth > format.MaxDepth {
			return nil, leaf.place.Errorf("the superclasses of %.80s form a cycle, or are over the limit of %d", leaf.Code, format.MaxDepth)
		}
		for _, by := range slices.Backward(c.ModifiedBy) {
			if len(d.modifiers[by.Code]) == 0 {
				return nil, c.place.Errorf("the modifier %.80q has no ModifierClass", by.Code)
			}
			if !settled[by.Code] {
				settled[by.Code], applied = true, append(applied, by)
			}
		}
		for _, excluded := range c.Excluded {
			settled[excluded.Code] = true
		}
		if len(c.Parents) == 0 {
			break
		}
		c = d.byCode[c.Parents[0].Code]
	}
	slices.Reverse(applied)
	if !slices.ContainsFunc(applied, func(by modifiedBy) bool { return by.Position == 0 }) {
		slices.SortStableFunc(applied, func(a, b modifiedBy) int { return cmp.Compare(a.Position, b.Position) })
	}
	for _, by := range applied {
		valid := d.modifiers[by.Code]
		if by.All == "false" || by.All == "" && len(by.Valid) > 0 {
			valid = slices.DeleteFunc(slices.Clone(valid), func(m *class) bool { return !slices.Contains(by.Valid, link{m.Code}) })
		}
		if len(valid) > 0 {
			choices = append(choices, valid)
		}
	}
	return choices, nil
}

// subdivide appends what the choices make of base. Preceding names the modifier and the class that made base.
func (d *document) subdivide(classes []*class, base *class, preceding string, choices [][]*class) (_ []*class, err error) {
	if len(choices) == 0 {
		return classes, nil
	}
	for _, m := range choices[0] {
		code := base.Code + m.Code
		if d.byCode[code] != nil || slices.Contains(m.Meta, meta{"excludeOnPrecedingModifier", preceding}) {
			continue
		}
		c := &class{Code: code, Kind: base.Kind, Parents: []link{{base.Code}}, place: base.place, names: map[catalog.Language]names{}}
		for language, own := range m.names {
			if whole := base.names[language].full(); whole != "" && own.full() != "" {
				c.names[language] = names{preferred: whole + colon(language) + own.full(), definition: own.definition}
			}
		}
		if err := c.checkSize(); err != nil {
			return nil, err
		}
		d.byCode[code] = c
		if classes, err = d.subdivide(append(classes, c), c, m.Modifier+" "+m.Code, choices[1:]); err != nil {
			return nil, err
		}
	}
	return classes, nil
}

func colon(language catalog.Language) string {
	switch language.Base() {
	case "fr":
		return " : "
	case "ja", "zh":
		return "："
	}
	return ": "
}
