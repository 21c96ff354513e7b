package recap

import (
	"context"
	"log/slog"
	"time"

	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/records"
	"memorybot/internal/schedule"
	"memorybot/internal/scores"
	"memorybot/internal/settings"
)

const (
	firstPause, mostDoublings = 250 * time.Millisecond, 8
	// longestRepeatPause leaves room for many tries within a nonce's lifetime.
	longestRepeatPause = 4 * time.Second
)

// Poster makes the recaps' calls to Discord. All its fields are required.
type Poster struct {
	DB     records.DB
	Client *discord.Client
	Texts  *i18n.Catalogue
	Log    *slog.Logger
	Now    func() time.Time
}

// Serve makes the calls of a recap's next task, or puts it off if there is none.
func (p Poster) Serve(ctx context.Context, key records.Key) error {
	var next task
	err := Update(ctx, p.DB, key.Guild, p.Now(), func(r *Recap, server settings.Server, summary scores.Summary) {
		next = nil
		if now := p.Now(); server.Today(now) == summary.Yesterday.From+1 {
			next = nextTask(r, server, summary, now)
		}
	})
	if err != nil || next == nil {
		return err
	}
	failure := next.run(discord.Background(ctx), p, discord.GuildID(key.Guild))
	var final bool
	var pause time.Duration
	err = Update(ctx, p.DB, key.Guild, p.Now(), func(r *Recap, _ settings.Server, _ scores.Summary) {
		if final, pause = next.note(r, failure), 0; final {
			r.Failures, r.Due = 0, records.FirstInLine // in case another process has put it off meanwhile
			return
		}
		backOff := firstPause << min(r.Failures, mostDoublings)
		r.Failures++
		if r.Claim.Tries > 0 { // at the back of a long line its nonce would lapse
			pause = max(min(backOff, longestRepeatPause), min(discord.RetryAfter(failure), discord.NonceLifetime))
		} else {
			r.Due = records.InstantOf(p.Now().Add(max(backOff, discord.RetryAfter(failure))))
		}
	})
	if final && failure != nil {
		p.Log.Info("Discord refused a part of a recap", "guild", key.Guild, "error", failure)
		failure = nil
	}
	if err != nil {
		return err
	}
	return schedule.Pause{For: pause, Cause: failure}
}
