package rf2

import (
	"cmp"
	"context"
	"maps"
	"path/filepath"
	"slices"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/parallel"
	"medtolk/snomed"
)

// A Release is what a source adds to those before it.
type Release struct {
	format.Content
	Modules []string // those that the source has rows of
	// Complete says that the source has a Snapshot or a Full of concepts and of descriptions, and so all of its
	// modules. Tools give the name Snapshot to a few descriptions too.
	Complete bool
	Projects map[catalog.Language]snomed.Project // as far as the rows show them
}

// Read returns the concepts that the newest source touches, each with all that the sources say of it.
// A concept has its translations into a language only if the newest source touches one of them.
func Read(ctx context.Context, earlier []Source, newest Source, languages format.Languages) (*Release, error) {
	files, err := gather(ctx, append(slices.Clone(earlier), newest), snapshot)
	if err != nil {
		return nil, err
	}
	r := reader{terms: &terms{wanted: languages, newest: len(earlier)}, concepts: &concepts{newest: len(earlier)}, notes: map[string]int{}}
	var termsErr, conceptsErr error
	parallel.Do(func() { termsErr = r.terms.load(ctx, files) }, func() { conceptsErr = r.concepts.load(ctx, files) })
	if err := cmp.Or(termsErr, conceptsErr); err != nil {
		return nil, err
	}
	release := &Release{Languages: languages, Title: "SNOMED CT", System: snomed.System}
	if release.Entries = r.entries(); !slices.ContainsFunc(release.Entries, func(e catalog.Entry) bool { return e.Text != "" || len(e.Translations) > 0 }) {
		return nil, r.missing(newest.Name)
	}
	if release.Projects, err = r.projects(ctx, files); err != nil {
		return nil, err
	}
	release.describe(slices.DeleteFunc(files, func(f *file) bool { return f.order != len(earlier) }))
	r.notes["descriptions are of a type other than synonym, fully specified name and definition, and are left out"] = r.terms.otherTypes
	for _, note := range slices.Sorted(maps.Keys(r.notes)) {
		if r.notes[note] > 0 {
			release.Warn(catalog.Place{File: newest.Name}, "%d %s", r.notes[note], note)
		}
	}
	return release, nil
}

// describe notes what a source's files say of themselves, once they have been read.
func (release *Release) describe(files []*file) {
	var latest date
	whole := map[string]bool{}
	for _, f := range files {
		latest = max(latest, cmp.Or(f.date, f.latest))
		whole[f.header] = whole[f.header] || f.view != delta
		for _, module := range f.modules {
			release.Modules = append(release.Modules, module.String())
		}
	}
	slices.Sort(release.Modules)
	release.Modules, release.Complete = slices.Compact(release.Modules), whole[conceptHeader] && whole[descriptionHeader]
	if latest > 0 {
		release.Version = latest.String()
	}
}

type reader struct {
	terms    *terms
	concepts *concepts
	next     []int32        // for each description, the place of its concept's next one, plus one
	notes    map[string]int // how often each warning applies
}

func (r *reader) missing(name string) error {
	wanted, found := r.terms.wanted.From, map[catalog.Language]bool{}
	for _, l := range r.terms.languages {
		if l.isSource {
			wanted = cmp.Or(r.terms.wanted.To, wanted) // an earlier source has it
		} else if l.as == "" {
			found[l.code] = true
		}
	}
	return format.Missing(name, wanted, found)
}

func (r *reader) entries() []catalog.Entry {
	rows := r.terms.rows
	for i := range rows {
		c := r.concepts.find(rows[i].concept)
		c.touched = c.touched || rows[i].touched
	}
	r.next = make([]int32, len(rows))
	for i := len(rows) - 1; i >= 0; i-- {
		c := r.concepts.find(rows[i].concept)
		r.next[i], c.first = c.first, int32(i+1)
	}
	var touched []*concept
	for i := range r.concepts.rows {
		if c := &r.concepts.rows[i]; c.touched {
			touched = append(touched, c)
		}
	}
	entries := make([]catalog.Entry, 0, len(touched))
	var own []*description
	for _, c := range touched {
		own = r.descriptions(own[:0], c)
		entry, named := r.entry(c, own)
		r.translate(&entry, own, named)
		if entry.Text == "" && len(entry.Translations) == 0 && !entry.Retired {
			r.notes["concepts have no active term in the languages asked for, and are left out"]++
			continue
		}
		entries = append(entries, entry)
	}
	return entries
}

func (r *reader) descriptions(own []*description, c *concept) []*description {
	for at := c.first; at > 0; at = r.next[at-1] {
		if d := &r.terms.rows[at-1]; d.term != "" {
			own = append(own, d)
		}
	}
	return own
}

// rank orders the terms of the source language by how well they stand for their concept.
func (r *reader) rank(d *description) int {
	return slices.Index([]bool{r.terms.isMain(d, d.preferred), d.preferred != 0, r.terms.isMain(d, d.acceptable), true}, true)
}

// entry returns a concept in the source language, and the description that its text is from.
func (r *reader) entry(c *concept, own []*description) (entry catalog.Entry, named *description) {
	entry = catalog.Entry{ID: c.name, Parents: c.parents, Retired: c.retired}
	if c.file != nil {
		entry.Place = catalog.Place{File: c.file.label, Line: int(c.line)}
	} else if len(own) > 0 {
		entry.Place = catalog.Place{File: r.terms.files[own[0].file].label, Line: int(own[0].line)}
	}
	var best [definition + 1]*description
	for _, d := range own {
		if r.terms.languages[d.language].isSource && (best[d.kind] == nil || r.rank(d) < r.rank(best[d.kind])) {
			best[d.kind] = d
		}
	}
	if d := best[definition]; d != nil {
		entry.Definition = d.term
	}
	if d := best[fullName]; d != nil {
		entry.FullName, named = d.term, d
		entry.Text, entry.Tag = snomed.CutTag(d.term)
	}
	if d := best[synonym]; d != nil {
		entry.Text, named = d.term, d
	}
	if named != nil {
		entry.Case = cases[named.letterCase]
	}
	for _, d := range own {
		if r.terms.languages[d.language].isSource && d.kind == synonym && d.term != entry.Text && !slices.Contains(entry.Synonyms, d.term) {
			entry.Synonyms = append(entry.Synonyms, d.term)
		}
	}
	return entry, named
}

func (r *reader) translate(entry *catalog.Entry, own []*description, named *description) {
	for number, l := range r.terms.languages {
		inLanguage := func(d *description) bool { return int(d.language) == number }
		if l.as == "" || !slices.ContainsFunc(own, func(d *description) bool { return inLanguage(d) && d.touched }) {
			continue
		}
		var synonyms []int
		hasPreferred := false
		for _, d := range own {
			if !inLanguage(d) {
				continue
			}
			if d.kind == definition {
				r.notes["translated text definitions are left out"]++
				continue
			}
			t, from := r.terms.translation(d), r.terms.files[d.file]
			t.Origin = filepath.Base(from.source.Name)
			if named != nil && r.terms.files[named.file].order == from.order {
				t.SourceText = entry.Text
			}
			if d.active && len(l.refsets) > 0 && t.Acceptability == nil {
				t.Status = catalog.Unstated
				r.notes["active terms are in no language reference set, and do not count as approved"]++
			}
			if t.Role == catalog.PreferredTerm && hasPreferred {
				t.Role = catalog.Synonym
			}
			hasPreferred = hasPreferred || t.Role == catalog.PreferredTerm
			if d.active && d.kind == synonym {
				synonyms = append(synonyms, len(entry.Translations))
			}
			entry.Translations = append(entry.Translations, t)
		}
		if len(l.refsets) == 0 && len(synonyms) > 0 {
			r.notes["concepts have terms in a language with no reference set; a term counts as preferred only where it is the only one"]++
			if len(synonyms) == 1 {
				entry.Translations[synonyms[0]].Role = catalog.PreferredTerm
			}
		}
	}
}
