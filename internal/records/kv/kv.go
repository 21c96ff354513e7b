// Package kv is what package records needs of a database: ordered keys
// and transactions. Everything above it is the same for every backend.
package kv

import (
	"bytes"
	"context"
	"errors"
	"slices"
)

// ErrDamaged means that stored bytes are not what was written.
var ErrDamaged = errors.New("damaged")

// DB is an open database. It is safe for concurrent use.
type DB interface {
	// Update runs fn while holding the lock, and returns nil only once its
	// writes are durable. If fn fails, nothing is written; if it panics, so
	// does Update. fn may run more than once and on another goroutine, and
	// other updates wait for it, so it must not block or have side effects.
	// A run that is discarded may find records missing that are there.
	// expected lists keys that fn will read; a server sends them with the lock.
	Update(ctx context.Context, lock []byte, expected [][]byte, fn func(Writer) error) error
	// View runs fn on a snapshot. It never waits for a writer.
	View(ctx context.Context, fn func(Reader) error) error
	Close() error
}

// Reader reads inside a transaction. The bytes that it returns must not be
// changed, and go stale when the transaction ends.
type Reader interface {
	// Get returns one value for each key, nil where there is none.
	Get(keys ...[]byte) ([][]byte, error)
	Scan(Range) ([]Pair, error)
}

// Writer is a Reader that sees its own writes. It keeps the slices it is given.
type Writer interface {
	Reader
	// Lock holds one more lock until the transaction ends. Call it before
	// reading what the lock guards. After a deadlock the transaction runs again.
	Lock(name []byte) error
	Put(key, value []byte)
	Delete(key []byte)
}

// Range selects up to Limit keys with From <= key < To, in byte order.
type Range struct {
	From, To []byte // a nil To has no end
	Limit    int    // zero has no limit
	Reverse  bool   // start from the high end
}

// Prefix returns the range of the keys that begin with prefix.
func Prefix(prefix []byte) Range {
	for i, b := range slices.Backward(prefix) {
		if b != 0xff {
			return Range{From: prefix, To: append(bytes.Clone(prefix[:i]), b+1)}
		}
	}
	return Range{From: prefix}
}

// Pair is one record. Its value is never empty.
type Pair struct{ Key, Value []byte }
