package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"memorybot/bot"
	"memorybot/internal/fakediscord"
	"memorybot/internal/match"
	"memorybot/internal/records"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

func TestCommandsWithoutAGameAreRefused(t *testing.T) {
	p := newParty(t, rig.Options{})
	for _, line := range []string{"/memory pick 0,0", "/memory quit", "/memory board"} {
		p.refused(p.ann.Type(p.here, line), "no game", "/memory start")
	}
}

func TestASecondStartLeavesTheGameAlone(t *testing.T) {
	p := newParty(t, rig.Options{})
	g := p.deal(p.ann, "")
	p.flip(g, p.ann, play.Typing, at(0, 0))
	p.unchanged(g, func() {
		for _, options := range []string{"", "mode:versus", "opponent:@Cat", "computer:easy"} {
			p.refused(p.bob.Type(p.here, "/memory start "+options), "has a game running", "/memory pick")
		}
	})
}

func TestBadCardsAreRefusedWithTheCauseAndAnExample(t *testing.T) {
	p := newParty(t, rig.Options{})
	g := p.deal(p.ann, "")
	refuseAll := func() {
		for text, cause := range map[string]string{
			"b3": "letters", "-1,2": "off the board", "4,0": "off the board", "0,4": "off the board", "2": "row and a column",
			"99999999999999999999,1": "off the board", "@everyone": "", "```": "", "1,1 4,4": "off the board", "1,1 1,2 1,3": "two cards",
		} {
			p.refused(p.pick(p.ann, text), cause, "`2,3")
		}
	}
	p.unchanged(g, refuseAll)
	p.flip(g, p.ann, play.Typing, at(0, 0))
	p.unchanged(g, refuseAll)
	p.turn(g, p.ann, play.Typing)
	p.wantTurns(g.Message, 1)
}

func TestARefusedSecondCardLeavesTheFirstUp(t *testing.T) {
	p := newParty(t, rig.Options{})
	g := p.deal(p.ann, "")
	stale := g.Message
	p.match(g, p.bob, play.Pressing)
	matched, down := g.Board.Up()[0], g.Board.Down()
	p.flip(g, p.ann, play.Pressing, down[0])
	p.unchanged(g, func() {
		p.refused(p.pick(p.ann, down[0].String()), "same card")
		p.refused(p.pick(p.ann, matched.String()), "already matched")
		p.refused(play.Press(p.ann, stale, matched), "already matched")
		p.refused(p.pick(p.ann, both(down[1], down[2])), "already up")
		p.refused(p.pick(p.bob, down[1].String()), "not your turn", "Ann")
		p.refused(p.pick(p.bob, both(down[1], down[2])), "not your turn")
		p.refused(play.Press(p.bob, g.Message, down[1]), "not your turn")
		p.refused(play.Press(p.bob, g.Message, down[0]), "not your turn")
	})
	p.wantUp(g, down[0])
	p.wantTurns(p.flip(g, p.ann, play.Typing, down[1]), g.Turns)
}

func TestATwoCardPickIsAllOrNothing(t *testing.T) {
	p := newParty(t, rig.Options{})
	g := p.deal(p.ann, "")
	p.match(g, p.ann, play.Typing)
	matched, down := g.Board.Up()[0], g.Board.Down()[0]
	p.unchanged(g, func() {
		p.refused(p.pick(p.ann, both(down, matched)), "already matched")
		p.refused(p.pick(p.ann, both(matched, down)), "already matched")
		p.refused(p.pick(p.ann, both(down, down)), "same card")
	})
	p.wantTurns(p.see(g, p.ann.Type(p.here, "/memory board")), g.Turns)
	p.wantUp(g)
}

func TestAFloodIsRefusedAndHoldsUpNobodyElse(t *testing.T) {
	p := newParty(t, rig.Options{RateLimit: 2})
	var flood []*fakediscord.Interaction
	for range 20 {
		flood = append(flood, p.bob.Type(p.here, "/memory help"))
	}
	p.deal(p.ann, "")
	tooFast := 0
	for _, sent := range flood {
		if answer := p.Answer(sent); answer.Ephemeral && strings.Contains(answer.Content, "too fast") {
			tooFast++
		}
	}
	if tooFast < 10 || tooFast > 18 {
		t.Errorf("%d of 20 commands were too fast for a limit of 2 a second", tooFast)
	}
}

func TestButtonsOfAnotherGameChangeNothing(t *testing.T) {
	p := newParty(t, rig.Options{})
	old := p.deal(p.ann, "").Message
	elsewhere := p.in(p.Channel())
	foreign := elsewhere.deal(p.ann, "")
	p.ask(p.ann, "/memory quit")
	p.refused(p.ann.Press(old, "0,0"), "ended")

	g := p.deal(p.ann, "")
	card, _ := foreign.Message.Component("0,0")
	elsewhere.unchanged(foreign, func() {
		p.unchanged(g, func() {
			p.refused(p.ann.Press(old, "0,0"), "ended")
			p.refused(p.ann.Press(old, "Quit"), "ended")
			p.refused(p.ann.Forge(p.here, g.Message, card.CustomID), "not in this channel")
			p.refused(p.ann.Forge(p.here, g.Message, "from-a-later-release"), "do not know")
		})
	})
}

func TestOptionsThatMakeNoSenseTogetherAreRefused(t *testing.T) {
	p := newParty(t, rig.Options{})
	robot := p.NewUser(fakediscord.Profile{Name: "Robot", Bot: true})
	for options, cause := range map[string]string{
		"opponent:@Ann":                        "yourself",
		fmt.Sprint("opponent:", robot.ID):      "bot",
		"opponent:@Bob computer:easy":          "not both",
		"opponent:@Bob mode:solo":              "`solo`",
		"opponent:@Bob mode:open":              "`open`",
		"computer:hard mode:solo":              "`solo`",
		"computer:hard mode:open":              "`open`",
		"faces:digits size:5x6":                "not enough",
		"faces:digits size:6x6 mode:versus":    "not enough",
		"faces:digits size:6x6 opponent:@Bob":  "not enough",
		"faces:digits size:6x6 computer:easy ": "not enough",
	} {
		p.refused(p.ann.Type(p.here, "/memory start "+options), cause)
	}
	dm := p.in(p.NewDM())
	dm.refused(p.ann.Type(dm.here, "/memory start mode:versus"), "Nobody else")
	p.refused(p.ann.Type(p.here, "/memory board"), "no game")
}

func TestABusyChannelOffersTheSameCardsPrivately(t *testing.T) {
	p := newParty(t, rig.Options{})
	public := p.deal(p.ann, "")
	p.unchanged(public, func() {
		for u, options := range map[*fakediscord.User]string{p.bob: "opponent:@Cat", p.cat: "computer:easy"} {
			busy := p.privately(u.Type(p.here, "/memory start size:3x4 style:vanish "+options), "has a game running")
			own := p.Follow(u.Press(busy, "Play privately"))
			p.wantLayout(own, "3x4", "vanish")
			if !own.Message.Ephemeral || strings.Contains(own.Message.Content, "Computer") != (u == p.cat) {
				t.Errorf("for %s, private: %t:\n%s", options, own.Message.Ephemeral, own.Message.Content)
			}
			if offers(p.privately(u.Type(p.here, "/memory start private:true"), "You have a private game"), "Play privately") {
				t.Error("a second private game is offered")
			}
		}
	})
}

func TestARefusedMoveRemovesItselfUnlessItIsHeard(t *testing.T) {
	t.Parallel()
	for name, transport := range map[string]bot.Transport{"gateway": bot.Gateway, "http": bot.HTTP} {
		t.Run(name, func(t *testing.T) {
			p := newParty(t, rig.Options{Transport: transport, TurnTimeout: 10 * time.Minute})
			p.ask(p.cat, "/memory preferences display:words")
			g := p.deal(p.ann, "")
			board := p.flip(g, p.ann, play.Pressing, at(0, 0))
			stay := []fakediscord.Message{
				board,
				p.privately(p.pick(p.cat, "1,1"), "not your turn"),
				p.privately(play.Press(p.cat, board, at(1, 1)), "not your turn"),
				p.privately(p.bob.Type(p.here, "/memory start"), "has a game running"),
			}
			moves := []*fakediscord.Interaction{p.pick(p.bob, "1,1"), play.Press(p.bob, board, at(1, 1))}
			for _, move := range moves {
				p.privately(move, "not your turn")
			}
			p.whileStoreIsBusy(0, func() {
				p.pick(p.bob, "2,2")
				p.Answer(play.Press(p.bob, board, at(2, 2)))
				p.awaitMessage("the pick is deferred", func(m fakediscord.Message) bool { return m.Thinking })
			})
			p.Await("Bob's four refusals have come and gone", func() bool {
				gone := slices.DeleteFunc(p.here.History(), func(m fakediscord.Message) bool {
					return m.Deleted.IsZero() || m.User != p.bob || !strings.Contains(m.Content, "not your turn")
				})
				return len(gone) == 4
			})
			for _, m := range stay {
				if _, stands := p.here.Message(m.ID); !stands {
					t.Errorf("this was removed:\n%s", m.Content)
				}
			}
			p.wantAlone(g)
		})
	}
}

// Over HTTP, the bot is not told that Discord already had the board for an answer.
func TestARepeatedMoveThatIsRefusedRemovesNoBoard(t *testing.T) {
	p := newParty(t, rig.Options{Transport: bot.HTTP})
	g := p.deal(p.ann, "")
	pick := p.pick(p.ann, "0,0")
	board := p.see(g, pick)
	p.Settle(g)
	p.write(func(w records.Writer) error { return match.Records.Delete(w, p.room().Key()) }) // which forgets the pick
	p.Restart()
	pick.Redeliver()
	p.Poll("the repeat is refused, or after a slow restart too old to answer", func() bool {
		return p.metric(`interactions_total{outcome="refused"}`)+p.metric(`interactions_total{outcome="unanswered"}`) == 1
	})
	p.awaitDeleted(p.privately(p.pick(p.bob, "0,0"), "no game"))
	if _, stands := p.here.Message(board.ID); !stands {
		t.Error("the board was taken for the refusal")
	}
}
