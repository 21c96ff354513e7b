package e2e

import (
	"cmp"
	"flag"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"memorybot/internal/calendar"
	"memorybot/internal/event"
	"memorybot/internal/event/when"
	"memorybot/internal/fakediscord"
	"memorybot/internal/race"
	"memorybot/internal/records"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
	"memorybot/internal/test/testkit"
)

var (
	eventServers = flag.Int("event-servers", 10_000, "the servers in BenchmarkEvents")
	eventLength  = flag.Duration("event-length", race.DefaultLength, "how long each of their events lasts")
)

// BenchmarkEvents starts an event in every server in the same minute, at 50 ms to
// Discord, while a member plays elsewhere. Run it with -benchtime 1x and -timeout 1h.
func BenchmarkEvents(b *testing.B) {
	r := rig.Start(b, rig.Options{Discord: fakediscord.Options{GlobalRate: 50}})
	channels, start := seedEvents(b, r)
	r.SetLatency(50 * time.Millisecond)
	here := r.Channel()
	reportMoves(b, r, here, "before", time.Sleep, func(moves int) bool { return moves >= 100 })

	r.Clock.Advance(start.Sub(r.Clock.Now()))
	giveUp := time.Now().Add(time.Minute + *eventLength + time.Duration(len(channels))*time.Second/5)
	untilAll := func(done func(posts []fakediscord.Message) bool) func(int) bool {
		waiting := channels
		return func(int) bool {
			for len(waiting) > 0 && done(postsIn(waiting[0])) {
				waiting = waiting[1:]
			}
			return len(waiting) == 0 || time.Now().After(giveUp)
		}
	}
	reportMoves(b, r, here, "during-posts", time.Sleep, untilAll(func(posts []fakediscord.Message) bool { return len(posts) > 0 }))
	reportMoves(b, r, here, "until-results", time.Sleep, untilAll(showsResult))

	var posts []fakediscord.Message
	for i, channel := range channels {
		own := postsIn(channel)
		if !showsResult(own) {
			b.Fatalf("server %d has %d posts, and not one with a result:\n%s", i, len(own), play.Transcript(channel, nil))
		}
		posts = append(posts, own[0])
	}
	reportEvents(b, posts, start)
	stats := r.Stats()
	b.ReportMetric(float64(stats.Calls[fakediscord.PostInChannel]), "posts")
	b.ReportMetric(float64(stats.Calls[fakediscord.EditInChannel]), "edits")
	if stats.Calls[fakediscord.PostInChannel] != len(posts) || stats.OverRate > 0 {
		b.Errorf("%d calls for %d posts, and %d over the rate", stats.Calls[fakediscord.PostInChannel], len(posts), stats.OverRate)
	}
}

func showsResult(posts []fakediscord.Message) bool {
	return len(posts) == 1 && strings.Contains(posts[0].Content, "is over")
}

// reportEvents judges the posts, which are given in the order of their turns.
func reportEvents(b *testing.B, posts []fakediscord.Message, start time.Time) {
	var lastPost, lastResult, outOfTurn, lost, resultLate time.Duration
	for _, post := range posts {
		posted := post.Created.Sub(start)
		lastPost, lastResult = max(lastPost, posted), max(lastResult, post.Changed.Sub(start))
		outOfTurn = max(outOfTurn, lastPost-posted)
		lost = max(lost, *eventLength-endOf(post).Sub(post.Created))
		resultLate = max(resultLate, post.Changed.Sub(endOf(post)))
		if post.Changed.Before(endOf(post)) {
			b.Errorf("a result came %v before the end", endOf(post).Sub(post.Changed))
		}
	}
	b.ReportMetric(lastPost.Seconds(), "s-to-post-all")
	b.ReportMetric(lastResult.Seconds(), "s-to-last-result")
	b.ReportMetric(outOfTurn.Seconds(), "s-out-of-turn-at-most")
	b.ReportMetric(lost.Seconds(), "s-lost-at-most") // an end is shown in whole seconds
	b.ReportMetric(resultLate.Seconds(), "s-from-end-to-result-at-most")
	if outOfTurn > 2*time.Second || lost > 2*time.Second {
		b.Errorf("a post came %v before its turn, and a round lost %v", outOfTurn, lost)
	}
}

// seedEvents returns each server's channel, and when their events start.
func seedEvents(b *testing.B, r *rig.Rig) (channels []*fakediscord.Channel, start time.Time) {
	starts := when.Starts{First: calendar.DayOf(r.Clock.Now().UTC()), Minute: 19 * 60, Every: when.Week}
	var group errgroup.Group
	group.SetLimit(512)
	for range *eventServers {
		channel := r.NewGuild(fakediscord.GuildOptions{}).NewChannel("general")
		channel.SetBotAccess(true)
		channels = append(channels, channel)
		group.Go(func() error {
			e := event.Event{Name: "Game night", Channel: records.ChannelID(channel.ID), Starts: starts, Rounds: 1, Length: *eventLength}
			return event.Add(b.Context(), r.Bot.Store.Records(), records.Key{Guild: records.GuildID(channel.Guild.ID), ID: 1}, e, time.UTC)
		})
	}
	testkit.Must(b, group.Wait())
	slices.SortFunc(channels, func(a, b *fakediscord.Channel) int { return cmp.Compare(a.Guild.ID, b.Guild.ID) })
	return channels, starts.On(starts.First, time.UTC)
}
