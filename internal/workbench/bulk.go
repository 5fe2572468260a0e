package workbench

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"medtolk/catalog"
	"medtolk/internal/fault"
	"medtolk/internal/jobs"
	"medtolk/internal/store"
	"medtolk/parallel"
)

// With at most one correction in a sample of 60, under 8% of the rest need one, at 95% confidence.
const sampleSize, mostCorrections = 60, 1

// DrawSample makes a batch of translations drawn at random from those that a filter picks. Once it is reviewed, the rest may be approved in bulk.
func (w *Workbench) DrawSample(ctx context.Context, p *store.Project, f store.Filter) (batch store.Batch, err error) {
	if p.Kind != store.Terminology {
		return batch, fault.Invalid.Errorf("a patient relies on each sentence, so each needs its own approval")
	} else if f.State != catalog.Draft && f.State != catalog.Translated {
		return batch, fault.Invalid.Errorf("pick the drafts, or the translated entries")
	}
	c, err := w.Store.Collection(ctx, p.Collection)
	if err != nil {
		return batch, err
	}
	sample := store.Sample{Of: f, Row: c.LastRow}
	population, err := w.population(ctx, p, sample)
	if sample.Size = len(population); err != nil {
		return batch, err
	} else if sample.Size <= sampleSize {
		return batch, fault.Invalid.Errorf("these are only %d entries, and a sample has %d: review them one by one", sample.Size, sampleSize)
	}
	var codes []string
	for _, at := range rand.Perm(sample.Size)[:sampleSize] {
		codes, sample.Versions = append(codes, population[at].Code), append(sample.Versions, population[at].ID)
	}
	name := fmt.Sprintf("Sample of %d, %s", sample.Size, time.Now().Format(time.DateOnly))
	return w.Store.AddBatch(ctx, store.Batch{Project: p.ID, Name: name, Sample: sample}, codes)
}

// population returns the translations that a sample speaks for.
func (w *Workbench) population(ctx context.Context, p *store.Project, s store.Sample) (versions []store.Version, err error) {
	err = w.Store.EachWording(ctx, p, s.Of, func(t *store.Wording) error {
		if t.Version <= s.Row {
			versions = append(versions, store.Version{ID: t.Version, Code: t.Code})
		}
		return nil
	})
	return versions, err
}

// ApproveInBulk starts to approve what a sample was drawn from, if its review allows that.
func (w *Workbench) ApproveInBulk(ctx context.Context, user store.User, p *store.Project, id int64) (task store.Task, err error) {
	batch, err := w.Store.Batch(ctx, p.ID, id)
	if err != nil {
		return task, err
	} else if batch.Sample.Size == 0 {
		return task, fault.Invalid.Errorf("approval in bulk needs a random sample, and this batch is none")
	}
	items, err := w.Store.Items(ctx, p, store.Filter{Batch: id, WithRetired: true})
	if err != nil {
		return task, err
	}
	history, err := w.Store.History(ctx, p, parallel.Map(items, func(item store.Item) string { return item.Entry.Code })...)
	if err != nil {
		return task, err
	}
	var unreviewed, corrected int
	for _, item := range items {
		switch r := &item.Translation; {
		case r.Bulk || r.Approver == "" && r.State != catalog.SentBack:
			unreviewed++
		case !item.IsApproved() || !slices.ContainsFunc(history, func(drawn store.Revision) bool {
			return drawn.Code == r.Code && slices.Contains(batch.Sample.Versions, drawn.ID) && drawn.Text == r.Text
		}):
			corrected++
		}
	}
	if corrected > mostCorrections {
		return task, fault.Invalid.Errorf("%d of the sample's %d were not approved as they were drawn, and at most %d may be; the rest need a review too", corrected, len(items), mostCorrections)
	} else if unreviewed > 0 {
		return task, fault.Invalid.Errorf("%d of the sample's %d entries still need a reviewer's decision", unreviewed, len(items))
	}
	return w.start(ctx, user, approving, p, batch.Sample)
}

func (w *Workbench) runBulkApproval(ctx context.Context, a *jobs.Attempt, sample store.Sample) (result jobs.Result, err error) {
	p, load, err := w.beginOn(ctx, a)
	if err != nil {
		return result, err
	}
	population, err := w.population(ctx, p, sample)
	result.Counts = map[string]int{}
	for first := 0; first < len(population) && err == nil; first += draftsAtOnce {
		a.Report("checking and approving", float64(first)/float64(len(population)))
		var clean []store.Item
		if clean, err = w.withoutFindings(ctx, p, population[first:min(len(population), first+draftsAtOnce)]); err != nil {
			break
		}
		err = load.Revise(ctx, p, parallel.Map(clean, func(item store.Item) string { return item.Entry.Code }), func(k int, _ *store.Entry, r *store.Revision) (*store.Revision, error) {
			if r.ID != clean[k].Translation.ID || r.ID > sample.Row || r.Translator == a.Author && !p.Settings.SelfApproval {
				return nil, nil
			}
			approved := *r
			approved.State, approved.Approver, approved.Bulk, approved.Action = catalog.Approved, a.Author, true, store.ApprovedInBulk
			result.Counts["approved"]++
			return &approved, nil
		})
	}
	result.Message = fmt.Sprintf("Approved %d of %d translations in bulk. Any that a check flags, or that need a second person, are left.", result.Counts["approved"], len(population))
	return result, err
}

func (w *Workbench) withoutFindings(ctx context.Context, p *store.Project, versions []store.Version) (clean []store.Item, err error) {
	items, err := w.Store.Items(ctx, p, store.Filter{Codes: parallel.Map(versions, codeOfVersion)})
	if err != nil {
		return nil, err
	}
	err = w.withAid(ctx, p, func(a *aid) error {
		for k, findings := range parallel.Map(items, func(item store.Item) []Finding { return a.findings(p, &item) }) {
			if len(findings) == 0 {
				clean = append(clean, items[k])
			}
		}
		return nil
	})
	return clean, err
}

// beginOn starts a task's change of its project.
func (w *Workbench) beginOn(ctx context.Context, a *jobs.Attempt) (*store.Project, *store.Load, error) {
	load, err := a.BeginLoad(ctx)
	if err != nil {
		return nil, nil, err
	}
	p, err := w.Store.Project(ctx, a.Project)
	return &p, load, err
}
