package e2e

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"memorybot/internal/rig"
	"memorybot/internal/rig/play"
	"memorybot/internal/standin"
)

// forever is a delay that no test waits out.
const forever = time.Minute

// party is a bot, a channel and three members. Deals are random, so its helpers
// play on until the board offers what a test needs.
type party struct {
	*rig.Rig
	t             *testing.T
	here          *standin.Channel
	ann, bob, cat *standin.User
}

// newParty also makes the test parallel.
func newParty(t *testing.T, options rig.Options) *party {
	t.Helper()
	t.Parallel()
	return partyOf(t, rig.Start(t, options))
}

func partyOf(t *testing.T, r *rig.Rig) *party {
	return &party{r, t, r.Channel(), r.Member("Ann"), r.Member("Bob"), r.Member("Cat")}
}

// in returns the same party, meeting elsewhere.
func (p *party) in(channel *standin.Channel) *party {
	moved := *p
	moved.here = channel
	return &moved
}

func typedAndPressed(t *testing.T, test func(*testing.T, play.Input)) {
	t.Parallel()
	for _, by := range []play.Input{play.Typing, play.Pressing} {
		t.Run(by.String(), func(t *testing.T) { test(t, by) })
	}
}

func (p *party) check(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p *party) run(u *standin.User, line string) standin.Message {
	p.t.Helper()
	return p.Visible(u.Type(p.here, line)).Message
}

func (p *party) press(u *standin.User, m standin.Message, button string) standin.Message {
	p.t.Helper()
	return p.Visible(u.Press(m, button)).Message
}

func (p *party) pick(u *standin.User, text string) *standin.Interaction {
	return u.Command(p.here, "memory pick", standin.Args{"card": text})
}

// deal has Ann start a game.
func (p *party) deal(options string) *play.Game {
	p.t.Helper()
	return p.Follow(p.ann.Type(p.here, "/memory start "+options))
}

// versus has Ann open a lobby, and begin once the others have joined.
func (p *party) versus(options string, others ...*standin.User) *play.Game {
	p.t.Helper()
	lobby := p.run(p.ann, "/memory start mode:versus "+options)
	for _, u := range others {
		lobby = p.press(u, lobby, "Join")
	}
	return p.Follow(p.ann.Press(lobby, "Begin"))
}

// see takes in the board that an interaction is answered with.
func (p *party) see(g *play.Game, i *standin.Interaction) standin.Message {
	p.t.Helper()
	p.check(g.See(p.Visible(i).Message))
	return g.Message
}

// flip turns cards one by one, and returns the last answer.
func (p *party) flip(g *play.Game, u *standin.User, by play.Input, cards ...play.Card) standin.Message {
	p.t.Helper()
	for _, card := range cards {
		_, err := g.Flip(p.Context(), u, by, card)
		p.check(err)
	}
	return g.Message
}

func (p *party) turn(g *play.Game, u *standin.User, by play.Input) (matched bool) {
	p.t.Helper()
	matched, err := g.Turn(p.Context(), u, by)
	p.check(err)
	return matched
}

func (p *party) finish(g *play.Game, u *standin.User, by play.Input) standin.Message {
	p.t.Helper()
	p.check(g.Finish(p.Context(), u, by))
	return g.Message
}

// miss plays until a turn misses, and returns that answer.
func (p *party) miss(g *play.Game, u *standin.User, by play.Input) standin.Message {
	p.t.Helper()
	return p.playUntil(g, u, by, false)
}

// match plays until a turn matches, and returns that answer.
func (p *party) match(g *play.Game, u *standin.User, by play.Input) standin.Message {
	p.t.Helper()
	return p.playUntil(g, u, by, true)
}

func (p *party) playUntil(g *play.Game, u *standin.User, by play.Input, matched bool) standin.Message {
	p.t.Helper()
	for {
		if p.turn(g, u, by) == matched {
			return g.Message
		}
	}
}

// mismatch plays a miss, and returns its cards, which will miss again.
func (p *party) mismatch(g *play.Game, u *standin.User) (a, b play.Card) {
	p.t.Helper()
	p.miss(g, u, play.Pressing)
	up := g.Board.Unmatched()
	return up[0], up[1]
}

// pair turns new cards until it knows a pair that is still in play.
func (p *party) pair(g *play.Game, u *standin.User) (a, b play.Card) {
	p.t.Helper()
	for {
		for _, card := range g.Board.InPlay() {
			if partner, known := g.Partner(card); known {
				return card, partner
			}
		}
		p.flip(g, u, play.Pressing, g.Unseen()[:2]...)
	}
}

// says fails unless a message holds each phrase, in this order.
func (p *party) says(m standin.Message, phrases ...string) {
	p.t.Helper()
	rest := m.Content
	for _, phrase := range phrases {
		var found bool
		if _, rest, found = strings.Cut(rest, phrase); !found {
			p.t.Fatalf("want %q in this order, got:\n%s", phrases, m.Content)
		}
	}
}

// number reads the figure that a pattern's group finds in a message.
func (p *party) number(m standin.Message, pattern string) int {
	p.t.Helper()
	found := regexp.MustCompile(pattern).FindStringSubmatch(m.Content)
	if found == nil {
		p.t.Fatalf("no %s in:\n%s", pattern, m.Content)
	}
	n, err := strconv.Atoi(found[1])
	p.check(err)
	return n
}

func (p *party) wantNumber(m standin.Message, pattern string, want int) {
	p.t.Helper()
	if got := p.number(m, pattern); got != want {
		p.t.Errorf("%s is %d, want %d, in:\n%s", pattern, got, want, m.Content)
	}
}

func (p *party) wantTurns(m standin.Message, want int) {
	p.t.Helper()
	p.wantNumber(m, `Turns: (\d+)`, want)
}

func (p *party) wantPoints(m standin.Message, u *standin.User, want int) {
	p.t.Helper()
	p.wantNumber(m, u.Profile().Name+`: \*\*(\d+)`, want)
}

// wantRanked checks a member's points on the leaderboard.
func (p *party) wantRanked(u *standin.User, points int) {
	p.t.Helper()
	page := p.run(u, "/memory leaderboard")
	if points > 0 {
		p.wantNumber(page, u.Profile().Name+` · (\d+) point`, points)
	} else if regexp.MustCompile(u.Profile().Name + ` · [1-9]`).MatchString(page.Content) {
		p.t.Errorf("points from nowhere:\n%s", page.Content)
	}
}

// refused fails unless the answer is private, has no board and holds the phrases.
func (p *party) refused(i *standin.Interaction, phrases ...string) {
	p.t.Helper()
	answer := p.Answer(i)
	reply := answer.Message
	if answer.Deferred && !reply.Ephemeral { // a refusal follows a public placeholder
		reply = p.awaitMessage("a refusal follows", func(m standin.Message) bool { return m.Ephemeral && m.ID > i.ID })
	}
	if !reply.Ephemeral || strings.Contains(reply.Content, "```") {
		p.t.Fatalf("want a private refusal that says %q, got:\n%s", phrases, reply.Content)
	}
	p.says(reply, phrases...)
}

// unchanged fails if what happens in act changes the channel's board.
func (p *party) unchanged(g *play.Game, act func()) {
	p.t.Helper()
	before := p.Settle(g)
	act()
	if after := p.Settle(g); after.ID != before.ID || after.Content != before.Content {
		p.t.Errorf("the board was:\n%s\nand is now:\n%s", before.Content, after.Content)
	}
}

// awaitMessage waits until the channel has held a wanted message, and returns the newest.
func (p *party) awaitMessage(what string, wanted func(standin.Message) bool) (found standin.Message) {
	p.t.Helper()
	p.Await(what, func() bool {
		for _, found = range slices.Backward(p.here.History()) {
			if wanted(found) {
				return true
			}
		}
		return false
	})
	return found
}

// awaitText waits until a standing message holds a phrase.
func (p *party) awaitText(phrase string) standin.Message {
	p.t.Helper()
	return p.awaitMessage("a message says "+phrase, func(m standin.Message) bool {
		return m.Deleted.IsZero() && strings.Contains(m.Content, phrase)
	})
}

// awaitDeleted waits until a message is gone, and returns its record.
func (p *party) awaitDeleted(m standin.Message) standin.Message {
	p.t.Helper()
	return p.awaitMessage("the message is deleted", func(now standin.Message) bool { return now.ID == m.ID && !now.Deleted.IsZero() })
}

// wantAlone fails unless the channel settles on the game's board and no other public message.
func (p *party) wantAlone(g *play.Game) standin.Message {
	p.t.Helper()
	board := p.Settle(g)
	if len(p.here.Messages(nil)) != 1 {
		p.t.Errorf("want one message, got:\n%s", play.Transcript(p.here, nil))
	}
	return board
}

// wantUp fails unless exactly these unmatched cards show, given in the board's order.
func (p *party) wantUp(g *play.Game, cards ...play.Card) {
	p.t.Helper()
	if up := g.Board.Unmatched(); !slices.Equal(up, cards) {
		p.t.Fatalf("want %v up, got:\n%s", cards, g.Message.Content)
	}
}

// versions lists all that a message has shown, oldest first.
func versions(m standin.Message) []standin.Version {
	return append(slices.Clone(m.Earlier), standin.Version{Content: m.Content, Rows: m.Rows, Shown: m.Changed})
}

func at(row, col int) play.Card { return play.Card{Row: row, Col: col} }

func both(a, b play.Card) string { return a.String() + " " + b.String() }
