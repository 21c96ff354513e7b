package older

import (
	"encoding/binary"
	"errors"
	"time"

	"github.com/fxamacker/cbor/v2"

	"memorybot/game"
	"memorybot/internal/records"
	"memorybot/internal/records/kv"
)

// fields is a record, by the numbers of its fields.
type fields map[int]cbor.RawMessage

// open returns nil for a record that is damaged, or has been converted.
func open(key, value []byte) (f fields) {
	const firstNew = 3
	if payload, err := kv.Unseal(key, value); err != nil || value[0] >= firstNew || cbor.Unmarshal(payload, &f) != nil {
		return nil
	}
	return f
}

// get gives the zero T for a field that is missing or damaged.
func get[T any](f fields, number int) (value T) {
	_ = cbor.Unmarshal(f[number], &value)
	return value
}

func set[T any](f fields, number int, value T) {
	f[number], _ = cbor.Marshal(value) // numbers, bytes and fields always encode
}

// take moves some fields into a record of their own, where they are numbered from 1.
func (f fields) take(numbers ...int) fields {
	taken := fields{}
	for i, number := range numbers {
		if value, found := f[number]; found {
			taken[i+1] = value
			delete(f, number)
		}
	}
	return taken
}

// save stores the record, and lists it in the due index unless that time is zero.
func (f fields) save(w kv.Writer, key []byte, listed records.Instant) error {
	value, err := records.Encode(key, f, listed)
	if w.Put(key, value); listed != 0 {
		mark(w, records.DueEntry(listed, key))
	}
	return err
}

func mark(w kv.Writer, key []byte) { w.Put(key, kv.Seal(key, nil)) }

func lastUser(key []byte) game.Player {
	return game.Player(binary.BigEndian.Uint64(key[len(key)-idSize:]))
}

func ownedByLast(w kv.Writer, key, _ []byte) error {
	if user := lastUser(key); user != game.Nobody {
		mark(w, records.OwnerEntry(user, key))
	}
	return nil
}

// convertContact lists it first in line, where it is moved to its real time.
func convertContact(w kv.Writer, key, value []byte) error {
	mark(w, records.OwnerEntry(lastUser(key[:len(key)-idSize]), key))
	mark(w, records.OwnerEntry(lastUser(key), key))
	if contact := open(key, value); contact != nil {
		return contact.save(w, key, records.FirstInLine)
	}
	return nil
}

// convertRecap wakes it, since format 2 took one that was refused out of the line for good.
func convertRecap(w kv.Writer, key, value []byte) error {
	const holders, holderUser, due = 8, 1, 15
	recap := open(key, value)
	if recap == nil {
		return nil
	}
	for _, holder := range get[[]fields](recap, holders) {
		mark(w, records.MentionEntry(get[game.Player](holder, holderUser), key))
	}
	set(recap, due, records.FirstInLine)
	return recap.save(w, key, records.FirstInLine)
}

// convertDeck gives a replacement that waits an hour more.
func convertDeck(w kv.Writer, key, value []byte) error {
	const waiting, lapses = 2, 3
	deck, at := open(key, value), records.InstantOf(time.Now().Add(time.Hour))
	if deck[waiting] == nil {
		return nil
	}
	set(deck, lapses, at)
	return deck.save(w, key, at)
}

func convertRoom(w kv.Writer, key, value []byte) error {
	const state, due, listed, members = 1, 2, 3, 5
	_ = ownedByLast(w, key, value) // never fails
	if _, err := kv.Unseal(key, value); errors.Is(err, kv.ErrDamaged) {
		mark(w, records.DueEntry(records.FirstInLine, key)) // so that it is cleared
	}
	stored := open(key, value)
	if stored == nil {
		return nil
	}
	for _, user := range get[[]game.Player](stored, members) {
		if user != lastUser(key) {
			mark(w, records.MentionEntry(user, key))
		}
	}
	var room fields
	if cbor.Unmarshal(get[[]byte](stored, state), &room) == nil {
		const streak, shared, home = 3, 4, 6
		if daily := room.take(streak, shared, home); len(daily) > 0 {
			if err := daily.save(w, append([]byte("D"), key[len(key)-idSize:]...), 0); err != nil {
				return err
			}
		}
		convertMatches(room)
		encoded, _ := cbor.Marshal(room) // as in set
		set(stored, state, encoded)
	}
	delete(stored, listed)
	return stored.save(w, key, get[records.Instant](stored, due))
}

// convertMatches gathers what a race or the daily board kept in a match into that match's part.
func convertMatches(room fields) {
	const matches = 1
	const lastPress, day, streak, part, round, try, podium, league = 15, 19, 20, 31, 40, 41, 42, 50
	all := get[[]fields](room, matches)
	for _, m := range all {
		delete(m, lastPress)
		if daily := m.take(day, streak, league); len(daily) > 0 {
			set(m, part, daily)
		}
		for _, race := range m.take(round, try, podium) { // there is at most one
			m[part] = race
		}
	}
	if all != nil {
		set(room, matches, all)
	}
}
