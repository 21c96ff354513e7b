package e2e

import (
	"bytes"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"

	"memorybot/bot"
	"memorybot/internal/fakediscord"
	"memorybot/internal/test/pgtest"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

func TestAFullDiskRefusesMovesPrivatelyUntilThereIsRoom(t *testing.T) {
	p := newParty(t, rig.Options{Process: true})
	elsewhere := p.Channel()
	g := p.deal(p.ann, "")
	first, partner, _ := p.scout(g, p.ann)
	p.flip(g, p.ann, play.Pressing, first)
	before := g.Board

	free := p.Bot.FillDisk()
	p.refused(g.Send(p.ann, play.Typing, partner), "storage")
	p.refused(g.Send(p.ann, play.Pressing, partner), "storage")
	p.refused(p.ann.Type(elsewhere, "/memory start"), "storage")
	p.refused(p.admin().Type(p.here, "/memory-admin settings reveal_delay:9s"), "storage")
	if p.Bot.Healthy() {
		t.Error("the bot is healthy on a full disk")
	}
	if p.Settle(g); g.Board != before {
		t.Errorf("a refused move changed the board to:\n%v", g.Board)
	}
	p.says(p.ask(p.ann, "/memory leaderboard"), "Leaderboard")

	free()
	p.Poll("the bot is healthy again", p.Bot.Healthy)
	p.flip(g, p.ann, play.Pressing, partner)
	p.agrees(g, p.ann, before.Found()+1)
	p.in(elsewhere).deal(p.ann, "")
	p.Restart()
	p.agrees(p.finish(g, p.ann, play.Pressing), p.ann, 8)
}

func TestALeaderboardsPagesTurnOnAFullDisk(t *testing.T) {
	p := newParty(t, rig.Options{Process: true})
	g := p.deal(p.ann, "size:6x6")
	for i := range 11 {
		p.match(g, p.Member(fmt.Sprint("Player", i)), play.Pressing)
	}
	first := p.ask(p.ann, "/memory leaderboard")

	defer p.Bot.FillDisk()()
	second := p.press(p.ann, first, "Next")
	if rows := p.rows(second); len(rows) != 1 {
		t.Fatalf("want the eleventh player, got:\n%s", second.Content)
	}
	p.refused(g.Send(p.ann, play.Pressing, g.Next()), "storage") // from here on the bot knows
	p.says(p.press(p.ann, second, "Previous"), first.Content)
}

// onEachOutage runs a test with each way in which a store can fail.
func onEachOutage(t *testing.T, options rig.Options, test func(p *party, fail func() (mend func()))) {
	t.Parallel()
	t.Run("full disk", func(t *testing.T) {
		options := options
		options.Process = true
		p := newParty(t, options)
		test(p, func() func() { return p.Bot.FillDisk() })
	})
	onEachDatabaseOutage(t, options, test)
}

func onEachDatabaseOutage(t *testing.T, options rig.Options, test func(p *party, fail func() (mend func()))) {
	for name, outage := range map[string]func(*pgtest.Proxy){"database down": (*pgtest.Proxy).Cut, "database silent": (*pgtest.Proxy).Stall} {
		t.Run(name, func(t *testing.T) {
			options, proxy := options, pgtest.NewProxy(t, pgtest.URL(t))
			options.Database = proxy.URL()
			p := newParty(t, options)
			defer proxy.Heal()
			test(p, func() func() { outage(proxy); return proxy.Heal })
		})
	}
}

func TestAMissIsHiddenWhileTheStoreIsDown(t *testing.T) {
	typedAndPressed(t, func(t *testing.T, by play.Input) {
		onEachOutage(t, rig.Options{}, func(p *party, fail func() func()) {
			g := p.deal(p.ann, "")
			a, b := p.mismatch(g, p.ann)
			p.flip(g, p.ann, by, a)
			p.wantAlone(g)

			// The store fails after the miss is committed, and before it shows.
			failOnce := sync.OnceValue(fail)
			p.Intercept(func(call fakediscord.Call) fakediscord.Fault {
				if bytes.Contains(call.Body, []byte("do not match")) {
					failOnce()
				}
				return fakediscord.Fault{}
			})
			p.flip(g, p.ann, by, b)
			p.wantAlone(g)
			p.wantUp(g)

			failOnce()()
			p.Poll("the bot is healthy again", p.Bot.Healthy)
			p.agrees(p.finish(g, p.ann, play.Pressing), p.ann, 8)
		})
	})
}

func TestNobodyRunsOutOfTimeWhileTheStoreIsDown(t *testing.T) {
	t.Parallel()
	onEachDatabaseOutage(t, rig.Options{}, func(p *party, fail func() func()) {
		g := p.challenge(p.ann, p.bob)
		mend := fail()
		p.Clock.Advance(3 * p.Options.TurnTimeout)
		p.refused(g.Send(p.ann, play.Pressing, at(0, 0)), "storage")
		mend()
		p.Poll("the bot is healthy again", p.Bot.Healthy)
		p.flip(g, p.ann, play.Pressing, at(0, 0))
		for _, v := range play.Versions(p.Settle(g)) {
			p.omits(fakediscord.Message{Content: v.Content}, "ran out of time")
		}
		p.runOut(p.Options.TurnTimeout, "Ann ran out of time")
	})
}

func TestNobodyRunsOutOfTimeWhileTheBotIsStopped(t *testing.T) {
	p := newParty(t, rig.Options{})
	g := p.challenge(p.ann, p.bob)
	p.Bot.Stop()
	p.Clock.Advance(3 * p.Options.TurnTimeout)
	p.Restart()
	p.wantTurnOf(p.flip(g, p.ann, play.Pressing, at(0, 0)), p.ann)
}

func TestRefusalsInAnOutageNeverBeginInPublic(t *testing.T) {
	onEachOutage(t, rig.Options{}, func(p *party, fail func() func()) {
		p.deal(p.ann, "")
		// A commit that the outage cuts in two may yet succeed, so moves behind it are
		// rightly deferred. A stop lets the deal's last commit end first.
		p.Restart()
		defer fail()()
		var sent []*fakediscord.Interaction
		for col := range 4 {
			sent = append(sent, p.pick(p.ann, at(0, col).String()), p.bob.Type(p.here, "/memory board"))
		}
		for _, i := range sent {
			if answer := p.Visible(i); !answer.Ephemeral {
				p.t.Errorf("after %v, everyone saw %q", answer.Took, answer.Content)
			}
		}
	})
}

// refusedElsewhere deals a game, and has a replica without its database refuse
// the first move. A proxy that retries may yet bring that move to the party's bot,
// when its token leads to the refusal and not to a board.
func refusedElsewhere(t *testing.T, by play.Input, options string) (*party, *play.Game, *fakediscord.Interaction) {
	database := pgtest.URL(t)
	proxy := pgtest.NewProxy(t, database)
	p := newParty(t, rig.Options{Transport: bot.HTTP, Database: database})
	p.Options.Database = proxy.URL()
	healthy, cutOff := p.Bot.URL+"/interactions", p.Launch().URL+"/interactions"
	p.SetEndpoints(healthy)
	g := p.deal(p.ann, options)

	proxy.Cut()
	defer proxy.Heal()
	p.SetEndpoints(cutOff)
	defer p.SetEndpoints(healthy)
	move := g.Send(p.ann, by, at(0, 0))
	p.refused(move, "storage")
	return p, g, move
}

func TestAMoveThatIsRefusedAndThenMadeLeavesOneBoard(t *testing.T) {
	typedAndPressed(t, func(t *testing.T, by play.Input) {
		t.Parallel()
		for name, options := range map[string]string{"public": "", "private": "private:true"} {
			t.Run(name, func(t *testing.T) {
				p, g, move := refusedElsewhere(t, by, options)
				move.Redeliver()
				caughtUp := func() bool {
					boards, err := play.Settled(p.here, p.ann)
					if err != nil || len(boards) != 1 || boards[0].Ephemeral != g.Message.Ephemeral {
						return false
					}
					board, err := play.Read(boards[0])
					return err == nil && len(board.Unmatched()) == 1
				}
				p.Await("the one board shows the move", caughtUp)
				if p.Bot.Stop(); !caughtUp() { // a stop finishes the calls under way
					t.Errorf("in the end Ann sees:\n%s", play.Transcript(p.here, p.ann))
				}
			})
		}
	})
}

func TestADeferredRepeatLeavesTheRefusalAlone(t *testing.T) {
	p, _, move := refusedElsewhere(t, play.Pressing, "")
	refusal := p.Visible(move).Message
	var deferred atomic.Bool // Discord counts no answer that comes in its own request
	p.Intercept(func(call fakediscord.Call) fakediscord.Fault {
		deferred.CompareAndSwap(false, call.Interaction == move.ID)
		return fakediscord.Fault{}
	})
	p.whileStoreIsBusy(0, func() {
		move.Redeliver()
		p.Poll("the repeat is deferred", deferred.Load)
	})
	p.Poll("the repeat has ended", func() bool {
		return p.metric(`interactions_total{outcome="ok"}`)+p.metric(`interactions_total{outcome="unanswered"}`) == 2
	})
	if now, _ := p.here.Message(refusal.ID); now.Content != refusal.Content {
		t.Errorf("the refusal became:\n%s", now.Content)
	}
}
