package postgres

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"

	"memorybot/internal/records/kv"
)

// These advisory locks have two keys, so they cannot collide with a lockID.
const (
	schemaLock  = "1835363695, 1"
	format1Lock = "1835363695, 2" // shared by every connection of a release that writes format 1
	replaceLock = "1835363695, 3" // shared by every transaction that writes
)

// notReplacedSQL is false during a Load. If it is true, no Load can start
// before the transaction ends.
const notReplacedSQL = `pg_try_advisory_xact_lock_shared(` + replaceLock + `)`

// migrations lists the steps to each schema version. Only ever add to the end.
func migrations() []string {
	return []string{
		// Room in each page lets a game be rewritten without touching the index.
		`CREATE TABLE memorybot_schema (version integer NOT NULL);
		 INSERT INTO memorybot_schema VALUES (0);
		 CREATE TABLE memorybot_records (key bytea PRIMARY KEY, value bytea NOT NULL) WITH (fillfactor = 80)`,
	}
}

// schemaVersion is zero for a database that memorybot has never used. It holds
// the schema's lock until tx ends, so that processes can start together.
func schemaVersion(ctx context.Context, tx pgx.Tx) (int, error) {
	if _, err := tx.Exec(ctx, `SET LOCAL lock_timeout = 0; SELECT pg_advisory_xact_lock(`+schemaLock+`)`); err != nil {
		return 0, err
	}
	if exists, err := schemaExists(ctx, tx); err != nil || !exists {
		return 0, err
	}
	var version int
	if err := tx.QueryRow(ctx, `SELECT version FROM memorybot_schema`).Scan(&version); err != nil {
		return 0, err
	}
	if known := len(migrations()); version > known {
		return 0, fmt.Errorf("%w (schema %d; this version reads up to %d)", kv.ErrNewer, version, known)
	}
	return version, nil
}

// schemaExists sees a table made a moment ago. to_regclass, which reads a cache, may not.
func schemaExists(ctx context.Context, tx pgx.Tx) (exists bool, err error) {
	err = tx.QueryRow(ctx, `SELECT EXISTS (SELECT FROM pg_tables
		WHERE tablename = 'memorybot_schema' AND schemaname = ANY (current_schemas(false)))`).Scan(&exists)
	return exists, err
}

// upgrade brings the schema from a version to the current one.
func upgrade(ctx context.Context, tx pgx.Tx, from int) error {
	for i, step := range migrations()[from:] {
		if _, err := tx.Exec(ctx, step); err != nil {
			return err
		}
		if _, err := tx.Exec(ctx, `UPDATE memorybot_schema SET version = $1`, from+i+1); err != nil {
			return err
		}
	}
	if from == 0 {
		return markFormat(ctx, tx, kv.Format)
	}
	return nil
}

func markFormat(ctx context.Context, tx pgx.Tx, format byte) error {
	marker := kv.MarkerOf(format)
	_, err := tx.Exec(ctx, putSQL, [][]byte{marker.Key}, [][]byte{marker.Value})
	return err
}

// checkFormat reports whether the marker is an earlier release's.
func checkFormat(ctx context.Context, tx pgx.Tx) (older bool, err error) {
	var marker []byte
	err = tx.QueryRow(ctx, `SELECT value FROM memorybot_records WHERE key = $1`, []byte(kv.FormatKey)).Scan(&marker)
	if err != nil && !errors.Is(err, pgx.ErrNoRows) {
		return false, err
	}
	if err := kv.CheckFormat(marker); err != nil {
		return false, err
	}
	return kv.IsOlder(marker), nil
}

// StartWriting marks the database as in use by this process, and as written in
// this release's format. It reports whether it had to raise the format. An
// earlier release reads the marker only as it starts, so this fails if one
// stays connected for a few seconds.
func (d *DB) StartWriting(ctx context.Context) (raised bool, err error) {
	raise := func(tx pgx.Tx) (err error) {
		if raised, err = checkFormat(ctx, tx); !raised {
			return err
		}
		// Waiting in line for this lock would block the running release's new connections.
		var alone bool
		if err := tx.QueryRow(ctx, `SELECT pg_try_advisory_xact_lock(`+format1Lock+`)`).Scan(&alone); err != nil {
			return err
		}
		if !alone {
			return ErrOlderRunning
		}
		return markFormat(ctx, tx, kv.Format)
	}
	err = kv.RetryWhile(ctx, ErrOlderRunning, pollEvery, replyWait, func() error { return inTransaction(ctx, d.pool.conns, raise) })
	if err != nil {
		return false, describe(d.name, err)
	}
	d.announcing.Do(func() { d.announce(ctx) })
	return raised, nil
}
