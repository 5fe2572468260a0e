package terms

import (
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/modelfile"
	"medtolk/text"
)

// concepts hold what is known of terms by their ids. Each list is a string with a line an item.
type concepts struct {
	ids                     text.Vocabulary
	tags, synonyms, parents text.Strings
	neighbours              text.Strings // a line for each of the model's neighbour languages
	families                []family
	members                 []uint32
}

// A family is the training rows of a concept and of its children.
type family struct{ own, first, end uint32 } // own is a row plus one

// merged returns one entry for each id, with all that the entries say of it.
func merged(entries []catalog.Entry) (all []catalog.Entry) {
	places := map[string]int{}
	for _, e := range entries {
		at, ok := places[e.ID]
		if !ok {
			at, places[e.ID], all = len(all), len(all), append(all, catalog.Entry{ID: e.ID})
		}
		all[at] = enriched(all[at], e)
	}
	return all
}

// Enrich adds to terms what the concepts with their ids say.
func Enrich(entries, concepts []catalog.Entry) {
	byID := indexed(merged(concepts))
	for i := 0; len(byID) > 0 && i < len(entries); i++ {
		entries[i] = enriched(entries[i], byID[entries[i].ID])
	}
}

func indexed(concepts []catalog.Entry) map[string]catalog.Entry {
	byID := make(map[string]catalog.Entry, len(concepts))
	for _, c := range concepts {
		byID[c.ID] = c
	}
	return byID
}

// enriched adds to a term what a description of its concept says.
func enriched(e, concept catalog.Entry) catalog.Entry {
	if e.Tag == "" {
		e.Tag = concept.Tag
	}
	if concept.Text != "" { // translators often go by the full name, so it comes first
		e.Synonyms = slices.Concat([]string{concept.Text}, e.Synonyms)
	}
	e.Synonyms, e.Parents = slices.Concat(e.Synonyms, concept.Synonyms), slices.Concat(e.Parents, concept.Parents)
	e.Translations = slices.Concat(e.Translations, concept.Translations)
	return e
}

// newConcepts takes entries with distinct ids, and the id of each training row.
func newConcepts(entries []catalog.Entry, neighbours []catalog.Language, rowIDs []string) *concepts {
	c := &concepts{}
	for _, e := range entries {
		c.ids.Add(e.ID)
		translations := make([]string, len(neighbours))
		for i, language := range neighbours {
			translations[i] = neighbourTerm(&e, language)
		}
		c.tags.Append(e.Tag)
		c.synonyms.Append(strings.Join(e.Synonyms, "\n"))
		c.parents.Append(strings.Join(e.Parents, "\n"))
		c.neighbours.Append(strings.Join(translations, "\n"))
	}
	for _, e := range entries {
		for _, parent := range e.Parents {
			c.ids.Add(parent)
		}
	}
	c.families = make([]family, c.ids.Len())
	children := make([][]uint32, c.ids.Len())
	for row, id := range rowIDs {
		at, ok := c.ids.ID(id)
		if !ok || c.families[at].own != 0 {
			continue
		}
		if c.families[at].own = uint32(row) + 1; int(at) < len(entries) {
			for _, parent := range entries[at].Parents {
				children[c.ids.Add(parent)] = append(children[c.ids.Add(parent)], uint32(row))
			}
		}
	}
	for at, rows := range children {
		c.families[at].first = uint32(len(c.members))
		c.members = append(c.members, rows...)
		c.families[at].end = uint32(len(c.members))
	}
	return c
}

func neighbourTerm(e *catalog.Entry, language catalog.Language) string {
	if t, ok := e.Translation(language, catalog.DefaultVariant); ok && t.Status.Teaches() {
		return text.Normalize(t.Text)
	}
	return ""
}

func (c *concepts) bind(a *modelfile.Archive) {
	c.ids.Bind(a)
	for _, list := range []*text.Strings{&c.tags, &c.synonyms, &c.parents, &c.neighbours} {
		list.Bind(a)
	}
	modelfile.Slice(a, &c.families)
	modelfile.Slice(a, &c.members)
}

// describe adds to a term what is stored under its id.
func (c *concepts) describe(e catalog.Entry, neighbours []catalog.Language) catalog.Entry {
	at, ok := c.ids.ID(e.ID)
	if !ok || int(at) >= c.tags.Len() {
		return e
	}
	items := func(list *text.Strings) []string {
		return strings.FieldsFunc(strings.Clone(list.At(at)), func(r rune) bool { return r == '\n' })
	}
	concept := catalog.Entry{Tag: strings.Clone(c.tags.At(at)), Synonyms: items(&c.synonyms), Parents: items(&c.parents)}
	for i, term := range strings.Split(strings.Clone(c.neighbours.At(at)), "\n") {
		if term != "" {
			concept.Translations = append(concept.Translations, catalog.Translation{Language: neighbours[i], Text: term})
		}
	}
	return enriched(e, concept)
}

// relatives returns the training rows of a term's parents, siblings and children.
func (c *concepts) relatives(e *catalog.Entry) (rows []uint32) {
	const most = 40 // of one family
	for _, id := range append(slices.Clip(e.Parents), e.ID) {
		if at, ok := c.ids.ID(id); ok {
			f := c.families[at]
			if rows = append(rows, c.members[f.first:min(f.end, f.first+most)]...); f.own != 0 {
				rows = append(rows, f.own-1)
			}
		}
	}
	slices.Sort(rows)
	return slices.Compact(rows)
}
