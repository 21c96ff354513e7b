package postgres

import (
	"cmp"
	"context"
	"hash/fnv"
	"maps"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"memorybot/internal/records/kv"
)

// A lockID is the key of an advisory lock, which is held until the transaction ends.
type lockID = int64

func lockOf(name []byte) lockID {
	hash := fnv.New64a()
	hash.Write(name)
	return lockID(hash.Sum64())
}

// Both return the locks that they took.
const (
	tryLocksSQL     = `SELECT id FROM unnest($1::bigint[]) AS id WHERE pg_try_advisory_xact_lock(id)`
	waitForLocksSQL = `SELECT id FROM unnest($1::bigint[]) AS id WHERE pg_advisory_xact_lock(id) IS NOT NULL`
)

// batch is one transaction, in which several updates take turns. Each callback
// runs on its caller's goroutine, while run waits for it.
type batch struct {
	tx       tx
	lockSQL  string
	id       uint64            // the server's, for the transaction
	held     map[lockID]bool   // the locks that it has
	first    map[lockID]bool   // the locks that it has had from the start
	expected map[string][]byte // the values that were read just after those
	writes   kv.Overlay        // of the callbacks that have succeeded

	turnOver chan struct{} // a callback has ended
	done     chan struct{} // closed once err is final
	err      error
}

func (d *DB) newBatch(ctx context.Context, began time.Time, lockSQL string) *batch {
	b := &batch{
		tx: tx{db: d, ctx: ctx, began: began}, lockSQL: lockSQL, held: map[lockID]bool{},
		turnOver: make(chan struct{}), done: make(chan struct{}),
	}
	b.writes.Base = &b.tx
	return b
}

// run takes two round trips, to begin and to commit, and one for each read of
// something that was not expected.
func (b *batch) run(requests []*request) {
	defer close(b.done)
	defer b.tx.end()
	b.err = b.begin(requests)
	b.tx.ctx = context.WithoutCancel(b.tx.ctx)
	for _, r := range requests {
		select {
		case r.turn <- b:
			<-b.turnOver
		case <-r.ctx.Done():
		}
	}
	if b.err == nil && len(b.writes.Writes()) > 0 {
		b.err = b.commit()
	}
}

func (b *batch) begin(requests []*request) error {
	var locks []lockID
	var expected [][]byte
	for _, r := range requests {
		locks, expected = append(locks, r.lock), append(expected, r.expected...)
	}
	var writable bool
	err := b.tx.send(
		statement{sql: beginSQL},
		statement{sql: `SELECT pg_current_xact_id(), ` + notReplacedSQL + `, ` + writerSettings, read: into(&b.id, &writable)},
		b.lock(locks...),
		b.tx.fetch(expected), // a statement of its own, so that its snapshot is taken after the locks
	)
	b.first, b.expected = maps.Clone(b.held), b.tx.known
	if err == nil && !writable {
		return describe(b.tx.db.name, errReplacing)
	}
	return err
}

// lock is the statement that takes locks, and notes in b.held which it got.
func (b *batch) lock(ids ...lockID) statement {
	return statement{b.lockSQL, []any{ids}, func(rows pgx.Rows) error {
		taken, err := pgx.CollectRows(rows, pgx.RowTo[lockID])
		for _, id := range ids {
			b.held[id] = slices.Contains(taken, id)
		}
		return err
	}}
}

// join runs a request's callback, and waits for the commit. So does a callback
// that failed or only read, since it may have seen another's writes.
func (b *batch) join(r *request, fn func(kv.Writer) error) error {
	locked, err := b.takeTurn(r, fn)
	if !locked {
		return tryAgain(describe(b.tx.db.name, errLockTaken))
	}
	<-b.done
	return cmp.Or(b.err, err)
}

// takeTurn adds the callback's writes to the batch, unless it fails or another
// transaction has one of its locks.
func (b *batch) takeTurn(r *request, fn func(kv.Writer) error) (locked bool, err error) {
	defer func() { b.turnOver <- struct{}{} }() // also after a panic
	if b.err != nil {
		return true, nil
	}
	if !b.first[r.lock] {
		return false, nil
	}
	b.tx.known, b.tx.pending = b.expected, nil
	w := &writer{Overlay: kv.Overlay{Base: &b.writes}, batch: b, locks: []lockID{r.lock}}
	err = cmp.Or(fn(w), w.Err())
	if len(b.tx.pending) > 0 {
		_ = b.tx.send() // a lock that no read has carried; a failure is kept in b.tx.err
	}
	switch failure := b.tx.err; {
	case failure != nil && refused(failure) && !contended(failure):
		b.err = failure
	case failure != nil:
		b.err = tryAgain(failure)
	case slices.ContainsFunc(w.locks, func(id lockID) bool { return !b.held[id] }):
		return false, nil
	case err == nil:
		for _, write := range w.Writes() {
			b.writes.Apply(write)
		}
	}
	return true, err
}

// writer is what a callback sees.
type writer struct {
	kv.Overlay
	batch *batch
	locks []lockID
}

// Lock implements kv.Writer. To save a round trip, the lock is sent with the
// next read. If it is not granted, takeTurn discards all that the callback did.
func (w *writer) Lock(name []byte) error {
	b, id := w.batch, lockOf(name)
	if !slices.Contains(w.locks, id) {
		w.locks = append(w.locks, id)
		b.tx.known = nil // it was read without this lock
		if !b.held[id] {
			b.tx.pending = append(b.tx.pending, b.lock(id))
		}
	}
	return b.tx.err
}
