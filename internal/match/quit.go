package match

import (
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
)

const (
	// anyoneMayQuit is how long a game must be idle before it is nobody's.
	anyoneMayQuit = 15 * time.Minute
	// confirmQuit is how long the Quit button waits for its second press.
	confirmQuit = 10 * time.Second
	// confirmQuitByEar leaves time to hear the question, and to find its button.
	confirmQuitByEar = time.Minute
	// discardAfter is how long the board of a game that was quit unplayed stays up.
	discardAfter = 10 * time.Second
)

// Quit is the typed command. It asks first only if there is just one try, or if
// the caller may have meant another game.
func (s *Step) Quit(m *Match) (Answer, error) {
	stranger := m.person(s.Caller.ID) == nil
	switch {
	case m.Phase == Inviting && stranger:
		return Answer{}, m.pending()
	case m.Phase == Gathering && stranger && !s.Caller.Moderator:
		return refuse((*printer).NotPlaying)
	case m.Setup.Mode.Traits().OneTry:
		return s.pressQuit(m.ID, true) // which asks, unless it has just asked
	case m.Phase == Playing:
		if err := s.checkMayQuit(m); err != nil {
			return Answer{}, err
		}
	}
	switch unsure, err := s.justUsedAnother(m); {
	case err != nil:
		return Answer{}, err
	case unsure:
		s.noteUse(m) // so that the same command again goes ahead
		return refuse(m.Named(func(say *printer, starter string) string {
			return say.QuitAnother(m.Setup.Mode.Traits().Title(say) + markup.Separator + starter)
		}, m.Starter))
	case m.Phase == Inviting:
		return s.Decline(m.ID)
	case m.Phase == Gathering:
		return s.leaveLobby(m)
	default:
		return s.quit(m)
	}
}

// AskQuit is a press of Quit, which only asks whether it was meant.
func (s *Step) AskQuit(id ID) (Answer, error) { return s.pressQuit(id, false) }

// ConfirmQuit quits for the member who was asked. Anyone else is asked in turn.
func (s *Step) ConfirmQuit(id ID) (Answer, error) { return s.pressQuit(id, true) }

func (s *Step) pressQuit(id ID, sure bool) (Answer, error) {
	m, _, err := s.dealt(id)
	if err != nil {
		return Answer{}, err
	}
	if err := s.checkMayQuit(m); err != nil {
		return Answer{}, err
	}
	if sure && m.Quitting == s.Caller.ID {
		return s.quit(m)
	}
	if _, err := s.meet(m); err != nil {
		return Answer{}, err
	}
	m.Quitting, m.QuitUntil = s.Caller.ID, s.Now.Add(confirmQuit)
	if m.person(s.Caller.ID).Words {
		m.QuitUntil = s.Now.Add(confirmQuitByEar)
	}
	return s.Show(m)
}

// KeepPlaying takes back a press of Quit.
func (s *Step) KeepPlaying(id ID) (Answer, error) {
	m, _, err := s.dealt(id)
	if err != nil || m.Quitting == game.Nobody {
		return Answer{}, err
	}
	if err := s.checkMayQuit(m); err != nil {
		return Answer{}, err
	}
	m.dropQuitQuestion()
	return s.Show(m)
}

func (s *Step) checkMayQuit(m *Match) error {
	view := m.Game.View()
	free := m.Active.Add(anyoneMayQuit)
	// A starter who has forfeited may not end the others' game.
	owns := view.Seats < 2 && (s.Caller.ID == m.Starter || m.Starter == game.Nobody)
	if owns || competing(view, s.Caller.ID) || s.Caller.Moderator || !s.Now.Before(free) {
		return nil
	}
	return i18n.Refuse((*printer).NotYours, with((*printer).AdviseWait, markup.When(free)))
}

// competing reports whether p has a seat against someone, so that quitting is a forfeit.
func competing(view game.View, p game.Player) bool {
	return view.Seats > 1 && seated(view, p)
}

func seated(view game.View, p game.Player) bool {
	return view.Seats > 0 && slices.ContainsFunc(view.Standings, func(s game.Standing) bool { return s.Player == p && s.Out == 0 })
}

func (s *Step) quit(m *Match) (Answer, error) {
	if _, err := s.meet(m); err != nil {
		return Answer{}, err
	}
	before := m.Game.View()
	if competing(before, s.Caller.ID) {
		_ = m.Game.Leave(s.Caller.ID) // cannot fail for one who competes
	} else {
		_ = m.Game.Stop() // cannot fail while Playing
	}
	if err := m.departed(s, before); err != nil {
		return Answer{}, err
	}
	m.Farewell = s.Caller.ID
	m.dropQuitQuestion()
	if m.Phase == Closed && !m.Played() {
		m.DiscardAt = s.Now.Add(discardAfter)
	}
	return s.Show(m)
}

// departed follows someone's leaving. If the others' play is undisturbed, so are its timers.
func (m *Match) departed(s *Step, before game.View) error {
	after := m.Game.View()
	if after.Over() == before.Over() && after.Turn == before.Turn && len(after.Showing) == len(before.Showing) {
		return nil
	}
	return m.moved(s)
}

func (m *Match) dropQuitQuestion() { m.Quitting, m.QuitUntil = game.Nobody, time.Time{} }
