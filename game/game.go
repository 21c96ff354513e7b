package game

import (
	"math"
	"math/bits"
	"slices"
)

// Game is one deal and everything that has happened to it. Get one from [New],
// [FromDeal] or [Game.UnmarshalBinary]. It is not safe for concurrent use.
type Game struct {
	size      Size
	style     Style
	faces     FaceSet
	sequenced bool
	seated    bool

	deal   [maxCards]Face  // by slot, or by rank if sequenced
	rank   [maxCards]uint8 // k for the k-th new card flipped; 0 if never flipped
	seenAt [maxCards]int   // the value of turns when each card was last flipped
	seen   int             // how many cards have a rank
	found  slotSet

	players []entrant // the seats or, in an open game, those who have scored
	mover   int       // whose turn it is, if seated

	last     event // while its outcome is FirstCard, that card is up
	firstNew bool  // the card that is up had never been flipped before
	showing  bool  // the two cards of last await Conceal

	turns   int
	stale   int // turns since a new card or a match, with two seats or more
	unlucky int
	marks   [maxMarks]Mark
	ending  Ending
}

// Outcome is what a move came to.
type Outcome uint8

// The outcomes. [Game.Flip] gives the first three.
const (
	FirstCard Outcome = iota + 1 // one card is up, and the turn goes on
	Match                        // the two cards are a pair
	Miss                         // the two cards differ
	TimedOut                     // the player lost the turn
	Dropped                      // the player timed out twice running, and is out
	Left                         // the player gave up their seat
)

type event struct {
	outcome Outcome
	by      Player
	slots   [2]slot
}

// flipped returns the cards that the event turned up.
func (e *event) flipped() []slot {
	switch e.outcome {
	case FirstCard:
		return e.slots[:1]
	case Match, Miss:
		return e.slots[:]
	default:
		return nil
	}
}

// maxTurns is where the count of turns stops, so that it fits any int.
const maxTurns = math.MaxInt32 - 1

// Rules returns the rules of the game. A forgotten player's seat holds [Nobody].
func (g *Game) Rules() Rules {
	rules := Rules{Size: g.size, Style: g.style, Faces: g.faces, Sequenced: g.sequenced}
	if g.seated {
		for _, e := range g.players {
			rules.Seats = append(rules.Seats, e.Player)
		}
	}
	return rules
}

// Over reports whether the game has ended.
func (g *Game) Over() bool { return g.ending != 0 }

// Flip turns up one card for p, or two as a whole turn.
//
// After a miss, and after a match in the [Vanish] style, both cards keep
// showing until [Game.Conceal] or the next Flip, which may pick a missed one.
//
// It fails with [ErrOver], [ErrNotPlaying], [ErrNotYourTurn], [ErrCardCount],
// [ErrFirstCardUp] or a [*CardError], and then nothing has changed.
func (g *Game) Flip(p Player, cards ...Card) (Outcome, error) {
	if err := g.checkPlayer(p); err != nil {
		return 0, err
	}
	if err := g.checkCards(cards); err != nil {
		return 0, err
	}
	g.Conceal()
	for _, c := range cards {
		if g.firstUp() {
			g.flipSecond(p, g.size.slot(c))
		} else {
			g.flipFirst(p, g.size.slot(c))
		}
	}
	return g.last.outcome, nil
}

// Conceal puts away the two cards that are showing, even once the game is
// over, and reports whether there were any. A first card stays up.
func (g *Game) Conceal() bool {
	was := g.showing
	g.showing = false
	return was
}

func (g *Game) checkPlayer(p Player) error {
	switch turn := g.turn(); {
	case g.Over():
		return ErrOver
	case p == Nobody, g.seated && !g.playing(p):
		return ErrNotPlaying
	case turn != Nobody && turn != p:
		return ErrNotYourTurn
	}
	return nil
}

func (g *Game) checkCards(cards []Card) error {
	switch {
	case len(cards) < 1 || len(cards) > 2:
		return ErrCardCount
	case len(cards) == 2 && g.firstUp():
		return ErrFirstCardUp
	}
	for i, c := range cards {
		switch s := g.size.slot(c); {
		case !g.size.Contains(c):
			return &CardError{c, ErrOffBoard}
		case g.found.has(s):
			return &CardError{c, ErrMatched}
		case slices.Contains(cards[:i], c), g.firstUp() && s == g.last.slots[0]:
			return &CardError{c, ErrSameCard}
		}
	}
	return nil
}

func (g *Game) flipFirst(p Player, s slot) {
	g.firstNew = g.show(s)
	g.last = event{outcome: FirstCard, by: p, slots: [2]slot{s}}
}

func (g *Game) flipSecond(p Player, second slot) {
	first := g.last.slots[0]
	secondNew := g.show(second)
	g.last = event{outcome: Miss, by: p, slots: [2]slot{first, second}}
	if g.seated {
		g.players[g.mover].skipped = false
	}

	if g.face(first) == g.face(second) {
		g.last.outcome = Match
		g.showing = g.style == Vanish
		g.found.add(first)
		g.found.add(second)
		g.score(p)
		g.countTurn(Hit, true)
	} else {
		mark := Slip
		if g.firstNew && secondNew && !g.partnerSeen(first) {
			mark = Unlucky
		}
		g.showing = true
		g.countTurn(mark, g.firstNew || secondNew)
		g.passTurn()
	}
	g.settle()
}

// show records that everyone has seen a card, and reports whether it is new.
func (g *Game) show(s slot) bool {
	g.seenAt[s] = g.turns
	if g.rank[s] != 0 {
		return false
	}
	g.seen++
	g.rank[s] = uint8(g.seen)
	return true
}

// face returns the face of a card that has been flipped at least once.
func (g *Game) face(s slot) Face {
	if g.sequenced {
		return g.deal[g.rank[s]-1]
	}
	return g.deal[s]
}

func (g *Game) partnerSeen(s slot) bool {
	for other := range g.slots() {
		if other != s && g.rank[other] != 0 && g.face(other) == g.face(s) {
			return true
		}
	}
	return false
}

func (g *Game) countTurn(mark Mark, progress bool) {
	if g.turns < maxMarks {
		g.marks[g.turns] = mark
	}
	if mark == Unlucky {
		g.unlucky++
	}
	if progress {
		g.stale = 0
	} else if g.versus() {
		g.stale++
	}
	g.turns = min(g.turns+1, maxTurns)
	g.firstNew = false
}

func (g *Game) slots() slot     { return slot(g.size.cards()) }
func (g *Game) firstUp() bool   { return g.last.outcome == FirstCard }
func (g *Game) pairsFound() int { return bits.OnesCount64(uint64(g.found)) / 2 }
