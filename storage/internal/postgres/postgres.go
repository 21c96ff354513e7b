// Package postgres keeps the records in one PostgreSQL table, which several
// processes can share.
package postgres

import (
	"context"
	"crypto/rand"
	"fmt"
	"io/fs"
	"slices"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"memorybot/storage/internal/kv"
)

const (
	// silenceLimit leaves time to refuse a move within Discord's 3 seconds.
	silenceLimit = 1200 * time.Millisecond
	// replyWait bounds a round trip once the server has shown that it is there.
	replyWait = 5 * time.Second
	// patience bounds the attempts at one transaction.
	patience = 10 * time.Second
	// pollEvery is the pause between two looks at what another connection is doing.
	pollEvery = 100 * time.Millisecond
	// openWait bounds start-up, which may queue behind another process's.
	openWait = time.Minute
)

// sessionSQL prepares each connection.
//
// A short lock_timeout makes the server speak up while a lock is taken, so
// that waiting differs from silence; it also ends deadlocks. The other
// time-outs free the locks of a process that has vanished. Every statement
// should use the index, whatever the table's size was when it was planned.
const sessionSQL = `
	SET lock_timeout = '400ms';
	SET idle_in_transaction_session_timeout = '3s';
	SET statement_timeout = '30s';
	SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3;
	SET default_transaction_isolation = 'read committed';
	SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off; SET enable_bitmapscan = off; SET jit = off;
	SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`

// DB is a pool of connections to one database. It implements kv.DB.
type DB struct {
	name    string
	created bool
	pool    *pgxpool.Pool
	silence time.Duration             // silenceLimit, but for tests
	heard   atomic.Pointer[time.Time] // the server's last answer, on any connection
	full    atomic.Bool               // a write failed for lack of room
	gate    kv.Gate
}

// Open connects, and brings the schema up to date. With mustExist, a database
// without one is an fs.ErrNotExist.
func Open(ctx context.Context, url string, mustExist bool) (*DB, error) {
	config, name, err := parse(url)
	if err != nil {
		return nil, err
	}
	config.AfterConnect = prepareSession
	// A dead connection shows on its first use, which is retried.
	config.ShouldPing = func(context.Context, pgxpool.ShouldPingParams) bool { return false }
	pool, err := pgxpool.NewWithConfig(context.WithoutCancel(ctx), config)
	if err != nil {
		return nil, describe(name, err)
	}
	d := &DB{name: name, pool: pool, silence: silenceLimit}
	d.hear()
	ctx, cancel := context.WithTimeout(ctx, openWait)
	defer cancel()
	err = pgx.BeginFunc(ctx, pool, func(tx pgx.Tx) error {
		version, err := schemaVersion(ctx, tx)
		if err != nil {
			return err
		}
		if d.created = version == 0; d.created && mustExist {
			return fmt.Errorf("memorybot has never used this database (%w); check the URL", fs.ErrNotExist)
		}
		if err := upgrade(ctx, tx, version); err != nil {
			return err
		}
		_, err = checkFormat(ctx, tx)
		return err
	})
	if err != nil {
		d.Close()
		return nil, describe(name, err)
	}
	return d, nil
}

func prepareSession(ctx context.Context, conn *pgx.Conn) error {
	ctx, cancel := context.WithTimeout(ctx, connectWait)
	defer cancel()
	_, err := conn.Exec(ctx, sessionSQL+`; SELECT pg_advisory_lock_shared(`+inUseLock+`)`)
	if contended(err) {
		return errRewriting
	}
	return err
}

// String is the URL without its password and options.
func (d *DB) String() string { return d.name }

// Created reports whether Open made the tables.
func (d *DB) Created() bool { return d.created }

// View implements kv.DB.
func (d *DB) View(ctx context.Context, fn func(kv.Reader) error) error {
	if err := d.gate.Enter(ctx); err != nil {
		return err
	}
	defer d.gate.Leave()
	t := &tx{db: d, ctx: ctx, began: time.Now(), pending: []statement{
		{sql: `BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY`},
		{sql: `SET LOCAL idle_in_transaction_session_timeout = '1min'`}, // it holds no lock
	}}
	defer t.end()
	return fn(t)
}

// Each is a kv.Source.
func (d *DB) Each(ctx context.Context, yield func(key, value []byte) error) error {
	return d.View(ctx, func(r kv.Reader) error { return each(r.Scan, yield) })
}

// each pages through every record but the backend's own.
func each(scan func(kv.Range) ([]kv.Pair, error), yield func(key, value []byte) error) error {
	for from := []byte{1}; ; {
		pairs, err := scan(kv.Range{From: from, Limit: chunkSize})
		if err != nil || len(pairs) == 0 {
			return err
		}
		for _, pair := range pairs {
			if err := yield(pair.Key, pair.Value); err != nil {
				return err
			}
		}
		from = slices.Concat(pairs[len(pairs)-1].Key, []byte{0}) // the next possible key
	}
}

// Ping commits a write. A small one can fit into a page of a table that cannot
// grow, so after a write has lacked room, Ping has to store a large one.
func (d *DB) Ping(ctx context.Context) error {
	var padding []byte
	if d.full.Load() {
		padding = make([]byte, kv.MinRoom)
		rand.Read(padding) // or the server would compress it away
	}
	ping := kv.PingRecord(padding)
	err := d.Update(ctx, ping.Key, nil, func(w kv.Writer) error {
		w.Put(ping.Key, ping.Value)
		return nil
	})
	if err == nil && padding != nil {
		d.full.Store(false)
	}
	return err
}

func (d *DB) hear() { d.heard.Store(new(time.Now())) }

// Close waits for the transactions under way, but not for a silent server.
func (d *DB) Close() error {
	d.gate.Shut()
	done := make(chan struct{})
	go func() {
		d.pool.Close()
		close(done)
	}()
	select {
	case <-done:
	case <-time.After(silenceLimit):
	}
	return nil
}
