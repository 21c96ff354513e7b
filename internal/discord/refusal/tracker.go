package refusal

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"memorybot/internal/clock"
	"memorybot/internal/records"
	"memorybot/internal/records/kv"
)

const (
	logEvery  = time.Minute // for each call and code
	saveEvery = time.Second
)

// Tracker hears how Discord takes one process's calls. It is safe for concurrent use.
type Tracker struct {
	log  *slog.Logger
	wake chan struct{}

	mu       sync.Mutex
	refused  List // since the last save
	accepted map[Call]time.Time
	logged   map[kind]time.Time
}

type kind struct {
	call Call
	code int
}

// NewTracker returns a tracker that logs refusals, and stores none until [Tracker.Save].
func NewTracker(log *slog.Logger) *Tracker {
	return &Tracker{log: log, wake: make(chan struct{}, 1), accepted: map[Call]time.Time{}, logged: map[kind]time.Time{}}
}

// Refused notes that Discord refused a call as malformed.
func (t *Tracker) Refused(call Call, code int, fields []string) {
	now := time.Now()
	t.mu.Lock()
	t.refused = t.refused.with(Refusal{Call: call, Code: code, Fields: fields, Count: 1, Last: now})
	due := now.Sub(t.logged[kind{call, code}]) >= logEvery
	if due {
		t.logged[kind{call, code}] = now
	}
	t.mu.Unlock()
	t.changed()
	if due {
		t.log.Warn("Discord refused a call as malformed; report this with the output of `memorybot doctor --report`",
			"call", call.String(), "code", code, "fields", fields)
	}
}

// Accepted notes that Discord took a call.
func (t *Tracker) Accepted(call Call) {
	t.mu.Lock()
	t.accepted[call] = time.Now()
	t.mu.Unlock()
	t.changed()
}

func (t *Tracker) changed() {
	select {
	case t.wake <- struct{}{}:
	default:
	}
}

// Save keeps the store's list up to date until ctx ends. While Discord takes
// every call it only reads, and while there are no calls it does nothing.
func (t *Tracker) Save(ctx context.Context, db kv.DB) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-t.wake:
		}
		if err := t.save(ctx, db); err != nil {
			t.log.Debug("Discord's refusals could not be stored", "error", err)
			t.changed()
		}
		if clock.Sleep(ctx, saveEvery) != nil {
			return
		}
	}
}

func (t *Tracker) save(ctx context.Context, db kv.DB) error {
	t.mu.Lock()
	refused, accepted := t.refused, maps.Clone(t.accepted)
	t.refused = nil
	t.mu.Unlock()
	newlyMended := func(r Refusal) bool {
		for call, at := range accepted {
			if call.covers(r.Call) && at.After(r.Last) {
				return !r.Mended
			}
		}
		return false
	}
	if len(refused) == 0 {
		if stored, err := records.View(ctx, db, Load); err != nil || !slices.ContainsFunc(stored, newlyMended) {
			return err
		}
	}
	err := Update(ctx, db, func(list List) List {
		list = merge(list.Recent(time.Now()), refused)
		for i, r := range list {
			list[i].Mended = r.Mended || newlyMended(r)
		}
		return list
	})
	if err != nil {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.refused = merge(refused, t.refused)
	}
	return err
}

func merge(older, newer List) List {
	for _, r := range slices.Backward(newer) {
		older = older.with(r)
	}
	return older
}
