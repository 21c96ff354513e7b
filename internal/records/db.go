// Package records keeps typed records in a key-value store.
//
// A feature declares each [Kind] of record once, with a key that says whose it
// is. [Erase], [Export] and [Holds] follow from those declarations, and so does
// the index of due times that package schedule serves.
//
// Every value carries a format version and a checksum. A damaged record reads
// as empty, and so costs only what it held.
package records

import (
	"bytes"
	"context"
	"slices"
	"time"

	"memorybot/internal/records/kv"
)

// DB is an open database. It is safe for concurrent use.
type DB interface {
	kv.DB
	// Upgrade brings a database of an earlier release up to date. So does any Update.
	Upgrade(context.Context) error
	// Lease gives this process a name for a time from now, or reports false if
	// another has it. The holder can call it again to change the time.
	Lease(ctx context.Context, name string, length time.Duration) (bool, error)
}

// Reader reads inside a transaction.
type Reader = kv.Reader

// Writer is a Reader that sees its own writes.
type Writer = kv.Writer

// View returns what read finds in one snapshot. It never waits for a writer.
func View[T any](ctx context.Context, db kv.DB, read func(Reader) (T, error)) (found T, err error) {
	err = db.View(ctx, func(r Reader) (err error) {
		found, err = read(r)
		return err
	})
	return found, err
}

// Latest is a Reader for use outside a transaction. Each read has a snapshot of its own.
func Latest(ctx context.Context, db kv.DB) Reader { return latest{ctx, db} }

type latest struct {
	ctx context.Context
	db  kv.DB
}

func (l latest) Get(keys ...[]byte) ([][]byte, error) {
	return View(l.ctx, l.db, func(r Reader) ([][]byte, error) {
		values, err := r.Get(keys...)
		for i, value := range values {
			values[i] = bytes.Clone(value)
		}
		return values, err
	})
}

func (l latest) Scan(span kv.Range) ([]kv.Pair, error) {
	return View(l.ctx, l.db, func(r Reader) ([]kv.Pair, error) {
		pairs, err := r.Scan(span)
		for i, pair := range pairs {
			pairs[i] = kv.Pair{Key: bytes.Clone(pair.Key), Value: bytes.Clone(pair.Value)}
		}
		return pairs, err
	})
}

// Batch is how many records a long piece of work takes at a time, so that moves get in between.
const Batch = 100

// Walk hands visit the pairs of a range, a [Batch] at a time.
func Walk(r Reader, span kv.Range, visit func([]kv.Pair) error) error {
	for span.Limit = Batch; ; {
		pairs, err := r.Scan(span)
		if err != nil || len(pairs) == 0 {
			return err
		}
		span.From = justAfter(pairs[len(pairs)-1].Key)
		if err := visit(pairs); err != nil || len(pairs) < Batch {
			return err
		}
	}
}

func justAfter(key []byte) []byte { return append(slices.Clip(key), 0) }

// A Signal lets a feature act on a change that another makes, in the same transaction.
type Signal[T any] []func(Writer, T) error

// Listen adds a listener. Call it from an init function.
func (s *Signal[T]) Listen(listener func(Writer, T) error) { *s = append(*s, listener) }

// Send calls each listener, until one fails.
func (s *Signal[T]) Send(w Writer, change T) error {
	for _, listener := range *s {
		if err := listener(w, change); err != nil {
			return err
		}
	}
	return nil
}
