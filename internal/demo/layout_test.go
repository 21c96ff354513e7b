package demo

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/fakediscordtest"
	"memorybot/internal/test/rig/play"
	"memorybot/internal/test/testkit"
)

// longNames are as long as Discord allows, in wide letters, and start differently.
var longNames = []string{"Wolfgang WAMMWAMMWAMM Mozart XVI", "Жозефина ШЩЮЖШЩЮЖ Александровна!", "Maximiliane Wilhelmine Wommelsem"}

// places is where the cards are. The screen is pinned to the end of the chat until the reader
// scrolls, and to its start after that, so the place on the screen and in the message both count.
const places = `JSON.stringify(all(".cards .control, .opener").map((card) =>
	[box(card).x, box(card).y, box(card).y - box(card.closest(".message")).y, box(card).width]))`

func TestCardsHoldStillAndTheResultIsInView(t *testing.T) {
	browser := startBrowser(t)
	for _, tt := range []struct {
		name, command string
		players       int
		topLine       int    // the first line of the grid that must be in view, where 0 has the column numbers
		result        string // a pattern for the ending's first line
	}{
		{"default", "/memory start", 1, 0, "All pairs found"},
		{"open", "/memory start", 3, 0, "wins!|It is a draw"},
		{"solo", "/memory start mode:solo style:vanish size:4x5", 1, 0, "All pairs found"},
		{"versus", "/memory start mode:versus", 3, 3, "wins!|It is a draw"},
		{"daily", "/memory daily", 1, 1, "All pairs found"}, // "Only you can see this" takes a line
		{"6x6 with emoji", "/memory start size:6x6 faces:emoji", 2, 0, "wins!|It is a draw"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			b := openTab(browser, t, 100*time.Millisecond)
			b.clock.Stop() // a miss then stays until the test has measured it
			for i, name := range longNames {
				b.players[i].SetProfile(fakediscord.Profile{Name: name})
			}
			g := b.deal(tt.command, b.players[1:tt.players]...)
			b.playMeasuring(g, tt.players, tt.topLine)
			b.until(`new RegExp(%q).test(all(".content p")[0].innerText) && inView(all(".content p")[0])`, tt.result)
			b.until(`all(".rows .control").length === 1 && all(".rows .control").every(inView)`)
		})
	}
}

// playMeasuring plays a game out, and after every change looks at where its cards are and what is in view.
func (b *tab) playMeasuring(g *play.Game, players, topLine int) {
	b.t.Helper()
	b.catchUp()
	first := eval[string](b, places)
	if first == "[]" {
		b.t.Fatal("there are no cards")
	}
	measure := func() {
		b.t.Helper()
		b.catchUp()
		if g.Board.Complete() {
			return
		}
		if now := eval[string](b, places); now != first {
			b.t.Fatalf("the cards moved\nfrom %s\n  to %s\nunder:\n%s", first, now, eval[string](b, "chat"))
		}
		b.until(`gridInView(%d) && all(".rows .control").every(inView)`, topLine)
	}
	measure()
	for turn := 0; !g.Board.Complete(); turn++ {
		player := turn % players
		for i, name := range longNames {
			if strings.Contains(g.Message.Content, "Turn: "+name[:2]) {
				player = i
			}
		}
		for range 2 {
			b.flip(g, player, g.Next())
			measure()
		}
		b.clock.Advance(time.Second)
		testkit.Eventually(b.t, "the miss going down", func() bool {
			m, _ := b.channels[0].Message(g.Message.ID)
			return g.See(m) == nil && len(g.Board.Unmatched()) == 0
		})
		measure()
	}
}

func TestRefusedChoiceDoesNotStaySelected(t *testing.T) {
	b := openTab(startBrowser(t), t, time.Minute)
	b.typeAs(1, "/memory start size:6x6 mode:solo")
	b.until(`all(".opener").length > 0`)
	placeholder := eval[string](b, `all(".opener")[0].innerText`)
	b.click(`all(".opener")[0]`)
	b.click(`all("#lines button")[1]`)
	b.until(`all(".private").length === 1 && all(".opener")[0].innerText === %q`, placeholder)
}

// deal has the first player start a game. If that opens a lobby, the others join and it begins.
func (b *tab) deal(command string, others ...*fakediscord.User) *play.Game {
	b.t.Helper()
	m := fakediscordtest.Answer(b.t, b.players[0].Type(b.channels[0], command)).Message
	if _, isLobby := m.Component("Join"); isLobby {
		for _, other := range others {
			m = fakediscordtest.Answer(b.t, other.Press(m, "Join")).Message
		}
		m = fakediscordtest.Answer(b.t, b.players[0].Press(m, "Begin")).Message
	}
	g, err := play.Follow(m)
	testkit.Must(b.t, err)
	return g
}

// flip turns a card as a player who is on another device.
func (b *tab) flip(g *play.Game, player int, c play.Card) {
	b.t.Helper()
	b.clock.Advance(glance)
	_, err := g.Flip(b.t.Context(), b.players[player], play.Pressing, c)
	testkit.Must(b.t, err)
}

// catchUp waits until the page shows what the first player's first channel holds now.
func (b *tab) catchUp() {
	b.t.Helper()
	testkit.Eventually(b.t, "the page catching up", func() bool {
		var want []string
		for _, m := range b.channels[0].Messages(b.players[0]) {
			want = append(want, m.ID.String()+"/"+strconv.Itoa(len(m.Earlier)))
		}
		return eval[string](b, `all(".message").map(({dataset}) => dataset.id + "/" + dataset.version).join()`) == strings.Join(want, ",")
	})
}
