package e2e

import (
	"fmt"
	"strings"
	"testing"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

func (p *party) wantTurnOf(m fakediscord.Message, u *fakediscord.User) {
	p.t.Helper()
	p.says(m, "Turn: "+u.Profile().Name)
}

// passTurn has a player play until they miss, and waits out the reveal.
func (p *party) passTurn(g *play.Game, u *fakediscord.User) (a, b play.Card) {
	p.t.Helper()
	a, b = p.mismatch(g, u)
	p.Settle(g)
	return a, b
}

func TestALobbySeatsPlayersUntilItsStarterBegins(t *testing.T) {
	p := newParty(t, rig.Options{})
	lobby := p.ask(p.ann, "/memory start mode:versus")
	p.refused(p.ann.Press(lobby, "Begin"), "second player")
	p.refused(p.ann.Press(lobby, "Join"), "already joined")
	p.refused(p.pick(p.ann, "0,0"), "not begun")
	p.refused(p.bob.Type(p.here, "/memory start"), "lobby")
	p.saysInOrder(p.press(p.bob, lobby, "Join"), "Ann", "Bob")
	p.saysInOrder(p.press(p.cat, lobby, "Join"), "Ann", "Bob", "Cat")
	p.refused(p.bob.Press(lobby, "Begin"), "Only Ann")
	p.says(p.press(p.cat, lobby, "Leave"), "(2/6)")

	moved := p.ask(p.cat, "/memory board")
	p.awaitDeleted(lobby)
	g := p.Follow(p.ann.Press(moved, "Begin"))
	p.wantTurnOf(p.wantAlone(g), p.ann)
	p.refused(p.cat.Press(moved, "Join"), "already begun")
	p.refused(p.pick(p.cat, "0,0"), "not a player")
}

func TestALobbyFreesTheChannelWhenItClosesOrLapses(t *testing.T) {
	p := newParty(t, rig.Options{})
	lobby := p.ask(p.ann, "/memory start mode:versus")
	p.refused(p.bob.Type(p.here, "/memory quit"))
	p.says(p.ask(p.ann, "/memory quit"), "called off")
	p.refused(p.bob.Press(lobby, "Join"))

	p.ask(p.bob, "/memory start mode:versus")
	if lapsed := p.runOut(p.lapse(), "did not begin in time"); len(lapsed.Rows) > 0 {
		t.Error("a lapsed lobby keeps its buttons")
	}
	p.deal(p.ann, "")
}

func TestOneOfTwoGetsTheLastSeat(t *testing.T) {
	p := newParty(t, rig.Options{})
	lobby := p.ask(p.ann, "/memory start mode:versus")
	for i := range 4 {
		lobby = p.press(p.Member(fmt.Sprint("Guest", i)), lobby, "Join")
	}
	winner, loser := p.bob, p.cat
	won, lost := winner.Press(lobby, "Join"), loser.Press(lobby, "Join")
	if p.Visible(won).Ephemeral {
		winner, loser, lost = loser, winner, won
	}
	p.refused(lost, "full")
	board := p.press(p.ann, lobby, "Begin")
	p.wantPoints(board, winner, 0)
	if strings.Contains(board.Content, loser.Profile().Name) {
		t.Errorf("both have a seat:\n%s", board.Content)
	}
}

func TestVersusPlayersTakeTurnsAndAMatchKeepsTheTurn(t *testing.T) {
	typedAndPressed(t, func(t *testing.T, by play.Input) {
		p := newParty(t, rig.Options{RevealDelay: brisk})
		seats := []*fakediscord.User{p.ann, p.bob, p.cat}
		g := p.versus([]string{"size:4x5 style:vanish", "size:5x6"}[by], seats[1:]...)
		points := make([]int, len(seats))
		for seat := 0; !g.Board.Complete(); {
			p.wantTurnOf(g.Message, seats[seat])
			next := (seat + 1) % len(seats)
			p.refused(g.Send(seats[next], by, g.Next()), "not your turn")
			if p.turn(g, seats[seat], by) {
				points[seat]++
			} else {
				seat = next
				p.Settle(g)
			}
			for i, u := range seats {
				p.wantPoints(g.Message, u, points[i])
			}
		}
		verdict, best := "", -1
		for i, u := range seats {
			if points[i] > best {
				verdict, best = u.Profile().Name+" wins", points[i]
			} else if points[i] == best {
				verdict = "draw"
			}
		}
		p.says(p.wantAlone(g), verdict)
	})
}

func TestTheNextPlayerCannotCutARevealShort(t *testing.T) {
	typedAndPressed(t, func(t *testing.T, by play.Input) {
		p := newParty(t, rig.Options{RevealDelay: untilTimePasses})
		g := p.versus("", p.bob)
		miss := p.miss(g, p.ann, by)
		card := g.Board.Down()[0]
		p.refused(p.pick(p.bob, card.String()), "Wait a moment")
		p.refused(play.Press(p.bob, miss, card), "Wait a moment")
		p.see(g, p.bob.Type(p.here, "/memory board"))
		p.refused(play.Press(p.bob, g.Message, card), "Wait a moment")
		if len(g.Board.Unmatched()) != 2 {
			t.Errorf("moving the board ended the reveal:\n%s", g.Message.Content)
		}
	})
}

func TestAnIdlePlayerIsSkippedAndThenDropped(t *testing.T) {
	p := newParty(t, rig.Options{RevealDelay: brisk})
	g := p.versus("size:6x6", p.bob)
	p.wantTurnOf(p.runOut(p.Options.TurnTimeout, "Ann ran out of time"), p.bob)
	p.passTurn(g, p.bob)
	p.saysInOrder(p.runOut(p.Options.TurnTimeout, "is out"), "Bob wins", "Ann is out")
	p.refused(p.pick(p.ann, "5,5"), "no game")
}

func TestLeavingIsAForfeit(t *testing.T) {
	typedAndPressed(t, func(t *testing.T, by play.Input) {
		p := newParty(t, rig.Options{RevealDelay: brisk})
		g := p.versus("", p.bob, p.cat)
		p.refused(p.Member("Passer").Type(p.here, "/memory quit"), "not yours")
		p.flip(g, p.ann, by, at(0, 0))
		p.says(p.quit(g, p.ann, by), "Ann left")
		p.wantTurnOf(p.wantAlone(g), p.bob)
		p.wantUp(g)
		p.refused(p.pick(p.ann, "0,0"), "not a player")
		p.refused(p.ann.Type(p.here, "/memory quit"), "not yours")

		p.passTurn(g, p.bob)
		p.passTurn(g, p.cat)
		p.wantTurnOf(g.Message, p.bob)
		p.says(p.quit(g, p.bob, by), "Cat wins")
		p.wantAlone(g)
	})
}

func TestAGameInWhichNothingNewIsTurnedEndsByPoints(t *testing.T) {
	p := newParty(t, rig.Options{RevealDelay: brisk})
	g := p.versus("", p.bob)
	a, b := p.passTurn(g, p.ann)
	seats, stale := []*fakediscord.User{p.bob, p.ann}, 0
	for ; play.Running(g.Message) && stale < 50; stale++ {
		p.flip(g, seats[stale%2], play.Input(stale/2%2), a, b)
		p.Settle(g)
	}
	verdict := "draw"
	if g.Board.Found() > 0 {
		verdict = "Ann wins" // by her first turn's luck
	}
	p.saysInOrder(p.wantAlone(g), verdict, "points decide")
	if stale < 10 {
		t.Errorf("the game ended after only %d such turns", stale)
	}
}

func TestEqualPointsAreADraw(t *testing.T) {
	p := newParty(t, rig.Options{RevealDelay: brisk})
	g := p.versus("size:3x4", p.bob)
	for p.turn(g, p.ann, play.Pressing) { // luck would upset the plan
		p.ask(p.ann, "/memory quit")
		g = p.versus("size:3x4", p.bob)
	}
	a, b := g.Board.Unmatched()[0], g.Board.Unmatched()[1]
	p.Settle(g)
	seats, turns := []*fakediscord.User{p.bob, p.ann}, 0
	missOnPurpose := func(first play.Card) {
		p.flip(g, seats[turns%2], play.Pressing, first)
		second := a
		if faceOf(g, first) == faceOf(g, a) {
			second = b
		}
		p.flip(g, seats[turns%2], play.Pressing, second)
		p.Settle(g)
		turns++
	}
	for _, card := range g.Unseen() {
		missOnPurpose(card)
	}
	for range 3 {
		p.match(g, seats[turns%2], play.Pressing)
	}
	a, b = g.Board.InPlay()[0], g.Board.InPlay()[1]
	if faceOf(g, a) == faceOf(g, b) {
		b = g.Board.InPlay()[2]
	}
	missOnPurpose(a)
	end := p.finish(g, seats[turns%2], play.Pressing).Message
	p.saysInOrder(end, "draw", "All pairs found")
	p.wantPoints(end, p.ann, 3)
	p.wantPoints(end, p.bob, 3)
}

func faceOf(g *play.Game, card play.Card) byte {
	face, _ := g.Face(card)
	return face
}

func TestLeavingDoesNotCutAnotherPlayersRevealShort(t *testing.T) {
	typedAndPressed(t, func(t *testing.T, by play.Input) {
		p := newParty(t, rig.Options{RevealDelay: untilTimePasses})
		g := p.versus("", p.bob, p.cat, p.Member("Dan"))
		a, b := p.mismatch(g, p.ann)
		for _, leaver := range []*fakediscord.User{p.cat, p.bob} {
			p.quit(g, leaver, by)
			p.wantUp(g, a, b)
		}
	})
}
