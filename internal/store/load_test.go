package store

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"medtolk/catalog"
	"medtolk/internal/fault"
)

func numbered(count int, text string) (rows []string) {
	for i := range count {
		rows = append(rows, fmt.Sprint("n", i, " ", text))
	}
	return rows
}

func TestALoadIsWholeOrLeavesNothing(t *testing.T) {
	for name, end := range map[string]func(f *fixture, l *Load){
		"abandoned": func(f *fixture, l *Load) { check(l.Abandon(f.ctx)) },
		"cancelled": func(f *fixture, l *Load) {
			must(f.CancelTask(f.ctx, l.task.ID))
			f.want("commit", f.FinishTask(f.ctx, l.task, Done, Outcome{}, l.Commit("")), ErrTaskLost)
		},
		"lost": func(f *fixture, l *Load) {
			check(f.RenewTask(f.ctx, *l.task, -time.Minute))
			check(f.ReviveTasks(f.ctx, 3, noQueue))
			second := must(f.BeginLoad(f.ctx, new(must(f.StartTask(f.ctx, l.task.ID, 2, time.Hour)))))
			f.want("write", l.PutEntries(f.ctx, []string{"9"}, func(int, *Entry) *Entry { return &Entry{} }), ErrTaskLost)
			f.want("abandon", l.Abandon(f.ctx), ErrTaskLost)
			f.want("begin", errorOf(f.BeginLoad(f.ctx, l.task)), ErrTaskLost)
			f.commit(second)
		},
		"a later effect fails": func(f *fixture, l *Load) {
			f.wantFault("commit", f.FinishTask(f.ctx, l.task, Done, Outcome{}, l.Commit(""), UseModel(f.p.ID, Model{File: 99})), fault.NotFound)
			check(f.FinishTask(f.ctx, l.task, Failed, Outcome{}))
		},
	} {
		t.Run(name, func(t *testing.T) {
			onBoth(t, func(f *fixture) {
				f.load("1 Heart")
				f.approve("1", "hjärta")
				state := func() string {
					return fmt.Sprint(f.shown(), f.history("1"), f.found("lung"), "|", f.found("hjärta"), len(must(f.Projects(f.ctx))),
						len(must(f.EntryHistory(f.ctx, f.p.Collection, "1"))))
				}
				before, l := state(), f.begin()
				f.putEntries(l, append(numbered(chunkRows+1, "Lung"), "1 Lung")...)
				f.putRevisions(l, "1 lunga", "n0 lunga")
				must(l.Project(f.ctx, "da"))
				f.want("meanwhile", state(), before)
				end(f, l)
				f.want("afterwards", state(), before)
				f.load()
				f.want("after the next load", state(), before)
				f.want("rows", []int{f.rows("entries"), f.rows("revisions"), f.rows("projects"), f.rows("words")}, []int{1, 1, 1, 2})
			})
		})
	}
}

func TestASaveDuringALoadWins(t *testing.T) {
	onBoth(t, func(f *fixture) {
		f.load("1 Heart", "2 Lung")
		l := f.begin()
		f.putRevisions(l, "1 importerat", "2 lunga")
		f.approve("1", "hjärta")
		f.want("drafts stored", f.draft(1, "2 maskin"), 0)
		f.commit(l)
		f.want("items", f.shown(), "1 Heart=hjärta, 2 Lung=lunga")
		f.want("history", f.history("1"), "[hjärta importerat]")
		f.want("search", f.found("importerat"), "")
		entries, revisions, err := f.MadeBy(f.ctx, f.p.Collection, l.Generation+1)
		f.want("what it made", fmt.Sprint(len(entries), len(revisions), revisions[0].Code, err), "0 12<nil>")
		operation := must(f.Operations(f.ctx, f.p.Collection))[0]
		f.want("operation", []any{operation.Generation, operation.Summary, operation.Author}, []any{l.Generation + 1, "an import", "importer"})
	})
}

func TestLoadsOfACollectionTakeTurns(t *testing.T) {
	onBoth(t, func(f *fixture) {
		first, task, second := f.begin(), f.start(), make(chan *Load)
		go func() { second <- must(f.BeginLoad(f.ctx, task)) }()
		f.another("fr").load("1 Elsewhere")
		f.putEntries(first, "1 Heart")
		f.commit(first)
		l := <-second
		f.putRevisions(l, "1 hjärta")
		f.commit(l)
		f.want("items", f.shown(), "1 Heart=hjärta")
	})
}

func TestSavesWaitForTheDiskAfterALoad(t *testing.T) {
	onBoth(t, func(f *fixture) {
		f.writer.SetMaxOpenConns(1)
		f.load("1 Heart")
		query, want := `SELECT synchronous FROM pragma_synchronous`, "2"
		if IsURL(f.address) {
			query, want = `SHOW synchronous_commit`, "on"
		}
		f.want(query, must(one[string](f.ctx, f.writer, "", query)), want)
	})
}

func TestAProjectThatALoadAndAPersonBothAdd(t *testing.T) {
	onBoth(t, func(f *fixture) {
		l := f.begin()
		f.want("served", must(l.Project(f.ctx, "sv-SE")).ID, f.p.ID)
		pending := must(l.Project(f.ctx, "da"))
		f.wantFault("pending", errorOf(f.Project(f.ctx, pending.ID)), fault.NotFound)
		added := must(f.AddProject(f.ctx, f.p.Collection, "da"))
		check(l.Abandon(f.ctx))
		f.want("kept", must(f.Project(f.ctx, pending.ID)), added)
		f.wantFault("twice", errorOf(f.AddProject(f.ctx, f.p.Collection, "da")), fault.Conflict)
	})
}

func TestDraftsReplaceOnlyDrafts(t *testing.T) {
	onBoth(t, func(f *fixture) {
		f.load("1 Heart", "2 Lung", "3 Liver")
		f.approve("1", "hjärta")
		check(f.Revise(f.ctx, f.p, "2", "anna", func(int, *Entry, *Revision) (*Revision, error) {
			return &Revision{State: catalog.Draft, Action: Saved, Terms: []Term{{Text: "lunga"}}}, nil
		}))
		f.want("first", f.draft(0.5, "1 fel", "2 fel", "3 levern"), 1)
		f.want("second", f.draft(0.5, "1 fel", "2 fel", "3 lever"), 1)
		f.want("items", f.shown(), "1 Heart=hjärta, 2 Lung=lunga, 3 Liver=lever")
		f.want("history", f.history("3"), "[lever]")
		f.want("search", f.found("levern"), "")
		f.approve("3", "levern")
		f.want("history of a save", f.history("3"), "[levern lever]")
	})
}

func TestSaves(t *testing.T) {
	onBoth(t, func(f *fixture) {
		f.load("1 Heart", "2 Lung")
		f.draft(1, "2 lunga")
		f.approve("1", "hjärtat")
		first := must(f.Item(f.ctx, f.p, "1")).Translation
		f.approve("1", "hjärta")
		check(f.Revise(f.ctx, f.p, "1", "bo", approving(InConflict, "kärna")))
		refusal := errors.New("no")
		f.want("refused", f.Revise(f.ctx, f.p, "1", "bo", func(int, *Entry, *Revision) (*Revision, error) { return &Revision{}, refusal }), refusal)
		f.wantFault("no entry", f.Revise(f.ctx, f.p, "3", "bo", approving(Saved, "x")), fault.NotFound)
		for _, bad := range []string{"a\x00", "a\xff"} {
			f.wantFault("text", f.Revise(f.ctx, f.p, "1", "bo", approving(Saved, bad)), fault.Invalid)
			f.wantFault("code", errorOf(f.Item(f.ctx, f.p, bad)), fault.NotFound)
		}
		item := must(f.Item(f.ctx, f.p, "1"))
		f.want("current", []any{item.Translation.Text, item.Translation.Author, item.Translation.Previous, item.Teaches()}, []any{"hjärta", "anna", first.ID, true})
		f.want("history", f.history("1"), "[kärna hjärta hjärtat]")
		f.want("activity", must(f.Activity(f.ctx, f.p, 9)), must(f.History(f.ctx, f.p, "1")))

		entry := Entry{Text: "Cor", Tag: "body structure", Subset: "core", Parents: Codes{"2", "3"}, Synonyms: []string{`"Heart"`}, Urgent: true}
		check(f.ChangeEntry(f.ctx, f.p.Collection, "1", "bo", func(*Entry) (*Entry, error) { return &entry, nil }))
		changed := must(f.Item(f.ctx, f.p, "1"))
		f.want("entry", changed.Entry, entry)
		f.want("approved for another text", changed.IsApproved(), false)
		f.want("entry's history", must(f.EntryHistory(f.ctx, f.p.Collection, "1"))[1].ID, entry.Previous)
		f.want("old version", must(f.EntryVersions(f.ctx, []int64{entry.Previous}))[entry.Previous].Text, "Heart")
	})
}
