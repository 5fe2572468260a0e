package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// The guide's files are those after "As `name`:". What it shows below a command must be in the command's output.
func TestTheAuthorsGuide(t *testing.T) {
	guide, err := os.ReadFile("../../docs/authoring.md")
	if err != nil {
		t.Fatal(err)
	}
	var script, files string
	for _, block := range regexp.MustCompile("(?s)(?:As `([^`]+)`:\n\n)?```\\w+\n(.*?)```").FindAllStringSubmatch(string(guide), -1) {
		if block[1] != "" {
			files += "-- " + block[1] + " --\n" + block[2]
			continue
		}
		for line := range strings.Lines(block[2]) {
			if piped := regexp.MustCompile(`^\$ (echo '.*') \| (.*\n)`).FindStringSubmatch(line); piped != nil {
				script += piped[1] + "\nstdin said\nexec " + piped[2]
			} else if command, ok := strings.CutPrefix(line, "$ "); ok {
				script += "exec " + command
			} else {
				script += "stdout '" + regexp.QuoteMeta(strings.TrimSpace(line)) + "'\n"
			}
		}
	}
	path := filepath.Join(t.TempDir(), "guide.txtar")
	if err := os.WriteFile(path, []byte(script+files), 0o600); err != nil || !strings.Contains(script, "stdout") {
		t.Fatal(err, script)
	}
	testscript.Run(t, testscript.Params{Files: []string{path}, Cmds: map[string]func(*testscript.TestScript, bool, []string){
		"echo": func(ts *testscript.TestScript, _ bool, args []string) {
			ts.Check(os.WriteFile(ts.MkAbs("said"), []byte(args[0]), 0o600))
		},
	}})
}
