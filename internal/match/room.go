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
	// afterlife is how long a room outlives its last table, so that a start
	// which Discord delivers again deals no second game.
	afterlife = 30 * time.Second
)

// Room holds at most one table that has the channel, beside any challenges and
// any closed tables whose messages still need work.
type Room struct {
	Tables []*Table `cbor:"1,keyasint,omitempty"`
	// Seen is the latest interactions in order, and Forgotten the newest that it has dropped.
	Seen   []discord.InteractionID `cbor:"2,keyasint,omitempty"`
	Streak streak                  `cbor:"3,keyasint,omitzero"`
	Shared share                   `cbor:"4,keyasint,omitzero"`
	// Expires is when a room without tables is deleted.
	Expires time.Time `cbor:"5,keyasint,omitzero"`
	// Home is where a private room's owner last asked for the daily board.
	Home storage.GuildID `cbor:"6,keyasint,omitempty"`

	Forgotten discord.InteractionID `cbor:"7,keyasint,omitempty"`
	Presses   []press               `cbor:"8,keyasint,omitempty"`
	// Pace is that of the last step, for a tool that knows none of the bot's settings.
	Pace Pace `cbor:"9,keyasint,omitzero"`
}

// Pace is how long a room's games wait.
type Pace struct {
	RevealDelay time.Duration `cbor:"1,keyasint"`
	TurnTimeout time.Duration `cbor:"2,keyasint"`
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
		if s.Stopping {
			t.hurry(s.Now)
		}
		if err := t.advance(s); err != nil {
			return err
		}
	}
	return nil
}

// HideOnly turns down the cards whose time is up, and plans the calls that show
// it. It needs no store: use it on a copy of the room while that cannot be written.
func (r *Room) HideOnly(now time.Time, hurry bool, own Ownership) (calls []Call, due time.Time, err error) {
	for _, t := range r.Tables {
		t.Mirror.Expire(now, own.of(t))
		if hurry {
			t.hurry(now)
		}
		if t.pauseOver(now) && t.Game.Conceal() {
			t.Pause = pause{}
			t.Mirror.Touch()
		}
		planned, next, err := t.plan(now, own)
		if err != nil {
			return nil, time.Time{}, err
		}
		calls, due = append(calls, planned...), soonest(now, due, next, t.Pause.Until)
	}
	return calls, due, nil
}

func (t *Table) plan(now time.Time, own Ownership) (calls []Call, next time.Time, err error) {
	jobs, next := t.Mirror.Plan(now, own.of(t))
	for _, job := range jobs {
		call, err := t.Call(job)
		if err != nil {
			return nil, time.Time{}, err
		}
		calls = append(calls, call)
	}
	return calls, next, nil
}

// soonest returns the earliest of the times that are still to come, or zero.
func soonest(now time.Time, times ...time.Time) (first time.Time) {
	for _, at := range times {
		if at.After(now) && (first.IsZero() || at.Before(first)) {
			first = at
		}
	}
	return first
}

// Revealing reports whether any message still shows cards that are to go down.
func (r *Room) Revealing() bool {
	return slices.ContainsFunc(r.Tables, func(t *Table) bool { return t.Pause.Length > 0 || t.Mirror.Lingering() })
}

// SaveForLater ends a step that cannot call Discord, and makes the room due at once.
func (s *Step) SaveForLater() error { return s.store(s.Tx, s.Now) }

// Save ends the step: it plans the calls that bring the channel in step, drops
// the tables that need no more, and stores the room. It returns the calls and
// the time of the room's next step, which is zero if it needs none.
func (s *Step) Save(own Ownership) (calls []Call, due time.Time, err error) {
	result := s.latestDaily()
	var kept []*Table
	for _, t := range s.Tables {
		planned, next, err := t.plan(s.Now, own)
		if err != nil {
			return nil, time.Time{}, err
		}
		calls = append(calls, planned...)
		next = soonest(s.Now, next, t.Pause.Until, t.Deadline, t.QuitUntil, t.abandonAt(), t.DiscardAt)
		if t.Phase != Closed || t.Pause.Length > 0 || !next.IsZero() || t == result {
			kept, due = append(kept, t), soonest(s.Now, due, next)
		}
	}
	switch {
	case len(kept) > 0:
		s.Expires = time.Time{}
	case len(s.Tables) > 0 && len(s.Seen) > 0:
		s.Expires = s.Now.Add(afterlife)
	}
	s.Tables = kept
	due = soonest(s.Now, due, s.Expires)
	return calls, due, s.store(s.Tx, due)
}
