package match

import (
	"memorybot/game"
)

// newGame deals the match's hand, or else the faces that the rules name.
func (m *Match) newGame(rules game.Rules, seed game.Seed) (*game.Game, error) {
	if m.Hand != nil {
		return m.Hand.Deal(rules, seed)
	}
	return game.New(rules, seed)
}
