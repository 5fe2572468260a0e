package web

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"medtolk/catalog"
	"medtolk/internal/consultation"
	"medtolk/internal/needs"
	"medtolk/internal/store"
	"medtolk/internal/workbench"
	"medtolk/internal/workbench/workbenchtest"
	"medtolk/speech/voice"
)

func demo(language catalog.Language) func(*testSite) {
	return func(s *testSite) {
		s.site.Consultations.Unreviewed = true
		p := s.Project(store.Phrasebook, language, "es", workbench.Import{Starter: true})
		c := s.Must(s.Store.Collection(s.t.Context(), p.Collection))
		c.Settings = store.Bedside{Interpreter: "+41 22 555 01 23", Submissions: true}
		s.Must(s.Store.ChangeCollection(s.t.Context(), c))
	}
}

func (b *tab) say(words string) {
	b.t.Helper()
	b.wait(`$("#utterance") && ($("#utterance").value = "` + words + `", $("#utterance").dispatchEvent(new Event("input", {bubbles: true})))`)
}

// ask has a typed sentence approved, and waits until the patient sees it.
func (b *tab) ask(sentence string) {
	b.t.Helper()
	b.say(sentence)
	b.click("#proposal button", sentence)
	b.wait(`text("#turn").includes("` + sentence + `") && $("#replay") && $("#utterance").value === "" && text("#summary li:last-child").includes(text("#translation"))`)
}

func (b *tab) touch(keys ...string) {
	b.t.Helper()
	for _, key := range keys {
		b.click(`#patient button:is([data-key="`+key+`"], [value="`+key+`"])`, "")
	}
}

// delayNext holds up the next request to a path, as a busy network may.
func (b *tab) delayNext(path string) {
	b.t.Helper()
	b.eval[bool](`const direct = fetch;
		window.fetch = async (url, ...rest) => {
			if (!url.endsWith("` + path + `")) return direct(url, ...rest);
			window.fetch = direct;
			await new Promise((resolve) => setTimeout(resolve, 700));
			return direct(url, ...rest).finally(() => (window.hasArrived = true));
		};
		return true`)
}

func TestAClinicianSpeaksAndThePatientAnswers(t *testing.T) {
	needs.Program(t, "espeak-ng")
	folder := needs.Model(t, "whisper-tiny")
	s := newSite(t, demo("en"))
	s.site.Consultations.Ears, s.site.Consultations.Voices = consultation.NewEars(folder), s.Must(voice.Find(t.Context(), ""))
	b := newTab(t, s.url, microphone(t)...)
	b.click("#languages button[aria-label*=español]", "")
	b.wait(`$("#player").duration > 0.2`)
	b.audit("languages")
	b.touch("es")
	b.wait(`field("Patient's language").value === "es" && text("#patient .notice").includes("no ha sido revisada")`)

	at := b.eval[[]float64](`const r = $("#speak").getBoundingClientRect(); return [r.x + 20, r.y + 20]`)
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, at[0], at[1], chromedp.ButtonLeft))
	b.sees("Listening")
	time.Sleep(3500 * time.Millisecond)
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, at[0], at[1], chromedp.ButtonLeft))
	b.wait(`find("#proposal button", "Do you have pain in your left arm?") && !text("#translation").includes("dolor")`)
	b.click("#proposal button", "Do you have pain in your left arm?")
	b.wait(`text("#translation") === "¿Tiene dolor en el brazo izquierdo?" && $("#player").duration > 1`)
	b.delayNext("patient/reply")
	b.touch("No", "Yes")
	b.wait(`text("#reply") === "Yes"`)
	b.say("does it hurt down your right leg")
	b.wait(`$("#proposal mark")`)
	b.audit("consultation")

	b.ask("Where does it hurt?")
	b.wait(`!$("#answer").inert && $("[data-key=Arm]").dispatchEvent(new MouseEvent("click", {bubbles: true}))`)
	b.touch("Left side")
	b.audit("body-map")
	b.click("#send", "")
	b.wait(`text("#reply") === "Left side, Arm"`)
	b.ask("How long have you had the pain?")
	b.touch("1", "2", "Days")
	b.audit("duration")
	b.click("#send", "")
	b.wait(`text("#reply") === "12 Days"`)
	b.ask("What is your date of birth?")
	b.wait(`!$("#answer").inert && [...document.querySelectorAll("#answer select")].map((s, i) => ((s.value = ["1984", "02", ""][i]), s.onchange()))`)
	b.audit("date")
	b.click("#send", "")
	b.wait(`text("#reply") === "1984-02"`)
	b.ask("What are you allergic to?")
	b.touch("Something else")
	b.click("#answer button", "")
	b.audit("pick-list")
	b.click("#send", "")
	b.wait(`/.+, Something else/.test(text("#reply"))`)
	b.ask("Do you smoke?")
	b.set("The patient answers with", "pain scale")
	b.touch("7")
	b.audit("pain-scale")
	b.touch("I need an interpreter.")
	b.wait(`text("#call") === "I need an interpreter." && text("#reply") === "7/10"`)
	summary := strings.Join(strings.Fields(b.eval[string](`return text("#summary")`)), " ")
	for _, part := range []string{"Do you have pain in your left arm? ¿Tiene dolor en el brazo izquierdo? → No (corrected later) No → Yes Sí", "→ 12 Days 12 Días", "→ 7/10", "no interpreter has reviewed"} {
		if !strings.Contains(summary, part) {
			t.Errorf("the summary lacks %q: %s", part, summary)
		}
	}

	b.click("#end", "")
	b.sees("The last consultation has been erased")
	b.wait(`$("#languages") && !/arm|brazo|12/.test(text("main")) && $("#utterance").value === "" && !$("#player").src`)
	b.wait(`localStorage.length + sessionStorage.length === 0 && location.search + location.hash === ""`)
}

func TestInFrenchOnASecondDevice(t *testing.T) {
	s := newSite(t, demo("fr"))
	b := newTab(t, s.url, chromedp.Flag("use-fake-device-for-media-stream", true), chromedp.Flag("use-fake-ui-for-media-stream", "deny"))
	b.set("Langue du patient", "ar", "Genre", "yes")
	b.click("#pair", "")
	b.wait(`$("dialog[open] img")`)
	b.audit("pairing")
	link := b.eval[string](`return $("dialog a").href`)
	patient := newTab(t, link)
	b.sees("Un second appareil est associé")
	b.ask("Fumez-vous ?")
	patient.wait(`text("#translation") === "هل تدخنين؟" && $("#patient").dir === "rtl" && location.hash === ""`)
	patient.audit("patient")
	patient.touch("Yes")
	b.wait(`text("#reply") === "Oui"`)
	newTab(t, link).sees("This code has been used")

	urgent := b.eval[string](`return find("#urgent button", "?").innerText`)
	b.click("#urgent button", "?")
	b.wait(`text("#turn").includes("` + urgent + `")`)
	b.say("quelle est votre équipe de football préférée")
	b.sees("+41 22 555 01 23")
	b.click("#submission summary", "")
	b.set("Retirez tout", "Faites-vous du football ?")
	b.click("#flip", "")
	b.audit("rejected")
	b.click("#submission button", "Envoyer")
	b.sees("Envoyé aux auteurs")
	if submissions := s.Must(s.Store.Submissions(t.Context(), 1)); len(submissions) != 1 || submissions[0].Text != "Faites-vous du football ?" {
		t.Errorf("got %v", submissions)
	}
	b.click("#end", "")
	patient.wait(`text("#patient").includes("انتهت الاستشارة") && !$("#answer")`)

	b.do(chromedp.Navigate(s.url + "/workbench#/collections/1"))
	b.wait(`field("A missing sentence")`)
	b.audit("submissions")
	b.click("button", "Accept")
	b.wait(`!field("A missing sentence")`)
	s.Item(&store.Project{Collection: 1}, "Faites-vous du football ?")
}

func TestEachOfGenevasLanguagesHasItsDirection(t *testing.T) {
	b := newTab(t, newSite(t, nil).url+"/workbench")
	got := b.eval[string](`const {inLanguage} = await import("/static/dom.js");
		return "sq ar ary aeb arq prs fa ru en-simple es ti uk ckb ps ku ur he".split(" ").filter((tag) => inLanguage(tag).dir === "rtl").join(" ")`)
	if got != "ar ary aeb arq prs fa ckb ps ur he" {
		t.Errorf("from right to left: %s", got)
	}
}

// spies stand in for the device's voices.
const spies = `window.voices = [{name: "Cloud", lang: "es-ES", localService: false, default: true}, {name: "Amélie", lang: "fr-FR", localService: true}];
	window.spoken = [];
	window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
	Object.assign(speechSynthesis, {getVoices: () => voices, speak: (u) => spoken.push(u.voice?.name + ": " + u.text)});
	return true`

func TestTheBedsideWhenThingsGoWrong(t *testing.T) {
	s := newSite(t, func(s *testSite) { s.site.Consultations.Ears = consultation.NewEars(needs.Model(t, "whisper-tiny")) })
	table := "sentence\tkey\tes\tstatus\nDo you smoke?\tyes\t¿Fuma?\tapproved\nDo you drink?\t\t¿Bebe?\tdraft\nAre you tired?\t\t¿Está cansado?\tapproved\n"
	p := s.Project(store.Phrasebook, "en", "es", workbench.Import{Files: s.Files("p.tsv", table)})
	video := s.Must(s.AddRecording(t.Context(), s.Must(os.Open("testdata/video.webm"))))
	s.Approve(p, "Are you tired?", store.Term{Text: "¿Está cansado?", Recording: video.ID})
	b := newTab(t, s.url, chromedp.Flag("use-fake-device-for-media-stream", true), chromedp.Flag("use-fake-ui-for-media-stream", "deny"))
	b.eval[bool](spies)
	b.touch("es")
	b.wait(`field("Patient's language").value === "es"`)
	b.delayNext("consultation/patient")
	b.set("Gender", "yes", "Gender", "")
	b.wait(`window.hasArrived`)
	b.ask("Do you smoke?")
	if b.eval[string](`return field("Gender").value`) != "" {
		t.Error("a slow change of the patient has undone a later one")
	}
	b.wait(`$("#always") && $("#speak").dispatchEvent(new KeyboardEvent("keydown", {key: " "}))`)
	b.sees("The microphone was refused")
	b.say("do you drink")
	b.wait(`$("#proposal button:disabled")?.innerText.includes("No approved translation")`)

	b.sees("There is no voice for this language")
	b.eval[bool](`voices.push({name: "Paulina", lang: "es_MX", localService: true}); return true`)
	b.click("#replay", "")
	b.wait(`spoken.join() === "Paulina: ¿Fuma?"`)

	b.say("do you smoke")
	b.wait(`find("#proposal button", "Do you smoke?")`)
	if !b.eval[bool](`$("#utterance").value = "are you tired"; $("#utterance").oninput();
		await new Promise((resolve) => new MutationObserver(resolve).observe($("#proposal"), {childList: true})); return $("#proposal").inert`) {
		t.Error("a proposal can be tapped at the moment that it replaces another")
	}
	b.click("#proposal button", "Are you tired?")
	b.wait(`$("#player").checkVisibility() && $("#player").videoHeight > 0`)
	s.Must(s.Edit(workbenchtest.Reviewer, p, "Are you tired?", catalog.SentBack))
	b.sees("has just lost its approval")
	b.wait(`!text("#patient").includes("cansado") && !$("#player").src`)

	b.ask("Do you smoke?")
	if asked := b.eval[int](`performance.clearResourceTimings(); await new Promise((resolve) => setTimeout(resolve, 1000)); return performance.getEntriesByType("resource").length`); asked > 5 {
		t.Errorf("a page with no news has made %d requests", asked)
	}
	s.isDown.Store(true)
	s.cut()
	b.wait(`text("#trouble").includes("The connection is lost") && !text("#patient").includes("Fuma")`)
	s.isDown.Store(false)
	b.wait(`text("#trouble") === "" && text("#translation") === "¿Fuma?"`)
}
