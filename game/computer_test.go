package game_test

import (
	"cmp"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"memorybot/game"
)

var tournamentGames = flag.Int("games", 200, "games for each pairing in TestTournament")

// computerMove flips one card for whoever is to move.
func computerMove(t tester, g *game.Game, level game.Level, luck game.Seed) {
	card, ok := level.Choose(g.Knowledge(), luck)
	if !ok {
		t.Fatalf("%v has no move", level)
	}
	flip(t, g, cmp.Or(g.View().Turn, ann), card)
}

func TestKnowledgeAndViewsHoldNoHiddenFace(t *testing.T) {
	var games []*game.Game
	for _, faces := range []string{"ABABCCDDEEFF", "ABZYXWWXYZBA"} {
		g, err := game.FromDeal(game.Rules{Size: game.Size{Rows: 3, Cols: 4}}, faces)
		must(t, err)
		table{g, t}.play(ann, 0, 1, 1)
		games = append(games, g)
	}
	if !reflect.DeepEqual(games[0].Knowledge(), games[1].Knowledge()) {
		t.Error("knowledge depends on cards that nobody has seen")
	}
	equal(t, "view", games[0].View(), games[1].View())
	equal(t, "review", games[0].Review(), games[1].Review())
}

func TestTheComputerResumesFromASavedGame(t *testing.T) {
	for n, level := range game.Levels() {
		g := deal(t, game.Rules{Seats: []game.Player{ann, game.Computer}}, seed(n))
		for !g.Over() {
			restarted := reload(t, g)
			computerMove(t, g, level, seed(9))
			computerMove(t, restarted, level, seed(9))
			equal(t, "move", restarted.View().Last, g.View().Last)
		}
		if card, ok := level.Choose(g.Knowledge(), seed(9)); ok {
			t.Errorf("%v chose %v after the end", level, card)
		}
	}
}

func TestPerfectFinishesAgainstARivalWhoOnlyPasses(t *testing.T) {
	for n := range 50 {
		size := game.Sizes()[n%len(game.Sizes())]
		g := deal(t, game.Rules{Size: size, Seats: []game.Player{ann, game.Computer}}, seed(n))
		for v := g.View(); !v.Over(); v = g.View() {
			switch {
			case v.Turn == game.Computer:
				computerMove(t, g, game.Perfect, seed(n))
			case v.Last.Outcome == game.Miss:
				flip(t, g, ann, v.Last.Cards...)
			default:
				flip(t, g, ann, unmatched(v)[:2]...)
			}
		}
		equal(t, "ending", g.View().Ending, game.Completed)
	}
}

func unmatched(v game.View) []game.Card {
	var left []game.Card
	for _, c := range v.Cells {
		if c.State == game.Down || c.State == game.Up {
			left = append(left, c.Card)
		}
	}
	return left
}

// The naive player forgets nothing, but always tries a new card second. Over
// both seats the never-pass optimum leads it by (0.49+1.16)/2 pairs.
func TestPerfectOutplaysANaivePerfectMemory(t *testing.T) {
	const games = 3000
	random, lead := rand.New(rand.NewPCG(1, 1)), 0
	for n := range games {
		g := deal(t, game.Rules{Seats: []game.Player{ann, game.Computer, ann}[n%2:][:2]}, seed(n))
		seen := memory{}
		for v := g.View(); !v.Over(); v = seen.watch(g) {
			if v.Turn == game.Computer {
				computerMove(t, g, game.Perfect, seed(n))
			} else {
				flip(t, g, ann, seen.choose(v, random, 0))
			}
		}
		lead += g.View().Points(game.Computer) - g.View().Points(ann)
	}
	if mean := float64(lead) / games; math.Abs(mean-0.825) > 0.25 {
		t.Errorf("mean lead is %.2f pairs, want 0.825", mean)
	}
}

// TestTournament prints the table in docs/computer.md.
func TestTournament(t *testing.T) {
	var table strings.Builder
	for _, level := range game.Levels() {
		fmt.Fprintf(&table, "\n| `%v` |", level)
		for _, rival := range game.Levels() {
			wins, draws, losses := match(t, level, rival, *tournamentGames)
			if level > rival && wins <= losses {
				t.Errorf("%v won %d and lost %d against %v", level, wins, losses, rival)
			}
			percent := 100 / float64(*tournamentGames)
			fmt.Fprintf(&table, " %.1f (%.1f) |", float64(wins)*percent, float64(draws)*percent)
		}
	}
	t.Log("wins (draws) in percent, row against column:", table.String())
}

// match plays 4x4 games in which the two levels take turns to go first. The
// same games are played whichever of them is named first.
func match(t *testing.T, level, rival game.Level, games int) (wins, draws, losses int) {
	us, them := ann, ben
	if level > rival {
		us, them = ben, ann
	}
	levels := map[game.Player]game.Level{us: level, them: rival}
	for n := range games {
		g := deal(t, game.Rules{Seats: []game.Player{ann, ben, ann}[n%2:][:2]}, seed(n))
		luck := map[game.Player]game.Seed{ann: seed(games + n), ben: seed(2*games + n)}
		v := g.View()
		for ; !v.Over(); v = g.View() {
			computerMove(t, g, levels[v.Turn], luck[v.Turn])
		}
		switch {
		case v.Draw:
			draws++
		case slices.Contains(v.Winners, us):
			wins++
		default:
			losses++
		}
	}
	return wins, draws, losses
}
