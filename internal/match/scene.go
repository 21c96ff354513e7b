package match

import (
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/ui/i18n"
	"memorybot/storage"
)

// Scene is all that may be drawn of a table. It holds no hidden face, and
// shares no memory with the table.
type Scene struct {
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
	Day      storage.Day
	Streak   int
	Retold   bool
	Private  bool

	Dealt  bool
	View   game.View
	Review game.Review // of a solo or daily game that is over
}

// Scene returns what can be seen now.
func (t *Table) Scene() Scene { return t.scene(t.Game) }

// faceDown returns the scene as it will be once the cards on show go down.
func (t *Table) faceDown() (Scene, error) {
	if t.Game == nil {
		return t.Scene(), nil
	}
	saved, err := t.Game.MarshalBinary()
	if err != nil {
		return Scene{}, err
	}
	later := new(game.Game)
	if err := later.UnmarshalBinary(saved); err != nil {
		return Scene{}, err
	}
	later.Conceal()
	return t.scene(later), nil
}

func (t *Table) scene(g *game.Game) Scene {
	s := Scene{
		ID: t.ID, Setup: t.Setup, Phase: t.Phase, Closing: t.Closing, Locale: t.Locale,
		Starter: t.Starter, People: slices.Clone(t.People), Deadline: t.Deadline,
		Quitting: t.Quitting, Farewell: t.Farewell, Day: t.Day, Streak: t.Streak,
		Retold: t.Retold, Private: t.Mirror.Private,
	}
	if g != nil {
		s.Dealt, s.View = true, g.View()
		if s.View.Seats == 1 && g.Over() {
			s.Review = g.Review()
		}
	}
	return s
}

// Person returns the zero Person for someone whom the table does not know.
func (s *Scene) Person(id game.Player) Person {
	if i := slices.IndexFunc(s.People, func(p Person) bool { return p.ID == id }); i >= 0 {
		return s.People[i]
	}
	return Person{}
}
