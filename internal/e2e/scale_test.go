package e2e

import (
	"fmt"
	"net/url"
	"strings"
	"testing"
	"time"

	"memorybot/bot"
	"memorybot/internal/pgtest"
	"memorybot/internal/rig"
	"memorybot/internal/rig/play"
	"memorybot/internal/standin"
)

// killMidReveal plays a miss and kills the bot that answered, which another must hide.
func (c club) killMidReveal(victim *rig.Bot, g *play.Game, u *standin.User, by play.Input) {
	c.t.Helper()
	c.failCleanup() // or a slow test would kill it too late
	c.miss(g, u, by)
	victim.Kill()
	killed := time.Now()
	c.Intercept(nil)
	c.Settle(g)
	if took := time.Since(killed); took > 10*time.Second {
		c.t.Errorf("the miss was hidden %v after the kill", took)
	}
}

func TestOneProcessServesEveryRecommendedShard(t *testing.T) {
	t.Parallel()
	const shards = 3
	c := openClub(t, rig.Options{Discord: standin.Options{Shards: shards, MaxConcurrency: shards}})
	ann := c.Member("Ann")
	for _, in := range []*standin.Channel{
		c.Channel(),
		c.NewGuild(standin.GuildOptions{}).NewChannel("second shard"),
		c.NewGuild(standin.GuildOptions{}).NewChannel("third shard"),
		c.NewDM(),
	} {
		g := c.deal(ann, in, "")
		c.score(g, ann, 1)
		c.agrees(g, ann, 1)
	}
	if connected := c.Stats().Connected; connected != shards {
		t.Errorf("%d shards are connected", connected)
	}
}

func TestAnotherShardsProcessHidesADeadOnesReveal(t *testing.T) {
	t.Parallel()
	c := openClub(t, rig.Options{
		Discord: standin.Options{MaxConcurrency: 2}, Process: true, Database: pgtest.URL(t), RevealDelay: time.Second,
		ShardCount: 2, ShardIDs: []int{0},
	})
	c.Options.ShardIDs = []int{1}
	second := c.Launch()
	ann := c.Member("Ann")
	here, there := c.deal(ann, c.Channel(), ""), c.deal(ann, c.NewGuild(standin.GuildOptions{}).NewChannel("general"), "")

	c.killMidReveal(second, there, ann, play.Typing)
	c.agrees(c.finish(here, ann), ann, 8)
	c.Launch()
	c.agrees(c.finish(there, ann), ann, 8)
}

func TestWholeGamesOverHTTP(t *testing.T) {
	t.Parallel()
	inClubsOnBothStores(t, rig.Options{Transport: bot.HTTP, RevealDelay: 100 * time.Millisecond}, func(c club) {
		ann, bob := c.Member("Ann"), c.Member("Bob")
		typed := c.deal(ann, c.Channel(), "")
		c.miss(typed, ann, play.Typing)
		c.Settle(typed)
		c.must(typed.Finish(c.Context(), ann, play.Typing))
		c.agrees(typed, ann, 8)

		versus := c.challenge(ann, bob, c.NewGroupDM())
		c.takeTurns(versus, ann, bob)
		c.says(c.Settle(versus), "Ratings")

		dm := c.NewDM()
		daily := c.Follow(bob.Type(dm, "/memory daily"))
		c.miss(daily, bob, play.Pressing)
		c.Settle(daily)
		if export := c.privately(ann.Press(c.ask(ann, dm, "/memory privacy"), "Export")); len(export.Files) != 1 {
			c.t.Errorf("the export has %d files", len(export.Files))
		}
		if logins := c.Stats().Identifies; logins != 0 {
			c.t.Errorf("the bot logged in to the gateway %d times", logins)
		}
	})
}

func TestReplicasShareAChannelAndOutliveEachOther(t *testing.T) {
	t.Parallel()
	for _, by := range []play.Input{play.Typing, play.Pressing} {
		t.Run(by.String(), func(t *testing.T) {
			t.Parallel()
			c := openClub(t, rig.Options{Process: true, Transport: bot.HTTP, Database: pgtest.URL(t), RevealDelay: time.Second})
			survivor, victim := c.Bot, c.Launch()
			ann := c.Member("Ann")
			// The stand-in sends interactions to the two in turn.
			g := c.deal(ann, c.Channel(), "size:4x5")
			first, partner, _ := c.scout(g, ann)
			c.flip(g, ann, by, first)
			pairs := g.Board.Found() + 1
			point := g.Send(ann, by, partner)
			point.Redeliver()
			c.must(g.See(c.Visible(point).Message))
			c.agrees(g, ann, pairs)
			count := func(b *rig.Bot, outcome string) float64 {
				c.Bot = b
				return c.metric(`interactions_total{outcome="` + outcome + `"}`)
			}
			if count(victim, "ok") < 2 || count(survivor, "ok") < 2 {
				t.Fatal("the moves did not alternate")
			}
			c.Poll("one replica knows the other's move for a repeat", func() bool {
				return count(victim, "duplicate")+count(survivor, "duplicate") == 1
			})

			g = c.deal(ann, c.Channel(), "size:4x5")
			c.score(g, ann, 1)
			c.SetEndpoints(victim.URL + "/interactions")
			c.killMidReveal(victim, g, ann, by)
			c.must(g.Finish(c.Context(), ann, by))
			c.Settle(g)
			c.ranks(ann, g.Message.Channel, "", fmt.Sprintf("1. Ann · %d points", pairs+10))
		})
	}
}

func TestADatabaseOutageRefusesPrivatelyAndHeals(t *testing.T) {
	t.Parallel()
	for name, outage := range map[string]func(*pgtest.Proxy){"down": (*pgtest.Proxy).Cut, "silent": (*pgtest.Proxy).Stall} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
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
			c := openClub(t, rig.Options{Database: database.String()})
			defer proxy.Heal()
			ann, bob, here := c.Member("Ann"), c.Member("Bob"), c.Channel()
			g, revealing := c.deal(ann, here, ""), c.deal(bob, c.Channel(), "")
			first, partner, _ := c.scout(g, ann)
			c.flip(g, ann, play.Pressing, first)
			pairs := g.Board.Found()
			c.failCleanup()
			c.miss(revealing, bob, play.Pressing)

			outage(proxy)
			c.Intercept(nil)
			for _, refused := range []*standin.Interaction{
				g.Send(ann, play.Pressing, partner), ann.Type(c.Channel(), "/memory start"), ann.Type(c.Channel(), "/memory leaderboard"),
			} {
				c.privately(refused, "storage")
			}
			if c.Bot.Healthy() {
				t.Error("the bot is healthy without its database")
			}

			proxy.Heal()
			c.Poll("the bot is healthy again", c.Bot.Healthy)
			c.Settle(revealing)
			c.flip(g, ann, play.Pressing, partner)
			c.agrees(g, ann, pairs+1)
			if !needed && strings.Contains(c.Bot.Log(), password) {
				t.Error("the log holds the database's password")
			}
		})
	}
}

func TestMigrateCarriesRunningGamesAndPendingCleanup(t *testing.T) {
	t.Parallel()
	postgres := pgtest.URL(t)
	c := openClub(t, rig.Options{})
	admin, ann, bob := c.admin(), c.Member("Ann"), c.Member("Bob")
	c.ask(admin, c.Channel(), "/memory-admin settings timezone:Etc/UTC")
	invitation := c.ask(ann, c.Channel(), "/memory start opponent:"+bob.Mention())
	typed, pressed := c.deal(ann, c.Channel(), ""), c.deal(bob, c.Channel(), "size:4x5")
	c.score(pressed, bob, 1)
	c.failCleanup()
	c.miss(typed, ann, play.Typing)
	c.miss(pressed, bob, play.Pressing)
	c.Bot.Stop()

	if output, err := c.Command("migrate", "--to", postgres).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	c.Intercept(nil)
	for _, g := range []*play.Game{typed, pressed} {
		if _, err := g.Current(); err == nil {
			t.Fatal("no cleanup was pending")
		}
	}
	c.Options.Database = postgres
	c.Restart()

	c.Settle(typed)
	c.Settle(pressed)
	c.finish(typed, ann)
	c.finish(pressed, bob)
	c.ranks(ann, c.Channel(), "", "1. Bob · 10 points", "2. Ann · 8 points")
	c.Follow(bob.Press(invitation, "Accept"))
	c.privately(admin.Type(c.Channel(), "/memory-admin settings"), "Etc/UTC")
}
