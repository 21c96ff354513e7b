package e2e

import (
	"testing"
	"time"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

// tapWindow is how long the bot takes a second press for a slip of the thumb.
const tapWindow = 1500 * time.Millisecond

// withinTapWindow reports whether all that the bot has answered by now was
// surely judged within the window that a press opened.
func withinTapWindow(first *fakediscord.Interaction) bool {
	return time.Since(first.ID.Time()) < tapWindow
}

// doubleTap presses twice before the first answer shows. Neither may be refused,
// unless the second came too late to count as a double tap.
func (p *party) doubleTap(g *play.Game, press func() *fakediscord.Interaction) (inTime bool) {
	p.t.Helper()
	tapped := make(chan struct{})
	p.Intercept(func(fakediscord.Call) fakediscord.Fault {
		<-tapped
		return fakediscord.Fault{}
	})
	first, second := press(), press()
	close(tapped)
	answer := p.Answer(second)
	if !withinTapWindow(first) {
		return false
	}
	if p.see(g, first); !answer.Silent && answer.ID != g.Message.ID {
		p.t.Errorf("the second tap was answered with:\n%s", answer.Content)
	}
	now, _ := p.here.Message(g.Message.ID)
	p.must(g.See(now))
	return true
}

func (p *party) doubleTapCard(g *play.Game, u *fakediscord.User, card play.Card) (inTime bool) {
	p.t.Helper()
	return p.doubleTap(g, func() *fakediscord.Interaction { return play.Press(u, g.Message, card) })
}

func onEveryKindOfButton(t *testing.T, scene func(*party, *play.Game) (inTime bool)) {
	t.Parallel()
	for _, options := range []string{"style:classic", "style:vanish", "faces:emoji"} {
		t.Run(options, func(t *testing.T) {
			p := newParty(t, rig.Options{RevealDelay: forever})
			p.againstTheClock(func(p *party) bool { return scene(p, p.deal(p.ann, options)) })
		})
	}
}

func TestADoubleTapOnEitherCardOfAMatchScoresOnce(t *testing.T) {
	onEveryKindOfButton(t, func(p *party, g *play.Game) bool {
		a, b := p.pair(g, p.ann)
		if !p.doubleTapCard(g, p.ann, a) {
			return false
		}
		p.wantUp(g, a)
		if !p.doubleTapCard(g, p.ann, b) {
			return false
		}
		p.says(g.Message, "Cards match!")
		p.wantTurns(g.Message, g.Turns+1)
		p.wantRanked(p.ann, g.Board.Found())
		return true
	})
}

func TestADoubleTapOnTheSecondCardOfAMissLeavesItShowing(t *testing.T) {
	onEveryKindOfButton(t, func(p *party, g *play.Game) bool {
		a, b := p.mismatch(g, p.ann)
		p.flip(g, p.ann, play.Pressing, a)
		if !p.doubleTapCard(g, p.ann, b) {
			return false
		}
		p.wantUp(g, a, b)
		p.wantTurns(g.Message, g.Turns+1)
		return true
	})
}

func TestADoubleTapOnTheLastCardIsNoError(t *testing.T) {
	onEveryKindOfButton(t, func(p *party, g *play.Game) bool {
		for len(g.Board.InPlay()) > 2 {
			p.turn(g, p.ann, play.Pressing)
		}
		last := g.Board.InPlay()
		p.flip(g, p.ann, play.Pressing, last[0])
		if !p.doubleTapCard(g, p.ann, last[1]) {
			return false
		}
		p.says(g.Message, "All pairs found")
		p.wantRanked(p.ann, len(g.Board.Glyphs)/2)
		return true
	})
}

func TestADoubleTapOnQuitEndsNothing(t *testing.T) {
	newParty(t, rig.Options{}).againstTheClock(func(p *party) bool {
		g := p.deal(p.ann, "")
		if !p.doubleTap(g, func() *fakediscord.Interaction { return p.ann.Press(g.Message, "Quit") }) {
			return false
		}
		// A slower thumb lands on whatever has taken the button's place.
		controls := g.Message.Rows[len(g.Message.Rows)-1]
		p.see(g, p.ann.Press(g.Message, controls[0].CustomID))
		p.turn(g, p.ann, play.Pressing)
		return true
	})
}

func TestASlowDoubleTapOnAMissInVersusIsNoError(t *testing.T) {
	newParty(t, rig.Options{RevealDelay: forever}).againstTheClock(func(p *party) bool {
		g := p.versus("", p.bob)
		var card play.Card
		var first *fakediscord.Interaction
		for len(g.Board.Unmatched()) != 2 {
			card = g.Next()
			first = play.Press(p.ann, g.Message, card)
			p.see(g, first)
		}
		again := p.Answer(play.Press(p.ann, g.Message, card))
		inTime := withinTapWindow(first)
		if inTime && again.Ephemeral {
			t.Errorf("the second tap was answered with: %s", again.Content)
		}
		return inTime
	})
}
