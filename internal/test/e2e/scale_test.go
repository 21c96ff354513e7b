package e2e

import (
	"fmt"
	"net/url"
	"strings"
	"testing"
	"time"

	"memorybot/bot"
	"memorybot/internal/fakediscord"
	"memorybot/internal/test/pgtest"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

// killMidReveal plays a miss and kills the bot that answered, which another must hide.
func (p *party) killMidReveal(victim *rig.Bot, g *play.Game, u *fakediscord.User, by play.Input) {
	p.t.Helper()
	p.failCleanup() // or a slow test would kill it too late
	p.miss(g, u, by)
	victim.Kill()
	p.Intercept(nil)
	p.Settle(g)
}

func TestOneProcessServesEveryRecommendedShard(t *testing.T) {
	const shards = 3
	p := newParty(t, rig.Options{Discord: fakediscord.Options{Shards: shards, MaxConcurrency: shards}})
	for _, in := range []*fakediscord.Channel{
		p.Channel(),
		p.NewGuild(fakediscord.GuildOptions{}).NewChannel("second shard"),
		p.NewGuild(fakediscord.GuildOptions{}).NewChannel("third shard"),
		p.NewDM(),
	} {
		g := p.in(in).deal(p.ann, "")
		p.score(g, p.ann, 1)
		p.agrees(g, p.ann, 1)
	}
	if connected := p.Stats().Connected; connected != shards {
		t.Errorf("%d shards are connected", connected)
	}
}

func TestAnotherShardsProcessHidesADeadOnesReveal(t *testing.T) {
	p := newParty(t, rig.Options{
		Discord: fakediscord.Options{MaxConcurrency: 2}, Process: true, Database: pgtest.URL(t), RevealDelay: time.Second,
		ShardCount: 2, ShardIDs: []int{0},
	})
	p.Options.ShardIDs = []int{1}
	second := p.Launch()
	here, there := p.in(p.Channel()).deal(p.ann, ""), p.inNewServer().deal(p.ann, "")

	p.killMidReveal(second, there, p.ann, play.Typing)
	p.agrees(p.finish(here, p.ann, play.Pressing), p.ann, 8)
	p.Launch()
	p.agrees(p.finish(there, p.ann, play.Pressing), p.ann, 8)
}

func TestWholeGamesOverHTTP(t *testing.T) {
	t.Parallel()
	onBothStores(t, rig.Options{Transport: bot.HTTP, RevealDelay: 100 * time.Millisecond}, func(p *party) {
		typed := p.in(p.Channel()).deal(p.ann, "")
		p.miss(typed, p.ann, play.Typing)
		p.Settle(typed)
		p.finish(typed, p.ann, play.Typing)
		p.agrees(typed, p.ann, 8)

		versus := p.in(p.NewGroupDM()).challenge(p.ann, p.bob)
		p.takeTurns(versus, p.ann, p.bob)
		p.says(p.Settle(versus), "Ratings")

		dm := p.NewDM()
		daily := p.in(dm).daily(p.bob)
		p.miss(daily, p.bob, play.Pressing)
		p.Settle(daily)
		if export := p.privately(p.ann.Press(p.in(dm).ask(p.ann, "/memory privacy"), "Export")); len(export.Files) != 1 {
			p.t.Errorf("the export has %d files", len(export.Files))
		}
		if logins := p.Stats().Identifies; logins != 0 {
			p.t.Errorf("the bot logged in to the gateway %d times", logins)
		}
	})
}

func TestReplicasShareAChannelAndOutliveEachOther(t *testing.T) {
	t.Parallel()
	for _, by := range []play.Input{play.Typing, play.Pressing} {
		t.Run(by.String(), func(t *testing.T) {
			p := newParty(t, rig.Options{Process: true, Transport: bot.HTTP, Database: pgtest.PooledURL(t), RevealDelay: time.Second})
			survivor, victim := p.Bot, p.Launch()
			// The stand-in sends interactions to the two in turn.
			g := p.in(p.Channel()).deal(p.ann, "size:4x5")
			first, partner, _ := p.scout(g, p.ann)
			p.flip(g, p.ann, by, first)
			pairs := g.Board.Found() + 1
			point := g.Send(p.ann, by, partner)
			point.Redeliver()
			p.see(g, point)
			p.agrees(g, p.ann, pairs)
			count := func(b *rig.Bot, outcome string) float64 {
				p.Bot = b
				return p.metric(`interactions_total{outcome="` + outcome + `"}`)
			}
			if count(victim, "ok") < 2 || count(survivor, "ok") < 2 {
				t.Fatal("the moves did not alternate")
			}
			p.Poll("one replica knows the other's move for a repeat", func() bool {
				return count(victim, "duplicate")+count(survivor, "duplicate") == 1
			})

			g = p.in(p.Channel()).deal(p.ann, "size:4x5")
			p.score(g, p.ann, 1)
			p.SetEndpoints(victim.URL + "/interactions")
			p.killMidReveal(victim, g, p.ann, by)
			p.finish(g, p.ann, by)
			p.Settle(g)
			p.in(g.Message.Channel).ranks(p.ann, "", fmt.Sprintf("1. Ann · %d points", pairs+10))
		})
	}
}

func TestADatabaseOutageRefusesPrivatelyAndHeals(t *testing.T) {
	t.Parallel()
	for name, outage := range map[string]func(*pgtest.Proxy){"down": (*pgtest.Proxy).Cut, "silent": (*pgtest.Proxy).Stall} {
		t.Run(name, func(t *testing.T) {
			proxy := pgtest.NewProxy(t, pgtest.URL(t))
			database, err := url.Parse(proxy.URL())
			if err != nil {
				t.Fatal(err)
			}
			password, needed := database.User.Password()
			if !needed {
				password = "not-for-the-log"
				database.User = url.UserPassword(database.User.Username(), password)
			}
			p := newParty(t, rig.Options{Database: database.String()})
			defer proxy.Heal()
			g, revealing := p.deal(p.ann, ""), p.in(p.Channel()).deal(p.bob, "")
			first, partner, _ := p.scout(g, p.ann)
			p.flip(g, p.ann, play.Pressing, first)
			pairs := g.Board.Found()
			p.failCleanup()
			p.miss(revealing, p.bob, play.Pressing)

			outage(proxy)
			p.Intercept(nil)
			for _, refused := range []*fakediscord.Interaction{
				g.Send(p.ann, play.Pressing, partner), p.ann.Type(p.Channel(), "/memory start"), p.ann.Type(p.Channel(), "/memory leaderboard"),
			} {
				p.refused(refused, "storage")
			}
			if p.Bot.Healthy() {
				t.Error("the bot is healthy without its database")
			}

			proxy.Heal()
			p.Poll("the bot is healthy again", p.Bot.Healthy)
			p.Settle(revealing)
			p.flip(g, p.ann, play.Pressing, partner)
			p.agrees(g, p.ann, pairs+1)
			if !needed && strings.Contains(p.Bot.Log(), password) {
				t.Error("the log holds the database's password")
			}
		})
	}
}

func TestMigrateCarriesRunningGamesAndPendingCleanup(t *testing.T) {
	postgres := pgtest.URL(t)
	p := newParty(t, rig.Options{})
	admin := p.admin()
	p.in(p.Channel()).ask(admin, "/memory-admin settings timezone:Etc/UTC")
	invitation := p.in(p.Channel()).ask(p.ann, "/memory start opponent:"+p.bob.Mention())
	typed, pressed := p.in(p.Channel()).deal(p.ann, ""), p.in(p.Channel()).deal(p.bob, "size:4x5")
	p.score(pressed, p.bob, 1)
	p.failCleanup()
	p.miss(typed, p.ann, play.Typing)
	p.miss(pressed, p.bob, play.Pressing)
	p.Bot.Stop()

	if output, err := p.Command("migrate", "--to", postgres).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	p.Intercept(nil)
	for _, g := range []*play.Game{typed, pressed} {
		if _, err := g.Current(); err == nil {
			t.Fatal("no cleanup was pending")
		}
	}
	p.Options.Database = postgres
	p.Restart()

	p.Settle(typed)
	p.Settle(pressed)
	p.finish(typed, p.ann, play.Pressing)
	p.finish(pressed, p.bob, play.Pressing)
	p.in(p.Channel()).ranks(p.ann, "", "1. Bob · 10 points", "2. Ann · 8 points")
	p.Follow(p.bob.Press(invitation, "Accept"))
	p.privately(admin.Type(p.Channel(), "/memory-admin settings"), "Etc/UTC")
}
