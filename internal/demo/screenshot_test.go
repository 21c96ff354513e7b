package demo

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"os"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"memorybot/internal/calendar"
	"memorybot/internal/cards"
	"memorybot/internal/fakediscord"
	"memorybot/internal/test/fakediscordtest"
	"memorybot/internal/test/rig/play"
	"memorybot/internal/test/testkit"
)

var screenshot = flag.String("screenshot", "", "save a picture of three phones to this `file`")

// TestGameInProgress plays up to the moments in docs/demo.png. To renew that:
//
//	go test ./internal/demo -run TestGameInProgress -screenshot ../../docs/demo.png
func TestGameInProgress(t *testing.T) {
	browser := startBrowser(t)
	var screens []image.Image
	for _, scene := range []struct {
		scheme string
		play   func(*tab)
	}{{"dark", gameOfTwo}, {"light", dailyInCardsAlone}, {"dark", sharedResults}} {
		b := openTab(browser, t, time.Minute)
		for i, name := range []string{"Ada", "Grace", "Alan"} {
			b.players[i].SetProfile(fakediscord.Profile{Name: name})
		}
		const animals = 1
		for cards.ThemeOf(calendar.DayOf(b.clock.Now())) != animals {
			b.clock.Advance(24 * time.Hour)
		}
		b.do(chromedp.EmulateViewport(360, 672, chromedp.EmulateScale(1.5)))
		eval[bool](b, `Boolean(focused.blur())`)
		scene.play(b)
		if *screenshot != "" {
			b.capture(*screenshot, scene.scheme)
			saved, err := os.ReadFile(*screenshot)
			testkit.Must(t, err)
			screen, err := png.Decode(bytes.NewReader(saved))
			testkit.Must(t, err)
			screens = append(screens, screen)
		}
	}
	if *screenshot != "" {
		var file bytes.Buffer
		testkit.Must(t, (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, sideBySide(screens)))
		testkit.Must(t, os.WriteFile(*screenshot, file.Bytes(), 0o644))
	}
}

// findPairs has the first few players take turns until so many pairs are found.
func (b *tab) findPairs(g *play.Game, players, pairs int) {
	b.t.Helper()
	for player := 0; g.Board.Found() < pairs; player = (player + 1) % players {
		b.flip(g, player, g.Next())
		b.flip(g, player, g.Next())
	}
}

func gameOfTwo(b *tab) {
	b.findPairs(b.deal("/memory start"), 2, 4)
	b.until(`all(".cards .success").length === 8 && chat.includes("found a pair!")`)
}

func dailyInCardsAlone(b *tab) {
	b.shareDaily(1, 0)
	g := b.deal("/memory daily")
	b.findPairs(g, 1, 6)
	b.flip(g, 0, g.Next())
	fakediscordtest.Answer(b.t, b.players[0].Press(g.Message, "Cards only"))
	b.until(`all(".cards .success .emoji").length === 12 && control("Show grid")`)
}

func sharedResults(b *tab) {
	b.shareDaily(1, 0)
	b.shareDaily(2, 3)
	b.until(`all(".message").length === 2 && inView(control("Play today's board"))`)
}

// shareDaily has a player waste some turns on the daily board, finish it and share the result.
func (b *tab) shareDaily(player, wasted int) {
	b.t.Helper()
	g, err := play.Follow(fakediscordtest.Answer(b.t, b.players[player].Type(b.channels[0], "/memory daily")).Message)
	testkit.Must(b.t, err)
	for range wasted {
		two := g.Board.InPlay()
		b.flip(g, player, two[0])
		b.flip(g, player, two[1])
	}
	for !g.Board.Complete() {
		b.clock.Advance(time.Second)
		b.flip(g, player, g.Next())
	}
	b.clock.Advance(time.Minute)
	fakediscordtest.Answer(b.t, b.players[player].Press(g.Message, "Share"))
}

// sideBySide frames screens as phones, on a clear background.
func sideBySide(screens []image.Image) image.Image {
	const bezel, gap, radius = 8, 36, 28
	frame := screens[0].Bounds().Inset(-bezel).Add(image.Pt(bezel, bezel))
	all := image.NewNRGBA(image.Rect(0, 0, len(screens)*(frame.Dx()+gap)-gap, frame.Dy()))
	for _, screen := range screens {
		grey := image.NewUniform(color.RGBA{0x56, 0x5a, 0x6b, 0xff})
		draw.DrawMask(all, frame, grey, image.Point{}, rounded(frame, radius+bezel), frame.Min, draw.Over)
		inside := frame.Inset(bezel)
		draw.DrawMask(all, inside, screen, image.Point{}, rounded(inside, radius), inside.Min, draw.Over)
		frame = frame.Add(image.Pt(frame.Dx()+gap, 0))
	}
	return all
}

// rounded is a mask that cuts off a rectangle's corners.
func rounded(r image.Rectangle, radius int) image.Image {
	mask, core := image.NewAlpha(r), r.Inset(radius)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			out := math.Hypot(float64(max(core.Min.X-x, 0, x+1-core.Max.X)), float64(max(core.Min.Y-y, 0, y+1-core.Max.Y)))
			mask.SetAlpha(x, y, color.Alpha{uint8(255 * min(max(float64(radius)+1-out, 0), 1))})
		}
	}
	return mask
}

// capture saves the screen as a PNG, in a colour scheme.
func (b *tab) capture(file, scheme string) {
	b.t.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
	testkit.Must(b.t, err)
	b.until(`document.documentElement.style.colorScheme === %q`, scheme)
	picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	testkit.Must(b.t, err)
	testkit.Must(b.t, os.WriteFile(file, picture, 0o644))
}
