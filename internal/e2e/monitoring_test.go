package e2e

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"memorybot/internal/rig"
	"memorybot/internal/rig/play"
	"memorybot/internal/standin"
)

func TestHealthFollowsTheGatewayAndTheStore(t *testing.T) {
	t.Parallel()
	c := openClub(t, rig.Options{Discord: standin.Options{Heartbeat: time.Second}})
	c.Await("a quiet server has had three heartbeats", func() bool { return c.Stats().Heartbeats >= 3 })
	c.Poll("a quiet server is healthy", c.Bot.Healthy)

	c.Poll("a silent link is unhealthy", func() bool {
		healthy := c.Bot.Healthy()
		if healthy {
			c.SilenceGateway() // again, in case the bot mended it between two looks
		}
		return !healthy
	})
	c.Poll("the bot has reconnected by itself", c.Bot.Healthy)
	c.deal(c.Member("Ann"), c.Channel(), "")
	if c.metric("gateway_reconnects_total") == 0 {
		t.Error("the reconnect was not counted")
	}

	c.must(os.Remove(c.Options.Database))
	if c.Bot.Healthy() {
		t.Error("the bot is healthy though its writes would be lost")
	}
}

func TestMetricsFollowPlayAndHoldNoID(t *testing.T) {
	t.Parallel()
	c := openClub(t, rig.Options{})
	ann, here := c.Member("Annabel"), c.Channel()
	reaches := func(series string, want float64) {
		t.Helper()
		c.Poll(series+" has its value", func() bool { return c.metric(series) == want })
	}
	rises := func(series string) {
		t.Helper()
		c.Poll(series+" rises", func() bool { return c.metric(series) > 0 })
	}
	reaches("running_games", 0)

	c.privately(ann.Type(here, "/memory pick 0,0"), "no game")
	g := c.deal(ann, here, "")
	c.deal(ann, c.NewDM(), "")
	c.ask(ann, c.Channel(), "/memory start mode:versus")
	reaches(`interactions_total{outcome="refused"}`, 1)
	reaches(`interactions_total{outcome="ok"}`, 3)
	reaches("answer_seconds_count", 4)
	reaches("running_games", 2)
	rises("answer_seconds_sum")
	rises("commit_seconds_sum")
	reaches(`discord_errors_total{kind="server"}`, 0)
	reaches("cleanup_backlog", 0)

	c.failCleanup()
	c.miss(g, ann, play.Pressing)
	rises(`discord_errors_total{kind="server"}`)
	reaches("cleanup_backlog", 1)
	rises("cleanup_backlog_age_seconds")
	text := c.scrape()
	if id := regexp.MustCompile(`\{.*\d{12}.*\}`).FindString(text); id != "" || strings.Contains(text, "Annabel") {
		t.Errorf("a label holds a name or an id: %s", id)
	}

	c.Intercept(nil)
	c.Settle(g)
	reaches("cleanup_backlog", 0)
	reaches("cleanup_backlog_age_seconds", 0)
	c.finish(g, ann)
	reaches("running_games", 1)
}

func TestSwitchingBetweenOneServerAndGlobalListsEachCommandOnce(t *testing.T) {
	t.Parallel()
	c := club{rig.New(t, rig.Options{Process: true}), t}
	ann, other := c.Member("Ann"), c.NewGuild(standin.GuildOptions{})
	for step, home := range []*standin.Guild{c.Guild, nil, other, c.Guild, nil} {
		c.Options.Env = nil
		in := c.Channel()
		if home != nil {
			c.Options.Env, in = []string{"MEMORY_DISCORD_GUILD_ID=" + home.ID.String()}, home.NewChannel("general")
		}
		running := c.Launch()
		c.Poll("the commands are registered", func() bool { return strings.Contains(running.Log(), "the commands are registered") })
		for _, scope := range []*standin.Guild{nil, c.Guild, other} {
			if n := len(c.Commands(scope)); scope == home && n != 2 || scope != home && n != 0 {
				t.Fatalf("step %d: %d commands, where they belong: %t", step, n, scope == home)
			}
		}
		c.deal(ann, in, "")
		running.Stop()
	}
}
