package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"medtolk/format/rf2/rf2test"
	"medtolk/internal/drive"
	"medtolk/internal/store"
)

// A grid gathers figures by row, a column after the other.
type grid struct {
	names []string
	cells map[string]string
}

func (g *grid) add(name, format string, args ...any) {
	if g.cells == nil {
		g.cells = map[string]string{}
	}
	if g.cells[name] == "" {
		g.names = append(g.names, name)
	}
	g.cells[name] += " | " + fmt.Sprintf(format, args...)
	fmt.Fprintln(os.Stderr, name, g.cells[name])
}

func (g *grid) time(name string, work func()) {
	start := time.Now()
	work()
	if took := time.Since(start).Seconds(); took < 1 {
		g.add(name, "%.0f ms", 1000*took)
	} else {
		g.add(name, "%.1f s", took)
	}
}

func (g *grid) print(title string, columns ...string) {
	heading(title, columns...)
	for _, name := range g.names {
		row("%s%s", name, g.cells[name])
	}
}

// newStore returns the one that -db names, or else a new SQLite file.
func newStore() string {
	if *database != "" {
		return *database
	}
	return filepath.Join(must(os.MkdirTemp(*work, "store")), "db")
}

func serve(db string, args ...string) *drive.Server {
	return must(drive.Start(exec.Command(scratch("medtolk"), append([]string{"serve", "--db", db, "--listen", "127.0.0.1:0"}, args...)...)))
}

// peakMemory is in MB, and needs Linux.
func peakMemory(s *drive.Server) float64 {
	status := must(os.ReadFile(fmt.Sprintf("/proc/%d/status", s.Process.Pid)))
	return must(strconv.ParseFloat(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]), 64)) / 1024
}

func release(concepts int, seed uint64) []byte {
	path := scratch(fmt.Sprintf("release-%d-%d.zip", concepts, seed))
	if made, err := os.ReadFile(path); err == nil {
		return made
	}
	var made bytes.Buffer
	check(rf2test.Write(&made, rf2test.Size{Concepts: concepts, Descriptions: concepts * 160 / 37}, seed))
	check(os.WriteFile(path, made.Bytes(), 0o666))
	return made.Bytes()
}

// workbenchSpeed takes a generated release of each size through the API of a server of its own.
func workbenchSpeed() {
	var g grid
	sizes := strings.Split(*concepts, ",")
	for _, size := range sizes {
		db := newStore()
		s := serve(db)
		workOn(s, must(strconv.Atoi(size)), &g)
		g.time("`backup`, while serving", func() { medtolk("backup", "--db", db, filepath.Join(must(os.MkdirTemp(*work, "backup")), "db")) })
		s.Kill()
	}
	g.print("The workbench", append([]string{"concepts"}, sizes...)...)
}

func workOn(s *drive.Server, size int, g *grid) {
	p, first, second := must(s.Project(store.Terminology, "en", "es")), release(size, 1), release(size, 2)
	path := fmt.Sprint("/projects/", p.ID)
	task := func(route string, body any) func() {
		return func() { must(s.Finish(s.Call[store.Task]("POST "+path+route, body))) }
	}
	ask := func(method, route string, body any) func() {
		return func() { must(s.Raw(method+" "+path+route, body)) }
	}
	g.time("upload and import RF2", func() { must(s.Finish(s.Import(p.Collection, rf2test.Name, first, "draft"))) })
	g.add("peak memory up to here", "%.0f MB", peakMemory(s))
	memory := must(s.Project(store.Memory, "en", "es"))
	for _, file := range warm.trainingFiles() {
		must(s.Finish(s.Import(memory.Collection, filepath.Base(file), must(os.ReadFile(file)), "draft")))
	}
	g.time("train, quick", task("/training", drive.Object{"fast": true}))
	g.time("draft all", task("/drafting", drive.Object{}))
	items := must(s.Entries(p.ID))
	rand.New(rand.NewPCG(1, 0)).Shuffle(len(items), func(i, k int) { items[i], items[k] = items[k], items[i] })
	g.time("dashboard", ask("GET", "/dashboard", nil))
	g.time("list by confidence", ask("GET", "/entries?state=draft", nil))
	g.time("list the untranslated", ask("GET", "/entries?only=untranslated", nil))
	g.time("batch by hierarchy", ask("POST", "/batches", drive.Object{"name": "A", "under": must(s.Call[drive.Page]("GET "+path+"/entries?q=procedure", nil)).Items[0].Entry.Code}))
	g.time("draw a sample", ask("POST", "/samples", drive.Object{"state": "draft"}))
	g.time("preview a replacement", ask("POST", "/replacement-previews", drive.Object{"find": "no such words", "with": ""}))
	pageLoads(s, p.ID, g)

	quiet := make(chan struct{})
	time.AfterFunc(30*time.Second, func() { close(quiet) })
	atWork(s, p.ID, items[:len(items)/2], quiet, g, "20 people")
	importing, other := make(chan struct{}), must(s.Project(store.Terminology, "en", "sv"))
	go func() {
		defer close(importing)
		for start := time.Now(); time.Since(start) < 10*time.Second; other = must(s.Project(store.Terminology, "en", "sv")) {
			must(s.Finish(s.Import(other.Collection, rf2test.Name, second, "draft")))
		}
	}()
	atWork(s, p.ID, items[len(items)/2:], importing, g, "the same during an import")
	g.time("export RF2", task("/exports", drive.Object{"format": "rf2"}))
	g.time("export Excel", task("/exports", drive.Object{"format": "xlsx"}))
	g.add("peak memory in all", "%.0f MB", peakMemory(s))
}

// atWork has 20 people open, search, check and save, each with a request a second. Nobody waits for another's entry.
func atWork(s *drive.Server, project int64, items []store.Item, stop <-chan struct{}, g *grid, name string) {
	const people = 20
	var all sync.WaitGroup
	var mutex sync.Mutex
	times := map[string][]float64{}
	for person := range people {
		all.Go(func() {
			random := rand.New(rand.NewPCG(uint64(person), 0))
			timed := func(step string, work func()) bool {
				select {
				case <-stop:
					return false
				case <-time.After(time.Duration(random.IntN(2000)) * time.Millisecond):
				}
				start := time.Now()
				work()
				mutex.Lock()
				defer mutex.Unlock()
				times[step] = append(times[step], 1000*time.Since(start).Seconds())
				return true
			}
			for at, goesOn := person, true; goesOn && at < len(items); at += people {
				item, path := items[at], fmt.Sprintf("/projects/%d/entries", project)
				words := strings.Fields(item.Entry.Text)
				letters := []rune(strings.Join(words[:min(len(words), 1+random.IntN(2))], " "))
				query := string(letters[:max(1, len(letters)-random.IntN(3))]) // often a word is not yet whole
				translation := "término " + item.Entry.Code
				goesOn = timed("open", func() { must(s.Raw("GET "+path+"/"+item.Entry.Code, nil)) }) &&
					timed("search", func() { must(s.Raw("GET "+path+"?q="+url.QueryEscape(query), nil)) }) &&
					timed("check", func() {
						must(s.Raw("POST "+path+"/"+item.Entry.Code+"/checks", drive.Object{"terms": []drive.Object{{"text": item.Translation.Text}}}))
					}) &&
					timed("save", func() { must(s.Save(project, item, translation)) })
			}
		})
	}
	all.Wait()
	for _, step := range []string{"open", "search", "check", "save"} {
		g.add(name+": "+step+", p95", "%.0f ms", percentile(times[step], 95))
	}
}

func kills() {
	o := must(drive.Kills(scratch("medtolk"), newStore(), 100))
	heading("100 kills, with nothing lost or damaged", "saves", "imports", "cut imports", "exports", "cut exports")
	row("%d | %d | %d | %d | %d", o.Saves, o.Imports, o.CutImports, o.Exports, o.CutExports)

	db := newStore()
	s := serve(db, "--no-worker")
	defer s.Kill()
	worker := func() *drive.Server { return must(drive.Start(exec.Command(scratch("medtolk"), "worker", "--db", db))) }
	first := worker()
	task := must(s.Import(must(s.Project(store.Terminology, "en", "sv")).Collection, rf2test.Name, release(37_000, 1), "draft"))
	follow := func(until func() bool) {
		for ; !until(); time.Sleep(20 * time.Millisecond) {
			task = must(s.Call[store.Task](fmt.Sprint("GET /tasks/", task.ID), nil))
		}
	}
	follow(func() bool { return task.State == store.Running })
	defer worker().Kill()
	first.Kill()
	killed := time.Now()
	follow(func() bool { return task.Attempt == 2 && task.State != store.Waiting })
	fmt.Printf("\nAnother worker took up a killed one's import after %.0f s.\n", time.Since(killed).Seconds())
	must(s.Finish(task, nil))
}
