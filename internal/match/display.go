package match

import (
	"memorybot/internal/settings"
)

// chooseDisplay follows the server in a public game there, and else the match's starter.
// A press on a board reads the preferences only the first time, so that it costs no more than it must.
func (s *Step) chooseDisplay(m *Match, posting bool) error {
	ownBoard := m.Sync.Private || m.Guild == 0
	if !ownBoard {
		m.CardsAlone = s.Settings.Display() == settings.Cards
	}
	p := m.person(s.Caller.ID)
	if p == nil || !posting && !p.Used.IsZero() {
		return nil
	}
	preferences, err := settings.PreferencesOf(s.Tx, p.ID)
	if p.Words = preferences.Words; ownBoard && p.ID == m.Starter {
		m.CardsAlone = preferences.Display(s.Settings) == settings.Cards
	}
	return err
}

// SwitchDisplay changes a private board between the ASCII board and cards alone, and keeps that choice.
func (s *Step) SwitchDisplay(id ID) (Answer, error) {
	m, _, err := s.dealt(id)
	if err != nil {
		return Answer{}, err
	} else if !s.Private() {
		return refuse((*printer).Unknown) // no public board has the button
	}
	chosen := settings.Board
	if m.CardsAlone = !m.CardsAlone; m.CardsAlone {
		chosen = settings.Cards
	}
	if err := settings.Prefer(s.Tx, s.Caller.ID, chosen); err != nil {
		return Answer{}, err
	}
	return s.Show(m)
}
