package older

import (
	"encoding/binary"
	"errors"
	"slices"
	"time"

	"github.com/fxamacker/cbor/v2"

	"memorybot/game"
	"memorybot/internal/records"
	"memorybot/internal/records/kv"
)

// fields is a record, by the numbers of its fields.
type fields map[int]cbor.RawMessage

// inOrder makes the bytes the same in every run. It cannot fail with these options.
var inOrder, _ = cbor.EncOptions{Sort: cbor.SortBytewiseLexical}.EncMode()

func (f fields) MarshalCBOR() ([]byte, error) { return inOrder.Marshal(map[int]cbor.RawMessage(f)) }

// open returns nil for a record that is damaged, or has been converted.
func open(key, value []byte) (f fields) {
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

// listIfDamaged has a record cleared that can say nothing of itself.
func listIfDamaged(w kv.Writer, key, value []byte) {
	if _, err := kv.Unseal(key, value); errors.Is(err, kv.ErrDamaged) {
		mark(w, records.DueEntry(records.FirstInLine, key))
	}
}

// convertContact lists it first in line, where it is moved to its real time.
func convertContact(w kv.Writer, key, value []byte) error {
	mark(w, records.OwnerEntry(lastUser(key[:len(key)-idSize]), key))
	mark(w, records.OwnerEntry(lastUser(key), key))
	listIfDamaged(w, key, value)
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

// convertDeck has a replacement lapse an hour after its upload, whose id is Discord's and so holds the time.
func convertDeck(w kv.Writer, key, value []byte) error {
	const waiting, uploadID, lapses = 2, 1, 3
	const discordEpoch = 1420070400000 // in Unix milliseconds
	deck := open(key, value)
	if deck[waiting] == nil {
		return nil
	}
	id := get[uint64](get[fields](deck, waiting), uploadID)
	at := records.InstantOf(time.UnixMilli(int64(id>>22) + discordEpoch).Add(time.Hour))
	set(deck, lapses, at)
	return deck.save(w, key, at)
}

func convertRoom(w kv.Writer, key, value []byte) error {
	const state, due, listed, running, members = 1, 2, 3, 4, 5
	_ = ownedByLast(w, key, value) // never fails
	listIfDamaged(w, key, value)
	stored := open(key, value)
	if stored == nil {
		return nil
	}
	if get[bool](stored, running) { // its mark has the same ids, after a letter of its own
		_ = ownedByLast(w, slices.Concat([]byte("a"), key[1:1+idSize], key[2+idSize:]), nil)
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
	const matches, hand, height = 1, 30, 5
	const lastPress, day, streak, part, round, try, podium, league = 15, 19, 20, 31, 40, 41, 42, 50
	all := get[[]fields](room, matches)
	for _, m := range all {
		delete(m, lastPress)
		if pairs := get[fields](m, hand); pairs != nil {
			delete(pairs, height)
			set(m, hand, pairs)
		}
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
