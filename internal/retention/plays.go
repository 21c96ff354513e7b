package retention

import (
	"context"
	"errors"
	"slices"
	"time"

	"memorybot/internal/calendar"
	"memorybot/internal/records"
	"memorybot/internal/records/kv"
	"memorybot/internal/schedule"
)

// played is the last day, in UTC, on which someone played in a server.
type played struct {
	Day calendar.Day `cbor:"1,keyasint"`
}

var lastPlayed = records.Declare(records.Spec[played]{
	Name: "last_played", Key: "g{server}o", Stage: records.Last,
	Lock: func(records.Key) []byte { return []byte("o") }, // one for all servers, which no move takes
})

func keysOf(guilds []records.GuildID) (keys []records.Key) {
	for _, guild := range guilds {
		keys = append(keys, records.Key{Guild: guild})
	}
	return keys
}

func (k *Keeper) setLastPlayed(ctx context.Context, day calendar.Day, guilds []records.GuildID) error {
	for keys := range slices.Chunk(keysOf(guilds), records.Batch) {
		var expected [][]byte
		for _, key := range keys {
			expected = append(expected, lastPlayed.Raw(key))
		}
		err := k.DB.Update(ctx, lastPlayed.LockOf(keys[0]), expected, func(w records.Writer) error {
			for _, key := range keys {
				old, err := lastPlayed.Get(w, key)
				if err == nil && old.Day != day {
					err = lastPlayed.Put(w, key, played{day})
				}
				if err != nil && !errors.Is(err, kv.ErrNewer) { // which is left alone
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// startCount dates servers that a look has found. One that was forgotten since
// then must not live on in its date, and only a check after the write can tell.
func (k *Keeper) startCount(ctx context.Context, day calendar.Day, guilds []records.GuildID) error {
	if err := k.setLastPlayed(ctx, day, guilds); err != nil {
		return err
	}
	for _, key := range keysOf(guilds) {
		forgotten, err := lastPlayed.IsAllOf(records.Latest(ctx, k.DB), key)
		if forgotten {
			err = lastPlayed.Erase(ctx, k.DB, key, k.Now())
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Note records a move, at a time by Discord's clock. That takes one write a day
// for each server, for which no move waits. It is safe for concurrent use.
func (k *Keeper) Note(guild records.GuildID, at time.Time) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if day := calendar.DayOf(at.UTC()); day != k.day || k.noted == nil {
		k.day, k.noted = day, map[records.GuildID]bool{}
	}
	if guild != 0 && !k.noted[guild] {
		k.noted[guild], k.unsaved = true, append(k.unsaved, guild)
		select {
		case k.news <- struct{}{}:
		default:
		}
	}
}

// Run asks for a look at once, since the span may be a new one. It saves what is noted
// until ctx ends, and then once more. It logs no failure of the store, since the moves do.
func (k *Keeper) Run(ctx context.Context) {
	k.mu.Lock()
	k.news = make(chan struct{}, 1)
	k.mu.Unlock()
	var asked bool
	for before := k.Now().UTC(); ctx.Err() == nil; {
		now := k.Now().UTC()
		if !asked || now.Before(before) { // a clock that is put back would put the look off
			asked = k.Span == Never || Looks.Change(ctx, k.DB, records.Key{}, func(l *look) { l.Next = records.FirstInLine }) == nil
		}
		before = now
		k.save(ctx)
		select {
		case <-k.news: // at once, or the date could come after its server is forgotten
		case <-time.After(schedule.LookEvery):
		case <-ctx.Done():
		}
	}
	last, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	k.save(last) // if it fails, the server's next move is noted afresh
}

func (k *Keeper) save(ctx context.Context) {
	k.mu.Lock()
	day, guilds := k.day, k.unsaved
	k.mu.Unlock()
	if k.setLastPlayed(ctx, day, guilds) == nil {
		k.mu.Lock()
		defer k.mu.Unlock()
		k.unsaved = k.unsaved[len(guilds):]
	}
}
