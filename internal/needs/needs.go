// Package needs finds what some tests need from outside the repository. Where it is absent they skip, except in CI.
package needs

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"medtolk/neural/hub"
)

func absent(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("CI lacks %s", what)
	}
	t.Skipf("needs %s", what)
}

// Data returns the path of a file under ../shared/data, beside the repository.
func Data(t testing.TB, name string) string {
	t.Helper()
	_, here, _, _ := runtime.Caller(0)
	path := filepath.Join(filepath.Dir(here), "..", "..", "..", "shared", "data", name)
	if _, err := os.Stat(path); err != nil {
		absent(t, "../shared/data/"+name)
	}
	return path
}

// Model returns the folder of a pretrained model. It downloads nothing.
func Model(t testing.TB, name string) string {
	t.Helper()
	folder, ok := hub.Find(name)
	if !ok {
		absent(t, "a pretrained model: medtolk models pull "+name)
	}
	return folder
}

// Program skips unless a program is on the PATH.
func Program(t testing.TB, name string) {
	t.Helper()
	if _, err := exec.LookPath(name); err != nil {
		absent(t, name+" on the PATH")
	}
}

// Browser returns the path of Chromium or Chrome.
func Browser(t testing.TB) string {
	t.Helper()
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	absent(t, "Chromium or Chrome on the PATH")
	return ""
}

// Python returns an interpreter that has a module: the one that MEDTOLK_TEST_PYTHON names, or else python3.
func Python(t testing.TB, module string) string {
	t.Helper()
	python := cmp.Or(os.Getenv("MEDTOLK_TEST_PYTHON"), "python3")
	if exec.CommandContext(t.Context(), python, "-c", "import "+module).Run() != nil {
		absent(t, "Python with the module "+module)
	}
	return python
}

// Postgres returns the URL in MEDTOLK_TEST_POSTGRES: a server on which tests may make and drop databases.
func Postgres(t testing.TB) string {
	t.Helper()
	server := os.Getenv("MEDTOLK_TEST_POSTGRES")
	if server == "" {
		absent(t, "a PostgreSQL server's URL in MEDTOLK_TEST_POSTGRES")
	}
	return server
}
