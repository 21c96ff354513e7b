package e2e

import (
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"memorybot/bot"
	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

func (p *party) crashAndRestart() {
	p.t.Helper()
	p.Bot.Kill()
	p.Restart()
}

// killAtNextAnswer kills the bot once it has committed a move and sent the
// answer, which then meets its fate. It returns when the bot is dead.
func (p *party) killAtNextAnswer(fate fakediscord.Fault, move func()) {
	p.t.Helper()
	dead, victim := make(chan struct{}), p.Bot
	kill := sync.OnceFunc(func() {
		victim.Kill()
		close(dead)
	})
	p.Intercept(func(call fakediscord.Call) fakediscord.Fault {
		if call.Route != fakediscord.Callback {
			return fakediscord.Fault{}
		}
		kill()
		return fate
	})
	defer p.Intercept(nil)
	move()
	select {
	case <-dead:
	case <-p.Context().Done():
		p.t.Fatal("the bot sent no answer")
	}
}

func TestButtonsOfARunningGameWorkAfterARestart(t *testing.T) {
	t.Parallel()
	for name, transport := range map[string]bot.Transport{"gateway": bot.Gateway, "http": bot.HTTP} {
		t.Run(name, func(t *testing.T) {
			p := newParty(t, rig.Options{Process: true, Transport: transport})
			g := p.deal(p.ann, "size:3x4")
			p.match(g, p.ann, play.Typing)
			p.flip(g, p.ann, play.Typing, g.Next())
			p.Restart()
			p.refused(play.Press(p.bob, g.Message, g.Next()), "not your turn")
			p.finish(g, p.ann, play.Pressing)
			p.wantAlone(g)
			p.wantRanked(p.ann, 6)
		})
	}
}

func TestAMissIsHiddenAfterACrashButNoSooner(t *testing.T) {
	typedAndPressed(t, func(t *testing.T, by play.Input) {
		const delay = 2 * noticeable
		p := newParty(t, rig.Options{Process: true, RevealDelay: delay})
		g := p.deal(p.ann, "")
		a, b := p.mismatch(g, p.ann)
		p.flip(g, p.ann, by, a)
		sent := p.Clock.Now()
		miss := p.see(g, g.Send(p.ann, by, b))
		p.crashAndRestart()
		hidden := p.wantAlone(g).Changed
		if by == play.Typing {
			hidden = p.awaitDeleted(miss).Deleted
		}
		p.wantUp(g)
		// The crash may lose the time of delivery, so the delay counts from the command.
		if shown := hidden.Sub(sent); shown < delay {
			t.Errorf("the miss was hidden %v after the command", shown)
		}
	})
}

func TestAKillBetweenCommitAndAnswerLosesNothing(t *testing.T) {
	t.Parallel()
	for name, fate := range map[string]fakediscord.Fault{"answer lost": {Drop: true}, "answer shown": {}} {
		for _, matches := range []bool{true, false} {
			t.Run(fmt.Sprintf("%s, match %t", name, matches), func(t *testing.T) {
				typedAndPressed(t, func(t *testing.T, by play.Input) {
					p := newParty(t, rig.Options{Process: true})
					g := p.deal(p.ann, "")
					a, b := p.mismatch(g, p.ann)
					found := g.Board.Found()
					if matches {
						a, b = p.pair(g, p.ann)
						found = g.Board.Found() + 1
					}
					p.flip(g, p.ann, play.Pressing, a)
					if fate.Drop {
						p.ExcuseFailures(1)
					}
					p.killAtNextAnswer(fate, func() { g.Send(p.ann, by, b) })
					p.Restart()
					p.awaitBoard(g, "one board shows the move", func(b play.Board) bool {
						return b.Found() == found && len(b.Unmatched()) == 0
					})
					p.wantTurns(g.Message, g.Turns+1)
					p.wantRanked(p.ann, found)
				})
			})
		}
	}
}

func TestCleanupThatWasFailingGoesOnAfterACrash(t *testing.T) {
	p := newParty(t, rig.Options{Process: true})
	g := p.deal(p.ann, "")
	outage := p.sabotage(2, fakediscord.Fault{Status: http.StatusInternalServerError}, fakediscord.DeleteByToken)
	p.flip(g, p.ann, play.Typing, at(0, 0))
	outage.awaitStrikes()
	p.crashAndRestart()
	p.wantAlone(g)
	p.wantUp(g, at(0, 0))
}

func TestALobbyAndAChallengeSurviveACrash(t *testing.T) {
	p := newParty(t, rig.Options{Process: true})
	lobby := p.press(p.bob, p.ask(p.ann, "/memory start mode:versus"), "Join")
	challenge := p.in(p.Channel()).ask(p.bob, "/memory start opponent:@Cat")
	p.crashAndRestart()
	g := p.Follow(p.ann.Press(p.press(p.cat, lobby, "Join"), "Begin"))
	p.saysInOrder(g.Message, "Ann: ", "Bob: ", "Cat: ")
	p.passTurn(g, p.ann)
	p.wantTurnOf(g.Message, p.bob)
	p.wantTurnOf(p.press(p.cat, challenge, "Accept"), p.bob)
}

func TestTheComputerCarriesOnAfterACrash(t *testing.T) {
	p := newParty(t, rig.Options{Process: true, RevealDelay: noticeable})
	g := p.deal(p.ann, "computer:perfect")
	miss := p.miss(g, p.ann, play.Pressing)
	p.Await("the computer has turned a card", func() bool {
		now, _ := p.here.Message(miss.ID)
		return len(now.Earlier) >= len(miss.Earlier)+2
	})
	p.Options.RevealDelay = brisk
	p.crashAndRestart()
	unchecked := func(fakediscord.Version, play.Board) {}
	p.watchComputer(g, unchecked)
	p.finishAgainstComputer(g, play.Pressing, unchecked)
	p.says(p.wantAlone(g), "All pairs found")
}

func TestADailyTrySurvivesACrash(t *testing.T) {
	p := newParty(t, rig.Options{Process: true, RevealDelay: noticeable})
	g := p.daily(p.ann)
	p.miss(g, p.ann, play.Pressing)
	p.crashAndRestart()
	p.Settle(g)
	p.wantUp(g)
	p.match(g, p.ann, play.Pressing)
	p.crashAndRestart()
	result := p.finish(g, p.ann, play.Pressing).Message
	p.wantTurns(result, g.Turns)
	p.says(result, atPar)
	p.says(p.press(p.ann, result, "Share"), "Streak: 1 day")
}

func TestAStopFinishesTheAnswerUnderWay(t *testing.T) {
	p := newParty(t, rig.Options{Process: true})
	g := p.deal(p.ann, "")
	a, b := p.mismatch(g, p.ann)
	slow := p.sabotage(1, fakediscord.Fault{Delay: noticeable}, fakediscord.Callback)
	sent := p.pick(p.ann, both(a, b))
	slow.awaitStrikes()
	p.Restart()
	p.see(g, sent)
	p.wantTurns(p.wantAlone(g), g.Turns+1)
	p.wantUp(g)
}

func TestATurnTimesOutAcrossACrash(t *testing.T) {
	p := newParty(t, rig.Options{Process: true, TurnTimeout: time.Second})
	g := p.deal(p.ann, "")
	p.flip(g, p.ann, play.Pressing, at(0, 0))
	p.crashAndRestart()
	p.awaitText("Ann ran out of time")
	p.wantTurns(p.wantAlone(g), 1)
	p.wantUp(g)
}

func TestACleanStopHidesAMiss(t *testing.T) {
	typedAndPressed(t, func(t *testing.T, by play.Input) {
		p := newParty(t, rig.Options{Process: true, RevealDelay: untilTimePasses})
		g := p.deal(p.ann, "")
		p.miss(g, p.ann, by)
		p.Bot.Stop()
		if _, err := g.Current(); err != nil {
			t.Errorf("%v:\n%s", err, play.Transcript(p.here, nil))
		}
	})
}
