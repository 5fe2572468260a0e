package modelfile

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

type sample struct {
	Name    string
	Bytes   []byte
	Nothing []uint32
	Numbers []uint64
}

func (s *sample) bind(a *Archive) {
	a.Value(&s.Name)
	Slice(a, &s.Bytes)
	Slice(a, &s.Nothing)
	Slice(a, &s.Numbers)
}

var format = Format{"sample", 3}

func saved(t *testing.T) (string, sample) {
	path, s := filepath.Join(t.TempDir(), "m"), sample{Name: "höft", Bytes: []byte{1, 2, 3}, Numbers: []uint64{1 << 60, 7}}
	if err := format.Save(path, s.bind); err != nil {
		t.Fatal(err)
	}
	return path, s
}

func TestRoundTrip(t *testing.T) {
	path, want := saved(t)
	var got sample
	release, err := format.Load(path, got.bind)
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("got %v and %v, want %v", got, err, want)
	}
	if err := release(); err != nil {
		t.Error(err)
	}
}

func TestEveryCutAndEveryChangedByteIsRefused(t *testing.T) {
	path, _ := saved(t)
	whole, _ := os.ReadFile(path)
	for at := range whole {
		changed := slices.Clone(whole)
		changed[at] ^= 0x10
		for _, damaged := range [][]byte{whole[:at], changed} {
			if err := os.WriteFile(path, damaged, 0o600); err != nil {
				t.Fatal(err)
			}
			if _, err := format.Load(path, new(sample).bind); err == nil || !strings.HasPrefix(err.Error(), path) {
				t.Fatalf("damage at byte %d: got %v", at, err)
			}
		}
	}
}

func TestAnotherKindOrVersionIsNamed(t *testing.T) {
	path, _ := saved(t)
	for other, want := range map[Format]string{{"terms", 3}: `this is a "sample" model`, {"sample", 2}: "has format version 3"} {
		if _, err := other.Load(path, new(sample).bind); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
