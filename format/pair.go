package format

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"iter"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"medtolk/catalog"
)

// A Pair is a unit of TMX or XLIFF as we write it: a source and at most one translation.
//
// An entry's first pair is named by its id, or as "medtolk#7" if it has none. Further pairs add their role,
// as in "22298006#synonym-female-2", because a unit's name is the one thing that every tool gives back.
type Pair struct {
	Name, Source string
	Entry        *catalog.Entry
	Translation  catalog.Translation // without a language if there is none
	Further      bool
}

const unnamed = "medtolk#"

var furtherName = regexp.MustCompile(`^(.+)#(term|synonym|fsn)(?:-(female))?-\d+$`)

// Pairs lays out the content's entries. In a memory, a translation stands beside the text that it was made for;
// otherwise, beside the text that is to be translated now.
func (c *Content) Pairs(memory bool) iter.Seq2[Pair, error] {
	return func(yield func(Pair, error) bool) {
		for i := range c.Entries {
			e := &c.Entries[i]
			if e.Retired {
				continue
			}
			err := checkSizes(e)
			if strings.HasPrefix(e.ID, unnamed) || furtherName.MatchString(e.ID) {
				err = e.Place.Errorf("the id %.80q would be read back as part of another entry", e.ID)
			}
			for _, pair := range c.pairs(e, cmp.Or(e.ID, unnamed+strconv.Itoa(i+1)), memory) {
				if !yield(pair, err) {
					return
				}
			}
		}
	}
}

func (c *Content) pairs(e *catalog.Entry, name string, memory bool) []Pair {
	pairs := []Pair{{Name: name, Source: e.Text, Entry: e}}
	for _, t := range e.Translations {
		if t.Retired || c.To != "" && t.Language != c.To || writable(t.Text) == "" && !t.Status.Declines() {
			continue
		}
		pair := Pair{Name: name, Source: e.Text, Entry: e, Translation: t}
		if t.Role == catalog.FullName {
			pair.Source = cmp.Or(e.FullName, e.Text)
		}
		if t.SourceText != "" && (memory || !pair.Outdated()) {
			pair.Source = t.SourceText
		}
		if pairs[0].Translation.Language == "" && t.Role == catalog.PreferredTerm && t.Variant == catalog.DefaultVariant && pair.Source == e.Text {
			pairs[0] = pair
			continue
		}
		kind := strings.TrimSuffix(cmp.Or(string(t.Role), "term")+"-"+string(t.Variant), "-")
		pair.Name, pair.Further = fmt.Sprintf("%s#%s-%d", name, kind, len(pairs)), true
		pairs = append(pairs, pair)
	}
	if e.Text == "" && pairs[0].Translation.Language == "" {
		return pairs[1:]
	}
	return pairs
}

// Outdated reports whether the translation was made for a text that the entry no longer has.
func (p Pair) Outdated() bool {
	made, e := p.Translation.SourceText, p.Entry
	return made != "" && made != e.Text && (p.Translation.Role == catalog.PreferredTerm || made != e.FullName && !slices.Contains(e.Synonyms, made))
}

// Context yields what a translator should know of the concept, each text with its kind.
func (p Pair) Context(yield func(kind, value string) bool) {
	give := func(kind, value string) bool { return value == "" || yield(kind, value) }
	if give("full-name", p.Entry.FullName) && give("definition", p.Entry.Definition) && !p.Further {
		for _, synonym := range p.Entry.Synonyms {
			if !give("synonym", synonym) {
				return
			}
		}
	}
}

// Record encodes what the format has no place for. With the native state as it is written, and a checksum
// of the two texts, it tells a reader whether another tool has changed either.
func (p Pair) Record(state string) string {
	t := p.Translation
	record := url.Values{
		"check": {checksum(writable(p.Source), writable(t.Text))}, "state": {state},
		"status": {string(t.Status)}, "origin": {t.Origin}, "case": {string(t.Case)},
	}
	if t.SourceText != p.Source {
		record.Set("for", t.SourceText)
	}
	if e := p.Entry; !p.Further {
		maps.Copy(record, url.Values{"group": {e.Group}, "tag": {e.Tag}, "parent": e.Parents, "source-case": {string(e.Case)}})
	}
	maps.DeleteFunc(record, func(key string, _ []string) bool { return record.Get(key) == "" })
	return strings.ReplaceAll(record.Encode(), "&", ";")
}

// ParseRecord reads what Pair.Record wrote. It returns nil for any other text.
func ParseRecord(s string) url.Values {
	if record, err := url.ParseQuery(strings.ReplaceAll(s, ";", "&")); err == nil && record.Has("check") {
		return record
	}
	return nil
}

func checksum(source, target string) string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(source+"\n"+target)))
}

func checkSizes(e *catalog.Entry) error {
	texts := append([]string{e.ID, e.Text, e.FullName, e.Definition, e.Group}, e.Synonyms...)
	for _, t := range e.Translations {
		texts = append(texts, t.Text, t.SourceText, t.Note, t.Origin)
	}
	for _, s := range texts {
		if len(s) > MaxTextSize {
			return e.Place.Errorf("the text %.40q… is over the limit of %d bytes", s, MaxTextSize)
		}
	}
	return nil
}

// Withheld says what keeps a translation, or a decision to have none, out of a release. It is empty if nothing does.
func Withheld(e *catalog.Entry, t catalog.Translation) string {
	switch {
	case t.Status != catalog.Approved && !t.Status.Declines():
		return "translations that are not approved"
	case e.Text != "" && Pair{Entry: e, Translation: t}.Outdated():
		return "translations that were approved for another source text"
	case t.Variant != catalog.DefaultVariant:
		return "translations that are gender variants"
	}
	return ""
}
