package storage

import (
	"context"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/records/kv"
)

// inviteWindow is how long an invitation keeps a repeated one from pinging.
const inviteWindow = time.Hour

// A contact is two users who lately played or invited each other in a guild.
// It is stored once, and indexed under each of them so that either can be
// forgotten. Writing it takes both their locks, and deleting it either's.
type contact struct {
	guild     GuildID
	low, high game.Player
}

type contactRecord struct {
	Meetings    []instant `cbor:"1,keyasint,omitempty"` // the last few, oldest first
	LowInvited  instant   `cbor:"2,keyasint,omitempty"` // when low last pinged high
	HighInvited instant   `cbor:"3,keyasint,omitempty"`
}

func contactOf(guild GuildID, a, b game.Player) contact { return contact{guild, min(a, b), max(a, b)} }

func (c contact) key() key { return inGuild(c.guild, kindContact).user(c.low).user(c.high) }

func (c contact) indexKeys() [2]key {
	return [2]key{
		space(spaceContacts).user(c.low).guild(c.guild).user(c.high),
		space(spaceContacts).user(c.high).guild(c.guild).user(c.low),
	}
}

func (c contact) save(w kv.Writer, record contactRecord) error {
	for _, k := range c.indexKeys() {
		mark(w, k)
	}
	return save(w, c.key(), record)
}

func (c contact) delete(w kv.Writer) {
	for _, k := range c.indexKeys() {
		w.Delete(k)
	}
	w.Delete(c.key())
}

// load returns what is known of the two, even if one has deleted their data.
func (c contact) load(r kv.Reader) (contactRecord, error) {
	record, found, err := load[contactRecord](r, c.key())
	if err != nil || found != absent {
		return record, err
	}
	return findTrace[contactRecord](r, c.trace())
}

// traceContacts keeps the limits between a user and others through the user's own deletion.
func traceContacts(w kv.Writer, contacts []contact) error {
	records, err := loadContacts(w, contacts)
	for i, record := range records {
		if err := leaveTrace(w, contacts[i].trace(), record.lapses(), record); err != nil {
			return err
		}
	}
	return err
}

// invitedBy returns when one of the two last pinged the other.
func (c contact) invitedBy(user game.Player, record *contactRecord) *instant {
	if user == c.low {
		return &record.LowInvited
	}
	return &record.HighInvited
}

// contactsUnder lists the contacts under a prefix of the index.
func contactsUnder(r kv.Reader, prefix key) ([]contact, error) {
	return scanKeys(r, prefix.everything(), indexedContact)
}

func indexedContact(k key) contact {
	return contactOf(GuildID(k.fromEnd(2)), game.Player(k.fromEnd(3)), game.Player(k.fromEnd(1)))
}

func contactsIn(r kv.Reader, guild GuildID, user game.Player) ([]contact, error) {
	return contactsUnder(r, space(spaceContacts).user(user).guild(guild))
}

func loadContacts(r kv.Reader, contacts []contact) ([]contactRecord, error) {
	if len(contacts) == 0 {
		return nil, nil
	}
	keys := make([][]byte, len(contacts))
	for i, c := range contacts {
		keys[i] = c.key()
	}
	values, err := r.Get(keys...)
	if err != nil {
		return nil, err
	}
	records := make([]contactRecord, len(contacts))
	for i := range records {
		if records[i], _, err = decode[contactRecord](keys[i], values[i]); err != nil {
			return nil, err
		}
	}
	return records, nil
}

func within(window time.Duration, at instant, now time.Time) bool {
	return at != 0 && now.Sub(at.time()) < window
}

func (c contactRecord) recentMeetings(now time.Time) []instant {
	return slices.DeleteFunc(slices.Clone(c.Meetings), func(at instant) bool { return !within(meetingWindow, at, now) })
}

// lapses is when the contact ceases to matter.
func (c contactRecord) lapses() time.Time {
	last := max(c.LowInvited, c.HighInvited) + instant(inviteWindow)
	for _, met := range c.Meetings {
		last = max(last, met+instant(meetingWindow))
	}
	return last.time()
}

// dropLapsedContacts looks at the contacts of some keys of the index.
func (s *Store) dropLapsedContacts(ctx context.Context, index []key, now time.Time) error {
	var contacts []contact
	for _, k := range index {
		if c := indexedContact(k); c.high == game.Player(k.fromEnd(1)) { // each is there twice
			contacts = append(contacts, c)
		}
	}
	records, err := view(ctx, s, func(r kv.Reader) ([]contactRecord, error) { return loadContacts(r, contacts) })
	for i, seen := range records {
		if c := contacts[i]; err == nil && !seen.lapses().After(now) {
			err = s.db.Update(ctx, scoresLock(c.guild, c.low), nil, func(w kv.Writer) error {
				record, _, err := load[contactRecord](w, c.key()) // they may have met again since
				if err == nil && !record.lapses().After(now) {
					c.delete(w)
				}
				return err
			})
		}
	}
	return err
}

// meet notes a game between two users, and returns how many recent ones came before.
func meet(w kv.Writer, c contact, now time.Time) (int, error) {
	record, err := c.load(w)
	if err != nil {
		return 0, err
	}
	earlier := record.recentMeetings(now)
	record.Meetings = keepLast(append(earlier, instantOf(now)), ratedMeetings)
	return len(earlier), c.save(w, record)
}

// FirstInvite notes an invitation, and reports whether it may ping: one
// person may ping another once an hour in each guild.
func (tx *Tx) FirstInvite(guild GuildID, from, to game.Player, now time.Time) (bool, error) {
	if err := lockScores(tx.w, guild, from, to); err != nil {
		return false, err
	}
	c := contactOf(guild, from, to)
	record, err := c.load(tx.w)
	last := c.invitedBy(from, &record)
	if err != nil || within(inviteWindow, *last, now) {
		return false, err
	}
	*last = instantOf(now)
	return true, c.save(tx.w, record)
}
