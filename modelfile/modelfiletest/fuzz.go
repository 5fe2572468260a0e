// Package modelfiletest damages model files, for the tests of what loads them.
package modelfiletest

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const checksumAt, lengthAt, headerSize = 20, 24, 32

// Fuzz cuts and overwrites the file that save writes, which load must then refuse by name. Since the checksum stops
// all of those at the door, each is also tried with a header to match; load may take that, but must not panic.
func Fuzz[M io.Closer](f *testing.F, save func(path string) error, load func(path string) (M, error)) {
	path := filepath.Join(f.TempDir(), "damaged.model")
	saveErr := save(path)
	whole, err := os.ReadFile(path)
	if err := errors.Join(saveErr, err); err != nil {
		f.Fatal(err)
	}
	for at := 0; at < len(whole); at += 8 * (1 + at/32) {
		f.Add(uint32(at), []byte{}, true)
		f.Add(uint32(at), []byte{0xff}, false)
	}
	f.Fuzz(func(t *testing.T, offset uint32, patch []byte, cut bool) {
		try := func(content []byte) error {
			if err := os.WriteFile(path, content, 0o600); err != nil {
				t.Fatal(err)
			}
			model, err := load(path)
			if err != nil {
				return err
			}
			return model.Close()
		}
		damaged, at := slices.Clone(whole), int(offset%uint32(len(whole)))
		if copy(damaged[at:], patch); cut {
			damaged = damaged[:at]
		}
		if err := try(damaged); (err == nil) != bytes.Equal(damaged, whole) || err != nil && !strings.HasPrefix(err.Error(), path) {
			t.Fatalf("got the error %v", err)
		}
		if len(damaged) >= headerSize {
			binary.LittleEndian.PutUint32(damaged[checksumAt:], crc32.Checksum(damaged[headerSize:], crc32.MakeTable(crc32.Castagnoli)))
			binary.LittleEndian.PutUint64(damaged[lengthAt:], uint64(len(damaged)-headerSize))
			if err := try(damaged); err == nil && cut && at < len(whole)-8 {
				t.Fatal("a model that lacks its last parts was loaded")
			}
		}
	})
}
