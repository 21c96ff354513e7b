package match

import (
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/scores"
)

// Outcome is how a game ended, for at least one person.
type Outcome struct {
	game.View
	People []scores.Standing
}

// record counts a game that has just ended, whether it was finished or not.
func (m *Match) record(s *Step, view game.View, lastMove time.Time) error {
	people := m.standings(view)
	if m.Void = !m.Played(); m.Void || len(people) == 0 {
		return nil // with no card seen, there was no bad deal to escape and nothing to win
	}
	players := make([]scores.Person, len(people))
	for i, p := range people {
		players[i] = p.Person
	}
	if err := scores.CountGame(s.Tx, m.Guild, lastMove, players...); err != nil {
		return err
	}
	return m.Setup.Mode.Traits().Count(s, m, Outcome{view, people})
}

// CountUnrated is the Count of a game that has no rating and no par.
func CountUnrated(s *Step, m *Match, o Outcome) error {
	return scores.RecordOpen(s.Tx, m.Guild, o.People)
}

func countAgainstPar(s *Step, m *Match, o Outcome) error {
	if m.Hand != nil {
		return CountUnrated(s, m, o) // some decks are far harder than others
	}
	review := m.Game.Review()
	return scores.RecordSolo(s.Tx, m.Guild, o.People[0].Person, scores.Solo{Size: o.Size, Turns: review.Turns, Par: review.Par, PairsLeft: o.PairsLeft})
}

func countAgainstComputer(s *Step, m *Match, o Outcome) error {
	player, result := o.People[0], scores.Lost
	if player.Winner && o.Draw {
		result = scores.Drew
	} else if player.Winner {
		result = scores.Won
	}
	return scores.RecordComputer(s.Tx, m.Guild, player.Person, m.Setup.Level, result)
}

// standings lists the people who took part.
func (m *Match) standings(view game.View) []scores.Standing {
	var standings []scores.Standing
	for _, p := range m.People {
		seat := slices.IndexFunc(view.Standings, func(s game.Standing) bool { return s.Player == p.ID })
		if seat >= 0 || p.Played {
			standings = append(standings, scores.Standing{
				Person:    p.stored(),
				Points:    view.Points(p.ID),
				Winner:    slices.Contains(view.Winners, p.ID),
				Forfeited: seat >= 0 && view.Standings[seat].Out != 0,
			})
		}
	}
	return standings
}

func countRated(s *Step, m *Match, o Outcome) error {
	standings := o.People
	if o.Ending == game.Stopped {
		// Ended from outside, so a lead proves nothing. Only a forfeit still counts.
		if !slices.ContainsFunc(standings, func(p scores.Standing) bool { return p.Forfeited }) {
			return CountUnrated(s, m, o)
		}
		for i := range standings {
			standings[i].Points, standings[i].Winner = 0, !standings[i].Forfeited
		}
	}
	changes, err := scores.RecordVersus(s.Tx, m.Guild, standings, s.Now)
	for i, change := range changes {
		p := m.person(standings[i].ID)
		p.Rating, p.Gain = change.After, change.After-change.Before
	}
	return err
}
