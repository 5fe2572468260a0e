package hub

import (
	"crypto/sha1"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

var (
	commit   = strings.Repeat("c", 40)
	weights  = strings.Repeat("0123456789", 10_000)
	contents = map[string]string{"1_Pooling/config.json": "{}", "config.json": `{"a":1}`, "tokenizer.json": `{"b":2}`, "model.safetensors": weights}
	names    = []string{"pinned", "owner/other"}
)

func sum(content string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(content))) }
func gitID(content string) string {
	return fmt.Sprintf("%x", sha1.Sum(fmt.Appendf(nil, "blob %d\x00%s", len(content), content)))
}

// A fakeHub answers as the hub does: with a small file itself, and with a redirect for the weights.
type fakeHub struct {
	cache            string
	requests, stored atomic.Int32
	store            atomic.Pointer[http.HandlerFunc] // replaces the next answer with the weights
	lastRange        atomic.Value
}

func (h *fakeHub) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h.requests.Add(1)
	if r.URL.Path == "/store" {
		h.stored.Add(1)
		h.lastRange.Store(r.Header.Get("Range"))
		if once := h.store.Swap(nil); once != nil {
			(*once)(w, r)
		} else {
			http.ServeContent(w, r, "", time.Time{}, strings.NewReader(weights))
		}
		return
	}
	parts := strings.SplitN(r.URL.Path, "/", 6)
	content, ok := contents[parts[5]]
	w.Header().Set("X-Repo-Commit", commit)
	switch {
	case parts[1] == "portal":
	case parts[1] != "owner" && parts[1] != "huge" || !ok:
		http.NotFound(w, r)
	case content == weights:
		w.Header().Set("X-Linked-Etag", `"`+sum(weights)+`"`)
		w.Header().Set("X-Linked-Size", map[string]string{"owner": "100000", "huge": "99000000000"}[parts[1]])
		http.Redirect(w, r, "/store", http.StatusFound)
	default:
		w.Header().Set("Etag", `W/"`+gitID(content)+`"`)
		http.ServeContent(w, r, "", time.Time{}, strings.NewReader(content))
	}
}

func (h *fakeHub) next(answer http.HandlerFunc) { h.store.Store(&answer) }

func serve(t *testing.T) *fakeHub {
	h, realOnes := &fakeHub{cache: t.TempDir()}, Known
	server := httptest.NewServer(h)
	t.Cleanup(func() { server.Close(); Known, symlink = realOnes, os.Symlink })
	t.Setenv("HF_ENDPOINT", server.URL+"/")
	t.Setenv("HF_HUB_CACHE", h.cache)
	t.Setenv("HF_HUB_OFFLINE", "")
	files := []file{{"model.safetensors", int64(len(weights)), sum(weights), ""}}
	for name, content := range contents {
		if content != weights {
			files = append([]file{{name, int64(len(content)), sum(content), gitID(content)}}, files...)
		}
	}
	Known = []Model{pin("owner/pinned", "", commit, files)}
	return h
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func fetch(t *testing.T, name string) string {
	t.Helper()
	folder, err := Fetch(t.Context(), name, nil)
	if found, ok := Find(name); err != nil || !ok || found != folder {
		t.Errorf("%s: fetched %q, found %q: %v", name, folder, found, err)
	}
	for name, want := range contents {
		if got, err := os.ReadFile(filepath.Join(folder, name)); string(got) != want {
			t.Errorf("%s: got %.20q: %v", name, got, err)
		}
	}
	return folder
}

func fails(t *testing.T, name, want string) error {
	t.Helper()
	_, err := Fetch(t.Context(), name, nil)
	if _, found := Find(name); found || err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%s: got %v, want %s; found: %v", name, err, want, found)
	}
	return err
}

func TestManyFetchOnceIntoTheHubsLayout(t *testing.T) {
	for _, link := range []func(string, string) error{os.Symlink, func(string, string) error { return errors.ErrUnsupported }} {
		for _, name := range names {
			h := serve(t)
			symlink = link
			var all sync.WaitGroup
			for range 4 {
				all.Go(func() { fetch(t, name) })
			}
			all.Wait()
			before, model := h.requests.Load(), filepath.Join(h.cache, "models--owner--"+filepath.Base(name))
			folder := fetch(t, name)
			main, _ := os.ReadFile(filepath.Join(model, "refs", "main"))
			if folder != filepath.Join(model, "snapshots", commit) || string(main) != commit || h.stored.Load() != 1 || h.requests.Load() != before {
				t.Errorf("got %s at %s, %d downloads and %d needless requests", folder, main, h.stored.Load(), h.requests.Load()-before)
			}
		}
	}
}

func half(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Length", "100000")
	fmt.Fprint(w, weights[:50_000])
	w.(http.Flusher).Flush()
}

func TestADownloadResumes(t *testing.T) {
	h := serve(t)
	h.next(half)
	_ = fails(t, "pinned", "cut off after 50000 of 100000 bytes")
	var shown []float64
	_, err := Fetch(t.Context(), "pinned", func(_ string, done float64) { shown = append(shown, done) })
	if must(t, err); h.lastRange.Load() != "bytes=50000-" || shown[0] <= 0.5 || shown[len(shown)-1] != 1 {
		t.Errorf("asked for %q and showed %v", h.lastRange.Load(), shown)
	}

	t.Setenv("HF_HUB_DOWNLOAD_TIMEOUT", "1")
	h.next(func(w http.ResponseWriter, r *http.Request) { half(w, r); <-r.Context().Done() })
	_ = fails(t, "owner/other", "no answer for 1s")
	h.next(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, weights) }) // ignores the range
	fetch(t, "owner/other")
}

func TestWrongContentIsNeverVisible(t *testing.T) {
	h := serve(t)
	for _, name := range names {
		for content, want := range map[string]string{"x" + weights[1:]: "checksum is wrong", weights + weights: "should have 100000"} {
			h.next(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, content) })
			_ = fails(t, name, want)
		}
		fetch(t, name)
	}
}

func TestWhatCannotBeFetched(t *testing.T) {
	h := serve(t)
	for name, want := range map[string]string{
		"nobody/model": "does not have it", "portal/model": "is HF_ENDPOINT a model hub", "huge/model": "the limit is",
		"typo": "no known model", "owner/../x": "no known model", t.TempDir(): "lacks config.json",
	} {
		_ = fails(t, name, want)
	}
	t.Setenv("HF_HUB_OFFLINE", "yes")
	before := h.requests.Load()
	for _, name := range names {
		if err := fails(t, name, "HF_HUB_OFFLINE"); !errors.Is(err, ErrOffline) || h.requests.Load() != before {
			t.Errorf("got %v after %d requests", err, h.requests.Load()-before)
		}
	}
}

func TestFetchMendsTheCache(t *testing.T) {
	serve(t)
	must(t, os.WriteFile(filepath.Join(fetch(t, "pinned"), "config.json"), []byte(`{"a":2}`), 0o600))
	fetch(t, "pinned")
	must(t, os.Remove(filepath.Join(fetch(t, "owner/other"), "1_Pooling", "config.json")))
	fetch(t, "owner/other")
}

func TestThePinnedFilesAtALaterCommitWillDo(t *testing.T) {
	serve(t)
	folder := fetch(t, "pinned")
	t.Setenv("HF_HUB_OFFLINE", "1")
	Known[0].revision = strings.Repeat("a", 40)
	fetch(t, "pinned")
	must(t, os.WriteFile(filepath.Join(folder, "config.json"), []byte(`{"a":2}`), 0o600))
	_ = fails(t, "pinned", "HF_HUB_OFFLINE")
}

func TestCarryingAModelByHand(t *testing.T) {
	serve(t)
	fetch(t, "pinned")
	stick := t.TempDir()
	plain, err := Export("pinned", stick)
	must(t, err)
	t.Setenv("HF_HUB_OFFLINE", "1")
	t.Setenv("HF_HUB_CACHE", t.TempDir())
	_, err = Import(t.Context(), Exported(stick)[0].Name, stick, nil)
	must(t, err)
	fetch(t, "pinned")
	fetch(t, plain)

	t.Setenv("HF_HUB_CACHE", t.TempDir())
	must(t, os.WriteFile(filepath.Join(plain, "config.json"), []byte(`{"a":2}`), 0o600))
	if _, err := Import(t.Context(), "pinned", plain, nil); err == nil || !strings.Contains(err.Error(), "config.json: its checksum is wrong") {
		t.Errorf("got %v", err)
	}
}

func TestWhereTheCacheIs(t *testing.T) {
	home, err := os.UserHomeDir()
	must(t, err)
	steps := [][3]string{
		{"XDG_CACHE_HOME", "", home + "/.cache/huggingface/hub"}, {"XDG_CACHE_HOME", "/x", "/x/huggingface/hub"},
		{"HF_HOME", "~/h", home + "/h/hub"}, {"HUGGINGFACE_HUB_CACHE", "/old", "/old"}, {"HF_HUB_CACHE", "/c", "/c"},
	}
	for _, step := range steps {
		t.Setenv(step[0], "")
	}
	for _, step := range steps {
		t.Setenv(step[0], step[1])
		if c, err := openCache("a/b"); c.folder != filepath.Join(step[2], "models--a--b") {
			t.Errorf("%s: got %s: %v", step[0], c.folder, err)
		}
	}
}
