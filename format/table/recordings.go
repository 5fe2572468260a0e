package table

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/format"
)

// The limits are in bytes, on one recording and on all of a table.
const maxRecordingSize, maxRecordingsSize = 32 << 20, 1 << 30

var mediaTypes = map[string]string{
	"wav": "audio/wav", "mp3": "audio/mpeg", "ogg": "audio/ogg", "opus": "audio/ogg", "m4a": "audio/mp4", "mp4": "video/mp4", "webm": "video/webm",
}

// A Wording is the exact text of a translation. A recording belongs to one, so an edit withdraws it.
type Wording struct {
	Language catalog.Language
	Text     string
}

// A Recording is a person who says or signs a translation.
type Recording struct {
	MediaType string
	Data      []byte
	Place     catalog.Place
}

// ReadRecordings reads a table with the columns "language", "translation" and "file", and the files, whose
// names are relative to it. It reads them all now, since the time of a later reading would tell what was said.
func ReadRecordings(file format.File) (map[Wording]Recording, error) {
	sheets, err := readSheets(file, false, heading{names: []string{"language"}}, heading{names: []string{"translation"}}, heading{names: []string{"file"}})
	if err != nil {
		return nil, err
	}
	recordings, size := map[Wording]Recording{}, 0
	for _, s := range sheets {
		for _, r := range s.body {
			place := s.place(r)
			language, err := catalog.ParseLanguage(r.cell(s.required[0]))
			if err != nil {
				return nil, place.Errorf("%w", err)
			}
			wording := Wording{language, r.cell(s.required[1])}
			if wording.Text == "" {
				return nil, place.Errorf("the row has no translation")
			}
			if earlier, ok := recordings[wording]; ok {
				return nil, place.Errorf("this translation already has a recording, at %s", earlier.Place)
			}
			mediaType, data, err := readMedia(filepath.Dir(file.Name), r.cell(s.required[2]))
			if err != nil {
				return nil, place.Errorf("%w", err)
			}
			if size += len(data); size > maxRecordingsSize {
				return nil, place.Errorf("the recordings up to here are over the limit of %d MiB in all", maxRecordingsSize>>20)
			}
			recordings[wording] = Recording{mediaType, data, place}
		}
	}
	return recordings, nil
}

func readMedia(folder, name string) (mediaType string, data []byte, err error) {
	mediaType, path := mediaTypes[format.Extension(name)], filepath.Join(folder, name)
	switch info, statErr := os.Stat(path); {
	case name == "":
		err = errors.New("the row has no file")
	case mediaType == "":
		err = fmt.Errorf("%s: the name must end in one of %s", name, strings.Join(slices.Sorted(maps.Keys(mediaTypes)), ", "))
	case filepath.IsAbs(name):
		err = fmt.Errorf("%s: give the name relative to the table", name)
	case statErr != nil:
		err = statErr
	case info.Size() == 0:
		err = fmt.Errorf("%s: %w", name, format.ErrEmpty)
	case info.Size() > maxRecordingSize:
		err = fmt.Errorf("%s: the file is over the limit of %d MiB; compress it", name, maxRecordingSize>>20)
	default:
		data, err = os.ReadFile(path)
	}
	return mediaType, data, err
}
