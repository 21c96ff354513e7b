package match

import (
	"time"

	"memorybot/game"
	"memorybot/internal/msgsync"
)

const (
	// abandonAfter ends a game that nobody quits, so that it still counts and is pruned.
	abandonAfter = 7 * 24 * time.Hour
	// limitGrace is the longest that an outage, or a restart, adds to a TimeLimit.
	limitGrace = 15 * time.Minute
	// editMargin leaves time for an edit that needs several tries.
	editMargin = time.Minute
	// longestReveal is how long cards stay up on a private board whose player does
	// not move: less than the life of the token that must take them away.
	longestReveal = 10 * time.Minute
	// overrun is how long a player may still be typing for a game that has been cut short.
	overrun = 15 * time.Second
	// computerPace is how long each of the computer's cards is on show before its next.
	computerPace = 1500 * time.Millisecond
)

// pause holds the game still so that people can see it. It is stored with the
// move, in case of a crash, and counted again from when the move is delivered.
type pause struct {
	Length    time.Duration    `cbor:"1,keyasint"`
	Until     time.Time        `cbor:"2,keyasint"`
	Revision  msgsync.Revision `cbor:"3,keyasint"` // the first that shows the move
	Delivered bool             `cbor:"4,keyasint,omitempty"`
}

// await sets what the game waits for next: the end of a pause, or a deadline.
// The caller must then show the match or touch its Sync, since a pause is timed
// from the delivery of the next revision.
func (m *Match) await(s *Step, view game.View) {
	m.Pause, m.Deadline = pause{}, time.Time{}
	wait := func(length time.Duration) {
		m.Pause = pause{Length: length, Until: s.Now.Add(length), Revision: m.Sync.Revision + 1}
	}
	_, firstUp := view.First()
	switch {
	case len(view.Showing) > 0 && m.ByEar() && view.Turn != game.Computer:
		wait(longestReveal)
	case len(view.Showing) > 0:
		wait(s.Pace.RevealDelay)
	case view.Turn == game.Computer:
		wait(min(computerPace, s.Pace.RevealDelay))
	case view.Over() || m.Sync.Private: // nobody waits for a private board
	case firstUp || view.Seats > 1:
		m.Deadline = s.Now.Add(s.Pace.TurnTimeout)
	}
}

// settle records what became of a call to Discord.
func (m *Match) settle(r msgsync.Report) {
	m.Sync.Settle(m.checkNames(r))
	m.part().Delivered(r)
	if p := &m.Pause; p.Length > 0 && !p.Delivered && r.MayShow() && r.Revision >= p.Revision {
		p.Delivered = true
		if until := r.At.Add(p.Length); until.After(p.Until) {
			p.Until = until
		}
	}
}

// advance does whatever time has made due.
func (m *Match) advance(s *Step) error {
	due := func(at time.Time) bool { return !at.IsZero() && !at.After(s.Now) }
	// Nobody runs out of time while they cannot move.
	excuse := func(limit *time.Time, grace time.Duration) {
		if extended := s.outage.Add(grace); due(*limit) && extended.After(s.Now) {
			*limit = extended
			m.Sync.Touch()
		}
	}
	// An invitation is not put off so far that its token could not say that it lapsed.
	invitation := m.Phase == Inviting || m.Phase == Gathering
	if !invitation || m.Sync.EditableAt(s.outage.Add(s.Pace.TurnTimeout+editMargin)) {
		excuse(&m.Deadline, s.Pace.TurnTimeout)
	}
	excuse(&m.FinishBy, min(limitGrace, m.Setup.Mode.Traits().TimeLimit))
	var err error
	switch {
	case due(m.DiscardAt):
		m.DiscardAt = time.Time{}
		m.Sync.Discard()
	case invitation:
		if !due(m.Deadline) {
			return nil
		}
		m.Close(s, Lapsed)
	case due(m.abandonAt()):
		return m.Stop(s, Abandoned)
	case m.pauseOver(s.Now):
		err = m.resume(s)
	case due(m.Deadline):
		m.Game.Timeout()
		err = m.moved(s)
	case due(m.PutAwayAt):
		m.PutAway, m.PutAwayAt = true, time.Time{}
	case !due(m.QuitUntil):
		return nil
	}
	if due(m.QuitUntil) {
		m.dropQuitQuestion()
	}
	m.Sync.Touch()
	return err
}

// resume ends a pause: the cards on show go down, or else the computer moves.
func (m *Match) resume(s *Step) error {
	if m.Game.Conceal() {
		m.await(s, m.Game.View())
		return nil
	}
	if m.Game.View().Turn == game.Computer {
		if err := m.flipForComputer(); err != nil {
			return err
		}
	}
	return m.moved(s)
}

func (m *Match) flipForComputer() error {
	card, _ := m.Setup.Level.Choose(m.Game.Knowledge(), m.Seed) // there is one until the game is over
	_, err := m.Hand.Flip(m.Game, game.Computer, card)
	return err
}

func (m *Match) pauseOver(now time.Time) bool {
	p := m.Pause
	switch {
	case p.Length == 0 || p.Until.After(now):
		return false
	case p.Delivered:
		return true
	case m.Game.View().Last.By == game.Computer: // no answer has shown its card, so it waits for the board
		return !m.Sync.Owes(p.Revision)
	default:
		return !m.Sync.Delivering(p.Revision)
	}
}

// hurry ends a reveal early, since no process may be there to end it in time.
func (m *Match) hurry(now time.Time) {
	m.Sync.Hurry()
	if m.Pause.Length > 0 && len(m.Game.View().Showing) > 0 {
		m.Pause.Until = now
	}
}

func (m *Match) abandonAt() time.Time {
	switch {
	case m.Phase != Playing:
		return time.Time{}
	case !m.FinishBy.IsZero():
		return m.FinishBy
	default:
		return m.Active.Add(abandonAfter)
	}
}

// overrunEnds is zero, except for a game that was cut short. Until then its
// player's typed commands must not reach another game.
func (m *Match) overrunEnds() time.Time {
	if m.Closing != OutOfTime || m.Farewell != game.Nobody || m.Game.View().PairsLeft == 0 {
		return time.Time{}
	}
	return m.Active.Add(overrun)
}
