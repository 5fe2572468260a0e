package main

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
)

func TestALanguageModelIsAskedOnceForEachTermThoughTheRunBreaksOff(t *testing.T) {
	const terms = 40
	var answered atomic.Int64
	var broken atomic.Bool
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		prompt, _ := io.ReadAll(r.Body)
		if !strings.Contains(string(prompt), "Fracture du fémur") || !strings.Contains(string(prompt), "omoplate") {
			t.Errorf("the prompt lacks a near pair or the glossary: %s", prompt)
		}
		if strings.Contains(string(prompt), "grade 30") && broken.CompareAndSwap(false, true) {
			http.Error(w, "no such model", http.StatusNotFound)
			return
		}
		answered.Add(1)
		_, _ = fmt.Fprint(w, `{"choices": [{"message": {"content": "Cassure de l'omoplate"}, "finish_reason": "stop"}]}`)
	}))
	defer server.Close()
	folder, list := t.TempDir(), ""
	model, output, glossary := filepath.Join(folder, "model"), filepath.Join(folder, "drafts.jsonl"), filepath.Join(folder, "glossary.csv")
	for i := range terms {
		list += fmt.Sprintf("Fracture of scapula, grade %d\n", i)
	}
	run := func(args ...string) (string, error) {
		cmd := exec.CommandContext(t.Context(), "medtolk", append([]string{"terms"}, args...)...)
		cmd.Stdin, cmd.Env = strings.NewReader(list), append(os.Environ(), "GOMAXPROCS=1")
		messages, err := cmd.CombinedOutput()
		return string(messages), err
	}
	if err := os.WriteFile(glossary, []byte("en,fr\nscapula,omoplate\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if messages, err := run("train", "--from", "en", "--to", "fr", "--glossary", glossary, "-o", model, sampleTerms); err != nil {
		t.Fatal(messages)
	}
	translate := []string{"translate", "--model", model, "--llm", server.URL, "--llm-model", "m", "-o", output, "-"}
	if messages, err := run(translate...); err == nil {
		t.Fatal(messages)
	}
	answered.Store(0)
	messages, err := run(translate...)
	drafts, _ := os.ReadFile(output)
	if files, _ := os.ReadDir(folder); err != nil || answered.Load() != terms-30 || len(files) != 3 || strings.Count(string(drafts), `"llm"`) != terms {
		t.Errorf("%d answers, %d files, %s%.600s", answered.Load(), len(files), messages, drafts)
	}
}
