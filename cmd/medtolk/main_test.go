package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"medtolk": main}) }

const sampleTerms = "../../starter/terms/terms.tsv"

func TestCommands(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", Setup: func(env *testscript.Env) error {
		env.Setenv("HF_HUB_OFFLINE", "1")
		env.Setenv("HF_HUB_CACHE", filepath.Join(env.WorkDir, "no-models"))
		sample, err := os.ReadFile(sampleTerms)
		return errors.Join(err, os.WriteFile(filepath.Join(env.WorkDir, "sample.tsv"), sample, 0o600))
	}})
}

func start(t *testing.T, cmd *exec.Cmd) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send an interrupt to one process")
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
}

func interrupt(t *testing.T, cmd *exec.Cmd) (exitCode int) {
	if err := cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	_ = cmd.Wait()
	return cmd.ProcessState.ExitCode()
}

func TestAnInterruptLeavesTheOldOutputAndNothingElse(t *testing.T) {
	model, folder := filepath.Join(t.TempDir(), "model"), t.TempDir()
	if out, err := exec.CommandContext(t.Context(), "medtolk", "terms", "train", "--from", "en", "--to", "fr", "-o", model, sampleTerms).CombinedOutput(); err != nil {
		t.Fatal(err, string(out))
	}
	output := filepath.Join(folder, "drafts.xlsx")
	if err := os.WriteFile(output, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), "medtolk", "terms", "translate", "--model", model, "-o", output, "-")
	cmd.Stdin, cmd.Env = strings.NewReader(strings.Repeat("Open fracture of left wrist without infection of bone\n", 300_000)), append(os.Environ(), "TMPDIR="+folder)
	start(t, cmd)
	files := func() int { entries, _ := os.ReadDir(folder); return len(entries) }
	for deadline := time.Now().Add(time.Minute); files() < 3 && time.Now().Before(deadline); {
		time.Sleep(5 * time.Millisecond)
	}
	code := interrupt(t, cmd)
	if kept, _ := os.ReadFile(output); code != exitInterrupted || string(kept) != "old" || files() != 1 {
		t.Errorf("got exit code %d, %d files, and the output %.10q", code, files(), kept)
	}
}
