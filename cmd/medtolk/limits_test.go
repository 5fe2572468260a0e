//go:build linux && !race

package main

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"medtolk/format"
	"medtolk/speech/audio"
)

// memoryCap, in KiB, is under the limit of a file, so a reader that takes in too large a one before it refuses it is killed.
// The stacks of threads count too, and are kept small.
const memoryCap = format.MaxFileSize * 3 / 4 >> 10

// gzipBomb is a MiB of spaces as one member, repeated past the limit. Its last bytes state the size of one.
func gzipBomb(t *testing.T) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, err := w.Write(bytes.Repeat([]byte(" "), 1<<20))
	if err := errors.Join(err, w.Close()); err != nil {
		t.Fatal(err)
	}
	return strings.Repeat(out.String(), 1024)
}

// zipBomb gives each name a GiB of spaces, which the archive states to be of that size.
func zipBomb(t *testing.T, stated uint64, names ...string) string {
	var block, out bytes.Buffer
	packer, _ := flate.NewWriter(&block, flate.BestCompression)
	_, err := packer.Write(bytes.Repeat([]byte(" "), 1<<20))
	err = errors.Join(err, packer.Flush())
	packed, archive := strings.Repeat(block.String(), 1024)+"\x03\x00", zip.NewWriter(&out) // and an empty last block
	for _, name := range names {
		member, err := archive.CreateRaw(&zip.FileHeader{Name: name, Method: zip.Deflate, CompressedSize64: uint64(len(packed)), UncompressedSize64: stated})
		if err == nil {
			_, err = io.WriteString(member, packed)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := errors.Join(err, archive.Close()); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestInputPastALimitIsRefusedUnderAMemoryCap(t *testing.T) {
	const (
		convert    = "convert --from en FILE -"
		build      = "phrases build --fast --lang en -o model FILE"
		transcribe = "transcribe --lang en FILE"
		check      = "terms check --from en --to fr terms.tsv "
		unpacks    = "unpacks to over the limit of 512 MiB"
		rf2Name    = "sct2_Concept_Snapshot_INT_20250101.txt"
		rf2Header  = "id\teffectiveTime\tactive\tmoduleId\tdefinitionStatusId\n"
	)
	many, gzipped := strings.Repeat, gzipBomb(t)
	openWAV := string(audio.WAV(nil, 8000)) // its samples run to the end of the file
	for _, c := range []struct {
		name, content string
		size          int64 // to which zeros that take no disk space extend it
		command, want string
	}{
		{"large.tsv", "en\tfr\n", 1 << 30, convert, "the file is over the limit of 512 MiB"},
		{"large.rl", "", 1 << 30, build, "the file is over the limit of 512 MiB"},
		{"folder/large.tsv", "", 1 << 30, "convert --from en folder -", unpacks},
		{"large.model", "", 1 << 30, "phrases list --model FILE", "not a medtolk model"},
		{"large.txt", many("# a comment\n", 100_000), 0, check + "--style FILE", "the style file is over the limit of 1 MiB"},
		{"large.txt", many("# a comment\n", 100_000), 0, check + "--word-list FILE", "the word list is over the limit of 1 MiB"},

		{"bomb.tsv.gz", gzipped, 0, convert, unpacks},
		{"bomb.tsv.gz", gzipped, 0, check + "--glossary FILE", unpacks},
		{"bomb.zip", zipBomb(t, 1<<30, "a.tsv"), 0, convert, unpacks},
		{"lying.zip", zipBomb(t, 100, "a.tsv"), 0, convert, "the file is damaged"},
		{"bomb.xlsx", zipBomb(t, 1<<30, "[Content_Types].xml"), 0, convert, unpacks},
		{"bomb.xlsx", zipBomb(t, 300<<20, "[Content_Types].xml", "xl/worksheets/sheet1.xml"), 0, build, unpacks},
		{"lying.xlsx", zipBomb(t, 100, "[Content_Types].xml"), 0, convert, "not a readable xlsx"},
		{rf2Name, rf2Header, 17 << 30, convert, "over the limit of 16 GiB"},

		{"deep.tmx", "<tmx>" + many("<a>", 1_000_000), 0, convert, "nested over 100 deep"},
		{"entities.tmx", `<!DOCTYPE tmx [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><tmx>&b;</tmx>`, 0, convert, "invalid character entity &b;"},
		{"wide.tmx", "<tmx><body><tu>" + many("<a/>", 600_000), 0, convert, "over the limit of 100000 tags"},
		{"deep.json", many(`{"a":`, 1_000_000), 0, convert, "nesting is over the limit of 100"},
		{"deep.rl", "Utterance\nSource " + many("(", 30_000) + "\nEndUtterance", 0, build, "nested over 100 deep"},
		{"template.rl", "UtteranceTemplate t A\nSource " + many("A ", 30_000) + "\nEndUtteranceTemplate\nApplyTemplate t " + many("a", 60_000), 0, build, "over the limit of 16 MiB"},

		{"cell.tsv", "en\tfr\nHip\t" + many("a", 9000), 0, convert, "a cell is over the limit of 8192 bytes"},
		{"line.csv", "en,fr\n" + many(",", 20<<20), 0, convert, "the line is over the limit of 1 MiB"},
		{"columns.csv", "en,fr" + many(",a", 1000) + "\nHip", 0, convert, "over the limit of 1000 columns"},
		{"lines.txt", "Hip" + many("\n", 11_000_000) + "Knee", 0, convert, "over the limit of 10000000 lines"},
		{"line.rl", "Utterance\nSource " + many("a ", 1<<20), 0, build, "the line is over the limit of 65536 bytes"},
		{rf2Name, rf2Header, 8 << 20, convert, "the line is over the limit of 1 MiB"},
		{"name.obo", "[Term]\nid: X:1\nname: " + many("a", 1<<20), 0, convert, "a text is over the limit of 8192 bytes"},

		{"long.wav", openWAV, 10 << 20, transcribe, "the limit is 120 s"},
		{"large.wav", openWAV, 65 << 20, transcribe, "the limit is 64 MiB"},
	} {
		t.Run(c.name, func(t *testing.T) {
			folder := t.TempDir()
			path := filepath.Join(folder, c.name)
			if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(c.content), 0o600),
				os.Truncate(path, max(c.size, int64(len(c.content)))), os.WriteFile(filepath.Join(folder, "terms.tsv"), []byte("en\tfr\nHip\tHanche\n"), 0o600)); err != nil {
				t.Fatal(err)
			}
			cmd := exec.CommandContext(t.Context(), "sh", "-c", fmt.Sprintf("ulimit -s 1024 && ulimit -d %d && exec medtolk %s", memoryCap, strings.Replace(c.command, "FILE", c.name, 1)))
			cmd.Dir, cmd.Env = folder, append(os.Environ(), "HF_HUB_OFFLINE=1", "GOMAXPROCS=2")
			out, _ := cmd.CombinedOutput()
			if got := string(out); cmd.ProcessState.ExitCode() != exitFailed || !strings.Contains(got, c.name) || !strings.Contains(got, c.want) {
				t.Errorf("%s: %s: %.300s", c.command, cmd.ProcessState, got)
			}
		})
	}
}
