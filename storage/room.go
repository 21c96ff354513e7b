package storage

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/records/kv"
)

// RoomID names a place where one game is played: a channel, or with only
// Owner set, a user's private room.
type RoomID struct {
	Guild   GuildID
	Channel ChannelID
	Owner   game.Player
}

// Room is what is stored for one RoomID.
type Room struct {
	State   []byte        // the caller's own; storage never looks inside
	Due     time.Time     // when [Store.Due] should list it; zero for never
	Running bool          // whether [Store.RunningGames] counts it
	Members []game.Player // every user whom State mentions
}

type roomRecord struct {
	State   []byte        `cbor:"1,keyasint,omitempty"`
	Due     instant       `cbor:"2,keyasint,omitempty"`
	Listed  instant       `cbor:"3,keyasint,omitempty"` // the time of its entry in the due index, never after Due
	Running bool          `cbor:"4,keyasint,omitempty"`
	Members []game.Player `cbor:"5,keyasint,omitempty"`
}

func (r roomRecord) room() Room {
	return Room{State: r.State, Due: r.Due.time(), Running: r.Running, Members: slices.Clone(r.Members)}
}

type storedRoom struct {
	roomRecord
	found condition
}

func loadRoom(r kv.Reader, id RoomID) (*storedRoom, error) {
	record, found, err := load[roomRecord](r, roomKey(id))
	return &storedRoom{record, found}, err
}

func (s *storedRoom) public() (Room, error) {
	if s.found == damaged {
		return Room{}, fmt.Errorf("a room's record is %w", ErrDamaged)
	}
	return s.room(), nil
}

func (tx *Tx) stored() (*storedRoom, error) {
	if tx.room == nil {
		room, err := loadRoom(tx.w, tx.id)
		if err != nil {
			return nil, err
		}
		tx.room = room
	}
	return tx.room, nil
}

// Room returns the transaction's room, or the zero Room if none is stored. If
// it fails with [ErrDamaged], SetRoom and DeleteRoom still work.
func (tx *Tx) Room() (Room, error) {
	stored, err := tx.stored()
	if err != nil {
		return Room{}, err
	}
	return stored.public()
}

// Peek reads rooms without locking them, so another transaction may change
// them before this one ends. It takes one round trip. A room that is missing,
// damaged or from a newer release reads as the zero Room.
func (tx *Tx) Peek(ids ...RoomID) ([]Room, error) {
	keys := make([][]byte, len(ids))
	for i, id := range ids {
		keys[i] = roomKey(id)
	}
	values, err := tx.w.Get(keys...)
	if err != nil {
		return nil, err
	}
	rooms := make([]Room, len(ids))
	for i := range ids {
		if record, found, _ := decode[roomRecord](keys[i], values[i]); found == intact {
			rooms[i] = record.room()
		}
	}
	return rooms, nil
}

// SetRoom replaces the transaction's room.
func (tx *Tx) SetRoom(room Room) error {
	old, err := tx.stored()
	if err != nil {
		return err
	}
	due := instantOf(room.Due)
	next := roomRecord{State: room.State, Due: due, Listed: due, Running: room.Running, Members: slices.Clone(room.Members)}
	// Most moves only put the due time off. Keeping the earlier index entry
	// saves a write; Store.Due corrects the entry when its time comes. That takes a
	// commit of its own, so an entry whose time is near is moved now.
	const near = 3 * time.Second
	if old.Listed > instantOf(time.Now().Add(near)) && (due == 0 || old.Listed <= due) {
		next.Listed = old.Listed
	}
	return tx.putRoom(old, next)
}

// DeleteRoom removes the transaction's room, if there is one.
func (tx *Tx) DeleteRoom() error {
	old, err := tx.stored()
	if err != nil || old.found == absent {
		return err
	}
	if err := tx.reindex(old, roomRecord{}); err != nil {
		return err
	}
	tx.w.Delete(roomKey(tx.id))
	tx.room = &storedRoom{}
	return nil
}

func (tx *Tx) putRoom(old *storedRoom, next roomRecord) error {
	if err := tx.reindex(old, next); err != nil {
		return err
	}
	tx.room = &storedRoom{next, intact}
	return save(tx.w, roomKey(tx.id), next)
}

// reindex writes the difference between two records' index entries.
func (tx *Tx) reindex(old *storedRoom, next roomRecord) error {
	if old.found == damaged {
		if err := tx.unindexBySearch(); err != nil {
			return err
		}
	}
	if old.Listed != next.Listed {
		if old.Listed != 0 {
			tx.w.Delete(dueKey(old.Listed, tx.id))
		}
		if next.Listed != 0 {
			mark(tx.w, dueKey(next.Listed, tx.id))
		}
	}
	switch {
	case next.Running && !old.Running:
		mark(tx.w, runningKey(tx.id))
	case old.Running && !next.Running:
		tx.w.Delete(runningKey(tx.id))
	}
	for _, user := range old.Members {
		if !slices.Contains(next.Members, user) {
			tx.w.Delete(memberKey(user, tx.id))
		}
	}
	for _, user := range next.Members {
		if !slices.Contains(old.Members, user) {
			mark(tx.w, memberKey(user, tx.id))
		}
	}
	return nil
}

// unindexBySearch removes a damaged room's index entries. Its record cannot say
// which they are, so this scans the indexes.
func (tx *Tx) unindexBySearch() error {
	tx.w.Delete(runningKey(tx.id))
	for _, index := range []byte{spaceDue, spaceMembers} {
		pairs, err := tx.w.Scan(space(index).everything())
		if err != nil {
			return err
		}
		for _, pair := range pairs {
			if key(pair.Key).lastRoom() == tx.id {
				tx.w.Delete(bytes.Clone(pair.Key))
			}
		}
	}
	return nil
}

// Room reads a room as [Tx.Room] does, without waiting for writers.
func (s *Store) Room(ctx context.Context, id RoomID) (Room, error) {
	stored, err := view(ctx, s, func(r kv.Reader) (*storedRoom, error) { return loadRoom(r, id) })
	if err != nil {
		return Room{}, err
	}
	return stored.public()
}

// RoomsOf lists the rooms that have the user among their Members.
func (s *Store) RoomsOf(ctx context.Context, user game.Player) ([]RoomID, error) {
	return view(ctx, s, func(r kv.Reader) ([]RoomID, error) { return roomsOf(r, user) })
}

func roomsOf(r kv.Reader, user game.Player) ([]RoomID, error) {
	return scanKeys(r, space(spaceMembers).user(user).everything(), key.lastRoom)
}

// RoomsIn lists a guild's rooms.
func (s *Store) RoomsIn(ctx context.Context, guild GuildID) ([]RoomID, error) {
	return view(ctx, s, func(r kv.Reader) ([]RoomID, error) {
		return scanKeys(r, inGuild(guild, kindRoom).everything(), func(k key) RoomID {
			return RoomID{guild, ChannelID(k.fromEnd(2)), game.Player(k.fromEnd(1))}
		})
	})
}

// OwnRoomsDue lists the users' own rooms, outside any channel, that have work due at any time.
func (s *Store) OwnRoomsDue(ctx context.Context) (rooms []RoomID, err error) {
	err = s.eachBatch(ctx, space(spaceDue), func(keys []key) error {
		for _, k := range keys {
			if id := k.lastRoom(); id.Guild == 0 && id.Channel == 0 {
				rooms = append(rooms, id)
			}
		}
		return nil
	})
	return rooms, err
}

// RunningGames counts the rooms that are Running. It reads an index entry for
// each, because a shared counter would make moves wait for one another.
func (s *Store) RunningGames(ctx context.Context) (int, error) {
	return view(ctx, s, func(r kv.Reader) (int, error) {
		pairs, err := r.Scan(space(spaceRunning).everything())
		return len(pairs), err
	})
}
