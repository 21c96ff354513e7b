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

// Neither can fail with these options.
var (
	encoding, _ = cbor.EncOptions{Time: cbor.TimeUnixMicro}.EncMode() // the default drops fractions of a second
	decoding, _ = cbor.DecOptions{ExtraReturnErrors: cbor.ExtraDecErrorUnknownField}.DecMode()
)

// Decode reads a stored room. It fails with storage.ErrNewer if the room holds
// anything that this release does not know, and else with storage.ErrDamaged.
func Decode(stored storage.Room) (*Room, error) {
	room := new(Room)
	if len(stored.State) == 0 {
		return room, nil
	}
	// The codec's own error is not passed on: it may quote the record, which holds tokens.
	err := decoding.Unmarshal(stored.State, room)
	_, unknownField := errors.AsType[*cbor.UnknownFieldError](err)
	if unknownField || errors.Is(err, game.ErrNewer) || err == nil && slices.ContainsFunc(room.Matches, newer) {
		return nil, fmt.Errorf("a game was %w", storage.ErrNewer)
	}
	if err != nil || slices.ContainsFunc(room.Matches, unsound) {
		return nil, fmt.Errorf("a room is %w", storage.ErrDamaged)
	}
	for _, m := range room.Matches {
		m.Retired = nil
	}
	return room, nil
}

// newer reports whether a match has a value that was not yet invented for this release.
func newer(m *Match) bool {
	if m == nil || !m.Setup.Mode.known() {
		return m != nil
	}
	err := m.Setup.rules().Validate()
	return m.Setup.Level > game.Perfect || m.Phase > Racing || m.Closing > Abandoned || m.Sync.Newer() ||
		errors.Is(err, game.ErrSize) || errors.Is(err, game.ErrStyle) || errors.Is(err, game.ErrFaceSet)
}

func unsound(m *Match) bool {
	if m == nil || m.Setup.Validate() != nil || !m.Sync.Sound() || m.Hand != nil && !m.Hand.Fits(m.Setup.Size) {
		return true
	}
	if (m.Race != nil) != (m.Phase == Racing) || m.Try != nil && m.Game == nil {
		return true
	}
	switch m.Phase {
	case Inviting, Gathering, Racing:
		return m.Game != nil || m.Pause.Length != 0
	case Playing:
		return m.Game == nil || m.Game.Over()
	case Closed:
		return m.Game == nil && (m.Pause != pause{} || !m.Deadline.IsZero() || m.Streak != 0)
	default:
		return true
	}
}

// store writes the room, or deletes one that holds nothing, and returns what is stored.
func (r *Room) store(tx *storage.Tx, due time.Time) ([]byte, error) {
	if len(r.Matches) == 0 && due.IsZero() {
		return nil, tx.DeleteRoom()
	}
	state, err := encoding.Marshal(r)
	if err != nil {
		return nil, err
	}
	running := slices.ContainsFunc(r.Matches, func(m *Match) bool { return m.Phase == Playing })
	return state, tx.SetRoom(storage.Room{State: state, Due: due, Running: running, Members: r.members()})
}
