package e2e

import (
	"net/http"
	"testing"
	"time"

	"memorybot/bot"
	"memorybot/internal/discord"
	"memorybot/internal/fakediscord"
	"memorybot/internal/test/pgtest"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

// loseReceipt starts an event whose post lands, and whose fate the bot does not learn before its nonce lapses.
func (p *party) loseReceipt(options string) fakediscord.Message {
	p.t.Helper()
	p.onCalls(fakediscord.PostInChannel, func(n int32) fakediscord.Fault {
		if n == 1 {
			return fakediscord.Fault{Drop: true, After: true}
		}
		p.Clock.Advance(discord.NonceLifetime)
		return fakediscord.Fault{Status: http.StatusBadGateway}
	})
	defer p.Intercept(nil)
	return p.startEvent(options)
}

func TestTheFirstPressGivesTheIDOfAPostWhoseReceiptWasLost(t *testing.T) {
	t.Parallel()
	onBothStores(t, rig.Options{}, func(p *party) {
		first := p.loseReceipt("rounds:2 duration:1h")
		p.takePart(first, p.ann)
		p.awaitEdit(first, "**1.** Ann")
		p.endRound(first, "Next round")
		p.says(p.nextRound(2), "Round 2 of 2", "Ann · 10 points")
	})
}

func TestAPressAfterTheEndShowsTheResultOfAPostWhoseReceiptWasLost(t *testing.T) {
	p := newParty(t, rig.Options{})
	post := p.loseReceipt("duration:10m")
	p.Clock.Advance(time.Hour)
	p.awaitPosts(1)
	if result := p.press(p.ann, post, "Play"); result.ID != post.ID || offers(result, "Play") {
		t.Fatalf("the press was answered with:\n%s", result.Content)
	}
	p.awaitEdit(post, "is over", "Nobody was placed")
}

// inArchivedThread plays a long event in a thread, which is then archived.
func (p *party) inArchivedThread() (class *party, post fakediscord.Message) {
	p.t.Helper()
	class = p.in(p.here.NewThread("homework"))
	class.here.SetBotPermissions(fakediscord.ViewChannel | fakediscord.SendInThreads)
	p.privately(class.askForEvent(p.admin(), "Quiz", "when:now size:3x4 duration:5d"), "The event is set")
	post = class.awaitPosts(1)[0]
	class.takePart(post, p.ann)
	class.awaitEdit(post, "**1.** Ann")
	class.here.SetArchived(true)
	return class, post
}

func TestALongEventReopensItsThreadForTheResult(t *testing.T) {
	class, post := newParty(t, rig.Options{}).inArchivedThread()
	class.endRound(post, "Ann")
}

func TestAnEventScoresThoughItsThreadCannotBeReopened(t *testing.T) {
	p := newParty(t, rig.Options{})
	class, post := p.inArchivedThread()
	class.here.SetBotPermissions(fakediscord.ViewChannel)
	p.Clock.Advance(endOf(post).Add(5 * time.Second).Sub(p.Clock.Now()))
	p.awaitEventsServed()
	p.Await("the bot tries to reopen the thread", func() bool { return p.Stats().Calls[fakediscord.EditChannel] > 0 })
	p.says(p.ask(p.ann, "/memory leaderboard by:events"), "Ann · 10 points")
	if _, stands := class.here.Message(post.ID); !stands {
		t.Error("the event's message was deleted")
	}
}

func TestAPostThatFailsIsRepeatedAndLosesNoTime(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		fault fakediscord.Fault
		takes time.Duration
	}{
		"landed":       {fakediscord.Fault{Drop: true, After: true}, 10 * time.Second},
		"did not land": {fakediscord.Fault{Status: http.StatusBadGateway}, 10 * time.Second},
		"rate limited": {fakediscord.Fault{Status: http.StatusTooManyRequests, RetryAfter: time.Millisecond}, 20 * time.Minute},
	} {
		t.Run(name, func(t *testing.T) {
			p := newParty(t, rig.Options{})
			p.onCalls(fakediscord.PostInChannel, func(n int32) fakediscord.Fault {
				if n > 1 {
					return fakediscord.Fault{}
				}
				p.Clock.Advance(test.takes)
				return test.fault
			})
			post := p.startEvent("duration:10m")
			p.wantFullTime(post, 10*time.Minute)
			p.endRound(post) // which needs its id, with no press to give it
		})
	}
}

func TestAnEveningGoesOnAfterARestartInARoundAndInABreak(t *testing.T) {
	p := newParty(t, rig.Options{})
	first := p.startEvent("rounds:2 duration:10m")
	p.takePart(first, p.ann, p.bob)
	p.Restart()
	p.endRound(first, "**1.** Ann")
	p.Restart()
	second := p.nextRound(2)
	p.takePart(second, p.bob)
	p.Bot.Stop()
	p.Clock.Advance(3 * day)
	p.Restart()
	p.awaitEdit(second, "🥇 Bob · 18 points", "🥈 Ann · 10 points")
	p.ranks(p.ann, "by:events", "1. Bob · 10 points", "2. Ann · 8 points")
	p.awaitPosts(2)
}

func TestAKillDuringAnEventsPostDoesNotPostItTwice(t *testing.T) {
	p := newParty(t, rig.Options{Process: true})
	victim, added := p.Bot, make(chan struct{})
	p.onCalls(fakediscord.PostInChannel, func(n int32) fakediscord.Fault {
		if n == 1 {
			select {
			case <-added:
			case <-t.Context().Done():
			}
			victim.Kill()
		}
		return fakediscord.Fault{}
	})
	p.addEvent("Quiz", "when:now duration:1h")
	close(added)
	post := p.awaitText("Everyone has one try")
	p.Restart()
	p.takePart(post, p.ann)
	p.awaitEdit(post, "**1.** Ann")
	if posts := postsIn(p.here); len(posts) != 1 {
		t.Errorf("%d posts", len(posts))
	}
}

func TestReplicasPostEachRoundOnce(t *testing.T) {
	p := newParty(t, rig.Options{Database: pgtest.URL(t), Transport: bot.HTTP, Discord: fakediscord.Options{GlobalRate: 50}})
	p.jumpTo("03-28 12:00")
	other := p.Launch()
	var servers []*party
	for i := range 10 {
		servers = append(servers, p.inNewServer())
		servers[i].addEvent("Quiz", "when:19:00 rounds:2 duration:10m")
	}
	p.jumpTo("03-28 19:00")
	for _, server := range servers {
		server.flip(server.joinRace(p.ann, server.awaitPosts(1)[0]), p.ann, play.Pressing, at(0, 0))
	}
	p.jumpTo("03-28 19:20")
	for _, server := range servers {
		server.says(server.awaitPosts(2)[1], "Round 2 of 2")
	}
	other.Stop()
	p.jumpTo("03-28 19:40")
	for _, server := range servers {
		server.awaitEdit(server.awaitPosts(2)[1], "is over")
	}
	if stats := p.Stats(); stats.OverRate > 0 {
		t.Errorf("%d calls went over the global rate", stats.OverRate)
	}
}
