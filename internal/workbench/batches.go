package workbench

import (
	"context"
	"slices"
	"strings"

	"medtolk/internal/fault"
	"medtolk/internal/store"
	"medtolk/text"
)

// An Assignment names a batch, and who works on it.
type Assignment struct {
	Name       string `json:"name" minLength:"1" maxLength:"200"`
	Translator string `json:"translator,omitempty"`
	Reviewer   string `json:"reviewer,omitempty"`
}

// A Selection picks a batch's entries. All that it states must hold.
type Selection struct {
	Under  string       `json:"under,omitempty" doc:"A concept's id: it and all its descendants."`
	Codes  []string     `json:"ids,omitempty" maxItems:"500000"`
	Filter store.Filter `json:"filter,omitzero"`
	Limit  int          `json:"limit,omitempty" minimum:"0"`
}

// AddBatch fixes a part of a project for some people to work on.
func (w *Workbench) AddBatch(ctx context.Context, p *store.Project, a Assignment, s Selection) (store.Batch, error) {
	batch, err := w.assigned(ctx, p, a)
	if err != nil {
		return batch, err
	}
	picked, err := w.Store.Outlines(ctx, p, s.Filter)
	if err == nil && (s.Under != "" || len(s.Codes) > 0) {
		picked, err = w.within(ctx, p, s, picked)
	}
	if err != nil {
		return batch, err
	} else if len(picked) == 0 {
		return batch, fault.Invalid.Errorf("no entry fits, so the batch would be empty")
	}
	var codes []string
	for _, o := range picked {
		if s.Limit == 0 || len(codes) < s.Limit {
			codes = append(codes, o.Code)
		}
	}
	return w.Store.AddBatch(ctx, batch, codes)
}

func (w *Workbench) within(ctx context.Context, p *store.Project, s Selection, picked []store.Outline) ([]store.Outline, error) {
	all, err := w.Store.Outlines(ctx, p, store.Filter{WithRetired: true})
	if err != nil {
		return nil, err
	}
	children, listed, below := map[string][]string{}, make(map[string]bool, len(all)), map[string]bool{}
	for _, o := range all {
		listed[o.Code] = false
		for _, parent := range o.Parents {
			children[parent] = append(children[parent], o.Code)
		}
	}
	for k, code := range append([]string{s.Under}, s.Codes...) {
		code = strings.TrimSpace(code)
		if _, exists := listed[code]; !exists && code != "" {
			return nil, fault.Invalid.Errorf("%s has no entry %.80q", p.Name, code)
		}
		listed[code] = listed[code] || k > 0
	}
	for next := []string{strings.TrimSpace(s.Under)}; len(next) > 0; next = next[1:] {
		if !below[next[0]] {
			below[next[0]], next = true, append(next, children[next[0]]...)
		}
	}
	return slices.DeleteFunc(picked, func(o store.Outline) bool {
		return s.Under != "" && !below[o.Code] || len(s.Codes) > 0 && !listed[o.Code]
	}), nil
}

func (w *Workbench) assigned(ctx context.Context, p *store.Project, a Assignment) (store.Batch, error) {
	for role, name := range map[store.Role]string{store.Translator: a.Translator, store.Reviewer: a.Reviewer} {
		if user, err := w.Store.User(ctx, name); name != "" && (err != nil || !user.Role.Covers(role)) {
			return store.Batch{}, fault.Invalid.Errorf("%.80q is no %s here", name, role)
		}
	}
	return store.Batch{Project: p.ID, Name: text.Tidy(a.Name), Translator: a.Translator, Reviewer: a.Reviewer}, nil
}

// Assign gives a batch another name or other people.
func (w *Workbench) Assign(ctx context.Context, p *store.Project, id int64, a Assignment) (store.Batch, error) {
	batch, err := w.assigned(ctx, p, a)
	if err != nil {
		return batch, err
	}
	batch.ID = id
	return w.Store.ChangeBatch(ctx, batch)
}

// BatchProgress is a batch and its tallies.
type BatchProgress struct {
	store.Batch
	Tallies []store.Tally `json:"tallies"`
}

// Batches says how far each of a project's has come.
func (w *Workbench) Batches(ctx context.Context, p *store.Project) (progress []BatchProgress, err error) {
	batches, err := w.Store.Batches(ctx)
	for i := 0; i < len(batches) && err == nil; i++ {
		if b := (BatchProgress{Batch: batches[i]}); b.Project == p.ID {
			b.Tallies, err = w.Store.Tallies(ctx, p, store.Filter{Batch: b.ID})
			progress = append(progress, b)
		}
	}
	return progress, err
}
