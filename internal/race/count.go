package race

import (
	"bytes"
	"cmp"
	"reflect"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/match"
	"memorybot/internal/scores"
)

// Advance counts the standings when that is due, and ends a race that has been kept long enough.
func (r *round) Advance(s *match.Step) error {
	m := r.m
	r.noteIfLate(s.Now)
	if r.Evening.is() {
		r.rouse(s.Now)
	}
	switch expired := !s.Now.Before(r.expires()); {
	case expired && r.unreachable(s.Now) && s.Now.Before(r.keptUntil()):
	case expired:
		r.drop(s)
		return deleteOldStandings(s)
	case s.Now.Before(r.CountAt) || s.Now.Before(r.Quiet):
	case m.Sync.Delivering(0):
		r.Quiet = s.Now.Add(editEvery)
	default:
		changed, err := r.count(s)
		if err != nil {
			return err
		}
		if m.Names.TryAnother(m.Sync.Revision+1) || changed {
			m.Sync.Touch()
			r.Quiet = s.Now.Add(editEvery)
		}
	}
	return r.tellTries(s)
}

// noteIfLate gives a round that ended while the bot was down its full time afterwards.
func (r *round) noteIfLate(now time.Time) {
	if !r.Settled && r.Resumed.IsZero() && r.over(now.Add(-lastLook)) {
		r.Resumed, r.Unshown = now, true
	}
}

// tellTries wakes the players' own rooms after an early end, or when their final places have changed.
func (r *round) tellTries(s *match.Step) error {
	if !r.Untold {
		return nil
	}
	r.Untold = false
	all, err := r.racers(s)
	for _, racer := range all {
		s.Wake(match.RoomAt(racer.Key))
	}
	return err
}

// count reads the standings, and reports whether the race looks different now.
func (r *round) count(s *match.Step) (changed bool, err error) {
	table, err := r.table(s)
	if err != nil {
		return false, err
	}
	ladder, wasSettled := ladderOf(table.round), r.Settled
	r.Settled, r.Played = r.over(s.Now.Add(-settleAfter)), table.entrants+len(r.Gone) > 0
	if r.Evening.is() && r.Settled && !r.Played {
		r.Evening.Rounds = r.Round
	}
	board := Board{Round: r.Round, Ends: r.Ends, Over: r.over(s.Now), Players: table.players, Leaders: leaders(table.round), Evening: r.Evening}
	if r.Round > 1 {
		board.Totals = leaders(table.totals)
	}
	if board.Over {
		r.Totals = totalsOf(table.totals)
	}
	if board.Over && r.Followed.IsZero() && !r.Evening.is() {
		board.NextUntil = r.expires()
	}
	changed = !board.looksLike(r.Board)
	r.Untold = r.Untold || wasSettled && !bytes.Equal(ladder, r.Ladder)
	r.Board, r.Ladder = board, ladder
	switch {
	case r.Evening.is():
		err = r.score(s, table)
		r.CountAt, r.Quiet = r.restUntil(s.Now, table), s.Now.Add(editEvery)
	case r.Settled && len(r.m.Names.Doubted) == 0:
		r.CountAt = s.Now.Add(recountEvery)
	default:
		r.CountAt = match.Soonest(s.Now, s.Now.Add(editEvery), r.Ends)
	}
	return changed, cmp.Or(err, r.giveWin(s, table))
}

// giveWin keeps the round's win with whoever is alone at the top of its podium, and had someone to beat.
func (r *round) giveWin(s *match.Step, t table) error {
	var winner scores.Person
	if alone := len(t.round) == 1 || len(t.round) > 1 && t.round[1].Place > 1; alone && r.Settled && t.entrants+len(r.Gone) > 1 {
		winner = scores.Person{ID: t.round[0].ID, Name: t.round[0].Name}
	}
	last := r.Winner
	if r.Winner = winner.ID; last == winner.ID {
		return nil
	}
	return scores.MoveWin(s.Tx, r.m.Guild, last, winner)
}

// looksLike compares times by the second, as they are shown, since storing rounds them.
func (b Board) looksLike(other Board) bool {
	for _, board := range []*Board{&b, &other} {
		board.Ends, board.NextUntil = time.Unix(board.Ends.Unix(), 0), time.Unix(board.NextUntil.Unix(), 0)
	}
	return reflect.DeepEqual(b, other)
}

// Forget takes a user off the standings.
func (r *round) Forget(s *match.Step, user game.Player) error {
	racer, err := racers.Find(s.Tx, racerKey(s, r.m.ID, user))
	if err := cmp.Or(err, racers.Drop(s.Tx, racer)); err != nil {
		return err
	}
	if hash := r.hashOf(user); racer.Value.Playing && !slices.Contains(r.Gone, hash) {
		r.Gone = append(r.Gone, hash)
	}
	return r.recount(s)
}

// recount is count, and has the message follow at once.
func (r *round) recount(s *match.Step) error {
	changed, err := r.count(s)
	if changed {
		r.m.Sync.Touch()
	}
	return err
}
