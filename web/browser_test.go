package web

import (
	"context"
	"fmt"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

var chromium = sync.OnceValue(func() context.Context {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.WindowSize(1440, 1000),
				chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true))
			allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
			browser, _ := chromedp.NewContext(allocator)
			afterTests = append(afterTests, func() { _ = chromedp.Cancel(browser) }, release)
			return must(browser, chromedp.Do(browser))
		}
	}
	return nil
})

// tab is a page in Chromium, with storage of its own. An exception or a breach of
// the content security policy fails the test.
type tab struct {
	t   testing.TB
	ctx context.Context
}

// Scripts that a tab evaluates may use these.
const prelude = `const $ = s => document.querySelector(s), $$ = s => [...document.querySelectorAll(s)];
	const text = s => $$(s).map(e => e.textContent).join("\n");
	const having = (s, part) => $$(s).find(e => e.textContent.includes(part));`

func openTab(t testing.TB, address string) *tab {
	t.Helper()
	if chromium() == nil {
		t.Skip("Chromium is not on PATH")
	}
	ctx, closeTab := chromedp.NewContext(chromium(), chromedp.WithNewBrowserContext())
	b := &tab{t, ctx}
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
	b.wait(`text("#status") == "Live" && $(".row")`)
	return b
}

func (b *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, actions...); err != nil {
		b.t.Fatal(err)
	}
}

func script[T any](expression string) chromedp.Action[T] {
	return chromedp.Evaluate[T]("(async () => {"+prelude+"return "+expression+"})()", chromedp.EvalAwaitPromise)
}

func evaluate[T any](b *tab, expression string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, script[T](expression))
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
		if holds, err = chromedp.Run(b.ctx, script[bool]("Boolean("+expression+")")); holds {
			return
		}
	}
	b.t.Fatalf("never true: %s (%v)\n%.3000s", expression, err, evaluate[string](b, "document.body.innerText"))
}

// place returns a point near the right end of the first element that has the selector and holds the text.
func (b *tab) place(selector, text string) (x, y float64) {
	b.t.Helper()
	b.wait(`having(%q, %q)?.checkVisibility()`, selector, text)
	point := evaluate[[2]float64](b, fmt.Sprintf(`new Promise(requestAnimationFrame).then(() => {
		const element = having(%q, %q);
		element.scrollIntoView({block: "nearest"});
		const box = element.getBoundingClientRect(), view = element.closest(".listing, .cm-scroller, .wb-code") ?? element;
		return [Math.min(box.right, view.getBoundingClientRect().right) - Math.min(box.width / 2, 20), box.top + box.height / 2];
	})`, selector, text))
	return point[0], point[1]
}

func (b *tab) click(selector, text string) {
	b.t.Helper()
	b.do(chromedp.MouseClickXY(b.place(selector, text)))
}

func (b *tab) hover(selector, text string) {
	b.t.Helper()
	x, y := b.place(selector, text)
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y))
}

// press types text, or the keys of package kb.
func (b *tab) press(keys string, modifiers ...chromedp.Modifier) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}
