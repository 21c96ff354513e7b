package game

import (
	"math"
	"testing"
)

// withPassing solves the game as the literature does, where a player who knows
// two cards may pass. It differs from solve only by that choice.
func withPassing() (e leads) {
	for n := 1; n <= maxPairs; n++ {
		e[n][n] = float64(n)
		for k := n - 1; k >= 0; k-- {
			safe, bold := e.moves(n, k)
			e[n][k] = []float64{bold, max(safe, bold), max(safe, bold, 0)}[min(k, 2)]
		}
	}
	return e
}

func TestMovesGiveTheExactLeads(t *testing.T) {
	e := withPassing()
	for i, want := range []float64{
		1, -2.0 / 3, -1.0 / 5, -4.0 / 35, -1.0 / 35, 2.0 / 1155, 61.0 / 1155, -2512.0 / 75075,
		132929.0 / 3828825, -916574.0 / 24249225, 4290329.0 / 305540235, -76260788.0 / 3904125225,
	} {
		if got := e[i+1][0]; math.Abs(got-want) > 1e-12 {
			t.Errorf("lead with %d pairs is %v, want %v", i+1, got, want)
		}
	}
}

func TestMovesGiveZwickAndPatersonsRule(t *testing.T) {
	e := withPassing()
	for n := 2; n <= maxPairs; n++ {
		for k := 1; k < n; k++ {
			safe, bold := e.moves(n, k)
			want := bold
			if (n+k)%2 == 0 || n == 6 && k == 1 {
				want = safe
			} else if 3*k >= 2*(n+1) {
				want = 0
			}
			if math.Abs(e[n][k]-want) > 1e-12 {
				t.Errorf("with %d pairs and %d known, the rule's move is worth %v and the best %v", n, k, want, e[n][k])
			}
		}
	}
}

// No rival who never passes can do better against playsSafe than solve says,
// and the one who is always bold does as badly as is known.
func TestTheNeverPassStrategyAgainstRivals(t *testing.T) {
	optimum := solve(maxPairs)
	for _, naive := range []bool{false, true} {
		var ours, theirs leads
		for n := 1; n <= maxPairs; n++ {
			ours[n][n], theirs[n][n] = float64(n), float64(n)
			for k := n - 1; k >= 0; k-- {
				ours[n][k] = lead(&ours, &theirs, n, k, playsSafe(n, k))
				theirs[n][k] = lead(&theirs, &ours, n, k, false)
				if !naive && k > 0 {
					theirs[n][k] = max(theirs[n][k], lead(&theirs, &ours, n, k, true))
				}
				if !naive && math.Abs(ours[n][k]-optimum[n][k]) > 1e-12 {
					t.Errorf("with %d pairs and %d known, the best reply leaves %v, want %v", n, k, ours[n][k], optimum[n][k])
				}
			}
		}
		if first, second := ours[8][0], -theirs[8][0]; naive && (math.Abs(first-0.49) > 0.01 || math.Abs(second-1.16) > 0.01) {
			t.Errorf("leads over the naive player are %.3f and %.3f, want 0.49 and 1.16", first, second)
		}
	}
}

// lead values a turn card by card, for players with different tables.
func lead(mover, other *leads, n, k int, safe bool) float64 {
	unknown, miss := float64(2*n-k), -other[n][k+1]
	if !safe {
		miss = 1 + mover[n-1][k] - float64(k)*(1+other[n-1][k])
		if k+2 <= n {
			miss -= float64(2*(n-k-1)) * other[n][k+2]
		}
		miss /= unknown - 1
	}
	total := (unknown - float64(k)) * miss
	if k > 0 {
		total += float64(k) * (1 + mover[n-1][k-1])
	}
	return total / unknown
}
