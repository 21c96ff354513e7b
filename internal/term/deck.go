package term

import (
	"slices"

	"memorybot/game"
	"memorybot/internal/cards"
)

// dealDeck deals a game of the deck's pairs, drawn afresh each time.
func (s *session) dealDeck(rules game.Rules) (err error) {
	if s.hand, rules.Size, err = s.options.Deck.Draw(rules.Size, randomSeed()); err == nil {
		s.game, err = s.hand.Deal(rules, randomSeed())
	}
	return err
}

// sayFaces writes out the cards of the last move, for as long as they lie face up.
func (s *session) sayFaces(view game.View, shown cards.Shown) {
	for _, card := range view.Last.Cards {
		if face, up := shown.Faces[card]; up {
			s.say("%v: %s", card, face)
		}
	}
}

func (s *session) sayFound() {
	_, shown := s.hand.Show(s.game, false)
	for i, found := range slices.Concat(shown.Missed, shown.Clean) {
		text := string(found.Pair[0])
		if found.Pair[1] != found.Pair[0] {
			text += " = " + string(found.Pair[1])
		}
		if i < len(shown.Missed) {
			text += " (slip)"
		}
		s.say("%v: %s", found.Letter, text)
	}
}
