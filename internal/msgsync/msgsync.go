// Package msgsync keeps a game's Discord messages in step with the game.
//
// A Set is stored with its game and holds facts, not commands: which messages
// may exist, what each one shows, and which writes are under way. Plan derives
// the next calls to Discord from those facts, and Settle folds their results
// back in. Neither does I/O or reads a clock, so any process can carry on from
// the stored Set, and a restart needs no code of its own.
package msgsync

import (
	"slices"
	"time"

	"memorybot/internal/discord"
)

const (
	// lease is how long a write stays its process's own without being renewed.
	// It exceeds Discord's three seconds, after which no answer can land.
	lease = discord.AnswerWindow + time.Second
	// tokenLife leaves a margin for the way to Discord.
	tokenLife = discord.TokenLifetime - 5*time.Second
	// renewal is how much newer than the proven token an untried one must be, to be worth a call.
	renewal = time.Minute
	// remembered bounds the list of deleted messages.
	remembered = 8
)

// Revision counts the visible changes of a game. Zero means unknown.
type Revision uint32

// Ticket names one write within its Set.
type Ticket uint32

// Set is the messages that show one game.
type Set struct {
	Revision Revision   `cbor:"1,keyasint"`
	Private  bool       `cbor:"2,keyasint,omitempty"` // ephemeral, so out of the channel route's reach
	Messages []*message `cbor:"3,keyasint,omitempty"`
	Tickets  Ticket     `cbor:"4,keyasint"`
	// Deleted lists messages that are gone or going, on which a press may still arrive.
	Deleted []discord.MessageID `cbor:"5,keyasint,omitempty"`
	// Announced means that the message is a post of the bot's own, which shows no card.
	Announced bool `cbor:"6,keyasint,omitempty"`
}

type message struct {
	ID    discord.MessageID `cbor:"1,keyasint,omitempty"` // zero until Discord has told it
	Rank  Revision          `cbor:"2,keyasint"`           // of the last interaction that it answered
	Shows Revision          `cbor:"3,keyasint,omitempty"`

	Proven issuedToken `cbor:"4,keyasint,omitzero"`
	// Untried is from an answer that may not have landed. It may even lead to
	// another answer, such as a replica's refusal, so nothing is written by it.
	Untried issuedToken `cbor:"5,keyasint,omitzero"`

	// Linger is set on a passing reveal, which is deleted at KeepUntil.
	Linger    time.Duration `cbor:"6,keyasint,omitempty"`
	KeepUntil time.Time     `cbor:"7,keyasint,omitzero"`
	// Recheck is when the last stray write will have landed, if it ever does.
	Recheck time.Time `cbor:"8,keyasint,omitzero"`

	Failures int       `cbor:"9,keyasint,omitempty"`
	RetryAt  time.Time `cbor:"10,keyasint,omitzero"`
	Doomed   bool      `cbor:"11,keyasint,omitempty"` // can never be the board again
	Pending  []write   `cbor:"12,keyasint,omitempty"`

	FailingSince time.Time `cbor:"13,keyasint,omitzero"`
}

// issuedToken is an interaction's token, which can change that interaction's message.
type issuedToken struct {
	Token  discord.Token `cbor:"1,keyasint"`
	Issued time.Time     `cbor:"2,keyasint"`
}

func (g issuedToken) live(now time.Time) bool { return g.Token != "" && now.Sub(g.Issued) < tokenLife }

// write is a call to Discord whose result is not stored yet.
type write struct {
	Ticket   Ticket      `cbor:"1,keyasint"`
	Action   Action      `cbor:"2,keyasint"`
	Revision Revision    `cbor:"3,keyasint,omitempty"`
	Began    time.Time   `cbor:"4,keyasint"`
	Expires  time.Time   `cbor:"5,keyasint"`
	Answer   issuedToken `cbor:"6,keyasint,omitzero"` // of an answer
}

// Action is a kind of call to Discord. The values are stored.
type Action uint8

// The first two answer an interaction; the rest are the bot's own calls.
const (
	Post   Action = iota + 1 // answer with a new message
	Update                   // answer by changing the pressed message
	Paint                    // edit a message to show the game
	Locate                   // ask which message a token leads to, if any
	Delete
)

// Shows reports whether the call carries the game's picture.
func (a Action) Shows() bool { return a == Post || a == Update || a == Paint }

// Job is a call to make once the Set that planned it is stored.
type Job struct {
	Ticket   Ticket
	Action   Action
	Revision Revision
	Replaces Revision // what the message shows before a Paint
	Message  discord.MessageID
	Token    discord.Token // empty: use the channel route
	FaceDown bool          // paint without the reveal, which has a message of its own
}

// Touch notes that the game looks different now.
func (s *Set) Touch() { s.Revision++ }

// Post answers an interaction with a new message. That becomes the board or,
// if linger is not zero, a passing reveal that is deleted after so long.
func (s *Set) Post(token discord.Token, linger time.Duration, now time.Time) Job {
	m := &message{Linger: linger}
	if linger > 0 {
		m.KeepUntil = now.Add(linger)
	}
	s.Messages = append(s.Messages, m)
	return s.answer(m, Post, token, now)
}

// Press answers a press by updating its message, which becomes the board. If
// that message is being deleted, the answer is a new one.
func (s *Set) Press(id discord.MessageID, token discord.Token, now time.Time) Job {
	if slices.Contains(s.Deleted, id) {
		return s.Post(token, 0, now)
	}
	m := s.withID(id)
	if m == nil {
		m = &message{ID: id}
		s.Messages = append(s.Messages, m)
	}
	m.Linger, m.KeepUntil, m.Doomed = 0, time.Time{}, false
	return s.answer(m, Update, token, now)
}

// Announce begins a Set whose message the caller posts, as the bot. Adopt brings its id.
func (s *Set) Announce() { *s = Set{Announced: true, Revision: 1} }

// Lacks reports whether a message is an announcement that the Set has yet to adopt.
func (s *Set) Lacks(id discord.MessageID) bool {
	return s.Announced && id != 0 && s.withID(id) == nil && !slices.Contains(s.Deleted, id)
}

// Adopt takes in the message that was announced. It may be told more than once.
func (s *Set) Adopt(id discord.MessageID) {
	if s.Lacks(id) {
		s.Messages = append(s.Messages, &message{ID: id, Rank: 1, Shows: 1})
	}
}

func (s *Set) answer(m *message, action Action, token discord.Token, now time.Time) Job {
	s.Touch()
	m.Rank = s.Revision
	// Discord has just reached us, so a long back-off has outlived its cause.
	for _, other := range s.Messages {
		if other.RetryAt.Sub(now) > lease {
			other.RetryAt = now
		}
	}
	job := s.begin(m, action, s.Revision, now)
	job.Token = token
	m.Pending[len(m.Pending)-1].Answer = issuedToken{token, now}
	return job
}

func (s *Set) begin(m *message, action Action, shows Revision, now time.Time) Job {
	s.Tickets++
	m.Pending = append(m.Pending, write{Ticket: s.Tickets, Action: action, Revision: shows, Began: now, Expires: now.Add(lease)})
	return Job{Ticket: s.Tickets, Action: action, Revision: shows, Replaces: m.Shows, Message: m.ID}
}

// Hurry lets every passing reveal be deleted now, without its full delay.
func (s *Set) Hurry() {
	for _, m := range s.Messages {
		m.KeepUntil = time.Time{}
	}
}

// Doubt forgets what the messages show, so that the board is painted again.
func (s *Set) Doubt(now time.Time) {
	for _, m := range s.Messages {
		m.distrust(now)
	}
}

// Discard deletes every message that has landed, the board included.
func (s *Set) Discard() {
	for _, m := range s.Messages {
		m.Doomed = true
	}
}

// EditableAt reports whether a token will still reach some message at that time.
func (s *Set) EditableAt(at time.Time) bool {
	return slices.ContainsFunc(s.Messages, func(m *message) bool { return m.Proven.live(at) || m.Untried.live(at) })
}

// Lingering reports whether a passing reveal is still in the channel.
func (s *Set) Lingering() bool {
	return slices.ContainsFunc(s.Messages, func(m *message) bool { return m.Linger > 0 })
}

// Newer reports whether the Set holds a kind of call that only a later release knows.
func (s *Set) Newer() bool {
	return slices.ContainsFunc(s.Messages, func(m *message) bool {
		return m != nil && slices.ContainsFunc(m.Pending, func(w write) bool { return w.Action > Delete })
	})
}

// Delivering reports whether this revision or a later one is on its way.
func (s *Set) Delivering(r Revision) bool {
	return slices.ContainsFunc(s.Messages, func(m *message) bool {
		return slices.ContainsFunc(m.Pending, func(w write) bool { return w.Action.Shows() && w.Revision >= r })
	})
}

// Owes reports whether a message is yet to be brought to this revision or a later one.
func (s *Set) Owes(r Revision) bool {
	return s.newest() != nil && !slices.ContainsFunc(s.Messages, func(m *message) bool { return m.Shows >= r })
}

// FailingSince lists, for each message whose calls are failing, when that began.
func (s *Set) FailingSince() []time.Time {
	var times []time.Time
	for _, m := range s.Messages {
		if m.Failures > 0 {
			times = append(times, m.FailingSince)
		}
	}
	return times
}

// Alone reports whether no second message waits for the board's fate.
func (s *Set) Alone() bool { return len(s.Messages) == 1 }

// Sound reports whether a Set that was read from storage is safe to use.
func (s *Set) Sound() bool {
	return !slices.ContainsFunc(s.Messages, func(m *message) bool { return m == nil || m.Failures < 0 })
}

func (s *Set) withID(id discord.MessageID) *message {
	for _, m := range s.Messages {
		if m.ID == id {
			return m
		}
	}
	return nil
}

func (s *Set) drop(m *message) {
	s.Messages = slices.DeleteFunc(s.Messages, func(other *message) bool { return other == m })
}

func (s *Set) noteDeleted(id discord.MessageID) {
	if id != 0 && !slices.Contains(s.Deleted, id) {
		s.Deleted = append(s.Deleted[max(0, len(s.Deleted)-remembered+1):], id)
	}
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
