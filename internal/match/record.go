package match

import (
	"slices"

	"memorybot/game"
	"memorybot/storage"
)

// record counts a game that has just ended, whether it was finished or not.
func (t *Table) record(s *Step, view game.View) error {
	if !t.played() {
		return nil // nobody has seen a card, so there was no bad deal to escape and nothing to win
	}
	standings := t.standings(view)
	if len(standings) == 0 {
		return nil // everyone has been forgotten
	}
	switch first := standings[0]; t.Setup.Mode {
	case Open:
		return s.Tx.RecordOpen(t.Guild, standings)
	case Solo:
		review := t.Game.Review()
		return s.Tx.RecordSolo(t.Guild, first.Person, storage.Solo{
			Size: view.Size, Turns: review.Turns, Par: review.Par, PairsLeft: view.PairsLeft,
		})
	case Computer:
		result := storage.Lost
		if first.Winner && view.Draw {
			result = storage.Drew
		} else if first.Winner {
			result = storage.Won
		}
		return s.Tx.RecordComputer(t.Guild, first.Person, t.Setup.Level, result)
	case Daily:
		return s.finishDaily(t, view)
	default:
		return t.rate(s, view, standings)
	}
}

// standings lists the people who took part.
func (t *Table) standings(view game.View) []storage.Standing {
	var standings []storage.Standing
	for _, p := range t.People {
		seat := slices.IndexFunc(view.Standings, func(s game.Standing) bool { return s.Player == p.ID })
		if seat >= 0 || p.Played {
			standings = append(standings, storage.Standing{
				Person:    p.stored(),
				Points:    view.Points(p.ID),
				Winner:    slices.Contains(view.Winners, p.ID),
				Forfeited: seat >= 0 && view.Standings[seat].Out != 0,
			})
		}
	}
	return standings
}

func (t *Table) rate(s *Step, view game.View, standings []storage.Standing) error {
	if view.Ending == game.Stopped {
		// Ended from outside, so a lead proves nothing. Only a forfeit still counts.
		if !slices.ContainsFunc(standings, func(p storage.Standing) bool { return p.Forfeited }) {
			return s.Tx.RecordOpen(t.Guild, standings)
		}
		for i := range standings {
			standings[i].Points, standings[i].Winner = 0, !standings[i].Forfeited
		}
	}
	changes, err := s.Tx.RecordVersus(t.Guild, standings, s.Now)
	for i, change := range changes {
		p := t.person(standings[i].ID)
		p.Rating, p.Gain = change.After, change.After-change.Before
	}
	return err
}
