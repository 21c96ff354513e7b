package bolt

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"sync/atomic"
	"time"

	"go.etcd.io/bbolt"

	"memorybot/internal/records/kv"
)

const (
	// maxBatch is the most callbacks that share one commit.
	maxBatch = 1024
	// A commit costs more than a move. So while callers come in crowds, commits begin at least
	// gatherFor apart, which more of them can share. That ends after loneCommits with one caller each.
	gatherFor, loneCommits = 5 * time.Millisecond, 3
)

var errAbandoned = errors.New("a transaction ended its goroutine, so nothing was saved")

// request is one call of Update.
type request struct {
	ctx      context.Context
	fn       func(kv.Writer) error
	claimed  atomic.Bool // set once: by the committer to run it, or by the caller to cancel it
	done     chan struct{}
	err      error
	panicked any
}

// Update implements kv.DB. It ignores the lock, since callbacks run one at a time.
func (d *DB) Update(ctx context.Context, _ []byte, _ [][]byte, fn func(kv.Writer) error) error {
	if err := d.gate.Enter(ctx); err != nil {
		return err
	}
	defer d.gate.Leave()
	r := &request{ctx: ctx, fn: fn, done: make(chan struct{})}
	select {
	case d.queue <- r:
	case <-ctx.Done():
		return ctx.Err()
	}
	select {
	case <-r.done:
	case <-ctx.Done():
		if r.claimed.CompareAndSwap(false, true) {
			return ctx.Err()
		}
		<-r.done // too late to cancel, so wait to learn whether it commits
	}
	if r.panicked != nil {
		panic(r.panicked)
	}
	return r.err
}

// writer is what a callback sees.
type writer struct{ kv.Overlay }

func (*writer) Lock([]byte) error { return nil }

// batch is the requests that share a commit. A callback writes to its own
// overlay, which joins the batch's only if it succeeds.
type batch struct {
	waiting []*request
	writes  kv.Overlay
	current writer
}

// finish answers the first n requests that wait.
func (b *batch) finish(n int, err error) {
	for _, r := range b.waiting[:n] {
		if err != nil {
			r.err = err // replaces the callback's own error, which may be based on writes that were lost
		}
		close(r.done)
	}
	b.waiting = slices.Delete(b.waiting, 0, n)
}

// serve commits batches until the queue is closed. The requests that arrive
// during one commit form the next batch.
func (d *DB) serve() {
	panicOnFault()
	b := new(batch)
	defer func() {
		if len(b.waiting) > 0 { // a callback called runtime.Goexit
			b.finish(len(b.waiting), errAbandoned)
			d.committer.Go(d.serve)
		}
	}()
	b.current.Base = &b.writes
	lone := loneCommits
	for first := range d.queue {
		if !first.claimed.CompareAndSwap(false, true) {
			continue
		}
		began := time.Now()
		b.waiting = append(b.waiting, first)
		err := d.attempt(b, func() { d.fill(b) })
		if lone++; len(b.waiting) > 1 {
			lone = 0
		}
		if d.settle(b, len(b.waiting), err); lone < loneCommits {
			time.Sleep(gatherFor - time.Since(began))
		}
	}
}

// attempt commits the writes of the callbacks that run calls.
func (d *DB) attempt(b *batch, run func()) error {
	defer b.current.Reset()
	defer b.writes.Reset()
	return d.write(func(stored kv.Reader) []kv.Pair {
		b.writes.Base = stored
		run()
		return b.writes.Writes()
	})
}

// settle answers the first n requests, whose commit ended with err. If that
// saved nothing, each half of them runs again and commits by itself, so that a
// write which the disk has no room for fails no other.
func (d *DB) settle(b *batch, n int, err error) {
	if err == nil || n == 1 || d.broken.Load() != nil {
		b.finish(n, err)
		return
	}
	for _, half := range []int{n / 2, n - n/2} {
		d.settle(b, half, d.attempt(b, func() {
			for _, r := range b.waiting[:half] {
				d.run(b, r)
			}
		}))
	}
}

// fill runs the batch's first request, and every other that is ready.
func (d *DB) fill(b *batch) {
	d.run(b, b.waiting[0])
	// A batch that has written nothing needs no commit, so it ends at once.
	for yielded := false; len(b.writes.Writes()) > 0 && len(b.waiting) < maxBatch; {
		select {
		case r, open := <-d.queue:
			if !open {
				return
			}
			if r.claimed.CompareAndSwap(false, true) {
				b.waiting = append(b.waiting, r)
				d.run(b, r)
			}
		default:
			if yielded {
				return
			}
			// On a busy machine this lets goroutines that are about to write
			// join in. On an idle one it returns at once.
			runtime.Gosched()
			yielded = true
		}
	}
}

func (d *DB) run(b *batch, r *request) {
	defer func() {
		if cause := recover(); isFault(cause) {
			r.err = d.failAfterPanic(cause)
		} else if cause != nil {
			r.panicked = cause // Update panics again on the caller's goroutine, without this stack
			d.log.Error("a transaction panicked", "stack", string(debug.Stack()))
		}
	}()
	b.current.Reset()
	r.panicked = nil
	if r.err = r.ctx.Err(); r.err != nil {
		return
	}
	if r.err = r.fn(&b.current); r.err != nil {
		return
	}
	if r.err = b.current.Err(); r.err != nil {
		return
	}
	for _, write := range b.current.Writes() {
		b.writes.Apply(write)
	}
}

// write commits what decide returns.
func (d *DB) write(decide func(kv.Reader) []kv.Pair) error {
	d.writing.Lock()
	defer d.writing.Unlock()
	tx, err := d.begin(true)
	if err != nil {
		return err
	}
	defer d.rollback(tx)
	writes := decide(&reader{db: d, tx: tx})
	if broken := d.broken.Load(); broken != nil {
		return *broken
	}
	if len(writes) == 0 {
		return nil
	}
	return d.save(tx, writes)
}

func (d *DB) save(tx *bbolt.Tx, writes []kv.Pair) (err error) {
	defer d.catchPanic(&err)
	bucket := tx.Bucket([]byte(bucketName))
	size := 0
	for _, write := range writes {
		size += len(write.Key) + len(write.Value)
		if write.Value == nil {
			err = bucket.Delete(write.Key)
		} else {
			err = bucket.Put(write.Key, write.Value)
		}
		if err != nil {
			return d.fail(describe(d.path, flaw(err.Error())))
		}
	}
	// Grow by an eighth. Smaller steps cost more fsyncs, and bbolt's default of
	// 16 MB would bloat a small file.
	d.bolt.AllocSize = int(min(tx.Size()/8, 16<<20))
	id := uint64(tx.ID())
	if err = d.commit(tx); err == nil {
		return nil
	}
	if m, unreadable := readMeta(d.file); unreadable != nil || m.txid == id {
		// Only the last fsync failed, so memory and disk may now disagree.
		return d.fail(fmt.Errorf("%s: the disk did not confirm a write, which %w; check the disk, then restart: %w", d.path, kv.ErrUncertain, err))
	}
	d.shortfall.Store(max(d.shortfall.Load(), kv.MinRoom, int64(size)))
	return fmt.Errorf("cannot write %s, so nothing was saved; see whether its disk is full: %w", d.path, err)
}

// Ping commits a write. A small one can fit into a free page of a file that
// cannot grow, so after a failed commit Ping first has to store a large one.
func (d *DB) Ping(ctx context.Context) error {
	if room := d.shortfall.Load(); room > 0 {
		if err := d.proveRoom(ctx, room); err != nil {
			return err
		}
		d.shortfall.Store(0)
	}
	return d.Update(ctx, nil, nil, func(w kv.Writer) error {
		if !isAt(d.file, d.path) { // writes would succeed, and be gone after a restart
			return fmt.Errorf("%s was deleted or replaced while it was open; take a backup now, then stop and restore it", d.path)
		}
		ping := kv.PingRecord(nil)
		w.Put(ping.Key, ping.Value)
		return nil
	})
}

// proveRoom writes a record of that many bytes. It commits alone, since on a
// full disk it would fail everything in its batch.
func (d *DB) proveRoom(ctx context.Context, room int64) error {
	if err := d.gate.Enter(ctx); err != nil {
		return err
	}
	result := make(chan error, 1)
	go func() {
		defer d.gate.Leave()
		panicOnFault()
		result <- d.write(func(kv.Reader) []kv.Pair {
			// Subtract the record's own size, or each failure would raise the shortfall.
			empty := kv.PingRecord(nil)
			return []kv.Pair{kv.PingRecord(make([]byte, int(room)-len(empty.Key)-len(empty.Value)))}
		})
	}()
	select {
	case err := <-result:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}
