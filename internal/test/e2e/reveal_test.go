package e2e

import (
	"testing"
	"time"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

func TestATypedReplyReplacesTheBoardAndAPressUpdatesIt(t *testing.T) {
	p := newParty(t, rig.Options{})
	g := p.deal(p.ann, "")
	dealt := g.Message
	typed := p.flip(g, p.ann, play.Typing, at(0, 0))
	p.awaitDeleted(dealt)
	if board := p.wantAlone(g); board.ID != typed.ID {
		t.Error("the typed reply is not the board")
	}

	before := p.Stats().Calls
	answer, err := g.Flip(p.Context(), p.ann, play.Pressing, at(0, 1))
	p.must(err)
	if callbacks := p.Stats().Calls[fakediscord.Callback] - before[fakediscord.Callback]; answer.ID != typed.ID || callbacks != 1 {
		t.Errorf("a press on %v changed %v in %d callbacks", typed.ID, answer.ID, callbacks)
	}
}

func TestATypedMissIsDeletedAfterTheDelay(t *testing.T) {
	t.Parallel()
	for name, lag := range map[string]time.Duration{"at once": 0, "shown late": noticeable} {
		t.Run(name, func(t *testing.T) {
			p := newParty(t, rig.Options{RevealDelay: noticeable})
			g := p.deal(p.ann, "")
			a, b := p.mismatch(g, p.ann)
			p.Settle(g)
			for _, picks := range [][]string{{a.String(), b.String()}, {both(a, b)}} {
				p.slowAnswers(lag)
				for _, text := range picks {
					p.see(g, p.pick(p.ann, text))
				}
				miss := p.awaitDeleted(g.Message)
				if shown := miss.Deleted.Sub(miss.Changed); shown < noticeable || miss.Content != g.Message.Content {
					t.Errorf("after %v, the miss was deleted as:\n%s", shown, miss.Content)
				}
				p.wantAlone(g)
				p.wantUp(g)
			}
		})
	}
}

func TestAPressedMissIsEditedFaceDownAfterTheDelay(t *testing.T) {
	p := newParty(t, rig.Options{RevealDelay: noticeable})
	g := p.deal(p.ann, "")
	a, b := p.mismatch(g, p.ann)
	p.flip(g, p.ann, play.Pressing, a)
	p.slowAnswers(noticeable / 2)
	miss := p.flip(g, p.ann, play.Pressing, b)
	board := p.wantAlone(g)
	if shown := board.Changed.Sub(miss.Changed); shown < noticeable || board.ID != miss.ID {
		t.Errorf("after %v, message %v took over from %v", shown, board.ID, miss.ID)
	}
	p.wantUp(g)
}

func TestATypedMissBecomesTheBoardWhereNoOtherCanBeLeft(t *testing.T) {
	p := newParty(t, rig.Options{})
	g := p.deal(p.ann, "")
	a, b := p.mismatch(g, p.ann)
	p.here.Delete(p.Settle(g).ID)
	miss := p.see(g, p.pick(p.ann, both(a, b)))
	if board := p.wantAlone(g); board.ID != miss.ID {
		t.Errorf("the board is %v, not the miss %v", board.ID, miss.ID)
	}
	p.wantUp(g)
}

func TestAPressOnATypedMissMakesItTheBoard(t *testing.T) {
	p := newParty(t, rig.Options{RevealDelay: untilTimePasses})
	g := p.deal(p.ann, "")
	miss := p.miss(g, p.ann, play.Typing)
	card := g.Board.Down()[0]
	p.flip(g, p.bob, play.Pressing, card)
	if board := p.wantAlone(g); board.ID != miss.ID {
		t.Errorf("the board is %v, not the miss %v", board.ID, miss.ID)
	}
	p.wantUp(g, card)
}

func TestTheNextPickNeedNotWaitEvenForACardThatShows(t *testing.T) {
	typedAndPressed(t, func(t *testing.T, by play.Input) {
		p := newParty(t, rig.Options{RevealDelay: untilTimePasses})
		g := p.deal(p.ann, "")
		a, b := p.mismatch(g, p.ann)
		for _, u := range []*fakediscord.User{p.ann, p.bob, p.bob} {
			p.flip(g, u, by, b)
			p.wantUp(g, b)
			p.flip(g, u, by, a)
			p.wantUp(g, a, b)
		}
	})
}

func TestALateHideNeverOverwritesANewerBoard(t *testing.T) {
	t.Parallel()
	for _, missBy := range []play.Input{play.Typing, play.Pressing} {
		t.Run("miss by "+missBy.String(), func(t *testing.T) {
			typedAndPressed(t, func(t *testing.T, by play.Input) {
				p := newParty(t, rig.Options{})
				g := p.deal(p.ann, "")
				a, b := p.mismatch(g, p.ann)
				p.Settle(g)
				p.flip(g, p.ann, missBy, a)
				p.Settle(g)

				hide := p.holdNextEdit()
				p.flip(g, p.ann, missBy, b)
				hide.awaitHeld()
				card, answers := g.Board.Down()[0], p.Stats().Calls[fakediscord.Callback]
				sent := g.Send(p.bob, by, card)
				p.Await("the move is acknowledged", func() bool { return p.Stats().Calls[fakediscord.Callback] > answers })
				hide.release()
				p.see(g, sent)
				hide.awaitServed()
				p.wantAlone(g)
				p.wantUp(g, card)
			})
		})
	}
}

func TestBoardDuringAMissLeavesNoFace(t *testing.T) {
	typedAndPressed(t, func(t *testing.T, by play.Input) {
		p := newParty(t, rig.Options{RevealDelay: untilTimePasses})
		g := p.deal(p.ann, "")
		p.miss(g, p.ann, by)
		moved := p.see(g, p.bob.Type(p.here, "/memory board"))
		p.endReveal()
		if board := p.wantAlone(g); board.ID != moved.ID {
			t.Errorf("the board is %v, not the newest message %v", board.ID, moved.ID)
		}
		p.wantUp(g)
	})
}

func TestTheNextCommandBringsADeletedBoardBack(t *testing.T) {
	p := newParty(t, rig.Options{})
	g := p.deal(p.ann, "")
	p.match(g, p.ann, play.Pressing)
	for _, line := range []string{"/memory board", "/memory pick " + g.Next().String(), "/memory board", "/memory quit"} {
		p.here.Delete(p.Settle(g).ID)
		p.see(g, p.ann.Type(p.here, line))
		p.wantNumber(p.wantAlone(g), `(?:Ann: \*\*|points: )(\d+)`, 1)
	}
}

func TestMovesKeepTheirOrderUnderLatency(t *testing.T) {
	typedAndPressed(t, func(t *testing.T, by play.Input) {
		p := newParty(t, rig.Options{})
		g := p.deal(p.ann, "")
		a, b := p.mismatch(g, p.ann)
		p.Settle(g)
		p.SetLatency(60 * time.Millisecond)
		cards := []play.Card{a, b}
		for _, card := range g.Board.Down() {
			if card != a && card != b && len(cards) < 7 {
				cards = append(cards, card)
			}
		}
		var sent []*fakediscord.Interaction
		for _, card := range cards {
			sent = append(sent, g.Send(p.ann, by, card))
		}
		for i, card := range cards {
			p.wantTurns(p.see(g, sent[i]), g.Turns+(i+1)/2)
			if g.Board.At(card) == g.Board.Back {
				t.Errorf("answer %d does not show %v:\n%s", i, card, g.Message.Content)
			}
		}
		p.wantAlone(g)
		p.wantUp(g, cards[6])
	})
}

func TestAnInteractionThatComesTwiceIsPlayedOnce(t *testing.T) {
	p := newParty(t, rig.Options{})
	g := p.deal(p.ann, "")
	a, b := p.mismatch(g, p.ann)
	sent := p.pick(p.ann, both(a, b))
	p.see(g, sent)
	sent.Redeliver()
	p.Restart()
	sent.Redeliver()
	p.wantTurns(p.see(g, p.ann.Type(p.here, "/memory board")), g.Turns+1)
	p.wantAlone(g)
}

func TestQuickTypedMissesEachGetTheirDelay(t *testing.T) {
	p := newParty(t, rig.Options{RevealDelay: noticeable})
	g := p.deal(p.ann, "")
	a, b := p.mismatch(g, p.ann)
	var misses []fakediscord.Message
	for range 3 {
		misses = append(misses, p.see(g, p.pick(p.ann, both(a, b))))
	}
	newest := p.flip(g, p.bob, play.Typing, b)
	for _, miss := range misses {
		if shown := p.awaitDeleted(miss).Deleted.Sub(miss.Changed); shown < noticeable {
			t.Errorf("a miss was deleted after %v", shown)
		}
	}
	if board := p.wantAlone(g); board.ID != newest.ID {
		t.Errorf("the board is %v, not the newest message %v", board.ID, newest.ID)
	}
	p.wantUp(g, b)
}

func TestNoCardGoesOutInAPushNotification(t *testing.T) {
	p := newParty(t, rig.Options{RevealDelay: untilTimePasses})
	g := p.deal(p.ann, "")
	first := p.flip(g, p.ann, play.Typing, at(0, 0))
	p.turn(g, p.ann, play.Typing)
	for _, m := range []fakediscord.Message{first, p.miss(g, p.ann, play.Typing), p.ask(p.ann, "/memory board")} {
		if !m.Silent {
			t.Errorf("phones are notified of:\n%s", m.Content)
		}
	}
}
