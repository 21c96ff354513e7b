package game_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"memorybot/game"
	"memorybot/internal/test/property"
)

// memory is a player who forgets nothing, written apart from the computer so
// that each can check the other.
type memory map[game.Card]game.Face

func (m memory) watch(g *game.Game) game.View {
	v := g.View()
	for _, c := range v.Last.Cards {
		m[c] = v.At(c).Face
	}
	return v
}

// choose takes a known match or else a new card, except that for the given
// share of its flips it takes any card at all.
func (m memory) choose(v game.View, random *rand.Rand, lapses float64) game.Card {
	first, firstUp := v.First()
	left := slices.DeleteFunc(unmatched(v), func(c game.Card) bool { return firstUp && c == first })
	var fresh, matching []game.Card
	for i, c := range left {
		switch face := m[c]; {
		case face == 0:
			fresh = append(fresh, c)
		case firstUp && face == m[first],
			!firstUp && slices.ContainsFunc(left[:i], func(other game.Card) bool { return m[other] == face }):
			matching = append(matching, c)
		}
	}
	choices := fresh
	if random.Float64() < lapses {
		choices = left
	} else if len(matching) > 0 {
		choices = matching
	}
	return choices[random.IntN(len(choices))]
}

func playSolo(t tester, g *game.Game, random *rand.Rand, lapses float64) game.Review {
	seen := memory{}
	for v := g.View(); !v.Over(); v = seen.watch(g) {
		flip(t, g, ann, seen.choose(v, random, lapses))
	}
	return g.Review()
}

func TestAPerfectMemoryScoresExactlyPar(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		g := deal(t, drawRules(t, 1), seed(rapid.Int().Draw(t, "deal")))
		r := playSolo(t, g, rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "order"), 0)), 0)
		if r.Turns != r.Par || r.Slips != 0 {
			t.Fatalf("%+v", r)
		}
	})
}

func TestNobodyBeatsParAndEveryTurnOverItIsASlip(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		g := deal(t, drawRules(t, 1), seed(rapid.Int().Draw(t, "deal")))
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "order"), 0))
		r := playSolo(t, g, random, rapid.Float64Range(0, 0.7).Draw(t, "lapses"))
		if r.Turns < r.Par || r.Turns-r.Par > r.Slips || len(r.Marks) != min(r.Turns, 60) {
			t.Fatalf("%+v", r)
		}
	})
}

func TestMeanParIsThePublishedExpectation(t *testing.T) {
	const games, want = 2000, 558242.0 / 45045 // for eight pairs
	random, total := rand.New(rand.NewPCG(1, 1)), 0
	for n := range games {
		total += playSolo(t, deal(t, game.Rules{}, seed(n)), random, 0).Par
	}
	if mean := float64(total) / games; math.Abs(mean-want) > 0.06 {
		t.Errorf("mean par is %.3f, want %.3f", mean, want)
	}
}

func TestASequencedDealHasOneParForEveryone(t *testing.T) {
	par := func(order uint64, lapses float64) int {
		g := deal(t, game.Rules{Sequenced: true}, seed(3))
		return playSolo(t, g, rand.New(rand.NewPCG(order, 0)), lapses).Par
	}
	for order := range uint64(20) {
		equal(t, "par", par(order, 0.5), par(0, 0))
	}
}

func TestReviewTellsSlipsFromBadLuck(t *testing.T) {
	g := newTable(t, game.Classic, ann)
	g.play(ann, 0, 2)   // A B: both new
	g.play(ann, 10, 1)  // C A: nothing could have found C
	g.play(ann, 3, 12)  // B D: B's partner had been seen
	g.play(ann, 20, 10) // E C: C was known not to be E
	g.play(ann, 0, 1)
	g.play(ann, 22)
	g.Timeout()
	marks := []game.Mark{game.Unlucky, game.Unlucky, game.Slip, game.Slip, game.Hit, game.Slip}
	equal(t, "unfinished", g.Review(), game.Review{Turns: 6, Hits: 1, Unlucky: 2, Slips: 3, Marks: marks})

	g.play(ann, 2, 3, 10, 11, 12, 13, 20, 21, 22, 23)
	// Met as A B, C A, B, D E, F C, D, E, F: four misses and six matches.
	equal(t, "par", g.Review().Par, 10)
}
