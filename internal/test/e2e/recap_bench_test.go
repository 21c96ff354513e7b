package e2e

import (
	"flag"
	"runtime"
	"slices"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
	"memorybot/internal/test/testkit"
	"memorybot/storage"
)

var (
	recapServers = flag.Int("recap-servers", 100_000, "the servers in BenchmarkMidnight")
	recapPosts   = flag.Int("recap-posts", 500, "how many of them played yesterday")
)

// BenchmarkMidnight makes every server's recap due at once, at 50 ms to Discord,
// while a member plays in one of them. Run it with -benchtime 1x.
func BenchmarkMidnight(b *testing.B) {
	r := rig.Start(b, rig.Options{Discord: fakediscord.Options{GlobalRate: 50}})
	here := seedRecaps(b, r)
	r.SetLatency(50 * time.Millisecond)
	ann := r.Member("Ann")
	var heap uint64
	playWhile := func(unit string, more func(moves int) bool) {
		var took []time.Duration
		for heap = 0; more(len(took)); {
			g := r.Follow(ann.Type(here, "/memory start mode:solo size:3x4"))
			for !g.Board.Complete() {
				began := time.Now()
				_, err := g.Flip(b.Context(), ann, play.Pressing, g.Next())
				testkit.Must(b, err)
				took = append(took, time.Since(began))
				r.Clock.Advance(r.Options.RevealDelay)
			}
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			heap = max(heap, stats.HeapAlloc)
		}
		slices.Sort(took)
		b.ReportMetric(took[len(took)/2].Seconds()*1000, "p50-ms-"+unit)
		b.ReportMetric(took[len(took)*99/100].Seconds()*1000, "p99-ms-"+unit)
		b.ReportMetric(float64(heap)/1e6, "heap-MB-"+unit)
	}
	playWhile("before", func(moves int) bool { return moves < 300 })

	r.Clock.Advance(day)
	began := time.Now()
	playWhile("during", func(int) bool {
		due, err := r.Bot.Store.DueRecaps(b.Context(), r.Clock.Now(), 1)
		testkit.Must(b, err)
		return len(due) > 0
	})
	b.ReportMetric(time.Since(began).Seconds(), "s-to-serve-all")
	if stats := r.Stats(); stats.Calls[fakediscord.PostInChannel] != *recapPosts || stats.OverRate > 0 {
		b.Errorf("%d calls for %d posts, and %d over the rate", stats.Calls[fakediscord.PostInChannel], *recapPosts, stats.OverRate)
	}
}

// seedRecaps spreads the servers that played evenly among the silent ones, and returns a channel of one.
func seedRecaps(b *testing.B, r *rig.Rig) (here *fakediscord.Channel) {
	now, store := r.Clock.Now(), r.Bot.Store
	var group errgroup.Group
	group.SetLimit(512)
	var guild storage.GuildID
	for i, every := 0, *recapServers / *recapPosts; i < *recapServers; i++ {
		played := i%every == 0 && i/every < *recapPosts
		if guild++; played {
			here = r.NewGuild(fakediscord.GuildOptions{}).NewChannel("general")
			here.SetBotAccess(true)
			guild = storage.GuildID(here.Guild.ID)
			r.Glance() // leaves room for the silent servers' ids
		}
		id, channel := guild, storage.ChannelID(here.ID)
		group.Go(func() error {
			err := store.UpdateRecap(b.Context(), id, now, func(recap *storage.Recap, settings storage.Settings, _ storage.Summary) {
				*recap = storage.Recap{Channel: channel, Due: settings.Midnight(settings.Today(now) + 1)}
			})
			if err != nil || !played {
				return err
			}
			return store.Update(b.Context(), storage.RoomID{Guild: id}, func(tx *storage.Tx) error {
				result := storage.Daily{Day: storage.DayOf(now.UTC()), Turns: 17, Par: 16, Streak: 1, At: now}
				return tx.RecordDaily(id, storage.Person{ID: 7, Name: "Bob"}, result)
			})
		})
	}
	testkit.Must(b, group.Wait())
	return here
}
