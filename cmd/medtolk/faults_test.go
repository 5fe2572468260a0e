//go:build unix

package main

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"medtolk/internal/store"
)

// A desk is a folder in which a user types commands. Their temporary files go there too.
type desk struct {
	*testing.T
	folder string
}

const (
	trainSample     = "medtolk terms train --fast --from en --to fr -o terms.model terms.tsv"
	translateSample = "medtolk terms translate --model terms.model "
	buildSample     = "medtolk phrases build --lang fr -o phrases.model phrases.tsv "
	// nearlyFull lets no file grow past a few kilobytes. A write then fails just as on a full disk, but for the reason given.
	nearlyFull = "ulimit -f 4; "
)

func newDesk(t *testing.T) desk {
	d := desk{t, t.TempDir()}
	sample, err := os.ReadFile(sampleTerms)
	if err != nil {
		t.Fatal(err)
	}
	d.put("terms.tsv", string(sample))
	d.put("phrases.tsv", "sentence\tes\nFumez-vous ?\t¿Fuma?\nAvez-vous de la fièvre ?\t¿Tiene fiebre?\n")
	return d
}

func (d desk) put(name, content string) {
	if err := os.WriteFile(filepath.Join(d.folder, name), []byte(content), 0o600); err != nil {
		d.Fatal(err)
	}
}

func (d desk) get(name string) string {
	content, _ := os.ReadFile(filepath.Join(d.folder, name))
	return string(content)
}

func (d desk) list(pattern string) (names []string) {
	paths, _ := filepath.Glob(filepath.Join(d.folder, pattern))
	for _, p := range paths {
		names = append(names, filepath.Base(p))
	}
	return names
}

func (d desk) command(line string) *exec.Cmd {
	cmd := exec.CommandContext(d.Context(), "sh", "-c", line)
	cmd.Dir, cmd.Env = d.folder, append(os.Environ(), "TMPDIR="+d.folder, "HF_HUB_CACHE=cache")
	return cmd
}

func (d desk) run(line string) {
	d.Helper()
	if out, err := d.command(line).CombinedOutput(); err != nil {
		d.Fatalf("%s: %v: %s", line, err, out)
	}
}

// fails wants the last message to match a pattern.
func (d desk) fails(line, want string) {
	d.Helper()
	cmd := d.command(line)
	out, _ := cmd.CombinedOutput()
	if code := cmd.ProcessState.ExitCode(); code != exitFailed || !regexp.MustCompile(`(^|\n)medtolk: `+want+`\n$`).Match(out) {
		d.Errorf("%s: got exit code %d and %q, want %s", line, code, out, want)
	}
}

// kill ends a command with SIGKILL once it has come far enough.
func (d desk) kill(line string, far func() bool) {
	d.Helper()
	cmd := d.command("exec " + line)
	start(d.T, cmd)
	for deadline := time.Now().Add(time.Minute); !far() && time.Now().Before(deadline); {
		time.Sleep(time.Millisecond)
	}
	_ = cmd.Process.Kill()
	if _ = cmd.Wait(); cmd.ProcessState.Exited() || !far() {
		d.Fatalf("%s was not killed at work: %v", line, cmd.ProcessState)
	}
}

func TestAFullDiskLeavesTheOldOutput(t *testing.T) {
	d := newDesk(t)
	d.run(trainSample)
	for _, c := range []struct{ line, output, failing string }{
		{translateSample + "-o drafts.tsv terms.tsv", "drafts.tsv", "drafts.tsv"},
		{translateSample + "-o drafts.xlsx terms.tsv", "drafts.xlsx", "drafts.xlsx"},
		{translateSample + "-o drafts.xlf terms.tsv", "drafts.xlf", "drafts.xlf"},
		{trainSample, "terms.model", "terms.model"},
		{buildSample + "--fast --starter", "phrases.model", "phrases.model"},
		{buildSample + "--encoder none", "phrases.model", "phrases.model.training/nmt"},
	} {
		const old = "medtolk\nold"
		d.put(c.output, old)
		before := fmt.Sprint(d.list("*"))
		d.fails(nearlyFull+c.line, "cannot write "+c.failing+": file too large")
		if after := fmt.Sprint(d.list("*")); d.get(c.output) != old || after != before {
			t.Errorf("%s left %.20q among %s", c.line, d.get(c.output), after)
		}
	}
}

func TestADownloadGoesOnOnceTheDiskHasRoom(t *testing.T) {
	weights, asked := strings.Repeat("0123456789", 10_000), atomic.Value{}
	mock := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		content := "{}"
		if path.Ext(r.URL.Path) == ".safetensors" {
			content = weights
			asked.Store(r.Header.Get("Range"))
		}
		w.Header().Set("X-Repo-Commit", strings.Repeat("c", 40))
		w.Header().Set("Etag", fmt.Sprintf(`"%x"`, sha256.Sum256([]byte(content))))
		http.ServeContent(w, r, "", time.Time{}, strings.NewReader(content))
	}))
	defer mock.Close()
	d, pull := newDesk(t), "HF_HUB_OFFLINE= HF_ENDPOINT="+mock.URL+" medtolk models pull owner/name --to stick"
	d.fails(nearlyFull+pull, `.*model.safetensors: cannot write to cache\S+: file too large; .* run the command again to resume`)
	if d.run(pull); asked.Load() == "" {
		t.Error("the download started afresh")
	}
	d.fails(nearlyFull+pull, "cannot write stick/name/model.safetensors: file too large")
	if got := d.get("stick/name/model.safetensors"); got != weights {
		t.Errorf("got %d bytes of weights", len(got))
	}
}

func TestKilledTrainingGoesOnFromItsCheckpoint(t *testing.T) {
	d, build := newDesk(t), buildSample+"--encoder none"
	d.run(buildSample + "--fast")
	old, steps := d.get("phrases.model"), regexp.MustCompile(`"Done":(\d+)`)
	saved := func() (done int) {
		if found := steps.FindStringSubmatch(d.get("phrases.model.training/nmt")); found != nil {
			done, _ = strconv.Atoi(found[1])
		}
		return done
	}
	for range 2 { // a run that started afresh would save the first checkpoint again, and not a later one
		before := saved()
		checkpoint := filepath.Join(d.folder, "phrases.model.training", "nmt")
		last, _ := os.Stat(checkpoint)
		d.kill(build, func() bool { now, err := os.Stat(checkpoint); return err == nil && !os.SameFile(now, last) })
		if saved() <= before || d.get("phrases.model") != old {
			t.Fatalf("went from step %d to %d; the old model is whole: %v", before, saved(), d.get("phrases.model") == old)
		}
	}
	if left := d.list("phrases.model.training/*"); len(left) > 2 {
		t.Errorf("the last kill may leave a folder beside the checkpoint, but there are %v", left)
	}
}

func TestWhatKilledRunsLeaveDoesNotPileUp(t *testing.T) {
	d := newDesk(t)
	d.run(trainSample)
	d.put("many.txt", strings.Repeat("Open fracture of left wrist without infection of bone\n", 50_000))
	d.put("drafts.xlsx", "old")
	for range 2 { // each has a folder for the workbook, and one for its rows
		earlier := fmt.Sprint(d.list(".*"))
		d.kill(translateSample+"-o drafts.xlsx many.txt", func() bool {
			now := d.list(".*")
			return len(now) == 2 && len(d.list(".*/content")) == 2 && !strings.Contains(earlier, now[0]) && !strings.Contains(earlier, now[1])
		})
	}
	if d.run(translateSample + "-o other.tsv terms.tsv"); d.get("drafts.xlsx") != "old" || len(d.list(".*")) > 0 {
		t.Errorf("left %.20q among %v", d.get("drafts.xlsx"), d.list("*"))
	}
}

func TestATruncatedModelIsNamedAndCanBeMadeAgain(t *testing.T) {
	d := newDesk(t)
	for _, c := range []struct{ model, make, use string }{
		{"terms.model", trainSample, translateSample + "terms.tsv"},
		{"phrases.model", buildSample + "--fast", "medtolk phrases list --model phrases.model"},
	} {
		d.run(c.make)
		whole := d.get(c.model)
		for length, want := range map[int]string{
			0: "not a medtolk model, or a damaged one", 5: "not a medtolk model, or a damaged one",
			100: fmt.Sprintf("the model is damaged: it has 100 bytes and should have %d", len(whole)),
		} {
			d.put(c.model, whole[:length])
			d.fails(c.use, c.model+": "+want+".*")
			if d.run(c.make); d.get(c.model) != whole {
				t.Errorf("%s: cut to %d bytes, it was not made again", c.model, length)
			}
		}
	}
}

func TestAServerWhoseDiskIsFullSaysSoAndLosesNothing(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	cramped := inFolder(t, folder)
	cramped.Path, cramped.Args = "/bin/sh", []string{"sh", "-c", "ulimit -f 4000; exec medtolk serve --listen 127.0.0.1:0"}
	s := serve(t, cramped)
	p := sure(s.Project(store.Terminology, "en", "sv"))
	sure(s.Finish(s.Import(p.Collection, "t.tsv", []byte("id\ten\n1\tAsthma\n"), "draft")))
	saved := sure(s.Save(p.ID, sure(s.Entries(p.ID))[0], "astma"))
	if _, err := s.Raw("POST /uploads?name=large.tsv", make([]byte, 10<<20)); !strings.Contains(fmt.Sprint(err), "disk is full") {
		t.Errorf("got %v", err)
	}
	s.Kill()
	s = serve(t, inFolder(t, folder, "serve", "--listen", "127.0.0.1:0"))
	sure(s.Save(p.ID, saved, "astma bronchiale"))
}
