package web

import (
	"medtolk/internal/store"
	"medtolk/internal/workbench"
	"medtolk/text"
)

type listQuery struct {
	store.Filter
	store.Listing
	Query string `query:"q" maxLength:"500" doc:"An id, or words of the source or the translation. A search has one page, with the shortest terms first."`
}

type page struct {
	Items []store.Item `json:"items"`
	Next  string       `json:"next,omitempty"`
}

type concordanceQuery struct {
	Query string `query:"q" maxLength:"500" required:"true"`
}

type triedTerms struct {
	Terms []store.Term `json:"terms" maxItems:"100"`
}

type restoration struct {
	Version int64 `json:"version" doc:"Zero leaves the entry untranslated."`
	Base    int64 `json:"base" doc:"The current version."`
}

func (a *api) entries() {
	w := a.Workbench
	a.ask(store.Translator, "GET /projects/{project}/entries", "List or search entries with their translations", func(c *call, q listQuery) (p page, err error) {
		if text.Tidy(q.Query) != "" {
			p.Items, err = a.store.Search(c, c.project, q.Filter, store.Search{Query: q.Query, Limit: q.Limit})
		} else {
			p.Items, p.Next, err = a.store.List(c, c.project, q.Filter, q.Listing)
		}
		return p, err
	})
	a.ask(store.Translator, "GET /projects/{project}/entries/{id}", "Open an entry with its candidates", func(c *call, _ nothing) (workbench.View, error) {
		return w.Open(c, c.project, c.code())
	})
	a.send(store.Translator, "PUT /projects/{project}/entries/{id}", "Save a translation; on a conflict (409) it is kept in the history", func(c *call, e workbench.Edit) (store.Item, error) {
		return w.Save(c, c.user, c.project, c.code(), e)
	})
	a.send(store.Translator, "POST /projects/{project}/entries/{id}/checks", "Check terms without saving them", func(c *call, t triedTerms) (workbench.Verdict, error) {
		return w.Check(c, c.project, c.code(), t.Terms)
	})
	a.ask(store.Translator, "GET /projects/{project}/entries/{id}/history", "List a translation's versions, the latest first", func(c *call, _ nothing) ([]store.Revision, error) {
		return a.store.History(c, c.project, c.code())
	})
	a.send(store.Translator, "POST /projects/{project}/entries/{id}/restorations", "Make an earlier version the current one", func(c *call, r restoration) (store.Item, error) {
		return w.Restore(c, c.user, c.project, c.code(), r.Version, r.Base)
	})
	a.ask(store.Translator, "GET /projects/{project}/concordance", "Show how some words have been translated", func(c *call, q concordanceQuery) ([]workbench.Pair, error) {
		return w.Concordance(c, c.project, q.Query)
	})
}
