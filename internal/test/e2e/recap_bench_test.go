package e2e

import (
	"flag"
	"runtime"
	"slices"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"memorybot/internal/calendar"
	"memorybot/internal/discord"
	"memorybot/internal/fakediscord"
	"memorybot/internal/match"
	"memorybot/internal/recap"
	"memorybot/internal/records"
	"memorybot/internal/scores"
	"memorybot/internal/settings"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
	"memorybot/internal/test/testkit"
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
	timeMoves := func(when string) {
		reportMoves(b, r, here, when, r.Clock.Advance, func(moves int) bool { return moves >= 600 })
	}
	heap := func() float64 { // the stand-in's too, which keeps every message
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1e6
	}
	timeMoves("before")
	idle := heap()

	r.Clock.Advance(day)
	began := time.Now()
	time.Sleep(5 * time.Second)
	b.ReportMetric(heap()-idle, "MB-more-heap")
	timeMoves("during")
	for ; ; time.Sleep(time.Second) {
		due, err := recap.Records.Overdue(b.Context(), r.Bot.Store.Records(), r.Clock.Now(), 1)
		if testkit.Must(b, err); len(due) == 0 {
			break
		}
	}
	b.ReportMetric(time.Since(began).Seconds(), "s-to-serve-all")
	timeMoves("after")
	if stats := r.Stats(); stats.Calls[fakediscord.PostInChannel] != *recapPosts || stats.OverRate > 0 {
		b.Errorf("%d calls for %d posts, and %d over the rate", stats.Calls[fakediscord.PostInChannel], *recapPosts, stats.OverRate)
	}
}

// reportMoves has a member play until done, and reports how long the moves took. Each is followed by a wait.
func reportMoves(b *testing.B, r *rig.Rig, here *fakediscord.Channel, when string, wait func(time.Duration), done func(moves int) bool) {
	var took []time.Duration
	for ann := r.Member("Ann"); len(took) == 0 || !done(len(took)); {
		g := r.Follow(ann.Type(here, "/memory start mode:solo size:3x4"))
		for !g.Board.Complete() {
			began := time.Now()
			_, err := g.Flip(b.Context(), ann, play.Pressing, g.Next())
			testkit.Must(b, err)
			took = append(took, time.Since(began))
			wait(r.Options.RevealDelay)
		}
	}
	slices.Sort(took)
	b.ReportMetric(took[len(took)/2].Seconds()*1000, "p50-ms-"+when)
	b.ReportMetric(took[len(took)*99/100].Seconds()*1000, "p99-ms-"+when)
}

// seedRecaps spreads the servers that played evenly among the silent ones, and returns a channel of one.
func seedRecaps(b *testing.B, r *rig.Rig) (here *fakediscord.Channel) {
	now, db := r.Clock.Now(), r.Bot.Store.Records()
	var group errgroup.Group
	group.SetLimit(512)
	var guild records.GuildID
	for i, every := 0, *recapServers / *recapPosts; i < *recapServers; i++ {
		played := i%every == 0 && i/every < *recapPosts
		if guild++; played {
			here = r.NewGuild(fakediscord.GuildOptions{}).NewChannel("general")
			here.SetBotAccess(true)
			guild = records.GuildID(here.Guild.ID)
			r.Glance() // leaves room for the silent servers' ids
		}
		id, channel := guild, discord.ChannelID(here.ID)
		group.Go(func() error {
			err := recap.Update(b.Context(), db, id, now, func(stored *recap.Recap, server settings.Server, _ scores.Summary) {
				*stored = recap.Recap{Channel: channel, Due: records.InstantOf(server.Midnight(server.Today(now) + 1))}
			})
			if err != nil || !played {
				return err
			}
			return match.Update(b.Context(), db, match.RoomID{Guild: id}, func(w records.Writer) error {
				result := scores.Daily{Day: calendar.DayOf(now.UTC()), Turns: 17, Par: 16, Streak: 1, At: now}
				return scores.RecordDaily(w, id, scores.Person{ID: 7, Name: "Bob"}, result)
			})
		})
	}
	testkit.Must(b, group.Wait())
	return here
}
