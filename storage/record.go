package storage

import (
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/fxamacker/cbor/v2"

	"memorybot/internal/records/kv"
)

// An instant is a stored time, in Unix nanoseconds. Zero is no time.
type instant int64

func instantOf(t time.Time) instant {
	if t.IsZero() {
		return 0
	}
	return instant(max(1, t.Sub(time.Unix(0, 0)))) // Sub saturates where UnixNano would wrap
}

const endOfTime instant = math.MaxInt64

func (i instant) time() time.Time {
	if i == 0 {
		return time.Time{}
	}
	return time.Unix(0, int64(i)).UTC()
}

// A condition is what reading a record found.
type condition int

const (
	absent condition = iota
	intact
	damaged
	newer // a later release wrote it; always comes with ErrNewer
)

// strictCBOR refuses a field that this release does not know, and so would
// drop when it saved the record. The options are valid, so there is no error.
var strictCBOR, _ = cbor.DecOptions{ExtraReturnErrors: cbor.ExtraDecErrorUnknownField}.DecMode()

// A partialRecord has only some of a record's fields, and is never saved.
type partialRecord interface{ partial() }

func (nameRecord) partial() {}

// decode opens a stored value. A damaged one gives the zero T and no error,
// since every kind of record has a way to carry on without it. One in a later
// format, or with an unknown field, gives ErrNewer, its only error.
func decode[T any](k key, value []byte) (T, condition, error) {
	var record, zero T
	if value == nil {
		return zero, absent, nil
	}
	payload, err := kv.Unseal(k, value)
	if _, partial := any(&record).(partialRecord); err == nil && partial {
		err = cbor.Unmarshal(payload, &record)
	} else if err == nil {
		err = strictCBOR.Unmarshal(payload, &record)
	}
	if _, unknown := errors.AsType[*cbor.UnknownFieldError](err); unknown {
		err = fmt.Errorf("a record with an unknown field was %w", ErrNewer)
	}
	switch {
	case errors.Is(err, ErrNewer):
		return zero, newer, err
	case err != nil:
		return zero, damaged, nil
	}
	return record, intact, nil
}

func load[T any](r kv.Reader, k key) (T, condition, error) {
	values, err := r.Get(k)
	if err != nil {
		var zero T
		return zero, absent, err
	}
	return decode[T](k, values[0])
}

func save[T any](w kv.Writer, k key, record T) error {
	payload, err := cbor.Marshal(record)
	if err != nil {
		return fmt.Errorf("encoding a record: %w", err)
	}
	w.Put(k, kv.Seal(k, payload))
	return nil
}

// mark writes an index entry: a key with an empty payload.
func mark(w kv.Writer, k key) { w.Put(k, kv.Seal(k, nil)) }

// scanKeys returns what parse makes of each key in a range.
func scanKeys[T any](r kv.Reader, span kv.Range, parse func(key) T) ([]T, error) {
	pairs, err := r.Scan(span)
	if err != nil {
		return nil, err
	}
	var parsed []T
	for _, pair := range pairs {
		parsed = append(parsed, parse(pair.Key))
	}
	return parsed, nil
}

// anyUnder reports whether some key begins with the prefix.
func anyUnder(r kv.Reader, prefix key) (bool, error) {
	span := prefix.everything()
	span.Limit = 1
	pairs, err := r.Scan(span)
	return len(pairs) > 0, err
}
