// Package speech hears a clinician with Whisper. One pass of the encoder over a recording serves a free reading, readings that
// a Constraint allows, and scores for given texts.
package speech

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/cespare/xxhash/v2"

	"medtolk/modelfile"
	"medtolk/neural"
	"medtolk/neural/whisper"
)

// DefaultModel is the largest that answers in about half a second on two cores. In French, the next smaller makes half as many errors again.
const DefaultModel = "whisper-small"

// A Recognizer may be used from several goroutines, until Close.
type Recognizer struct {
	model   *whisper.Model
	unsaid  []bool // by token: it is no part of speech
	graphs  sync.Pool
	release func() error
}

var packedFormat = modelfile.Format{Kind: "whisper", Version: 1}

// Open reads the pretrained model in a folder. Making its weights int8 takes seconds, so they are kept in the user's cache folder, if that can be written to.
func Open(folder string) (r *Recognizer, err error) {
	r = &Recognizer{model: &whisper.Model{}, graphs: sync.Pool{New: func() any { return new(neural.Graph) }}}
	packed := packedPath(folder)
	if r.release, err = packedFormat.Load(packed, r.model.Bind); err != nil {
		if r.model, err = whisper.Load(folder); err != nil {
			return nil, err
		}
		if packed != "" && os.MkdirAll(filepath.Dir(packed), 0o777) == nil {
			_ = packedFormat.Save(packed, r.model.Bind) // without it, the next start is only slower
		}
	}
	r.unsaid = make([]bool, r.model.End)
	for _, token := range r.model.Suppressed {
		if token >= 0 && token < r.model.End {
			r.unsaid[token] = true
		}
	}
	return r, nil
}

// packedPath changes with any of the model's files. It is empty if there is no cache folder.
func packedPath(folder string) string {
	cache, err := os.UserCacheDir()
	files, _ := os.ReadDir(folder) // whisper.Load names the fault
	if folder, _ = filepath.Abs(folder); err != nil {
		return ""
	}
	var key strings.Builder
	key.WriteString(folder)
	for _, file := range files {
		if info, err := os.Stat(filepath.Join(folder, file.Name())); err == nil {
			fmt.Fprint(&key, file.Name(), info.Size(), info.ModTime().UnixNano())
		}
	}
	return filepath.Join(cache, "medtolk", fmt.Sprintf("whisper-%016x.packed", xxhash.Sum64String(key.String())))
}

// Close lets go of the model's file.
func (r *Recognizer) Close() error {
	if r.release == nil {
		return nil
	}
	return r.release()
}
