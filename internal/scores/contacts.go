package scores

import (
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/records"
)

// inviteWindow is how long an invitation keeps a repeated one from pinging.
const inviteWindow = time.Hour

// A contact is two users who lately played or invited each other in a server.
// The key's User is the one with the lower id. Writing it takes both their locks.
type contact struct {
	Meetings []records.Instant `cbor:"1,keyasint,omitempty" json:"met_at,omitempty"` // the last few, oldest first
	// When that user last pinged the other, and the reverse.
	Sent     records.Instant `cbor:"2,keyasint,omitempty" json:"invitation_sent_at,omitempty"`
	Received records.Instant `cbor:"3,keyasint,omitempty" json:"invitation_received_at,omitempty"`
}

var contacts *records.Kind[contact]

func init() {
	contacts = records.Declare(records.Spec[contact]{
		Name: "recent_opponents", Key: "g{server}c{user}{other}", Lock: Lock, Expires: contact.lapses, Erase: eraseContacts,
		Export: func(r records.Record[contact], user game.Player) contact {
			if user == r.Key.Other {
				r.Value.Sent, r.Value.Received = r.Value.Received, r.Value.Sent
			}
			return r.Value
		},
	})
}

// eraseContacts keeps the limits between a user and others through the user's own deletion.
func eraseContacts(w records.Writer, e records.Erasure[contact]) error {
	for _, c := range e.Records {
		if e.Whose.Guild != 0 || c.Damaged {
			continue
		} else if err := contactTrace(c.Key).Leave(w, c.Value, c.Value.lapses()); err != nil {
			return err
		}
	}
	return contacts.Drop(w, e.Records...)
}

func contactTrace(key records.Key) records.Trace[contact] { return contacts.Raw(key) }

// loadContact returns what is known of two users, even if one has deleted their data.
func loadContact(r records.Reader, guild records.GuildID, a, b game.Player) (records.Key, contact, error) {
	key := records.Key{Guild: guild, User: min(a, b), Other: max(a, b)}
	record, err := contacts.Find(r, key)
	if err == nil && !record.Found {
		record.Value, err = contactTrace(key).Find(r)
	}
	return key, record.Value, err
}

func within(window time.Duration, at records.Instant, now time.Time) bool {
	return at != 0 && now.Sub(at.Time()) < window
}

// lapses is when the contact ceases to matter.
func (c contact) lapses() time.Time {
	last := max(c.Sent, c.Received) + records.Instant(inviteWindow)
	for _, met := range c.Meetings {
		last = max(last, met+records.Instant(meetingWindow))
	}
	return last.Time()
}

// meet notes a game between two users, and returns how many recent ones came before.
func meet(w records.Writer, guild records.GuildID, a, b game.Player, now time.Time) (int, error) {
	key, c, err := loadContact(w, guild, a, b)
	if err != nil {
		return 0, err
	}
	earlier := slices.DeleteFunc(c.Meetings, func(at records.Instant) bool { return !within(meetingWindow, at, now) })
	c.Meetings = keepLast(append(earlier, records.InstantOf(now)), ratedMeetings)
	return len(earlier), contacts.Put(w, key, c)
}

// FirstInvite notes an invitation, and reports whether it may ping: one
// person may ping another once an hour in each server.
func FirstInvite(w records.Writer, guild records.GuildID, from, to game.Player, now time.Time) (bool, error) {
	if err := lockScores(w, guild, from, to); err != nil {
		return false, err
	}
	key, c, err := loadContact(w, guild, from, to)
	last := &c.Received
	if from == key.User {
		last = &c.Sent
	}
	if err != nil || within(inviteWindow, *last, now) {
		return false, err
	}
	*last = records.InstantOf(now)
	return true, contacts.Put(w, key, c)
}
