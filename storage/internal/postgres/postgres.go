// Package postgres keeps the records in one PostgreSQL table, which several
// processes can share.
//
// It works through a pooler in transaction mode, where each transaction may get
// another server connection. So nothing may outlast its transaction: no named
// prepared statement, no setting and no lock.
package postgres

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"io/fs"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"

	"memorybot/internal/progress"
	"memorybot/internal/records/kv"
)

const (
	// silenceLimit leaves time to refuse a move within Discord's 3 seconds.
	silenceLimit = 1200 * time.Millisecond
	// replyWait is how long a connection may be silent before it counts as lost.
	replyWait = 5 * time.Second
	// patience bounds the time spent on retrying one transaction.
	patience = 10 * time.Second
	// pollEvery is the pause between two looks at what another connection is doing.
	pollEvery = 100 * time.Millisecond
	// openWait bounds start-up, which may queue behind another process's.
	openWait = time.Minute
)

// writerSettings are the arguments of a SELECT that prepares one transaction.
//
// The short lock_timeout makes the server answer while a lock is taken, so that
// waiting can be told from silence; it also ends deadlocks. The idle time-out
// frees the locks of a process that has vanished.
const writerSettings = `set_config('lock_timeout', '400ms', true),
	set_config('idle_in_transaction_session_timeout', '3s', true),
	CASE current_setting('synchronous_commit') WHEN 'off' THEN set_config('synchronous_commit', 'on', true) END, ` + querySettings

// querySettings make every statement use the index, even while the planner
// still takes the table for a small one.
const querySettings = `set_config('statement_timeout', '30s', true), set_config('jit', 'off', true),
	set_config('enable_seqscan', 'off', true), set_config('enable_bitmapscan', 'off', true)`

// DB is a pool of connections to one database. It implements kv.DB.
type DB struct {
	name    string
	id      string // names this process in its leases
	created bool
	pool    *pool
	queue   chan *request
	silence time.Duration // silenceLimit, unless a test changes it
	full    atomic.Bool   // a write failed for lack of room

	gate       kv.Gate
	announcing sync.Once
	present    sync.WaitGroup // renews the lease that shows this process is running
	closed     chan struct{}
}

// Open connects, and brings the schema up to date. With mustExist, a database
// without one is an fs.ErrNotExist.
func Open(ctx context.Context, url string, mustExist bool) (*DB, error) {
	config, name, err := parse(url)
	if err != nil {
		return nil, err
	}
	pool, err := newPool(config)
	if err != nil {
		return nil, describe(name, err)
	}
	d := &DB{
		name: name, id: rand.Text(), pool: pool, silence: silenceLimit,
		queue: make(chan *request, maxBatch), closed: make(chan struct{}),
	}
	go d.startBatches()
	ctx, cancel := context.WithTimeout(ctx, openWait)
	defer cancel()
	err = inTransaction(ctx, pool.conns, func(tx pgx.Tx) error {
		var writable bool
		if err := tx.QueryRow(ctx, `SELECT `+notReplacedSQL).Scan(&writable); err != nil || !writable {
			return cmp.Or(err, errReplacing)
		}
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

// connection is a pool or a single connection.
type connection interface {
	BeginTx(context.Context, pgx.TxOptions) (pgx.Tx, error)
}

// inTransaction is for rare work, which need not save round trips.
func inTransaction(ctx context.Context, conn connection, fn func(pgx.Tx) error) error {
	// A pooler accepts a connection even while the server behind it is silent.
	beginning, cancel := context.WithTimeoutCause(ctx, connectWait+time.Second, errSilent)
	defer cancel()
	tx, err := conn.BeginTx(beginning, pgx.TxOptions{IsoLevel: pgx.ReadCommitted})
	if err != nil {
		return cmp.Or(context.Cause(beginning), err)
	}
	defer func() { _ = tx.Rollback(ctx) }() // does nothing after the commit
	if _, err := tx.Exec(ctx, `SELECT `+writerSettings); err != nil {
		return err
	}
	if err := fn(tx); err != nil {
		return err
	}
	return tx.Commit(ctx)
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
	t := &tx{db: d, ctx: ctx, began: time.Now(), known: map[string][]byte{}, pending: []statement{
		{sql: `BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY`},
		{sql: `SELECT set_config('idle_in_transaction_session_timeout', '1min', true), ` + querySettings},
	}}
	defer t.end()
	return fn(t)
}

// Each is a kv.Source.
func (d *DB) Each(ctx context.Context, yield func(key, value []byte) error) error {
	return d.View(ctx, func(r kv.Reader) error { return each(ctx, r.Scan, yield) })
}

// each pages through every record but the backend's own.
func each(ctx context.Context, scan func(kv.Range) ([]kv.Pair, error), yield func(key, value []byte) error) error {
	add, end := progress.Start(ctx, "Reading records", progress.Unknown)
	defer end()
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
		add(len(pairs))
		from = slices.Concat(pairs[len(pairs)-1].Key, []byte{0}) // the next possible key
	}
}

// Ping commits a write. After a write has failed on a full disk, it stores a
// large value, since a small one could fit into a page that the table already has.
func (d *DB) Ping(ctx context.Context) error {
	var padding []byte
	shared := sharedTries
	if d.full.Load() {
		shared = 0 // its failure would be a whole batch's
		padding = make([]byte, kv.MinRoom)
		rand.Read(padding) // or the server would compress it away
	}
	ping := kv.PingRecord(padding)
	err := d.update(ctx, shared, ping.Key, nil, func(w kv.Writer) error {
		w.Put(ping.Key, ping.Value)
		return nil
	})
	if err == nil && padding != nil {
		d.full.Store(false)
	}
	return err
}

// Close waits for the transactions under way, but not for a silent server.
func (d *DB) Close() error {
	if !d.gate.Shut() {
		return nil
	}
	close(d.queue)
	close(d.closed)
	done := make(chan struct{})
	go func() {
		d.present.Wait()
		d.pool.conns.Close()
		close(done)
	}()
	select {
	case <-done:
	case <-time.After(d.silence):
	}
	return nil
}
