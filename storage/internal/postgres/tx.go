package postgres

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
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
	db      *DB
	ctx     context.Context
	began   time.Time
	conn    *pgxpool.Conn // nil before the first round trip
	pending []statement
	known   map[string][]byte // values already read; a nil value means that there is no record
	err     error             // the first failure, which ends the attempt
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
		err = t.exchange(statements, replyWait)
	}
	if err != nil {
		t.err = describe(t.db.name, err)
	}
	return t.err
}

// start makes the first round trip, which is safe to repeat. It keeps trying
// while the server is merely busy, and gives up soon when it is silent.
func (t *tx) start(statements []statement) error {
	for spareResets := 2; ; {
		err := t.exchange(statements, t.untilSilent())
		if err == nil {
			return nil
		}
		connected := t.conn != nil
		t.end()
		switch {
		case t.ctx.Err() != nil:
			return t.ctx.Err()
		case t.untilSilent() <= 0:
			t.db.pool.Reset() // the idle connections are probably just as silent
			return err
		case time.Since(t.began) > patience:
			return err
		case contended(err), errors.Is(err, errSilent):
		case connected && !refused(err) && spareResets > 0:
			spareResets--
			t.db.pool.Reset() // after a restart of the server, every connection is dead
		default:
			return err
		}
	}
}

// untilSilent is the time left before the server counts as silent. An answer
// on any connection starts it afresh.
func (t *tx) untilSilent() time.Duration {
	return t.db.silence - min(time.Since(t.began), time.Since(*t.db.heard.Load()))
}

// exchange makes one round trip, whose answer must begin within wait.
func (t *tx) exchange(statements []statement, wait time.Duration) (err error) {
	ctx, cancel := context.WithCancelCause(t.ctx)
	defer cancel(nil)
	timer := time.AfterFunc(wait, func() { cancel(errSilent) })
	defer timer.Stop()
	defer func() {
		if err == nil || refused(err) {
			t.db.hear()
		} else if ctx.Err() != nil {
			err = context.Cause(ctx)
		}
	}()
	if t.conn == nil {
		if t.conn, err = t.db.pool.Acquire(ctx); err != nil {
			return err
		}
	}
	var batch pgx.Batch
	for _, s := range statements {
		batch.Queue(s.sql, s.args...)
	}
	results := t.conn.SendBatch(ctx, &batch)
	for _, s := range statements {
		if err := s.receive(results); err != nil {
			_ = results.Close() // it can only repeat err
			return err
		}
		timer.Reset(replyWait)
	}
	return results.Close()
}

func (s statement) receive(results pgx.BatchResults) error {
	if s.read == nil {
		_, err := results.Exec()
		return err
	}
	rows, err := results.Query()
	if err != nil {
		return err
	}
	return s.read(rows)
}

// end gives the connection back, after a rollback in the background if one is needed.
func (t *tx) end() {
	conn := t.conn
	t.conn = nil
	switch {
	case conn == nil:
	case conn.Conn().IsClosed() || conn.Conn().PgConn().TxStatus() == 'I':
		conn.Release()
	default:
		go func() {
			defer conn.Release() // closes the connection if the rollback failed
			ctx, cancel := context.WithTimeout(context.Background(), replyWait)
			defer cancel()
			_, _ = conn.Exec(ctx, `ROLLBACK`)
		}()
	}
}
