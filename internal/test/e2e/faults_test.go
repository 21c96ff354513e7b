package e2e

import (
	"errors"
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

// awaitBoard waits until the channel has settled on one board that is wanted,
// for when the test has not seen the answer that it should agree with.
func (p *party) awaitBoard(g *play.Game, what string, wanted func(play.Board) bool) {
	p.t.Helper()
	var boards []fakediscord.Message
	p.Await(what, func() bool {
		if boards, _ = play.Settled(p.here, nil); len(boards) != 1 {
			return false
		}
		b, err := play.Read(boards[0])
		return err == nil && wanted(b)
	})
	p.must(g.See(boards[0]))
}

func TestNoChannelWaitsForAnother(t *testing.T) {
	p := newParty(t, rig.Options{})
	stuck := p.deal(p.ann, "")
	release := make(chan struct{})
	var held atomic.Int32
	p.Intercept(func(call fakediscord.Call) fakediscord.Fault {
		if call.Channel == p.here && call.Route != fakediscord.Callback {
			held.Add(1)
			select {
			case <-release:
			case <-t.Context().Done():
			}
		}
		return fakediscord.Fault{}
	})
	p.miss(stuck, p.ann, play.Pressing)
	p.Poll("the hide is held up", func() bool { return held.Load() > 0 })

	other := p.in(p.Channel())
	g := other.deal(p.ann, "")
	other.miss(g, p.ann, play.Pressing)
	other.Settle(g)
	other.match(g, p.ann, play.Typing)
	other.wantAlone(g)
	close(release)
	p.wantAlone(stuck)
}

func TestAMoveBehindASlowCallIsDeferredAndThenShown(t *testing.T) {
	typedAndPressed(t, func(t *testing.T, by play.Input) {
		p := newParty(t, rig.Options{})
		g := p.deal(p.ann, "")
		a, b := p.mismatch(g, p.ann)
		p.flip(g, p.ann, play.Pressing, a)
		hide := p.holdNextEdit()
		p.flip(g, p.ann, play.Pressing, b)
		hide.awaitHeld()

		card := g.Board.Down()[0]
		before := p.Stats().Calls[fakediscord.Callback]
		sent, outOfTurn := g.Send(p.bob, by, card), p.pick(p.cat, a.String())
		p.Await("both are acknowledged", func() bool { return p.Stats().Calls[fakediscord.Callback] >= before+2 })
		hide.release()
		p.refused(outOfTurn, "not your turn")
		p.see(g, sent)
		if !p.Visible(sent).Deferred {
			t.Error("the answer did not wait its turn behind the hide")
		}
		hide.awaitServed()
		p.wantAlone(g)
		p.wantUp(g, card)
	})
}

func TestAMatchIsKeptWhateverBecomesOfItsAnswer(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]fakediscord.Fault{
		"rejected":         {Status: http.StatusNotFound, Code: 10062},
		"server error":     {Status: http.StatusInternalServerError},
		"lost":             {Drop: true},
		"never confirmed":  {Drop: true, After: true},
		"shown with a 502": {Status: http.StatusBadGateway, Body: "<html>", After: true},
	} {
		t.Run(name, func(t *testing.T) {
			typedAndPressed(t, func(t *testing.T, by play.Input) {
				p := newParty(t, rig.Options{})
				g := p.deal(p.ann, "")
				a, b := p.pair(g, p.ann)
				p.flip(g, p.ann, play.Pressing, a)
				found := g.Board.Found()
				p.sabotage(100, fault, fakediscord.Callback)
				if !fault.After {
					p.ExcuseFailures(1)
				}
				g.Send(p.ann, by, b)
				p.awaitBoard(g, "the board shows the match", func(b play.Board) bool { return b.Found() == found+1 })
				p.Intercept(nil)
				p.wantRanked(p.ann, found+1)
				p.turn(g, p.ann, play.Pressing)
				p.Settle(g)
			})
		})
	}
}

func TestAMissThatIsNeverConfirmedIsHiddenAllTheSame(t *testing.T) {
	typedAndPressed(t, func(t *testing.T, by play.Input) {
		p := newParty(t, rig.Options{})
		g := p.deal(p.ann, "")
		a, b := p.mismatch(g, p.ann)
		p.flip(g, p.ann, play.Pressing, a)
		p.sabotage(100, fakediscord.Fault{Drop: true, After: true}, fakediscord.Callback)
		p.flip(g, p.ann, by, b)
		p.wantAlone(g)
		p.wantUp(g)
	})
}

func TestADealWhoseAnswerIsRejectedLeavesAWayToPlay(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.sabotage(1, fakediscord.Fault{Status: http.StatusNotFound, Code: 10062}, fakediscord.Callback)
	p.ExcuseFailures(1)
	if _, err := p.ann.Type(p.here, "/memory start").Wait(p.Context()); !errors.Is(err, fakediscord.ErrFailed) {
		t.Fatalf("the answer was not lost: %v", err)
	}
	if again := p.ask(p.ann, "/memory start"); again.Ephemeral {
		p.says(again, "/memory board")
	}
	g := p.Follow(p.ann.Type(p.here, "/memory board"))
	p.turn(g, p.ann, play.Pressing)
	p.wantAlone(g)
}

func TestCleanupIsRetriedWithGrowingPauses(t *testing.T) {
	t.Parallel()
	const retryAfter = 600 * time.Millisecond
	for name, fault := range map[string]fakediscord.Fault{
		"server error": {Status: http.StatusServiceUnavailable},
		"rate limit":   {Status: http.StatusTooManyRequests, RetryAfter: retryAfter},
		"no response":  {Drop: true},
	} {
		t.Run(name, func(t *testing.T) {
			typedAndPressed(t, func(t *testing.T, by play.Input) {
				p := newParty(t, rig.Options{})
				g := p.deal(p.ann, "")
				a, b := p.mismatch(g, p.ann)
				p.flip(g, p.ann, play.Pressing, a)
				route := map[play.Input]fakediscord.Route{play.Typing: fakediscord.DeleteByToken, play.Pressing: fakediscord.EditByToken}[by]
				failing := p.sabotage(3, fault, route)
				p.flip(g, p.ann, by, b)
				times := failing.awaitStrikes()
				p.wantAlone(g)
				p.wantUp(g)
				if took := times[2].Sub(times[0]); took < max(2*fault.RetryAfter, retryAfter) {
					t.Errorf("three attempts came within %v", took)
				}
			})
		})
	}
}

func TestExpiredTokensFallBackOnTheChannel(t *testing.T) {
	typedAndPressed(t, func(t *testing.T, by play.Input) {
		p := newParty(t, rig.Options{RevealDelay: untilTimePasses})
		p.here.SetBotAccess(true)
		g := p.deal(p.ann, "")
		p.miss(g, p.ann, by)
		p.ExpireTokens()
		p.endReveal()
		p.wantAlone(g)
		p.wantUp(g)
		p.flip(g, p.ann, play.Typing, g.Next())
		p.wantAlone(g)
		if p.Stats().Calls[fakediscord.DeleteInChannel] == 0 {
			t.Error("the old board went, but not by the channel's route")
		}
	})
}

func TestExpiredTokensWithoutChannelAccessAreGivenUpQuietly(t *testing.T) {
	p := newParty(t, rig.Options{})
	g := p.deal(p.ann, "")
	a, b := p.mismatch(g, p.ann)
	old := p.Settle(g)
	p.ExpireTokens()
	miss := p.see(g, p.pick(p.ann, both(a, b)))
	p.awaitMessage("the miss becomes the board", func(m fakediscord.Message) bool {
		board, err := play.Read(m)
		return m.ID == miss.ID && m.Deleted.IsZero() && err == nil && len(board.Unmatched()) == 0
	})
	p.awaitIdle()
	if calls := p.Stats().Calls; calls[fakediscord.EditInChannel]+calls[fakediscord.DeleteInChannel] > 2 {
		t.Errorf("the bot insists where Discord says never: %v", calls)
	}
	if strings.Contains(p.Bot.Log(), "level=ERROR") {
		t.Error("the bot logged an error")
	}

	// A press brings a fresh token for the board that was left behind.
	p.see(g, play.Press(p.ann, old, a))
	p.wantAlone(g)
	p.wantUp(g, a)
}

func TestTheGatewayReconnectsByItself(t *testing.T) {
	t.Parallel()
	for name, disturb := range map[string]func(*fakediscord.Server){
		"cut":               func(s *fakediscord.Server) { s.DropGateway(0) },
		"closed":            func(s *fakediscord.Server) { s.DropGateway(4000) },
		"asked to move":     (*fakediscord.Server).AskToReconnect,
		"session forgotten": (*fakediscord.Server).ForgetSessions,
		"silent":            (*fakediscord.Server).SilenceGateway,
	} {
		t.Run(name, func(t *testing.T) {
			p := newParty(t, rig.Options{Discord: fakediscord.Options{Heartbeat: time.Second}})
			g := p.deal(p.ann, "")
			p.miss(g, p.ann, play.Typing)
			before := p.Stats()
			disturb(p.Server)
			p.wantAlone(g)
			p.Await("the bot is back", func() bool {
				now := p.Stats()
				return now.Identifies+now.Resumes > before.Identifies+before.Resumes && p.Ready()
			})
			p.match(g, p.ann, play.Pressing)
			p.wantAlone(g)
		})
	}
}

func TestARejectedTokenEndsTheProgramWithAdvice(t *testing.T) {
	t.Parallel()
	for name, start := range map[string]func(*rig.Rig) *rig.Bot{
		"at the start":  func(r *rig.Rig) *rig.Bot { r.RevokeToken(); return r.Spawn() },
		"while it runs": func(r *rig.Rig) *rig.Bot { defer r.RevokeToken(); return r.Launch() },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := start(rig.New(t, rig.Options{Process: true}))
			if err := b.Wait(); err == nil || !strings.Contains(b.Log(), "token") || !strings.Contains(b.Log(), "portal") {
				t.Errorf("the program ended with %v, and no advice", err)
			}
		})
	}
}

func TestPressesThatFailedOnASilentLinkAreNotPlayedOnResume(t *testing.T) {
	p := newParty(t, rig.Options{})
	g := p.deal(p.ann, "mode:solo")
	p.SilenceGateway()
	p.ExcuseFailures(2)
	for col := range 2 {
		play.Press(p.ann, g.Message, at(0, col))
	}
	p.Await("Discord has given up on both", func() bool { return p.Stats().Failed == 2 })
	p.DropGateway(0)
	p.Await("the resume", func() bool { return p.Stats().Resumes > 0 })
	p.wantTurns(p.ask(p.ann, "/memory board"), 0)
}

func TestCommandsThatFailedWhileTheBotWasPausedChangeNothing(t *testing.T) {
	p := newParty(t, rig.Options{Process: true})
	g, empty := p.deal(p.ann, ""), p.Channel()
	p.match(g, p.ann, play.Pressing)
	before := p.Stats().Interactions
	p.ExcuseFailures(4)
	p.Bot.Pause()
	p.pick(p.ann, both(g.Board.Down()[0], g.Board.Down()[1]))
	p.ann.Type(p.here, "/memory quit")
	p.ann.Type(empty, "/memory start")
	p.admin().Type(p.here, "/memory-admin settings timezone:Asia/Tokyo")
	p.Await("Discord has given up on them all", func() bool { return p.Stats().Failed == 4 })
	p.Bot.Resume()
	p.awaitHandled(before + 4)

	p.wantTurns(p.see(g, p.ann.Type(p.here, "/memory board")), g.Turns)
	p.refused(p.ann.Type(empty, "/memory board"), "no game")
	p.omits(p.ask(p.admin(), "/memory-admin settings"), "Tokyo")
}

func TestAHostWhoseClockIsWrongStillPlays(t *testing.T) {
	t.Parallel()
	for _, wrongBy := range []time.Duration{-time.Hour, -10 * time.Second, 10 * time.Second, time.Hour} {
		t.Run(wrongBy.String(), func(t *testing.T) {
			p := newParty(t, rig.Options{ClockError: wrongBy})
			g := p.deal(p.ann, "size:3x4")
			p.miss(g, p.ann, play.Typing)
			p.wantAlone(g)
			p.agrees(p.finish(g, p.ann, play.Pressing), p.ann, 6)
		})
	}
}

func TestAMissThatDiscordRefusesToEditIsDeleted(t *testing.T) {
	t.Parallel()
	for _, code := range []int{200000, 50035} {
		t.Run(strconv.Itoa(code), func(t *testing.T) {
			p := newParty(t, rig.Options{})
			g := p.deal(p.ann, "")
			p.sabotage(1000, fakediscord.Fault{Status: http.StatusBadRequest, Code: code}, fakediscord.EditByToken)
			p.awaitDeleted(p.miss(g, p.ann, play.Pressing))
			p.awaitIdle()
			if edits := p.Stats().Calls[fakediscord.EditByToken]; edits > 3 {
				t.Errorf("the bot tried %d edits", edits)
			}
			p.wantTurns(p.ask(p.ann, "/memory board"), g.Turns)
		})
	}
}
