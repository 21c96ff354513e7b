package demo

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"memorybot/internal/test/fakediscordtest"
)

func TestAnEveningByTheNextEventButton(t *testing.T) {
	b := openTab(startBrowser(t), t, time.Minute)
	b.do(chromedp.EmulateViewport(320, 640))
	b.jump(time.Until(time.Now().Truncate(24 * time.Hour).Add(24 * time.Hour))) // so that the example's start is not this minute
	b.skipToEvent()
	b.until(`document.getElementById("notice").innerText.includes("No event") && document.getElementById("input").value && ` + nothingSticksOut)
	b.click(`document.getElementById("send")`)
	b.until(`chat.includes("2 rounds of") && all(".content time").length === 3`)

	b.skipToEvent()
	b.until(`document.body.dataset.seat === "0/1" && all(".pinged .mention")[0]?.innerText === "@Players"`)
	b.press("Play")
	b.press("0,0")
	b.until(`!control("0,0")`)
	for _, next := range []string{"Next round", "Round 2 of 2"} {
		b.skipToEvent()
		b.until(`chat.includes(%q)`, next)
	}
	b.until(`all(".pinged").length === 1`)
	b.sit(5, 1)
	b.until(`chat.includes("Round 2 of 2") && all(".pinged").length === 0`)
}

func TestHastyJumpsMissNoStart(t *testing.T) {
	d, _ := start(t, time.Minute)
	p := d.page
	admin, games := seat{p.players[0], p.channels[0]}, p.channels[1]
	for _, day := range []int{2, 3} {
		date := p.clock.Now().AddDate(0, 0, day).Format(time.DateOnly)
		fakediscordtest.Answer(t, admin.player.Type(admin.channel, fmt.Sprintf("/memory-admin event add name:%d channel:#games when:%s 19:00 duration:7d", day, date)))
	}
	for i, want := range []int{1, 1, 1, 1, -1} { // two starts and two ends
		if got, err := p.nextEvent(httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/", nil), admin, struct{}{}); got != want || err != nil {
			t.Fatalf("jump %d leads to channel %d, %v; want %d", i, got, err, want)
		}
	}
	if posts := games.Messages(admin.player); len(posts) != 2 {
		t.Errorf("%d posts, want one for each event", len(posts))
	}
}

func (b *tab) skipToEvent() {
	b.t.Helper()
	b.click(`document.getElementById("drawer-toggle")`)
	b.until(`all("#jumps button").every((e) => box(e).y === box(all("#jumps button")[0]).y && box(e).right <= innerWidth)`)
	b.click(`document.getElementById("next-event")`)
	b.until(`!document.getElementById("drawer").offsetParent`)
}
