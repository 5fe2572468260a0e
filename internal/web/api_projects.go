package web

import (
	"medtolk/internal/store"
	"medtolk/internal/workbench"
)

type versionedRules struct {
	store.Rules
	Version int64 `json:"version"`
}

type glossaryImport struct {
	File int64 `json:"file"`
}

type newBatch struct {
	workbench.Assignment
	workbench.Selection
}

type replacementTrial struct {
	workbench.Replacement
	Filter store.Filter `json:"filter,omitzero"`
}

type replacementOrder struct {
	workbench.Replacement
	Versions map[string]int64 `json:"versions" maxProperties:"5000" doc:"The previewed translations to change: each one's version by its entry's id."`
}

func (a *api) projects() {
	w := a.Workbench
	a.ask(store.Translator, "GET /projects/{project}", "Describe a project", func(c *call, _ nothing) (*store.Project, error) { return c.project, nil })
	a.ask(store.Translator, "GET /projects/{project}/dashboard", "Count what is done", func(c *call, _ nothing) (workbench.Dashboard, error) { return w.Dashboard(c, c.project) })
	a.send(store.Admin, "PUT /projects/{project}/settings", "Change who may approve, and the SNOMED CT extension", func(c *call, s store.Settings) (nothing, error) {
		return nothing{}, w.SetSettings(c, c.user, c.project, s)
	})
	a.ask(store.Admin, "DELETE /projects/{project}/restored", "Confirm that a restored project has its latest published release", func(c *call, _ nothing) (nothing, error) {
		return nothing{}, a.store.ConfirmRestore(c, c.project.ID)
	})
	a.ask(store.Translator, "GET /projects/{project}/rules", "Get the glossary, style and word list", func(c *call, _ nothing) (versionedRules, error) {
		rules, err := a.store.Rules(c, c.project.ID)
		return versionedRules{rules, c.project.RulesVersion}, err
	})
	a.send(store.Reviewer, "PUT /projects/{project}/rules", "Replace the glossary, style and word list", func(c *call, r versionedRules) (nothing, error) {
		return nothing{}, w.SetRules(c, c.user, c.project, r.Version, r.Rules)
	}, largeBody)
	a.send(store.Reviewer, "POST /projects/{project}/glossary-imports", "Add a table or a termbase to the glossary", func(c *call, g glossaryImport) (nothing, error) {
		return nothing{}, w.ImportGlossary(c, c.user, c.project, g.File)
	})
	a.ask(store.Translator, "GET /projects/{project}/amendments", "List the changes of the rules and settings, the latest first", func(c *call, _ nothing) ([]store.Amendment, error) {
		return a.store.Amendments(c, c.project.ID)
	})

	a.send(store.Translator, "POST /projects/{project}/imports", "Import translations, all or nothing", func(c *call, i workbench.Import) (store.Task, error) {
		return w.Import(c, c.user, c.project.Collection, c.project.ID, i)
	})
	a.send(store.Translator, "POST /projects/{project}/exports", "Write a file; a release needs an admin", func(c *call, e workbench.Export) (store.Task, error) {
		return w.Export(c, c.user, c.project, e)
	})
	a.send(store.Reviewer, "POST /projects/{project}/training", "Train a model", func(c *call, t workbench.Training) (store.Task, error) { return w.Train(c, c.user, c.project, t) })
	a.send(store.Translator, "POST /projects/{project}/drafting", "Draft the entries that nobody has worked on", func(c *call, d workbench.Drafting) (store.Task, error) {
		return w.Draft(c, c.user, c.project, d)
	})
	a.send(store.Translator, "POST /projects/{project}/replacement-previews", "Show what a replacement would change", func(c *call, r replacementTrial) (workbench.Preview, error) {
		return w.PreviewReplacement(c, c.project, r.Filter, r.Replacement)
	})
	a.send(store.Translator, "POST /projects/{project}/replacements", "Make previewed changes", func(c *call, r replacementOrder) (store.Task, error) {
		return w.Replace(c, c.user, c.project, r.Replacement, r.Versions)
	})

	a.ask(store.Translator, "GET /projects/{project}/batches", "Count what is done in each batch", func(c *call, _ nothing) ([]workbench.BatchProgress, error) { return w.Batches(c, c.project) })
	a.send(store.Reviewer, "POST /projects/{project}/batches", "Make a batch", func(c *call, b newBatch) (store.Batch, error) {
		return w.AddBatch(c, c.project, b.Assignment, b.Selection)
	}, largeBody)
	a.send(store.Reviewer, "PUT /projects/{project}/batches/{batch}", "Rename or assign a batch", func(c *call, b workbench.Assignment) (store.Batch, error) {
		return w.Assign(c, c.project, c.number("batch"), b)
	})
	a.ask(store.Reviewer, "DELETE /projects/{project}/batches/{batch}", "Remove a batch; its translations stay", func(c *call, _ nothing) (nothing, error) {
		return nothing{}, a.store.RemoveBatch(c, c.project.ID, c.number("batch"))
	})
	a.send(store.Reviewer, "POST /projects/{project}/samples", "Draw a random sample for approval in bulk", func(c *call, f store.Filter) (store.Batch, error) {
		return w.DrawSample(c, c.project, f)
	})
	a.ask(store.Reviewer, "POST /projects/{project}/samples/{batch}/approval", "Approve what a reviewed sample was drawn from", func(c *call, _ nothing) (store.Task, error) {
		return w.ApproveInBulk(c, c.user, c.project, c.number("batch"))
	})
}
