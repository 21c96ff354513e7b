package match

import (
	"errors"
	"slices"
	"time"

	"memorybot/game"
)

const (
	// doubleTap is how soon a second press on a card is taken for a slip of the thumb.
	doubleTap = 1500 * time.Millisecond
	// maxPeople bounds how many passers-by an open game keeps in mind.
	maxPeople = 25
)

// tap is the latest press on a card.
type tap struct {
	By   game.Player `cbor:"1,keyasint"`
	Card game.Card   `cbor:"2,keyasint"`
	At   time.Time   `cbor:"3,keyasint"`
}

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
		return s.post(t, s.Settings.RevealDelay)
	}
	return s.post(t, 0)
}

// Press plays one card. sawDown reports whether the pressed button still showed
// it face down, which tells a double tap from a new pick of a missed card.
func (s *Step) Press(id ID, card game.Card, sawDown func() bool) (Answer, error) {
	if t := s.Table(id); t != nil && t.Game != nil && t.tappedTwice(s, card, sawDown) {
		return Answer{}, nil
	}
	t, view, err := s.dealt(id)
	if err != nil {
		return Answer{}, err
	}
	if !view.Size.Contains(card) {
		return refuse(Ended) // no button of this table says so
	}
	if _, err := s.pick(t, view, []game.Card{card}); err != nil {
		return Answer{}, err
	}
	t.Tap = tap{s.Caller.ID, card, s.Now}
	return s.show(t)
}

func (t *Table) tappedTwice(s *Step, card game.Card, sawDown func() bool) bool {
	view := t.Game.View()
	if first, up := view.First(); up && first == card && view.Turn == s.Caller.ID {
		return true
	}
	if t.Tap.By != s.Caller.ID || t.Tap.Card != card || s.Now.Sub(t.Tap.At) > doubleTap || !view.Size.Contains(card) {
		return false
	}
	// Where players take turns a miss has ended theirs, so the press can be no new pick.
	state := view.At(card).State
	return state == game.Found || state == game.Gone || state == game.Up && (view.Seats > 1 || sawDown())
}

func (s *Step) dealt(id ID) (*Table, game.View, error) {
	t, err := s.find(id)
	if err != nil {
		return nil, game.View{}, err
	}
	if t.Phase != Playing {
		return nil, game.View{}, &Refusal{Cause: NotBegun}
	}
	return t, t.Game.View(), nil
}

func (s *Step) pick(t *Table, before game.View, cards []game.Card) (game.Outcome, error) {
	cutsReveal := len(before.Showing) > 0
	if cutsReveal && before.Seats > 1 && before.Last.Outcome == game.Miss && before.Turn == s.Caller.ID {
		return 0, &Refusal{Cause: Revealing}
	}
	outcome, err := t.Game.Flip(s.Caller.ID, cards...)
	if err != nil {
		return 0, t.refusalFor(err, before)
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
	t.Active, t.Tap, t.Quitting, t.QuitUntil = s.Now, tap{}, game.Nobody, time.Time{}
	t.forgetPassersBy(before)
	return outcome, t.moved(s)
}

func (t *Table) refusalFor(err error, view game.View) error {
	refusal := new(Refusal)
	if cardErr, ok := errors.AsType[*game.CardError](err); ok {
		refusal.Card = cardErr.Card
	}
	switch {
	case errors.Is(err, game.ErrNotYourTurn) && view.Turn == game.Computer:
		refusal.Cause = ComputersTurn
	case errors.Is(err, game.ErrNotYourTurn):
		refusal.Cause, refusal.Who = NotYourTurn, t.nameOf(view.Turn)
	case errors.Is(err, game.ErrNotPlaying):
		refusal.Cause = NotPlaying
	case errors.Is(err, game.ErrFirstCardUp):
		refusal.Cause = FirstCardUp
		refusal.Card, _ = view.First()
	case errors.Is(err, game.ErrSameCard):
		refusal.Cause = SameCard
	case errors.Is(err, game.ErrMatched):
		refusal.Cause = Matched
	default:
		return err
	}
	return refusal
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
	t.Farewell = game.Nobody
	t.await(s, view)
	if !view.Over() || t.Phase == Closed {
		return nil
	}
	t.close(s, 0)
	return t.record(s, view)
}
