package snomed

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"medtolk/catalog"
	"medtolk/text"
)

// A Breach is a term that breaks a release rule. Term is empty where the concept's terms break it as a set.
type Breach struct {
	ID      string `json:"id"`
	Term    string `json:"term"`
	Rule    string `json:"rule"`
	Message string `json:"message"`
}

// commonTags are no part of a synonym, whatever the concept's own tag is.
var commonTags = []string{"disorder", "finding", "procedure", "body structure", "qualifier value", "observable entity"}

// Check applies the release rules to the translations into a language, whatever their review state. It passes
// over what is retired or declined. Breaches come in the order of the entries, with those between concepts last.
func Check(entries []catalog.Entry, project Project, to catalog.Language) []Breach {
	c := checker{project: project, holders: map[preferredTerm][]holder{}}
	for i := range entries {
		var terms []catalog.Translation
		for _, t := range entries[i].Translations {
			if t.Language == to && !t.Retired && !t.Status.Declines() {
				if t.Case == "" {
					t.Case = ProposeCase(t.Text, to, &entries[i])
				}
				terms = append(terms, t)
			}
		}
		if len(terms) > 0 && !entries[i].Retired {
			c.concept(&entries[i], terms)
		}
	}
	c.uniqueness()
	return c.breaches
}

type checker struct {
	project  Project
	breaches []Breach
	holders  map[preferredTerm][]holder
	shared   []preferredTerm // those with several holders
}

// A slot is what a concept has one preferred term for.
type slot struct {
	refset   string
	fullName bool
}

func (s slot) String() string {
	name := "term"
	if s.fullName {
		name = "fully specified name"
	}
	if s.refset != "" {
		name += " in reference set " + s.refset
	}
	return name
}

type preferredTerm struct {
	slot
	spelling string
}

type holder struct{ id, term, tag string }

func (c *checker) report(id, term, rule, format string, args ...any) {
	c.breaches = append(c.breaches, Breach{id, term, rule, fmt.Sprintf(format, args...)})
}

func (c *checker) concept(entry *catalog.Entry, terms []catalog.Translation) {
	if _, err := ParseID(entry.ID, Concept); err != nil {
		c.report(entry.ID, "", "id", "%v", err)
	}
	_, tag := CutTag(entry.FullName)
	tag = cmp.Or(entry.Tag, tag)
	tags := append([]string{tag}, commonTags...)
	preferred := map[slot]int{{refset: c.project.mainRefset()}: 0}
	uses := map[preferredTerm]int{}
	for _, t := range terms {
		if t.Role == catalog.FullName {
			_, translatedTag := CutTag(t.Text)
			tags = append(tags, translatedTag)
		}
		uses[spelled(t, "")]++
	}
	for _, t := range terms {
		c.term(entry.ID, t, tags)
		if uses[spelled(t, "")] > 1 {
			c.report(entry.ID, t.Text, "repeated", "the concept has this term more than once")
		}
		acceptability := c.project.Acceptability(t)
		for _, refset := range slices.Sorted(maps.Keys(acceptability)) {
			key := spelled(t, refset)
			preferred[key.slot] += 0 // a slot that is in use needs its preferred term
			switch {
			case len(c.project.Refsets) > 0 && !c.project.Has(refset):
				c.report(entry.ID, t.Text, "refset", "%s is not one of the project's language reference sets", refset)
			case acceptability[refset] != catalog.Preferred && acceptability[refset] != catalog.Acceptable:
				c.report(entry.ID, t.Text, "refset", "the term must be preferred or acceptable, not %q", acceptability[refset])
			}
			if acceptability[refset] == catalog.Preferred {
				preferred[key.slot]++
				if c.holders[key] = append(c.holders[key], holder{entry.ID, t.Text, tag}); len(c.holders[key]) == 2 {
					c.shared = append(c.shared, key)
				}
			}
		}
	}
	if _, ok := preferred[slot{c.project.mainRefset(), true}]; c.project.TranslateFullNames && !ok {
		c.report(entry.ID, "", "fsn", "the project translates fully specified names, and this concept has none")
	}
	if len(c.project.Refsets) == 0 && len(preferred) > 1 && preferred[slot{}] == 0 {
		delete(preferred, slot{}) // the terms name their reference sets, and none is known as the main one
	}
	maps.DeleteFunc(preferred, func(_ slot, count int) bool { return count == 1 })
	for _, s := range slices.SortedFunc(maps.Keys(preferred), func(a, b slot) int { return cmp.Compare(a.String(), b.String()) }) {
		c.report(entry.ID, "", "preferred", "the concept needs one preferred %s, and has %d", s, preferred[s])
	}
}

func (c *checker) term(id string, t catalog.Translation, tags []string) {
	switch words := strings.Fields(t.Text); {
	case len(words) == 0:
		c.report(id, t.Text, "length", "the term is empty")
	case !utf8.ValidString(t.Text) || strings.ContainsFunc(t.Text, unicode.IsControl):
		c.report(id, t.Text, "spaces", "the term holds a tab, a line break or another character that cannot be shown")
	case utf8.RuneCountInString(strings.Join(words, " ")) != utf8.RuneCountInString(t.Text):
		c.report(id, t.Text, "spaces", "the term has a doubled space, or a space at its start or end")
	}
	if length, limit := utf8.RuneCountInString(t.Text), cmp.Or(c.project.MaxLength, DefaultMaxLength); length > limit {
		c.report(id, t.Text, "length", "the term has %d characters, and the limit is %d", length, limit)
	}
	if !balanced(t.Text) {
		c.report(id, t.Text, "brackets", "a bracket lacks its partner")
	}
	switch _, tag := CutTag(t.Text); {
	case t.Role == catalog.FullName && tag == "":
		c.report(id, t.Text, "tag", "a fully specified name must end with its semantic tag in brackets")
	case t.Role != catalog.FullName && tag != "" && slices.Contains(tags, tag):
		c.report(id, t.Text, "tag", "only a fully specified name may end with the semantic tag (%s)", tag)
	}
	if t.Variant != catalog.DefaultVariant {
		c.report(id, t.Text, "variant", "SNOMED CT has no %s variants; make the term a synonym", t.Variant)
	}
}

// uniqueness reports each concept that shares a preferred term within a hierarchy, which the semantic tag
// stands for. A concept with no tag may be in any.
func (c *checker) uniqueness() {
	for _, key := range c.shared {
		byTag := map[string][]holder{}
		for _, h := range c.holders[key] {
			byTag[h.tag] = append(byTag[h.tag], h)
		}
		for _, h := range c.holders[key] {
			rivals := [][]holder{byTag[h.tag], byTag[""]}
			if h.tag == "" {
				rivals = [][]holder{c.holders[key]}
			}
			for _, group := range rivals {
				if at := slices.IndexFunc(group, func(other holder) bool { return other.id != h.id }); at >= 0 {
					where := "the same hierarchy"
					if h.tag == "" || group[at].tag == "" {
						where = "what may be the same hierarchy, as a semantic tag is unknown"
					}
					c.report(h.id, h.term, "unique", "concept %s has the same preferred %s, in %s", group[at].id, key.slot, where)
					break
				}
			}
		}
	}
}

// spelled returns a term without the differences that its case significance lets pass.
func spelled(t catalog.Translation, refset string) preferredTerm {
	spelling := text.Normalize(t.Text)
	switch t.Case {
	case catalog.CaseInsensitive:
		spelling = strings.ToLower(spelling)
	case catalog.InitialInsensitive:
		spelling = text.Uncapitalize(spelling)
	}
	return preferredTerm{slot{refset, t.Role == catalog.FullName}, spelling}
}

var closers = map[rune]rune{'(': ')', '[': ']', '{': '}', '（': '）', '［': '］', '「': '」', '【': '】'}

func balanced(term string) bool {
	var awaited []rune
	for _, r := range term {
		switch {
		case strings.ContainsRune("([{（［「【", r):
			awaited = append(awaited, closers[r])
		case strings.ContainsRune(")]}）］」】", r):
			if len(awaited) == 0 || awaited[len(awaited)-1] != r {
				return false
			}
			awaited = awaited[:len(awaited)-1]
		}
	}
	return len(awaited) == 0
}
