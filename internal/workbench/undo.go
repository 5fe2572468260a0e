package workbench

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"medtolk/internal/fault"
	"medtolk/internal/jobs"
	"medtolk/internal/store"
	"medtolk/parallel"
)

// Undo starts to take back an import, a replacement or an approval in bulk, wherever nobody has worked since.
// Users may undo their own, and admins any.
func (w *Workbench) Undo(ctx context.Context, user store.User, collection, operation int64) (store.Task, error) {
	operations, err := w.Store.Operations(ctx, collection)
	at := slices.IndexFunc(operations, func(o store.Operation) bool { return o.Generation == operation })
	switch {
	case err != nil:
		return store.Task{}, err
	case at < 0:
		return store.Task{}, fault.NotFound.Errorf("there is no such operation")
	case operations[at].Author != user.Name && user.Role != store.Admin:
		return store.Task{}, fault.Forbidden.Errorf("only an admin can undo what %s did", operations[at].Author)
	}
	return w.start(ctx, user, undoing, &store.Project{Collection: collection}, operations[at])
}

func (w *Workbench) runUndo(ctx context.Context, a *jobs.Attempt, o store.Operation) (result jobs.Result, err error) {
	load, err := a.BeginLoad(ctx)
	if err != nil {
		return result, err
	}
	c, err := w.undoDescription(ctx, load, o)
	if err != nil {
		return result, err
	}
	entries, revisions, err := w.Store.MadeBy(ctx, a.Collection, o.Generation)
	if err == nil && len(entries)+len(revisions) == 0 && !load.HasNewSources && c.Version == load.Version {
		err = fault.Invalid.Errorf("nothing of that operation is left to undo")
	}
	for chunk := range slices.Chunk(entries, draftsAtOnce) {
		if err == nil {
			err = w.undoEntries(ctx, load, chunk)
		}
	}
	byProject := map[int64][]store.Version{}
	for _, v := range revisions {
		byProject[v.Scope] = append(byProject[v.Scope], v)
	}
	var projects []store.Project
	for id, versions := range byProject {
		p, projectErr := w.Store.Project(ctx, id)
		projects, err = append(projects, p), cmp.Or(err, projectErr)
		for chunk := range slices.Chunk(versions, draftsAtOnce) {
			if err == nil {
				err = w.undoRevisions(ctx, load, &p, chunk)
			}
		}
	}
	result.Message = fmt.Sprintf("Undid, in %d entries and %d translations: %s", len(entries), len(revisions), o.Summary)
	result.Effects = append(result.Effects, store.Describe(c))
	result.Then = func(ctx context.Context) (err error) {
		if len(entries) > 0 || load.HasNewSources {
			err = w.relearn(ctx, &c)
		}
		for k := range projects {
			err = cmp.Or(err, w.retrainKin(ctx, &projects[k]))
		}
		return err
	}
	return result, err
}

// undoDescription returns the collection without the operation's files, and with its earlier version unless a later one has come.
func (w *Workbench) undoDescription(ctx context.Context, load *store.Load, o store.Operation) (store.Collection, error) {
	c := load.Collection
	operations, err := w.Store.Operations(ctx, c.ID)
	versionAt := func(generation int64) string {
		if at := slices.IndexFunc(operations, func(o store.Operation) bool { return o.Generation <= generation }); at >= 0 {
			return operations[at].Version
		}
		return ""
	}
	if c.Version == versionAt(o.Generation) {
		c.Version = versionAt(o.Generation - 1)
	}
	if c.Sources, load.HasNewSources = c.Sources.Without(load, o); err == nil && c.Kind == store.Phrasebook {
		_, err = w.grammars(ctx, &c) // a later one may include the one that goes
	}
	return c, err
}

func codeOfVersion(v store.Version) string { return v.Code }

// undoEntries retires those that were new, since work may hang on them.
func (w *Workbench) undoEntries(ctx context.Context, load *store.Load, made []store.Version) error {
	previous, err := w.Store.EntryVersions(ctx, parallel.Map(made, func(v store.Version) int64 { return v.Previous }))
	if err != nil {
		return err
	}
	return load.PutEntries(ctx, parallel.Map(made, codeOfVersion), func(k int, current *store.Entry) *store.Entry {
		if current.ID != made[k].ID {
			return nil
		}
		e := *cmp.Or(previous[current.Previous], current)
		e.Mark, e.Retired = "", e.Retired || current.Previous == 0
		return &e
	})
}

func (w *Workbench) undoRevisions(ctx context.Context, load *store.Load, p *store.Project, made []store.Version) error {
	codes := parallel.Map(made, codeOfVersion)
	history, err := w.Store.History(ctx, p, codes...)
	if err != nil {
		return err
	}
	byID := map[int64]store.Revision{}
	for _, r := range history {
		byID[r.ID] = r
	}
	return load.Revise(ctx, p, codes, func(k int, _ *store.Entry, current *store.Revision) (*store.Revision, error) {
		if current.ID != made[k].ID {
			return nil, nil
		}
		r := byID[current.Previous]
		if r.Action != store.Drafted { // a machine's draft stays open to a better one
			r.Action = store.Undone
		}
		return &r, nil
	})
}
