package records

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"time"

	"github.com/fxamacker/cbor/v2"

	"memorybot/game"
	"memorybot/internal/records/kv"
)

// Instant is a stored time, in Unix nanoseconds. Zero is no time.
type Instant int64

// InstantOf is the inverse of [Instant.Time].
func InstantOf(t time.Time) Instant {
	if t.IsZero() {
		return 0
	}
	return Instant(max(1, t.Sub(time.Unix(0, 0)))) // Sub saturates where UnixNano would wrap
}

// Time returns the instant in UTC.
func (i Instant) Time() time.Time {
	if i == 0 {
		return time.Time{}
	}
	return time.Unix(0, int64(i)).UTC()
}

// MarshalJSON writes a time that people can read.
func (i Instant) MarshalJSON() ([]byte, error) { return i.Time().Truncate(time.Second).MarshalJSON() }

// FirstInLine is a due time before any other.
const FirstInLine Instant = 1

// Bytes is a value that is stored as it is. Any other is stored as CBOR. It cannot have a due time.
type Bytes []byte

// Neither can fail with these options.
var (
	// Encoding keeps fractions of a second, which the default drops.
	Encoding, _ = cbor.EncOptions{Time: cbor.TimeUnixMicro}.EncMode()
	// Decoding refuses a field that this release does not know, and so would drop when it saved the record.
	Decoding, _ = cbor.DecOptions{ExtraReturnErrors: cbor.ExtraDecErrorUnknownField}.DecMode()
)

// Record is what was found under a key.
type Record[V any] struct {
	Key     Key
	Value   V // zero unless the record is found, and sound
	Found   bool
	Damaged bool

	listed Instant // the time of its entry in the due index, which is stored after the value
}

// Sound reports whether the record holds a value.
func (r Record[V]) Sound() bool { return r.Found && !r.Damaged }

// Users lists the User of each record's key.
func Users[V any](found []Record[V]) []game.Player {
	users := make([]game.Player, len(found))
	for i, record := range found {
		users[i] = record.Key.User
	}
	return users
}

// Encode returns a value as it is stored, with the time at which it is listed as due, if any.
func Encode[V any](raw []byte, value V, listed Instant) ([]byte, error) {
	if plain, ok := any(value).(Bytes); ok {
		return kv.Seal(raw, plain), nil
	}
	payload, err := Encoding.Marshal(value)
	if listed != 0 {
		payload = binary.BigEndian.AppendUint64(payload, uint64(listed))
	}
	return kv.Seal(raw, payload), err
}

// decode fails only with kv.ErrNewer: for a later format, or an unknown field.
func decode[V any](key Key, stored kv.Pair) (Record[V], error) {
	record := Record[V]{Key: key, Found: stored.Value != nil}
	if !record.Found {
		return record, nil
	}
	payload, err := kv.Unseal(stored.Key, stored.Value)
	if plain, ok := any(&record.Value).(*Bytes); ok {
		*plain = bytes.Clone(payload)
	} else if len(payload) > 0 {
		if payload, err = Decoding.UnmarshalFirst(payload, &record.Value); len(payload) == numberSize {
			record.listed = Instant(binary.BigEndian.Uint64(payload))
		}
	}
	if _, unknown := errors.AsType[*cbor.UnknownFieldError](err); unknown {
		return Record[V]{}, fmt.Errorf("a record with an unknown field was %w", kv.ErrNewer)
	} else if errors.Is(err, kv.ErrNewer) {
		return Record[V]{}, err
	} else if err != nil {
		return Record[V]{Key: key, Found: true, Damaged: true}, nil
	}
	return record, nil
}
