package e2e

import (
	"testing"

	"memorybot/internal/rig"
	"memorybot/internal/rig/play"
	"memorybot/internal/standin"
)

// doubleTap presses twice before the first answer shows. Neither may be refused.
func (p *party) doubleTap(g *play.Game, press func() *standin.Interaction) {
	p.t.Helper()
	tapped := make(chan struct{})
	p.Intercept(func(standin.Call) standin.Fault {
		<-tapped
		return standin.Fault{}
	})
	first, second := press(), press()
	close(tapped)
	p.see(g, first)
	if answer := p.Answer(second); !answer.Silent && answer.ID != g.Message.ID {
		p.t.Errorf("the second tap was answered with:\n%s", answer.Content)
	}
	now, _ := p.here.Message(g.Message.ID)
	p.must(g.See(now))
}

func (p *party) doubleTapCard(g *play.Game, u *standin.User, card play.Card) {
	p.t.Helper()
	p.doubleTap(g, func() *standin.Interaction { return play.Press(u, g.Message, card) })
}

func onEveryKindOfButton(t *testing.T, test func(*party, *play.Game)) {
	t.Parallel()
	for _, options := range []string{"style:classic", "style:vanish", "faces:emoji"} {
		t.Run(options, func(t *testing.T) {
			p := newParty(t, rig.Options{RevealDelay: forever})
			test(p, p.deal(p.ann, options))
		})
	}
}

func TestADoubleTapOnEitherCardOfAMatchScoresOnce(t *testing.T) {
	onEveryKindOfButton(t, func(p *party, g *play.Game) {
		a, b := p.pair(g, p.ann)
		p.doubleTapCard(g, p.ann, a)
		p.wantUp(g, a)
		p.doubleTapCard(g, p.ann, b)
		p.says(g.Message, "Cards match!")
		p.wantTurns(g.Message, g.Turns+1)
		p.wantRanked(p.ann, g.Board.Found())
	})
}

func TestADoubleTapOnTheSecondCardOfAMissLeavesItShowing(t *testing.T) {
	onEveryKindOfButton(t, func(p *party, g *play.Game) {
		a, b := p.mismatch(g, p.ann)
		p.flip(g, p.ann, play.Pressing, a)
		p.doubleTapCard(g, p.ann, b)
		p.wantUp(g, a, b)
		p.wantTurns(g.Message, g.Turns+1)
	})
}

func TestADoubleTapOnTheLastCardIsNoError(t *testing.T) {
	onEveryKindOfButton(t, func(p *party, g *play.Game) {
		for len(g.Board.InPlay()) > 2 {
			p.turn(g, p.ann, play.Pressing)
		}
		last := g.Board.InPlay()
		p.flip(g, p.ann, play.Pressing, last[0])
		p.doubleTapCard(g, p.ann, last[1])
		p.says(g.Message, "All pairs found")
		p.wantRanked(p.ann, len(g.Board.Glyphs)/2)
	})
}

func TestADoubleTapOnQuitEndsNothing(t *testing.T) {
	p := newParty(t, rig.Options{})
	g := p.deal(p.ann, "")
	p.doubleTap(g, func() *standin.Interaction { return p.ann.Press(g.Message, "Quit") })
	// A slower thumb lands on whatever has taken the button's place.
	controls := g.Message.Rows[len(g.Message.Rows)-1]
	p.see(g, p.ann.Press(g.Message, controls[0].CustomID))
	p.turn(g, p.ann, play.Pressing)
}

func TestASlowDoubleTapOnAMissInVersusIsNoError(t *testing.T) {
	p := newParty(t, rig.Options{RevealDelay: forever})
	g := p.versus("", p.bob)
	for {
		p.flip(g, p.ann, play.Pressing, g.Next())
		second := g.Next()
		p.flip(g, p.ann, play.Pressing, second)
		if len(g.Board.Unmatched()) == 2 {
			if again := p.Answer(play.Press(p.ann, g.Message, second)); again.Ephemeral {
				t.Errorf("the second tap was answered with: %s", again.Content)
			}
			return
		}
	}
}
