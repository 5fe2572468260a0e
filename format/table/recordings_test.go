package table

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestReadRecordings(t *testing.T) {
	folder := t.TempDir()
	create := func(name string, size int64) error {
		path := filepath.Join(folder, name)
		return errors.Join(os.WriteFile(path, []byte("sound"), 0o600), os.Truncate(path, size))
	}
	if err := errors.Join(create("a.MP3", 5), create("a.webm", 2), create("empty.wav", 0), create("long.mp4", maxRecordingSize+1)); err != nil {
		t.Fatal(err)
	}
	for rows, want := range map[string]string{
		"Spanish, ¿Fuma? ,a.MP3":                   `{"es" "¿Fuma?"}:{"audio/mpeg" "sound" "r.csv:2"}`,
		"es,Sí,a.MP3\nase,Yes,a.webm":              `{"ase" "Yes"}:{"video/webm" "so" "r.csv:3"}`,
		"es,Sí,a.MP3\nes,Sí,a.webm":                "r.csv:3: this translation already has a recording, at r.csv:2",
		"Elvish,Sí,a.MP3":                          `r.csv:2: "Elvish" is not a language`,
		"es,,a.MP3":                                "r.csv:2: the row has no translation",
		"es,Sí":                                    "r.csv:2: the row has no file",
		"es,Sí,a.txt":                              "r.csv:2: a.txt: the name must end in one of m4a, mp3,",
		"es,Sí,gone.wav":                           "r.csv:2: stat gone.wav",
		"es,Sí,empty.wav":                          "r.csv:2: empty.wav: the file is empty",
		"es,Sí,long.mp4":                           "r.csv:2: long.mp4: the file is over the limit of 32 MiB",
		"es,Sí," + filepath.Join(folder, "a.webm"): "relative to the table",
	} {
		recordings, err := ReadRecordings(file(filepath.Join(folder, "r.csv"), "language,translation,file\n"+rows))
		if got := strings.ReplaceAll(fmt.Sprintf("%q %v", recordings, err), folder+string(filepath.Separator), ""); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", rows, got, want)
		}
	}
}
