package web

import (
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"medtolk/internal/needs"
)

func demo(t *testing.T) *Demo {
	d, err := NewDemo(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestAPI(t *testing.T) {
	handler := demo(t).Handler(true)
	for _, c := range []struct {
		url, site, body string
		status          int
		want            string
	}{
		{"localhost/api/match", "same-origin", `{"utterance": "vous fumez"}`, 200, `"status":"matched"`},
		{"localhost/api/match", "", `{"utterance": "et à gauche ?", "previous": "Avez-vous mal au bras droit ?"}`, 200, `"candidates":[{"sentence":"Avez-vous mal au bras gauche ?"`},
		{"[::1]:80/api/approve", "", `{"sentence": "Fumez-vous ?", "language": "ar", "variant": "female"}`, 200, `"text":"هل تدخنين؟"`},
		{"localhost/api/approve", "", `{"sentence": "vous fumez", "language": "es"}`, 400, "no such sentence"},
		{"localhost/api/approve", "", `{"sentence": "Fumez-vous ?", "language": "ti"}`, 400, "no translation"},
		{"localhost/api/match", "", `{"clinician": "en", "utterance": "any haematuria?"}`, 200, `"sentence":"Do you have blood in your urine?"`},
		{"localhost/api/match", "", `{"clinician": "de", "utterance": "Fieber?"}`, 400, "no phrasebook"},
		{"localhost/api/approve", "", `{"clinician": "en", "sentence": "Are you pregnant?", "language": "uk"}`, 200, `"answers":[{"text":"Так","meaning":"Yes"}`},
		{"localhost/api/voice", "", `{"sentence": "Fumez-vous ?", "language": "es"}`, 204, ""},
		{"localhost/api/voice", "", `{"sentence": "vous fumez", "text": "hola", "language": "es"}`, 400, "no such sentence"},
		{"localhost/api/draft", "", `{"terms": ["", "Cyst of liver"]}`, 200, `"text":"Kyste du foie"`},
		{"localhost/api/draft", "", `{"terms": [` + strings.Repeat(`"a",`, maxTerms) + `"a"]}`, 400, "up to 500 terms"},
		{"localhost/api/match", "", `{"utterance": "` + strings.Repeat("a", maxBodySize) + `"}`, 413, "over the limit"},
		{"localhost/api/match", "", `{`, 400, "error"},
		{"localhost/api/match", "cross-site", `{}`, 403, ""},
		{"elsewhere.example/api/match", "", `{}`, 421, ""},
	} {
		request, response := httptest.NewRequest(http.MethodPost, "http://"+c.url, strings.NewReader(c.body)), httptest.NewRecorder()
		request.Header.Set("Sec-Fetch-Site", c.site)
		handler.ServeHTTP(response, request)
		if response.Code != c.status || !strings.Contains(response.Body.String(), c.want) || c.status == 200 && response.Header().Get("Cache-Control") != "no-store" {
			t.Errorf("%s %.40s: got %d %s", c.url, c.body, response.Code, response.Body)
		}
	}
}

// browser returns a step: it acts in a tab, and waits until a condition in JavaScript holds.
func browser(t *testing.T) (step func(action chromedp.Action[chromedp.Void], condition string)) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(needs.Browser(t)), chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true))
	ctx, stop := context.WithTimeout(context.Background(), 2*time.Minute)
	t.Cleanup(stop)
	ctx, closeBrowser := chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(closeBrowser)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)

	return func(action chromedp.Action[chromedp.Void], condition string) {
		t.Helper()
		const helpers = "const $ = (s) => document.querySelector(s), text = (s) => $(s)?.innerText ?? '';"
		if err := chromedp.Do(ctx, action); err != nil {
			t.Fatal(err)
		}
		if _, err := chromedp.Run(ctx, chromedp.PollFunction[bool]("() => {"+helpers+" return Boolean("+condition+")}",
			chromedp.WithPollingInterval(20*time.Millisecond), chromedp.WithPollingTimeout(20*time.Second))); err != nil {
			t.Fatalf("%s: %v", condition, err)
		}
	}
}

func retype(words string) chromedp.Action[chromedp.Void] {
	return chromedp.Steps(chromedp.SetValue(chromedp.CSS("#utterance"), words), chromedp.Click(chromedp.CSS("#ask button")))
}

func TestATypedQuestionReachesThePatientOnlyOnceApproved(t *testing.T) {
	step := browser(t)
	server := httptest.NewServer(demo(t).Handler(true))
	defer server.Close()
	step(chromedp.Navigate(server.URL), `text("#drafts").includes("Tumeur bénigne de l'os") && text("#drafts").includes("Not translated: scapula")`)
	step(chromedp.SendKeys(chromedp.CSS("#utterance"), "vous avez mal au bras gauche"),
		`$("#candidates.matched") && text("#candidates li").includes("bras gauche") && text("#translation") === ""`)
	step(chromedp.Click(chromedp.CSS("#candidates button")),
		`text("#translation") === "¿Tiene dolor en el brazo izquierdo?" && text("#patient .notice").includes("no ha sido revisada")`)
	step(chromedp.SetValue(chromedp.CSS("#language"), "ar"), `$("#translation").dir === "rtl" && text("#translation").includes("الذراع اليسرى")`)
	step(chromedp.SendKeys(chromedp.CSS("#utterance"), " sans bouger"), `text("#translation") === "" && text("#candidates li").includes("negation")`)
	step(chromedp.Steps(chromedp.SetValue(chromedp.CSS("#sources"), "<img src=x> of liver"), chromedp.Click(chromedp.CSS("#draft button"))),
		`text("#drafts td") === "<img src=x> of liver" && !$("img") && localStorage.length === 0 && location.search === ""`)
	step(chromedp.Navigate(server.URL+"?clinician=en"), `text("#drafts td") && $("#utterance").lang === "en"`)
	step(chromedp.SendKeys(chromedp.CSS("#utterance"), "describe the pain"), `$("#candidates.matched") && text("#candidates li").includes("Answer: pick-list")`)
	step(chromedp.Click(chromedp.CSS("#candidates button")), `text("#answers").includes("Burning") && text("#always").includes("Necesito un intérprete.")`)
	step(retype("any cough or fever?"), `text("#candidates li").includes("cough") && text("#also li").includes("fever")`)
	step(chromedp.Click(chromedp.CSS("#also button")), `text("#previous") === "Do you have a fever?"`)
	step(retype("is it bad?"), `text("#candidates li").includes("Is the fever high?") && text("#also") === ""`)
	step(chromedp.Click(chromedp.CSS("#forget")), `$("#context").hidden && $("#candidates.unsure li")`)
}
