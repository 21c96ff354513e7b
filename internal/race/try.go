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
	// An early end wakes those who have turned a card. The rest learn of it within lookEvery.
	// If a kill has lost that call, the others do within lookAgain.
	lookEvery, lookAgain = 4 * time.Second, 30 * time.Second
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
	ladder  ladder
	resting bool // it is not about to count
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
	if r != nil && !r.over(s.Now) && !s.Caller.OnPrivate && r.m.Sync.Lacks(s.Caller.Pressed) {
		if err := adopt(s, id); err != nil {
			return match.Answer{}, err
		}
	}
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

// adopt tells a round which message is its own, if the receipt of its post was lost.
func adopt(s *match.Step, id match.ID) error {
	return match.Amend(s.Tx, s.At.Public(), s.Now, func(channel *match.Step) error {
		Posted(channel, id, s.Caller.Pressed)
		return nil
	})
}

// Advance reads the round at every step, so that no move counts after its end.
// A new place so far is not worth an edit: it shows with the next answer.
func (t *try) Advance(s *match.Step) error {
	m, before := t.m, t.Shows
	if t.LookAt.IsZero() {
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
	// A finished board says that the race is over when it can also give the final place.
	if over := t.Shows.Ends.IsZero(); t.Shows != before && (t.Shows.Final || t.LookAt.IsZero()) ||
		t.Shows.Excluded != before.Excluded || !over && !t.Shows.Ends.Equal(before.Ends) {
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
	t.resting = r.CountAt.Sub(s.Now) > editEvery
	switch {
	case r.Settled:
		t.LookAt = match.Soonest(s.Now, r.lastCount())
	case r.over(s.Now):
		t.LookAt = s.Now.Add(editEvery)
	case r.Evening.is(): // which may last a week, and no member can end
		t.Shows.Ends, t.LookAt = r.Ends, r.Ends
	case t.First.IsZero():
		t.Shows.Ends, t.LookAt = r.Ends, match.Soonest(s.Now, s.Now.Add(lookEvery), r.Ends)
	default:
		t.Shows.Ends, t.LookAt = r.Ends, match.Soonest(s.Now, s.Now.Add(lookAgain), r.Ends)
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
	if t.findPlace(); t.resting {
		s.Wake(s.At.Public())
	}
	old, err := racers.Find(s.Tx, racerKey(s, t.Race, t.m.Starter))
	score, standing := t.score(), old.Value
	standing.Name, standing.Playing, standing.Pairs, standing.Turns, standing.Took = s.Caller.Name, true, score.Pairs, score.Turns, score.Took
	return cmp.Or(err, racers.Replace(s.Tx, old, standing))
}
