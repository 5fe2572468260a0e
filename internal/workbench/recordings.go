package workbench

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net/http"
	"strings"

	"medtolk/internal/fault"
	"medtolk/internal/store"
)

// MaxRecordingSize is in bytes, and enough for a minute of video.
const MaxRecordingSize = 32 << 20

// An upload's name has no slash, so it cannot pass for a recording.
const recordingPrefix = "recording/"

var mediaTypes = map[string]string{
	"audio/wave": "audio/wav", "audio/mpeg": "audio/mpeg", "application/ogg": "audio/ogg", "video/mp4": "video/mp4", "video/webm": "video/webm",
}

// AddRecording stores audio or video for a term to name. Its kind is told by its content, so it is never served as anything else.
func (w *Workbench) AddRecording(ctx context.Context, content io.Reader) (store.File, error) {
	buffered := bufio.NewReader(content)
	opening, err := buffered.Peek(512)
	if err != nil && !errors.Is(err, io.EOF) {
		return store.File{}, err
	}
	mediaType, ok := mediaTypes[http.DetectContentType(opening)]
	if len(opening) > 1 && opening[0] == 0xff && opening[1]&0xe6 == 0xe2 { // an MP3 frame, without a tag before it
		mediaType, ok = "audio/mpeg", true
	}
	if !ok {
		return store.File{}, fault.Invalid.Errorf("a recording must be WAV, MP3, Ogg, MP4, M4A or WebM")
	}
	return w.Store.AddFile(ctx, recordingPrefix+mediaType, buffered)
}

// Recording returns one, with its media type.
func (w *Workbench) Recording(ctx context.Context, id int64) (mediaType string, content io.ReadSeeker, err error) {
	file, content, err := w.Store.OpenFile(ctx, id)
	mediaType, ok := strings.CutPrefix(file.Name, recordingPrefix)
	if err == nil && !ok {
		err = fault.NotFound.Errorf("there is no such recording")
	}
	return mediaType, content, err
}

func (w *Workbench) checkRecordings(ctx context.Context, terms []store.Term) (err error) {
	for i := 0; i < len(terms) && err == nil; i++ {
		if terms[i].Recording != 0 {
			_, _, err = w.Recording(ctx, terms[i].Recording)
		}
	}
	return err
}
