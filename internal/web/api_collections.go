package web

import (
	"cmp"

	"medtolk/catalog"
	"medtolk/internal/store"
	"medtolk/internal/workbench"
)

type overview struct {
	Collections []store.Collection `json:"collections"`
	Projects    []store.Project    `json:"projects"`
	Batches     []store.Batch      `json:"batches"`
}

type newCollection struct {
	Name     string           `json:"name" maxLength:"200"`
	Kind     store.Kind       `json:"kind" enum:"terminology,phrasebook,memory" doc:"A memory is bilingual data that models only learn from."`
	Language catalog.Language `json:"language" maxLength:"100" doc:"The source language's code or name."`
	System   string           `json:"system,omitempty" maxLength:"500"`
}

type collectionChange struct {
	Name     string         `json:"name" minLength:"1" maxLength:"200"`
	System   string         `json:"system,omitempty" maxLength:"500"`
	Settings *store.Bedside `json:"settings,omitempty"`
	Archived bool           `json:"archived,omitempty" doc:"It is hidden, and no model learns from it. Nothing is lost."`
}

type newProject struct {
	Language string `json:"language" maxLength:"100" doc:"The target language's code or name."`
}

func (a *api) collections() {
	a.ask(store.Translator, "GET /collections", "List the collections, their projects and the batches", func(c *call, _ nothing) (o overview, err error) {
		if o.Collections, err = a.store.Collections(c); err == nil {
			o.Projects, err = a.store.Projects(c)
		}
		if err == nil {
			o.Batches, err = a.store.Batches(c)
		}
		return o, err
	})
	a.send(store.Admin, "POST /collections", "Make an empty collection", func(c *call, n newCollection) (store.Collection, error) {
		return a.Workbench.AddCollection(c, store.Collection{Name: n.Name, Kind: n.Kind, Language: n.Language, System: n.System})
	})
	a.send(store.Admin, "PUT /collections/{collection}", "Rename or archive a collection", func(c *call, n collectionChange) (store.Collection, error) {
		c.collection.Name, c.collection.System, c.collection.Archived = n.Name, n.System, n.Archived
		c.collection.Settings = *cmp.Or(n.Settings, &c.collection.Settings)
		return a.store.ChangeCollection(c, c.collection)
	})
	a.send(store.Admin, "POST /collections/{collection}/projects", "Start a translation into a language", func(c *call, n newProject) (store.Project, error) {
		return a.Workbench.AddProject(c, c.collection, n.Language)
	})
	a.send(store.Admin, "POST /collections/{collection}/imports", "Import entries and their translations, all or nothing", func(c *call, i workbench.Import) (store.Task, error) {
		return a.Workbench.Import(c, c.user, c.collection.ID, 0, i)
	})
	a.ask(store.Translator, "GET /collections/{collection}/operations", "List the imports and other changes of many entries", func(c *call, _ nothing) ([]store.Operation, error) {
		return a.store.Operations(c, c.collection.ID)
	})
	a.ask(store.Translator, "POST /collections/{collection}/operations/{operation}/undo", "Take an operation back", func(c *call, _ nothing) (store.Task, error) {
		return a.Workbench.Undo(c, c.user, c.collection.ID, c.number("operation"))
	})
	a.ask(store.Translator, "GET /collections/{collection}/entries/{id}/history", "List an entry's versions", func(c *call, _ nothing) ([]store.Entry, error) {
		return a.store.EntryHistory(c, c.collection.ID, c.code())
	})
}
