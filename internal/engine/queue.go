package engine

import (
	"context"
	"slices"
	"sync"
	"time"

	"memorybot/internal/match"
	"memorybot/internal/msgsync"
)

const (
	// horizon is how far ahead a queue keeps a timer. Later work is left to the
	// sweep, so that an idle game holds no memory.
	horizon = 11 * time.Minute
	// retryStep is the pause before a step that failed to commit is tried again.
	retryStep = time.Second
)

// queue is a room's work in this process. Transactions run one at a time, and so
// do the calls that show the game, each on a goroutine that exists only while it
// has work. A slow Discord thus delays no commit, and a slow hide cannot land on
// a newer board.
type queue struct {
	room match.RoomID

	requests   []*request
	woken      bool           // a step is wanted, with or without a request
	reports    []match.Report // for the next step to store
	flushBy    time.Time      // when they must be stored, if no request comes first
	committing bool
	began      time.Time // by the real clock: when the transaction under way began

	deliveries []delivery
	delivering bool
	own        []callID // begun, and not yet reported

	timer *time.Timer
	// What the last step left.
	due, failingSince time.Time
	revealing         bool
	state             []byte

	failed   bool        // the store refused the last step
	unsaved  *match.Room // decoded from state, to hide reveals until the store is back
	diverged bool        // calls were made that the store does not know of
}

// queues holds the rooms that are busy. Its lock guards every queue, and is never held over I/O.
type queues struct {
	*Engine
	mu      sync.Mutex
	byRoom  map[match.RoomID]*queue
	stopped bool
}

func newQueues(e *Engine) *queues {
	return &queues{Engine: e, byRoom: map[match.RoomID]*queue{}}
}

// change runs f on a room's queue, and then starts or ends whatever that calls for.
func (qs *queues) change(room match.RoomID, f func(*queue)) {
	qs.mu.Lock()
	defer qs.mu.Unlock()
	q := qs.byRoom[room]
	if q == nil {
		q = &queue{room: room}
		qs.byRoom[room] = q
	}
	f(q)
	qs.dispatch(q)
}

func (qs *queues) dispatch(q *queue) {
	now, never := qs.Now(), time.Time{}
	if !q.committing && (q.woken || len(q.requests) > 0) {
		q.committing, q.began = true, time.Now()
		qs.tasks.start(func(ctx context.Context) { qs.commitAll(ctx, q.room) })
	}
	next := q.due
	if q.committing {
		next = now.Add(stall / 2) // to see whether it is stuck
	} else if len(q.reports) > 0 {
		next = match.Soonest(never, next, q.flushBy)
	}
	if q.failed || q.committing && time.Since(q.began) > stall {
		qs.outages.note()
		next = match.Soonest(never, next, qs.hideUnsaved(q))
	}
	if !q.delivering && len(q.deliveries) > 0 {
		q.delivering = true
		qs.tasks.start(func(ctx context.Context) { qs.deliverAll(ctx, q.room) })
	}
	switch wait := next.Sub(now); {
	case qs.stopped && !q.committing || next.IsZero() || wait > horizon:
		if q.timer != nil {
			q.timer.Stop()
		}
		if !q.delivering && len(q.own) == 0 {
			delete(qs.byRoom, q.room)
		}
	case q.timer == nil:
		q.timer = time.AfterFunc(wait, func() { qs.wake(q.room) })
	default:
		q.timer.Reset(wait)
	}
}

func (qs *queues) submit(r *request) {
	qs.change(r.Room, func(q *queue) { q.requests = append(q.requests, r) })
}

// wake lets time pass in a room.
func (qs *queues) wake(room match.RoomID) {
	qs.change(room, func(q *queue) { q.woken = q.woken || !qs.stopped })
}

// stop ends the timers, and every reveal at once. Requests, calls and their reports still run their course.
func (qs *queues) stop() {
	qs.mu.Lock()
	defer qs.mu.Unlock()
	qs.stopped = true
	for _, q := range qs.byRoom {
		q.woken = q.woken || q.revealing || len(q.reports) > 0
		qs.dispatch(q)
	}
}

func (qs *queues) commitAll(ctx context.Context, room match.RoomID) {
	for more := true; more; {
		var r *request
		var in match.Input
		qs.change(room, func(q *queue) {
			if len(q.requests) > 0 {
				r = takeFirst(&q.requests)
			}
			own := slices.Clone(q.own)
			in.Own = func(id match.ID, ticket msgsync.Ticket) bool { return slices.Contains(own, callID{id, ticket, false}) }
			in.Reports, in.Stopping, in.Diverged = slices.Clip(q.reports), qs.stopped, q.diverged
			q.woken, q.began, q.diverged = false, time.Now(), false
		})
		result, deliveries, err := qs.commit(ctx, room, r, in)
		qs.change(room, func(q *queue) {
			if err == nil {
				q.reports, q.unsaved, q.failed = append([]match.Report(nil), q.reports[len(in.Reports):]...), nil, false
				q.state, q.due, q.failingSince, q.revealing = result.After, result.Due, result.FailingSince, result.Revealing
				qs.enqueue(q, deliveries...)
			} else {
				q.diverged = q.diverged || in.Diverged
				qs.recover(q, r, result, err)
			}
			more = q.woken || len(q.requests) > 0
			q.committing = more
		})
	}
}

// takeFirst pops a list. An empty one lets go of its array, which would keep
// the last interaction in memory for as long as the queue waits.
func takeFirst[T any](list *[]T) T {
	first := (*list)[0]
	if *list = slices.Delete(*list, 0, 1); len(*list) == 0 {
		*list = nil
	}
	return first
}
