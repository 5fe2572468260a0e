package web

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"medtolk/format/table"
	"medtolk/internal/needs"
	"medtolk/speech/voice"
)

// spies stand in for the device's voices, and note what the page plays and revokes.
const spies = `
	window.voices = [{name: "Cloud", lang: "es-ES", localService: false, default: true}, {name: "Amélie", lang: "fr-FR", localService: true}];
	window.spoken = [], window.speaking = false, window.plays = 0, window.urls = new Set();
	window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
	Object.assign(speechSynthesis, {
		getVoices: () => voices,
		speak(u) { spoken.push(u.voice?.name + ": " + u.text); window.speaking = true; },
		cancel() { window.speaking = false; },
	});
	window.loadVoice = (voice) => { voices.push(voice); speechSynthesis.dispatchEvent(new Event("voiceschanged")); };
	const { createObjectURL, revokeObjectURL } = URL;
	URL.createObjectURL = (blob) => { const url = createObjectURL(blob); urls.add(url); return url; };
	URL.revokeObjectURL = (url) => { urls.delete(url); revokeObjectURL(url); };
	document.querySelector("#player").addEventListener("play", () => plays++);`

func script(code string) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, tab *chromedp.Target) error {
		_, err := chromedp.Evaluate[bool]("{"+code+"}; true")(ctx, tab)
		return err
	})
}

// approveSmoking opens the page, and has the clinician approve one question for a Spanish speaker.
func approveSmoking(t *testing.T, handler http.Handler) (step func(chromedp.Action[chromedp.Void], string)) {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	step = browser(t)
	step(chromedp.Steps(chromedp.Navigate(server.URL), script(spies), retype("vous fumez")), `$("#candidates.matched li")`)
	step(chromedp.Click(chromedp.CSS("#candidates button")), `text("#translation") === "¿Fuma?"`)
	return step
}

var (
	replay = chromedp.Click(chromedp.CSS("#replay"))
	forget = chromedp.Click(chromedp.CSS("#forget"))
	wait   = chromedp.Steps()
)

func TestOnlyALocalVoiceOfThePatientsLanguageSpeaksOnTheDevice(t *testing.T) {
	step := approveSmoking(t, demo(t).Handler(true))
	step(wait, `text("#voice").includes("no voice for this language") && $("#replay").hidden && spoken.length === 0`)
	step(script(`loadVoice({name: "Paulina", lang: "es_MX", localService: true})`),
		`text("#voice") === "Voice: Paulina, on this device." && spoken.join() === "Paulina: ¿Fuma?"`)
	step(script(`loadVoice({name: "Nameless", lang: "", localService: true})`), `spoken.length === 1`)
	step(replay, `spoken.join() === "Paulina: ¿Fuma?,Paulina: ¿Fuma?" && speaking`)
	step(chromedp.SetValue(chromedp.CSS("#language"), "ar"), `text("#voice").includes("no voice") && !speaking`)
	step(chromedp.Steps(forget, script(`loadVoice({name: "Majed", lang: "ar", localService: true})`)), `text("#voice") === "" && spoken.length === 2`)
}

func TestARecordingComesBeforeASynthesiserAndALateVoiceNeverPlays(t *testing.T) {
	needs.Program(t, "espeak-ng")
	d := demo(t)
	video, err := os.ReadFile("testdata/video.webm")
	if err != nil {
		t.Fatal(err)
	}
	if d.Voices, err = voice.Find(t.Context(), ""); err != nil {
		t.Fatal(err)
	}
	edited := table.Wording{Language: "es", Text: "¿Fuma usted?"}
	d.Recordings = map[table.Wording]table.Recording{
		{Language: "ar", Text: "هل تدخنين؟"}:    {MediaType: "video/webm", Data: video},
		{Language: "en", Text: "Do you smoke?"}: {MediaType: "audio/ogg", Data: []byte("damaged")},
		edited:                                  {MediaType: "video/webm", Data: video},
	}
	if unused := d.UnusedRecordings(); len(unused) != 1 || unused[edited].Data == nil {
		t.Errorf("got %d unused recordings, want the edited one", len(unused))
	}

	// The first voice is held back until the page gives it up.
	var requests atomic.Int32
	handler, held, givenUp := d.Handler(true), make(chan struct{}), make(chan struct{})
	step := approveSmoking(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/api/voice" && requests.Add(1) == 1 {
			_, _ = io.Copy(io.Discard, r.Body)
			close(held)
			<-r.Context().Done()
			close(givenUp)
		}
		handler.ServeHTTP(w, r)
	}))
	until := func(event chan struct{}) chromedp.Action[chromedp.Void] {
		return chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
			select {
			case <-event:
			case <-ctx.Done():
			}
			return ctx.Err()
		})
	}
	step(until(held), `text("#voice").includes("Preparing")`)
	step(chromedp.Steps(forget, until(givenUp)), `text("#voice") === "" && plays === 0 && $("#candidates li")`)

	step(chromedp.Click(chromedp.CSS("#candidates button")),
		`text("#voice") === "Voice: eSpeak NG, Spanish (Spain)." && $("#player").hidden && $("#player").ended && plays === 1`)
	step(replay, `plays === 2`)
	step(chromedp.SetValue(chromedp.CSS("#language"), "ar"), `text("#voice").includes("eSpeak NG, Arabic") && urls.size === 1`)
	step(chromedp.SetValue(chromedp.CSS("#variant"), "female"),
		`text("#voice") === "Video: a person's recording." && !$("#player").hidden && $("#player").videoWidth > 0 && !$("#player").paused`)
	step(forget, `$("#player").paused && $("#player").hidden && $("#replay").hidden && urls.size === 0 && $("#candidates li")`)
	step(chromedp.Steps(chromedp.SetValue(chromedp.CSS("#language"), "en"), chromedp.Click(chromedp.CSS("#candidates button"))),
		`text("#voice").includes("cannot play the recording") && urls.size === 0 && spoken.length === 0`)
}
