package engine

import (
	"context"
	"maps"
	"time"

	"memorybot/internal/clock"
	"memorybot/internal/metrics"
	"memorybot/storage"
)

const (
	sweepEvery = 500 * time.Millisecond
	// sweepBatch bounds the work that one sweep starts, as after a long outage.
	sweepBatch = 512
	// surveyLimit bounds what a scrape reads; a larger backlog is reported as this.
	surveyLimit = 1000
)

// Sweep runs until ctx ends, and wakes the rooms whose work is overdue: those of an earlier run or a
// dead replica, and those that were too far off for a timer. It leaves alone
// what has only just come due, since a live process is about to do that.
func (e *Engine) Sweep(ctx context.Context) {
	for by := e.Now(); ; by = e.Now().Add(-sweepEvery) {
		err := safely(func() error { return e.queues.wakeOverdue(ctx, by) })
		if err != nil && ctx.Err() == nil {
			e.LogFailure(err)
		} else if e.Connected() == nil {
			e.outages.working()
		}
		if clock.Sleep(ctx, sweepEvery) != nil {
			return
		}
	}
}

// Survey reads the figures that a scrape needs from the store.
func (e *Engine) Survey(ctx context.Context) (metrics.Stored, error) {
	running, err := e.Store.RunningGames(ctx)
	if err != nil {
		return metrics.Stored{}, err
	}
	now := e.Now()
	overdue, err := e.Store.Due(ctx, now.Add(-sweepEvery), surveyLimit)
	if err != nil {
		return metrics.Stored{}, err
	}
	waiting := e.queues.failing()
	for _, room := range overdue {
		if _, failing := waiting[room]; !failing {
			waiting[room] = now
		}
	}
	stored := metrics.Stored{RunningGames: running, Backlog: len(waiting)}
	for _, since := range waiting {
		stored.BacklogAge = max(stored.BacklogAge, now.Sub(since))
	}
	if len(overdue) > 0 {
		if oldest, err := e.Store.Room(ctx, overdue[0]); err == nil && !oldest.Due.IsZero() {
			stored.BacklogAge = max(stored.BacklogAge, now.Sub(oldest.Due))
		}
	}
	return stored, nil
}

func (qs *queues) wakeOverdue(ctx context.Context, by time.Time) error {
	qs.mu.Lock()
	skip := maps.Clone(qs.leftAlone)
	qs.mu.Unlock()
	rooms, err := qs.Store.Due(ctx, by, sweepBatch+len(skip))
	for _, room := range rooms {
		if !skip[room] {
			qs.wake(room)
		}
	}
	return err
}

// failing lists the rooms whose cleanup is being retried, and since when.
func (qs *queues) failing() map[storage.RoomID]time.Time {
	qs.mu.Lock()
	defer qs.mu.Unlock()
	rooms := map[storage.RoomID]time.Time{}
	for room, q := range qs.byRoom {
		if !q.failingSince.IsZero() {
			rooms[room] = q.failingSince
		}
	}
	return rooms
}
