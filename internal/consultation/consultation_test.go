package consultation

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"medtolk/catalog"
	"medtolk/internal/fault"
	"medtolk/internal/needs"
	_ "medtolk/internal/seeded"
	"medtolk/internal/store"
	"medtolk/internal/workbench"
	"medtolk/internal/workbench/workbenchtest"
	"medtolk/speech"
	"medtolk/speech/audio"
)

const sentences = `sentence	domain	answer	option of	key	es	es female	status
Do you smoke?	history	yes/no		yes	¿Fuma?		approved
Are you tired?	symptoms				¿Está cansado?	¿Está cansada?	approved
Do you have pain in your left arm?	pain	yes/no			¿Le duele el brazo izquierdo?		approved
Do you drink?	history	yes/no			¿Bebe?		draft
For how long?	pain	duration			¿Desde cuándo?		approved
Do you have a fever?	symptoms	yes/no			¿Tiene fiebre?		approved
Does your child have a fever?	children	yes/no			¿Su hijo tiene fiebre?	¿Su hija tiene fiebre?	approved
Yes			yes/no		Sí		approved
No			yes/no		Que no		draft
Days			duration		Días		approved
`

var nurse = store.User{Name: "nia", Role: store.Clinician}

type ward struct {
	*workbenchtest.Bench
	*Service
	t       *testing.T
	project *store.Project
}

func newWard(t *testing.T) *ward {
	t.Parallel()
	b := workbenchtest.Open(t, filepath.Join(t.TempDir(), "db"))
	p := b.Project(store.Phrasebook, "en", "es", workbench.Import{Files: b.Files("p.tsv", sentences)})
	return &ward{b, &Service{Workbench: b.Workbench, Ears: NewEars("absent"), Idle: time.Hour}, t, p}
}

func (w *ward) admit(p Patient) (c *Consultation, token string) {
	token = w.Must(w.Start(w.t.Context(), nurse, w.project.Collection))
	c = w.Must(w.OfClinician(nurse, token))
	w.Must(0, c.SetPatient(w.t.Context(), p))
	return c, token
}

func (w *ward) show(c *Consultation, sentence string) Screen {
	w.t.Helper()
	w.Must(0, c.Approve(w.t.Context(), Approval{Sentence: sentence}))
	return w.Must(c.Screen(w.t.Context(), "", 0))
}

func want[T comparable](t *testing.T, got, wanted T) {
	if t.Helper(); got != wanted {
		t.Errorf("got %v, want %v", got, wanted)
	}
}

var spanish = Patient{Language: "es"}

func TestASentenceWithoutApprovalIsMarkedAndRefused(t *testing.T) {
	w := newWard(t)
	c, _ := w.admit(spanish)
	offer := w.Must(c.Match(t.Context(), 1, "do you drink")).Questions[0].Offers[0]
	want(t, fmt.Sprint(offer.Sentence, offer.Available), "Do you drink?false")
	want(t, w.Must(c.Browse(t.Context(), Shelf{Domain: "history", Words: "DRI"}))[0].Available, false)
	for _, sentence := range []string{"Do you drink?", "do you smoke", "¿Fuma?", "Yes"} {
		want(t, fault.Of(c.Approve(t.Context(), Approval{Sentence: sentence})), fault.Invalid)
	}
	screen := w.show(c, "Do you smoke?")
	want(t, fmt.Sprint(screen.Text, screen.Options[0].Text, screen.Options[1].Key, screen.Options[1].Text), "¿Fuma?SíNo")
	want(t, fmt.Sprint(w.Must(c.Record(t.Context(), "", 0)).Missing), "[No]")
	_, err := c.Voice(t.Context(), Cue{Word: "No"})
	want(t, fault.Of(err), fault.Conflict)
}

// Whatever reviewers and the clinician do, and in whatever order, the screen holds only what is approved at that moment.
func TestThePatientSeesOnlyWhatIsApproved(t *testing.T) {
	w := newWard(t)
	sources, texts := []string{"Are you tired?", "Do you drink?", "Yes"}, []string{"uno", "dos"}
	rapid.Check(t, func(r *rapid.T) {
		c, _ := w.admit(spanish)
		defer c.End()
		approved := ""
		for range 6 {
			source := rapid.SampledFrom(sources).Draw(r, "sentence")
			switch rapid.IntRange(0, 3).Draw(r, "step") {
			case 0:
				w.Approve(w.project, source, store.Term{Text: rapid.SampledFrom(texts).Draw(r, "text")})
			case 1:
				w.Must(w.Edit(workbenchtest.Reviewer, w.project, source, rapid.SampledFrom([]catalog.Status{catalog.Draft, catalog.SentBack, catalog.NotApplicable}).Draw(r, "state")))
			default:
				if c.Approve(t.Context(), Approval{Sentence: source}) == nil {
					approved = source
				}
			}
			screen := w.Must(c.Screen(t.Context(), "", 0))
			seen := map[string]string{approved: screen.Text}
			for _, word := range screen.Options {
				seen[word.Key] = word.Text
			}
			for source, text := range seen {
				if text != "" {
					if item := w.Item(w.project, source); !item.IsApproved() || item.Translation.Text != text {
						r.Fatalf("%q is shown for %+v", text, item)
					}
				}
			}
		}
	})
}

func TestAWithdrawnApprovalLeavesTheScreen(t *testing.T) {
	w := newWard(t)
	for _, withdraw := range []func(){
		func() {
			w.Must(w.Edit(workbenchtest.Translator, w.project, "Are you tired?", "", store.Term{Text: "¿Cansado?"}))
		},
		func() {
			e := w.Item(w.project, "Are you tired?").Entry
			w.Must(w.PutSentence(t.Context(), workbenchtest.Translator, w.project.Collection, e.Code, workbench.Sentence{Base: e.ID, Text: "Are you not tired?"}))
		},
	} {
		w.Approve(w.project, "Are you tired?")
		c, _ := w.admit(spanish)
		shown := w.show(c, "Are you tired?")
		waiting := make(chan Screen)
		go func() { screen, _ := c.Screen(t.Context(), shown.Version, time.Minute); waiting <- screen }()
		withdraw()
		want(t, (<-waiting).Text, "")
		want(t, w.Must(c.Record(t.Context(), "", 0)).Turns[0].Withdrawn, true)
		_, err := c.Voice(t.Context(), Cue{Turn: 1})
		want(t, fault.Of(err), fault.Conflict)
		want(t, fault.Of(c.Approve(t.Context(), Approval{Sentence: "Are you tired?"})), fault.Invalid)
	}
}

func TestAReplacedProposalCannotBeApproved(t *testing.T) {
	w := newWard(t)
	c, _ := w.admit(spanish)
	w.Must(c.Match(t.Context(), 2, "are you tired"))
	w.Must(c.Match(t.Context(), 1, "do you smoke")) // it was overtaken on the way
	want(t, fault.Of(c.Approve(t.Context(), Approval{"Do you smoke?", 1})), fault.Conflict)
	want(t, c.Approve(t.Context(), Approval{"Are you tired?", 2}), nil)
}

func TestALateAnswerIsNotTakenForTheNextQuestions(t *testing.T) {
	w := newWard(t)
	c, _ := w.admit(spanish)
	w.show(c, "Do you smoke?")
	w.show(c, "Are you tired?")
	want(t, fault.Of(c.Reply(t.Context(), Touch{Turn: 1, Words: []string{"Yes"}})), fault.Conflict)
	w.Must(0, c.Reply(t.Context(), Touch{Turn: 1, Words: []string{"I don't understand."}}))
	w.Must(0, c.Reply(t.Context(), Touch{Turn: 2, Words: []string{"No"}}))
	want(t, w.Must(c.Record(t.Context(), "", 0)).Call, "I don't understand.")
	w.show(c, "For how long?")
	for _, touch := range []Touch{{Number: "3"}, {Words: []string{"Days"}}, {Number: "3", Words: []string{"Yes"}}, {Number: "3", Words: []string{"Days", "Hours"}}} {
		touch.Turn = 3
		want(t, fault.Of(c.Reply(t.Context(), touch)), fault.Invalid)
	}
	w.Must(0, c.Reply(t.Context(), Touch{Turn: 3, Number: "3", Words: []string{"Days"}}))
	var replies []Reply
	for _, turn := range w.Must(c.Record(t.Context(), "", 0)).Turns {
		replies = append(replies, turn.Replies...)
	}
	want(t, fmt.Sprint(replies), "[{I don't understand.  true} {No  false} {3 Days 3 Días false}]")
}

func TestAPairingCodeWorksOnce(t *testing.T) {
	w := newWard(t)
	c, _ := w.admit(spanish)
	code := w.Must(c.NewPairing())
	_, err := w.OfPatient(code)
	want(t, err, errEnded)
	token := w.Must(w.Pair(code))
	_, err = w.Pair(code)
	want(t, fault.Of(err), fault.Forbidden)
	want(t, w.Must(w.OfPatient(token)), c)
	_, err = w.OfClinician(nurse, token)
	want(t, err, errEnded)
	w.Must(w.Pair(w.Must(c.NewPairing())))
	_, err = w.OfPatient(token)
	want(t, err, errEnded)
}

func TestEndingOrIdlingErasesIt(t *testing.T) {
	w := newWard(t)
	for _, end := range []func(*Consultation){(*Consultation).End, func(c *Consultation) { c.idle.Reset(0) }} {
		c, token := w.admit(spanish)
		_, err := w.OfClinician(workbenchtest.Admin, token)
		want(t, err, errEnded)
		paired, version := w.Must(w.Pair(w.Must(c.NewPairing()))), w.show(c, "Do you smoke?").Version
		end(c)
		_, err = c.Screen(t.Context(), version, time.Minute)
		want(t, err, errEnded)
		_, err = w.OfPatient(paired)
		want(t, fmt.Sprint(err, len(c.turns), len(w.seats), w.open), fmt.Sprint(errEnded, 0, 0, 0))
	}
}

func TestTheWordingFitsWhoIsAddressed(t *testing.T) {
	w := newWard(t)
	c, _ := w.admit(Patient{Language: "es", Female: true})
	want(t, w.show(c, "Are you tired?").Text+w.show(c, "Do you smoke?").Text, "¿Está cansada?¿Fuma?")
	w.Must(0, c.SetPatient(t.Context(), Patient{Language: "es", Female: true, Parent: true}))
	want(t, w.Must(c.Screen(t.Context(), "", 0)).Text, "")
	want(t, w.show(c, "Are you tired?").Text+w.show(c, "Does your child have a fever?").Text, "¿Está cansado?¿Su hija tiene fiebre?")
	offers := w.Must(c.Match(t.Context(), 1, "do you have a fever")).Questions[0].Offers
	want(t, fmt.Sprint(offers[0].Sentence, offers[0].ToParent, offers[1].Sentence, offers[1].ToParent), "Does your child have a fever?falseDo you have a fever?true")
}

func TestALanguageGoesLiveWithItsKeySentences(t *testing.T) {
	w := newWard(t)
	c, _ := w.admit(Patient{})
	w.Must(w.Edit(workbenchtest.Reviewer, w.project, "Do you smoke?", catalog.SentBack))
	want(t, len(w.Must(c.Screen(t.Context(), "", 0)).Languages), 0)
	want(t, fault.Of(c.PickLanguage(t.Context(), "es")), fault.Invalid)
	w.Approve(w.project, "Do you smoke?")
	want(t, w.Must(c.Screen(t.Context(), "", 0)).Languages[0].OwnName, "español")
	want(t, c.PickLanguage(t.Context(), "es"), nil)
}

func TestTwentyConsultationsAreAllHeardAndKeptApartWhileAModelTrains(t *testing.T) {
	folder := needs.Model(t, "whisper-tiny")
	w := newWard(t)
	w.Ears = NewEars(folder)
	w.Must(w.Learn(t.Context(), workbenchtest.Admin, w.project.Collection))
	spoken, silence := w.Must(os.ReadFile("../../speech/testdata/left-arm.wav")), audio.WAV(make([]float32, audio.Rate), audio.Rate)
	var all sync.WaitGroup
	for i := range 20 {
		c, _ := w.admit(spanish)
		all.Go(func() {
			wav := [][]byte{spoken, silence, spoken[:9000]}[i%3]
			proposal, err := c.Hear(t.Context(), 1, wav)
			got := fmt.Sprint(proposal, err)
			if !strings.Contains(got, []string{"{Do you have pain in your left arm? true", "{ rejected []", "cut short"}[i%3]) || bytes.Equal(wav, silence) && strings.Contains(got, "arm") {
				t.Errorf("consultation %d got %s", i, got)
			}
		})
	}
	all.Wait()
}

func TestAnInterpretersSpreadsheetBringsTheStartersLanguageLive(t *testing.T) {
	w := newWard(t)
	p := w.Project(store.Phrasebook, "en", "uk", workbench.Import{Starter: true, Language: "uk", Unstated: catalog.Approved})
	standing := func() string {
		l := w.Must(w.Describe(t.Context(), w.Must(w.Store.Collection(t.Context(), p.Collection)))).Languages[0]
		return fmt.Sprint(l.Approved, l.Needed, l.IsLive)
	}
	want(t, standing(), "0 100 false")
	file, content, err := w.Store.OpenFile(t.Context(), w.Done(w.Export(t.Context(), workbenchtest.Reviewer, p, workbench.Export{Format: "csv", Filter: store.Filter{Only: store.Key}})).File.ID)
	sheet := strings.ReplaceAll(string(w.Must(io.ReadAll(w.Must(content, err)))), "draft", "Approved")
	w.Done(w.Import(t.Context(), workbenchtest.Admin, p.Collection, p.ID, workbench.Import{Files: w.Files(file.Name, sheet)}))
	want(t, standing(), "100 100 true")
}

func TestRecordingsAreHeardInTheOrderOfTheirComing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ears, heard := NewEars(""), ""
		ears.recognizer = &speech.Recognizer{}
		var all sync.WaitGroup
		for _, name := range "abcdefghijklmnopqrst" {
			ctx, leave := context.WithCancel(t.Context())
			all.Go(func() {
				defer leave()
				_ = ears.use(ctx, func() error { time.Sleep(time.Second); heard += string(name); return nil })
			})
			if synctest.Wait(); name == 'c' {
				leave()
			}
		}
		all.Wait()
		want(t, heard, "abdefghijklmnopqrst")
	})
}
