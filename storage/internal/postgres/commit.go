package postgres

import (
	"context"
	"fmt"

	"memorybot/internal/records/kv"
)

const (
	putSQL = `INSERT INTO memorybot_records SELECT * FROM unnest($1::bytea[], $2::bytea[])
		ON CONFLICT (key) DO UPDATE SET value = excluded.value`
	deleteSQL = `DELETE FROM memorybot_records WHERE key = ANY ($1)`
)

// changes is a transaction's writes, in the columns that the SQL takes.
type changes struct{ keys, values, deleted [][]byte }

// commit saves the batch's writes in one round trip.
func (b *batch) commit() error {
	t := &b.tx
	var c changes
	for _, write := range b.writes.Writes() {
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
	err := t.send(statement{sql: `COMMIT`})
	switch {
	case err == nil:
		return nil
	case contended(err):
		return tryAgain(err)
	case code(err) == codeDiskFull:
		t.db.full.Store(true)
	}
	if refused(err) {
		return err
	}
	t.end()
	switch t.db.outcome(t.ctx, b.id, c) {
	case committed:
		return nil
	case aborted:
		return tryAgain(err)
	default:
		return fmt.Errorf("the link broke during a commit, which %w: %w", kv.ErrUncertain, err)
	}
}

type outcome string

const (
	committed outcome = "committed"
	aborted   outcome = "aborted"
	unknown   outcome = "unknown"
)

// outcomeSQL says "committed" only if one of the writes can be seen, because a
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
		err := d.execute(ctx, statement{outcomeSQL, []any{id, c.keys, c.values, c.deleted}, into(&result)})
		if err != nil || result == unknown {
			return kv.ErrUncertain
		}
		return nil
	})
	return result
}
