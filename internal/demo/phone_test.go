package demo

import (
	"fmt"

	"github.com/chromedp/chromedp"

	"memorybot/internal/test/fakediscordtest"
)

// typeAs runs a command in the first channel as a player who is on another device.
func (b *tab) typeAs(player int, command string) {
	b.t.Helper()
	fakediscordtest.Answer(b.t, b.players[player].Type(b.channels[0], command))
}

func openMenuHoldsStill(b *tab) {
	b.send("/memory start size:6x6")
	b.click(`all(".opener")[0]`)
	const lines = `JSON.stringify(all("#lines button").map((line) => [line.innerText, box(line)]))`
	before := eval[string](b, lines)
	at := b.middle(`all("#lines button").find((line) => line.innerText.includes("0,3"))`)

	b.typeAs(0, "/memory pick 0,0")
	b.until(`chat.includes("card:0,0")`)
	if after := eval[string](b, lines); after != before {
		b.t.Errorf("the open menu changed from %s to %s", before, after)
	}
	b.tap(at)
	b.until(`all(".content").some((text) => text.innerText.includes("0,3"))`)
}

func newMessageHint(b *tab) {
	b.send("/memory help")
	b.until(`all(".message").length === 1`)
	b.send("/memory start")
	b.until(`control("3,3") && inView(control("3,3"))`)
	eval[bool](b, `new Promise((scrolled) => {
		const scroller = document.getElementById("scroller");
		requestAnimationFrame(() => {
			scroller.addEventListener("scroll", () => scrolled(true));
			scroller.scrollTop = 0;
		});
	})`)
	b.until(`document.getElementById("unread").hidden`)

	b.typeAs(0, "/memory privacy")
	b.until(`!document.getElementById("unread").hidden && document.getElementById("scroller").scrollTop === 0`)
	b.click(`document.getElementById("unread")`)
	b.until(`document.getElementById("unread").hidden && inView(all(".dismiss").at(-1))`)
}

func suggestionsCoverNoCard(b *tab) {
	b.send("/memory start")
	b.until(`control("3,3")`)
	b.keys("/memory pick ")
	b.until(`all("[role=option]").length >= 16 && all(".rows .control").every(inView)`)
	b.until(`box(document.getElementById("popup")).top >= box(document.getElementById("scroller")).bottom`)
}

func dismissedStaysAway(b *tab) {
	b.send("/memory start")
	b.until(`control("3,3")`)
	b.send("/memory help")
	b.press("Dismiss message")
	b.until(`all(".message").length === 1`)
	b.do(chromedp.Reload())
	b.until(`control("3,3") && all(".message").length === 1`)
}

func eightTabs(b *tab) {
	last := b
	for range 7 {
		last = b.another()
	}
	last.send("/memory start")
	last.until(`control("3,3")`)
	b.until(`control("3,3")`)
}

func sizeInAnySpelling(b *tab) {
	for channel, size := range []string{"Size:6x6", "SIZE: 6 × 6"} {
		b.sit(0, channel)
		b.send("/memory start " + size)
		b.until(`all(".opener").length > 0 && chat.includes("size:6")`)
	}
}

func controlsFitAThumb(b *tab) {
	const fit = `all(".rows .control, #sheet[open] button").every((e) => box(e).height >= 44 && box(e).width >= 44)`
	b.send("/memory start size:4x5")
	b.until(`control("3,4") && box(all(".content")[0]).width === 284 && ` + fit)
	b.sit(0, 1)
	b.send("/memory start size:6x6")
	b.click(`all(".opener")[0]`)
	b.until(`all("#sheet[open] button").length > 1 && ` + fit)
}

func fullLobby(b *tab) {
	b.send("/memory start mode:versus")
	for player := 1; player < len(b.players); player++ {
		b.sit(player, 0)
		b.press("Join")
		b.until(`all(".content").at(-1).innerText.includes(%q)`, b.players[player].Profile().Name)
	}
	b.do(chromedp.Reload())
	b.until(`chat.includes("6/6") && document.body.dataset.seat === %q`, fmt.Sprint(len(b.players)-1, "/0"))
}

func sendDropsTheKeyboard(b *tab) {
	b.do(chromedp.EmulateViewport(360, 640, chromedp.EmulateTouch))
	b.click(`document.getElementById("input")`)
	b.keys("/memory help")
	b.click(`document.getElementById("send")`)
	b.until(`control("Dismiss message") && focused.id !== "input"`)
	b.press("Dismiss message") // nor does it come back when the focused button goes
	b.until(`all(".message").length === 0 && focused.id !== "input"`)
	b.send("/memory start")
	b.until(`control("3,3") && focused.id !== "input"`)
}

// nothingSticksOut holds if the page does not scroll sideways and no text is cut off.
const nothingSticksOut = `all("html, #sidebar, #drawer-toggle, #scroller, pre, .row, .rows .control, #box, #suggestions, #suggestions *")
	.every((e) => e.scrollWidth <= e.clientWidth && box(e).right <= innerWidth)`

func commandsCanBeRead(b *tab) {
	b.do(chromedp.EmulateViewport(320, 640))
	b.click(`document.getElementById("slash")`)
	b.until(`all("[role=option] b")[0]?.innerText === "/memory start" && ` + nothingSticksOut)
	b.until(`box(all("[role=option]")[3]).bottom <= box(document.getElementById("suggestions")).bottom`)
}

func narrowPhone(b *tab) {
	b.do(chromedp.EmulateViewport(320, 640))
	b.until(nothingSticksOut)
	b.send("/memory start size:4x5")
	b.until(`control("3,4") && box(control("0,4")).y === box(control("0,0")).y && box(control("0,0")).width >= 44 && ` + nothingSticksOut)
	b.sit(5, 1)
	b.send("/memory start size:6x6")
	b.until(`all(".opener").length === 2 && gridInView(0) && ` + nothingSticksOut)
}

func cardsAlone(b *tab) {
	b.send("/memory daily")
	b.until(`control("3,4")`)
	const spots = `all(".cards .control").map((card) => [box(card).x, box(card).y].map(Math.round)).join()`
	before := eval[string](b, spots)
	b.press("Cards only")
	b.until(`all("pre").length === 0 && all(".cards .emoji").length === 20 && inView(all(".message")[0]) && %s === %q`, spots, before)
	back := eval[string](b, card(0).button()+".innerText")
	b.click(card(0).button())
	b.until(`all(".cards .primary .emoji").some((e) => e.innerText !== %q && box(e).height >= 19) && %s === %q`, back, spots, before)
	b.press("Show grid")
	b.until(`all("pre").length === 1 && control("3,4") && all(".cards .emoji").length === 1 && %s === %q`, spots, before)
}

func refusalGoesAway(b *tab) {
	b.send("/memory start")
	b.until(`control("3,3")`)
	release := b.keep("off the board")
	b.send("/memory pick 9,9")
	b.until(`chat.includes("off the board") && inView(all(".private")[0]) && !gridInView(0)`)
	release()
	b.until(`all(".message").length === 1 && gridInView(0) && inView(control("Quit"))`)
}
