package schedule_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"memorybot/internal/records"
	"memorybot/internal/schedule"
	"memorybot/internal/test/pgtest"
	"memorybot/internal/test/storetest"
	"memorybot/internal/test/testkit"
)

var noon = time.Date(2025, time.June, 11, 12, 0, 0, 0, time.UTC)

// Each kind's records hold their due time.
var (
	letters = records.Declare(records.Spec[records.Instant]{Name: "letters", Key: "A{id}", Due: records.Instant.Time})
	parcels = records.Declare(records.Spec[records.Instant]{Name: "parcels", Key: "B{id}", Due: records.Instant.Time})
	tickets = records.Declare(records.Spec[records.Instant]{Name: "tickets", Key: "C{id}", Expires: records.Instant.Time})
)

type kind = *records.Kind[records.Instant]

// A process is a store, with a clock that begins at noon and stands still.
type process struct {
	storetest.Store
	ahead atomic.Int64
	log   bytes.Buffer // to read once it has stopped

	mu     sync.Mutex
	served []uint64
}

func newProcess(t *testing.T, location string) *process {
	return &process{Store: storetest.Open(t, location)}
}

// run serves each kind by finish, unless it is given a job.
func (p *process) run(jobs map[records.Timer]schedule.Job) (stop func()) {
	all := map[records.Timer]schedule.Job{letters: {Do: p.finish(letters)}, parcels: {Do: p.finish(parcels)}}
	maps.Copy(all, jobs)
	ctx, cancel := context.WithCancel(p.T.Context())
	var running sync.WaitGroup
	running.Go(func() {
		schedule.Run(ctx, schedule.Options{
			DB: p.DB, Jobs: all, Log: slog.New(slog.NewTextHandler(&p.log, nil)),
			Now: func() time.Time { return noon.Add(time.Duration(p.ahead.Load())) },
		})
	})
	stop = func() { cancel(); running.Wait() }
	p.T.Cleanup(stop)
	return stop
}

func (p *process) finish(k kind) func(context.Context, records.Key) error {
	return func(ctx context.Context, key records.Key) error {
		p.mu.Lock()
		p.served = append(p.served, key.ID)
		p.mu.Unlock()
		return k.Update(ctx, p.DB, key, func(w records.Writer) error { return k.Delete(w, key) })
	}
}

func (p *process) add(k kind, due time.Time, ids ...uint64) {
	p.Do(func(w records.Writer) (err error) {
		for _, id := range ids {
			err = errors.Join(err, k.Put(w, records.Key{ID: id}, records.InstantOf(due)))
		}
		return err
	})
}

func (p *process) has(k kind, id uint64) bool { return p.Value(k.Raw(records.Key{ID: id})) != nil }

func (p *process) awaitGone(k kind, ids ...uint64) {
	p.T.Helper()
	for _, id := range ids {
		testkit.Eventually(p.T, fmt.Sprint(k, " has lost ", id), func() bool { return !p.has(k, id) })
	}
}

func upTo(n uint64) (ids []uint64) {
	for id := range n {
		ids = append(ids, id+1)
	}
	return ids
}

func TestEachRecordIsServedOnceAndOnlyWhenItIsDue(t *testing.T) {
	t.Parallel()
	p := newProcess(t, storetest.File(t))
	for _, k := range []kind{letters, tickets} {
		p.add(k, noon, upTo(20)...)
		p.add(k, noon.Add(1), 21)
	}
	stop := p.run(nil)
	p.awaitGone(letters, upTo(20)...)
	p.awaitGone(tickets, upTo(20)...)
	storetest.Expect(t, "those not yet due are there", p.has(letters, 21) && p.has(tickets, 21), true)
	p.ahead.Store(1)
	p.awaitGone(letters, 21)
	p.awaitGone(tickets, 21)
	stop()
	storetest.Expect(t, "served", slices.Sorted(slices.Values(p.served)), upTo(21))
}

func TestAJobThatFailsOrPausesIsCalledAgain(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		err    error
		logged bool
	}{
		"a failure":            {errors.New("no stamp"), true},
		"a pause":              {schedule.Pause{}, false},
		"a pause with a cause": {schedule.Pause{Cause: errors.New("no stamp")}, true},
	} {
		p := newProcess(t, storetest.File(t))
		p.add(letters, noon, 1)
		var calls atomic.Int32
		stop := p.run(map[records.Timer]schedule.Job{letters: {Do: func(ctx context.Context, key records.Key) error {
			if calls.Add(1) == 1 {
				return test.err
			}
			return p.finish(letters)(ctx, key)
		}}})
		p.awaitGone(letters, 1)
		stop()
		storetest.Expect(t, name+" is logged", strings.Contains(p.log.String(), `records=letters error="no stamp"`), test.logged)
	}
}

func TestAPausedRecordWaitsWhileTheOthersAreServed(t *testing.T) {
	t.Parallel()
	p := newProcess(t, storetest.File(t))
	p.add(letters, noon, upTo(30)...)
	var calls atomic.Int32
	stop := p.run(map[records.Timer]schedule.Job{letters: {Do: func(ctx context.Context, key records.Key) error {
		if key.ID == 1 {
			calls.Add(1)
			return schedule.Pause{For: time.Hour}
		}
		return p.finish(letters)(ctx, key)
	}}})
	p.awaitGone(letters, upTo(30)[1:]...)
	stop()
	storetest.Expect(t, "calls for the paused one", calls.Load(), 1)
}

func TestOneLineDelaysNoOther(t *testing.T) {
	t.Parallel()
	for name, stuck := range map[string]bool{"a backlog that never ends": false, "stuck jobs": true} {
		t.Run(name, func(t *testing.T) {
			p, release := newProcess(t, storetest.File(t)), make(chan struct{})
			defer close(release)
			p.add(letters, noon.Add(-time.Hour), upTo(100)...)
			var calls atomic.Int32
			p.run(map[records.Timer]schedule.Job{letters: {Do: func(context.Context, records.Key) error {
				if calls.Add(1); stuck {
					<-release
				}
				return nil
			}}})
			testkit.Eventually(t, "the line is full", func() bool { return calls.Load() >= 8 })
			p.add(parcels, noon, 1)
			p.add(tickets, noon, 1)
			p.awaitGone(parcels, 1)
			p.awaitGone(tickets, 1)
			if stuck {
				storetest.Expect(t, "jobs begun", calls.Load(), 8)
			}
		})
	}
}

func TestAStopLetsAJobFinish(t *testing.T) {
	t.Parallel()
	p, begun, stopping := newProcess(t, storetest.File(t)), make(chan struct{}), make(chan struct{})
	p.add(letters, noon, 1)
	ctx, stop := context.WithCancel(t.Context())
	context.AfterFunc(ctx, func() { close(stopping) })
	go func() { <-begun; stop() }()
	job := schedule.Job{Do: func(ctx context.Context, key records.Key) error {
		close(begun)
		<-stopping
		return p.finish(letters)(ctx, key)
	}}
	schedule.Run(ctx, schedule.Options{DB: p.DB, Log: slog.Default(), Now: time.Now, Jobs: map[records.Timer]schedule.Job{letters: job, parcels: job}})
	storetest.Expect(t, "the letter is left", p.has(letters, 1), false)
}

// watch returns a job, and the ids that it heard of at its latest look.
func watch(t *testing.T) (schedule.Job, func() []uint64) {
	var latest atomic.Pointer[[]uint64]
	job := schedule.Job{Watch: func(overdue []records.Overdue, err error) {
		if err != nil {
			t.Error(err)
		}
		var ids []uint64
		for _, record := range overdue {
			ids = append(ids, record.Key.ID)
		}
		latest.Store(&ids)
	}}
	return job, func() []uint64 {
		latest.Store(nil)
		testkit.Eventually(t, "the next look", func() bool { return latest.Load() != nil })
		return *latest.Load()
	}
}

func TestAWatchHearsOnlyOfWhatIsLate(t *testing.T) {
	t.Parallel()
	p := newProcess(t, storetest.File(t))
	p.add(letters, noon.Add(-schedule.LookEvery), 1)
	p.add(letters, noon.Add(1-schedule.LookEvery), 2)
	job, nextLook := watch(t)
	p.run(map[records.Timer]schedule.Job{letters: job})
	storetest.Expect(t, "late", nextLook(), []uint64{1})
}

func TestOfTwoProcessesBothWatchAndOneServes(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	first, second := newProcess(t, url), newProcess(t, url)
	first.add(parcels, noon.Add(-time.Hour), 1)
	first.add(letters, noon, 1, 2)
	// Letter 1 stays due, so that the first process goes on renewing its lease.
	unheard := schedule.Job{Watch: func([]records.Overdue, error) {}}
	stopFirst := first.run(map[records.Timer]schedule.Job{parcels: unheard, letters: {Do: func(ctx context.Context, key records.Key) error {
		if key.ID == 1 {
			return schedule.Pause{For: time.Hour}
		}
		return first.finish(letters)(ctx, key)
	}}})
	first.awaitGone(letters, 2)

	job, nextLook := watch(t)
	second.run(map[records.Timer]schedule.Job{parcels: job})
	for range 2 {
		storetest.Expect(t, "what the second hears of", nextLook(), []uint64{1})
	}
	storetest.Expect(t, "the second has left the letter alone", first.has(letters, 1), true)
	stopFirst()
	second.awaitGone(letters, 1)
}

func TestRecordsWhoseJobFailsOrPanicsLetTheOthersPass(t *testing.T) {
	t.Parallel()
	p := newProcess(t, storetest.File(t))
	p.add(letters, noon, upTo(301)...) // more than are served in a second
	p.run(map[records.Timer]schedule.Job{letters: {Do: func(ctx context.Context, key records.Key) error {
		if key.ID == 1 {
			panic("on purpose")
		} else if key.ID <= 300 {
			return errors.New("on purpose")
		}
		return p.finish(letters)(ctx, key)
	}}})
	p.awaitGone(letters, 301)
}
