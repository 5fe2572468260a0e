package workbench

import (
	"context"
	"fmt"
	"slices"
	"strconv"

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
	for after := strconv.FormatInt(a.Checkpoint, 10); after != "" && err == nil; {
		a.Report("drafting", float64(seen)/float64(max(1, total)))
		var items []store.Item
		if items, after, err = w.Store.List(ctx, &p, filter, store.Listing{After: after, Limit: draftsAtOnce}); len(items) == 0 {
			break
		}
		last, count := items[len(items)-1].Entry.ID, len(items)
		stored, err := w.draft(ctx, &p, slices.DeleteFunc(items, func(item store.Item) bool { return !item.Translation.IsOpenToDrafts() }))
		if err != nil {
			return result, err
		}
		seen, drafted = seen+count, drafted+stored
		a.Keep(last)
	}
	result.Message = fmt.Sprintf("Made %d new drafts.", drafted)
	return result, err
}

func (w *Workbench) draft(ctx context.Context, p *store.Project, items []store.Item) (stored int, err error) {
	neighbours, err := w.neighbours(ctx, p, parallel.Map(items, func(item store.Item) string { return item.Entry.Code }))
	if err != nil {
		return 0, err
	}
	drafts := map[string]*store.Revision{}
	err = w.withAid(ctx, p, func(a *aid) error {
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
	if err != nil {
		return 0, err
	}
	return w.Store.PutDrafts(ctx, p, drafts)
}
