package workbench

import (
	"context"
	"errors"
	"slices"

	"medtolk/catalog"
	"medtolk/check"
	"medtolk/format"
	"medtolk/format/exchange"
	"medtolk/internal/fault"
	"medtolk/internal/store"
	"medtolk/snomed"
	"medtolk/terms"
	"medtolk/terms/rules"
	"medtolk/text"
)

// A ruleSet is a project's rules, ready to apply.
type ruleSet struct {
	terms.Rules
	wordLists check.WordLists
	from, to  *check.WordList
	book      *rules.Book
}

func compile(p *store.Project, written store.Rules) (r *ruleSet, err error) {
	r = &ruleSet{wordLists: check.WordLists{}}
	for i, t := range written.Glossary {
		r.Glossary = append(r.Glossary, catalog.GlossaryTerm{Source: t.Source, Target: t.Target, Rule: t.Rule, Place: catalog.Place{File: "glossary", Line: i + 1}})
	}
	if text.Tidy(written.Style) != "" {
		r.Style, err = rules.ParseStyle("style", written.Style)
	}
	if err == nil && text.Tidy(written.WordLists) != "" {
		err = r.wordLists.Add("word list", written.WordLists)
	}
	if err == nil {
		r.book, err = rules.New(r.Glossary, r.Style, p.From, p.Language)
	}
	var fromErr, toErr error
	r.from, fromErr = r.wordLists.For(p.From)
	r.to, toErr = r.wordLists.For(p.Language)
	return r, fault.Invalid.Wrap(errors.Join(err, fromErr, toErr))
}

func (w *Workbench) rulesOf(ctx context.Context, p *store.Project) (*ruleSet, error) {
	written, err := w.Store.Rules(ctx, p.ID)
	if err != nil {
		return nil, err
	}
	return compile(p, written)
}

// SetRules replaces a project's glossary, style and word list, unless they have changed since that version.
func (w *Workbench) SetRules(ctx context.Context, user store.User, p *store.Project, version int64, written store.Rules) error {
	if _, err := compile(p, written); err != nil {
		return err
	}
	return w.Store.SetRules(ctx, p.ID, version, user.Name, written)
}

// ImportGlossary lays a table or a termbase over the project's glossary.
func (w *Workbench) ImportGlossary(ctx context.Context, user store.User, p *store.Project, upload int64) error {
	stored, content, err := w.Store.OpenFile(ctx, upload)
	if err != nil {
		return err
	}
	file, err := format.Read(stored.Name, content, "")
	if err != nil {
		return fault.Invalid.Wrap(err)
	}
	glossary, err := exchange.ReadGlossary(file, p.From, p.Language)
	if err != nil {
		return fault.Invalid.Wrap(err)
	}
	written, err := w.Store.Rules(ctx, p.ID)
	if err != nil {
		return err
	}
	old, _ := compile(p, written) // it compiled when it was stored
	written.Glossary = nil
	for _, t := range old.With(glossary).Glossary {
		written.Glossary = append(written.Glossary, store.GlossaryTerm{Source: t.Source, Target: t.Target, Rule: t.Rule})
	}
	return w.SetRules(ctx, user, p, p.RulesVersion, written)
}

// A Finding is something that may be wrong with one of a translation's terms.
type Finding struct {
	Term string `json:"term"`
	check.Finding
}

// findings are those that need no other entry. A synonym may be of any of the concept's terms, so it need agree with only one.
func (a *aid) findings(p *store.Project, item *store.Item) []Finding {
	e, found := translated(item, p.Language), []Finding{}
	for _, t := range item.Translation.Terms {
		own := check.Compare(a.rules.from.Facts(e.Text), a.rules.to.Facts(t.Text))
		if t.Role != catalog.PreferredTerm && slices.ContainsFunc(append([]string{e.FullName}, e.Synonyms...), func(other string) bool {
			return other != "" && len(check.Compare(a.rules.from.Facts(other), a.rules.to.Facts(t.Text))) == 0
		}) {
			own = nil
		}
		if t.Role == catalog.PreferredTerm {
			own = append(own, a.rules.book.For(text.Normalize(e.Text)).Check(t.Text)...)
		}
		if t.Role == catalog.PreferredTerm && a.model != nil {
			pair := catalog.Entry{Text: e.Text, Translations: []catalog.Translation{{Language: a.model.To, Text: t.Text}}}
			for _, remark := range a.model.Review([]catalog.Entry{pair}, nil) {
				if remark.Check != check.NotChecked && !slices.Contains(own, remark.Finding) {
					own = append(own, remark.Finding)
				}
			}
		}
		for _, f := range own {
			found = append(found, Finding{t.Text, f})
		}
	}
	if project := p.Settings.Snomed; project.Validate() == nil {
		for _, b := range snomed.Check([]catalog.Entry{e}, project, p.Language) {
			found = append(found, Finding{b.Term, check.Finding{Check: "release rule", Message: b.Message}})
		}
	}
	return found
}
