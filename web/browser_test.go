package web

import (
	"context"
	"encoding/json"
	"fmt"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

var chromium = sync.OnceValue(func() context.Context {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.WindowSize(1440, 1000),
				chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.IgnoreCertErrors)
			allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
			browser, _ := chromedp.NewContext(allocator)
			afterTests = append(afterTests, func() { _ = chromedp.Cancel(browser) }, release)
			return must(browser, chromedp.Do(browser))
		}
	}
	return nil
})

// driver is what the main flows need of a browser.
type driver interface {
	evaluate(expression string) (json.RawMessage, error)
	clickAt(x, y float64) error
	press(keys string, modifiers ...chromedp.Modifier) error
	visit(address string) error
}

// chrome drives Chromium with a mouse or with a finger.
type chrome struct {
	ctx   context.Context
	touch bool
}

func (c chrome) evaluate(expression string) (json.RawMessage, error) {
	text, err := chromedp.Run(c.ctx, chromedp.Evaluate[string](expression, chromedp.EvalAwaitPromise))
	return json.RawMessage(text), err
}

func (c chrome) clickAt(x, y float64) error {
	if !c.touch {
		return chromedp.Do(c.ctx, chromedp.MouseClickXY(x, y))
	}
	return chromedp.Do(c.ctx, chromedp.TapXY(x, y))
}

func (c chrome) press(keys string, modifiers ...chromedp.Modifier) error {
	return chromedp.Do(c.ctx, chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

func (c chrome) visit(address string) error { return chromedp.Do(c.ctx, chromedp.Navigate(address)) }

// tab is a page, in Chromium unless ctx is nil. There, an exception or a breach of
// the content security policy fails the test.
type tab struct {
	t      testing.TB
	ctx    context.Context
	driver driver
}

// Scripts that a tab evaluates may use these.
const prelude = `const $ = s => document.querySelector(s), $$ = s => [...document.querySelectorAll(s)];
	const text = s => $$(s).map(e => e.textContent).join("\n");
	const having = (s, part) => $$(s).find(e => e.textContent.includes(part));
	const inSight = e => {
		const box = e?.getBoundingClientRect(), view = e?.closest(".cm-scroller, .wb-code, .view-body")?.getBoundingClientRect();
		return e?.checkVisibility() && box.top >= (view?.top ?? 0) - 1 && box.bottom <= (view?.bottom ?? innerHeight) + 1;
	};
	const source = () => text(".editor .cm-line");`

// openTab opens a page with storage of its own.
func openTab(t testing.TB, address string) *tab {
	t.Helper()
	if chromium() == nil {
		t.Skip("Chromium is not on PATH")
	}
	return newTab(t, address, chromium(), chromedp.WithNewBrowserContext())
}

// sibling opens a page that shares the tab's storage.
func (b *tab) sibling(address string) *tab {
	b.t.Helper()
	other := newTab(b.t, address, b.ctx)
	other.wait(isLive)
	return other
}

func newTab(t testing.TB, address string, parent context.Context, options ...chromedp.ContextOption) *tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(parent, options...)
	b := &tab{t, ctx, chrome{ctx: ctx}}
	console := chromedp.Console(ctx)
	var watching sync.WaitGroup
	watching.Go(func() {
		for message, err := range console {
			if err == nil && (message.Type == chromedp.ConsoleException || strings.Contains(message.Text, "Content Security Policy")) {
				t.Errorf("the page reported: %s", message.Text)
			}
		}
	})
	t.Cleanup(func() {
		closeTab()
		watching.Wait()
	})
	b.do(chromedp.EmulateViewport(1440, 900), chromedp.Navigate(address))
	return b
}

// openPlayground opens a page of the playground, and waits until it is live.
func openPlayground(t testing.TB, address string) *tab {
	t.Helper()
	b := openTab(t, address)
	b.wait(isLive)
	return b
}

const isLive = `text("#status") == "Live" && $$(".stats").some(footer => footer.textContent)`

// becomePhone makes the tab 375 pixels wide, and its clicks taps.
func (b *tab) becomePhone() {
	b.t.Helper()
	b.do(chromedp.EmulateViewport(375, 667, chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.driver = chrome{b.ctx, true}
}

// leave makes the page go elsewhere, and waits until the next is live.
func (b *tab) leave(statement string) {
	b.t.Helper()
	b.execute(`document.documentElement.dataset.left = true;
		addEventListener("pageshow", () => delete document.documentElement.dataset.left);
		setTimeout(() => {` + statement + `})`)
	b.wait(`!document.documentElement.dataset.left && ` + isLive)
}

func (b *tab) reload() {
	b.t.Helper()
	b.leave("location.reload()")
}

func (b *tab) visit(address string) {
	b.t.Helper()
	b.leave(fmt.Sprintf("location.href = %q", address))
}

// raise brings the tab to the front.
func (b *tab) raise() { must(chromedp.Call(b.ctx, cdppage.BringToFront, cdp.Empty{})) }

func (b *tab) check(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	b.check(chromedp.Do(b.ctx, actions...))
}

func try[T any](b *tab, expression string) (value T, err error) {
	result, err := b.driver.evaluate("(async () => {" + prelude + "return JSON.stringify(await (" + expression + ")) ?? 'null'})()")
	if err == nil {
		err = json.Unmarshal(result, &value)
	}
	return value, err
}

func evaluate[T any](b *tab, expression string) T {
	b.t.Helper()
	value, err := try[T](b, expression)
	if err != nil {
		b.t.Fatalf("%s: %v", expression, err)
	}
	return value
}

// wait waits until an expression, which is formatted with the arguments, is true.
func (b *tab) wait(format string, args ...any) {
	b.t.Helper()
	expression := fmt.Sprintf(format, args...)
	var err error
	for deadline := time.Now().Add(20 * time.Second); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		var holds bool
		if holds, err = try[bool](b, "Boolean("+expression+")"); holds {
			return
		}
	}
	b.t.Fatalf("never true: %s (%v)\n%.3000s", expression, err, evaluate[string](b, "document.body.innerText"))
}

// place returns a point near the right end of the first element that has the selector and holds the text.
func (b *tab) place(selector, text string) (x, y float64) {
	b.t.Helper()
	var point []float64
	for point == nil { // the editor may take the element away within the frame, as it measures its lines
		b.wait(`having(%q, %q)?.checkVisibility()`, selector, text)
		point = evaluate[struct{ At []float64 }](b, fmt.Sprintf(`new Promise(requestAnimationFrame).then(() => {
			const element = having(%q, %q);
			if (!element) return {};
			element.scrollIntoView({block: "nearest"});
			const box = element.getBoundingClientRect(), view = element.closest(".cm-scroller, .wb-code") ?? element;
			return {At: [Math.min(box.right, view.getBoundingClientRect().right) - Math.min(box.width / 2, 20), box.top + box.height / 2]};
		})`, selector, text)).At
	}
	return point[0], point[1]
}

func (b *tab) click(selector, text string) {
	b.t.Helper()
	b.check(b.driver.clickAt(b.place(selector, text)))
}

func (b *tab) hover(selector, text string) {
	b.t.Helper()
	x, y := b.place(selector, text)
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y))
}

// press types text, or the keys of package kb.
func (b *tab) press(keys string, modifiers ...chromedp.Modifier) {
	b.t.Helper()
	b.check(b.driver.press(keys, modifiers...))
}
