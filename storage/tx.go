package storage

import (
	"context"

	"memorybot/internal/records/kv"
)

// Tx is one transaction on one room. It is valid only during the callback
// that received it. If one of its methods fails, return the error; only
// [ErrDamaged] from [Tx.Room] leaves the transaction fit to go on.
type Tx struct {
	w     kv.Writer
	zones *zoneCache
	id    RoomID
	room  *storedRoom // nil until read
}

// Update runs fn in a transaction on a room, and returns nil only once the
// changes are durable. If fn fails, nothing changes. Updates of one room run
// one after another. fn may run more than once and on another goroutine, so
// it must do no I/O, call no method of the Store, and set its results afresh.
func (s *Store) Update(ctx context.Context, id RoomID, fn func(*Tx) error) error {
	room := roomKey(id)
	return s.db.Update(ctx, room, [][]byte{room, settingsKey(id.Guild)}, func(w kv.Writer) error {
		return fn(&Tx{w: w, zones: s.zones, id: id})
	})
}

// view returns what read finds in a snapshot.
func view[T any](ctx context.Context, s *Store, read func(kv.Reader) (T, error)) (T, error) {
	var found T
	err := s.db.View(ctx, func(r kv.Reader) (err error) {
		found, err = read(r)
		return err
	})
	return found, err
}
