// Package engine takes any request from its arrival to its answer, and knows no feature.
//
// A request is admitted or refused at once. A move then joins its room's queue,
// where it becomes one transaction that stores the move, its point, and every
// call to Discord that follows from it. Only then does the answer go out.
// Whatever is left to do is in the store, so a restart or another replica
// simply carries on.
package engine

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"golang.org/x/time/rate"

	"memorybot/internal/bug"
	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/match"
	"memorybot/internal/metrics"
	"memorybot/internal/records"
	"memorybot/internal/records/kv"
)

// drainTime is how long a stop waits for the work under way.
const drainTime = 4 * time.Second

// Route is how to serve a request: by a Move, or else by a Query.
type Route struct {
	// Move runs in a transaction on Room, after the moves that came before it.
	Move match.Move
	Room match.RoomID
	// Load, if set, reads from the store what Move needs, just before it runs.
	Load func(context.Context) error
	// Patient says that Load may wait for seconds. It then runs before the request
	// joins its room's queue, where later requests may get ahead of it.
	Patient bool
	// Brisk says that the button may be pressed right after another brisk one, as
	// one card after another. Any other such press is half of a double tap.
	Brisk bool

	// Fleeting, if set, says whether a refusal is to remove itself once it has been read.
	Fleeting func(context.Context) bool

	// Query is for whatever changes no room. It runs on a goroutine of its own, and its context ends with the answer.
	Query func(context.Context) (discord.Response, error)

	// The likely answer, in case it must be deferred before it is known.
	Expect  discord.ResponseKind
	Private bool
}

// Options are all required.
type Options struct {
	DB      records.DB
	Client  *discord.Client
	Texts   *i18n.Catalogue
	Metrics *metrics.Metrics
	Log     *slog.Logger

	Now       func() time.Time // the time by which games are played
	Pace      match.Pace
	RateLimit int // requests a second for each member; zero is no limit
	// Replicated says that other processes may take moves in the same rooms.
	Replicated bool

	Draw func(*i18n.Printer, *match.Snapshot) discord.Message
	// Route must not block. It may fail with an *i18n.Refusal.
	Route func(*discord.Interaction) (Route, error)
	// Connected returns nil while interactions can reach the process.
	Connected func() error
}

// Engine serves one process's requests. It is safe for concurrent use.
type Engine struct {
	Options
	admission *admission
	queues    *queues
	tasks     *tasks
	edits     *edits
	ages      ages
	outages   outages
	// storeTrouble keeps an outage from flooding the log.
	storeTrouble rate.Sometimes
}

// New returns an engine that is ready to receive. Call Stop when it is done.
func New(options Options) *Engine {
	e := &Engine{
		Options: options, admission: newAdmission(options.RateLimit), tasks: newTasks(), edits: newEdits(),
		outages: outages{now: options.Now}, storeTrouble: rate.Sometimes{Interval: 10 * time.Second},
	}
	e.queues = newQueues(e)
	return e
}

// Stop hides every reveal and finishes the answers under way. What it leaves is in the store.
func (e *Engine) Stop() {
	e.admission.close()
	e.queues.stop()
	e.tasks.close(drainTime)
}

// Receive is the one entry for both transports. It never blocks.
func (e *Engine) Receive(in *discord.Interaction, respond discord.Responder) {
	r := &request{Interaction: in, engine: e, respond: respond, arrived: e.Now()}
	r.sent = in.Received.Add(-e.ages.of(in.ID, r.arrived))
	if err := bug.Catch(func() (err error) { r.Route, err = e.Route(in); return err }); err != nil {
		r.Route = Route{Query: fails(err), Expect: discord.Reply, Private: true}
	}
	if r.Move == nil {
		r.Room = match.Anywhere.Room(in)
	}
	var err error
	if r.leave, err = e.admission.enter(in, r.Room); errors.Is(err, errRepeated) {
		r.end(metrics.Duplicate)
		return
	} else if err != nil {
		e.serve(r, fails(err))
		return
	}
	r.deferIfSlow()
	switch {
	case r.Patient:
		e.tasks.start(func(ctx context.Context) { e.loadFirst(ctx, r) })
	case r.Move != nil, in.Kind == discord.KindComponent: // a room judges every press for a double tap
		e.queues.submit(r)
	default:
		e.serve(r, r.Query)
	}
}

func (e *Engine) loadFirst(ctx context.Context, r *request) {
	if err := bug.Catch(func() error { return r.Load(ctx) }); err != nil {
		e.serve(r, fails(err))
		return
	}
	r.Load = nil
	e.queues.submit(r)
}

type query = func(context.Context) (discord.Response, error)

func fails(err error) query {
	return func(context.Context) (discord.Response, error) { return discord.Response{}, err }
}

// serve answers a request with what a query gives, or with why it failed.
func (e *Engine) serve(r *request, q query) {
	e.tasks.start(func(ctx context.Context) {
		ctx, answered := context.WithCancel(ctx)
		defer answered()
		if !r.abandoned(ctx) {
			_, _ = r.answer(ctx, q) // it logs a failure, and nothing else depends on it
		}
	})
}

// LogFailure logs an error that is no member's fault, but the store's only now and then.
func (e *Engine) LogFailure(err error) {
	switch p, panicked := errors.AsType[*bug.Error](err); {
	case panicked:
		e.Log.Error("a bug ended one request", "error", err, "stack", p.Stack)
	case discord.Rejected(err):
		e.Log.Warn("Discord refused to show an answer", "error", err)
	case errors.Is(err, kv.ErrNewer):
		e.storeTrouble.Do(func() { e.Log.Warn("left alone what a later release stored; upgrade this process", "error", err) })
	default:
		e.storeTrouble.Do(func() { e.Log.Error("the database failed; moves are refused until it works again", "error", err) })
	}
}
