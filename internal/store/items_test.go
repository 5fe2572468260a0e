package store

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"medtolk/catalog"
	"medtolk/internal/fault"
	"medtolk/snomed"
)

func (f *fixture) paged(filter Filter, l Listing) string {
	var found []Item
	for more := true; more; more = l.After != "" {
		items, next, err := f.List(f.ctx, f.p, filter, l)
		found, l.After = append(found, must(items, err)...), next
	}
	return codesOf(found)
}

func TestFiltersAndPages(t *testing.T) {
	onBoth(t, func(f *fixture) {
		put := func(codes string, entries ...Entry) {
			l := f.begin()
			check(l.PutEntries(f.ctx, strings.Fields(codes), func(i int, _ *Entry) *Entry { return &entries[i] }))
			f.commit(l)
		}
		f.another("sv").load("a Elsewhere")
		put("a b c d e f g", Entry{Text: "x", Mark: New, Tag: "disorder"}, Entry{Text: "x", Subset: "disorder"}, Entry{Text: "x"}, Entry{Text: "x"}, Entry{Text: "x"}, Entry{Text: "x"}, Entry{Text: "x"})
		f.draft(0.9, "a y", "c y")
		f.draft(0.1, "b y")
		f.approve("f", "y")
		saved := must(f.Collection(f.ctx, f.p.Collection)).LastRow
		check(f.Revise(f.ctx, f.p, "d", "anna", func(int, *Entry, *Revision) (*Revision, error) {
			return &Revision{State: catalog.Approved, Action: ApprovedInBulk, Source: "x", Bulk: true}, nil
		}))
		check(f.Revise(f.ctx, f.p, "e", "anna", func(int, *Entry, *Revision) (*Revision, error) {
			return &Revision{State: catalog.AskExpert, Action: Saved, Source: "x", Proposed: "y", Terms: []Term{{Text: "y"}}}, nil
		}))
		put("f g h", Entry{Text: "x z", Mark: Changed}, Entry{Text: "x", Mark: Retired, Retired: true}, Entry{Text: "x", Mark: New})
		batch := must(f.AddBatch(f.ctx, Batch{Project: f.p.ID}, []string{"h", "b", "d", "b"})).ID
		sorted := func(codes string) []string { return slices.Sorted(strings.FieldsSeq(codes)) }
		for _, c := range []struct {
			Filter
			order, want string
		}{
			{Filter{}, "", "a b c d e f h"},
			{Filter{WithRetired: true}, "", "a b c d e f g h"},
			{Filter{State: catalog.Draft}, "", "c a b"},
			{Filter{State: catalog.Draft}, "least sure", "b a c"},
			{Filter{State: catalog.Draft, Confidence: 0.9}, "least sure", "a c"},
			{Filter{State: catalog.Draft, Tag: "disorder"}, "", "a b"},
			{Filter{State: catalog.Draft, Batch: batch}, "", "b"},
			{Filter{State: catalog.AskExpert}, "", "e"},
			{Filter{State: catalog.Approved, Only: Outdated}, "", "f"},
			{Filter{Confidence: 0.5}, "", "a c"},
			{Filter{Tag: "disorder"}, "", "a b"},
			{Filter{Batch: batch}, "", "b d h"},
			{Filter{Only: Untranslated}, "", "h"},
			{Filter{Only: Outdated}, "", "f"},
			{Filter{Only: Bulk}, "", "d"},
			{Filter{Only: Only(New)}, "", "h"},
			{Filter{Only: Only(Changed)}, "", "f"},
			{Filter{Only: Only(Retired)}, "", "g"},
			{Filter{Codes: []string{"g", "a", "a", "?"}}, "", "a g"},
			{Filter{Codes: []string{"a", "b"}, Batch: batch}, "", "b"},
			{Filter{Codes: []string{}}, "", ""},
			{Filter{SavedAfter: saved}, "", "d e"},
			{Filter{SavedAfter: saved, Batch: batch}, "", "d"},
		} {
			what := must(toJSON(c.Filter)).(string)
			f.want("pages of "+what, f.paged(c.Filter, Listing{Order: c.order, Limit: 2}), c.want)
			f.want("items of "+what, sorted(codesOf(must(f.Items(f.ctx, f.p, c.Filter)))), sorted(c.want))
			f.want("search in "+what, sorted(codesOf(must(f.Search(f.ctx, f.p, c.Filter, Search{Query: "x", Limit: 9})))), sorted(c.want))
			f.want("outlines of "+what, len(must(f.Outlines(f.ctx, f.p, c.Filter))), len(sorted(c.want)))
		}
		f.want("an earlier release's mark", must(f.Item(f.ctx, f.p, "a")).Entry.Mark, "")
		f.want("tallies", must(f.Tallies(f.ctx, f.p, Filter{})),
			[]Tally{{Entries: 1}, {catalog.Approved, 2, 1, 1, 0, 0}, {catalog.AskExpert, 1, 0, 0, 1, 1}, {State: catalog.Draft, Entries: 3}})
	})
}

func TestFiltersThatLeaveMany(t *testing.T) {
	onBoth(t, func(f *fixture) {
		codes, _ := splitRows(numbered(70_000, "")) // more than either database takes as parameters
		l := f.begin()
		check(l.PutEntries(f.ctx, codes[:few+1], func(int, *Entry) *Entry { return &Entry{Tag: "disorder"} }))
		f.commit(l)
		f.want("pages", f.paged(Filter{Tag: "disorder"}, Listing{Limit: 1000}), strings.Join(codes[:few+1], " "))
		count := 0
		check(f.Each(f.ctx, f.p, Filter{Codes: codes}, func(*Item) error { count++; return nil }))
		f.want("by code", count, few+1)
		f.want("history", must(f.History(f.ctx, f.p, codes...)), "[]")
	})
}

func TestBatches(t *testing.T) {
	onBoth(t, func(f *fixture) {
		b := must(f.AddBatch(f.ctx, Batch{Project: f.p.ID, Name: "Ears", Sample: Sample{Of: Filter{Tag: "x"}, Size: 9, Versions: []int64{1}}}, []string{"1"}))
		b.Reviewer = "bo"
		f.want("changed", must(f.ChangeBatch(f.ctx, b)), b)
		f.want("all", must(f.Batches(f.ctx)), []Batch{b})
		f.wantFault("another project's", f.RemoveBatch(f.ctx, f.p.ID+1, b.ID), fault.NotFound)
		f.want("one", must(f.Batch(f.ctx, f.p.ID, b.ID)).Sample.Size, 9)
		check(f.RemoveBatch(f.ctx, f.p.ID, b.ID))
		f.want("rows", f.rows("batches")+f.rows("batch_entries"), 0)
	})
}

func TestSettings(t *testing.T) {
	onBoth(t, func(f *fixture) {
		rules := Rules{Glossary: []GlossaryTerm{{"ear", "öra", catalog.Required}}}
		check(f.SetRules(f.ctx, f.p.ID, 0, "anna", rules))
		f.wantFault("stale rules", f.SetRules(f.ctx, f.p.ID, 0, "bo", Rules{}), fault.Conflict)
		f.want("rules", must(f.Rules(f.ctx, f.p.ID)), rules)
		check(f.SetSettings(f.ctx, f.p.ID, "anna", Settings{SelfApproval: true}))
		f.finish(AdoptSnomed(f.p.ID, "bo", snomed.Project{Module: "1"}), AdoptSnomed(f.p.ID, "cia", snomed.Project{Module: "2"}))
		f.want("settings", must(f.Project(f.ctx, f.p.ID)).Settings, Settings{true, snomed.Project{Module: "1"}})
		check(f.SetRules(f.ctx, f.p.ID, 1, "dan", Rules{Glossary: append(rules.Glossary, GlossaryTerm{"eye", "öga", catalog.Required}), Style: "new"}))
		var history []string
		for _, a := range must(f.Amendments(f.ctx, f.p.ID)) {
			history = append(history, fmt.Sprint(a.Author, " ", must(a.Removed.Value()), " ", must(a.Added.Value())))
		}
		f.want("amendments", len(history), 4)
		f.want("the latest", history[0], `dan {} {"glossary":[{"source":"eye","target":"öga","rule":"required"}],"style":"new"}`)
		f.want("of settings", history[2], `anna {"settings":{}} {"settings":{"selfApproval":true}}`)
		must(f.ChangeCollection(f.ctx, Collection{ID: f.p.Collection, Archived: true}))
		f.want("archived", []int{len(must(f.Projects(f.ctx))), len(must(f.Collections(f.ctx)))}, "[0 1]")
	})
}
