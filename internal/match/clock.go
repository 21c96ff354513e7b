package match

import (
	"time"

	"memorybot/game"
	"memorybot/internal/msgsync"
)

const (
	// abandonAfter ends a game that nobody quits, so that it still counts and is pruned.
	abandonAfter = 7 * 24 * time.Hour
	// soloLimit ends a solo game sooner, or a bad one could be parked instead of quit.
	soloLimit = 2 * time.Hour
	// soloGrace is how long after an outage a solo game can still be finished.
	soloGrace = 15 * time.Minute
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

// await sets what the game waits for next. The caller then shows the table or
// touches its mirror, which makes the revision that the pause waits for.
func (t *Table) await(s *Step, view game.View) {
	t.Pause, t.Deadline = pause{}, time.Time{}
	wait := func(length time.Duration) {
		t.Pause = pause{Length: length, Until: s.Now.Add(length), Revision: t.Mirror.Revision + 1}
	}
	_, firstUp := view.First()
	switch {
	case len(view.Showing) > 0:
		wait(s.Pace.RevealDelay)
	case view.Turn == game.Computer:
		wait(min(computerPace, s.Pace.RevealDelay))
	case view.Over() || t.Setup.Mode == Daily:
	case firstUp || view.Seats > 1:
		t.Deadline = s.Now.Add(s.Pace.TurnTimeout)
	}
}

// Settle records what became of a call to Discord.
func (t *Table) Settle(r msgsync.Report) {
	t.Mirror.Settle(r)
	if p := &t.Pause; p.Length > 0 && !p.Delivered && r.MayShow() && r.Revision >= p.Revision {
		p.Delivered = true
		if until := r.At.Add(p.Length); until.After(p.Until) {
			p.Until = until
		}
	}
}

// advance does whatever time has made due.
func (t *Table) advance(s *Step) error {
	due := func(at time.Time) bool { return !at.IsZero() && !at.After(s.Now) }
	// Nobody runs out of time while they cannot move.
	excuse := func(limit *time.Time, grace time.Duration) {
		if extended := s.Outage.Add(grace); due(*limit) && extended.After(s.Now) {
			*limit = extended
			t.Mirror.Touch()
		}
	}
	excuse(&t.Deadline, s.Pace.TurnTimeout)
	excuse(&t.FinishBy, soloGrace)
	var err error
	switch {
	case due(t.DiscardAt):
		t.DiscardAt = time.Time{}
		t.Mirror.Discard()
	case t.Phase == Inviting || t.Phase == Gathering:
		if !due(t.Deadline) {
			return nil
		}
		t.close(s, Lapsed)
	case due(t.abandonAt()):
		_ = t.Game.Stop() // cannot fail while Playing
		err = t.moved(s)
		t.Closing = Abandoned
	case t.pauseOver(s.Now):
		err = t.resume(s)
	case due(t.Deadline):
		t.Game.Timeout()
		err = t.moved(s)
	case !due(t.QuitUntil):
		return nil
	}
	if due(t.QuitUntil) {
		t.Quitting, t.QuitUntil = game.Nobody, time.Time{}
	}
	t.Mirror.Touch()
	return err
}

// resume ends a pause: the cards on show go down, or else the computer moves.
func (t *Table) resume(s *Step) error {
	if t.Game.Conceal() {
		t.await(s, t.Game.View())
		return nil
	}
	if card, ok := t.Setup.Level.Choose(t.Game.Knowledge(), t.Seed); ok && t.Game.View().Turn == game.Computer {
		if _, err := t.Game.Flip(game.Computer, card); err != nil {
			return err
		}
	}
	return t.moved(s)
}

func (t *Table) pauseOver(now time.Time) bool {
	p := t.Pause
	return p.Length > 0 && !p.Until.After(now) && (p.Delivered || !t.Mirror.Delivering(p.Revision))
}

// hurry ends a reveal early, since no process may be there to end it in time.
func (t *Table) hurry(now time.Time) {
	t.Mirror.Hurry()
	if t.Pause.Length > 0 && len(t.Game.View().Showing) > 0 {
		t.Pause.Until = now
	}
}

func (t *Table) abandonAt() time.Time {
	switch {
	case t.Phase != Playing:
		return time.Time{}
	case !t.FinishBy.IsZero():
		return t.FinishBy
	default:
		return t.Active.Add(abandonAfter)
	}
}
