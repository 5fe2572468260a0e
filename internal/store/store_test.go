package store

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"medtolk/catalog"
	"medtolk/internal/fault"
	"medtolk/internal/store/storetest"
)

// A fixture is a store with an empty terminology, and its project from English into Swedish.
type fixture struct {
	*Store
	t       *testing.T
	ctx     context.Context
	address string
	p       *Project
}

func must[T any](v T, err error) T {
	check(err)
	return v
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func open(t *testing.T, address string) *fixture {
	s := must(Open(t.Context(), address))
	t.Cleanup(func() { check(s.Close()) })
	return &fixture{Store: s, t: t, ctx: t.Context(), address: address}
}

func onBoth(t *testing.T, test func(f *fixture)) {
	storetest.Each(t, func(t *testing.T, address string) { test(open(t, address).another("sv")) })
}

// another adds a terminology to the same store.
func (f fixture) another(to catalog.Language) *fixture {
	c := must(f.AddCollection(f.ctx, Collection{Name: "Terms", Kind: Terminology, Language: "en"}))
	f.p = new(must(f.AddProject(f.ctx, c.ID, to)))
	return &f
}

// want compares printed forms.
func (f *fixture) want(what string, got, want any) {
	f.t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		f.t.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}

func (f *fixture) wantFault(what string, err error, kind fault.Kind) {
	f.t.Helper()
	if fault.Of(err) != kind {
		f.t.Errorf("%s: got %v, want a fault of kind %d", what, err, kind)
	}
}

func errorOf[T any](_ T, err error) error { return err }

func noQueue(context.Context, *sql.Tx, Task) error { return nil }

func (f *fixture) start() *Task {
	task := must(f.AddTask(f.ctx, Task{Kind: "import", Collection: f.p.Collection, Author: "importer"}, noQueue))
	return new(must(f.StartTask(f.ctx, task.ID, task.Attempt, time.Hour)))
}

func (f *fixture) begin() *Load { return must(f.BeginLoad(f.ctx, f.start())) }

func (f *fixture) commit(l *Load) {
	check(f.FinishTask(f.ctx, l.task, Done, Outcome{}, l.Commit("an import")))
}

// splitRows reads rows such as "1 Heart".
func splitRows(rows []string) (codes, texts []string) {
	for _, row := range rows {
		code, text, _ := strings.Cut(row, " ")
		codes, texts = append(codes, code), append(texts, text)
	}
	return codes, texts
}

func (f *fixture) putEntries(l *Load, rows ...string) {
	codes, texts := splitRows(rows)
	check(l.PutEntries(f.ctx, codes, func(i int, _ *Entry) *Entry { return &Entry{Text: texts[i]} }))
}

func (f *fixture) load(rows ...string) {
	l := f.begin()
	f.putEntries(l, rows...)
	f.commit(l)
}

func approving(action Action, texts ...string) Decision {
	return func(i int, e *Entry, _ *Revision) (*Revision, error) {
		return &Revision{State: catalog.Approved, Action: action, Source: e.Text, Terms: []Term{{Text: texts[i]}}}, nil
	}
}

func (f *fixture) putRevisions(l *Load, rows ...string) {
	codes, texts := splitRows(rows)
	check(l.Revise(f.ctx, f.p, codes, approving(Imported, texts...)))
}

func (f *fixture) approve(code, text string) {
	check(f.Revise(f.ctx, f.p, code, "anna", approving(Saved, text)))
}

func (f *fixture) draft(confidence float64, rows ...string) int {
	drafts := map[string]*Revision{}
	codes, texts := splitRows(rows)
	for i, code := range codes {
		source := must(f.Item(f.ctx, f.p, code)).Entry.Text
		drafts[code] = &Revision{State: catalog.Draft, Action: Drafted, Confidence: confidence, Source: source, Terms: []Term{{Text: texts[i]}}}
	}
	return must(f.PutDrafts(f.ctx, f.p, drafts))
}

// shown prints the project as "1 Heart=hjärta", by code.
func (f *fixture) shown() string {
	var rows []string
	for _, i := range must(f.Items(f.ctx, f.p, Filter{})) {
		rows = append(rows, i.Entry.Code+" "+i.Entry.Text+"="+i.Translation.Text)
	}
	slices.Sort(rows)
	return strings.Join(rows, ", ")
}

func codesOf(items []Item) string {
	var codes []string
	for _, i := range items {
		codes = append(codes, i.Entry.Code)
	}
	return strings.Join(codes, " ")
}

func (f *fixture) found(query string) string {
	return codesOf(must(f.Search(f.ctx, f.p, Filter{}, Search{Query: query, Limit: 50})))
}

func (f *fixture) history(code string) (texts []string) {
	for _, r := range must(f.History(f.ctx, f.p, code)) {
		texts = append(texts, r.Text)
	}
	return texts
}

func (f *fixture) rows(table string) int {
	return must(one[int](f.ctx, f.reader, "", `SELECT COUNT(*) FROM `+table))
}

func TestWorkOutlastsTheProcess(t *testing.T) {
	onBoth(t, func(f *fixture) {
		f.load("1 Heart", "2 Heart attack", "3 Lung")
		f.approve("1", "hjärta")
		f.draft(0.5, "2 hjärtinfarkt")
		again := open(f.t, f.address)
		again.p = new(must(again.Project(f.ctx, f.p.ID)))
		f.want("project", *again.p, *f.p)
		f.want("items", again.shown(), "1 Heart=hjärta, 2 Heart attack=hjärtinfarkt, 3 Lung=")
		f.want("source", again.found("heart"), "1 2")
		f.want("target", again.found("hjärt"), "1 2")
		items, _, err := again.List(f.ctx, f.p, Filter{State: catalog.Draft}, Listing{Limit: 5})
		f.want("drafts", codesOf(must(items, err)), "2")
	})
}
