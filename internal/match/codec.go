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

var decoding, errDecoding = cbor.DecOptions{ExtraReturnErrors: cbor.ExtraDecErrorUnknownField}.DecMode()

// Decode reads a stored room. It fails with storage.ErrNewer if the room holds
// anything that this release does not know, and else with storage.ErrDamaged.
func Decode(stored storage.Room) (*Room, error) {
	room := new(Room)
	if len(stored.State) == 0 || errDecoding != nil {
		return room, errDecoding
	}
	// The codec's own error is not passed on: it may quote the record, which holds tokens.
	err := decoding.Unmarshal(stored.State, room)
	_, unknownField := errors.AsType[*cbor.UnknownFieldError](err)
	if unknownField || errors.Is(err, game.ErrNewer) || err == nil && slices.ContainsFunc(room.Tables, newer) {
		return nil, fmt.Errorf("a game was %w", storage.ErrNewer)
	}
	if err != nil || slices.ContainsFunc(room.Tables, unsound) {
		return nil, fmt.Errorf("a room is %w", storage.ErrDamaged)
	}
	for _, t := range room.Tables {
		t.Retired = nil
	}
	return room, nil
}

// newer reports whether a table has a value that was not yet invented for this release.
func newer(t *Table) bool {
	if t == nil {
		return false
	}
	err := t.Setup.rules().Validate()
	return t.Setup.Mode > Daily || t.Setup.Level > game.Perfect || t.Phase > Closed || t.Closing > Abandoned || t.Mirror.Newer() ||
		errors.Is(err, game.ErrSize) || errors.Is(err, game.ErrStyle) || errors.Is(err, game.ErrFaceSet)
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
