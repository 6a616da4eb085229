package web

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// showsTheFocus holds when each pane that can be seen has a lit row in sight.
const showsTheFocus = `$$(".pane:not([hidden])").every(pane => [...pane.querySelectorAll(".cursor.lit")].some(inSight))`

func TestWhateverComesIntoSightShowsTheFocus(t *testing.T) {
	b := openState(t, serve(t), stateOf(manyKernels(12, 40), "tahiti", "gfx900", "redwood"))
	b.do(chromedp.EmulateViewport(1366, 768))
	b.wait(`innerWidth == 1366 && $$(".pane .function").length`)
	b.execute(`return new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame)).then(() => {
		const scroller = $(".editor .cm-scroller"); // has followed the cursor through the resize, and stops at a user's wheel
		scroller.dispatchEvent(new WheelEvent("wheel"));
		scroller.scrollTop = 40 * 20 * 9;
	})`)
	b.click(".editor .cm-line", "@k9(")
	b.press(strings.Repeat(kb.ArrowDown, 4))
	b.wait(showsTheFocus + ` && text("[data-chip=redwood] .cursor").includes("UINT_TO_FLT")`)
	b.click(".targets button", "tonga")
	b.wait(`$$(".pane:not([hidden]) .function").length == 4 && ` + showsTheFocus)

	b.choose("[data-chip=gfx900] .button", "Views", "Diff")
	b.wait(`$$(".pane:not([hidden])").map(pane => pane.dataset.chip) == "gfx900" && ` + showsTheFocus)
	b.choose("[data-chip=gfx900] .button", "Views", "Passes")
	b.click(".pane-area [role=tab]", "redwood")
	b.wait(showsTheFocus)
	b.choose("[data-chip=redwood] .button", "Views", "Diff")
	b.click(".dock [role=tab]", "Diffgfx900")
	b.click("[data-chip=gfx900] .row.lit + .row", "")
	line := evaluate[string](b, `$("[data-chip=gfx900] .cursor").dataset.line`)
	b.execute(`$(".splitter.along-y").focus()`)
	b.press(kb.ArrowUp + kb.ArrowUp)
	height := evaluate[int](b, `new Promise(requestAnimationFrame).then(() => $(".dock").clientHeight)`)

	b.followLink()
	b.wait(`$(".pane:not([hidden]) .cursor.lit")?.dataset.line == %q && inSight($(".editor .lit")) && `+showsTheFocus, line)
	b.wait(`text(".dock > .bar [aria-selected=true]") == "Diffgfx900" && $(".dock").clientHeight == %d`, height)
	b.wait(`$$(".view-diff .cursor").some(inSight) && $$(".view-diff .cm-scroller").some(e => e.scrollTop > 500)`)
}

func TestNothingStaleLooksCurrent(t *testing.T) {
	s := serve(t)
	b := openState(t, s, stateOf("; CHECK: s_endpgm\n"+countingKernel, "gfx900"))
	for _, title := range []string{"Control flow", "Checks", "Run"} {
		b.choose(".pane .button", "Views", title)
	}
	const marked = `$(".signs .passed") && $(".signs .uniform") && $(".editor .tint") && $(".executed .meter") && !$(".stale, .outdated")`
	const unmarked = `$(".pane.stale") && !$(".signs :is(.passed, .uniform), :is(.editor, .pane) .tint, .executed .meter") && !/Agrees|pass|VGPRs/.test($(".workbench").innerText)`
	b.wait(marked)
	b.write("%mixed = xor", " !")
	b.wait(unmarked + ` && text(".stats").includes("the text has errors")`)
	b.click("[aria-label='Pane options']", "")
	b.wait(`text(".menu [aria-disabled]").match(/out of date/g).length == 3`)
	b.press(kb.Escape)
	b.reload()
	b.wait(unmarked + ` && text(".view-checks .reason").includes("expected an instruction")`)
	b.click(".editor .cm-line", "%mixed = xor")
	b.press(kb.Backspace)
	b.wait(marked)

	s.stop()
	b.typeInto(`having(".launch label", "%step")?.lastChild`, "5")
	b.wait(`$(".outdated .view-run") && !$(".pane.stale, .executed .meter") && !$(".workbench").innerText.includes("Agrees")`)
	b.choose(".pane .button", "Views", "Passes")
	b.wait(`text(".view .notice").includes("cannot be reached")`)
	serveAt(t, strings.TrimPrefix(s.url, "http://"))
	b.wait(marked + ` && $(".view-passes .name") && !text(".view .notice").trim() && $$(".buffer td")[9].textContent == 0x3f80000a`)
}
