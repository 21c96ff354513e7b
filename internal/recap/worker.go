package recap

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"memorybot/internal/clock"
	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/storage"
)

const (
	lookEvery = 500 * time.Millisecond
	// atOnce is how many servers are served side by side. It fills the background
	// rate while a call takes up to 400 ms, and bounds the posts that a crash can lose.
	atOnce = 8
	// serversASecond keeps a long run of silent servers from taking the store away from moves.
	serversASecond = 250
	// One process serves all recaps, so that replicas do not multiply the rate of
	// calls. The lease is for that alone: no post depends on it to be made only once.
	leaseTerm, renewAfter = 3 * time.Second, time.Second
	// stopGrace is how long a stop waits to learn the fate of the calls under way.
	stopGrace = 2 * time.Second

	firstPause, mostDoublings = 250 * time.Millisecond, 8
	// longestRepeatPause leaves room for many tries within a nonce's lifetime.
	longestRepeatPause = 4 * time.Second
)

// Options are all required.
type Options struct {
	Store  *storage.Store
	Client *discord.Client
	Log    *slog.Logger
	Now    func() time.Time
	// Draw makes a post. A day, week or month with no players has no part in it.
	Draw func(i18n.Locale, storage.Summary) discord.Message
}

type worker struct {
	Options
	id        uint64
	leasedAt  time.Time // zero without the lease
	serving   map[storage.GuildID]bool
	leftAlone map[storage.GuildID]bool // a newer release wrote what they need
	results   chan result
	turns     *rate.Limiter
	warn      rate.Sometimes
}

type result struct {
	guild storage.GuildID
	err   error
}

// Run serves the recaps that are due, in turn, until ctx ends.
func Run(ctx context.Context, options Options) {
	w := &worker{
		Options: options, id: rand.Uint64(), results: make(chan result), warn: rate.Sometimes{Interval: time.Minute},
		serving: map[storage.GuildID]bool{}, leftAlone: map[storage.GuildID]bool{}, turns: rate.NewLimiter(serversASecond, atOnce),
	}
	finishing, abandon := context.WithCancel(discord.Background(context.WithoutCancel(ctx)))
	defer abandon()
	ticker := time.NewTicker(lookEvery)
	defer ticker.Stop()
	for ctx.Err() == nil {
		guilds, err := w.nextInLine(ctx)
		if err != nil && ctx.Err() == nil {
			w.warn.Do(func() { w.Log.Warn("could not look for recaps that are due", "error", err) })
		}
		for _, guild := range guilds {
			w.serving[guild] = true
			go func() { w.results <- result{guild, w.serve(ctx, finishing, guild)} }()
		}
		select {
		case r := <-w.results:
			w.collect(r)
		case <-ticker.C:
		case <-ctx.Done():
		}
	}
	defer time.AfterFunc(stopGrace, abandon).Stop()
	for len(w.serving) > 0 {
		w.collect(<-w.results)
	}
	_ = w.resign(finishing) // otherwise the lease runs out
}

// collect takes a result, and any others that are waiting.
func (w *worker) collect(r result) {
	for {
		delete(w.serving, r.guild)
		if errors.Is(r.err, storage.ErrNewer) {
			w.leftAlone[r.guild] = true
			w.Log.Warn("a recap is left alone", "guild", r.guild, "error", r.err)
		}
		select {
		case r = <-w.results:
		default:
			return
		}
	}
}

// nextInLine returns the servers to begin on. It holds the lease while any is due.
func (w *worker) nextInLine(ctx context.Context) ([]storage.GuildID, error) {
	now := w.Now()
	due, err := w.Store.DueRecaps(ctx, now, atOnce+len(w.leftAlone))
	if err != nil {
		return nil, err
	}
	due = slices.DeleteFunc(due, func(guild storage.GuildID) bool { return w.serving[guild] || w.leftAlone[guild] })
	if len(due)+len(w.serving) == 0 {
		return nil, w.resign(ctx)
	}
	if now.Sub(w.leasedAt).Abs() >= renewAfter {
		w.leasedAt = time.Time{}
		if held, err := w.Store.LeaseRecaps(ctx, w.id, now, leaseTerm); !held {
			return nil, err
		}
		w.leasedAt = now
	}
	return due[:min(len(due), atOnce-len(w.serving))], nil
}

func (w *worker) resign(ctx context.Context) error {
	if w.leasedAt.IsZero() {
		return nil
	}
	w.leasedAt = time.Time{}
	_, err := w.Store.LeaseRecaps(ctx, w.id, w.Now(), 0)
	return err
}

// serve makes a server's calls until its recap is no longer due. When ctx ends
// it begins no more, and ends the one under way with finishing.
func (w *worker) serve(ctx, finishing context.Context, guild storage.GuildID) error {
	for w.turns.Wait(ctx) == nil {
		pause, due, err := w.step(finishing, guild)
		if err != nil && !errors.Is(err, storage.ErrNewer) && ctx.Err() == nil {
			w.warn.Do(func() { w.Log.Warn("could not store a recap", "guild", guild, "error", err) })
			pause = time.Second
		}
		if clock.Sleep(ctx, pause) != nil || !due {
			return err
		}
	}
	return nil
}

// step makes at most one task's calls, and returns how long to wait before the next.
func (w *worker) step(ctx context.Context, guild storage.GuildID) (pause time.Duration, due bool, err error) {
	var next task
	err = w.Store.UpdateRecap(ctx, guild, w.Now(), func(r *storage.Recap, settings storage.Settings, summary storage.Summary) {
		next = nil
		if now := w.Now(); settings.Today(now) == summary.Yesterday.From+1 {
			next = nextTask(r, settings, summary, now)
		}
	})
	if err != nil || next == nil {
		return 0, false, err
	}
	failure := next.run(ctx, &w.Options, discord.GuildID(guild))
	var final bool
	err = w.Store.UpdateRecap(ctx, guild, w.Now(), func(r *storage.Recap, _ storage.Settings, _ storage.Summary) {
		pause, due = 0, true
		if final = next.note(r, failure); final {
			r.Failures = 0
			r.Wake() // in case another process has put it off meanwhile
			return
		}
		backOff := firstPause << min(r.Failures, mostDoublings)
		r.Failures++
		if r.Claim.Tries > 0 { // at the back of a long line its nonce would lapse
			pause = max(min(backOff, longestRepeatPause), min(discord.RetryAfter(failure), discord.NonceLifetime))
		} else {
			r.Due, due = w.Now().Add(max(backOff, discord.RetryAfter(failure))), false
		}
	})
	if final && failure != nil {
		w.Log.Info("Discord refused a part of a recap", "guild", guild, "error", failure)
	} else if failure != nil {
		w.warn.Do(func() { w.Log.Warn("a call for a recap failed", "guild", guild, "error", failure) })
	}
	return pause, due && err == nil, err
}
