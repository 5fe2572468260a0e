// Package workbenchtest gives tests a workbench whose tasks run.
package workbenchtest

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"medtolk/catalog"
	"medtolk/internal/store"
	"medtolk/internal/workbench"
)

// The people of the tests.
var (
	Admin      = store.User{Name: "ada", Role: store.Admin}
	Reviewer   = store.User{Name: "rut", Role: store.Reviewer}
	Translator = store.User{Name: "tom", Role: store.Translator}
)

// A Bench fails its test on any error that its own methods meet.
type Bench struct {
	*workbench.Workbench
	t testing.TB
}

// Open opens a store, and runs its tasks until the test ends.
func Open(t testing.TB, address string) *Bench {
	b := &Bench{t: t}
	s := b.Must(store.Open(t.Context(), address))
	b.Workbench = b.Must(workbench.New(s))
	stopped := make(chan error)
	go func() { stopped <- b.Work(t.Context()) }()
	t.Cleanup(func() {
		if err := errors.Join(<-stopped, b.Close(), s.Close()); err != nil && !errors.Is(err, context.Canceled) {
			t.Error(err)
		}
	})
	return b
}

// Must returns a value that came without an error.
func (b *Bench) Must[T any](value T, err error) T {
	if b.t.Helper(); err != nil {
		b.t.Fatal(err)
	}
	return value
}

// Ended waits for a task.
func (b *Bench) Ended(task store.Task, err error) store.Task {
	b.t.Helper()
	return b.Must(b.Await(b.t.Context(), b.Must(task, err).ID, 3*time.Minute))
}

// Done waits for a task that must succeed.
func (b *Bench) Done(task store.Task, err error) store.Outcome {
	b.t.Helper()
	if task = b.Ended(task, err); task.State != store.Done {
		b.t.Fatalf("%s is %s: %+v", task.Kind, task.State, task.Outcome)
	}
	return task.Outcome
}

// Files uploads some, given as a name and its content each.
func (b *Bench) Files(files ...string) (ids []int64) {
	for i := 0; i < len(files); i += 2 {
		ids = append(ids, b.Must(b.Upload(b.t.Context(), files[i], strings.NewReader(files[i+1]))).ID)
	}
	return ids
}

// Project makes a collection, imports into it, and returns its project for a language.
func (b *Bench) Project(kind store.Kind, from, to catalog.Language, i workbench.Import) *store.Project {
	b.t.Helper()
	c := b.Must(b.AddCollection(b.t.Context(), store.Collection{Name: "Test " + string(kind), Kind: kind, Language: from}))
	p := b.Must(b.AddProject(b.t.Context(), c, string(to)))
	b.Done(b.Import(b.t.Context(), Admin, c.ID, 0, i))
	return &p
}

// Item finds an entry by its text.
func (b *Bench) Item(p *store.Project, source string) store.Item {
	b.t.Helper()
	for _, item := range b.Must(b.Store.Items(b.t.Context(), p, store.Filter{WithRetired: true})) {
		if item.Entry.Text == source {
			return item
		}
	}
	b.t.Fatalf("there is no entry %q", source)
	return store.Item{}
}

// Edit saves an entry as it is now, with other terms if any are given.
func (b *Bench) Edit(user store.User, p *store.Project, source string, state catalog.Status, terms ...store.Term) (store.Item, error) {
	item := b.Item(p, source)
	if terms == nil {
		terms = item.Translation.Terms
	}
	return b.Save(b.t.Context(), user, p, item.Entry.Code, workbench.Edit{Base: item.Translation.ID, Source: source, State: state, Terms: terms, Comment: "a comment"})
}

// Approve takes an entry through a translator and a reviewer.
func (b *Bench) Approve(p *store.Project, source string, terms ...store.Term) store.Item {
	b.t.Helper()
	b.Must(b.Edit(Translator, p, source, catalog.Translated, terms...))
	return b.Must(b.Edit(Reviewer, p, source, catalog.Approved))
}
