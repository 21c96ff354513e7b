package match

import (
	"time"

	"memorybot/game"
	"memorybot/internal/records"
)

// eraseRooms takes a user out of their games, so that the others can play on. Of a
// server's it leaves what is needed to turn the boards face down, which goes once that is done.
func eraseRooms(w records.Writer, e records.Erasure[Stored]) error {
	return Amend(w, RoomAt(e.Records[0].Key), e.Now, func(s *Step) error { // each has a lock of its own, and so comes alone
		if e.Whose.User == game.Nobody {
			s.clear()
			return nil
		}
		err := s.Forget(e.Whose.User)
		if s.At.Owner == e.Whose.User {
			s.Matches = nil
		}
		return err
	})
}

// Forget erases a user from every match. Where others compete, it is a forfeit.
func (s *Step) Forget(user game.Player) error {
	for _, m := range s.Matches {
		if err := m.part().Forget(s, user); err != nil {
			return err
		}
		if m.person(user) != nil {
			if err := m.forget(s, user); err != nil {
				return err
			}
		}
	}
	return nil
}

func (m *Match) forget(s *Step, user game.Player) error {
	defer m.Sync.Touch()
	if m.Phase == Inviting || m.Phase == Gathering && user == m.Starter {
		m.Close(s, Withdrawn)
	}
	// They lose before they are erased, or erasing would be a way to deny the winner.
	if m.Phase == Playing {
		before := m.Game.View()
		if before.Seats == 0 && before.Turn == user {
			m.Game.Timeout()
		}
		_ = m.Game.Leave(user) // fails only if they have no seat to give up
		if err := m.departed(s, before); err != nil {
			return err
		}
	}
	m.remove(user)
	m.Earlier = nil
	for _, mention := range []*game.Player{&m.Starter, &m.Setup.Opponent, &m.Quitting, &m.Farewell} {
		if *mention == user {
			*mention = game.Nobody
		}
	}
	if m.Game == nil {
		return nil
	}
	before := m.Game.View()
	m.Game.Forget(user)
	return m.departed(s, before)
}

// clear ends every match, counts none of them and erases everyone's name, so
// that what is left is only the work of turning cards down.
func (s *Step) clear() {
	s.Seen, s.Presses, s.Uses, s.Expires = nil, nil, nil, time.Time{}
	for _, m := range s.Matches {
		if m.Game != nil {
			_ = m.Game.Stop() // fails only if it is over already
			m.Game.Conceal()
			for _, p := range m.People {
				m.Game.Forget(p.ID)
			}
		}
		if m.Phase != Closed {
			m.Close(s, Withdrawn)
		}
		m.People, m.Earlier, m.Pause, m.Names = nil, nil, pause{}, nameCheck{}
		m.Part = nil
		m.Starter, m.Setup.Opponent, m.Farewell = game.Nobody, game.Nobody, game.Nobody
		m.Sync.Touch()
	}
}
