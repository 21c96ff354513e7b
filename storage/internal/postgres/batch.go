package postgres

import (
	"cmp"
	"context"
	"hash/fnv"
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
	tx      tx
	lockSQL string
	id      uint64     // the server's, for the transaction
	writes  kv.Overlay // of the callbacks that have succeeded

	trips     int                // that have read or locked; the first is the one that began
	lockedOn  map[lockID]int     // the trip that took a lock, or refusedLock
	values    map[string]fetched // all that has been read
	wanted    wants              // of the next trip
	rehearsal bool               // see [reader]

	turnOver chan bool     // a callback has ended, and whether it needs another turn
	done     chan struct{} // closed once err is final
	err      error
}

const refusedLock = -1

type fetched struct {
	value []byte
	trip  int
}

type wants struct {
	locks []lockID
	keys  [][]byte
}

func (d *DB) newBatch(ctx context.Context, began time.Time, lockSQL string) *batch {
	return &batch{
		tx: tx{db: d, ctx: ctx, began: began}, lockSQL: lockSQL, lockedOn: map[lockID]int{}, values: map[string]fetched{},
		turnOver: make(chan bool), done: make(chan struct{}),
	}
}

// run takes two round trips, to begin and to commit, and one after each pass
// over the callbacks in which any of them read something that was not expected.
func (b *batch) run(requests []*request, rehearsals int) {
	defer close(b.done)
	defer b.tx.end()
	b.err = b.begin(requests)
	b.tx.ctx = context.WithoutCancel(b.tx.ctx)
	for pass := 0; len(requests) > 0; pass++ {
		b.rehearsal = pass < rehearsals
		requests = slices.DeleteFunc(requests, func(r *request) bool {
			select {
			case r.turn <- b:
				return !<-b.turnOver
			case <-r.ctx.Done():
				return true
			}
		})
		if len(requests) > 0 {
			b.fetchWanted()
			b.noteFailure()
		}
	}
	if b.err == nil && len(b.writes.Writes()) > 0 {
		b.err = b.commit()
	}
}

func (b *batch) begin(requests []*request) error {
	for _, r := range requests {
		b.wanted.locks, b.wanted.keys = append(b.wanted.locks, r.lock), append(b.wanted.keys, r.expected...)
	}
	var writable bool
	b.tx.pending = []statement{
		{sql: beginSQL},
		{sql: `SELECT pg_current_xact_id(), ` + notReplacedSQL + `, ` + writerSettings, read: into(&b.id, &writable)},
	}
	if b.fetchWanted(); b.tx.err == nil && !writable {
		return describe(b.tx.db.name, errReplacing)
	}
	return b.tx.err
}

// fetchWanted takes the locks and reads the keys in one round trip, with any
// further statement. A failure is kept in b.tx.err.
func (b *batch) fetchWanted(more ...statement) {
	var statements []statement
	b.trips++
	if ids := b.wanted.locks; len(ids) > 0 {
		statements = append(statements, statement{b.lockSQL, []any{ids}, func(rows pgx.Rows) error {
			taken, err := pgx.CollectRows(rows, pgx.RowTo[lockID])
			for _, id := range ids {
				if b.lockedOn[id] = b.trips; !slices.Contains(taken, id) {
					b.lockedOn[id] = refusedLock
				}
			}
			return err
		}})
	}
	if keys := b.wanted.keys; len(keys) > 0 { // a statement of its own, so that its snapshot is taken after the locks
		statements = append(statements, fetch(keys, func(key, value []byte) { b.values[string(key)] = fetched{value, b.trips} }))
	}
	if b.wanted, statements = (wants{}), append(statements, more...); len(statements) > 0 {
		_ = b.tx.send(statements...)
	}
}

// noteFailure ends the batch if a round trip has failed.
func (b *batch) noteFailure() {
	switch failure := b.tx.err; {
	case failure == nil || b.err != nil:
	case refused(failure) && !contended(failure):
		b.err = failure
	default:
		b.err = tryAgain(failure)
	}
}

// join runs a request's callback, and waits for the commit. So does a callback
// that failed or only read, since it may have seen another's writes.
func (b *batch) join(r *request, fn func(kv.Writer) error) (again bool, err error) {
	switch outcome, err := b.takeTurn(r, fn); outcome {
	case guessed:
		return true, nil
	case tooLong:
		return false, tryAgain(errTooLong)
	case lockedOut:
		return false, tryAgain(describe(b.tx.db.name, errLockTaken))
	default:
		<-b.done
		return false, cmp.Or(b.err, err)
	}
}

// A turnOutcome says whether what a callback did counts.
type turnOutcome int

const (
	counted   turnOutcome = iota
	guessed               // it needs what the next trip brings
	lockedOut             // another transaction has one of its locks
	tooLong               // it needs a transaction of its own
)

// takeTurn adds the callback's writes to the batch, if they count and it succeeds.
func (b *batch) takeTurn(r *request, fn func(kv.Writer) error) (outcome turnOutcome, err error) {
	defer func() { b.turnOver <- outcome == guessed }() // also after a panic
	if b.err != nil {
		return counted, nil
	}
	if b.lockedOn[r.lock] == refusedLock {
		return lockedOut, nil
	}
	from := &reader{batch: b, locks: []lockID{r.lock}, mayGuess: b.rehearsal}
	b.writes.Base = from
	w := &writer{kv.Overlay{Base: &b.writes}, from}
	err = cmp.Or(w.call(fn), w.Err())
	if !from.guessed && from.validFrom() > b.trips { // a lock that no read has carried
		from.fetchOrGuess()
	}
	switch b.noteFailure(); {
	case b.err != nil:
	case from.long:
		return tooLong, nil
	case from.guessed:
		return guessed, nil
	case slices.ContainsFunc(from.locks, func(id lockID) bool { return b.lockedOn[id] == refusedLock }):
		return lockedOut, nil
	case err == nil:
		for _, write := range w.Writes() {
			b.writes.Apply(write)
		}
	}
	return counted, err
}
