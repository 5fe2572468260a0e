package fhir

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/snomed"
)

func (r *reader) makeEntries() error {
	systems, systemsOfCode, found := map[string]bool{}, map[string]int{}, map[catalog.Language]bool{}
	for _, c := range r.concepts {
		systems[c.system] = true
		systemsOfCode[c.code]++
	}
	if len(systems) == 1 {
		r.System = r.concepts[0].system
	} else {
		r.Warn(r.whole, "the concepts are of %d code systems", len(systems))
	}
	r.Entries = make([]catalog.Entry, 0, len(r.concepts))
	for _, c := range r.concepts {
		e := catalog.Entry{ID: c.code, Retired: c.retired, Place: c.place}
		if systemsOfCode[c.code] > 1 {
			e.ID = ""
			r.leftOut["ids, since another system has the same code"]++
		}
		slices.Sort(c.parents)
		e.Parents = slices.DeleteFunc(slices.Compact(c.parents), func(code string) bool {
			return code == "" || code == c.code || systemsOfCode[code] > 1
		})
		if err := r.addTerms(&e, c.terms); err != nil {
			return err
		}
		for _, t := range c.terms {
			found[t.language] = true
		}
		if e.Text == "" && (e.ID == "" || len(e.Translations) == 0) {
			r.leftOut["concepts with no term in these languages"]++
			continue
		}
		r.Entries = append(r.Entries, e)
	}
	if len(r.Entries) == 0 {
		return format.Missing(r.whole.File, r.From, found)
	}
	return nil
}

func (r *reader) addTerms(e *catalog.Entry, terms []term) error {
	byLanguage := map[catalog.Language][]term{}
	for _, t := range terms {
		switch _, wanted := r.Target(t.language); {
		case t.use != definition:
			byLanguage[t.language] = append(byLanguage[t.language], t)
		case t.language.Serves(r.From):
			e.Definition = cmp.Or(e.Definition, t.text)
		case wanted:
			r.leftOut["translated definitions"]++
		}
	}
	languages := slices.Sorted(maps.Keys(byLanguage))
	source, err := format.Dialect(e.Place, byLanguage, r.From, r.To)
	if err != nil {
		return err
	}
	setSource(e, ranked(byLanguage[source]))
	if r.To != "" {
		target, err := format.Dialect(e.Place, byLanguage, r.To, cmp.Or(source, r.From))
		if err != nil {
			return err
		}
		languages = []catalog.Language{target}
	}
	for _, found := range languages {
		language, wanted := r.Target(found)
		if !wanted {
			continue
		}
		for i, t := range ranked(byLanguage[found]) {
			role := catalog.Synonym
			switch {
			case t.use == fullName:
				role = catalog.FullName
			case t.use < synonym && i == 0:
				role = catalog.PreferredTerm
			}
			e.Translations = append(e.Translations, catalog.Translation{
				Language: language, Role: role, Text: t.text, Status: t.status, Acceptability: t.acceptability,
				Origin: filepath.Base(r.whole.File), SourceText: e.Text,
			})
		}
	}
	return nil
}

// ranked orders one language's terms by use, and merges those that repeat.
func ranked(terms []term) (distinct []term) {
	if len(terms) < 2 {
		return terms
	}
	slices.SortStableFunc(terms, func(a, b term) int { return cmp.Compare(a.use, b.use) })
	type wording struct {
		text string
		kind use
	}
	index := map[wording]int{}
	for _, t := range terms {
		key := wording{t.text, max(t.use, synonym)}
		if i, seen := index[key]; !seen {
			index[key], distinct = len(distinct), append(distinct, t)
		} else if distinct[i].acceptability == nil {
			distinct[i].acceptability = t.acceptability
		} else {
			maps.Copy(distinct[i].acceptability, t.acceptability)
		}
	}
	return distinct
}

func setSource(e *catalog.Entry, terms []term) {
	for _, t := range terms {
		switch {
		case t.use == fullName:
			e.FullName = cmp.Or(e.FullName, t.text)
		case e.Text == "":
			e.Text = t.text
		default:
			e.Synonyms = append(e.Synonyms, t.text)
		}
	}
	name, tag := snomed.CutTag(e.FullName)
	e.Text, e.Tag = cmp.Or(e.Text, name), tag
}
