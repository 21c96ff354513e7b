package postgres

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"memorybot/internal/clock"
)

const beginSQL = `BEGIN ISOLATION LEVEL READ COMMITTED`

// statement is one part of a round trip.
type statement struct {
	sql  string
	args []any
	read func(pgx.Rows) error // may be nil, and may be called again on a retry
}

// into reads a statement's only row, and ignores the columns after the last target.
func into(targets ...any) func(pgx.Rows) error {
	return func(rows pgx.Rows) error {
		_, err := pgx.CollectOneRow(rows, func(row pgx.CollectableRow) (struct{}, error) {
			padded := make([]any, len(row.FieldDescriptions()))
			copy(padded, targets)
			return struct{}{}, row.Scan(padded...)
		})
		return err
	}
}

// execute runs a statement that is safe to repeat, in a transaction of its own.
func (d *DB) execute(ctx context.Context, s statement) error {
	t := tx{db: d, ctx: ctx, began: time.Now()}
	defer t.end()
	return t.send(statement{sql: beginSQL}, statement{sql: `SELECT ` + writerSettings}, s, statement{sql: `COMMIT`})
}

// tx is one attempt at a transaction. A statement whose result nobody needs
// yet waits in pending, and travels with the next one.
type tx struct {
	db          *DB
	ctx         context.Context
	began       time.Time
	conn        *pgxpool.Conn // nil before the first round trip
	pending     []statement
	known       map[string][]byte // what a View has read; a nil value means that there is no record
	onConnected func()            // may be nil, and may be called again on a retry
	err         error             // the first failure, which ends the attempt
}

// send runs the pending statements and these in one round trip.
func (t *tx) send(statements ...statement) error {
	if t.err != nil {
		return t.err
	}
	statements, t.pending = append(t.pending, statements...), nil
	var err error
	if t.conn == nil {
		err = t.start(statements)
	} else {
		err = t.exchange(t.ctx, statements)
	}
	if err != nil {
		t.err = describe(t.db.name, err)
	}
	return t.err
}

// start makes the first round trip, which is safe to repeat. It keeps trying
// while the server is merely busy, and gives up soon when it is silent.
func (t *tx) start(statements []statement) (err error) {
	ctx, cancel := context.WithCancelCause(t.ctx)
	defer cancel(nil)
	go t.db.pool.watch(ctx, cancel, t.began, t.db.silence)
	for spareTries := 2; ; {
		t.conn, err = t.db.pool.acquire(ctx)
		connected := err == nil
		if connected {
			if t.onConnected != nil {
				t.onConnected()
			}
			if err = t.exchange(ctx, statements); err == nil {
				return nil
			}
			t.end()
		}
		if ctx.Err() != nil {
			err = context.Cause(ctx)
		}
		broken := connected && ctx.Err() == nil && !refused(err)
		if broken || errors.Is(err, errSilent) {
			t.db.pool.checkIdle()
		}
		switch {
		case contended(err):
		case (broken || code(err) == codeReadOnly) && spareTries > 0:
			spareTries--
		default:
			return err
		}
	}
}

// watch gives up on a transaction's start once the server has been silent, on
// every connection, for the given time, or busy for too long.
func (p *pool) watch(ctx context.Context, giveUp context.CancelCauseFunc, began time.Time, silence time.Duration) {
	for ctx.Err() == nil {
		waited := time.Since(began)
		switch untilSilent := silence - min(waited, p.silentFor()); {
		case untilSilent <= 0:
			giveUp(errSilent)
		case waited >= patience:
			giveUp(errBusy)
		default:
			_ = clock.Sleep(ctx, min(untilSilent, patience-waited)) // the loop looks at ctx
		}
	}
}

// exchange makes one round trip. If ctx ends first, the trip goes on alone and
// then gives its connection back, since pgx closes one that it has to interrupt.
func (t *tx) exchange(ctx context.Context, statements []statement) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	var reading sync.Mutex // keeps a trip that was left alone from writing to the caller's variables
	read := func(s statement, rows pgx.Rows) error {
		reading.Lock()
		defer reading.Unlock()
		if ctx.Err() != nil {
			return nil
		}
		return s.read(rows)
	}
	pool, conn := t.db.pool, t.conn
	done, left := make(chan error), make(chan struct{})
	go func() {
		select {
		case done <- pool.roundTrip(conn, statements, read):
		case <-left:
			pool.release(conn)
		}
	}()
	select {
	case err := <-done:
		return cmp.Or(err, context.Cause(ctx)) // if ctx has ended, rows may have gone unread
	case <-ctx.Done():
		reading.Lock()
		defer reading.Unlock()
		close(left)
		t.conn = nil
		return context.Cause(ctx)
	}
}

// roundTrip sends statements together. The connection is lost if it is silent for replyWait.
func (p *pool) roundTrip(conn *pgxpool.Conn, statements []statement, read func(statement, pgx.Rows) error) error {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	timer := time.AfterFunc(replyWait, cancel)
	defer timer.Stop()
	var batch pgx.Batch
	for _, s := range statements {
		batch.Queue(s.sql, s.args...).Query(func(rows pgx.Rows) error {
			timer.Reset(replyWait)
			if s.read == nil {
				return nil
			}
			return read(s, rows)
		})
	}
	err := conn.SendBatch(ctx, &batch).Close()
	switch {
	case err != nil && ctx.Err() != nil:
		return errSilent
	case code(err) == codeReadOnly:
		p.reconnect()
	}
	if !conn.Conn().IsClosed() && code(err) != codePooler {
		p.hear()
	}
	return err
}

// end gives the connection back.
func (t *tx) end() {
	if t.conn != nil {
		t.db.pool.release(t.conn)
		t.conn = nil
	}
}
