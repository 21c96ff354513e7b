package game_test

import (
	"bytes"
	"encoding/hex"
	"errors"
	"math"
	"slices"
	"testing"

	"memorybot/game"
)

func midGame(t testing.TB) table {
	g := newTable(t, game.Vanish, ann, ben, cat)
	g.play(ann, 0, 1, 2, 10)
	g.Timeout()
	g.play(cat, 20)
	return g
}

// Databases hold these bytes: a change here needs a new format number.
func TestFormatOneIsFrozen(t *testing.T) {
	const frozen = "0103040100000100000102010203" + // rules, counts and marks
		"410100410200420301420043040143004400440045050245004600460001080001008380e8ceb4a7dcbe0c" + // cards and last move
		"02038180e8ceb4a7dcbe0c010000008280e8ceb4a7dcbe0c000001008380e8ceb4a7dcbe0c00000000" // seats
	want := midGame(t)
	equal(t, "bytes", hex.EncodeToString(save(t, want.Game)), frozen)

	data, err := hex.DecodeString(frozen)
	must(t, err)
	var got game.Game
	must(t, got.UnmarshalBinary(data))
	equal(t, "view", got.View(), want.View())
	equal(t, "rules", got.Rules(), want.Rules())
	equal(t, "review", got.Review(), want.Review())
	got.Timeout()
	got.Timeout()
	equal(t, "ben's second timeout", got.Timeout(), game.Dropped)
}

func TestBadBytesAreRefusedAndChangeNothing(t *testing.T) {
	g := midGame(t)
	good := save(t, g.Game)
	refuse := func(data []byte, want error) {
		t.Helper()
		if err := g.UnmarshalBinary(data); !errors.Is(err, want) || !bytes.Equal(save(t, g.Game), good) {
			t.Fatalf("%x: %v, want %v and no change", data, err, want)
		}
	}
	for n := range good {
		refuse(good[:n], game.ErrDamaged)
	}
	refuse(append(slices.Clone(good), 0), game.ErrDamaged)
	refuse(append([]byte{2}, good[1:]...), game.ErrNewer)
	if _, err := new(game.Game).MarshalBinary(); !errors.Is(err, game.ErrDamaged) {
		t.Errorf("saving the zero Game: %v", err)
	}
}

func TestALongGameStaysSmall(t *testing.T) {
	g := deal(t, game.Rules{Size: game.Size{Rows: 6, Cols: 6}}, seed(1))
	cells := g.View().Cells
	for turn := range 20_000 {
		flip(t, g, math.MaxUint64-game.Player(turn), cells[turn%len(cells)].Card)
		g.Timeout()
	}
	for p := game.Player(math.MaxUint64); !g.Over(); p-- { // a new scorer for each pair
		for range 2 {
			card, _ := game.Perfect.Choose(g.Knowledge(), seed(1))
			flip(t, g, p, card)
		}
	}
	if n := len(save(t, reload(t, g))); n >= 1000 {
		t.Errorf("saved in %d bytes", n)
	}
}

func savedGames(t testing.TB) [][]byte {
	saved := [][]byte{save(t, midGame(t).Game)}
	for seats := range 3 {
		g := deal(t, game.Rules{Size: game.Sizes()[0], Seats: []game.Player{2, 3}[:seats], Sequenced: seats == 1}, seed(seats))
		for flips := 0; !g.Over(); flips++ {
			if computerMove(t, g, game.Perfect, seed(0)); flips%7 == 0 || g.Over() {
				saved = append(saved, save(t, g))
			}
		}
	}
	return saved
}

func TestAnyOneWrongByteIsRefusedOrPlayable(t *testing.T) {
	for _, good := range savedGames(t) {
		for i, b := range good {
			for _, wrong := range []byte{0, b + 1, b - 1, 0x7f} {
				data := slices.Clone(good)
				data[i] = wrong
				checkPlayable(t, data, []byte{0, 1, 2, 1, 3, 5})
			}
		}
	}
}

func FuzzUnmarshalBinary(f *testing.F) {
	for i, data := range savedGames(f) {
		f.Add(data, []byte{byte(i), 1, 1, 2, 1, 3, 4, 5})
	}
	f.Fuzz(func(t *testing.T, data, moves []byte) { checkPlayable(t, data, moves[:min(len(moves), 100)]) })
}

// checkPlayable checks that whatever loads can be drawn, played and saved, and
// then loads again.
func checkPlayable(t *testing.T, data, moves []byte) {
	g := new(game.Game)
	if err := g.UnmarshalBinary(data); err != nil {
		if !errors.Is(err, game.ErrDamaged) && !errors.Is(err, game.ErrNewer) {
			t.Fatalf("%x: unknown cause: %v", data, err)
		}
		return
	}
	for _, move := range moves {
		v := g.View()
		v.Board()
		v.First()
		g.Review()
		switch move % 8 {
		case 2:
			g.Timeout()
		case 3:
			g.Forget(v.Last.By)
		case 4:
			_ = g.Leave(v.Turn)
		case 5:
			_ = g.Stop()
		default:
			if !v.Over() {
				computerMove(t, g, game.Levels()[move/64], seed(int(move)))
			}
		}
		if err := g.UnmarshalBinary(save(t, g)); err != nil {
			t.Fatalf("%x, after moves %v: %v", data, moves, err)
		}
	}
}
