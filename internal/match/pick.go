package match

import (
	"slices"

	"memorybot/game"
	"memorybot/internal/i18n"
	"memorybot/internal/scores"
)

// maxPeople bounds how many passers-by an open game keeps in mind.
const maxPeople = 25

// Type plays the cards that read finds in a typed pick, given the board's size.
func (s *Step) Type(m *Match, read func(game.Size) ([]game.Card, error)) (Answer, error) {
	m, view, err := s.dealt(m.ID)
	if err != nil {
		return Answer{}, err
	}
	cards, err := read(view.Size)
	if err != nil {
		return Answer{}, err
	}
	outcome, err := s.pick(m, view, cards)
	if err != nil {
		return Answer{}, err
	}
	if outcome == game.Miss && !m.ByEar() {
		return s.answer(m, m.Sync.Post(s.Caller.Token, s.Pace.RevealDelay, s.Now))
	}
	return s.Post(m)
}

// Press plays one card.
func (s *Step) Press(id ID, card game.Card) (Answer, error) {
	m, view, err := s.dealt(id)
	if err != nil {
		return Answer{}, err
	}
	if first, up := view.First(); up && first == card && view.Turn == s.Caller.ID {
		return Answer{}, nil // their own first card, which is plain to see
	}
	if !view.Size.Contains(card) {
		return Answer{}, s.Ended() // no button of this match says so
	}
	if _, err := s.pick(m, view, []game.Card{card}); err != nil {
		return Answer{}, err
	}
	return s.Show(m)
}

// Redraw paints a match again. A menu keeps a member's choice until then.
func (s *Step) Redraw(id ID) {
	if m := s.Match(id); m != nil {
		m.Sync.Touch()
	}
}

func (s *Step) dealt(id ID) (*Match, game.View, error) {
	m, err := s.find(id)
	if err != nil {
		return nil, game.View{}, err
	}
	if m.Phase == Inviting {
		return nil, game.View{}, m.pending()
	} else if m.Phase != Playing {
		return nil, game.View{}, i18n.Refuse((*printer).NotBegun)
	}
	return m, m.Game.View(), nil
}

func (s *Step) pick(m *Match, before game.View, cards []game.Card) (game.Outcome, error) {
	cutsReveal := len(before.Showing) > 0
	if cutsReveal && before.Seats > 1 && !s.Private() && before.Last.Outcome == game.Miss && before.Turn == s.Caller.ID {
		return 0, i18n.Refuse((*printer).Revealing)
	}
	outcome, err := m.Hand.Flip(m.Game, s.Caller.ID, cards...)
	if err != nil {
		return 0, m.badFlip(err, before)
	}
	if cutsReveal {
		m.Sync.Touch() // the old reveal has gone down, even on a board that a typed miss leaves behind
	}
	player, err := s.meet(m)
	if err != nil {
		return 0, err
	}
	if !m.Played() && before.Turns == 0 {
		m.Began = s.Now
	}
	player.Played = true
	if outcome == game.Match {
		if err := scores.AddPoint(s.Tx, m.Guild, player.stored(), before.Size, s.Now); err != nil {
			return 0, err
		}
	}
	if err := m.part().Moved(s, outcome); err != nil {
		return 0, err
	}
	m.Active = s.Now
	m.dropQuitQuestion()
	m.forgetPassersBy(before)
	if err := m.playOutComputer(); err != nil {
		return 0, err
	}
	return outcome, m.moved(s)
}

// forgetPassersBy drops the earliest person without a point from a crowded game.
func (m *Match) forgetPassersBy(view game.View) {
	if len(m.People) <= maxPeople {
		return
	}
	earlier := m.People[:len(m.People)-1]
	if i := slices.IndexFunc(earlier, func(p Person) bool { return p.ID != m.Starter && view.Points(p.ID) == 0 }); i >= 0 {
		m.People = slices.Delete(m.People, i, i+1)
	}
}

// moved follows every change to the game: it sets the timers, and counts a game that has ended.
func (m *Match) moved(s *Step) error {
	view := m.Game.View()
	m.Farewell, m.Retold = game.Nobody, false
	m.await(s, view)
	if !view.Over() || m.Phase == Closed {
		return nil
	}
	lastMove := m.Active
	m.Close(s, 0)
	return m.record(s, view, lastMove)
}
