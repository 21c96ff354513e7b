package demo

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"memorybot/internal/cards"
	"memorybot/internal/deck"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

var screenshot = flag.String("screenshot", "", "save a picture of a game in progress to this `file`")

// TestGameInProgress plays up to the moment in docs/demo.png. To renew that:
//
//	go test ./internal/demo -run TestGameInProgress -screenshot ../../docs/demo.png
func TestGameInProgress(t *testing.T) {
	b := openTab(startBrowser(t), t, time.Minute)
	b.send("/memory race deck:sums duration:10m")
	b.until(`control("Play")`)
	b.send("/memory start deck:flags size:3x4")
	b.playFlags(3)
	b.until(`chat.includes("found a pair!") && all(".message").length === 2`)
	if *screenshot != "" {
		b.do(chromedp.EmulateViewport(960, 1060, chromedp.EmulateScale(1.5)))
		b.capture(*screenshot, "dark")
	}
}

// playFlags has two players take turns with a perfect memory, until they have found so many pairs.
func (b *tab) playFlags(pairs int) {
	flags, _ := deck.FindBuiltIn("flags")
	countries := flags.Deck("en-US")
	turn := func(card int) (country int) {
		button := fmt.Sprintf(`all(".cards .control")[%d]`, card)
		b.click(button)
		written := fmt.Sprintf(`chat.match(/^%d,%d (.+)$/m)?.[1]`, card/4, card%4)
		b.until("%s", written)
		face := cards.Face(strings.TrimSpace(eval[string](b, written)))
		return slices.IndexFunc(countries, func(e deck.Entry) bool { return slices.Contains(e.Pair[:], face) })
	}
	seen := map[int]int{} // the card on which each country was met
	for player, next := 0, 0; pairs > 0; player, next = 1-player, next+1 {
		b.sit(player, 0)
		first := turn(next)
		if partner, known := seen[first]; known {
			turn(partner)
			pairs--
			continue
		}
		seen[first] = next
		next++
		second := turn(next)
		if partner, known := seen[second]; known {
			if pairs--; second != first {
				turn(partner) // a new turn hides the miss
				turn(next)
			}
		}
		seen[second] = next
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
