package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"medtolk/internal/drive"
)

var (
	guideBlock = regexp.MustCompile("(?s)(?:As `([^`]+)`:\n\n```\\w+|```console)\n(.*?)```")
	piped      = regexp.MustCompile(`^\$ (echo '.*') \| (.*\n)`)
	server     = regexp.MustCompile(`^\$ medtolk ((serve|demo|worker).*\n)`)
)

// A guide's files are those after "As `name`:". What it shows below a command must be in the command's output.
func scriptOf(guide string) string {
	var script, files string
	for _, block := range guideBlock.FindAllStringSubmatch(guide, -1) {
		if block[1] != "" {
			files += "-- " + block[1] + " --\n" + block[2]
			continue
		}
		for line := range strings.Lines(block[2]) {
			if found := piped.FindStringSubmatch(line); found != nil {
				script += found[1] + "\nstdin said\nexec " + found[2]
			} else if found := server.FindStringSubmatch(line); found != nil {
				script += "start " + found[1]
			} else if command, ok := strings.CutPrefix(line, "$ "); ok {
				script += "exec " + strings.ReplaceAll(command, `"`, "'")
			} else {
				script += "prints '" + strings.TrimSpace(line) + "'\n"
			}
		}
	}
	return script + files
}

func TestTheGuides(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"clinicians", "translators", "authoring", "operators"} {
		script := scriptOf(string(sure(os.ReadFile("../../docs/" + name + ".md"))))
		if err := os.WriteFile(filepath.Join(folder, name+".txtar"), []byte(script), 0o600); err != nil || !strings.Contains(script, "prints") {
			t.Fatal(err, script)
		}
	}
	testscript.Run(t, testscript.Params{Dir: folder, Cmds: map[string]func(*testscript.TestScript, bool, []string){
		"echo": func(ts *testscript.TestScript, _ bool, args []string) {
			ts.Check(os.WriteFile(ts.MkAbs("said"), []byte(args[0]), 0o600))
		},
		"prints": func(ts *testscript.TestScript, _ bool, args []string) {
			if !strings.Contains(ts.ReadFile("stdout")+ts.ReadFile("stderr"), args[0]) {
				ts.Fatalf("the output lacks it")
			}
		},
		"start": func(ts *testscript.TestScript, _ bool, args []string) {
			if args[0] != "worker" {
				args = append(args, "--listen", "127.0.0.1:0")
			}
			running, err := startOnFreePorts(func() *exec.Cmd { return inFolder(t, ts.MkAbs("."), args...) })
			ts.Check(err)
			_, err = ts.Stdout().Write([]byte(running.Kill()))
			ts.Check(err)
		},
	}})
}

// startOnFreePorts tries again if the port after the one that the system picked is taken.
func startOnFreePorts(command func() *exec.Cmd) (*drive.Server, error) {
	for {
		if s, err := drive.Start(command()); err == nil || !strings.Contains(err.Error(), "in use") {
			return s, err
		}
	}
}
