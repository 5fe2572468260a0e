package drive

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"strings"
	"sync"
	"time"

	"medtolk/format"
	"medtolk/format/exchange"
	"medtolk/format/rf2/rf2test"
	"medtolk/internal/store"
)

// An Ordeal counts what a server went through.
type Ordeal struct{ Saves, Imports, Exports, CutImports, CutExports int }

type ordeal struct {
	Ordeal
	*Server
	edited, reloaded store.Project
	saved            map[string]int    // by entry: the number in the last text that was acknowledged
	ids              map[string]string // by published description: its concept and term
	serial           int
}

const releaseSize = 3000

// Kills starts a server on a new store so many times, and kills it at a random moment while it saves, imports and exports.
// It fails if an acknowledged save is lost, an import is half there, an id changes its term, or the store is damaged.
func Kills(program, db string, kills int) (Ordeal, error) {
	o, random := &ordeal{saved: map[string]int{}, ids: map[string]string{}}, rand.New(rand.NewPCG(1, 2))
	for round := 0; ; round++ {
		var err error
		if o.Server, err = Start(exec.Command(program, "serve", "--db", db, "--listen", "127.0.0.1:0")); err != nil {
			return o.Ordeal, err
		}
		if round == 0 {
			err = o.setUp()
		}
		var items []store.Item
		if err == nil {
			items, err = o.inspect()
		}
		if err != nil || round == kills {
			o.Kill()
			return o.Ordeal, err
		}
		var working sync.WaitGroup
		var publishErr error
		working.Go(func() { o.save(items[:200]) })
		working.Go(func() { o.reload(round) })
		working.Go(func() { publishErr = o.publish() })
		time.Sleep(time.Duration(50+random.IntN(1200)) * time.Millisecond)
		o.Kill()
		if working.Wait(); publishErr != nil {
			return o.Ordeal, publishErr
		}
		if err := checkFile(db); err != nil {
			return o.Ordeal, err
		}
	}
}

func (o *ordeal) setUp() (err error) {
	var release bytes.Buffer
	var editedErr, reloadedErr error
	o.edited, editedErr = o.Project(store.Terminology, "en", "sv")
	o.reloaded, reloadedErr = o.Project(store.Terminology, "en", "sv")
	if err = errors.Join(editedErr, reloadedErr, rf2test.Write(&release, rf2test.Size{Concepts: releaseSize, Descriptions: 4 * releaseSize}, 1)); err == nil {
		_, err = o.Finish(o.Import(o.edited.Collection, rf2test.Name, release.Bytes(), "draft"))
	}
	return err
}

func (o *ordeal) save(items []store.Item) {
	for {
		o.serial++
		item := &items[o.serial%len(items)]
		saved, err := o.Save(o.edited.ID, *item, fmt.Sprint("term ", o.serial))
		if err != nil {
			return
		}
		*item, o.saved[item.Entry.Code] = saved, o.serial
		o.Saves++
		time.Sleep(5 * time.Millisecond)
	}
}

func (o *ordeal) reload(round int) {
	for n := 0; ; n++ {
		table := []byte("id\ten\tsv\n")
		for i := range releaseSize {
			table = fmt.Appendf(table, "%d\tterm %[1]d of %d.%d\tterm %[1]d of %[2]d.%[3]d\n", i, round, n)
		}
		if _, err := o.Finish(o.Import(o.reloaded.Collection, "release.tsv", table, "draft")); err != nil {
			return
		}
		o.Imports++
	}
}

func (o *ordeal) publish() error {
	for {
		task, err := o.Finish(o.Call[store.Task](fmt.Sprintf("POST /projects/%d/exports", o.edited.ID), Object{"format": "rf2"}))
		var release []byte
		if task.State == store.Failed && o.Exports > 0 {
			return err
		} else if err == nil {
			release, err = o.Raw(fmt.Sprintf("GET /tasks/%d/file", task.ID), nil)
		}
		if err != nil {
			return nil //nolint:nilerr // the server was killed
		}
		o.Exports++
		read, err := exchange.ReadFile(context.Background(), format.File{Name: "release.zip", Data: release}, exchange.Options{From: "en", To: "sv"})
		if err != nil {
			return err
		}
		for _, e := range read.Entries {
			for _, t := range e.Translations {
				if old, ok := o.ids[t.ID]; ok && old != e.ID+t.Text {
					return fmt.Errorf("%s was issued for both %q and %q", t.ID, old, e.ID+t.Text)
				}
				o.ids[t.ID] = e.ID + t.Text
			}
		}
	}
}

// inspect checks what a kill has left, and cancels the tasks that it cut, so that the next need not wait for their leases.
func (o *ordeal) inspect() ([]store.Item, error) {
	tasks, err := o.Call[[]store.Task]("GET /tasks", nil)
	for _, task := range tasks {
		if task.State == store.Running {
			*map[string]*int{"import": &o.CutImports, "export": &o.CutExports}[task.Kind]++
		}
		if !task.HasEnded() {
			_, _ = o.Raw(fmt.Sprint("DELETE /tasks/", task.ID), nil) // it may just have ended
		}
	}
	edited, editedErr := o.Entries(o.edited.ID)
	for _, item := range edited {
		var serial int
		if _, _ = fmt.Sscanf(item.Translation.Text, "term %d", &serial); serial < o.saved[item.Entry.Code] {
			return nil, fmt.Errorf("the save of term %d is lost; there is %+v", o.saved[item.Entry.Code], item)
		}
	}
	reloaded, reloadedErr := o.Entries(o.reloaded.ID)
	for _, item := range reloaded {
		if _, release, _ := strings.Cut(reloaded[0].Entry.Text, " of"); len(reloaded) != releaseSize || !strings.HasSuffix(item.Entry.Text, release) || item.Translation.Text != item.Entry.Text {
			return nil, fmt.Errorf("an import is half there: of %d entries, %+v is beside %q", len(reloaded), item, reloaded[0].Entry.Text)
		}
	}
	return edited, errors.Join(err, editedErr, reloadedErr)
}

func checkFile(path string) error {
	if store.IsURL(path) {
		return nil
	}
	db, err := sql.Open("sqlite", path)
	if err != nil {
		return err
	}
	defer db.Close()
	var verdict string
	if err := db.QueryRow("PRAGMA integrity_check").Scan(&verdict); err != nil || verdict != "ok" {
		return errors.Join(fmt.Errorf("the store is damaged: %s", verdict), err)
	}
	return nil
}
