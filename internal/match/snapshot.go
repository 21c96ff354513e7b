package match

import (
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/cards"
	"memorybot/internal/i18n"
)

// Snapshot is all that may be drawn of a match. It holds no hidden face, and
// shares no memory with the match.
type Snapshot struct {
	ID       ID
	Setup    Setup
	Phase    Phase
	Closing  Closing
	Locale   i18n.Locale
	Starter  game.Player
	People   []Person
	Deadline time.Time
	Quitting game.Player
	Farewell game.Player
	Void     bool

	Retold  bool
	Place   Place
	PutAway bool // a notice stands in for the board

	CardsAlone bool
	ByEar      bool   // a private board in words
	Earlier    []Turn // see Match.Earlier; empty once the last turn has gone down

	Part Look // may be nil

	Dealt  bool
	View   game.View
	Deck   cards.Shown   // zero without a deck
	Review game.Review   // of a game with one seat that is over
	Took   time.Duration // see Match.Took
}

// Snapshot returns what can be seen now.
func (m *Match) Snapshot() Snapshot { return m.snapshot(m.Game) }

// faceDown returns the snapshot as it will be once the cards on show go down.
func (m *Match) faceDown() (Snapshot, error) {
	if m.Game == nil {
		return m.Snapshot(), nil
	}
	saved, err := m.Game.MarshalBinary()
	if err != nil {
		return Snapshot{}, err
	}
	later := new(game.Game)
	if err := later.UnmarshalBinary(saved); err != nil {
		return Snapshot{}, err
	}
	later.Conceal()
	return m.snapshot(later), nil
}

func (m *Match) snapshot(g *game.Game) Snapshot {
	s := Snapshot{
		ID: m.ID, Setup: m.Setup, Phase: m.Phase, Closing: m.Closing, Locale: m.Locale,
		Starter: m.Starter, People: slices.Clone(m.People), Deadline: m.Deadline,
		Quitting: m.Quitting, Farewell: m.Farewell, Void: m.Void, Retold: m.Retold, Place: m.place(), PutAway: m.PutAway,
		Part: m.part().Look(m.Names.hides),
	}
	for i, p := range s.People {
		if m.Names.hides(p.Name) {
			s.People[i].Name = "" // which is drawn as "someone"
		}
	}
	if g != nil {
		s.Dealt, s.ByEar, s.CardsAlone, s.Took = true, m.ByEar(), m.CardsAlone, m.Took()
		othersPlay := m.Setup.Mode.Traits().SameLuck && m.Closing != OutOfTime
		s.View, s.Deck = m.Hand.Show(g, othersPlay || m.Void)
		if len(s.View.Showing) > 0 || s.View.Ending == game.Completed {
			s.Earlier = m.Earlier
		}
		if s.View.Seats == 1 && g.Over() {
			s.Review = g.Review()
		}
	}
	return s
}

// Person returns the zero Person for someone whom the match does not know.
func (s *Snapshot) Person(id game.Player) Person {
	if i := slices.IndexFunc(s.People, func(p Person) bool { return p.ID == id }); i >= 0 {
		return s.People[i]
	}
	return Person{}
}
