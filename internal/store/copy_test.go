package store

import (
	"fmt"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"medtolk/internal/store/storetest"
)

func TestACopyIsOfOneMoment(t *testing.T) {
	onBoth(t, func(f *fixture) {
		check(f.PutUser(f.ctx, User{Name: "anna", Role: Admin, Password: "hash"}))
		f.load(append(numbered(chunkRows+1, "Lung"), "1 Heart", "2 Ear")...)
		f.approve("2", "öra")
		f.load("2 Outer ear")
		model, empty, upload := f.file("model\x00\xff"), f.file(""), f.file("upload")
		f.finish(UseModel(f.p.ID, Model{File: model}), Publish(f.p.ID, Sources{{Files: []int64{model, empty}}}))
		batch := must(f.AddBatch(f.ctx, Batch{Project: f.p.ID}, []string{"2"}))
		check(f.SetSettings(f.ctx, f.p.ID, "anna", Settings{SelfApproval: true}))
		issued := must(f.ReserveItems(f.ctx, "1000000", 1, 0))
		f.putEntries(f.begin(), "2 Unfinished")
		f.approve("1", "version0")

		storetest.Each(f.t, func(t *testing.T, address string) {
			c, stop := open(t, address), make(chan bool)
			var writer sync.WaitGroup
			writer.Go(func() {
				for {
					select {
					case <-stop:
						return
					default:
						f.approve("1", fmt.Sprint("version", len(f.history("1"))))
					}
				}
			})
			err := f.CopyTo(f.ctx, c.Store)
			close(stop)
			writer.Wait()
			check(err)

			c.p = new(must(c.Project(c.ctx, f.p.ID)))
			latest := must(c.Item(c.ctx, c.p, "1")).Translation
			c.want("latest save", latest.Text, fmt.Sprint("version", len(c.history("1"))-1))
			c.want("its id", must(c.Collection(c.ctx, c.p.Collection)).LastRow, latest.ID)
			c.want("restored", []bool{c.p.Restored, must(f.Project(f.ctx, f.p.ID)).Restored}, "[true false]")
			c.want("users", must(c.Users(c.ctx)), must(f.Users(f.ctx)))
			c.want("amendments", c.rows("amendments"), 1)
			c.want("files", []string{c.content(model), c.content(empty), c.content(upload)}, []string{"model\x00\xff", "", "gone"})
			c.want("item number", must(c.ReserveItems(c.ctx, "1000000", 1, 0)), issued+1)
			c.load("3 Eye") // which must neither wait for the unfinished load nor commit it
			c.want("search", []string{c.found(latest.Text), c.found("öra"), c.found("eye"), c.found("unfinished")}, "[1 2 3 ]")
			for _, filter := range []Filter{{Batch: batch.ID}, {Only: Outdated}} {
				c.want("item", must(c.Items(c.ctx, c.p, filter)), fmt.Sprint(must(c.Items(c.ctx, c.p, Filter{Codes: []string{"2"}}))))
			}
			c.want("entries", c.rows("entries"), f.rows("entries"))
			c.want("copied again", f.CopyTo(f.ctx, c.Store), "the store to copy into is not empty; name a new file or database")
		})
	})
}

func TestNoItemNumberIsIssuedTwice(t *testing.T) {
	onBoth(t, func(f *fixture) {
		stores, firsts := []*fixture{f, open(f.t, f.address)}, make([]int64, 16)
		var all sync.WaitGroup
		for i := range firsts {
			all.Go(func() { firsts[i] = must(stores[i%2].ReserveItems(f.ctx, "1000000", 10, 100)) })
		}
		all.Wait()
		for i, first := range slices.Sorted(slices.Values(firsts)) {
			f.want("first", first, 101+10*i)
		}
		f.want("above", must(f.ReserveItems(f.ctx, "1000000", 1, 900)), 901)
		f.want("another namespace", must(f.ReserveItems(f.ctx, "1000001", 1, 0)), 1)
	})
}

func TestAnOlderCopyIsPutBack(t *testing.T) {
	storetest.Each(t, func(t *testing.T, address string) {
		f := open(t, address).another("sv")
		must(f.ReserveItems(f.ctx, "1000000", 10, 0))
		check(f.Close())
		if !IsURL(address) {
			older := must(os.ReadFile(address))
			f = open(t, address)
			must(f.ReserveItems(f.ctx, "1000000", 10, 0))
			check(f.Close())
			check(os.WriteFile(address, older, 0o600))
			f.want("next", must(open(t, address).ReserveItems(f.ctx, "1000000", 1, 0)), 21)
			return
		}
		admin, copied := open(t, storetest.Postgres(t)), storetest.Postgres(t)
		name := func(address string) string { return must(url.Parse(address)).Path[1:] }
		check(exec(f.ctx, admin.writer, "DROP DATABASE "+name(copied)))
		check(exec(f.ctx, admin.writer, "CREATE DATABASE "+name(copied)+" TEMPLATE "+name(address)))
		isRestored := func(address string) bool { return must(open(t, address).Project(f.ctx, f.p.ID)).Restored }
		f.want("restored", []bool{isRestored(address), isRestored(copied)}, "[false true]")
		check(open(t, copied).ConfirmRestore(f.ctx, f.p.ID))
		f.want("confirmed", isRestored(copied), false)
	})
}

func TestServersMayStartTogetherButNotOnALaterSchema(t *testing.T) {
	storetest.Each(t, func(t *testing.T, address string) {
		var all sync.WaitGroup
		for range 3 {
			all.Go(func() { open(t, address) })
		}
		all.Wait()
		check(exec(t.Context(), open(t, address).writer, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, TRUE)`))
		if _, err := Open(t.Context(), address); err == nil || !strings.Contains(err.Error(), "a later medtolk") {
			t.Errorf("got %v", err)
		}
	})
}
