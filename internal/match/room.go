package match

import (
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/discord"
	"memorybot/internal/msgsync"
	"memorybot/storage"
)

const (
	// seenInteractions is how many interaction ids a room remembers one by one.
	seenInteractions = 16
	// afterlife is how long a room outlives its last table, so that a start
	// which Discord delivers again deals no second game.
	afterlife = 30 * time.Second
)

// Room holds at most one table that has the channel, beside any challenges and
// any closed tables whose messages still need work.
type Room struct {
	Tables []*Table `cbor:"1,keyasint,omitempty"`
	// Seen is the latest interactions in order. The first stands for all before it.
	Seen   []discord.InteractionID `cbor:"2,keyasint,omitempty"`
	Streak streak                  `cbor:"3,keyasint,omitzero"`
	Shared share                   `cbor:"4,keyasint,omitzero"`
	// Expires is when a room without tables is deleted.
	Expires time.Time `cbor:"5,keyasint,omitzero"`
	// Home is where a private room's owner last asked for the daily board.
	Home storage.GuildID `cbor:"6,keyasint,omitempty"`
}

// Table returns the table with this id, or nil.
func (r *Room) Table(id ID) *Table {
	return r.first(func(t *Table) bool { return t.ID == id })
}

// Current returns the table that has the channel, or nil.
func (r *Room) Current() *Table { return r.first((*Table).holdsChannel) }

func (r *Room) first(wanted func(*Table) bool) *Table {
	if i := slices.IndexFunc(r.Tables, wanted); i >= 0 {
		return r.Tables[i]
	}
	return nil
}

// Repeats notes an interaction, and reports whether the room has had it before.
func (r *Room) Repeats(id discord.InteractionID) bool {
	at, found := slices.BinarySearch(r.Seen, id)
	if found || at == 0 && len(r.Seen) == seenInteractions {
		return true
	}
	r.Seen = slices.Insert(r.Seen, at, id)
	r.Seen = r.Seen[max(0, len(r.Seen)-seenInteractions):]
	return false
}

// FailingSince is when the room's cleanup began to fail, or zero if none is failing.
func (r *Room) FailingSince() time.Time {
	var times []time.Time
	for _, t := range r.Tables {
		times = append(times, t.Mirror.FailingSince()...)
	}
	if len(times) == 0 {
		return time.Time{}
	}
	return slices.MinFunc(times, time.Time.Compare)
}

func (r *Room) members() []game.Player {
	var members []game.Player
	for _, t := range r.Tables {
		for _, p := range t.People {
			members = append(members, p.ID)
		}
	}
	slices.Sort(members)
	return slices.Compact(members)
}

// Ownership reports whether this process is still making a table's write.
type Ownership func(ID, msgsync.Ticket) bool

func (own Ownership) of(t *Table) func(msgsync.Ticket) bool {
	return func(ticket msgsync.Ticket) bool { return own(t.ID, ticket) }
}

// Call is a job for Discord, with what it must show.
type Call struct {
	msgsync.Job
	Table ID
	Scene Scene // if the job's Action shows one
	// Slack is how long the call's success may wait to be stored, which lets
	// it ride with the room's next move.
	Slack time.Duration
}

// Call prepares one of the table's jobs.
func (t *Table) Call(job msgsync.Job) (Call, error) {
	call := Call{Job: job, Table: t.ID}
	if t.Mirror.Alone() && job.Action.Shows() {
		call.Slack = time.Second
		if t.Pause.Length > 0 {
			call.Slack = min(call.Slack, t.Pause.Length)
		}
	}
	var err error
	if job.FaceDown {
		call.Scene, err = t.faceDown()
	} else if job.Action.Shows() {
		call.Scene = t.Scene()
	}
	return call, err
}

// Advance lets time pass at every table. It comes before any request.
func (s *Step) Advance(own Ownership) error {
	for _, t := range s.Tables {
		t.Mirror.Expire(s.Now, own.of(t))
		if err := t.advance(s); err != nil {
			return err
		}
	}
	return nil
}

// SaveForLater ends a step that cannot call Discord, and makes the room due at once.
func (s *Step) SaveForLater() error { return s.store(s.Tx, s.Now) }

// Save ends the step: it plans the calls that bring the channel in step, drops
// the tables that need no more, and stores the room. It returns the calls and
// the time of the room's next step, which is zero if it needs none.
func (s *Step) Save(own Ownership) (calls []Call, due time.Time, err error) {
	sooner := func(at time.Time) {
		if at.After(s.Now) && (due.IsZero() || at.Before(due)) {
			due = at
		}
	}
	result := s.latestDaily()
	var kept []*Table
	for _, t := range s.Tables {
		jobs, next := t.Mirror.Plan(s.Now, own.of(t))
		for _, job := range jobs {
			call, err := t.Call(job)
			if err != nil {
				return nil, time.Time{}, err
			}
			calls = append(calls, call)
		}
		if t.Phase == Closed && t.Pause.Length == 0 && next.IsZero() && t != result {
			// It stays a moment longer, to forgive a double tap on the last card.
			if next = t.Active.Add(doubleTap); !next.After(s.Now) {
				continue
			}
		}
		kept = append(kept, t)
		sooner(next)
		for _, at := range t.timers() {
			sooner(at)
		}
	}
	switch {
	case len(kept) > 0:
		s.Expires = time.Time{}
	case len(s.Tables) > 0 && len(s.Seen) > 0:
		s.Expires = s.Now.Add(afterlife)
	}
	s.Tables = kept
	sooner(s.Expires)
	return calls, due, s.store(s.Tx, due)
}
