package web

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"testing"

	"medtolk/internal/needs"
	"medtolk/speech"
	"medtolk/speech/audio"
)

func TestRecordingsAreHeardAtOnce(t *testing.T) {
	d, folder := demo(t), needs.Model(t, "whisper-tiny")
	d.Recognizer = sync.OnceValues(func() (*speech.Recognizer, error) { return speech.Open(folder) })
	recording, _ := os.ReadFile("../../speech/testdata/left-arm.wav")
	var all sync.WaitGroup
	for want, wav := range map[string][]byte{
		`"status":"matched","candidates":[{"sentence":"Do you have pain in your left arm?"`: recording,
		`{"utterance":"","status":"rejected","candidates":[]}`:                              audio.WAV(make([]float32, audio.Rate), audio.Rate),
		"cut short": recording[:9000], "empty": nil, "over the limit": make([]byte, maxAudioBodySize),
	} {
		all.Go(func() {
			body, _ := json.Marshal(hearRequest{Clinician: "en", Audio: wav})
			response := httptest.NewRecorder()
			d.Handler(true).ServeHTTP(response, httptest.NewRequest(http.MethodPost, "http://localhost/api/hear", bytes.NewReader(body)))
			if !strings.Contains(response.Body.String(), want) {
				t.Errorf("got %d %s, want %s", response.Code, response.Body, want)
			}
		})
	}
	all.Wait()
}
