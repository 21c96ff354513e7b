package msgsync

import (
	"slices"
	"time"

	"memorybot/internal/discord"
)

const (
	firstRetry = 250 * time.Millisecond
	lastRetry  = 5 * time.Minute
	// maxFailures gives up on a message after about a day of retries.
	maxFailures = 300
)

// Verdict is what became of a call.
type Verdict uint8

// The verdicts, from best to worst.
const (
	Landed    Verdict = iota + 1
	Handed            // left with Discord, which sends no receipt for it
	Unsure            // may have landed, or may yet
	Failed            // had no effect, and may work later
	Held              // is to wait for its turn, which is no failure
	Disowned          // the token is unknown or has expired
	Gone              // the message does not exist
	ReadOnly          // cannot be repainted, but perhaps deleted
	Forbidden         // will never be allowed
)

// Report is the result of a Job.
type Report struct {
	Job
	Verdict      Verdict
	Found        discord.MessageID // the message that the call reached, if Discord named it
	FoundPrivate bool              // known only after a Locate
	Blocked      bool              // by the server's automatic moderation
	At           time.Time
	RetryAfter   time.Duration
}

// MayShow reports whether players may have seen the job's revision.
func (r Report) MayShow() bool { return r.Action.Shows() && r.Verdict <= Unsure }

// Settle records what became of a job.
func (s *Set) Settle(r Report) {
	m, w, pending := s.take(r.Ticket)
	if !pending {
		// Its lease ran out and others went on, so it may have undone their work.
		if m := s.withID(r.Message); m != nil && r.Message != 0 && r.MayShow() {
			m.distrust(r.At)
		}
		return
	}
	if s.strayed(m, r) {
		if r.MayShow() && s.withID(r.Found) == nil { // that message shows the game now, and must go
			s.Messages = append(s.Messages, &message{ID: r.Found, Proven: issuedToken{r.Token, w.Began}, Doomed: true})
		}
		r.Verdict = Disowned
	}
	if r.MayShow() && w.Action == Post && m.Linger > 0 {
		m.KeepUntil = later(m.KeepUntil, r.At.Add(m.Linger))
	}
	switch r.Verdict {
	case Landed:
		s.landed(m, w, r)
	case Handed:
		m.Shows, m.Untried = w.Revision, w.Answer
		m.Recheck = later(m.Recheck, r.At.Add(lease))
	case Unsure:
		m.doubt(w, r.At)
		s.retry(m, w, r)
	case Failed:
		if w.Action == Post {
			s.drop(m)
		}
		s.retry(m, w, r)
	case Held:
		m.RetryAt = r.At.Add(r.RetryAfter)
	case Disowned:
		s.disowned(m, w, r)
	case Gone:
		s.noteDeleted(m.ID)
		s.drop(m)
	case ReadOnly:
		if m.Doomed = m.Shows != s.Revision && !s.Announced; !m.Doomed { // what is stale may show a face
			s.drop(m)
		}
	case Forbidden:
		s.forbidden(m, w, r)
	}
}

// strayed reports whether a call's token failed to lead to m, which says nothing of m itself.
func (s *Set) strayed(m *message, r Report) bool {
	if r.Verdict != Landed {
		return r.Action == Locate && m.ID != 0 && r.Verdict > Disowned
	}
	return r.Found != 0 && m.ID != 0 && r.Found != m.ID || r.Action == Locate && r.FoundPrivate != s.Private
}

// Expire renews the writes that this process is still making, and stops
// waiting for those whose process has not renewed them in time.
func (s *Set) Expire(now time.Time, own func(Ticket) bool) {
	for _, m := range s.Messages {
		waiting := m.Pending[:0]
		for _, w := range m.Pending {
			switch {
			case own(w.Ticket):
				if w.Expires.Sub(now) < lease/2 {
					w.Expires = now.Add(lease)
				}
			case !w.Expires.After(now):
				m.doubt(w, now)
				continue
			}
			waiting = append(waiting, w)
		}
		m.Pending = waiting
	}
}

func (s *Set) take(ticket Ticket) (*message, write, bool) {
	for _, m := range s.Messages {
		if i := slices.IndexFunc(m.Pending, func(w write) bool { return w.Ticket == ticket }); i >= 0 {
			w := m.Pending[i]
			m.Pending = slices.Delete(m.Pending, i, i+1)
			return m, w, true
		}
	}
	return nil, write{}, false
}

func (s *Set) landed(m *message, w write, r Report) {
	if w.Action == Delete {
		s.drop(m)
		return
	}
	m.Failures, m.RetryAt, m.FailingSince = 0, time.Time{}, time.Time{}
	switch {
	case w.Answer.Token != "":
		m.Proven, m.Untried = w.Answer, issuedToken{}
	case r.Token != "" && r.Token == m.Untried.Token:
		m.Proven, m.Untried = m.Untried, issuedToken{}
	}
	if w.Action.Shows() {
		m.Shows = w.Revision
		if !w.Began.Before(m.Recheck) {
			m.Recheck = time.Time{}
		}
	}
	if m.ID == 0 && r.Found != 0 {
		s.identify(m, r.Found)
	}
}

// identify gives a message its id. A quick press may have brought the id
// first, under a second entry, which then stands for both.
func (s *Set) identify(m *message, id discord.MessageID) {
	twin := s.withID(id)
	if twin == nil {
		m.ID = id
		return
	}
	if twin.Proven.Token == "" {
		twin.Proven = m.Proven
	}
	s.drop(m)
}

// doubt notes that a write may or may not have landed, or may land late.
func (m *message) doubt(w write, now time.Time) {
	if w.Answer.Token != "" {
		m.Untried = w.Answer
	}
	if w.Action.Shows() {
		m.distrust(now)
	}
}

// distrust has a message painted now, and again once every write under way has
// landed: the receipt of one of those says nothing of which came last.
func (m *message) distrust(now time.Time) {
	m.Shows, m.Recheck = 0, later(m.Recheck, now.Add(lease))
}

func (s *Set) retry(m *message, w write, r Report) {
	if w.Answer.Token != "" {
		return // an answer is not sent again: the next plan repaints instead
	}
	if m.Failures++; m.Failures == 1 {
		m.FailingSince = r.At
	}
	backOff := min(firstRetry<<min(m.Failures-1, 16), lastRetry)
	m.RetryAt = r.At.Add(max(backOff, r.RetryAfter))
	if m.Failures >= maxFailures {
		s.drop(m)
	}
}

func (s *Set) disowned(m *message, w write, r Report) {
	switch {
	case w.Action == Post:
		s.drop(m)
	case r.Token == m.Untried.Token && w.Began.Sub(m.Untried.Issued) < lease:
		// The answer that would make the token valid may still be on its way.
		m.RetryAt = m.Untried.Issued.Add(lease)
	case r.Token == m.Untried.Token:
		m.Untried = issuedToken{}
	case r.Token == m.Proven.Token:
		m.Proven = issuedToken{}
	}
}

func (s *Set) forbidden(m *message, w write, r Report) {
	if w.Action == Update || r.Token == "" && m.Proven.live(r.At) {
		return // the next plan has another token to try
	}
	// It stays in the channel, so a press on it can bring it back into play.
	s.Deleted = slices.DeleteFunc(s.Deleted, func(id discord.MessageID) bool { return id == m.ID })
	s.drop(m)
}
