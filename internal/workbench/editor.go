package workbench

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/check"
	"medtolk/internal/store"
	"medtolk/snomed"
	"medtolk/terms"
	"medtolk/text"
)

// A View is all that the editor shows of an entry.
type View struct {
	store.Item
	Parents    []Pair            `json:"parents"`
	Languages  []Pair            `json:"languages" doc:"Its approved translations in the collection's other projects."`
	Candidates []terms.Candidate `json:"candidates"`
	Matches    []terms.Match     `json:"matches"`
	Glossary   []string          `json:"glossary" doc:"What the glossary and the style demand."`
}

// A Pair is an entry's text and its translation, in some project.
type Pair struct {
	Code     string           `json:"id"`
	Source   string           `json:"source"`
	Target   string           `json:"target"`
	State    catalog.Status   `json:"state"`
	Language catalog.Language `json:"language"`
	Project  string           `json:"project"`
}

func pairsOf(p *store.Project, items []store.Item) []Pair {
	pairs := make([]Pair, len(items))
	for i, item := range items {
		pairs[i] = Pair{item.Entry.Code, item.Entry.Text, item.Translation.Text, item.Translation.State, p.Language, p.Name}
	}
	return pairs
}

const lowestMatch, mostMatches = 60, 5

// Open returns an entry with what helps to translate it. The candidates follow all that has been approved up to now.
func (w *Workbench) Open(ctx context.Context, p *store.Project, code string) (v View, err error) {
	if v.Item, err = w.Store.Item(ctx, p, code); err != nil {
		return v, err
	}
	if len(v.Entry.Parents) > 0 {
		parents, err := w.Store.Items(ctx, p, store.Filter{Codes: v.Entry.Parents})
		if err != nil {
			return v, err
		}
		v.Parents = pairsOf(p, parents)
	}
	neighbours, err := w.neighbours(ctx, p, []string{code})
	if err != nil {
		return v, err
	}
	v.Languages = neighbours[code]
	return v, w.withAid(ctx, p, func(a *aid) error {
		v.Glossary = a.rules.book.For(text.Normalize(v.Entry.Text)).Instructions()
		err := w.follow(ctx, p, a)
		if err == nil && a.model != nil {
			v.Candidates, v.Matches = a.model.Draft(withNeighbours(&v.Entry, v.Languages), terms.Request{}), a.model.Matches(v.Entry.Text, lowestMatch, mostMatches)
		}
		return err
	})
}

// neighbours returns the approved translations of some entries in the collection's other projects.
func (w *Workbench) neighbours(ctx context.Context, p *store.Project, codes []string) (map[string][]Pair, error) {
	projects, err := w.Store.Projects(ctx)
	found := map[string][]Pair{}
	for i := 0; i < len(projects) && err == nil; i++ {
		if other := &projects[i]; other.Collection == p.Collection && other.ID != p.ID {
			var items []store.Item
			items, err = w.Store.Items(ctx, other, store.Filter{Codes: codes})
			for _, pair := range pairsOf(other, slices.DeleteFunc(items, func(item store.Item) bool { return !item.IsApproved() })) {
				found[pair.Code] = append(found[pair.Code], pair)
			}
		}
	}
	return found, err
}

func withNeighbours(e *store.Entry, neighbours []Pair) catalog.Entry {
	c := concept(e)
	c.Translations = translationsOf(neighbours)
	return c
}

func translationsOf(pairs []Pair) (translations []catalog.Translation) {
	for _, pair := range pairs {
		translations = append(translations, catalog.Translation{Language: pair.Language, Text: pair.Target})
	}
	return translations
}

// A Verdict is what the checks say of some terms.
type Verdict struct {
	Findings []Finding               `json:"findings"`
	Cases    map[string]catalog.Case `json:"cases" doc:"The case significance that is proposed for each term."`
}

// Check tries terms as an entry's translation, and stores nothing.
func (w *Workbench) Check(ctx context.Context, p *store.Project, code string, tried []store.Term) (v Verdict, err error) {
	item, err := w.Store.Item(ctx, p, code)
	if err != nil {
		return v, err
	}
	item.Translation = store.Revision{State: catalog.Draft, Source: item.Entry.Text, Terms: tidyTerms(tried)}
	v.Cases = map[string]catalog.Case{}
	for _, t := range item.Translation.Terms {
		v.Cases[t.Text] = snomed.ProposeCase(t.Text, p.Language, new(catalogEntry(&item.Entry)))
	}
	preferred := store.Preferred(item.Translation.Terms)
	same, err := w.Store.Search(ctx, p, store.Filter{}, store.Search{Query: preferred, TargetOnly: true, Limit: 20})
	if err != nil {
		return v, err
	}
	return v, w.withAid(ctx, p, func(a *aid) error {
		v.Findings = a.findings(p, &item)
		for _, other := range same {
			if r := &other.Translation; other.Entry.Code != code && other.Entry.Tag == item.Entry.Tag && !r.IsOpenToDrafts() && strings.EqualFold(r.Text, preferred) {
				message := fmt.Sprintf("%q (%s) has the same translation", other.Entry.Text, other.Entry.Code)
				v.Findings = append(v.Findings, Finding{preferred, check.Finding{Check: terms.Duplicate, Message: message}})
			}
		}
		return nil
	})
}

// kin returns a project, and then the others from and into the same languages.
func (w *Workbench) kin(ctx context.Context, p *store.Project) ([]store.Project, error) {
	projects, err := w.Store.Projects(ctx)
	return append([]store.Project{*p}, slices.DeleteFunc(projects, func(other store.Project) bool {
		return other.ID == p.ID || !other.From.Serves(p.From) || !other.Language.Serves(p.Language)
	})...), err
}

// Concordance shows how some words have been translated, in this project and in the others of its languages.
func (w *Workbench) Concordance(ctx context.Context, p *store.Project, query string) ([]Pair, error) {
	const most = 30
	projects, err := w.kin(ctx, p)
	found := []Pair{}
	for i := 0; i < len(projects) && len(found) < most && err == nil; i++ {
		var items []store.Item
		items, err = w.Store.Search(ctx, &projects[i], store.Filter{State: catalog.Approved}, store.Search{Query: query, Limit: most / min(3, len(projects))})
		found = append(found, pairsOf(&projects[i], slices.DeleteFunc(items, func(item store.Item) bool { return !item.IsApproved() }))...)
	}
	return found, err
}
