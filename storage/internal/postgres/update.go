package postgres

import (
	"context"
	"fmt"
	"hash/fnv"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"memorybot/storage/internal/kv"
)

const (
	putSQL = `INSERT INTO memorybot_records SELECT * FROM unnest($1::bytea[], $2::bytea[])
		ON CONFLICT (key) DO UPDATE SET value = excluded.value`
	deleteSQL = `DELETE FROM memorybot_records WHERE key = ANY ($1)`
)

// Update implements kv.DB. It takes two round trips, and one for each read of
// something that was not expected.
func (d *DB) Update(ctx context.Context, lock []byte, expected [][]byte, fn func(kv.Writer) error) error {
	if err := d.gate.Enter(ctx); err != nil {
		return err
	}
	defer d.gate.Leave()
	for began := time.Now(); ; {
		w := &writer{tx: tx{db: d, ctx: ctx, began: time.Now()}}
		again, err := w.attempt(lock, expected, fn)
		if !again || time.Since(began) > patience {
			return err
		}
	}
}

// writer is what a callback sees. Its writes reach the server with the commit.
type writer struct {
	kv.Overlay
	tx    tx
	id    uint64 // the server's, for the transaction
	locks []int64
}

// Lock implements kv.Writer. The lock travels ahead of the next read or the
// commit, which is as soon as anything can depend on it.
func (w *writer) Lock(name []byte) error {
	hash := fnv.New64a()
	hash.Write(name)
	if id := int64(hash.Sum64()); !slices.Contains(w.locks, id) {
		w.locks = append(w.locks, id)
		w.tx.pending = append(w.tx.pending, statement{sql: `SELECT pg_advisory_xact_lock($1)`, args: []any{id}})
		clear(w.tx.known) // some of it may have been read without this lock
	}
	return w.tx.err
}

// attempt reports again only if nothing was committed.
func (w *writer) attempt(lock []byte, expected [][]byte, fn func(kv.Writer) error) (again bool, err error) {
	t := &w.tx
	defer t.end()
	if err := w.begin(lock, expected); err != nil {
		return false, err
	}
	t.ctx = context.WithoutCancel(t.ctx) // from here the caller must learn the truth
	err = fn(w)
	switch {
	case t.err != nil: // whatever fn made of it
		return contended(t.err) || !refused(t.err), t.err
	case err != nil:
		return false, err
	case w.Err() != nil || len(w.Writes()) == 0:
		return false, w.Err()
	}
	return w.commit()
}

func (w *writer) begin(lock []byte, expected [][]byte) error {
	t := &w.tx
	w.Base = t
	t.pending = []statement{{sql: `BEGIN`}}
	if err := w.Lock(lock); err != nil {
		return err
	}
	if len(expected) > 0 {
		// A statement of its own, so that its snapshot is taken after the lock.
		t.pending = append(t.pending, t.fetch(expected))
	}
	return t.send(statement{sql: `SELECT pg_current_xact_id()`, read: func(rows pgx.Rows) (err error) {
		w.id, err = pgx.CollectOneRow(rows, pgx.RowTo[uint64])
		return err
	}})
}

// changes is a transaction's writes, in the columns that the SQL takes.
type changes struct{ keys, values, deleted [][]byte }

func (w *writer) commit() (again bool, err error) {
	t := &w.tx
	var c changes
	for _, write := range w.Writes() {
		if write.Value == nil {
			c.deleted = append(c.deleted, write.Key)
		} else {
			c.keys, c.values = append(c.keys, write.Key), append(c.values, write.Value)
		}
	}
	if len(c.deleted) > 0 {
		t.pending = append(t.pending, statement{sql: deleteSQL, args: []any{c.deleted}})
	}
	if len(c.keys) > 0 {
		t.pending = append(t.pending, statement{sql: putSQL, args: []any{c.keys, c.values}})
	}
	err = t.send(statement{sql: `COMMIT`})
	switch {
	case err == nil:
		return false, nil
	case code(err) == codeDiskFull:
		t.db.full.Store(true)
	case code(err) == codeReadOnly:
		t.db.pool.Reset() // after a failover, new connections find the new primary
	}
	if refused(err) {
		return contended(err), err
	}
	t.end()
	switch t.db.outcome(t.ctx, w.id, c) {
	case committed:
		return false, nil
	case aborted:
		return true, err
	default:
		return false, fmt.Errorf("the link broke during a commit, which %w: %w", kv.ErrUncertain, err)
	}
}

type outcome string

const (
	committed outcome = "committed"
	aborted   outcome = "aborted"
	unknown   outcome = "unknown"
)

// outcomeSQL believes "committed" only with a write to show for it, because a
// server that has crashed can give the same id to another transaction.
const outcomeSQL = `SELECT CASE
	WHEN pg_xact_status($1) = 'aborted' THEN 'aborted'
	WHEN pg_xact_status($1) = 'committed' AND CASE
		WHEN $2::bytea[] IS NULL THEN NOT EXISTS (SELECT FROM memorybot_records WHERE key = ANY ($4))
		ELSE EXISTS (SELECT FROM memorybot_records WHERE key = ANY ($2) AND value = ANY ($3) AND xmin = $1::xid8::xid)
	END THEN 'committed'
	ELSE 'unknown' END`

// outcome asks what became of a commit whose answer was lost.
func (d *DB) outcome(ctx context.Context, id uint64, c changes) outcome {
	result := unknown
	_ = kv.RetryWhile(ctx, kv.ErrUncertain, pollEvery, replyWait, func() error {
		t := tx{db: d, ctx: ctx, began: time.Now()}
		defer t.end()
		err := t.send(statement{outcomeSQL, []any{id, c.keys, c.values, c.deleted}, func(rows pgx.Rows) (err error) {
			result, err = pgx.CollectOneRow(rows, pgx.RowTo[outcome])
			return err
		}})
		if err != nil || result == unknown {
			return kv.ErrUncertain
		}
		return nil
	})
	return result
}
