package bot

import (
	"context"
	"time"

	"memorybot/internal/clock"
	"memorybot/internal/ops/metrics"
)

const (
	sweepEvery = 500 * time.Millisecond
	// sweepBatch bounds the work that one sweep starts, as after a long outage.
	sweepBatch = 512
	// surveyLimit bounds what a scrape reads; a larger backlog is reported as this.
	surveyLimit = 1000
)

// sweep wakes the rooms whose work is overdue: those of an earlier run or a
// dead replica, and those that were too far off for a timer. It leaves alone
// what has only just come due, since a live process is about to do that.
func (b *Bot) sweep(ctx context.Context) {
	for by := b.options.Now(); ; by = time.Now().Add(-sweepEvery) {
		err := safely(func() error { return b.lanes.wakeOverdue(ctx, by) })
		if err != nil && ctx.Err() == nil {
			b.logFailure(err)
		} else if b.transport.Healthy() == nil {
			b.outages.working()
		}
		if clock.Sleep(ctx, sweepEvery) != nil {
			return
		}
	}
}

// survey reads the figures that a scrape needs from the store.
func (b *Bot) survey(ctx context.Context) (metrics.Stored, error) {
	running, err := b.store.RunningGames(ctx)
	if err != nil {
		return metrics.Stored{}, err
	}
	now := b.options.Now()
	overdue, err := b.store.Due(ctx, now.Add(-sweepEvery), surveyLimit)
	if err != nil {
		return metrics.Stored{}, err
	}
	waiting := b.lanes.failing()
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
		if oldest, err := b.store.Room(ctx, overdue[0]); err == nil && !oldest.Due.IsZero() {
			stored.BacklogAge = max(stored.BacklogAge, now.Sub(oldest.Due))
		}
	}
	return stored, nil
}
