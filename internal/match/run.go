package match

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/clock"
	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/records"
	"memorybot/internal/records/kv"
	"memorybot/internal/settings"
)

// Input is what a step starts from, besides the stored room.
type Input struct {
	Now      time.Time
	Pace     Pace      // the host's; a server may have its own reveal delay
	Outage   time.Time // the last moment at which members could not move
	Stopping bool      // the process is about to end, so reveals end now
	Diverged bool      // messages were changed while the store could not be written
	Reports  []Report
	Own      Ownership

	Request *discord.Interaction // nil when only time has passed
	Move    Move                 // nil for a press that only needs judging for a double tap
	Brisk   bool                 // see engine.Route
	Seeds   Seeds
}

// Result is what a step came to. Act on it only once it is committed.
type Result struct {
	Before, After []byte // the stored room; Before is set even if the step fails
	Damaged       bool   // the stored room was lost

	Repeated  bool // the request has had its answer
	DoubleTap bool
	Refusal   error
	Answer    Answer

	Ended []Ended  // the games that this step ended
	Wake  []RoomID // other rooms that should look at this one now

	Calls        []Call    // besides the answer
	Due          time.Time // of the next step; zero if none is needed
	FailingSince time.Time // zero unless calls are being retried
	Revealing    bool      // a message shows cards that are to go down
}

// Ended is a game that is over.
type Ended struct {
	Mode   Mode
	Ending game.Ending
}

// Run takes a room one step on, inside its transaction: it stores the results of
// earlier calls, lets time pass, makes the request's move, and plans every call
// to Discord that follows. A refusal is no error: the rest still commits.
func Run(tx records.Writer, at RoomID, in Input) (result Result, err error) {
	guild := at.Guild
	if in.Request != nil {
		guild = records.GuildID(in.Request.Guild) // a room for Anywhere has none of its own
	}
	s, err := load(tx, at, guild, in.Now, &result)
	if err != nil {
		return result, err
	}
	s.Pace = Pace{cmp.Or(s.Settings.RevealDelay, in.Pace.RevealDelay), in.Pace.TurnTimeout}
	s.Seeds, s.outage = in.Seeds, in.Outage
	s.Settle(in.Reports...)
	s.Uses = slices.DeleteFunc(s.Uses, func(u use) bool { return !u.recent(s.Now) })
	for _, m := range s.Matches {
		m.Sync.Expire(s.Now, in.Own.of(m))
		if in.Diverged {
			m.Sync.Doubt(s.Now)
		}
		if in.Stopping {
			m.hurry(s.Now)
		}
		if err := m.part().Advance(s); err != nil {
			return result, err
		}
		if err := m.advance(s); err != nil {
			return result, err
		}
	}
	if in.Request != nil {
		err := s.serve(in, &result)
		if _, refused := errors.AsType[*i18n.Refusal](err); refused {
			result.Refusal = err
		} else if err != nil {
			return result, err
		}
	}
	result.Ended, result.Wake = s.endings, s.wake
	err = s.save(in.Own, &result)
	return result, err
}

// Amend changes a room from outside the bot's queues, and makes it due at once,
// so that a bot repaints its messages.
func Amend(tx records.Writer, at RoomID, now time.Time, change func(*Step) error) error {
	if err := tx.Lock(Records.LockOf(at.Key())); err != nil {
		return err
	}
	s, err := load(tx, at, at.Guild, now, new(Result))
	if err != nil {
		return err
	}
	s.Pace = cmp.Or(s.Pace, Pace{clock.DefaultRevealDelay, clock.DefaultTurnTimeout})
	if err := change(s); err != nil {
		return err
	}
	if len(s.Matches) == 0 {
		now = time.Time{}
	}
	_, err = s.store(now)
	return err
}

// load replaces a damaged room by an empty one: that costs one game.
func load(tx records.Writer, at RoomID, guild records.GuildID, now time.Time, result *Result) (*Step, error) {
	s := &Step{At: at, Tx: tx, Now: now}
	var err error
	if s.stored, err = Records.Find(tx, at.Key()); err == nil {
		s.Room, err = Decode(s.stored.Value.State)
	}
	switch {
	case s.stored.Damaged, errors.Is(err, kv.ErrDamaged) && s.stored.Found:
		s.Room, result.Damaged = new(Room), true
	case err != nil:
		return nil, err
	default:
		result.Before = s.stored.Value.State
	}
	s.Settings, err = settings.Of(tx, guild)
	return s, err
}

func (s *Step) serve(in Input, result *Result) (err error) {
	if result.Repeated, err = s.repeats(in.Request.ID); result.Repeated || err != nil {
		return err
	}
	result.DoubleTap = s.doubleTap(in.Request, in.Brisk)
	if !result.DoubleTap && in.Move != nil {
		s.Caller = s.callerOf(in.Request)
		result.Answer, err = in.Move(s)
	}
	return err
}

// save plans the calls to Discord, drops the matches that need no more, and stores the room.
func (s *Step) save(own Ownership, result *Result) (err error) {
	var latest *Match
	for _, m := range s.Matches {
		if m.Setup.Mode.Traits().Kept {
			latest = m
		}
	}
	var kept []*Match
	for _, m := range s.Matches {
		calls, next, err := s.plan(m, s.Now, own)
		if err != nil {
			return err
		}
		result.Calls = append(result.Calls, calls...)
		result.Revealing = result.Revealing || m.Pause.Length > 0 || m.Sync.Lingering()
		next = Soonest(s.Now, next, m.Pause.Until, m.Deadline, m.QuitUntil, m.abandonAt(), m.DiscardAt, m.PutAwayAt,
			m.part().Due(s.Now), m.overrunEnds())
		if m.Phase != Closed || m.Pause.Length > 0 || !next.IsZero() || m == latest {
			kept, result.Due = append(kept, m), Soonest(s.Now, result.Due, next)
		}
	}
	switch {
	case len(kept) > 0:
		s.Expires = time.Time{}
	case len(s.Matches) > 0 && len(s.Seen) > 0:
		s.Expires = s.Now.Add(afterlife)
	}
	s.Matches = kept
	result.Due, result.FailingSince = Soonest(s.Now, result.Due, s.Expires), s.failingSince()
	result.After, err = s.store(result.Due)
	return err
}
