package demo

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"memorybot/internal/test/testkit"
)

// startBrowser starts a Chromium that ends with the test.
func startBrowser(t *testing.T) context.Context {
	t.Helper()
	var path string
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, _ = exec.LookPath(name); path != "" {
			break
		}
	}
	if path == "" {
		testkit.Skip(t, "chromium is not on PATH: install it, on Debian with apt-get install chromium")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	if os.Geteuid() == 0 { // Chromium refuses to start as root otherwise
		options = append(options, chromedp.NoSandbox)
	}
	allocator, cancel := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(cancel)
	browser, cancel := chromedp.NewContext(allocator)
	t.Cleanup(cancel)
	if err := chromedp.Do(browser); err != nil {
		t.Fatal(err)
	}
	return browser
}

// tab is a browser tab that shows a demo. Its test fails on a script error, a
// breach of the content policy or a request to any other address.
type tab struct {
	*page
	url string
	t   *testing.T
	ctx context.Context
}

func openTab(browser context.Context, t *testing.T, revealDelay time.Duration) *tab {
	t.Helper()
	d, _ := start(t, revealDelay)
	return connect(browser, t, d.page, d.URL())
}

// another opens one more tab on the same demo.
func (b *tab) another() *tab {
	b.t.Helper()
	return connect(b.ctx, b.t, b.page, b.url)
}

// connect opens a page on a phone's screen.
func connect(browser context.Context, t *testing.T, p *page, url string) *tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(browser)
	var mu sync.Mutex
	var problems []string
	requests := 0
	t.Cleanup(func() {
		closeTab()
		mu.Lock()
		defer mu.Unlock()
		if len(problems) > 0 || requests == 0 {
			t.Errorf("after %d requests: %q", requests, problems)
		}
	})
	if err := chromedp.Listen(ctx, func(event any) {
		mu.Lock()
		defer mu.Unlock()
		switch e := event.(type) {
		case *network.EventRequestWillBeSent:
			requests++
			if !strings.HasPrefix(e.Request.URL, url+"/") {
				problems = append(problems, "a request to "+e.Request.URL)
			}
		case *runtime.EventExceptionThrown:
			problems = append(problems, e.ExceptionDetails.Exception.Description)
		case *log.EventEntryAdded:
			if e.Entry.Source == "security" {
				problems = append(problems, e.Entry.Text)
			}
		}
	}); err != nil {
		t.Fatal(err)
	}
	b := &tab{p, url, t, ctx}
	b.do(chromedp.EmulateViewport(360, 640), chromedp.Navigate(url))
	b.until(`document.body.dataset.seat === "0/0"`)
	return b
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, time.Minute)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

// shorthands are in scope in every expression that a test evaluates.
const shorthands = `
	const all = (selector) => [...document.querySelectorAll(selector)];
	const chat = document.getElementById("messages").innerText;
	const focused = document.activeElement;
	const box = (e) => e.getBoundingClientRect();
	const middle = (e) => ({X: box(e).x + box(e).width / 2, Y: box(e).y + box(e).height / 2});
	const inView = (e) => {
		const frame = box(document.getElementById("scroller")), r = box(e);
		return r.top >= frame.top && r.bottom <= frame.bottom && e.contains(document.elementFromPoint(r.x + r.width / 2, r.y + r.height / 2));
	};
	const gridInView = (line) => { // from that line of the ASCII board down
		const text = all("pre").at(-1).firstChild, rest = new Range();
		rest.selectNodeContents(text);
		rest.setStart(text, text.data.split("\n", line).join("\n").length + Math.sign(line));
		return box(rest).top >= box(document.getElementById("scroller")).top;
	};
	const control = (label) => all("#messages button").findLast((b) => b.offsetParent && b.innerText.trim() === label);`

func eval[T any](b *tab, expression string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T]("(async () => {"+shorthands+"return "+expression+"})()", chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatalf("%s: %v", expression, err)
	}
	return value
}

func (b *tab) until(condition string, args ...any) {
	b.t.Helper()
	condition = fmt.Sprintf(condition, args...)
	for deadline := time.Now().Add(30 * time.Second); !eval[bool](b, "Boolean("+condition+")"); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("never true: %s\nThe page says:\n%s", condition, eval[string](b, `document.querySelector("main").innerText`))
		}
	}
}

func (b *tab) keys(keys string) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(keys))
}

// enter presses Enter as a keyboard does. The keys method sends the character
// as an event of its own, which a page cannot cancel.
func (b *tab) enter() {
	b.t.Helper()
	key := input.DispatchKeyEventParams{Type: "keyDown", Key: "Enter", Text: "\r"}
	if _, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, key); err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) send(command string) {
	b.t.Helper()
	b.until(`!document.getElementById("form").open`) // its answer can show before it closes
	eval[bool](b, fmt.Sprintf(`Boolean(Object.assign(document.getElementById("input"), {value: %q}).focus())`, command))
	b.enter()
}

// glance is how long a player takes between two presses that they mean.
const glance = 600 * time.Millisecond

// point is a position on the screen.
type point struct{ X, Y float64 }

// middle waits for what an expression finds, scrolls to it and returns its middle.
func (b *tab) middle(expression string) point {
	b.t.Helper()
	b.until("%s", expression)
	return eval[point](b, `((e) => {
		e.scrollIntoView({block: "nearest"});
		return middle(e);
	})(`+expression+`)`)
}

// tap first moves the clock on, so that the bot never takes it for a double tap.
func (b *tab) tap(at point) {
	b.t.Helper()
	b.clock.Advance(glance)
	b.do(chromedp.MouseClickXY(at.X, at.Y))
}

func (b *tab) click(expression string) {
	b.t.Helper()
	b.tap(b.middle(expression))
}

func (b *tab) press(label string) {
	b.t.Helper()
	b.click(fmt.Sprintf("control(%q)", label))
}

func (b *tab) sit(player, channel int) {
	b.t.Helper()
	b.click(fmt.Sprintf(`document.getElementById("player-%d")`, player))
	if !eval[bool](b, fmt.Sprintf(`all("#channel-%d :checked").length > 0`, channel)) {
		b.click(`document.getElementById("drawer-toggle")`)
		b.click(fmt.Sprintf(`document.getElementById("channel-%d")`, channel))
	}
	b.until(`document.body.dataset.seat === "%d/%d"`, player, channel)
}

// speak chooses the seated player's language by script, since a headless browser draws no native list to click.
func (b *tab) speak(locale string) {
	b.t.Helper()
	player := b.players[eval[int](b, `Number(document.body.dataset.seat[0])`)]
	eval[bool](b, fmt.Sprintf(`Object.assign(document.getElementById("language"), {value: %q}).dispatchEvent(new Event("change"))`, locale))
	for deadline := time.Now().Add(30 * time.Second); player.Profile().Locale != locale; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("the player's language is %s, want %s", player.Profile().Locale, locale)
		}
	}
}

// card is the position of one of the 16 cards of the default board.
type card int

func (c card) String() string { return fmt.Sprintf("%d,%d", c/4, c%4) }

func (c card) button() string { return fmt.Sprintf(`all(".rows .control")[%d]`, int(c)) }

// turn presses a card once it is face down, and returns its face.
func (b *tab) turn(c card) string {
	b.t.Helper()
	b.until(`%s?.innerText === %q`, c.button(), c)
	b.click(c.button())
	b.until(`%s.innerText !== %q`, c.button(), c)
	return eval[string](b, c.button()+".innerText")
}
