package match

import (
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/ui/i18n"
	"memorybot/internal/ui/markup"
)

const (
	// anyoneMayQuit is how long a game must be idle before it is nobody's.
	anyoneMayQuit = 15 * time.Minute
	// confirmQuit is how long the Quit button waits for its second press.
	confirmQuit = 10 * time.Second
	// discardAfter is how long the board of a game that was quit unplayed stays up.
	discardAfter = 10 * time.Second
)

// Quit is the typed command, which needs no confirmation.
func (s *Step) Quit() (Answer, error) {
	if t := s.nearestChallenge(); t != nil && s.Current() == nil && t.person(s.Caller.ID) != nil {
		return s.Decline(t.ID)
	}
	t, err := s.find(0)
	if err != nil {
		return Answer{}, err
	}
	if t.Phase == Gathering {
		return s.leaveLobby(t)
	}
	if err := s.checkMayQuit(t); err != nil {
		return Answer{}, err
	}
	return s.quit(t)
}

// AskQuit is a press of Quit, which only asks whether it was meant.
func (s *Step) AskQuit(id ID) (Answer, error) { return s.pressQuit(id, false) }

// ConfirmQuit quits for the member who was asked. Anyone else is asked in turn.
func (s *Step) ConfirmQuit(id ID) (Answer, error) { return s.pressQuit(id, true) }

func (s *Step) pressQuit(id ID, sure bool) (Answer, error) {
	t, _, err := s.dealt(id)
	if err != nil {
		return Answer{}, err
	}
	if err := s.checkMayQuit(t); err != nil {
		return Answer{}, err
	}
	if sure && t.Quitting == s.Caller.ID {
		return s.quit(t)
	}
	if _, err := s.meet(t); err != nil {
		return Answer{}, err
	}
	t.Quitting, t.QuitUntil = s.Caller.ID, s.Now.Add(confirmQuit)
	return s.show(t)
}

// KeepPlaying takes back a press of Quit.
func (s *Step) KeepPlaying(id ID) (Answer, error) {
	t, _, err := s.dealt(id)
	if err != nil || t.Quitting == game.Nobody {
		return Answer{}, err
	}
	if err := s.checkMayQuit(t); err != nil {
		return Answer{}, err
	}
	t.Quitting, t.QuitUntil = game.Nobody, time.Time{}
	return s.show(t)
}

func (s *Step) checkMayQuit(t *Table) error {
	view := t.Game.View()
	free := t.Active.Add(anyoneMayQuit)
	// A starter who has forfeited may not end the others' game.
	owns := view.Seats < 2 && (s.Caller.ID == t.Starter || t.Starter == game.Nobody)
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

func (s *Step) quit(t *Table) (Answer, error) {
	if _, err := s.meet(t); err != nil {
		return Answer{}, err
	}
	before := t.Game.View()
	if competing(before, s.Caller.ID) {
		_ = t.Game.Leave(s.Caller.ID) // cannot fail for one who competes
	} else {
		_ = t.Game.Stop() // cannot fail while Playing
	}
	if err := t.departed(s, before); err != nil {
		return Answer{}, err
	}
	t.Farewell, t.Quitting, t.QuitUntil = s.Caller.ID, game.Nobody, time.Time{}
	if t.Phase == Closed && !t.played() {
		t.DiscardAt = s.Now.Add(discardAfter)
	}
	return s.show(t)
}

// departed follows someone's leaving. If the others' play is undisturbed, so are its timers.
func (t *Table) departed(s *Step, before game.View) error {
	after := t.Game.View()
	if after.Over() == before.Over() && after.Turn == before.Turn && len(after.Showing) == len(before.Showing) {
		return nil
	}
	return t.moved(s)
}
