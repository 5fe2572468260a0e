package workbench

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"golang.org/x/sync/errgroup"

	"medtolk/catalog"
	"medtolk/internal/fault"
	"medtolk/internal/jobs"
	"medtolk/internal/store"
	"medtolk/parallel"
	"medtolk/terms"
)

const draftsAtOnce = 500

// Drafting says what to draft. Entries that a person has worked on are always left.
type Drafting struct {
	Batch int64 `json:"batch,omitempty"`
}

// Draft starts to draft the open entries anew, following all that has been approved.
func (w *Workbench) Draft(ctx context.Context, user store.User, p *store.Project, d Drafting) (store.Task, error) {
	if p.Model.File == 0 {
		return store.Task{}, fault.Invalid.Errorf("train a model first")
	}
	return w.start(ctx, user, drafting, p, d)
}

func (w *Workbench) runDrafting(ctx context.Context, a *jobs.Attempt, d Drafting) (result jobs.Result, err error) {
	p, err := w.Store.Project(ctx, a.Project)
	if err != nil {
		return result, err
	}
	filter := store.Filter{Batch: d.Batch}
	tallies, err := w.Store.Tallies(ctx, &p, filter)
	var total, seen, drafted int
	for _, t := range tallies {
		total += t.Entries
	}
	storing, ctx := errgroup.WithContext(ctx) // one page is stored while the next is drafted
	storing.SetLimit(1)
	for after := strconv.FormatInt(a.Checkpoint, 10); after != "" && err == nil; {
		a.Report("drafting", float64(seen)/float64(max(1, total)))
		var items []store.Item
		var drafts map[string]*store.Revision
		if items, after, err = w.Store.List(ctx, &p, filter, store.Listing{After: after, Limit: draftsAtOnce}); len(items) == 0 {
			break
		}
		last := items[len(items)-1].Entry.ID
		seen += len(items)
		if drafts, err = w.draft(ctx, &p, slices.DeleteFunc(items, func(item store.Item) bool { return !item.Translation.IsOpenToDrafts() })); err == nil {
			storing.Go(func() error {
				stored, err := w.Store.PutDrafts(ctx, &p, drafts)
				if drafted += stored; err == nil {
					a.Keep(last)
				}
				return err
			})
		}
	}
	err = cmp.Or(storing.Wait(), err)
	result.Message = fmt.Sprintf("Made %d new drafts.", drafted)
	return result, err
}

func (w *Workbench) draft(ctx context.Context, p *store.Project, items []store.Item) (map[string]*store.Revision, error) {
	neighbours, err := w.neighbours(ctx, p, parallel.Map(items, func(item store.Item) string { return item.Entry.Code }))
	if err != nil {
		return nil, err
	}
	drafts := map[string]*store.Revision{}
	return drafts, w.withAid(ctx, p, func(a *aid) error {
		if err := w.follow(ctx, p, a); err != nil {
			return err
		}
		for i, best := range parallel.Map(items, func(item store.Item) []terms.Candidate {
			return a.model.Draft(withNeighbours(&item.Entry, neighbours[item.Entry.Code]), terms.Request{Candidates: 1})
		}) {
			if e, old := &items[i].Entry, &items[i].Translation; len(best) > 0 && (old.Text != best[0].Text || old.Confidence != best[0].Confidence || old.Source != e.Text) {
				drafts[e.Code] = &store.Revision{
					State: catalog.Draft, Action: store.Drafted, Source: e.Text, Confidence: best[0].Confidence, Origin: string(best[0].Origin), Terms: []store.Term{{Text: best[0].Text}},
				}
			}
		}
		return nil
	})
}
