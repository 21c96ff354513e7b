package game

import "slices"

// Standing is how one player is doing.
type Standing struct {
	Player Player
	Points int
	Out    Outcome // Left or Dropped; zero while they play
}

type entrant struct {
	Standing
	skipped bool // their last turn timed out
	won     bool // fixed at the end, so that Forget cannot crown someone else
}

// Ending is why a game ended; [View.Winners] says who won. It is zero until then.
type Ending uint8

// The endings.
const (
	Completed Ending = iota + 1 // every pair was found
	Stalled                     // many turns brought no new card and no match; points decide
	Forfeited                   // all players but one are out, and that one wins
	Stopped                     // the game was quit, and nobody wins
)

// Timeout ends the turn of a player who is taking too long. A first card goes
// back down, and counts as a turn. With two seats or more the player is
// skipped, card up or not, and dropped if their previous turn timed out too.
//
// It returns [TimedOut], [Dropped], or zero if there was no turn to end.
func (g *Game) Timeout() Outcome {
	if g.Over() || !g.firstUp() && !g.versus() {
		return 0
	}
	idle, outcome := g.turn(), TimedOut
	g.Conceal()
	g.abandonTurn()
	if g.versus() {
		seat := &g.players[g.mover]
		if seat.skipped {
			seat.Out, outcome = Dropped, Dropped
		}
		seat.skipped = true
		g.passTurn()
	}
	g.last = event{outcome: outcome, by: idle}
	g.settle()
	return outcome
}

// Leave gives up p's seat, and with it any chance to win. The others play on;
// the last one left wins, and a solo game is stopped. It fails with [ErrOver],
// or with [ErrNotPlaying] if p has no seat, as in any open game.
func (g *Game) Leave(p Player) error {
	switch {
	case g.Over():
		return ErrOver
	case !g.seated || !g.playing(p):
		return ErrNotPlaying
	}
	seat := g.indexOf(p)
	g.players[seat].Out = Left
	if seat == g.mover {
		g.abandonTurn()
		g.passTurn()
	}
	// Someone else's cards stay where they are.
	if !g.firstUp() && !g.showing {
		g.last = event{outcome: Left, by: p}
	}
	g.settle()
	if g.Over() {
		g.clearTable()
		g.last = event{outcome: Left, by: p}
	}
	return nil
}

// Stop ends the game with no winner, and turns down every card that has not
// been matched. It fails with [ErrOver].
func (g *Game) Stop() error {
	if g.Over() {
		return ErrOver
	}
	g.clearTable()
	g.end(Stopped)
	return nil
}

// Forget makes p leave, and erases their id and points, even from a game that
// is over. The pairs they found stay found. It reports whether the game held
// anything about them.
func (g *Game) Forget(p Player) bool {
	i := g.indexOf(p)
	if p == Nobody || i < 0 && g.last.by != p {
		return false
	}
	_ = g.Leave(p) // fails only if there is no seat to give up
	if i >= 0 {
		g.players[i].Player, g.players[i].Points = Nobody, 0
	}
	if g.last.by == p {
		g.clearTable()
		g.last = event{}
	}
	return true
}

// abandonTurn turns a first card back down.
func (g *Game) abandonTurn() {
	if g.firstUp() {
		g.countTurn(Slip, g.firstNew)
		g.last = event{}
	}
}

// clearTable turns down whatever is up, without counting a turn.
func (g *Game) clearTable() {
	g.Conceal()
	if g.firstUp() {
		g.last, g.firstNew = event{}, false
	}
}

func (g *Game) score(p Player) {
	i := g.indexOf(p)
	if i < 0 {
		i = len(g.players)
		g.players = append(g.players, entrant{Standing: Standing{Player: p}})
	}
	g.players[i].Points++
}

func (g *Game) passTurn() {
	if !g.versus() {
		return
	}
	for range g.players {
		g.mover = (g.mover + 1) % len(g.players)
		if g.players[g.mover].Out == 0 {
			return
		}
	}
}

// settle ends the game if it cannot go on.
func (g *Game) settle() {
	if why := g.reasonToEnd(); why != 0 {
		g.end(why)
	}
}

func (g *Game) reasonToEnd() Ending {
	remaining := 0
	for _, e := range g.players {
		if e.Out == 0 {
			remaining++
		}
	}
	switch {
	case g.pairsFound() == g.size.Pairs():
		return Completed
	case g.seated && remaining == 0:
		return Stopped
	case g.versus() && remaining == 1:
		return Forfeited
	case g.stale >= g.staleLimit():
		return Stalled
	}
	return 0
}

// staleLimit grows with the board, since honest players miss more on a big one.
func (g *Game) staleLimit() int { return max(20, g.size.cards()) }

func (g *Game) end(why Ending) {
	g.ending = why
	if why == Stopped {
		return
	}
	best := 0
	for _, e := range g.players {
		if e.Out == 0 {
			best = max(best, e.Points)
		}
	}
	for i, e := range g.players {
		g.players[i].won = e.Out == 0 && e.Points == best
	}
}

// turn returns who must flip next: Nobody if anyone may, or the game is over.
func (g *Game) turn() Player {
	switch {
	case g.Over():
		return Nobody
	case g.seated:
		return g.players[g.mover].Player
	case g.firstUp():
		return g.last.by
	}
	return Nobody
}

func (g *Game) versus() bool { return g.seated && len(g.players) > 1 }

func (g *Game) playing(p Player) bool {
	i := g.indexOf(p)
	return i >= 0 && g.players[i].Out == 0
}

func (g *Game) indexOf(p Player) int {
	return slices.IndexFunc(g.players, func(e entrant) bool { return e.Player == p })
}
