package match

import (
	"cmp"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/i18n"
	"memorybot/storage"
)

const (
	// lookEvery is how soon a board that nobody presses learns of a new place, or an early end.
	lookEvery = 4 * time.Second
	// overrun is how long after the end a racer may still be typing for their own board.
	overrun = 15 * time.Second
	// maxRacers bounds what each move reads. It is checked against the last count, so a rush can pass it.
	maxRacers = 2000
)

// try ties a private match to its race.
type try struct {
	Race  ID            `cbor:"1,keyasint"`
	First time.Time     `cbor:"2,keyasint,omitzero"`  // when the first card was turned
	Took  time.Duration `cbor:"3,keyasint,omitempty"` // from then to the latest pair
	// LookAt is when to read the race again; zero once nothing more can change.
	LookAt time.Time `cbor:"4,keyasint,omitzero"`
	Shows  TryStatus `cbor:"5,keyasint"`

	// What this step has read of the race.
	ladder ladder
}

// TryStatus is what a player's board says of the race.
type TryStatus struct {
	Ends     time.Time `cbor:"1,keyasint,omitzero"` // zero once it is over
	Place    int       `cbor:"2,keyasint,omitempty"`
	Final    bool      `cbor:"3,keyasint,omitempty"`
	Excluded bool      `cbor:"4,keyasint,omitempty"`
}

func (t *try) due() time.Time {
	if t == nil {
		return time.Time{}
	}
	return t.LookAt
}

// overrunEnds is zero, except for a try that the race's end has cut short.
// Until then its player's typed commands must not reach another game.
func (m *Match) overrunEnds() time.Time {
	if m.Try == nil || m.Phase != Closed || m.Farewell != game.Nobody || m.Game.View().PairsLeft == 0 {
		return time.Time{}
	}
	return m.Active.Add(overrun)
}

// peekRace reads the channel's room from a player's own. The match is nil if it has no such race.
func (s *Step) peekRace(id ID) (*Room, *Match, error) {
	if s.channel == nil {
		stored, err := s.Tx.Peek(storage.RoomID{Guild: s.At.Guild, Channel: s.At.Channel})
		if err != nil {
			return nil, nil, err
		}
		channel, _ := Decode(stored[0]) // one that cannot be read has no race
		s.channel = cmp.Or(channel, new(Room))
	}
	return s.channel, s.channel.round(id), nil
}

// round returns the race with this id while its standings are kept, or nil.
func (r *Room) round(id ID) *Match {
	return r.first(func(m *Match) bool { return m.ID == id && m.Race != nil })
}

// JoinRace shows the caller's try, and deals it on the first call. The step must be in their room for Aside.
func (s *Step) JoinRace(id ID) (Answer, error) {
	if !s.private() {
		return s.ShowPodium(id) // it was sent on from below
	}
	channel, round, err := s.peekRace(id)
	switch {
	case err != nil:
		return Answer{}, err
	case channel.justPressed(s.Presses):
		return Answer{}, nil // the second half of a double tap on Next round
	case round != nil && round.unreachable(s.Now) && !s.Caller.OnPrivate:
		return Answer{Elsewhere: InChannel.roomOf(s.Caller)}, nil
	case round == nil || round.Race.over(s.Now):
		return Answer{}, channel.raceOver(s.Now)
	case slices.Contains(round.Race.Gone, round.Race.hashOf(s.Caller.ID)):
		return refuse((*printer).RaceTryUsed)
	}
	if m := s.first(func(m *Match) bool { return m.Try != nil && m.Try.Race == id && !m.Try.LookAt.IsZero() }); m != nil {
		return s.post(m, 0)
	}
	if round.Race.Board.Players >= maxRacers {
		return refuse((*printer).RaceFull)
	}
	m, err := s.open(round.Setup)
	if err != nil {
		return Answer{}, err
	}
	m.Try, m.Hand = &try{Race: id}, round.Hand
	if err := m.deal(s, round.Race.Seed); err != nil {
		return Answer{}, err
	}
	if err := m.follow(s, round); err != nil {
		return Answer{}, err
	}
	return s.post(m, 0)
}

// justPressed reports whether one of another room's presses comes right after the same member's press here.
func (r *Room) justPressed(others []press) bool {
	for _, next := range others {
		if slices.ContainsFunc(r.Presses, func(last press) bool { return last.Member == next.Member && last.ledTo(next) }) {
			return true
		}
	}
	return false
}

// advanceTry reads the race before every request, so that no move counts after
// its end, and otherwise when that is due. Once its place is final it reads at
// every step, since the race wakes it if an exclusion changes that.
func (m *Match) advanceTry(s *Step, requested bool) error {
	t := m.Try
	if t == nil || t.LookAt.IsZero() || !requested && !t.Shows.Final && s.Now.Before(t.LookAt) {
		return nil
	}
	if m.Phase == Closed && !m.played() && m.Farewell != game.Nobody {
		t.LookAt = time.Time{} // who quits before any card may begin again
		return nil
	}
	_, round, err := s.peekRace(t.Race)
	if err != nil {
		return err
	}
	before := t.Shows
	if err := m.follow(s, round); err != nil {
		return err
	}
	switch {
	case t.Shows.Ends.IsZero() && m.Phase == Playing:
		_ = m.Game.Stop() // cannot fail while Playing
		m.Sync.Touch()
		return m.moved(s)
	case !t.Shows.Ends.Equal(before.Ends), t.Shows.Final != before.Final, t.Shows.Excluded != before.Excluded,
		t.Shows.Place != before.Place && (t.Shows.Final || !m.byEar()):
		m.Sync.Touch()
	}
	return nil
}

// follow brings the try in step with its round, which is nil once that is no longer kept.
func (m *Match) follow(s *Step, round *Match) error {
	t := m.Try
	if round == nil {
		s.Tx.DeleteRacer(storage.RaceID(t.Race), m.Starter) // if a move was stored after the rest had gone
		if t.LookAt = (time.Time{}); !t.Shows.Final {
			t.Shows = TryStatus{}
		}
		return nil
	}
	excluded, err := s.Tx.Excluded(m.Guild, m.Starter)
	if err != nil {
		return err
	}
	r := round.Race
	t.ladder, t.Shows = r.Ladder, TryStatus{Final: r.Settled, Excluded: excluded[m.Starter]}
	switch {
	case r.Settled:
		t.LookAt = Soonest(s.Now, r.expires())
	case r.over(s.Now):
		t.LookAt = s.Now.Add(editEvery)
	default:
		t.Shows.Ends, t.LookAt = r.Ends, Soonest(s.Now, s.Now.Add(lookEvery), r.Ends)
	}
	m.findPlace()
	return nil
}

func (m *Match) score() Score {
	view := m.Game.View()
	return Score{view.Points(m.Starter), view.Turns, m.Try.Took}
}

func (m *Match) findPlace() {
	if t := m.Try; !t.Shows.Excluded {
		t.Shows.Place = t.ladder.placeOf(m.Starter, m.score())
	}
}

// raced follows a move in a try, and stores the standing if that has changed.
func (m *Match) raced(s *Step, outcome game.Outcome) error {
	t := m.Try
	if t == nil || outcome == game.FirstCard && !t.First.IsZero() {
		return nil
	}
	t.First = cmp.Or(t.First, s.Now)
	if outcome == game.Match {
		t.Took = max(0, s.Now.Sub(t.First)) // replicas' clocks may differ
	}
	racer, err := s.Tx.Racer(storage.RaceID(t.Race), m.Starter)
	if err != nil {
		return err
	}
	score := m.score()
	racer.Name, racer.Playing, racer.Pairs, racer.Turns, racer.Took = s.Caller.Name, true, score.Pairs, score.Turns, score.Took
	m.findPlace()
	return s.Tx.SetRacer(storage.RaceID(t.Race), racer)
}

// RaceResult is how one player did. A place is zero if they are not on that list.
type RaceResult struct {
	Place, Players          int // in the round
	TotalPlace, TotalPoints int
}

// ResultOfRace tells a user how they did in a round, as of its last count.
func (r *Room) ResultOfRace(id ID, user game.Player) (RaceResult, error) {
	round := r.round(id)
	if round == nil {
		return RaceResult{}, i18n.Refuse((*printer).RaceNotKept)
	}
	_, place := round.Race.Ladder.find(user)
	total, _ := round.Race.Totals.find(user)
	return RaceResult{place, round.Race.Board.Players, int(total >> 32), int(uint32(total))}, nil
}
