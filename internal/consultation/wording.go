package consultation

import (
	"context"
	"slices"

	"medtolk/catalog"
	"medtolk/internal/store"
	"medtolk/internal/workbench"
)

// mayShow is the one place that decides what can reach a patient.
func (s *Service) mayShow(item *store.Item) bool {
	state := item.Translation.State
	isUnreviewed := s.Unreviewed && (state == catalog.Draft || state == catalog.Translated) && !item.IsOutdated() && item.Translation.Action != store.Drafted
	return !item.Entry.Retired && (item.IsApproved() || isUnreviewed)
}

// wordings returns, by their ids, what the patient may be shown for some sentences. It leaves out any that is no longer worded as it is given.
func (m *moment) wordings(ctx context.Context, sentences ...*store.Entry) (map[string]store.Term, error) {
	found, texts, codes := map[string]store.Term{}, map[string]string{}, []string{}
	for _, e := range sentences {
		if e != nil {
			texts[e.Code], codes = e.Text, append(codes, e.Code)
		}
	}
	if m.project == nil || len(codes) == 0 {
		return found, nil
	}
	return found, m.Workbench.Store.Each(ctx, m.project, store.Filter{Codes: codes}, func(item *store.Item) error {
		if !m.mayShow(item) || item.Entry.Text != texts[item.Entry.Code] {
			return nil
		}
		for _, t := range item.Translation.Terms { // the default comes first
			if t.Role == catalog.PreferredTerm && (t.Variant == catalog.DefaultVariant || t.Variant == m.patient.variant(&item.Entry)) {
				found[item.Entry.Code] = t
			}
		}
		return nil
	})
}

// A Language is one that a phrasebook is being translated into.
type Language struct {
	Tag      catalog.Language `json:"tag"`
	OwnName  string           `json:"ownName"`
	Approved int              `json:"approved" doc:"How many of the key sentences are."`
	Needed   int              `json:"needed"`
	IsLive   bool             `json:"live"`

	project *store.Project
}

// keySentences is how many a language needs to go live. In a phrasebook that marks none as key, any count.
const keySentences = 100

func (s *Service) languages(ctx context.Context, book *workbench.Phrasebook) (languages []Language, err error) {
	filter, needed := store.Filter{State: catalog.Approved}, len(book.Sentences)
	for _, e := range book.Sentences {
		if e.Key {
			filter.Codes = append(filter.Codes, e.Code)
			needed = len(filter.Codes)
		}
	}
	if s.Unreviewed {
		filter.State = catalog.Unstated
	}
	projects, err := s.Workbench.Store.Projects(ctx)
	for i := 0; i < len(projects) && err == nil; i++ {
		if p := &projects[i]; p.Collection == book.ID {
			var items []store.Item
			items, _, err = s.Workbench.Store.List(ctx, p, filter, store.Listing{Limit: 2 * keySentences})
			l := Language{Tag: p.Language, OwnName: p.Language.OwnName(), Needed: min(needed, keySentences), project: p}
			l.Approved = min(l.Needed, len(slices.DeleteFunc(items, func(item store.Item) bool { return !s.mayShow(&item) })))
			l.IsLive = l.Approved > 0 && (l.Approved == l.Needed || s.Unreviewed)
			languages = append(languages, l)
		}
	}
	return languages, err
}

// A Phrasebook is what a clinician is told of one.
type Phrasebook struct {
	ID        int64            `json:"id"`
	Name      string           `json:"name"`
	Language  catalog.Language `json:"language"`
	Settings  store.Bedside    `json:"settings"`
	Languages []Language       `json:"languages"`
	Domains   []string         `json:"domains"`
	Models    []Model          `json:"models" doc:"The pretrained models that it can use."`
	IsLearned bool             `json:"learned" doc:"It matches by meaning too."`
}

// Describe returns a phrasebook as it is now.
func (s *Service) Describe(ctx context.Context, c store.Collection) (p Phrasebook, err error) {
	book, err := s.Workbench.Phrasebook(ctx, c.ID, true)
	if err != nil {
		return p, err
	}
	p = Phrasebook{ID: c.ID, Name: c.Name, Language: c.Language, Settings: c.Settings, Models: s.Ears.models(c.Language), IsLearned: c.Model.File != 0}
	for _, e := range book.Sentences {
		if e.Subset != "" && len(e.OptionOf) == 0 && !slices.Contains(p.Domains, e.Subset) {
			p.Domains = append(p.Domains, e.Subset)
		}
	}
	p.Languages, err = s.languages(ctx, book)
	return p, err
}
