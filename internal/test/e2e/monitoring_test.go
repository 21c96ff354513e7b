package e2e

import (
	"io"
	"net/http"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

func (p *party) scrape() string {
	p.t.Helper()
	response, err := http.Get(p.Bot.MetricsURL)
	p.must(err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	p.must(err)
	return string(text)
}

// metric reads one series, named without the "memorybot_" in front.
func (p *party) metric(series string) float64 {
	p.t.Helper()
	_, rest, found := strings.Cut(p.scrape(), "\nmemorybot_"+series+" ")
	if !found {
		p.t.Fatalf("there is no metric memorybot_%s", series)
	}
	value, err := strconv.ParseFloat(strings.Fields(rest)[0], 64)
	p.must(err)
	return value
}

// awaitHandled waits until the bot has dealt with n interactions since its start, in whatever way.
func (p *party) awaitHandled(n int) {
	p.t.Helper()
	p.Poll("the bot has dealt with every interaction", func() bool {
		total := 0
		for _, found := range regexp.MustCompile(`(?m)^memorybot_interactions_total\S* (\d+)$`).FindAllStringSubmatch(p.scrape(), -1) {
			count, _ := strconv.Atoi(found[1]) // the pattern admits only digits
			total += count
		}
		return total == n
	})
}

func TestHealthFollowsTheGatewayAndTheStore(t *testing.T) {
	p := newParty(t, rig.Options{Discord: fakediscord.Options{Heartbeat: time.Second}})
	p.Await("a quiet server has had three heartbeats", func() bool { return p.Stats().Heartbeats >= 3 })
	p.Poll("a quiet server is healthy", p.Bot.Healthy)

	p.Poll("a silent link is unhealthy", func() bool {
		healthy := p.Bot.Healthy()
		if healthy {
			p.SilenceGateway() // again, in case the bot mended it between two looks
		}
		return !healthy
	})
	p.Poll("the bot has reconnected by itself", p.Bot.Healthy)
	p.in(p.Channel()).deal(p.ann, "")
	if p.metric("gateway_reconnects_total") == 0 {
		t.Error("the reconnect was not counted")
	}

	p.must(os.Remove(p.Options.Database))
	if p.Bot.Healthy() {
		t.Error("the bot is healthy though its writes would be lost")
	}
}

func TestMetricsFollowPlayAndHoldNoID(t *testing.T) {
	p := newParty(t, rig.Options{})
	ann := p.Member("Annabel")
	reaches := func(series string, want float64) {
		t.Helper()
		p.Poll(series+" has its value", func() bool { return p.metric(series) == want })
	}
	rises := func(series string) {
		t.Helper()
		p.Poll(series+" rises", func() bool { return p.metric(series) > 0 })
	}
	reaches("running_games", 0)

	p.refused(ann.Type(p.here, "/memory pick 0,0"), "no game")
	g := p.deal(ann, "")
	p.in(p.NewDM()).deal(ann, "")
	p.in(p.Channel()).ask(ann, "/memory start mode:versus")
	reaches(`interactions_total{outcome="refused"}`, 1)
	reaches(`interactions_total{outcome="ok"}`, 3)
	reaches("answer_seconds_count", 4)
	reaches("running_games", 2)
	rises("answer_seconds_sum")
	rises("commit_seconds_sum")
	reaches(`discord_errors_total{kind="server"}`, 0)
	reaches("cleanup_backlog", 0)

	p.failCleanup()
	p.miss(g, ann, play.Pressing)
	rises(`discord_errors_total{kind="server"}`)
	reaches("cleanup_backlog", 1)
	rises("cleanup_backlog_age_seconds")
	text := p.scrape()
	if id := regexp.MustCompile(`\{.*\d{12}.*\}`).FindString(text); id != "" || strings.Contains(text, "Annabel") {
		t.Errorf("a label holds a name or an id: %s", id)
	}

	p.Intercept(nil)
	p.Settle(g)
	reaches("cleanup_backlog", 0)
	reaches("cleanup_backlog_age_seconds", 0)
	p.finish(g, ann, play.Pressing)
	reaches("running_games", 1)
}

func TestSwitchingBetweenOneServerAndGlobalListsEachCommandOnce(t *testing.T) {
	t.Parallel()
	p := partyOf(t, rig.New(t, rig.Options{Process: true}))
	other := p.NewGuild(fakediscord.GuildOptions{})
	for step, home := range []*fakediscord.Guild{p.Guild, nil, other, p.Guild, nil} {
		p.Options.Env = nil
		in := p.Channel()
		if home != nil {
			p.Options.Env, in = []string{"MEMORY_DISCORD_GUILD_ID=" + home.ID.String()}, home.NewChannel("general")
		}
		running := p.Launch()
		p.Poll("the commands are registered", func() bool { return strings.Contains(running.Log(), "the commands are registered") })
		for _, scope := range []*fakediscord.Guild{nil, p.Guild, other} {
			if n := len(p.Commands(scope)); scope == home && n != 2 || scope != home && n != 0 {
				t.Fatalf("step %d: %d commands, where they belong: %t", step, n, scope == home)
			}
		}
		p.in(in).deal(p.ann, "")
		running.Stop()
	}
}

func TestAGameIsCountedOnceItsEndIsStored(t *testing.T) {
	const stopped = `games_total{mode="solo",outcome="stopped"}`
	p := newParty(t, rig.Options{Process: true})
	g := p.deal(p.ann, "mode:solo")
	free := p.Bot.FillDisk()
	p.refused(p.ann.Type(p.here, "/memory quit"), "storage")
	if n := p.metric(stopped); n != 0 {
		t.Errorf("a refused quit counts as %v games", n)
	}
	free()
	p.Poll("the bot is healthy again", p.Bot.Healthy)
	p.quit(g, p.ann, play.Typing)
	p.finish(p.deal(p.ann, ""), p.ann, play.Typing)
	if quit, completed := p.metric(stopped), p.metric(`games_total{mode="open",outcome="completed"}`); quit != 1 || completed != 1 {
		t.Errorf("%v games were quit and %v completed, want one of each", quit, completed)
	}
}
