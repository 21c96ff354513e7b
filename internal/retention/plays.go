package retention

import (
	"cmp"
	"context"
	"slices"
	"time"

	"memorybot/internal/calendar"
	"memorybot/internal/clock"
	"memorybot/internal/records"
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
		err := lastPlayed.Update(ctx, k.DB, keys[0], func(w records.Writer) (err error) {
			for _, key := range keys {
				err = cmp.Or(err, lastPlayed.Put(w, key, played{day}))
			}
			return err
		})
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
	}
}

// Run asks for a look at once, since the span may be a new one. It saves what is noted
// until ctx ends, and then once more. It logs no failure of the store, since the moves do.
func (k *Keeper) Run(ctx context.Context) {
	for asked := k.Span == Never; ctx.Err() == nil; _ = clock.Sleep(ctx, schedule.LookEvery) {
		asked = asked || Looks.Change(ctx, k.DB, records.Key{}, func(l *look) { l.Next = records.FirstInLine }) == nil
		k.save(ctx)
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
