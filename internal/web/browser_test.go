package web

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"medtolk/internal/needs"
)

// A tab is driven as a user would, and fails its test when what it waits for does not come.
type tab struct {
	ctx context.Context
	t   *testing.T
}

func newTab(t *testing.T, url string, flags ...chromedp.ExecAllocatorOption) *tab {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(needs.Browser(t)), chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true))
	ctx, stop := context.WithTimeout(context.Background(), 6*time.Minute)
	t.Cleanup(stop)
	ctx, closeBrowser := chromedp.NewExecAllocator(ctx, append(options, flags...)...)
	t.Cleanup(closeBrowser)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)
	b := &tab{ctx, t}
	b.do(chromedp.EmulateViewport(1366, 850), chromedp.Navigate(url))
	return b
}

func (b *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, actions...); err != nil {
		b.t.Fatal(err)
	}
}

// helpers find an element by a selector and a part of its text. A label stands for its field.
const helpers = `const $ = (s) => document.querySelector(s), text = (s) => $(s)?.innerText ?? "";
	const find = (s, words) => [...document.querySelectorAll(s)].find((e) => e.checkVisibility() && !e.disabled && !e.closest("[inert]") && e.innerText.includes(words));
	const field = (words) => find("label", words)?.control;`

func (b *tab) eval[T any](script string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T]("(async () => {"+helpers+script+"})()", chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatalf("%.200s: %v", script, err)
	}
	return value
}

// wait goes on when a condition in JavaScript holds.
func (b *tab) wait(condition string) {
	b.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(30 * time.Millisecond) {
		if holds, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("{"+helpers+"Boolean("+condition+")}")); holds {
			return
		} else if time.Now().After(deadline) {
			b.t.Fatalf("%s does not hold on:\n%.2000s", condition, b.eval[string](`return text("#problem, #trouble") + text("main")`))
		}
	}
}

func (b *tab) sees(words string) {
	b.t.Helper()
	b.wait(fmt.Sprintf(`text("body").includes(%q)`, words))
}

func (b *tab) click(selector, words string) {
	b.t.Helper()
	b.wait(fmt.Sprintf(`((e) => e && (e.click(), true))(find(%q, %q))`, selector, words))
}

// set fills in fields, given as a label and a value each.
func (b *tab) set(fields ...string) {
	b.t.Helper()
	for i := 0; i < len(fields); i += 2 {
		b.wait(fmt.Sprintf(`((e) => e && (e.value = %q, ["input", "change"].map((name) => e.dispatchEvent(new Event(name, {bubbles: true})))))(field(%q))`, fields[i+1], fields[i]))
	}
}

func (b *tab) upload(label, name, content string) {
	b.t.Helper()
	path := filepath.Join(b.t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		b.t.Fatal(err)
	}
	b.wait(fmt.Sprintf(`($("#chosen")?.removeAttribute("id"), (field(%[1]q) ?? find("button", %[1]q)?.nextSibling ?? {}).id = "chosen") && $("#chosen")`, label))
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#chosen"), []string{path}))
}

func (b *tab) keys(keys string) { b.t.Helper(); b.do(chromedp.KeyEvent(keys)) }

// audit holds the page to WCAG 2.2 AA at the widths of a desktop and a phone. With MEDTOLK_SCREENSHOTS set to a folder, it leaves pictures there.
func (b *tab) audit(name string) {
	b.t.Helper()
	switch axe, err := os.ReadFile("../../.ci/node_modules/axe-core/axe.min.js"); {
	case err != nil && os.Getenv("CI") != "":
		b.t.Fatal(err)
	case err != nil:
		b.t.Log("axe-core is left out; npm ci --prefix .ci gets it")
	case !b.eval[bool](`return "axe" in window`):
		b.eval[bool]("{ const find = 0; " + string(axe) + "}; return true")
	}
	for _, size := range [][2]int64{{390, 800}, {1366, 850}} {
		b.do(chromedp.EmulateViewport(size[0], size[1]))
		faults := b.eval[[]string](`const found = await window.axe?.run({runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], preload: false});
			const faults = (found?.violations ?? []).map((v) => v.id + ": " + v.nodes[0].html.slice(0, 200));
			return document.documentElement.scrollWidth > innerWidth ? [...faults, "it is wider than the screen"] : faults`)
		if len(faults) > 0 {
			b.t.Errorf("%s at %d pixels: %q", name, size[0], faults)
		}
		if folder := os.Getenv("MEDTOLK_SCREENSHOTS"); folder != "" {
			b.eval[bool](`scrollTo(0, 0); return true`)
			picture, err := chromedp.Run(b.ctx, chromedp.FullScreenshot(100))
			if err != nil || os.WriteFile(filepath.Join(folder, fmt.Sprintf("%s-%d.png", name, size[0])), picture, 0o600) != nil {
				b.t.Error("no screenshot: ", err)
			}
		}
	}
}

// microphone plays a recording into the browser from the moment that a page opens it.
func microphone(t *testing.T) []chromedp.ExecAllocatorOption {
	path, err := filepath.Abs("../../speech/testdata/left-arm.wav")
	if err != nil {
		t.Fatal(err)
	}
	return []chromedp.ExecAllocatorOption{
		chromedp.Flag("use-fake-ui-for-media-stream", true), chromedp.Flag("use-fake-device-for-media-stream", true),
		chromedp.Flag("use-file-for-fake-audio-capture", path+"%noloop"), chromedp.Flag("autoplay-policy", "no-user-gesture-required"),
	}
}
