// Package schedule serves every record whose due time has come, and knows no feature.
//
// Each kind of record has a line of its own, so that a backlog in one delays no
// other. The due times are in the store, so a restart simply carries on.
package schedule

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"memorybot/internal/bug"
	"memorybot/internal/clock"
	"memorybot/internal/records"
)

const (
	// LookEvery is how often each line is read. A timer would not do, since the bot's clock can be moved.
	LookEvery = 500 * time.Millisecond
	// atOnce is how many records of a kind are served side by side. It fills the background
	// rate while a call to Discord takes up to 400 ms, and bounds the posts that a crash can lose.
	atOnce = 8
	// perSecond keeps a long line from taking the store away from moves.
	perSecond = 250
	// watchBatch bounds the work that one look hands to a Watch, as after a long outage.
	watchBatch = 512
	// One process does all jobs, so that replicas do not multiply the rate of calls.
	// The lease is for that alone: no job may depend on it to act only once.
	leaseName, leaseTerm, renewAfter = "schedule", 3 * time.Second, time.Second
	longestRest                      = 30 * time.Second
	// stopGrace is how long a stop waits for the jobs under way.
	stopGrace = 2 * time.Second
)

// A Job serves one kind of record, by Do or else by Watch.
type Job struct {
	// Do is called, in one process, until the record is put off or deleted. It must
	// allow for a record that has changed meanwhile, or is damaged.
	Do func(context.Context, records.Key) error
	// Watch is told of each look, in every process, and must not block. It is for records
	// that have timers of their own, and so hears only of those that are [LookEvery] late.
	Watch func([]records.Overdue, error)
}

// Pause is an error by which Do keeps a record's place at the head of the line, and is called
// again after so long. After any other the record rests, longer each time, and lets the others pass.
type Pause struct {
	For   time.Duration
	Cause error // to log, or nil
}

func (p Pause) Error() string { return "paused for " + p.For.String() }

// Options are all required.
type Options struct {
	DB   records.DB
	Log  *slog.Logger
	Now  func() time.Time
	Jobs map[records.Timer]Job // one for each kind with a records.Spec.Due
}

type scheduler struct {
	Options
	finishing context.Context // lasts stopGrace longer than Run's
	warn      rate.Sometimes

	mu       sync.Mutex
	leasedAt time.Time // by the real clock; zero without the lease
}

// Run serves what is due until ctx ends.
func Run(ctx context.Context, options Options) {
	finishing, abandon := context.WithCancel(context.WithoutCancel(ctx))
	defer abandon()
	context.AfterFunc(ctx, func() { time.AfterFunc(stopGrace, abandon) })
	s := &scheduler{Options: options, finishing: finishing, warn: rate.Sometimes{Interval: time.Minute}}
	var lines sync.WaitGroup
	for _, kind := range records.Timers() {
		switch job := s.Jobs[kind]; {
		case job.Watch != nil:
			lines.Go(func() { s.watch(ctx, kind, job) })
		case kind.Expires():
			job.Do = func(ctx context.Context, key records.Key) error { return kind.Expire(ctx, s.DB, key, s.Now()) }
			fallthrough
		case job.Do != nil:
			lines.Go(func() { s.serve(ctx, kind, job) })
		default:
			panic("no job serves the records of " + kind.String())
		}
	}
	if lines.Wait(); !s.leasedAt.IsZero() {
		_, _ = s.DB.Lease(finishing, leaseName, 0) // otherwise it runs out
	}
}

func (s *scheduler) look(ctx context.Context, kind records.Timer, by time.Time, limit int) (overdue []records.Overdue, err error) {
	err = bug.Catch(func() (err error) { overdue, err = kind.Overdue(ctx, s.DB, by, limit); return err })
	return overdue, err
}

func (s *scheduler) watch(ctx context.Context, kind records.Timer, job Job) {
	for ; ctx.Err() == nil; _ = clock.Sleep(ctx, LookEvery) {
		if overdue, err := s.look(ctx, kind, s.Now().Add(-LookEvery), watchBatch); ctx.Err() == nil {
			job.Watch(overdue, err)
		}
	}
}

// result is the end of a call of Do.
type result struct {
	key records.Key
	err error
}

// rest keeps a record from its job for a while. One that has not failed takes a
// short one too, or a job that left it due by mistake would be called without end.
type rest struct {
	until  time.Time
	length time.Duration // zero unless it has failed
}

type rests map[records.Key]rest

func (all rests) add(r result) {
	if _, paused := errors.AsType[Pause](r.err); paused {
		delete(all, r.key)
	} else if r.err != nil {
		length := min(max(time.Second, 2*all[r.key].length), longestRest)
		all[r.key] = rest{time.Now().Add(length), length}
	} else {
		all[r.key] = rest{until: time.Now().Add(LookEvery / 2)}
	}
}

// failing forgets the rests that are long over, and counts the records that rest after a failure.
func (all rests) failing() (count int) {
	for key, r := range all {
		if time.Since(r.until) > 2*r.length {
			delete(all, key)
		} else if r.length > 0 {
			count++
		}
	}
	return count
}

func (s *scheduler) serve(ctx context.Context, kind records.Timer, job Job) {
	serving, resting := map[records.Key]bool{}, rests{}
	done, turns := make(chan result, atOnce), rate.NewLimiter(perSecond, atOnce)
	collect := func(r result) {
		delete(serving, r.key)
		resting.add(r)
	}
	for ctx.Err() == nil {
		overdue, err := s.look(ctx, kind, s.Now(), atOnce+resting.failing())
		if s.note(ctx, kind, err); len(overdue)+len(serving) > 0 && s.leads(ctx) {
			for _, next := range overdue {
				if !serving[next.Key] && time.Now().After(resting[next.Key].until) && len(serving) < atOnce && turns.Wait(ctx) == nil {
					serving[next.Key] = true
					go func() { done <- s.do(ctx, kind, job, next.Key) }()
				}
			}
		}
		select {
		case r := <-done:
			for collect(r); len(done) > 0; {
				collect(<-done)
			}
		case <-time.After(LookEvery):
		case <-ctx.Done():
		}
	}
	for range serving {
		<-done
	}
}

func (s *scheduler) do(ctx context.Context, kind records.Timer, job Job, key records.Key) result {
	err := bug.Catch(func() error { return job.Do(s.finishing, key) }) // or the record would end each process that came to it
	pause, asked := errors.AsType[Pause](err)
	if !asked {
		pause.Cause = err
	}
	s.note(ctx, kind, pause.Cause)
	_ = clock.Sleep(ctx, pause.For)
	return result{key, err}
}

func (s *scheduler) note(ctx context.Context, kind records.Timer, err error) {
	if p, panicked := errors.AsType[*bug.Error](err); panicked {
		s.Log.Error("a bug ended one job", "records", kind.String(), "error", err, "stack", p.Stack)
	} else if err != nil && ctx.Err() == nil {
		s.warn.Do(func() {
			s.Log.Warn("could not do some work that is due; will try again", "records", kind.String(), "error", err)
		})
	}
}

// leads takes or renews the lease, and reports whether this process has it.
func (s *scheduler) leads(ctx context.Context) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if now := time.Now(); now.Sub(s.leasedAt) >= renewAfter {
		s.leasedAt = time.Time{}
		if held, _ := s.DB.Lease(ctx, leaseName, leaseTerm); held { // the next look tells of a failing store
			s.leasedAt = now
		}
	}
	return !s.leasedAt.IsZero()
}
