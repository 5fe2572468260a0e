package journal

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// run replays what it can of the keys, adds the rest, and returns how many it replayed.
func run(t *testing.T, path string, keys []uint64, finished bool) int {
	j, err := Open[uint64](path)
	if err != nil {
		t.Fatal(err)
	}
	var got []uint64
	n, err := j.Replay(len(keys), func(i int) uint64 { return keys[i] }, func(_ int, result uint64) error { got = append(got, result); return nil })
	for i := n; i < len(keys) && err == nil; i++ {
		err = j.Add(keys[i], keys[i])
	}
	if err != nil || j.Close(finished) != nil || !slices.Equal(got, keys[:n]) {
		t.Fatal(got, err)
	}
	return n
}

func TestAJournalCutAnywhereGivesItsWholeLines(t *testing.T) {
	path, keys := filepath.Join(t.TempDir(), "journal"), []uint64{1, 2, 3}
	run(t, path, keys, false)
	whole, _ := os.ReadFile(path)
	for size := range len(whole) + 1 {
		if err := os.Truncate(path, int64(size)); err != nil {
			t.Fatal(err)
		}
		if got, want := run(t, path, keys, false), size/(len(whole)/3); got != want {
			t.Errorf("%d bytes gave %d results, want %d", size, got, want)
		}
	}
	if got := run(t, path, []uint64{1, 5, 3}, true); got != 1 {
		t.Errorf("a changed row must end the replay; got %d", got)
	}
	if _, err := os.Stat(path); err == nil {
		t.Error("a finished run left its journal")
	}
}
