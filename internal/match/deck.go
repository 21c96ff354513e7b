package match

import (
	"memorybot/game"
	"memorybot/internal/deck"
)

// newGame deals the match's hand, or else the faces that the rules name.
func (m *Match) newGame(rules game.Rules, seed game.Seed) (*game.Game, error) {
	if m.Hand != nil {
		return m.Hand.Deal(rules, seed)
	}
	return game.New(rules, seed)
}

// turnUp flips cards, and keeps count of the slips in a game with a deck.
func (m *Match) turnUp(by game.Player, cards ...game.Card) (game.Outcome, error) {
	outcome, err := m.Game.Flip(by, cards...)
	if outcome == game.Miss && m.Hand != nil {
		m.Hand.Record(m.Game)
	}
	return outcome, err
}

// visible returns what players may see of a game of this match.
func (m *Match) visible(g *game.Game) (game.View, deck.Shown) {
	if m.Hand != nil {
		return m.Hand.Show(g)
	}
	return g.View(), deck.Shown{}
}
