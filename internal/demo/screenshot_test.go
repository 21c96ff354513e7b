package demo

import (
	"flag"
	"os"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

var screenshot = flag.String("screenshot", "", "save a picture of a game in progress to this `file`")

// TestGameInProgress plays up to the moment in docs/demo.png. To renew that:
//
//	go test ./internal/demo -run TestGameInProgress -screenshot ../../docs/demo.png
func TestGameInProgress(t *testing.T) {
	b := openTab(startBrowser(t), t, time.Minute)
	b.send("/memory start faces:emoji")
	b.playUntilPairs(3)
	b.until(`chat.includes("Cards match! You get a point!") && all(".message").length === 1`)
	if *screenshot != "" {
		b.do(chromedp.EmulateViewport(960, 800, chromedp.EmulateScale(2)))
		b.capture(*screenshot, "dark")
	}
}

// playUntilPairs has the two players take turns, with a perfect memory.
func (b *tab) playUntilPairs(pairs int) {
	seen := map[string]card{}
	player, next := 0, card(0)
	for ; pairs > 0; player = 1 - player {
		b.sit(player, 0)
		first := next
		face := b.turn(first)
		next++
		if twin, known := seen[face]; known {
			b.turn(twin)
			pairs--
			continue
		}
		seen[face] = first
		second := b.turn(next)
		if _, known := seen[second]; second == face {
			pairs--
		} else if known {
			b.click(seen[second].button()) // a new turn hides the miss, so its twin can be pressed again
			b.turn(next)
			pairs--
		}
		seen[second] = next
		next++
	}
}

func (b *tab) capture(file, scheme string) {
	b.t.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
	if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features}); err != nil {
		b.t.Fatal(err)
	}
	picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	if err == nil {
		err = os.WriteFile(file, picture, 0o644)
	}
	if err != nil {
		b.t.Fatal(err)
	}
}
