package game_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"memorybot/game"
)

func TestAMatchScoresAndStaysUp(t *testing.T) {
	g := newTable(t, game.Classic)
	equal(t, "outcome", flip(t, g.Game, ann, cards(2)...), game.FirstCard)
	g.shows("..B.........")
	first, up := g.View().First()
	if !up || first != cards(2)[0] || g.View().Turn != ann {
		t.Fatalf("first card %v (up: %v) of %v, want ann's 0,2", first, up, g.View().Turn)
	}
	equal(t, "outcome", flip(t, g.Game, ann, cards(3)...), game.Match)
	equal(t, "concealed", g.Conceal(), false)
	g.shows("..BB........")
	equal(t, "points", g.View().Points(ann), 1)
	equal(t, "last", g.View().Last, game.Event{Outcome: game.Match, By: ann, Cards: cards(2, 3)})
}

func TestAMissShowsUntilConcealedOrTheNextFlip(t *testing.T) {
	g := newTable(t, game.Classic)
	equal(t, "outcome", flip(t, g.Game, ann, cards(10, 0)...), game.Miss)
	g.shows("A...C.......")
	equal(t, "showing", g.View().Showing, cards(10, 0))
	equal(t, "concealed", g.Conceal(), true)
	g.shows("............")

	g.play(ann, 0, 10)
	g.play(ben, 10)
	equal(t, "a late Conceal", g.Conceal(), false)
	g.shows("....C.......")
}

func TestAVanishingPairIsShownOnce(t *testing.T) {
	g := newTable(t, game.Vanish, ann)
	g.play(ann, 0, 1)
	g.shows("AA..........")
	g.refuse(game.ErrMatched, ann, cards(0)...)
	g.play(ann, 2, 3, 10, 11, 12, 13, 20, 21, 22, 23)
	g.shows("__________FF")
	g.ended(game.Completed, ann)
	g.Conceal()
	g.shows("____________")
}

func TestRefusalsChangeNothing(t *testing.T) {
	g := newTable(t, game.Classic)
	g.play(ann, 0, 1, 10, 20) // a miss is showing, and must stay
	g.refuse(game.ErrCardCount, ann)
	g.refuse(game.ErrCardCount, ann, cards(10, 11, 12)...)
	g.refuse(game.ErrNotPlaying, game.Nobody, cards(10)...)
	g.refuse(game.ErrSameCard, ann, cards(10, 10)...)
	for _, c := range []game.Card{{Row: 3}, {Col: 4}, {Row: -1}, {Col: -1}, {Row: 64}, {Row: math.MaxInt, Col: math.MinInt}} {
		g.refuse(game.ErrOffBoard, ann, cards(10)[0], c)
	}
	g.refuse(game.ErrMatched, ann, cards(10, 1)...)
	var refused *game.CardError
	if _, err := g.Flip(ann, cards(10, 1)...); !errors.As(err, &refused) || refused.Card != cards(1)[0] {
		t.Errorf("error %v does not name card 0,1", err)
	}

	g.play(ann, 10)
	g.refuse(game.ErrSameCard, ann, cards(10)...)
	g.refuse(game.ErrFirstCardUp, ann, cards(12, 13)...)
	g.refuse(game.ErrNotYourTurn, ben, cards(11)...)

	must(t, g.Stop())
	g.refuse(game.ErrOver, ann, cards(11)...)
}

func TestStopHidesWhatIsUnmatched(t *testing.T) {
	for _, picks := range [][]int{{0, 1, 10}, {0, 1, 10, 20}} {
		g := newTable(t, game.Classic)
		g.play(ann, picks...)
		must(t, g.Stop())
		g.shows("AA..........")
		g.ended(game.Stopped)
		if err := g.Stop(); !errors.Is(err, game.ErrOver) {
			t.Errorf("second Stop: %v", err)
		}
	}
}

func TestBoard(t *testing.T) {
	g := newTable(t, game.Vanish)
	g.play(ann, 2, 3, 21)
	equal(t, "board", g.View().Board(), strings.Join([]string{
		"    0   1   2   3",
		"0 | X | X |   |  ",
		"-----------------",
		"1 | X | X | X | X",
		"-----------------",
		"2 | X | E | X | X",
		"-----------------",
		"",
	}, "\n"))

	lines := strings.Split(deal(t, game.Rules{Size: game.Size{Rows: 5, Cols: 6}}, seed(1)).View().Board(), "\n")
	equal(t, "header", lines[0], "    0   1   2   3   4   5")
	equal(t, "last row", lines[9:], []string{"4 | $ | $ | $ | $ | $ | $", "-------------------------", ""})
}

// BenchmarkMove is the work that one pick costs a caller who stores the game.
func BenchmarkMove(b *testing.B) {
	g := deal(b, game.Rules{Seats: []game.Player{ann, ben}}, seed(1))
	for range 12 {
		computerMove(b, g, game.Perfect, seed(2))
	}
	saved, player := save(b, g), g.View().Turn
	card, _ := game.Perfect.Choose(g.Knowledge(), seed(2))
	b.ReportAllocs()
	for b.Loop() {
		var g game.Game
		if err := g.UnmarshalBinary(saved); err != nil {
			b.Fatal(err)
		}
		if _, err := g.Flip(player, card); err != nil {
			b.Fatal(err)
		}
		if _, err := g.MarshalBinary(); err != nil {
			b.Fatal(err)
		}
		g.View().Board()
	}
	b.ReportMetric(float64(len(saved)), "saved-bytes")
}
