package match

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/fxamacker/cbor/v2"

	"memorybot/game"
	"memorybot/storage"
)

// encoding keeps fractions of a second, which CBOR's default drops.
var encoding, errEncoding = cbor.EncOptions{Time: cbor.TimeUnixMicro}.EncMode()

// Decode reads a stored room. It fails with storage.ErrDamaged.
func Decode(stored storage.Room) (*Room, error) {
	room := new(Room)
	if len(stored.State) == 0 {
		return room, nil
	}
	err := cbor.Unmarshal(stored.State, room)
	if errors.Is(err, game.ErrNewer) {
		return nil, fmt.Errorf("a game was %w", storage.ErrNewer)
	}
	if err != nil || slices.ContainsFunc(room.Tables, unsound) {
		// The codec's error may quote the record, which holds tokens.
		return nil, fmt.Errorf("a room is %w", storage.ErrDamaged)
	}
	return room, nil
}

func unsound(t *Table) bool {
	if t == nil || t.Setup.Validate() != nil || !t.Mirror.Sound() {
		return true
	}
	switch t.Phase {
	case Inviting, Gathering:
		return t.Game != nil || t.Pause.Length != 0
	case Playing:
		return t.Game == nil || t.Game.Over()
	case Closed:
		return t.Game == nil && (t.Pause != pause{} || !t.Deadline.IsZero() || t.Streak != 0)
	default:
		return true
	}
}

func (r *Room) store(tx *storage.Tx, due time.Time) error {
	if len(r.Tables) == 0 && due.IsZero() {
		return tx.DeleteRoom()
	}
	if errEncoding != nil {
		return errEncoding
	}
	state, err := encoding.Marshal(r)
	if err != nil {
		return err
	}
	current := r.Current()
	return tx.SetRoom(storage.Room{State: state, Due: due, Running: current != nil && current.Phase == Playing, Members: r.members()})
}
