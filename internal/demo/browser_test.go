package demo

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig/play"
	"memorybot/internal/test/testkit"
)

func TestInBrowser(t *testing.T) {
	browser := startBrowser(t)
	for _, tt := range []struct {
		name        string
		revealDelay time.Duration
		play        func(*tab)
	}{
		{"a typed miss disappears", 100 * time.Millisecond, typedMissDisappears},
		{"a whole game by buttons", time.Minute, wholeGameByButtons},
		{"keyboard only", time.Minute, keyboardOnly},
		{"players and channels", time.Minute, playersAndChannels},
		{"menus on a phone", time.Minute, menusOnAPhone},
		{"another language", time.Minute, anotherLanguage},
		{"names stay text", time.Minute, namesStayText},
		{"thinking and failing", time.Minute, thinkingAndFailing},
		{"a download", time.Minute, download},
		{"an open menu holds still", time.Minute, openMenuHoldsStill},
		{"a message below the view is hinted at", time.Minute, newMessageHint},
		{"suggestions cover no card", time.Minute, suggestionsCoverNoCard},
		{"a dismissed message stays away", time.Minute, dismissedStaysAway},
		{"eight tabs", time.Minute, eightTabs},
		{"a size in any spelling", time.Minute, sizeInAnySpelling},
		{"controls fit a thumb", time.Minute, controlsFitAThumb},
		{"a doubtful deck is corrected and played", time.Minute, doubtfulDeck},
		{"a typed list is put right", time.Minute, typedList},
		{"a full lobby", time.Minute, fullLobby},
		{"Send drops a phone's keyboard", time.Minute, sendDropsTheKeyboard},
		{"commands can be read on a phone", time.Minute, commandsCanBeRead},
		{"320 px", time.Minute, narrowPhone},
		{"cards alone with one tap", time.Minute, cardsAlone},
		{"the longest faces are in view", time.Minute, longestFaces},
		{"a refusal goes away", time.Minute, refusalGoesAway},
		{"practice from the welcome", time.Minute, practiceFromTheWelcome},
		{"an own deck in a direct message", time.Minute, ownDeckInADirectMessage},
	} {
		t.Run(tt.name, func(t *testing.T) { tt.play(openTab(browser, t, tt.revealDelay)) })
	}
}

// keep delays the deletion of a message with this text, so that it stays until the test has seen it.
func (b *tab) keep(text string) (release func()) {
	held, release := context.WithCancel(b.t.Context())
	b.discord.Intercept(func(call fakediscord.Call) fakediscord.Fault {
		if m, _ := b.channels[0].Message(call.Message); call.Route == fakediscord.DeleteByToken && strings.Contains(m.Content, text) {
			<-held.Done()
		}
		return fakediscord.Fault{}
	})
	return release
}

func typedMissDisappears(b *tab) {
	b.click(`document.getElementById("start")`)
	b.until(`control("3,3")`)
	release := b.keep("do not match")
	for first := card(0); ; first += 2 {
		pick := fmt.Sprintf("%v %v", first, first+1)
		b.send("/memory pick " + pick)
		b.until(`chat.includes("card:%s")`, pick)
		if eval[bool](b, `chat.includes("Cards do not match!")`) {
			break
		}
	}
	release()
	b.until(`all(".message").length === 1 && !chat.includes("Cards do not match!")`)
}

func wholeGameByButtons(b *tab) {
	b.send("/memory start")
	b.until(`control("3,3")`)
	g, err := play.Follow(b.channels[0].Messages(nil)[0])
	testkit.Must(b.t, err)
	for !g.Board.Complete() {
		next := g.Next()
		at := b.middle(card(next.Row*4 + next.Col).button())
		b.clock.Advance(glance)
		b.tapAndWait(at)
		testkit.Must(b.t, g.See(b.channels[0].Messages(nil)[0]))
	}
	b.until(`chat.includes("All pairs found")`)
	b.press("Play again")
	b.until(`all(".message").length === 2 && control("0,0")`)
}

func keyboardOnly(b *tab) {
	b.do(chromedp.EmulateViewport(1000, 720))
	for range 12 {
		if eval[bool](b, `focused.id === "input"`) {
			break
		}
		b.keys(kb.Tab)
	}
	b.keys("/star")
	b.until(`all("[aria-selected=true]")[0]?.innerText.startsWith("/memory start") && all("[role=option]").length === 1`)
	b.enter()
	b.keys("size:3")
	b.until(`all("[role=option]").length === 1 && all("[role=option]")[0].innerText.includes("3x4")`)
	b.keys(kb.ArrowDown + kb.Tab)
	b.enter()
	b.until(`control("2,3") && !control("3,0") && focused.value === ""`)

	b.do(chromedp.KeyEvent(kb.Tab+kb.Tab, chromedp.KeyModifiers(chromedp.ModifierShift))) // past the button that attaches
	b.until(`focused === control("Quit")`)
	b.keys(kb.ArrowUp + kb.ArrowUp + kb.ArrowRight)
	b.until(`focused === control("1,1")`)
	b.enter()
	b.until(`!control("1,1") && focused === %s`, card(5).button())

	// Another player moves the board to a new message, and focus follows it.
	old := eval[string](b, `all(".message")[0].dataset.id`)
	b.players[1].Type(b.channels[0], "/memory board")
	b.until(`all(".message")[0].dataset.id !== %q && focused === %s`, old, card(5).button())
	b.keys(kb.ArrowRight + " ")
	b.until(`!control("1,2")`)
}

func playersAndChannels(b *tab) {
	b.send("/memory help")
	b.until(`chat.includes("Only you can see this")`)
	b.sit(1, 0)
	b.until(`all(".message").length === 0 && !document.getElementById("welcome").hidden`)
	b.send("/memory-admin settings")
	b.until(`document.getElementById("notice").innerText.includes("not a command")`)

	b.send("/memory start opponent:@Player One")
	b.until(`control("Accept") && all(".pinged").length === 0`)
	b.sit(0, 1)
	b.until(`all(".message").length === 0`)
	b.sit(0, 0)
	b.until(`all(".pinged")[0]?.innerText.includes("@Player One")`)
	b.press("Dismiss message")
	b.press("Accept")
	b.until(`all(".message").length === 1 && control("0,0") && all("time.relative")[0].innerText.startsWith("in ")`)
}

func menusOnAPhone(b *tab) {
	b.send("/memory start size:6x6")
	b.click(`all(".opener")[0]`)
	b.until(`focused.innerText.includes("0,0")`)
	b.keys(kb.ArrowDown)
	b.enter()
	b.until(`/^0,1 [A-Z]$/m.test(chat) && focused === all(".opener")[0]`)
}

func anotherLanguage(b *tab) {
	const kana = `/[ぁ-んァ-ン]/`
	b.speak("ja")
	b.until(`document.getElementById("language").selectedOptions[0].text === "日本語"`)
	b.click(`document.getElementById("slash")`)
	b.until(`%s.test(all("[role=option]")[0]?.innerText)`, kana)
	b.keys(kb.Escape)
	b.send("/memory pick 0,0")
	b.until(`%s.test(all(".content:lang(ja)")[0]?.innerText)`, kana)

	// The language is the player's, not the page's.
	b.sit(1, 0)
	b.until(`document.getElementById("language").value === "en-US"`)
	b.send("/memory pick 0,0")
	b.until(`chat.includes("no game") && !%s.test(chat)`, kana)
	b.sit(0, 0)
	b.until(`document.getElementById("language").value === "ja"`)
}

func namesStayText(b *tab) {
	const name = "<img src=x>**b**`c`"
	b.players[0].SetProfile(fakediscord.Profile{Name: name})
	b.send("/memory start")
	b.turn(0)
	b.send("/memory stats")
	b.until(`all(".content")[1]?.innerText.includes(%q) && all(".origin img, .content img").length === 0`, name)
}

func thinkingAndFailing(b *tab) {
	b.send("/memory start")
	b.until(`control("0,0")`)
	b.discord.SilenceGateway()
	b.press("0,0")
	b.until(`chat.includes("This interaction failed")`)

	// The bot gets no events now, so the test sends the deferral itself.
	slow := b.players[0].Type(b.channels[0], "/memory help")
	res, err := http.Post(fmt.Sprintf("%s/api/v10/interactions/%s/%s/callback", b.discord.URL, slow.ID, slow.Token),
		"application/json", strings.NewReader(`{"type":5}`))
	if err != nil {
		b.t.Fatal(err)
	}
	res.Body.Close()
	b.until(`chat.includes("Memory is thinking")`)
}

func download(b *tab) {
	b.send("/memory privacy")
	b.press("Export")
	b.until(`all("a[download]").length === 1`)
	if file := eval[string](b, `(await fetch(all("a[download]")[0].href)).text()`); !strings.Contains(file, b.players[0].ID.String()) {
		b.t.Errorf("the export does not name the player: %s", file)
	}
	b.until(`(await fetch(all("a[download]")[0].href.replace("seats/0", "seats/1"))).status === 404`)
}
