package web

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"medtolk/internal/store"
	"medtolk/internal/workbench"
	"medtolk/internal/workbench/workbenchtest"
	"medtolk/starter"
)

const concepts = `id	en	synonyms	tag
404684003	Clinical finding		finding
22298006	Open fracture of left wrist	Compound fracture of left wrist	disorder
195967001	Fracture of scapula		disorder
38341003	Cyst of scapula		disorder
73211009	<img src=x> of liver		disorder
`

func (b *tab) signIn(name string) {
	b.t.Helper()
	b.set("Name", name, "Password", password)
	b.click("dialog button", "Sign in")
	b.wait(`!$("dialog[open]")`)
}

func (b *tab) editing(source string) {
	b.t.Helper()
	b.wait(`text("#source") === "` + source + `" && document.activeElement.tagName === "TEXTAREA"`)
}

func TestFromAnImportToAPublishedTranslationAndBack(t *testing.T) {
	s := newSite(t, withAccounts)
	b := newTab(t, s.url+"/workbench")
	b.wait(`$("dialog[open]")`)
	b.audit("sign-in")
	b.signIn("admin")
	b.set("Name", "SNOMED CT", "Target language", "French")
	b.upload("Files", "concepts.tsv", concepts)
	b.audit("home")
	b.click("button", "Create")
	b.sees("0 of 5 done")
	b.sees("There is nothing to learn from yet")
	sample, _ := starter.SampleTerms()
	b.upload("Bilingual files", "pairs.tsv", "id\tfi\n1\tastma\n")
	b.click("#training-files button", "Add")
	b.wait(`text("#training-files .warning").includes("pairs.tsv")`)
	b.upload("Bilingual files", sample.Name, string(sample.Data))
	b.click("#training-files button", "Add")
	b.click("label", "Quick")
	b.click("button", "Train and draft")
	b.sees("Made 5 new drafts")
	b.click("nav a", "Settings")
	b.set("Namespace", "1000052", "Module id", "45991000052106", "Language reference sets", "46011000052107 French\n500191000057100 |Lay French|", "International release", "20250701")
	b.click("button", "Save")
	b.sees("History")
	b.audit("settings")

	translator := newTab(t, b.eval[string](`return location.href.replace("settings", "review")`))
	translator.signIn("translator")
	translator.editing("Clinical finding")
	translator.eval[bool](`document.activeElement.select(); return true`)
	translator.keys("constatation clinique\r")
	translator.editing("Open fracture of left wrist")
	translator.wait(`$("textarea").value === "Fracture ouverte du poignet gauche"`)
	translator.keys(strings.Repeat("\b", len("gauche")) + "droit")
	translator.wait(`text("#findings").includes("side")`)
	translator.click("button", "Add a synonym")
	translator.keys("Fracture exposée du poignet gauche")
	translator.set("How have these words", "wrist")
	translator.wait(`text("#concordance li").includes("poignet")`)
	translator.audit("editor")
	translator.do(chromedp.KeyEvent("1", chromedp.KeyModifiers(chromedp.ModifierAlt)))
	translator.wait(`$("textarea").value.endsWith("gauche") && !text("#findings").includes("side")`)
	translator.keys("\r")
	translator.editing("Fracture of scapula")

	s.Must(s.Edit(workbenchtest.Reviewer, &s.Must(s.Store.Projects(t.Context()))[0], "Fracture of scapula", "", store.Term{Text: "Fracture scapulaire"}))
	translator.keys(strings.Repeat("\b", len("du scapula")) + "de l'omoplate\r")
	translator.sees("has changed this entry meanwhile")
	translator.click("button", "Go on with mine")
	translator.sees("changed, not saved")
	translator.keys("\r")
	translator.editing("Cyst of scapula")
	translator.click("button", "Ask an expert")
	translator.editing("<img src=x> of liver")
	translator.wait(`!$("img")`)
	translator.click("button", "Undo")
	translator.editing("Cyst of scapula")

	b.click("nav a", "Overview")
	b.click("a", "translated")
	for range 3 {
		b.wait(`find("#actions .primary", "Approve") && document.activeElement.tagName === "TEXTAREA" && text("#source") !== window.last && (window.last = text("#source"))`)
		b.keys("\r")
	}
	b.sees("That was the last entry")
	b.click("nav a", "Overview")
	b.sees("3 of 5 done")
	b.sees("33% of 3 machine drafts were kept")
	b.audit("overview")
	b.click("nav a", "Files")
	b.click("button", "Publish")
	b.sees("Download SnomedCT")
	b.audit("files")
	_, release := s.call(s.token("admin"), "GET "+b.eval[string](`return find("a", "Download").pathname`), nil)

	b.click("header a", "medtolk")
	b.set("Name", "Another centre", "Target language", "fr")
	b.upload("Files", "concepts.tsv", concepts)
	b.click("button", "Create")
	b.sees("0 of 5 done")
	b.click("nav a", "Files")
	b.upload("Translations of this project's entries", "release.zip", release)
	b.click("button", "Import")
	b.sees("translations approved: 3")
	b.click("nav a", "Settings")
	b.wait(`field("Namespace")?.value === "1000052"`)
	b.click("nav a", "Review")
	b.set("Search", "exposee")
	b.wait(`text("#source").includes("wrist") && document.querySelectorAll("textarea")[1].value === "Fracture exposée du poignet gauche"`)
}

func TestBatchesReplacementsAndTheGlossary(t *testing.T) {
	s := newSite(t, withAccounts)
	s.Project(store.Terminology, "en", "fr", workbench.Import{Files: s.Files("t.tsv", "id\ten\tfr\ttag\n1\tCyst of scapula\tkyste du scapula\tdisorder\n2\tScapula\tscapula\tbody structure\n")})
	b := newTab(t, s.url+"/workbench")
	b.signIn("admin")
	b.click("a", "→ French")
	b.click("nav a", "Batches")
	b.set("Name", "Disorders", "Semantic tag", "disorder", "Reviewer", "admin")
	b.click("button", "Make the batch")
	b.sees("0 of 1 done")
	b.audit("batches")
	b.click("nav a", "Glossary")
	b.set("Source", "scapula", "Translation", "omoplate")
	b.click("button", "Add")
	b.sees("scapula → omoplate")
	b.click("button", "Remove")
	b.wait(`text("del") === "scapula → omoplate (required)" && !find("button", "Remove")`)
	b.set("Style rules", "first letter: lower")
	b.click("button", "Save")
	b.wait(`text("ins") === "first letter: lower"`)
	b.click("li:nth-child(2) button", "Undo")
	b.wait(`find("button", "Remove") && field("Style rules").value === "first letter: lower"`)
	b.click("li:nth-child(2) button", "Undo")
	b.wait(`find("button", "Remove") && field("Style rules").value === ""`)
	b.audit("glossary")
	b.click("nav a", "Settings")
	b.click("label", "may approve their own")
	b.click("button", "Save")
	b.wait(`text("ins") === "A reviewer may approve their own translations"`)
	b.audit("settings-history")
	b.click("button", "Undo")
	b.wait(`text("del") === "A reviewer may approve their own translations" && !field("may approve their own").checked`)
	b.click("nav a", "Replace")
	b.set("Find", "du scapula", "Replace with", "de l'omoplate")
	b.click("button", "Preview")
	b.wait(`text("del") === "du" && text("ins") === "de"`)
	b.audit("replace")
	b.click("button", "Replace in the ticked")
	b.sees("in 1 translations")
	b.click("nav a", "Source")
	b.sees("History")
	b.audit("source")
	b.click("header a", "admin")
	b.set("The device's name", "ward 3")
	b.click("button", "Show its code")
	b.wait(`$("img.code")`)
	b.audit("accounts")
	tablet := newTab(t, b.eval[string](`return find("a", "/#").href`))
	tablet.sees("There is no phrasebook")
	tablet.wait(`location.hash === "" && !$("dialog")`)
	b.click("header a", "medtolk")
	b.click("a", "Disorders")
	b.wait(`$("textarea")?.value === "kyste de l'omoplate" && document.querySelectorAll("#entries li").length === 1`)
}

func TestAnAuthorAndAnInterpreterWorkOnASentence(t *testing.T) {
	s := newSite(t, nil)
	p := s.Project(store.Phrasebook, "en", "ar", workbench.Import{Files: s.Files("p.tsv", "sentence\tar\nDo you smoke?\tهل تدخن؟\nAre you tired?\tهل أنت متعب؟\n")})
	s.Must(0, s.SetSettings(t.Context(), workbenchtest.Admin, p, store.Settings{SelfApproval: true}))
	b := newTab(t, s.url+"/workbench", microphone(t)...)
	b.click("a", "→ Arabic")
	b.click("nav a", "Review")
	b.wait(`$(".term textarea")?.dir === "rtl"`)
	b.set("What might a clinician say", "on the cigs")
	b.click("button", "Try it")
	b.click("button", "Add it as a variation")
	b.wait(`$("[name=variations]:not([value])") && [...document.querySelectorAll("[name=variations]")].some((e) => e.value === "on the cigs")`)
	b.set("What might a clinician say", "on the cigs")
	b.click("button", "Try it")
	b.wait(`/matched\s+Do you smoke/.test(text("#trial"))`)

	b.click("button", "Record")
	b.wait(`find("button", "Stop")`)
	time.Sleep(time.Second)
	b.click("button", "Stop")
	b.wait(`$("audio")?.duration > 0.3`)
	b.click("button", "Add the female variant")
	b.keys("\bين؟")
	b.upload("Attach audio", "sign.webm", string(s.Must(os.ReadFile("testdata/video.webm"))))
	b.wait(`$("video")?.videoHeight > 0`)
	b.audit("sentence")
	b.click("button", "Approve")
	b.editing("Are you tired?")
	if item := s.Item(p, "Do you smoke?"); !item.IsApproved() || item.Translation.Terms[0].Recording == 0 || item.Translation.Terms[1].Text != "هل تدخنين؟" {
		t.Errorf("got %+v", item.Translation)
	}
	b.click("#entries button", "Do you smoke?")
	b.editing("Do you smoke?")
	b.keys("!")
	b.wait(`!$("audio") && $("video")`)
}
