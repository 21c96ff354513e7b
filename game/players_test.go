package game_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"testing"

	"memorybot/game"
)

func TestSeatsTakeTurnsAndAMatchKeepsTheTurn(t *testing.T) {
	g := newTable(t, game.Classic, ann, ben)
	g.refuse(game.ErrNotYourTurn, ben, cards(0)...)
	g.refuse(game.ErrNotPlaying, cat, cards(0)...)
	g.play(ann, 0, 1, 2, 3, 10, 20)
	g.refuse(game.ErrNotYourTurn, ann, cards(10)...)
	g.play(ben, 10, 11, 12, 13, 20, 21, 22, 23)
	g.ended(game.Completed, ben)
	equal(t, "standings", g.View().Standings, []game.Standing{{Player: ann, Points: 2}, {Player: ben, Points: 4}})
	equal(t, "turns", g.View().Turns, 7)
}

func TestEqualPointsDraw(t *testing.T) {
	for _, seats := range [][]game.Player{nil, {ann, ben, cat}} {
		g := newTable(t, game.Classic, seats...)
		g.play(ann, 0, 1, 2, 3, 10, 11, 12, 20)
		g.play(ben, 12, 13, 20, 21, 22, 23)
		g.ended(game.Completed, ann, ben)
	}
}

func TestTimeoutWithoutRivalsOnlyTurnsTheCardDown(t *testing.T) {
	for _, seats := range [][]game.Player{nil, {ann}} {
		g := newTable(t, game.Classic, seats...)
		for range 30 {
			equal(t, "with no card up", g.Timeout(), 0)
			g.play(ann, 0)
			equal(t, "with a card up", g.Timeout(), game.TimedOut)
		}
		g.shows("............")
		g.ended(0)
		equal(t, "turns", g.View().Turns, 30)
	}
}

func TestAnIdlePlayerIsSkippedThenDropped(t *testing.T) {
	g := newTable(t, game.Classic, ann, ben, cat)
	equal(t, "ann", g.Timeout(), game.TimedOut)
	equal(t, "ben", g.Timeout(), game.TimedOut)
	g.play(cat, 0, 10)

	g.play(ann, 0) // half a turn does not save her
	equal(t, "ann", g.Timeout(), game.Dropped)
	g.shows("............")
	g.refuse(game.ErrNotPlaying, ann, cards(0)...)
	g.play(ben, 0, 1, 2, 10) // a whole one clears his record
	equal(t, "cat", g.Timeout(), game.TimedOut)
	equal(t, "ben", g.Timeout(), game.TimedOut)
	equal(t, "cat", g.Timeout(), game.Dropped)
	g.ended(game.Forfeited, ben)
	equal(t, "last", g.View().Last, game.Event{Outcome: game.Dropped, By: cat})
}

func TestLeavingForfeitsEvenALead(t *testing.T) {
	g := newTable(t, game.Classic, ann, game.Computer)
	g.play(ann, 0, 1, 2, 10)
	g.play(game.Computer, 20)
	must(t, g.Leave(ann))
	g.ended(game.Forfeited, game.Computer)
	g.shows("AA..........")
}

func TestTheOthersPlayOnAfterALeave(t *testing.T) {
	g := newTable(t, game.Classic, ann, ben, cat)
	g.play(ann, 0, 1, 2, 3, 10, 11, 12, 13, 20)
	must(t, g.Leave(ann))
	g.shows("AABBCCDD....")
	if err := g.Leave(ann); !errors.Is(err, game.ErrNotPlaying) {
		t.Errorf("second Leave: %v", err)
	}
	g.play(ben, 20, 21, 22, 23)
	g.ended(game.Completed, ben)

	g = newTable(t, game.Classic, ann, ben, cat)
	g.play(ann, 0)
	must(t, g.Leave(ben))
	g.play(ann, 10)
	g.shows("A...C.......")
	equal(t, "turn", g.View().Turn, cat)
}

func TestTwentyIdleTurnsEndTheGameByPoints(t *testing.T) {
	g := newTable(t, game.Classic, ann, ben)
	g.play(ann, 0, 1, 10, 20)
	repeatMiss := func(turns int) {
		for range turns {
			g.play(g.View().Turn, 10, 20)
		}
	}
	repeatMiss(19)
	g.play(g.View().Turn, 10, 22) // a new card starts the count again
	repeatMiss(19)
	g.ended(0)
	repeatMiss(1)
	g.ended(game.Stalled, ann)
}

func TestForgetErasesThePlayer(t *testing.T) {
	for _, seats := range [][]game.Player{nil, {ann}, {ann, ben}, {ann, ben, cat}} {
		g := newTable(t, game.Classic, seats...)
		g.play(ann, 0, 1, 2)
		id := binary.AppendUvarint(nil, uint64(ann))
		equal(t, "id saved before", bytes.Contains(save(t, g.Game), id), true)
		equal(t, "knew her", g.Forget(ann), true)
		equal(t, "id saved after", bytes.Contains(save(t, g.Game), id), false)
		equal(t, "knew her still", g.Forget(ann), false)
		equal(t, "over", g.Over(), len(seats) == 1 || len(seats) == 2)
		g.shows("AA..........")
	}
}

func TestForgettingTheWinnerCrownsNobodyElse(t *testing.T) {
	g := newTable(t, game.Classic, ann, ben)
	g.play(ann, 0, 1, 2, 3, 10, 11, 12, 13, 20, 21, 22, 23)
	g.Forget(ann)
	g.ended(game.Completed)
	equal(t, "standings", g.View().Standings, []game.Standing{{Player: ben}})
}
