// Package retention forgets the servers that no longer have the bot, and where
// nobody has played for a long time. Whatever is in doubt is kept.
package retention

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"time"

	"memorybot/internal/calendar"
	"memorybot/internal/clock"
	"memorybot/internal/discord"
	"memorybot/internal/records"
	"memorybot/internal/records/kv"
)

// The spans without play after which a server is forgotten.
const (
	DefaultSpan  = clock.Year
	ShortestSpan = clock.Day
	// Never keeps every server.
	Never time.Duration = -1
)

const firstRetry, longestRetry = 5 * time.Second, 6 * time.Hour

// look is the search for servers to forget.
type look struct {
	Application discord.ApplicationID `cbor:"1,keyasint"` // whose bot last finished one
	Next        records.Instant       `cbor:"2,keyasint"`
	Retry       time.Duration         `cbor:"3,keyasint,omitempty"` // the last pause after a failure
}

// Looks holds the one look. Its job is [Keeper.Look].
var Looks = records.Declare(records.Spec[look]{Name: "retention", Key: "f", Due: func(l look) time.Time { return l.Next.Time() }})

// Keeper notes when each server plays, and forgets those that are gone. Its exported fields are all required.
type Keeper struct {
	DB     records.DB
	Client *discord.Client
	Log    *slog.Logger
	Now    func() time.Time
	Span   time.Duration
	// Application must be set before Look runs.
	Application discord.ApplicationID

	mu      sync.Mutex
	day     calendar.Day
	noted   map[records.GuildID]bool // on that day
	unsaved []records.GuildID
	news    chan struct{} // wakes Run
}

// Look looks for servers to forget, and has the next look follow in a day.
func (k *Keeper) Look(ctx context.Context, key records.Key) error {
	l, err := Looks.Get(records.Latest(ctx, k.DB), key)
	if err != nil {
		return err
	}
	if k.Span == Never { // tomorrow the job may fall to a replica with another span
		return Looks.Change(ctx, k.DB, key, func(l *look) { l.Next, l.Retry = records.InstantOf(k.Now().Add(clock.Day)), 0 })
	}
	// Another application's list says nothing of these servers, so then the count begins anew.
	if err = k.look(discord.Background(ctx), l.Application != k.Application); err != nil && ctx.Err() == nil {
		k.Log.Warn("could not finish looking for servers to forget; will try again", "error", err)
	}
	return Looks.Change(ctx, k.DB, key, func(l *look) {
		if err == nil {
			*l = look{Application: k.Application, Next: records.InstantOf(k.Now().Add(clock.Day))}
			return
		}
		l.Retry = min(max(firstRetry, 2*l.Retry), longestRetry)
		l.Next = records.InstantOf(k.Now().Add(l.Retry))
	})
}

// look makes no call to Discord while every server has a recent date. It dates
// the others by Discord's clock if that is later, since a host can boot in 1970.
func (k *Keeper) look(ctx context.Context, anew bool) error {
	r := records.Latest(ctx, k.DB)
	servers, err := records.Servers(r)
	if err != nil {
		return err
	}
	cutoff := calendar.DayOf(k.Now().Add(-k.Span).UTC()) // the first day whose play still keeps a server
	var undated, quiet []records.GuildID
	for some := range slices.Chunk(servers, records.Batch) {
		found, err := lastPlayed.FindAll(r, keysOf(some)...)
		if err != nil {
			return err
		}
		for _, server := range found {
			if anew || server.Value.Day == 0 {
				undated = append(undated, server.Key.Guild)
			} else if server.Value.Day < cutoff {
				quiet = append(quiet, server.Key.Guild)
			}
		}
	}
	if len(undated) > 0 {
		var now time.Time
		if now, err = k.Client.ServerTime(ctx); err == nil {
			err = k.startCount(ctx, max(calendar.DayOf(now.UTC()), calendar.DayOf(k.Now().UTC())), undated)
		}
	}
	if err != nil || len(quiet) == 0 {
		return err
	}
	return k.forgetRemoved(ctx, quiet, cutoff)
}

func (k *Keeper) forgetRemoved(ctx context.Context, quiet []records.GuildID, cutoff calendar.Day) error {
	list := k.Client.Guilds()
	present, err := list.All(ctx)
	if err != nil {
		return err
	}
	forgotten := 0
	defer func() {
		if forgotten > 0 { // no ids: the log would outlive the deletion
			k.Log.Info("forgot servers that no longer have the bot", "servers", forgotten, "unplayed_since_before", cutoff.String())
		}
	}()
	for _, guild := range quiet {
		if _, found := slices.BinarySearch(present, discord.GuildID(guild)); found {
			continue
		}
		switch done, err := k.forgetIfStillGone(ctx, list, guild, cutoff); {
		case errors.Is(err, kv.ErrNewer):
			k.Log.Warn("a server could not be forgotten whole", "guild", guild, "error", err)
		case err != nil:
			return err
		case done:
			forgotten++
		}
	}
	return nil
}

// forgetIfStillGone checks both facts again, since a long look leaves time to add the bot, or to play.
func (k *Keeper) forgetIfStillGone(ctx context.Context, list *discord.GuildList, guild records.GuildID, cutoff calendar.Day) (bool, error) {
	if back, err := list.Has(ctx, discord.GuildID(guild)); back || err != nil {
		return false, err
	}
	key := records.Key{Guild: guild}
	if last, err := lastPlayed.Get(records.Latest(ctx, k.DB), key); last.Day == 0 || last.Day >= cutoff || err != nil {
		return false, err
	}
	return true, records.Erase(ctx, k.DB, key, k.Now())
}
