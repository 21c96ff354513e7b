package match

import (
	"time"

	"memorybot/game"
)

// Forget erases a user from every table. Where others compete, it is a forfeit.
func (s *Step) Forget(user game.Player) error {
	for _, t := range s.Tables {
		if t.person(user) != nil {
			if err := t.forget(s, user); err != nil {
				return err
			}
		}
	}
	return nil
}

func (t *Table) forget(s *Step, user game.Player) error {
	defer t.Mirror.Touch()
	if t.Phase == Inviting || t.Phase == Gathering && user == t.Starter {
		t.close(s, Withdrawn)
	}
	// They lose before they are erased, or erasing would be a way to deny the winner.
	if t.Phase == Playing {
		before := t.Game.View()
		if before.Seats == 0 && before.Turn == user {
			t.Game.Timeout()
		}
		_ = t.Game.Leave(user) // fails only if they have no seat to give up
		if err := t.departed(s, before); err != nil {
			return err
		}
	}
	t.remove(user)
	for _, mention := range []*game.Player{&t.Starter, &t.Setup.Opponent, &t.Quitting, &t.Farewell} {
		if *mention == user {
			*mention = game.Nobody
		}
	}
	if t.Game == nil {
		return nil
	}
	before := t.Game.View()
	t.Game.Forget(user)
	return t.departed(s, before)
}

// Clear ends every table, counts none of them and erases everyone's name, so
// that what is left is only the work of turning cards down.
func (s *Step) Clear() {
	s.Seen, s.Presses, s.Expires = nil, nil, time.Time{}
	for _, t := range s.Tables {
		if t.Game != nil {
			_ = t.Game.Stop() // fails only if it is over already
			t.Game.Conceal()
			for _, p := range t.People {
				t.Game.Forget(p.ID)
			}
		}
		if t.Phase != Closed {
			t.close(s, Withdrawn)
		}
		t.People, t.Pause = nil, pause{}
		t.Starter, t.Setup.Opponent, t.Farewell = game.Nobody, game.Nobody, game.Nobody
		t.Mirror.Touch()
	}
}
