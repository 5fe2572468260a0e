package workbench

import (
	"context"
	"errors"
	"os"
	"sync"
	"sync/atomic"

	"medtolk/catalog"
	"medtolk/internal/store"
	"medtolk/terms"
)

// An aid is a project's model and rules in this process's memory. The model has the approvals made since its training laid over it.
type aid struct {
	sync.RWMutex
	model        *terms.Model // nil if none is trained
	rules        *ruleSet
	file         int64
	folder       string
	rulesVersion int64

	following sync.Mutex
	followed  atomic.Int64 // the row up to which the model knows of saves
	unlearned int          // saves since its training
}

// withAid runs a function while the project's latest model stays mapped.
func (w *Workbench) withAid(ctx context.Context, p *store.Project, use func(*aid) error) error {
	kept, _ := w.aids.LoadOrStore(p.ID, &aid{})
	a := kept.(*aid)
	a.RLock()
	if a.isBehind(p) {
		a.RUnlock()
		if err := w.renew(ctx, p, a); err != nil {
			return err
		}
		a.RLock()
	}
	defer a.RUnlock()
	return use(a)
}

func (a *aid) isBehind(p *store.Project) bool {
	return a.rules == nil || a.file < p.Model.File || a.rulesVersion < p.RulesVersion
}

// renew lets others go on with the old model while it fetches the new.
func (w *Workbench) renew(ctx context.Context, p *store.Project, a *aid) (err error) {
	a.following.Lock()
	if !a.isBehind(p) {
		a.following.Unlock()
		return nil
	}
	model, folder := a.model, a.folder
	rules, err := w.rulesOf(ctx, p)
	if err == nil && a.file < p.Model.File {
		model, folder, err = w.mapModel(ctx, p.Model.File, terms.Load)
	}
	if err != nil {
		a.following.Unlock()
		return err
	}
	a.Lock()
	defer a.Unlock()
	defer a.following.Unlock()
	if model != a.model {
		if a.model != nil {
			err = errors.Join(a.model.Close(), os.RemoveAll(a.folder))
		}
		a.model, a.folder, a.file, a.unlearned = model, folder, p.Model.File, 0
		a.followed.Store(p.Model.Row)
	}
	if a.rules, a.rulesVersion = rules, max(a.rulesVersion, p.RulesVersion); model != nil {
		err = errors.Join(err, model.SetRules(rules.Rules))
	}
	return err
}

// follow tells the model what has been approved or withdrawn, on this server or another, and has it rebuilt once that is much.
// It is called under withAid. While another goroutine is at it, or is fetching a model, the model stays as it is.
func (w *Workbench) follow(ctx context.Context, p *store.Project, a *aid) error {
	c, err := w.Store.Collection(ctx, p.Collection)
	if err != nil || a.model == nil || a.followed.Load() >= c.LastRow || !a.following.TryLock() {
		return err
	}
	defer a.following.Unlock()
	approved, before := terms.File{Name: p.Name}, a.unlearned
	err = w.Store.Each(ctx, p, store.Filter{SavedAfter: a.followed.Load()}, func(item *store.Item) error {
		if item.Teaches() {
			approved.Entries = append(approved.Entries, example(item, p.Language))
		} else if item.Translation.Previous != 0 {
			a.model.Withdraw(item.Entry.Text)
		}
		return nil
	})
	if err != nil {
		return err
	}
	if len(approved.Entries) > 0 {
		a.model.Approve(approved)
	}
	a.followed.Store(c.LastRow)
	a.unlearned += len(approved.Entries)
	if enough := max(200, p.Model.Pairs/20); before/enough < a.unlearned/enough {
		return w.retrain(ctx, p)
	}
	return nil
}

// example is a pair for a model to learn.
func example(item *store.Item, language catalog.Language) catalog.Entry {
	return catalog.Entry{ID: item.Entry.Code, Text: item.Entry.Text, Translations: []catalog.Translation{{Language: language, Text: item.Translation.Text}}}
}
