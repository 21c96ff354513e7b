package game

import "slices"

// Mark is the verdict on one turn.
type Mark uint8

// The marks.
const (
	// Hit is a match.
	Hit Mark = iota + 1
	// Unlucky is a miss that no memory could have avoided: two new cards, and
	// the first one's partner had not been seen.
	Unlucky
	// Slip is any other turn: a card that had been seen was flipped in vain or
	// overlooked, or the turn timed out.
	Slip
)

const maxMarks = 60

// Review tells skill from luck in a game played by one person.
type Review struct {
	Turns int // Hits + Unlucky + Slips

	// Par is how many turns a perfect memory takes on this deal, meeting new
	// cards in the order this player met them. Nobody can take fewer, and a
	// game with no slips takes exactly that many. It is zero until every pair
	// has been found.
	Par int

	Hits    int // pairs found
	Unlucky int
	Slips   int
	Marks   []Mark // one for each of the first 60 turns
}

// Review judges the turns so far, as if one person had taken them all.
func (g *Game) Review() Review {
	r := Review{
		Turns:   g.turns,
		Hits:    g.pairsFound(),
		Unlucky: g.unlucky,
		Slips:   g.turns - g.pairsFound() - g.unlucky,
		Marks:   slices.Clone(g.marks[:min(g.turns, maxMarks)]),
	}
	if r.Hits == g.size.Pairs() {
		met := make([]Face, g.seen)
		for s := range g.slots() {
			met[g.rank[s]-1] = g.face(s)
		}
		r.Par = par(met)
	}
	return r
}

// par counts the turns of a perfect memory that meets faces in the given
// order: one for each pair, and one for each miss it cannot avoid.
func par(met []Face) int {
	turns := len(met) / 2
	for i := 0; i < len(met); i++ {
		if slices.Contains(met[:i], met[i]) {
			continue // its partner is known
		}
		i++ // otherwise the second card is new too
		if met[i] != met[i-1] {
			turns++
		}
	}
	return turns
}
