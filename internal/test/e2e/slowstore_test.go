package e2e

import (
	"bytes"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"memorybot/internal/fakediscord"
	"memorybot/internal/match"
	"memorybot/internal/records"
	"memorybot/internal/test/pgtest"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

// whileStoreIsBusy keeps a transaction on the channel open until the bot has
// acknowledged the n interactions that send makes. On a file, that holds up
// every channel, as a slow disk would.
func (p *party) whileStoreIsBusy(n int, send func()) {
	p.t.Helper()
	holding, release := make(chan struct{}), make(chan struct{})
	hold := sync.OnceFunc(func() { close(holding) })
	var holder sync.WaitGroup
	defer holder.Wait()
	defer close(release)
	holder.Go(func() {
		defer hold()
		// PostgreSQL may end a transaction that idles, which does no harm here.
		_ = match.Update(p.Context(), p.db(), p.room(), func(records.Writer) error {
			hold()
			<-release
			return nil
		})
	})
	<-holding
	before := p.Stats().Calls[fakediscord.Callback]
	send()
	p.Await("all are acknowledged", func() bool { return p.Stats().Calls[fakediscord.Callback] >= before+n })
}

func TestASlowStoreDefersEveryKindOfAnswer(t *testing.T) {
	p := newParty(t, rig.Options{})
	pressing, empty, bare := p.in(p.Channel()), p.in(p.Channel()), p.in(p.Channel())
	typed, pressed := p.deal(p.ann, ""), pressing.deal(p.ann, "")

	var pick, press, noGame, outOfTurn, daily *fakediscord.Interaction
	p.whileStoreIsBusy(5, func() {
		pick, press = p.pick(p.ann, "0,0"), play.Press(p.ann, pressed.Message, at(1, 1))
		noGame, outOfTurn = empty.pick(p.ann, "0,0"), play.Press(p.bob, pressed.Message, at(2, 2))
		daily = p.cat.Type(bare.here, "/memory daily")
	})
	for _, sent := range []*fakediscord.Interaction{pick, press, daily} {
		if answer := p.Visible(sent); !answer.Deferred || answer.Ephemeral != (sent == daily) {
			t.Errorf("deferred: %t, private: %t, for:\n%s", answer.Deferred, answer.Ephemeral, answer.Content)
		}
	}
	p.see(typed, pick)
	p.wantAlone(typed)
	p.wantUp(typed, at(0, 0))
	p.see(pressed, press)
	pressing.refused(outOfTurn, "not your turn")
	pressing.wantAlone(pressed)
	p.wantUp(pressed, at(1, 1))
	empty.refused(noGame, "no game")
	p.Await("no placeholder is left", func() bool { return len(empty.here.Messages(nil)) == 0 })
}

func TestADeferredMissGetsItsWholeDelay(t *testing.T) {
	t.Parallel()
	for name, database := range map[string]func(testing.TB) string{"file": func(testing.TB) string { return "" }, "postgres": pgtest.URL} {
		t.Run(name, func(t *testing.T) {
			p := newParty(t, rig.Options{Database: database(t), RevealDelay: noticeable})
			g := p.deal(p.ann, "")
			a, b := p.mismatch(g, p.ann)
			p.Settle(g)
			var pick *fakediscord.Interaction
			p.whileStoreIsBusy(1, func() { pick = p.pick(p.ann, both(a, b)) })
			miss := p.awaitDeleted(p.see(g, pick))
			if shown := miss.Deleted.Sub(miss.Changed); shown < noticeable || !p.Answer(pick).Deferred {
				t.Errorf("shown for %v, deferred: %t", shown, p.Answer(pick).Deferred)
			}
			p.wantAlone(g)
		})
	}
}

func TestAMoveThatCannotBeStoredIsRefusedInTimeAndNotPlayed(t *testing.T) {
	t.Parallel()
	for name, fail := range map[string]func(*pgtest.Proxy){"cut": (*pgtest.Proxy).Cut, "stalled": (*pgtest.Proxy).Stall} {
		t.Run(name, func(t *testing.T) {
			proxy := pgtest.NewProxy(t, pgtest.URL(t))
			p := newParty(t, rig.Options{Database: proxy.URL()})
			g := p.deal(p.ann, "")
			fail(proxy)
			p.refused(play.Press(p.ann, g.Message, at(0, 0)), "storage", "Try again")
			p.refused(p.pick(p.ann, "0,1"), "storage", "Try again")
			proxy.Heal()
			p.Poll("the store is back", p.Bot.Healthy)
			p.flip(g, p.bob, play.Typing, at(1, 1))
			p.wantUp(g, at(1, 1))
			p.wantAlone(g)
		})
	}
}

func TestADeferredMissWhoseEditFailsIsStillTidiedAway(t *testing.T) {
	p := newParty(t, rig.Options{})
	g := p.deal(p.ann, "")
	a, b := p.mismatch(g, p.ann)
	p.Settle(g)
	// The edit lands although it seems to fail, and the retry is turned away.
	var edits atomic.Int32
	p.Intercept(func(call fakediscord.Call) fakediscord.Fault {
		if call.Route != fakediscord.EditByToken || !bytes.Contains(call.Body, []byte("do not match")) {
			return fakediscord.Fault{}
		}
		if edits.Add(1) == 1 {
			return fakediscord.Fault{Status: http.StatusBadGateway, After: true}
		}
		return fakediscord.Fault{Status: http.StatusTooManyRequests, RetryAfter: 4 * time.Second}
	})
	var pick *fakediscord.Interaction
	p.whileStoreIsBusy(1, func() { pick = p.pick(p.ann, both(a, b)) })
	p.awaitDeleted(p.see(g, pick))
	p.wantAlone(g)
}

func TestADeferredChallengePingsInANewMessage(t *testing.T) {
	p := newParty(t, rig.Options{})
	var start *fakediscord.Interaction
	p.whileStoreIsBusy(1, func() { start = p.ann.Type(p.here, "/memory start opponent:"+p.bob.Mention()) })
	challenge := p.Visible(start)
	ping := p.awaitMessage("a ping", func(m fakediscord.Message) bool { return len(m.Pings) > 0 })
	if !challenge.Deferred || ping.ID == challenge.ID || len(challenge.Pings) > 0 || ping.Pings[0] != p.bob.ID {
		t.Errorf("the challenge pinged %v, and %q pinged %v", challenge.Pings, ping.Content, ping.Pings)
	}
}

func TestADeferredPressOnADeletedPrivateBoardMakesNoFollowUp(t *testing.T) {
	p := newParty(t, rig.Options{})
	g := p.deal(p.ann, "private:true")
	old := g.Message
	p.flip(g, p.ann, play.Typing, at(0, 0))
	p.awaitDeleted(old)
	p.whileStoreIsBusy(1, func() { play.Press(p.ann, old, at(0, 1)) })
	// A follow-up could never be found again if the bot died before storing its id.
	p.awaitEdit(g.Message, "Turns: 1")
}

func TestARepeatedPickThatIsDeferredLeavesThePrivateBoardAlone(t *testing.T) {
	p := newParty(t, rig.Options{})
	g := p.deal(p.ann, "private:true")
	pick := p.pick(p.ann, "0,0")
	p.see(g, pick)
	p.Restart()
	// With its receipt lost, the bot cannot tell that the deferral came second.
	p.Intercept(func(call fakediscord.Call) fakediscord.Fault {
		return fakediscord.Fault{Drop: call.Route == fakediscord.Callback}
	})
	p.whileStoreIsBusy(1, pick.Redeliver)
	p.Poll("the bot has let it go", func() bool { return p.metric(`interactions_total{outcome="unanswered"}`) == 1 })
	p.says(p.awaitEdit(g.Message), "```")
}

func TestAPrivateBoardStaysOutOfAnotherReplicasPublicPlaceholder(t *testing.T) {
	p := newParty(t, rig.Options{})
	// Discord takes a public deferral, as from a replica that got a repeat, and the bot's own is lost.
	var once sync.Once
	p.Intercept(func(call fakediscord.Call) (fault fakediscord.Fault) {
		if call.Route == fakediscord.Callback {
			once.Do(func() {
				copy(call.Body, bytes.Replace(call.Body, []byte(`"flags":64`), []byte(`"flags": 0`), 1))
				fault = fakediscord.Fault{Drop: true, After: true}
			})
		}
		return fault
	})
	p.whileStoreIsBusy(2, func() { p.ann.Type(p.here, "/memory start private:true") })
	p.Await("the placeholder is deleted or filled", func() bool {
		all := p.here.History()
		return len(all) > 0 && (!all[0].Deleted.IsZero() || all[0].Content != "")
	})
	if placeholder := p.here.History()[0]; placeholder.Ephemeral || placeholder.Content != "" {
		t.Errorf("want an empty public placeholder in:\n%s", play.Transcript(p.here, nil))
	}
}
