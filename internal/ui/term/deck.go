package term

import (
	"memorybot/game"
	"memorybot/internal/deck"
)

// dealDeck deals a game of the deck's pairs, drawn afresh each time.
func (s *session) dealDeck(rules game.Rules) (err error) {
	if s.hand, rules.Size, err = s.options.Deck.Draw(rules.Size, randomSeed()); err == nil {
		s.game, err = s.hand.Deal(rules, randomSeed())
	}
	return err
}

// flip turns cards up, and keeps count of a deck's slips.
func (s *session) flip(by game.Player, cards ...game.Card) (game.Outcome, error) {
	outcome, err := s.game.Flip(by, cards...)
	if outcome == game.Miss && s.hand != nil {
		s.hand.Record(s.game)
	}
	return outcome, err
}

// visible returns the board, and the faces that go with it in a game with a deck.
func (s *session) visible() (game.View, deck.Shown) {
	if s.hand == nil {
		return s.game.View(), deck.Shown{}
	}
	return s.hand.Show(s.game)
}

// sayFaces writes out the cards of the last move, for as long as they lie face up.
func (s *session) sayFaces(view game.View, shown deck.Shown) {
	for _, card := range view.Last.Cards {
		if face, up := shown.Faces[card]; up {
			s.say("%v: %s", card, face)
		}
	}
}

func (s *session) sayFound() {
	_, shown := s.visible()
	for _, found := range shown.Found {
		text := string(found.Pair[0])
		if found.Pair[1] != found.Pair[0] {
			text += " = " + string(found.Pair[1])
		}
		if found.Slipped {
			text += " (slip)"
		}
		s.say("%v: %s", found.Letter, text)
	}
}
