package match

import (
	"cmp"

	"memorybot/game"
)

// Turn is two cards that someone turned up.
type Turn struct {
	By    game.Player `cbor:"1,keyasint"`
	Cards []game.Card `cbor:"2,keyasint"`
	Faces []string    `cbor:"3,keyasint"` // as the cards showed them
	Found bool        `cbor:"4,keyasint,omitempty"`
}

// ByEar reports whether the match is a private one whose player wants words.
// Its message then changes only when they act, since a screen reader would lose its place.
func (m *Match) ByEar() bool { return m.Sync.Private && len(m.People) > 0 && m.People[0].Words }

// playOutComputer makes all the computer's moves at once for a player by ear,
// and keeps the turns that the board no longer shows.
func (m *Match) playOutComputer() error {
	m.Earlier = nil
	for m.ByEar() && m.Game.View().Turn == game.Computer {
		if turn := m.Snapshot().LastTurn(); len(turn.Cards) == 2 {
			m.Earlier = append(m.Earlier, turn)
		}
		if err := m.flipForComputer(); err != nil {
			return err
		}
	}
	return nil
}

// LastTurn returns the cards of the last move that still lie face up.
func (s Snapshot) LastTurn() Turn {
	last := s.View.Last
	turn := Turn{By: last.By, Found: last.Outcome == game.Match}
	for _, card := range last.Cards {
		if face := s.View.At(card).Face; face != 0 {
			turn.Cards, turn.Faces = append(turn.Cards, card), append(turn.Faces, cmp.Or(string(s.Deck.Faces[card]), face.String()))
		}
	}
	return turn
}
