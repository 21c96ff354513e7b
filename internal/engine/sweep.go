package engine

import (
	"context"
	"time"

	"memorybot/internal/match"
	"memorybot/internal/metrics"
	"memorybot/internal/records"
	"memorybot/internal/schedule"
)

// surveyLimit bounds what a scrape reads; a larger backlog is reported as this.
const surveyLimit = 1000

// Sweep is the schedule's Watch of the rooms. It wakes those whose work is overdue: those
// of an earlier run or a dead replica, and those that were too far off for a timer.
func (e *Engine) Sweep(overdue []records.Overdue, err error) {
	for _, room := range overdue {
		e.queues.wake(match.RoomAt(room.Key))
	}
	if err != nil {
		e.LogFailure(err)
	} else if e.Connected() == nil {
		e.outages.working()
	}
}

// Survey reads the figures that a scrape needs from the store.
func (e *Engine) Survey(ctx context.Context) (metrics.Stored, error) {
	running, err := records.Latest(ctx, e.DB).Scan(match.Running.All())
	if err != nil {
		return metrics.Stored{}, err
	}
	now, waiting := e.Now(), e.queues.failing()
	overdue, err := match.Records.Overdue(ctx, e.DB, now.Add(-schedule.LookEvery), surveyLimit)
	for _, room := range overdue {
		id := match.RoomAt(room.Key)
		waiting[id] = match.Soonest(time.Time{}, waiting[id], room.Since.Time(), now)
	}
	stored := metrics.Stored{RunningGames: len(running), Backlog: len(waiting)}
	for _, since := range waiting {
		stored.BacklogAge = max(stored.BacklogAge, now.Sub(since))
	}
	return stored, err
}

// failing lists the rooms whose cleanup is being retried, and since when.
func (qs *queues) failing() map[match.RoomID]time.Time {
	qs.mu.Lock()
	defer qs.mu.Unlock()
	rooms := map[match.RoomID]time.Time{}
	for room, q := range qs.byRoom {
		if !q.failingSince.IsZero() {
			rooms[room] = q.failingSince
		}
	}
	return rooms
}
