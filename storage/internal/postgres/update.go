package postgres

import (
	"context"
	"errors"
	"sync"
	"time"

	"memorybot/internal/records/kv"
)

const (
	// maxBatch is the most updates that share one transaction.
	maxBatch = 64
	// batchWait is how long a batch keeps the next one from starting. Batches
	// that overlap compete for locks, so only a slow or silent server lets them.
	batchWait = 200 * time.Millisecond
	// sharedTries is how often an update joins a batch before it runs alone.
	sharedTries = 3
)

// request is one attempt at an Update.
type request struct {
	ctx      context.Context
	arrived  time.Time
	lock     lockID
	expected [][]byte
	turn     chan *batch // receives its batch when the callback may run
}

// Update implements kv.DB. Updates that arrive together share one transaction,
// and so its round trips and its commit. Such a batch never waits for a lock:
// an update whose lock is taken tries a later batch, and in the end runs alone,
// where it can wait without holding up the others.
func (d *DB) Update(ctx context.Context, lock []byte, expected [][]byte, fn func(kv.Writer) error) error {
	return d.update(ctx, sharedTries, lock, expected, fn)
}

func (d *DB) update(ctx context.Context, shared int, lock []byte, expected [][]byte, fn func(kv.Writer) error) error {
	if err := d.gate.Enter(ctx); err != nil {
		return err
	}
	defer d.gate.Leave()
	return kv.RetryWhile(ctx, errNotSaved, 0, patience, func() error {
		r := &request{ctx, time.Now(), lockOf(lock), expected, make(chan *batch)}
		if shared--; shared < 0 {
			go d.newBatch(ctx, r.arrived, waitForLocksSQL).run([]*request{r}, 0)
		} else {
			select {
			case d.queue <- r:
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		for {
			select {
			case b := <-r.turn: // too late to cancel: the caller must learn whether it commits
				again, err := b.join(r, fn)
				if errors.Is(err, errTooLong) {
					shared = 0
				}
				if !again {
					return err
				}
			case <-ctx.Done():
				return ctx.Err()
			}
		}
	})
}

// startBatches makes batches of the queued requests, until the queue is closed.
// A lone request starts at once. Those that arrive meanwhile form the next batch.
// Only one batch waits for a connection, so a slow server gets larger ones and not more.
func (d *DB) startBatches() {
	for first := range d.queue {
		requests := []*request{first}
		for range min(len(d.queue), maxBatch-1) {
			requests = append(requests, <-d.queue)
		}
		b := d.newBatch(context.Background(), first.arrived, tryLocksSQL)
		connected := make(chan struct{})
		b.tx.onConnected = sync.OnceFunc(func() { close(connected) })
		go b.run(requests, rehearsals)
		select {
		case <-b.done:
		case <-connected:
		}
		select {
		case <-b.done:
		case <-time.After(batchWait):
		}
	}
}
