package match

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/fxamacker/cbor/v2"

	"memorybot/game"
	"memorybot/internal/records"
	"memorybot/internal/records/kv"
	"memorybot/internal/scores"
	"memorybot/internal/settings"
)

// RoomID names a room: a channel's, a member's own in a channel, or with only Owner set, a member's for all channels.
type RoomID struct {
	Guild   records.GuildID
	Channel records.ChannelID
	Owner   game.Player
}

// Key returns the key of the room's record.
func (id RoomID) Key() records.Key {
	return records.Key{Guild: id.Guild, Channel: id.Channel, User: id.Owner}
}

// Public returns the room of the channel that this one is in.
func (id RoomID) Public() RoomID { return RoomID{Guild: id.Guild, Channel: id.Channel} }

// RoomAt is the inverse of [RoomID.Key].
func RoomAt(key records.Key) RoomID { return RoomID{key.Guild, key.Channel, key.User} }

// Stored is a room as it is stored. An export tells only where it is, since it holds hidden cards and other people.
type Stored struct {
	State   []byte          `cbor:"1,keyasint,omitempty" json:"-"` // for Decode
	Due     records.Instant `cbor:"2,keyasint,omitempty" json:"-"`
	Running bool            `cbor:"4,keyasint,omitempty" json:"running"`
	Members []game.Player   `cbor:"5,keyasint,omitempty" json:"-"`
}

var (
	// Records holds the rooms.
	Records *records.Kind[Stored]
	// Running marks the rooms with a game in play. A shared counter would make moves wait for one another.
	Running = records.Declare(records.Spec[struct{}]{Name: "running_games", Key: "a{server}{channel}{user}"})
)

func init() {
	Records = records.Declare(records.Spec[Stored]{
		Name: "games", Key: "g{server}r{channel}{user}", Stage: records.Early, Erase: eraseRooms,
		Due:      func(s Stored) time.Time { return s.Due.Time() },
		Mentions: func(s Stored) []game.Player { return s.Members },
		Export:   func(r records.Record[Stored], _ game.Player) Stored { return r.Value },
	})
}

// Update runs fn in a transaction on a room. Those of one room run one after another.
func Update(ctx context.Context, db records.DB, id RoomID, fn func(records.Writer) error) error {
	room := Records.Raw(id.Key())
	expected := [][]byte{room, settings.Key(id.Guild)}
	if id.Guild != 0 && id.Owner != game.Nobody { // see Step.Channel
		expected = append(expected, Records.Raw(id.Public().Key()), scores.ExclusionKey(id.Guild, id.Owner))
	}
	return db.Update(ctx, room, expected, fn)
}

// Peek reads rooms without locking them, in one round trip. One that is missing or damaged is empty.
func Peek(r records.Reader, ids ...RoomID) ([]*Room, error) {
	keys, rooms := make([]records.Key, len(ids)), make([]*Room, len(ids))
	for i, id := range ids {
		keys[i] = id.Key()
	}
	found, err := Records.FindAll(r, keys...)
	for i := 0; i < len(ids) && err == nil; i++ {
		if rooms[i], err = Decode(found[i].Value.State); errors.Is(err, kv.ErrDamaged) {
			rooms[i], err = new(Room), nil
		}
	}
	return rooms, err
}

// Decode reads a room's state. It fails with kv.ErrNewer if that holds anything
// that this release does not know, and else with kv.ErrDamaged.
func Decode(state []byte) (*Room, error) {
	room := new(Room)
	if len(state) == 0 {
		return room, nil
	}
	err := records.Decoding.Unmarshal(state, room)
	for i := 0; i < len(room.Matches) && err == nil; i++ {
		err = room.Matches[i].restore()
	}
	// The codec's own error is not passed on: it may quote the record, which holds tokens.
	if _, unknown := errors.AsType[*cbor.UnknownFieldError](err); unknown || errors.Is(err, game.ErrNewer) {
		return nil, fmt.Errorf("a game was %w", kv.ErrNewer)
	} else if err != nil {
		return nil, fmt.Errorf("a room is %w", kv.ErrDamaged)
	}
	return room, nil
}

// restore checks a match that has been read, and reads its part.
func (m *Match) restore() error {
	switch {
	case m != nil && m.newer():
		return game.ErrNewer
	case m == nil || m.unsound():
		return kv.ErrDamaged
	case m.StoredPart == nil:
		return nil
	}
	if m.Part = m.Setup.Mode.Traits().NewPart(m); m.Part == nil {
		return kv.ErrDamaged
	}
	return records.Decoding.Unmarshal(m.StoredPart, m.Part)
}

// newer reports whether a match has a value that was not yet invented for this release.
func (m *Match) newer() bool {
	if !m.Setup.Mode.known() {
		return true
	}
	mode, err := m.Setup.Mode.Traits(), m.Setup.rules().Validate()
	return m.Setup.Level > game.Perfect || !m.Setup.Theme.Known() || m.Phase > Hosting || m.Closing > OutOfTime || m.Sync.Newer() ||
		m.StoredPart != nil && mode.NewPart == nil || m.Closing == OutOfTime && mode.TimeUp == nil ||
		errors.Is(err, game.ErrSize) || errors.Is(err, game.ErrStyle) || errors.Is(err, game.ErrFaceSet)
}

func (m *Match) unsound() bool {
	switch {
	case m.Setup.Validate() != nil, !m.Sync.Sound(), m.Hand != nil && !m.Hand.Fits(m.Setup.Size):
		return true
	case m.Closing == OutOfTime && m.Game == nil:
		return true
	case m.Phase == Closed:
		return m.Game == nil && (m.Pause != pause{} || !m.Deadline.IsZero() || !m.Began.IsZero())
	case m.StoredPart == nil && (m.Setup.Mode.Traits().NewPart != nil || m.Phase == Hosting):
		return true
	case m.Phase == Playing:
		return m.Game == nil || m.Game.Over()
	default:
		return m.Phase == 0 || m.Game != nil || m.Pause.Length != 0
	}
}

// store writes the room, or deletes one that holds nothing, and returns its state.
func (s *Step) store(due time.Time) (state []byte, err error) {
	running := slices.ContainsFunc(s.Matches, func(m *Match) bool { return m.Phase == Playing })
	if running && !s.stored.Value.Running {
		err = Running.Replace(s.Tx, records.Record[struct{}]{Key: s.At.Key()}, struct{}{})
	} else if !running && (s.stored.Value.Running || s.stored.Damaged) {
		err = Running.Drop(s.Tx, records.Record[struct{}]{Key: s.At.Key(), Found: true})
	}
	if len(s.Matches) == 0 && due.IsZero() {
		return nil, cmp.Or(err, Records.Drop(s.Tx, s.stored))
	}
	for _, m := range s.Matches {
		if m.StoredPart = nil; m.Part != nil && err == nil {
			m.StoredPart, err = records.Encoding.Marshal(m.Part)
		}
	}
	if err == nil {
		state, err = records.Encoding.Marshal(s.Room)
	}
	return state, cmp.Or(err, Records.Replace(s.Tx, s.stored, Stored{state, records.InstantOf(due), running, s.members()}))
}
