package game

import (
	"errors"
	"slices"
)

// validate checks, for a game read from bytes, all that the rules rely on.
func (g *Game) validate() error {
	if err := validateBoard(g.size, g.style, g.faces); err != nil {
		return err
	}
	if err := validateDeal(g.deal[:g.slots()], g.style, g.faces); err != nil {
		return err
	}
	// Each check may rely on those before it.
	switch {
	case !g.validRanks():
		return errors.New("the order of the cards seen is impossible")
	case !g.validFound():
		return errors.New("the cards found are not pairs")
	case !g.validTurns():
		return errors.New("the turns do not add up")
	case !g.validPlayers():
		return errors.New("the players are impossible")
	case !g.validLast():
		return errors.New("the last move is impossible")
	case !g.validEnding():
		return errors.New("the ending does not fit the game")
	}
	return nil
}

func (g *Game) validRanks() bool {
	var taken [maxCards + 1]bool
	for _, rank := range g.rank {
		if int(rank) > g.seen || rank != 0 && taken[rank] {
			return false
		}
		taken[rank] = true
	}
	return true
}

func (g *Game) validFound() bool {
	var single [256]bool
	for s := range g.slots() {
		if g.found.has(s) {
			if g.rank[s] == 0 {
				return false
			}
			single[g.face(s)] = !single[g.face(s)]
		}
	}
	return single == [256]bool{}
}

func (g *Game) validTurns() bool {
	for _, mark := range g.marks[:min(g.turns, maxMarks)] {
		if mark < Hit || mark > Slip {
			return false
		}
	}
	// An unlucky turn uses up two new cards.
	spent := 2*g.unlucky + int(bit(g.firstNew))
	return spent <= g.seen && (g.pairsFound()+g.unlucky <= g.turns || g.turns == maxTurns)
}

func (g *Game) validPlayers() bool {
	points := 0
	for i, e := range g.players {
		points += e.Points
		switch {
		case e.Player != Nobody && g.indexOf(e.Player) != i,
			e.Out != 0 && e.Out != Left && e.Out != Dropped,
			e.won && !g.Over(),
			g.seated && e.Player == Nobody && e.Out == 0 && !g.Over():
			return false
		}
	}
	if points > g.pairsFound() {
		return false
	}
	if !g.seated {
		return g.mover == 0 && len(g.players) <= g.pairsFound()
	}
	return len(g.players) <= MaxSeats && g.mover < len(g.players) && (g.Over() || g.players[g.mover].Out == 0)
}

func (g *Game) validLast() bool {
	flipped := g.last.flipped()
	for i, s := range flipped {
		if s >= g.slots() || g.rank[s] == 0 || slices.Contains(flipped[:i], s) ||
			g.found.has(s) != (g.last.outcome == Match) {
			return false
		}
	}
	switch {
	case g.last.outcome > Left,
		(g.last.outcome == 0) != (g.last.by == Nobody),
		g.showing && len(flipped) != 2,
		g.firstNew && !g.firstUp(),
		g.firstUp() && g.last.by != g.turn():
		return false
	}
	return true
}

func (g *Game) validEnding() bool {
	return g.ending == g.reasonToEnd() || g.ending == Stopped
}
