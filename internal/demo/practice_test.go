package demo

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"memorybot/internal/test/fakediscordtest"
	"memorybot/internal/test/testkit"
)

// A pair's faces end in the same digit. Some just fit a button, and some fit none.
const longPairs = `das Eichhörnchen 1 = Chipmunk 1
WAMMWAMM 2 = ЩЮЖШЩЮЖ 2
Wie komme ich am besten zum Hauptbahnhof? 3 = How do I get to the station? 3
吾輩は猫である4 = I am a cat 4
i 5 = illicit little lilies 5
Sehenswürdigkeit 6 = sight 6`

func TestPracticeHoldsStillAndNoRowWraps(t *testing.T) {
	b := openTab(startBrowser(t), t, time.Minute)
	b.discord.Upload("long.txt", []byte(longPairs))
	fakediscordtest.Answer(t, b.players[0].Type(b.channels[1], "/memory-admin deck add name:long file:long.txt"))
	for _, locale := range botLocales(seat{b.players[0], b.channels[0]}) {
		b.speak(locale)
		b.typeAs(0, "/memory practice deck:long")
		testkit.Eventually(t, "the old board going", func() bool { return len(b.channels[0].Messages(b.players[0])) == 1 })
		b.catchUp()
		b.practiseMeasuring(locale)
	}
}

// practiseMeasuring clears a board. It begins with a wrong try, so that there is always another.
func (b *tab) practiseMeasuring(locale string) {
	b.t.Helper()
	type place struct{ X, Y, InMessage float64 }
	const places = `all(".rows .control").map((e) => ({X: box(e).x, Y: box(e).y, InMessage: box(e).y - box(e.closest(".message")).y}))`
	first, board := eval[[]place](b, places), b.channels[0].Messages(b.players[0])[0]
	for row := 0; row < len(first); row += 2 {
		if first[row].Y != first[row+1].Y {
			b.t.Errorf("%s: a row wraps: %v", locale, board.Rows[row/2])
		}
	}
	buttons := board.Components()
	press := func(i int) {
		b.clock.Advance(glance)
		fakediscordtest.Answer(b.t, b.players[0].Press(board, buttons[i].CustomID))
		b.catchUp()
		// Next is not quite as wide as Stop, which shifts its neighbour by less than a letter.
		near := func(a, b place) bool { return a.Y == b.Y && a.InMessage == b.InMessage && math.Abs(a.X-b.X) < 8 }
		if now := eval[[]place](b, places); !slices.EqualFunc(first, now, near) {
			b.t.Errorf("%s: the buttons moved\nfrom %v\n  to %v\nunder:\n%s", locale, first, now, eval[string](b, "chat"))
		}
		b.until(`all(".rows .control").every(inView) && all(".content p").slice(-2).every(inView)`)
	}
	var pairs []byte
	for _, button := range buttons {
		face := strings.Trim(button.Label, "\u200b\u2002")
		if _, written, numbered := strings.Cut(board.Content, "**"+face+"** "); numbered {
			face, _, _ = strings.Cut(written, "\n")
		}
		pairs = append(pairs, face[len(face)-1])
	}
	answer := func(prompt int, right bool) int {
		i := 1
		for (pairs[i] == pairs[prompt]) != right {
			i += 2
		}
		return i
	}
	press(answer(0, false))
	press(0)
	for prompt := 0; prompt < 8; prompt += 2 {
		press(prompt)
		press(answer(prompt, true))
	}
	b.until(`all(".success").length === 8`)
}

func ownDeckInADirectMessage(b *tab) {
	const direct = 2
	b.sit(1, direct)
	b.send("/memory deck add name:My words")
	b.until(`focused.matches("#form[open] textarea")`)
	eval[string](b, fmt.Sprintf(`all("textarea")[0].value = %q`, "# Week 1\n"+longPairs))
	b.click(`all("#form [type=submit]")[0]`)
	b.until(`chat.includes("Added My words")`)
	b.send("/memory start size:3x4")
	b.until(`control("2,3")`)
	b.sit(2, direct)
	b.until(`chat === ""`)

	b.sit(1, 0)
	b.click(`document.getElementById("input")`)
	for _, typed := range []string{"/memory practice deck:my", "lesson:week"} {
		b.keys(typed)
		b.click(fmt.Sprintf(`all("[role=option]").find((line) => line.innerText.includes("6 pairs") && line.innerText.toLowerCase().includes(%q))`, typed[strings.Index(typed, ":")+1:]))
	}
	b.click(`document.getElementById("send")`)
	b.until(`chat.includes("👤 My words · Week 1") && all(".rows .control").length === 10`)
}

func practiceFromTheWelcome(b *tab) {
	b.until(`inView(document.getElementById("start")) && inView(document.getElementById("practice"))`)
	b.click(`document.getElementById("practice")`)
	b.click(`all(".rows .control")[8]`)
	b.until(`chat.includes("Known: 0 of") && control("Go on")`)
}
