package game

import (
	"slices"
	"strings"
)

// View is what anyone at the table can see at one moment. It shares no memory
// with its game and holds no face that is down, so nothing drawn from it can
// give one away.
type View struct {
	Size      Size
	Style     Style // Style.Back gives the back of the cards
	Faces     FaceSet
	Sequenced bool
	Seats     int // 0 for an open game, 1 for solo

	Cells     []Cell // row by row
	Showing   []Card // the two cards that await Game.Conceal, or none
	PairsLeft int

	// Turn is who must flip next, and so the owner of a first card. It is
	// Nobody between the turns of an open game, and once the game is over.
	Turn  Player
	Turns int // how many have been taken
	Last  Event

	// Standings is in seat order or, in an open game, in the order of first
	// points, without those who have none. Forgotten players are left out.
	Standings []Standing

	Ending  Ending
	Winners []Player // in the order of Standings
	Draw    bool     // the win is shared, if only with a forgotten player
}

// Cell is one place on the board.
type Cell struct {
	Card  Card
	State CellState
	Face  Face // zero unless the card is Up or Found
}

// CellState is how a card lies.
type CellState uint8

// The states of a cell.
const (
	Down  CellState = iota // face down
	Up                     // a first card, or part of a miss that is still showing
	Found                  // matched and face up
	Gone                   // matched and taken away, in the Vanish style
)

// Event is the latest move. It is zero before the first, and where a move has
// been undone by [Game.Stop] or erased by [Game.Forget].
type Event struct {
	Outcome Outcome
	By      Player
	Cards   []Card // in the order flipped: one for FirstCard, two for Match and Miss
}

// View returns what can be seen now.
func (g *Game) View() View {
	v := View{
		Size:      g.size,
		Style:     g.style,
		Faces:     g.faces,
		Sequenced: g.sequenced,
		Cells:     make([]Cell, g.size.cards()),
		PairsLeft: g.size.Pairs() - g.pairsFound(),
		Turn:      g.turn(),
		Turns:     g.turns,
		Last:      Event{Outcome: g.last.outcome, By: g.last.by},
		Standings: make([]Standing, 0, len(g.players)),
		Ending:    g.ending,
	}
	if g.seated {
		v.Seats = len(g.players)
	}
	for s := range g.slots() {
		v.Cells[s] = g.cell(s)
	}
	if flipped := g.last.flipped(); flipped != nil {
		v.Last.Cards = make([]Card, len(flipped))
		for i, s := range flipped {
			v.Last.Cards[i] = g.size.card(s)
		}
	}
	if g.showing {
		v.Showing = slices.Clone(v.Last.Cards)
	}
	winners := 0
	for _, e := range g.players {
		if e.won {
			winners++
		}
		if e.Player == Nobody {
			continue
		}
		v.Standings = append(v.Standings, e.Standing)
		if e.won {
			v.Winners = append(v.Winners, e.Player)
		}
	}
	v.Draw = winners > 1
	return v
}

func (g *Game) cell(s slot) Cell {
	c := Cell{Card: g.size.card(s)}
	up := (g.showing || g.firstUp()) && slices.Contains(g.last.flipped(), s)
	switch found := g.found.has(s); {
	case found && (up || g.style == Classic):
		c.State, c.Face = Found, g.face(s)
	case found:
		c.State = Gone
	case up:
		c.State, c.Face = Up, g.face(s)
	}
	return c
}

// Over reports whether the game has ended.
func (v View) Over() bool { return v.Ending != 0 }

// At returns the cell of a card, which must be on the board.
func (v View) At(c Card) Cell { return v.Cells[v.Size.slot(c)] }

// First returns the first card of the turn, if one is up.
func (v View) First() (Card, bool) {
	if v.Last.Outcome != FirstCard {
		return Card{}, false
	}
	return v.Last.Cards[0], true
}

// Points returns p's points in this game.
func (v View) Points(p Player) int {
	for _, s := range v.Standings {
		if s.Player == p {
			return s.Points
		}
	}
	return 0
}

// Board draws the board in ASCII, at most 25 columns wide. Every line ends in
// a newline, the last one too.
func (v View) Board() string {
	width := 1 + 4*v.Size.Cols
	var b strings.Builder
	b.Grow((width + 1) * (1 + 2*v.Size.Rows))
	b.WriteByte(' ')
	for col := range v.Size.Cols {
		b.WriteString("   ")
		b.WriteByte('0' + byte(col))
	}
	b.WriteByte('\n')
	for row := range v.Size.Rows {
		b.WriteByte('0' + byte(row))
		for col := range v.Size.Cols {
			b.WriteString(" | ")
			b.WriteByte(byte(v.glyph(v.At(Card{row, col}))))
		}
		b.WriteByte('\n')
		for range width {
			b.WriteByte('-')
		}
		b.WriteByte('\n')
	}
	return b.String()
}

func (v View) glyph(c Cell) Face {
	switch c.State {
	case Down:
		return v.Style.Back()
	case Gone:
		return ' '
	default:
		return c.Face
	}
}
