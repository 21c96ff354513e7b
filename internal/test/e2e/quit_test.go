package e2e

import (
	"fmt"
	"testing"
	"time"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

// quit types the command, or presses Quit and confirms.
func (p *party) quit(g *play.Game, u *fakediscord.User, by play.Input) fakediscord.Message {
	p.t.Helper()
	if by == play.Typing {
		return p.see(g, u.Type(p.here, "/memory quit"))
	}
	return p.see(g, u.Press(p.press(u, g.Message, "Quit"), "Yes, quit"))
}

func TestQuitGivesTheQuittersPointsAndHidesTheFirstCard(t *testing.T) {
	typedAndPressed(t, func(t *testing.T, by play.Input) {
		p := newParty(t, rig.Options{})
		g := p.deal(p.ann, "")
		for _, u := range []*fakediscord.User{p.bob, p.ann, p.bob} {
			p.match(g, u, by)
		}
		p.flip(g, p.bob, by, g.Next())
		end := p.quit(g, p.ann, by)
		p.says(end, "Ann · Your total points: 1**\n")
		p.saysInOrder(end, "```\n", "Goodbye!")
		p.wantUp(g)
		p.wantAlone(g)
		p.wantRanked(p.bob, 2)
		p.refused(p.pick(p.bob, "0,0"), "no game")
		p.deal(p.ann, "")
	})
}

func TestQuittingDuringAMissLeavesNoFace(t *testing.T) {
	t.Parallel()
	for _, missBy := range []play.Input{play.Typing, play.Pressing} {
		t.Run(fmt.Sprint("miss by ", missBy), func(t *testing.T) {
			typedAndPressed(t, func(t *testing.T, by play.Input) {
				p := newParty(t, rig.Options{RevealDelay: untilTimePasses})
				g := p.deal(p.ann, "")
				p.miss(g, p.ann, missBy)
				p.quit(g, p.ann, by)
				p.endReveal()
				p.says(p.wantAlone(g), "Goodbye!")
			})
		})
	}
}

func TestOnlyTheStarterOrAModeratorMayQuit(t *testing.T) {
	typedAndPressed(t, func(t *testing.T, by play.Input) {
		p := newParty(t, rig.Options{})
		g := p.deal(p.ann, "")
		p.match(g, p.bob, by)
		asked := p.see(g, p.ann.Press(g.Message, "Quit"))
		p.refused(p.bob.Press(asked, "Yes, quit"), "not yours to quit")
		p.see(g, p.ann.Press(asked, "Keep playing"))
		p.unchanged(g, func() {
			p.refused(p.bob.Type(p.here, "/memory quit"), "not yours to quit")
			p.refused(p.bob.Press(g.Message, "Quit"), "not yours to quit")
		})
		moderator := p.NewUser(fakediscord.Profile{Name: "Mod", Permissions: fakediscord.ManageMessages})
		p.says(p.quit(g, moderator, by), "**Mod · Your total points: 0**\n")
	})
}

func TestAMoveTakesBackAPressOfQuit(t *testing.T) {
	p := newParty(t, rig.Options{})
	g := p.deal(p.ann, "")
	asked := p.press(p.ann, g.Message, "Quit")
	p.turn(g, p.ann, play.Pressing)
	if _, offered := g.Message.Component("Yes, quit"); offered {
		t.Error("the question stays after a move")
	}
	if !play.Running(p.press(p.ann, asked, "Yes, quit")) {
		t.Error("a stale confirmation ended the game")
	}
}

func TestQuitSaysPointsThenBoardThenGoodbye(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.saysInOrder(p.quit(p.deal(p.ann, ""), p.ann, play.Typing), "**Your total points: 0**\n", "```\n", "\n```", "Goodbye!")
}

func TestATypedQuitAsksBeforeItForfeitsAnotherGameThanTheLast(t *testing.T) {
	p := newParty(t, rig.Options{RevealDelay: brisk})
	versus := p.versus("", p.bob)
	own := p.deal(p.bob, "private:true")
	p.flip(own, p.bob, play.Typing, at(0, 0))
	p.miss(versus, p.ann, play.Pressing)
	p.awaitText("Turn: Bob")
	p.refused(p.bob.Type(p.here, "/memory quit"), "another game", "Versus", "Ann")
	p.privately(p.ann.Type(p.here, "/memory start"), "has a game running")
	p.says(p.ask(p.bob, "/memory quit"), "Ann wins")
}

func TestQuitTypedTwiceEndsOneGame(t *testing.T) {
	p := newParty(t, rig.Options{})
	moderator := p.NewUser(fakediscord.Profile{Name: "Mod", Permissions: fakediscord.ManageMessages})
	public := p.deal(p.ann, "")
	p.flip(p.deal(moderator, "private:true"), moderator, play.Typing, at(0, 0))
	p.privately(moderator.Type(p.here, "/memory quit"), "Goodbye!")
	p.pass(45 * time.Second)
	p.refused(moderator.Type(p.here, "/memory quit"), "another game", "Open game", "Ann")
	p.match(public, p.ann, play.Pressing)

	own := p.deal(p.ann, "private:true")
	p.match(public, p.ann, play.Pressing)
	p.says(p.quit(public, p.ann, play.Typing), "Goodbye!")
	p.refused(p.ann.Type(p.here, "/memory quit"), "another game", "Solo game")
	p.match(own, p.ann, play.Pressing)
}

func TestAGameThatIsLeftBeforeAnyCardHasNoWinner(t *testing.T) {
	p := newParty(t, rig.Options{})
	for _, g := range []func() *play.Game{
		func() *play.Game { return p.challenge(p.ann, p.bob) },
		func() *play.Game { return p.deal(p.ann, "computer:easy") },
	} {
		end := p.quit(g(), p.ann, play.Typing)
		p.says(end, "does not count")
		p.omits(end, "wins")
	}
}
