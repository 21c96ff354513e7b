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
	t.remove(user)
	for _, mention := range []*game.Player{&t.Starter, &t.Setup.Opponent, &t.Quitting, &t.Farewell, &t.Tap.By} {
		if *mention == user {
			*mention = game.Nobody
		}
	}
	if t.Game == nil {
		return nil
	}
	before := t.Game.View()
	if before.Seats == 0 && before.Turn == user {
		t.Game.Timeout()
	}
	if !t.Game.Forget(user) {
		return nil
	}
	return t.departed(s, before)
}

// Clear ends every table, counts none of them and erases everyone's name, so
// that what is left is only the work of turning cards down.
func (s *Step) Clear() {
	s.Seen, s.Expires = nil, time.Time{}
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
		t.People, t.Pause, t.Tap = nil, pause{}, tap{}
		t.Starter, t.Setup.Opponent, t.Farewell = game.Nobody, game.Nobody, game.Nobody
		t.Mirror.Touch()
	}
}
