package bot

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"memorybot/internal/match"
	"memorybot/internal/msgsync"
	"memorybot/internal/ops/metrics"
	"memorybot/storage"
)

const (
	// horizon is how far ahead a lane keeps a timer. Later work is left to the
	// sweep, so that an idle game holds no memory.
	horizon = 11 * time.Minute
	// retryStep is the pause before a step that failed to commit is tried again.
	retryStep = time.Second
)

// request is an admitted move.
type request struct {
	*exchange
	route
}

// writeID names a call to Discord among all of a room's.
type writeID struct {
	table   match.ID
	ticket  msgsync.Ticket
	unsaved bool
}

type report struct {
	msgsync.Report
	table match.ID
}

// lane is a room's work in this process. It has two queues, each served in
// order by a goroutine that exists only while it has work: transactions, and
// the calls that show the game. A slow Discord thus delays no commit, and a slow
// hide cannot land on a newer board.
type lane struct {
	room storage.RoomID

	requests   []request
	woken      bool     // a step is wanted, with or without a request
	reports    []report // for the next step to store
	committing bool
	began      time.Time // by the real clock: when the transaction under way began
	failed     bool      // the last one did not commit
	revealing  bool

	state    []byte      // the room as it was last stored
	unsaved  *match.Room // a copy of that, while the store cannot be written
	diverged bool        // calls were made that the store does not know of

	deliveries []delivery
	delivering bool
	own        []writeID // stored as begun, and not yet reported

	timer        *time.Timer
	due, flushBy time.Time // of the room's next step, and of the reports
	failingSince time.Time
}

// lanes holds the rooms that are busy. Its lock guards every lane, and is never held over I/O.
type lanes struct {
	bot     *Bot
	mu      sync.Mutex
	byRoom  map[storage.RoomID]*lane
	stopped bool
	// leftAlone holds the rooms that a later release wrote, which the sweep passes over.
	leftAlone map[storage.RoomID]bool
}

func newLanes(b *Bot) *lanes {
	return &lanes{bot: b, byRoom: map[storage.RoomID]*lane{}, leftAlone: map[storage.RoomID]bool{}}
}

// change runs f on a room's lane, and then starts or ends whatever that calls for.
func (ls *lanes) change(room storage.RoomID, f func(*lane)) {
	ls.mu.Lock()
	defer ls.mu.Unlock()
	l := ls.byRoom[room]
	if l == nil {
		l = &lane{room: room}
		ls.byRoom[room] = l
	}
	f(l)
	ls.dispatch(l)
}

func (ls *lanes) dispatch(l *lane) {
	now := ls.bot.options.Now()
	if !l.committing && (l.woken || len(l.requests) > 0) {
		l.committing, l.began = true, time.Now()
		ls.bot.tasks.start(func(ctx context.Context) { ls.commitAll(ctx, l.room) })
	}
	var next time.Time
	if l.committing {
		next = now.Add(stall / 2) // to see whether it is stuck
	} else if next = l.due; len(l.reports) > 0 {
		next = earlier(next, l.flushBy)
	}
	if l.failed || l.committing && time.Since(l.began) > stall {
		ls.bot.outages.note()
		next = earlier(next, ls.hideUnsaved(l))
	}
	if !l.delivering && len(l.deliveries) > 0 {
		l.delivering = true
		ls.bot.tasks.start(func(ctx context.Context) { ls.deliverAll(ctx, l.room) })
	}
	switch wait := next.Sub(now); {
	case ls.stopped && !l.committing || next.IsZero() || wait > horizon:
		if l.timer != nil {
			l.timer.Stop()
		}
		if !l.delivering && len(l.own) == 0 {
			delete(ls.byRoom, l.room)
		}
	case l.timer == nil:
		l.timer = time.AfterFunc(wait, func() { ls.wake(l.room) })
	default:
		l.timer.Reset(wait)
	}
}

// earlier returns the earlier of two times, of which zero is never.
func earlier(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

func (ls *lanes) submit(room storage.RoomID, r request) {
	ls.change(room, func(l *lane) { l.requests = append(l.requests, r) })
}

// wake lets time pass in a room.
func (ls *lanes) wake(room storage.RoomID) {
	ls.change(room, func(l *lane) { l.woken = l.woken || !ls.stopped })
}

// wakeOverdue wakes the rooms that the store lists as due.
func (ls *lanes) wakeOverdue(ctx context.Context, by time.Time) error {
	ls.mu.Lock()
	skip := maps.Clone(ls.leftAlone)
	ls.mu.Unlock()
	rooms, err := ls.bot.store.Due(ctx, by, sweepBatch+len(skip))
	for _, room := range rooms {
		if !skip[room] {
			ls.wake(room)
		}
	}
	return err
}

// stop ends the timers, and every reveal at once. Requests, calls and their reports still run their course.
func (ls *lanes) stop() {
	ls.mu.Lock()
	defer ls.mu.Unlock()
	ls.stopped = true
	for _, l := range ls.byRoom {
		l.woken = l.woken || l.revealing || len(l.reports) > 0
		ls.dispatch(l)
	}
}

func (ls *lanes) commitAll(ctx context.Context, room storage.RoomID) {
	for more := true; more; {
		work := stepInput{room: room}
		ls.change(room, func(l *lane) {
			if len(l.requests) > 0 {
				work.request = takeFirst(&l.requests)
			}
			work.reports, work.own = slices.Clip(l.reports), slices.Clone(l.own)
			work.stopping, work.diverged = ls.stopped, l.diverged
			l.woken, l.began, l.diverged = false, time.Now(), false
		})
		result, err := ls.bot.commit(ctx, work)
		ls.change(room, func(l *lane) {
			if err == nil {
				l.state = result.saved
			} else if result.state != nil {
				l.state = result.state
			}
			if err != nil {
				l.diverged = l.diverged || work.diverged
				ls.failed(l, work, err)
			} else {
				l.reports, l.unsaved, l.failed = append([]report(nil), l.reports[len(work.reports):]...), nil, false
				l.due, l.failingSince, l.revealing = result.due, result.failingSince, result.revealing
				l.woken = l.woken || l.diverged
				delete(ls.leftAlone, room)
				ls.enqueue(l, result.deliveries...)
			}
			more = l.woken || len(l.requests) > 0
			l.committing = more
		})
	}
}

// failed follows a transaction that did not commit.
func (ls *lanes) failed(l *lane, work stepInput, err error) {
	if errors.Is(err, storage.ErrNewer) && work.request.exchange != nil {
		l.woken = true // to see whether the room can do without this request
		return
	} else if errors.Is(err, storage.ErrNewer) {
		ls.leftAlone[l.room] = true
		l.reports, l.due = nil, time.Time{}
		return
	}
	l.due = ls.bot.options.Now().Add(retryStep)
	l.flushBy = l.due
	if _, bug := errors.AsType[*panicError](err); bug {
		return
	}
	// Those who wait would wait for the same fault, until they had to be deferred in public.
	for _, r := range l.requests {
		ls.bot.tasks.start(func(ctx context.Context) { r.tell(ctx, metrics.Error, r.say().NotSaved()) })
	}
	l.requests, l.woken, l.failed = nil, false, true
}

func (ls *lanes) enqueue(l *lane, deliveries ...delivery) {
	for _, d := range deliveries {
		l.own = append(l.own, d.id())
		if d.Action.Shows() {
			l.deliveries = append(l.deliveries, d)
		} else {
			ls.bot.tasks.start(func(ctx context.Context) {
				result := ls.bot.deliver(ctx, l.room, d)
				ls.change(l.room, func(l *lane) { ls.note(l, d, result) })
			})
		}
	}
}

func (ls *lanes) deliverAll(ctx context.Context, room storage.RoomID) {
	for more := true; more; {
		var d delivery
		ls.change(room, func(l *lane) { d = takeFirst(&l.deliveries) })
		result := ls.bot.deliver(ctx, room, d)
		ls.change(room, func(l *lane) {
			ls.note(l, d, result)
			more = len(l.deliveries) > 0
			l.delivering = more
		})
	}
}

// takeFirst pops a queue. An empty one lets go of its array, which would keep
// the last interaction in memory for as long as the lane waits.
func takeFirst[T any](queue *[]T) T {
	first := (*queue)[0]
	if *queue = slices.Delete(*queue, 0, 1); len(*queue) == 0 {
		*queue = nil
	}
	return first
}

// note keeps a call's result for the room's next step, and says how soon that must be.
func (ls *lanes) note(l *lane, d delivery, result msgsync.Report) {
	l.own = slices.DeleteFunc(l.own, func(id writeID) bool { return id == d.id() })
	if l.unsaved != nil && (d.unsaved == nil || d.unsaved == l.unsaved) {
		report{result, d.Table}.settle(l.unsaved)
	}
	if d.unsaved != nil {
		return
	}
	if by := result.At.Add(d.Slack); len(l.reports) == 0 || by.Before(l.flushBy) {
		l.flushBy = by
	}
	l.reports = append(l.reports, report{result, d.Table})
	if d.Slack == 0 || result.Verdict > msgsync.Handed || ls.stopped {
		l.woken = true
	}
}

// failing lists the rooms whose cleanup is being retried, and since when.
func (ls *lanes) failing() map[storage.RoomID]time.Time {
	ls.mu.Lock()
	defer ls.mu.Unlock()
	rooms := map[storage.RoomID]time.Time{}
	for room, l := range ls.byRoom {
		if !l.failingSince.IsZero() {
			rooms[room] = l.failingSince
		}
	}
	return rooms
}
