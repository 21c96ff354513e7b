package term

import (
	"errors"
	"slices"

	"memorybot/game"
)

func (s *session) showBoard() {
	view, shown := s.hand.Show(s.game, false)
	s.say("Here's the board:")
	s.print(view.Board())
	s.sayFaces(view, shown)
	if s.versus() {
		s.say("You %d, computer %d.", view.Points(person), view.Points(game.Computer))
	}
}

func (s *session) sayRefusal(err error) {
	var refused *game.CardError
	switch {
	case !errors.As(err, &refused):
		s.say("Cannot pick that (%v).", err)
	case errors.Is(err, game.ErrSameCard):
		s.say("That is the same card twice. Pick two different cards.")
	default:
		s.say("Card %v is %v. Pick cards that are face down.", refused.Card, refused.Err)
	}
}

func (s *session) sayOutcome() {
	view := s.game.View()
	switch last := view.Last; {
	case last.By == game.Computer && last.Outcome == game.Match:
		s.say("The computer picks %v and %v: a match.", last.Cards[0], last.Cards[1])
	case last.By == game.Computer:
		s.say("The computer picks %v and %v: no match.", last.Cards[0], last.Cards[1])
	case last.Outcome == game.Match:
		s.say("Cards match! You get a point!\nYour current points: %d", view.Points(person))
	default:
		s.say("Cards do not match! Try again!")
	}
}

func (s *session) sayResult() {
	view := s.game.View()
	if view.Ending == game.Stalled {
		s.say("Nothing new has been turned for a long time, so points decide.")
	}
	switch {
	case !s.versus():
		s.say("You win! You found every pair in %d moves.", view.Turns)
	case view.Draw:
		s.say("It's a draw, after %d moves.", view.Turns)
	case slices.Contains(view.Winners, person):
		s.say("You win, after %d moves!", view.Turns)
	default:
		s.say("The computer wins, after %d moves.", view.Turns)
	}
	// Par assumes that the second card is picked after seeing the first.
	if !s.versus() && s.cardByCard() {
		review := s.game.Review()
		s.say("This deal was par %d. Unlucky misses: %d. Slips: %d.", review.Par, review.Unlucky, review.Slips)
	}
}
