package workbench

import (
	"context"

	"medtolk/catalog"
	"medtolk/internal/fault"
	"medtolk/internal/store"
	"medtolk/text"
)

// AddCollection makes an empty terminology, phrasebook or memory.
func (w *Workbench) AddCollection(ctx context.Context, c store.Collection) (_ store.Collection, err error) {
	if c.Name = text.Tidy(c.Name); c.Name == "" {
		return c, fault.Invalid.Errorf("give it a name")
	}
	if c.Language, err = parseLanguage(string(c.Language)); err != nil {
		return c, err
	}
	return w.Store.AddCollection(ctx, c)
}

// AddProject starts a collection's translation into a language, given by its code or its name.
func (w *Workbench) AddProject(ctx context.Context, c store.Collection, name string) (store.Project, error) {
	language, err := parseLanguage(name)
	if err == nil && language == c.Language {
		err = fault.Invalid.Errorf("%s is in %s already", c.Name, language)
	}
	if err != nil {
		return store.Project{}, err
	}
	return w.Store.AddProject(ctx, c.ID, language)
}

// SetSettings replaces a project's. Those for SNOMED CT must be whole, if there are any.
func (w *Workbench) SetSettings(ctx context.Context, user store.User, p *store.Project, s store.Settings) error {
	if s.Snomed.Namespace != "" || s.Snomed.Module != "" || len(s.Snomed.Refsets) > 0 {
		if err := s.Snomed.Validate(); err != nil {
			return fault.Invalid.Wrap(err)
		}
	}
	return w.Store.SetSettings(ctx, p.ID, user.Name, s)
}

// A Dashboard says how far a project has come.
type Dashboard struct {
	Tallies  []store.Tally    `json:"tallies"`
	Sources  []Source         `json:"sources" doc:"What a model would learn from."`
	Activity []store.Revision `json:"activity"`
}

// A Source is a project whose approved translations teach a model.
type Source struct {
	Name  string `json:"name"`
	Pairs int    `json:"pairs"`
}

// Dashboard counts a project's entries.
func (w *Workbench) Dashboard(ctx context.Context, p *store.Project) (d Dashboard, err error) {
	if d.Tallies, err = w.Store.Tallies(ctx, p, store.Filter{}); err != nil {
		return d, err
	}
	projects, err := w.kin(ctx, p)
	for i := 0; i < len(projects) && err == nil; i++ {
		tallies := d.Tallies
		if i > 0 {
			tallies, err = w.Store.Tallies(ctx, &projects[i], store.Filter{State: catalog.Approved})
		}
		for _, t := range tallies {
			if pairs := t.Entries - t.Bulk - t.Outdated; t.State == catalog.Approved && pairs > 0 {
				d.Sources = append(d.Sources, Source{projects[i].Name, pairs})
			}
		}
	}
	if err == nil {
		d.Activity, err = w.Store.Activity(ctx, p, 15)
	}
	return d, err
}
