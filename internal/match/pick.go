package match

import (
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/ui/i18n"
)

// maxPeople bounds how many passers-by an open game keeps in mind.
const maxPeople = 25

// Type plays the cards that read finds in a typed pick, given the board's size.
func (s *Step) Type(read func(game.Size) ([]game.Card, error)) (Answer, error) {
	t, view, err := s.dealt(0)
	if err != nil {
		return Answer{}, err
	}
	cards, err := read(view.Size)
	if err != nil {
		return Answer{}, err
	}
	outcome, err := s.pick(t, view, cards)
	if err != nil {
		return Answer{}, err
	}
	if outcome == game.Miss {
		return s.post(t, s.Pace.RevealDelay)
	}
	return s.post(t, 0)
}

// Press plays one card.
func (s *Step) Press(id ID, card game.Card) (Answer, error) {
	t, view, err := s.dealt(id)
	if err != nil {
		return Answer{}, err
	}
	if first, up := view.First(); up && first == card && view.Turn == s.Caller.ID {
		return Answer{}, nil // their own first card, which is plain to see
	}
	if !view.Size.Contains(card) {
		return Answer{}, s.ended() // no button of this table says so
	}
	if _, err := s.pick(t, view, []game.Card{card}); err != nil {
		return Answer{}, err
	}
	return s.show(t)
}

// Redraw paints a table again. A menu keeps a member's choice until then.
func (s *Step) Redraw(id ID) {
	if t := s.Table(id); t != nil {
		t.Mirror.Touch()
	}
}

func (s *Step) dealt(id ID) (*Table, game.View, error) {
	t, err := s.find(id)
	if err != nil {
		return nil, game.View{}, err
	}
	if t.Phase != Playing {
		return nil, game.View{}, i18n.Refuse((*printer).NotBegun)
	}
	return t, t.Game.View(), nil
}

func (s *Step) pick(t *Table, before game.View, cards []game.Card) (game.Outcome, error) {
	cutsReveal := len(before.Showing) > 0
	if cutsReveal && before.Seats > 1 && before.Last.Outcome == game.Miss && before.Turn == s.Caller.ID {
		return 0, i18n.Refuse((*printer).Revealing)
	}
	outcome, err := t.Game.Flip(s.Caller.ID, cards...)
	if err != nil {
		return 0, t.badFlip(err, before)
	}
	if cutsReveal {
		t.Mirror.Touch() // the old reveal has gone down, even on a board that a typed miss leaves behind
	}
	player, err := s.meet(t)
	if err != nil {
		return 0, err
	}
	player.Played = true
	if outcome == game.Match {
		if err := s.Tx.AddPoint(t.Guild, player.stored(), before.Size, s.Now); err != nil {
			return 0, err
		}
	}
	t.Active, t.Quitting, t.QuitUntil = s.Now, game.Nobody, time.Time{}
	t.forgetPassersBy(before)
	return outcome, t.moved(s)
}

// forgetPassersBy drops the earliest person without a point from a crowded game.
func (t *Table) forgetPassersBy(view game.View) {
	if len(t.People) <= maxPeople {
		return
	}
	earlier := t.People[:len(t.People)-1]
	if i := slices.IndexFunc(earlier, func(p Person) bool { return p.ID != t.Starter && view.Points(p.ID) == 0 }); i >= 0 {
		t.People = slices.Delete(t.People, i, i+1)
	}
}

// moved follows every change to the game: it sets the timers, and counts a game that has ended.
func (t *Table) moved(s *Step) error {
	view := t.Game.View()
	t.Farewell, t.Retold = game.Nobody, false
	t.await(s, view)
	if !view.Over() || t.Phase == Closed {
		return nil
	}
	t.close(s, 0)
	return t.record(s, view)
}
