package game_test

import (
	"bytes"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"memorybot/game"
	"memorybot/internal/test/property"
)

func drawRules(t *rapid.T, seats int) game.Rules {
	return game.Rules{
		Size:      rapid.SampledFrom(game.Sizes()).Draw(t, "size"),
		Style:     rapid.SampledFrom(game.Styles()).Draw(t, "style"),
		Seats:     []game.Player{ann, ben, cat}[:seats],
		Sequenced: rapid.Bool().Draw(t, "sequenced"),
	}
}

func TestAnySequenceOfMoves(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		rules := drawRules(t, rapid.IntRange(0, 3).Draw(t, "seats"))
		g := deal(t, rules, seed(rapid.Int().Draw(t, "seed")))
		anyPlayer := rapid.SampledFrom([]game.Player{ann, ben, cat})
		anyCard := rapid.Custom(func(t *rapid.T) game.Card {
			return game.Card{Row: rapid.IntRange(0, rules.Size.Rows).Draw(t, "row"), Col: rapid.IntRange(0, rules.Size.Cols).Draw(t, "col")}
		})
		faces := map[game.Card]game.Face{}
		forgotten := false

		for range rapid.IntRange(0, 12*rules.Size.Pairs()).Draw(t, "moves") {
			before := g.View()
			// rapid favours the ends of a range, so the rare moves lie in its middle.
			switch move := rapid.IntRange(0, 99).Draw(t, "move"); {
			case move == 40:
				_ = g.Stop()
			case move == 41:
				_ = g.Leave(anyPlayer.Draw(t, "player"))
			case move == 42:
				forgotten = g.Forget(anyPlayer.Draw(t, "player")) || forgotten
			case move > 42 && move < 60:
				g.Timeout()
			case move == 2:
				g.Conceal()
			case move >= 20:
				saved := save(t, g)
				_, err := g.Flip(anyPlayer.Draw(t, "player"), rapid.SliceOfN(anyCard, 1, 2).Draw(t, "cards")...)
				if err != nil && !bytes.Equal(save(t, g), saved) {
					t.Fatalf("refused (%v), yet changed", err)
				}
			case !g.Over():
				computerMove(t, g, game.Hard, seed(move))
			}

			after := g.View()
			checkStep(t, before, after, faces, forgotten)
			saved := save(t, g)
			if g = reload(t, g); !bytes.Equal(save(t, g), saved) || g.View().Board() != after.Board() {
				t.Fatalf("the game changed by being saved")
			}
		}
	})
}

func checkStep(t *rapid.T, before, v game.View, faces map[game.Card]game.Face, forgotten bool) {
	matched := func(c game.Cell) bool { return c.State == game.Found || c.State == game.Gone }
	found := map[game.Face]int{}
	for i, c := range v.Cells {
		if c.Face != 0 && faces[c.Card] == 0 {
			faces[c.Card] = c.Face
		}
		switch {
		case (c.Face == 0) != (c.State == game.Down || c.State == game.Gone):
			t.Fatalf("cell %+v shows the wrong side", c)
		case c.Face != 0 && c.Face != faces[c.Card]:
			t.Fatalf("cell %+v used to be %v", c, faces[c.Card])
		case c.State == game.Up && (!slices.Contains(v.Last.Cards, c.Card) || v.Ending == game.Stopped):
			t.Fatalf("cell %+v is up after %+v", c, v.Last)
		case matched(c):
			found[faces[c.Card]]++
		case matched(before.Cells[i]):
			t.Fatalf("cell %+v is no longer matched", c)
		}
	}
	for face, n := range found {
		if n != 2 {
			t.Fatalf("%d cards of face %v are matched", n, face)
		}
	}
	points := 0
	for _, s := range v.Standings {
		points += s.Points
		if s.Out != 0 && (s.Player == v.Turn || slices.Contains(v.Winners, s.Player)) {
			t.Fatalf("%+v is out, yet moves or wins", s)
		}
	}
	switch {
	case len(found)+v.PairsLeft != v.Size.Pairs(), points != len(found) && !forgotten:
		t.Fatalf("%d pairs found, %d left and %d points", len(found), v.PairsLeft, points)
	case (v.PairsLeft == 0) != (v.Ending == game.Completed), before.Over() && v.Ending != before.Ending:
		t.Fatalf("ending %v after %v, with %d pairs left", v.Ending, before.Ending, v.PairsLeft)
	case v.Turns != before.Turns && v.Turns != before.Turns+1:
		t.Fatalf("turns went from %d to %d", before.Turns, v.Turns)
	}
}
