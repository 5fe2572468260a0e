package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/chromedp/chromedp"

	"medtolk/internal/drive"
	"medtolk/internal/store"
	"medtolk/phrases"
	"medtolk/starter"
)

// inBrowser starts Chromium with an empty page.
func inBrowser(use func(tab context.Context)) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("autoplay-policy", "no-user-gesture-required"), chromedp.Flag("lang", "fr"), chromedp.Flag("accept-lang", "fr"))
	ctx, closeBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	defer closeBrowser()
	tab, closeTab := chromedp.NewContext(ctx)
	defer closeTab()
	check(chromedp.Do(tab, chromedp.EmulateViewport(1280, 800)))
	use(tab)
}

// pageScript has until, which returns the time of the frame that first shows a condition.
const pageScript = `const $ = (s) => document.querySelector(s);
	const change = () => new Promise((resolve) => new MutationObserver((_, o) => resolve(o.disconnect())).observe(document, {subtree: true, childList: true, attributes: true}));
	const until = async (holds) => { while (!holds()) await change(); await new Promise(requestAnimationFrame); return performance.now(); };
	const type = (text) => { $("#utterance").value = text; $("#utterance").oninput(); };`

func inPage[T any](tab context.Context, script string, argument any) T {
	script = fmt.Sprintf("(async (argument) => {%s %s})(%s)", pageScript, script, must(json.Marshal(argument)))
	return must(chromedp.Run(tab, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise)))
}

func visit(tab context.Context, url, ready string) {
	check(chromedp.Do(tab, chromedp.Navigate("about:blank"), chromedp.Navigate(url)))
	inPage[float64](tab, `return until(() => $(argument))`, ready)
}

func pageLoads(s *drive.Server, project int64, g *grid) {
	inBrowser(func(tab context.Context) {
		visit(tab, s.URL+"/workbench", "h1")
		for _, page := range [][2]string{{"overview", "progress"}, {"review", "#candidates li"}, {"batches", "progress"}} {
			g.time("load the page "+page[0], func() { visit(tab, fmt.Sprintf("%s/workbench#/projects/%d/%s", s.URL, project, page[0]), page[1]) })
		}
	})
}

// consultationSpeed times the consultation in Chromium, which shares the cores with the server. Nothing is asked twice.
func consultationSpeed() {
	heading("The consultation", "step", "median", "p95")
	report := func(step string, times []float64) {
		row("%s | %.0f ms | %.0f ms", step, percentile(times, 50), percentile(times, 95))
	}
	inBrowser(func(tab context.Context) {
		db := newStore()
		var demo *drive.Server
		for _, step := range []string{"`demo`, first start to a page that takes typing", "`demo`, later starts"} {
			if demo != nil {
				time.Sleep(5 * time.Second)
				demo.Kill()
			}
			start := time.Now()
			cmd := exec.Command(scratch("medtolk"), "demo", "--db", db, "--listen", "127.0.0.1:0", "--speech-model", *speechModel)
			cmd.Env = append(os.Environ(), "LC_ALL=fr_FR.UTF-8")
			demo = must(drive.Start(cmd))
			visit(tab, demo.URL, "#utterance")
			row("%s | %.0f ms | ", step, 1000*time.Since(start).Seconds())
		}
		defer demo.Kill()
		pickSpanish(tab)
		model := must(starter.PhrasesModel("fr"))
		report("typing to proposal, starter phrasebook", typing(tab, model))
		var texts, voices []float64
		for e := range model.Entries() {
			if len(e.OptionOf) == 0 && len(texts) < 100 && rand.IntN(10) == 0 {
				took := inPage[[2]float64](tab, approvalScript, e.Text)
				texts, voices = append(texts, took[0]), append(voices, took[1])
			}
		}
		report("approval to the patient's text", texts)
		report("approval to the start of eSpeak's voice", voices)
		var times []float64
		clips, _ := humanClips("fr")
		for i := 0; i < len(clips); i += 2 {
			times = append(times, inPage[float64](tab, speakingScript, must(os.ReadFile(clips[i].path))))
		}
		report("button released to proposal, "+*speechModel, times)
	})
	largePhrasebooks(report)
}

func pickSpanish(tab context.Context) {
	inPage[float64](tab, `await until(() => $("#languages [value=es]")); $("#languages [value=es]").click(); return until(() => $("#always"))`, nil)
	time.Sleep(3 * time.Second) // a patient takes longer, and the recogniser opens meanwhile
}

const approvalScript = `type(""); type(argument);
	await until(() => $("#proposal button:enabled") && !$("#proposal").inert);
	const playing = new Promise((resolve) => $("#player").addEventListener("playing", () => resolve(performance.now()), {once: true}));
	const [old, start] = [$("#translation"), performance.now()];
	$("#proposal button:enabled").click();
	return [await until(() => $("#translation") !== old) - start, await playing - start]`

// speakingScript plays a recording into the page in place of its microphone, in real time.
const speakingScript = `window.sound ??= new AudioContext();
	window.microphone ??= sound.createMediaStreamDestination();
	navigator.mediaDevices.getUserMedia = async () => microphone.stream;
	const voice = new AudioBufferSourceNode(sound, {buffer: await sound.decodeAudioData(Uint8Array.fromBase64(argument).buffer)});
	$("#speak").dispatchEvent(new KeyboardEvent("keydown", {key: " "}));
	await until(() => $("#speak").ariaPressed === "true");
	voice.connect(microphone);
	await new Promise((resolve) => { voice.onended = resolve; voice.start(); });
	const start = performance.now();
	$("#speak").dispatchEvent(new KeyboardEvent("keyup", {key: " "}));
	return await until(() => $("#proposal q")) - start`

func typing(tab context.Context, model *phrases.Model) []float64 {
	var utterances []string
	random := rand.New(rand.NewPCG(1, 0))
	for example := range model.Generate(1) {
		if utterances = append(utterances, spoil(example.Utterance, random)); len(utterances) == 300 {
			break
		}
	}
	return inPage[[]float64](tab, `const times = [];
		for (const utterance of argument) {
			type("");
			const start = performance.now();
			type(utterance);
			times.push(await until(() => $("#proposal q")) - start);
		}
		return times`, utterances)
}

func largePhrasebooks(report func(string, []float64)) {
	s := serve(newStore())
	defer s.Kill()
	grammar := recombineGrammar(54)
	medtolk("phrases", "build", "--fast", "--lang", "fr", "-o", scratch("grammar.model"), grammar)
	model := must(phrases.Load(scratch("grammar.model")))
	defer model.Close()
	table, corpus, count := "sentence\tes\n", "sentence_id\tsrc_lang\ttgt_lang\tgender_variant\tsource_text\ttarget_text\tsemantic_gloss\tCUI_semantic_gloss\n", 0
	rows, corpusRows := []byte(table), []byte(corpus)
	for e := range model.Entries() {
		rows = fmt.Appendf(rows, "%s\t¿%[1]s\n", e.Text)
		for _, language := range strings.Fields("sq ar ary aeb arq prs fa ru en-simple es ti uk ar/female ti/female") {
			if language, variant, isFemale := strings.Cut(language, "/"); count < 12_754 {
				corpusRows = fmt.Appendf(corpusRows, "%d\tfr\t%s\t%s\t%s\t%[2]s%[3]s %[4]s\t\t\n", count, language, map[bool]string{true: variant, false: "default"}[isFemale], e.Text)
			}
		}
		count++
	}
	p := must(s.Project(store.Phrasebook, "fr", "es"))
	must(s.Finish(s.Import(p.Collection, "large.rl", must(os.ReadFile(grammar)), "draft")))
	must(s.Finish(s.Import(p.Collection, "large.tsv", rows, "approved")))
	inBrowser(func(tab context.Context) {
		visit(tab, s.URL, "#utterance")
		pickSpanish(tab)
		report(fmt.Sprintf("typing to proposal, %d core sentences", count), typing(tab, model))
	})
	imported := medtolk("import", "--db", newStore(), "--into", "Geneva", "--kind", "phrasebook", "--from", "fr", "--as-approved", save("translations.tsv", lines(string(corpusRows))))
	if !strings.Contains(imported.messages, fmt.Sprint("translations approved: ", 12*12_754)) {
		log.Panic(imported.messages)
	}
	row("`import` of a corpus like Geneva's: 12,754 sentences in 12 languages | %.1f s | ", imported.seconds)
}
