package match

import (
	"cmp"
	"time"

	"memorybot/game"
	"memorybot/internal/msgsync"
	"memorybot/internal/records"
)

// Call is a job for Discord, with what it must show.
type Call struct {
	msgsync.Job
	Match    ID
	Snapshot Snapshot    // if the job's Action shows one
	Ping     game.Player // the one who is being invited
	UsedIn   records.ChannelID
	Hides    bool // its message may be showing a face that is down
	// Announced means that its message is a post of the bot's own, which may be due an edit days later.
	Announced bool
	// Slack is how long the call's success may wait to be stored, which lets
	// it ride with the room's next move.
	Slack time.Duration
}

// Report is what became of a Call.
type Report struct {
	msgsync.Report
	Match ID
}

// Ownership reports whether this process is still making a call.
type Ownership func(ID, msgsync.Ticket) bool

func (own Ownership) of(m *Match) func(msgsync.Ticket) bool {
	return func(ticket msgsync.Ticket) bool { return own(m.ID, ticket) }
}

// maxSlack lets most results wait for the next move, and ends before a call's lease does.
const maxSlack = 3 * time.Second

func (r *Room) call(m *Match, job msgsync.Job) (call Call, err error) {
	call = Call{Job: job, Match: m.ID, UsedIn: m.UsedIn, Hides: m.Exposed != 0 && job.Replaces <= m.Exposed, Announced: m.Sync.Announced}
	if m.Sync.Alone() && job.Action.Shows() {
		call.Slack = min(maxSlack, r.Pace.RevealDelay, cmp.Or(m.Pause.Length, maxSlack)) // no hide waits for it
	}
	if job.FaceDown {
		call.Snapshot, err = m.faceDown()
	} else if job.Action.Shows() {
		call.Snapshot = m.Snapshot()
	}
	if _, firstUp := call.Snapshot.View.First(); firstUp || len(call.Snapshot.View.Showing) > 0 {
		m.Exposed = job.Revision
	}
	return call, err
}

// plan starts the calls that bring a match's messages in step, and says when to plan again.
func (r *Room) plan(m *Match, now time.Time, own Ownership) (calls []Call, next time.Time, err error) {
	jobs, next := m.Sync.Plan(now, own.of(m))
	for _, job := range jobs {
		call, err := r.call(m, job)
		if err != nil {
			return nil, time.Time{}, err
		}
		calls = append(calls, call)
	}
	return calls, next, nil
}

// Settle records what became of calls.
func (r *Room) Settle(reports ...Report) {
	for _, report := range reports {
		if m := r.Match(report.Match); m != nil {
			m.settle(report.Report)
		}
	}
}

// HideOnly turns down the cards whose time is up, and plans the calls that show
// it. It needs no store: use it on a copy of the room while that cannot be written.
//
// Where other replicas take moves too, the copy may be out of date, and a message
// that it would delete may be the board by now. That is painted face down instead.
func (r *Room) HideOnly(now time.Time, hurry, replicated bool, own Ownership) (calls []Call, due time.Time, err error) {
	for _, m := range r.Matches {
		m.Sync.Expire(now, own.of(m))
		if hurry {
			m.hurry(now)
		}
		if m.pauseOver(now) && m.Game.Conceal() {
			m.Pause = pause{}
			m.Sync.Touch()
		}
		planned, next, err := r.plan(m, now, own)
		if err != nil {
			return nil, time.Time{}, err
		}
		for i, call := range planned {
			if replicated && call.Action == msgsync.Delete {
				call.Action, call.FaceDown = msgsync.Paint, true
				if planned[i], err = r.call(m, call.Job); err != nil {
					return nil, time.Time{}, err
				}
			}
		}
		calls, due = append(calls, planned...), Soonest(now, due, next, m.Pause.Until)
	}
	return calls, due, nil
}

// Soonest returns the earliest of the times that lie after a moment, or zero.
func Soonest(after time.Time, times ...time.Time) (first time.Time) {
	for _, at := range times {
		if at.After(after) && (first.IsZero() || at.Before(first)) {
			first = at
		}
	}
	return first
}
