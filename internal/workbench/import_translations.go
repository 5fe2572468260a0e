package workbench

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"medtolk/catalog"
	"medtolk/internal/fault"
	"medtolk/internal/store"
	"medtolk/text"
)

func (i *importer) putTranslations(ctx context.Context, entries []*catalog.Entry) (map[catalog.Language]store.Project, error) {
	byLanguage := map[catalog.Language][]*catalog.Entry{}
	for _, e := range entries {
		for _, t := range e.Translations {
			if list := byLanguage[t.Language]; t.Language != i.collection.Language && (len(list) == 0 || list[len(list)-1] != e) {
				byLanguage[t.Language] = append(list, e)
			}
		}
	}
	if len(byLanguage) == 0 && (i.only != nil || i.collection.Kind == store.Memory) {
		return nil, fault.Invalid.Errorf("%s: no row has a translation", cmp.Or(entries[0].Place.File, i.names[0]))
	}
	projects := map[catalog.Language]store.Project{}
	for _, language := range slices.Sorted(maps.Keys(byLanguage)) {
		p, err := i.load.Project(ctx, language)
		done := 0
		for chunk := range slices.Chunk(byLanguage[language], draftsAtOnce) {
			if err == nil {
				i.attempt.Report("storing translations into "+string(language), float64(done)/float64(len(byLanguage[language])))
				done, err = done+len(chunk), i.putChunk(ctx, &p, language, chunk)
			}
		}
		if err != nil {
			return nil, err
		}
		projects[language] = p
	}
	return projects, nil
}

func (i *importer) putChunk(ctx context.Context, p *store.Project, language catalog.Language, entries []*catalog.Entry) error {
	codes := codesOf(entries)
	history, err := i.Store.History(ctx, p, codes...)
	if err != nil {
		return err
	}
	earlier := map[string][]store.Revision{}
	for _, r := range history {
		earlier[r.Code] = append(earlier[r.Code], r)
	}
	return i.load.Revise(ctx, p, codes, func(k int, entry *store.Entry, current *store.Revision) (*store.Revision, error) {
		r := revisionOf(entries[k], language)
		if r == nil {
			return nil, nil
		}
		if r.Source = cmp.Or(r.Source, text.Tidy(entries[k].Text), entry.Text); text.Normalize(r.Source) == text.Normalize(entry.Text) {
			r.Source = entry.Text
		}
		r.Origin, r.Proposed, r.Action = cmp.Or(r.Origin, "file"), current.Proposed, store.Imported
		if current.Action == store.Drafted {
			r.Proposed = current.Text
		}
		outcome := i.settle(p, entries[k].Place, r, current, earlier[entry.Code])
		if i.result.Counts["translations "+outcome]++; outcome == unchanged {
			return nil, nil
		}
		if outcome == string(catalog.Approved) {
			i.taught[p.ID] = *p
		}
		return r, nil
	})
}

const unchanged = "unchanged"

// settle decides what becomes of a file's translation, and returns that.
func (i *importer) settle(p *store.Project, place catalog.Place, r, current *store.Revision, history []store.Revision) string {
	inherit(r, current)
	isSame := func(old store.Revision) bool { return old.Source == r.Source && sameTerms(old.Terms, r.Terms) }
	stated := r.State
	switch isNewWording := !isSame(*current); {
	case r.State == catalog.Unstated && p.Kind == store.Memory:
		r.State = catalog.Approved
	case r.State == catalog.Unstated:
		r.State = cmp.Or(i.Unstated, catalog.Draft)
	case r.State == catalog.Draft && isNewWording && i.Unstated == catalog.Translated: // few who fill in a spreadsheet change its status too
		r.State = catalog.Translated
	}
	// A file that went out earlier comes back with rows that nobody has touched, and those must not undo later work.
	if isSame(*current) && (r.State == current.State || r.State == catalog.Draft || current.State == catalog.Approved) ||
		slices.ContainsFunc(history, func(old store.Revision) bool {
			wentOut := !old.Action.IsSetAside() && old.State == stated && (old.Action == store.Drafted || !current.IsOpenToDrafts() && current.Action != store.Undone)
			return wentOut && old.Source == r.Source && old.Text == store.Preferred(r.Terms) && old.Text != current.Text
		}) {
		return unchanged
	}
	if err := i.vouch(p, r, current); err != nil {
		i.warn("%s: %v", place, err)
	} else if current.State == catalog.Approved && (r.State != catalog.Approved || current.Source == r.Source && !keepsAll(r.Terms, current.Terms)) {
		i.warn("%s: the approved %q stays; %q is in the entry's history", place, current.Text, store.Preferred(r.Terms))
	} else if r.State != catalog.Draft || current.IsOpenToDrafts() || current.State == catalog.Draft {
		return string(r.State)
	}
	r.Action = store.Declined
	return string(store.Declined)
}

func keepsAll(terms, old []store.Term) bool {
	return !slices.ContainsFunc(old, func(o store.Term) bool {
		return !slices.ContainsFunc(terms, func(t store.Term) bool { return sameWording(t, o) })
	})
}

// inherit keeps what a file cannot say of a term that it repeats. A file of synonyms alone adds to the translation that there is, and approves no more than them.
func inherit(r, current *store.Revision) {
	if len(r.Terms) > 0 && store.Preferred(r.Terms) == "" && current.Text != "" {
		if r.Terms, r.Source = tidyTerms(slices.Concat(current.Terms, r.Terms)), current.Source; current.State != catalog.Approved {
			r.State = current.State
		}
	}
	for k, t := range r.Terms {
		if at := slices.IndexFunc(current.Terms, func(old store.Term) bool { return sameWording(old, t) }); at >= 0 {
			old := current.Terms[at]
			if r.Terms[k].Recording = old.Recording; t.Case == "" || current.State == catalog.Approved {
				r.Terms[k].Case = old.Case
			}
			if t.Acceptability == nil || current.State == catalog.Approved {
				r.Terms[k].Acceptability = old.Acceptability
			}
		}
	}
}

// vouch believes a state as far as the importer could have set it by hand. An admin answers for what a file says.
func (i *importer) vouch(p *store.Project, r, current *store.Revision) error {
	switch {
	case i.user.Role == store.Admin:
		if r.State == catalog.Approved || r.State.Declines() {
			r.Approver = i.user.Name
		}
		r.Translator = "import by " + i.user.Name
		return checkTerms(r)
	case r.State == catalog.Approved:
		r.State = catalog.Unstated
	case r.State == catalog.SentBack && (r.Comment == "" || !i.user.Role.Covers(store.Reviewer)):
		r.State = catalog.AskExpert
	}
	return advance(i.user, p, current, r)
}
