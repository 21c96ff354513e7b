package race

import (
	"cmp"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/i18n"
	"memorybot/internal/match"
	"memorybot/internal/scores"
)

const (
	// lookEvery is how soon a board that nobody presses learns of a new place, or an early end.
	lookEvery = 4 * time.Second
	// maxRacers bounds what each move reads. It is checked against the last count, so a rush can pass it.
	maxRacers = 2000
)

// try ties a private match to its race.
type try struct {
	match.NoPart
	m *match.Match

	Race  match.ID      `cbor:"1,keyasint"`
	First time.Time     `cbor:"2,keyasint,omitzero"`  // when the first card was turned
	Took  time.Duration `cbor:"3,keyasint,omitempty"` // from then to the latest pair
	// LookAt is when to read the race again; zero once nothing more can change.
	LookAt time.Time `cbor:"4,keyasint,omitzero"`
	Shows  Status    `cbor:"5,keyasint"`

	// What this step has read of the race.
	ladder ladder
}

// Status is what a player's board says of the race.
type Status struct {
	Ends     time.Time `cbor:"1,keyasint,omitzero"` // zero once it is over
	Place    int       `cbor:"2,keyasint,omitempty"`
	Final    bool      `cbor:"3,keyasint,omitempty"`
	Excluded bool      `cbor:"4,keyasint,omitempty"`
}

func (t *try) Due(time.Time) time.Time { return t.LookAt }

func (t *try) Look(func(string) bool) match.Look { return t.Shows }

// Join shows the caller's try, and deals it on the first call. Start it in their room for Aside.
func Join(s *match.Step, id match.ID) (match.Answer, error) {
	if !s.Private() {
		return showPodium(s, id) // it was sent on from below
	}
	channel, err := s.Channel()
	if err != nil {
		return match.Answer{}, err
	}
	r := roundIn(channel, id)
	switch {
	case channel.JustPressed(s.Room):
		return match.Answer{}, nil // the second half of a double tap on Next round
	case r != nil && r.unreachable(s.Now) && !s.Caller.OnPrivate:
		return match.Answer{Elsewhere: match.InChannel.RoomOf(s.Caller)}, nil
	case r == nil || r.over(s.Now):
		return match.Answer{}, raceOver(channel, s.Now)
	case slices.Contains(r.Gone, r.hashOf(s.Caller.ID)):
		return match.Answer{}, i18n.Refuse((*i18n.Printer).RaceTryUsed)
	}
	for _, t := range match.Parts[*try](s.Room) {
		if t.Race == id && !t.LookAt.IsZero() {
			return s.Post(t.m)
		}
	}
	if r.Board.Players >= maxRacers {
		return match.Answer{}, i18n.Refuse((*i18n.Printer).RaceFull)
	}
	m, err := s.Open(match.Plan{Setup: r.m.Setup, Hand: r.m.Hand})
	if err != nil {
		return match.Answer{}, err
	}
	t := &try{m: m, Race: id}
	m.Part = t
	if err := m.Deal(s, r.Seed); err != nil {
		return match.Answer{}, err
	}
	if err := t.follow(s); err != nil {
		return match.Answer{}, err
	}
	return s.Post(m)
}

// Advance reads the round before every request, so that no move counts after
// its end, and otherwise when that is due. Once its place is final it reads at
// every step, since the round wakes it if an exclusion changes that.
func (t *try) Advance(s *match.Step) error {
	m, before := t.m, t.Shows
	if t.LookAt.IsZero() || !s.Asked && !t.Shows.Final && s.Now.Before(t.LookAt) {
		return nil
	}
	if m.Phase == match.Closed && !m.Played() && m.Farewell != game.Nobody {
		t.LookAt = time.Time{} // who quits before any card may begin again
		return nil
	}
	switch err := t.follow(s); {
	case err != nil:
		return err
	case t.Shows.Ends.IsZero() && m.Phase == match.Playing:
		return m.Stop(s, match.OutOfTime)
	case t.Shows.Ends.IsZero():
		m.Closing = match.OutOfTime
	}
	if !t.Shows.Ends.Equal(before.Ends) || t.Shows.Final != before.Final || t.Shows.Excluded != before.Excluded ||
		t.Shows.Place != before.Place && (t.Shows.Final || !m.ByEar()) {
		m.Sync.Touch()
	}
	return nil
}

// follow brings the try in step with its round.
func (t *try) follow(s *match.Step) error {
	channel, err := s.Channel()
	if err != nil {
		return err
	}
	user, r := t.m.Starter, roundIn(channel, t.Race)
	if r == nil {
		if t.LookAt = (time.Time{}); !t.Shows.Final {
			t.Shows = Status{}
		}
		return racers.Delete(s.Tx, racerKey(s, t.Race, user)) // if a move was stored after the rest had gone
	}
	excluded, err := scores.Excluded(s.Tx, t.m.Guild, user)
	t.ladder, t.Shows = r.Ladder, Status{Final: r.Settled, Excluded: excluded[user]}
	switch {
	case r.Settled:
		t.LookAt = match.Soonest(s.Now, r.expires())
	case r.over(s.Now):
		t.LookAt = s.Now.Add(editEvery)
	default:
		t.Shows.Ends, t.LookAt = r.Ends, match.Soonest(s.Now, s.Now.Add(lookEvery), r.Ends)
	}
	t.findPlace()
	return err
}

func (t *try) score() Score {
	view := t.m.Game.View()
	return Score{view.Points(t.m.Starter), view.Turns, t.Took}
}

func (t *try) findPlace() {
	if !t.Shows.Excluded {
		t.Shows.Place = t.ladder.placeOf(t.m.Starter, t.score())
	}
}

// Moved stores the standing if that has changed.
func (t *try) Moved(s *match.Step, outcome game.Outcome) error {
	if outcome == game.FirstCard && !t.First.IsZero() {
		return nil
	}
	t.First = cmp.Or(t.First, s.Now)
	if outcome == game.Match {
		t.Took = max(0, s.Now.Sub(t.First)) // replicas' clocks may differ
	}
	t.findPlace()
	old, err := racers.Find(s.Tx, racerKey(s, t.Race, t.m.Starter))
	score := t.score()
	return cmp.Or(err, racers.Replace(s.Tx, old, racer{s.Caller.Name, true, score.Pairs, score.Turns, score.Took, old.Value.Points, old.Value.Place}))
}
