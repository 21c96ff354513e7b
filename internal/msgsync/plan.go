package msgsync

import (
	"slices"
	"time"
)

// patience is how often the board may fail to repaint before a passing reveal
// stops waiting for it and takes its place.
const patience = 3

// Plan starts every call that is due, and says when to plan again. A zero time
// means that the channel is in step.
//
// own tells this process's writes from another's, whose order is unknown.
func (s *Set) Plan(now time.Time, own func(Ticket) bool) (jobs []Job, next time.Time) {
	p := planner{Set: s, now: now}
	s.doubtRaces(now, own)
	for _, m := range slices.Clone(s.Messages) {
		if m.ID == 0 {
			p.call(m, Locate, 0)
		}
	}
	p.keepBoard()
	board := s.board()
	for _, m := range slices.Clone(s.Messages) {
		if m != board && m.ID != 0 && p.reached(m.KeepUntil) && (m.Doomed || s.superseded(m) || m.Linger > 0 && p.held(board)) {
			p.call(m, Delete, 0)
		}
	}
	for _, m := range s.Messages {
		for _, w := range m.Pending {
			p.reached(w.Expires)
		}
	}
	return p.jobs, p.next
}

type planner struct {
	*Set
	now  time.Time
	jobs []Job
	next time.Time
}

// reached reports whether t has come. If not, the next plan is due by then.
func (p *planner) reached(t time.Time) bool {
	if !t.After(p.now) {
		return true
	}
	if p.next.IsZero() || t.Before(p.next) {
		p.next = t
	}
	return false
}

// held reports whether the board only waits for its turn to be painted. A passing reveal does not wait with it.
func (p *planner) held(board *message) bool {
	return board != nil && board.Failures == 0 && board.Proven.live(p.now) && board.RetryAt.After(p.now)
}

// keepBoard sees to it that one message shows the current revision.
func (p *planner) keepBoard() {
	for {
		board, newest := p.board(), p.newest()
		if newest == nil || newest.ID == 0 && newest.Linger == 0 && len(newest.Pending) > 0 && newest.Pending[0].Action == Post {
			return // nothing to paint, or a new board is on its way
		}
		if heir := p.heir(board); heir != nil {
			heir.Linger, board = 0, heir
		}
		if board == nil {
			return
		}
		wanted, faceDown := p.Revision, newest.Linger > 0 && newest.Rank == p.Revision
		if faceDown {
			wanted--
		}
		if board.Shows >= wanted && (board.Recheck.IsZero() || !p.reached(board.Recheck)) {
			return
		}
		if job := p.call(board, Paint, wanted); job != nil {
			job.FaceDown = faceDown && job.Action == Paint
		}
		if slices.Contains(p.Messages, board) {
			return
		}
		// The board was beyond reach and has been given up: look for another.
	}
}

// heir is the passing reveal that must stay because no other board can.
func (p *planner) heir(board *message) *message {
	newest := p.highest(func(m *message) bool { return m.ID != 0 })
	if newest == nil || newest.Linger == 0 || len(newest.Pending) > 0 || !p.reached(newest.KeepUntil) {
		return nil
	}
	if board != nil && board.Failures < patience {
		return nil
	}
	return newest
}

// call starts one call on a message unless it is busy, backing off, or must be
// located first. A message that nothing can reach any more is given up.
func (p *planner) call(m *message, action Action, shows Revision) *Job {
	if len(m.Pending) > 0 || !p.reached(m.RetryAt) {
		return nil
	}
	var via issuedToken
	switch {
	case m.needsLocating(action, p.now):
		via, action, shows = m.Untried, Locate, 0
	case m.Proven.live(p.now):
		via = m.Proven
	case p.Private || m.ID == 0:
		p.drop(m)
		return nil
	}
	if action == Delete {
		m.Doomed = true
		p.noteDeleted(m.ID)
	}
	job := p.begin(m, action, shows, p.now)
	job.Token = via.Token
	p.jobs = append(p.jobs, job)
	return &p.jobs[len(p.jobs)-1]
}

// needsLocating reports whether to test the untried token before a call.
func (m *message) needsLocating(before Action, now time.Time) bool {
	switch {
	case !m.Untried.live(now):
		return false
	case !m.Proven.live(now):
		return true
	case m.Failures > 0: // a reveal must not wait for a test that keeps failing
		return false
	}
	// A Delete that overtook the answer to a press would make the press fail.
	// If a Paint does, Recheck makes up for it.
	return before == Delete || m.Untried.Issued.Sub(m.Proven.Issued) >= renewal
}

// doubtRaces schedules a repaint wherever a write of ours overlaps another
// process's, since Discord may apply the two in either order.
func (s *Set) doubtRaces(now time.Time, own func(Ticket) bool) {
	for _, m := range s.Messages {
		if len(m.Pending) > 1 && slices.ContainsFunc(m.Pending, func(w write) bool { return !own(w.Ticket) && w.Ticket != s.Tickets }) {
			m.Recheck = later(m.Recheck, now.Add(time.Second))
		}
	}
}

// board is the message that stays.
func (s *Set) board() *message {
	return s.highest(func(m *message) bool { return m.ID != 0 && m.Linger == 0 })
}

func (s *Set) newest() *message { return s.highest(func(*message) bool { return true }) }

func (s *Set) highest(eligible func(*message) bool) (best *message) {
	for _, m := range s.Messages {
		if !m.Doomed && eligible(m) && (best == nil || m.Rank > best.Rank) {
			best = m
		}
	}
	return best
}

// superseded reports whether another message is known to show something newer.
func (s *Set) superseded(m *message) bool {
	return slices.ContainsFunc(s.Messages, func(other *message) bool {
		return other != m && !other.Doomed && other.ID != 0 && other.Shows > m.Rank
	})
}
