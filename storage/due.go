package storage

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"memorybot/internal/records/kv"
)

// relisters is how many stale entries Due corrects at once, so that they share commits.
const relisters = 32

// A dueEntry is an entry of the due index, checked against its room. SetRoom
// leaves an entry in place when it puts the time off, so an entry may be early.
type dueEntry struct {
	key   key
	room  RoomID
	due   instant
	ready bool // the room is due, or damaged
	stale bool // the room is due later, or is gone
}

// Due lists up to limit rooms whose Due is not after the given time, earliest
// first. A room stays listed until it is deleted or its Due changes. Damaged
// rooms are listed too, so that the caller can clear them. Rooms that a newer
// release wrote are not.
func (s *Store) Due(ctx context.Context, by time.Time, limit int) ([]RoomID, error) {
	var ready []dueEntry
	deadline := min(instantOf(by), endOfTime-1)
	span := kv.Range{From: space(spaceDue), To: space(spaceDue).id(uint64(deadline + 1))}
	for len(ready) < limit {
		span.Limit = limit - len(ready)
		entries, err := view(ctx, s, func(r kv.Reader) ([]dueEntry, error) { return readDue(r, span, deadline) })
		if err != nil {
			return nil, err
		}
		var group errgroup.Group
		group.SetLimit(relisters)
		for _, entry := range entries {
			if entry.ready {
				ready = append(ready, entry)
			} else if entry.stale {
				group.Go(func() error {
					return s.Update(ctx, entry.room, func(tx *Tx) error { return tx.relist(entry.key) })
				})
			}
		}
		if err := group.Wait(); err != nil {
			return nil, err
		}
		if len(entries) < span.Limit {
			break
		}
		span.From = justAfter(entries[len(entries)-1].key)
	}
	slices.SortStableFunc(ready, func(a, b dueEntry) int { return cmp.Compare(a.due, b.due) })
	var rooms []RoomID
	for _, entry := range ready {
		rooms = append(rooms, entry.room)
	}
	return rooms, nil
}

func justAfter(k key) key { return append(slices.Clip(k), 0) }

func readDue(r kv.Reader, span kv.Range, deadline instant) ([]dueEntry, error) {
	entries, err := scanKeys(r, span, func(k key) dueEntry { return dueEntry{key: bytes.Clone(k), room: k.lastRoom()} })
	if err != nil || len(entries) == 0 {
		return nil, err
	}
	keys := make([][]byte, len(entries))
	for i, entry := range entries {
		keys[i] = roomKey(entry.room)
	}
	values, err := r.Get(keys...)
	if err != nil {
		return nil, err
	}
	for i := range entries {
		entry := &entries[i]
		room, found, err := decode[roomRecord](keys[i], values[i])
		if err != nil {
			continue // a later release wrote this room, and must not hold up the rest
		}
		current := bytes.Equal(entry.key, dueKey(room.Listed, entry.room))
		entry.due = room.Due
		entry.ready = found == damaged || current && room.Due != 0 && room.Due <= deadline
		entry.stale = !entry.ready
	}
	return entries, nil
}

// relist deletes a stale entry of the due index. If that was the room's current
// entry, it lists the room again under its real due time.
func (tx *Tx) relist(stale key) error {
	old, err := tx.stored()
	if errors.Is(err, ErrNewer) {
		return nil
	} else if err != nil || old.found == damaged {
		return err
	}
	if old.found == absent || !bytes.Equal(stale, dueKey(old.Listed, tx.id)) {
		tx.w.Delete(stale)
		return nil
	}
	next := old.roomRecord
	next.Listed = next.Due
	return tx.putRoom(old, next)
}
