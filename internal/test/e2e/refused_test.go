package e2e

import (
	"bytes"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"memorybot/bot"
	"memorybot/internal/fakediscord"
	"memorybot/internal/match"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

// refuseCalls has Discord refuse each call that holds the text.
func (p *party) refuseCalls(text string, status, code int) {
	p.Intercept(func(call fakediscord.Call) fakediscord.Fault {
		if !bytes.Contains(call.Body, []byte(text)) {
			return fakediscord.Fault{}
		}
		return fakediscord.Fault{Status: status, Code: code}
	})
}

const moderated, malformed, noPermission = 200000, 50035, 50013

func TestARaceGoesOnWithoutANameThatIsBlocked(t *testing.T) {
	p := newParty(t, rig.Options{})
	rude := p.Member("Rude")
	race := p.ask(p.ann, "/memory race size:3x4")
	tries := []*play.Game{p.joinRace(rude, race), p.joinRace(p.bob, race)}
	var blocked atomic.Int32
	p.Intercept(func(call fakediscord.Call) fakediscord.Fault {
		if !bytes.Contains(call.Body, []byte("Memory race")) || !bytes.Contains(call.Body, []byte("Rude")) {
			return fakediscord.Fault{}
		}
		blocked.Add(1)
		return fakediscord.Fault{Status: http.StatusBadRequest, Code: moderated}
	})
	p.finish(tries[0], rude, play.Pressing)
	p.match(tries[1], p.bob, play.Pressing)
	p.endRace(p.ann, race)
	podium := p.awaitEdit(race, "🥇 Someone", "🥈 Bob")
	p.says(p.press(p.ann, podium, "Next round"), "Round 2", "Someone · 10 points")
	if n := blocked.Load(); n > 3 {
		t.Errorf("the server's moderation was set off %d times", n)
	}
}

func TestAGameGoesOnWithoutANameThatIsBlocked(t *testing.T) {
	p := newParty(t, rig.Options{})
	rude, g := p.Member("Rude"), p.deal(p.ann, "")
	p.match(g, p.ann, play.Pressing)
	p.awaitNothingDue(time.Minute) // the bot has Discord's receipt, which clears Ann's name
	p.refuseCalls("Rude", http.StatusBadRequest, moderated)
	p.privately(g.Send(rude, play.Pressing, g.Next()), "automatic moderation")
	p.must(g.See(p.awaitEdit(g.Message, "Turn: Someone", "Ann: ")))
	p.match(g, rude, play.Pressing)
}

func TestOneBlockedNameDoesNotTakeTheLeaderboardFromEveryone(t *testing.T) {
	t.Parallel()
	for _, transport := range []bot.Transport{bot.Gateway, bot.HTTP} {
		t.Run(fmt.Sprint(transport), func(t *testing.T) {
			p := newParty(t, rig.Options{Transport: transport})
			rude := p.Member("Rude")
			p.givePoints(p.here.Guild, rude, 3, p.Clock.Now())
			p.refuseCalls("Rude", http.StatusBadRequest, moderated)
			for range 2 { // over HTTP, the first answer of a kind is sent as a call in any case
				p.ranks(p.ann, "", "1. "+rude.Mention()+" · 3 points")
			}
		})
	}
}

func TestAMalformedAnswerIsNotBlamedOnTheServer(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.refuseCalls("New deck", http.StatusBadRequest, malformed)
	p.omits(p.privately(p.admin().Type(p.here, "/memory-admin deck add name:Words"), "fault of mine"), "moderation")
}

func TestAnEditThatIsRefusedForGoodIsLogged(t *testing.T) {
	p := newParty(t, rig.Options{})
	g := p.deal(p.ann, "")
	p.sabotage(1, fakediscord.Fault{Status: http.StatusBadRequest, Code: malformed}, fakediscord.EditByToken)
	p.awaitDeleted(p.miss(g, p.ann, play.Pressing))
	p.Poll("the log has a warning", func() bool {
		return slices.ContainsFunc(strings.Split(p.Bot.Log(), "\n"), func(line string) bool {
			return strings.Contains(line, "WARN") && strings.Contains(line, "refused to change a game's message")
		})
	})
}

func TestAFileThatIsRefusedLeavesNobodyWaiting(t *testing.T) {
	t.Parallel()
	for name, clockError := range map[string]time.Duration{"at once": 0, "after a deferral": 2 * time.Second} {
		t.Run(name, func(t *testing.T) {
			p := newParty(t, rig.Options{ClockError: clockError}) // by which the command seems late
			p.refuseCalls("memory-scores.csv", http.StatusForbidden, noPermission)
			answer := p.Visible(p.admin().Type(p.here, "/memory-admin export"))
			if p.says(answer.Message, "Attach Files"); answer.Deferred != (clockError > 0) {
				t.Errorf("deferred is %t", answer.Deferred)
			}
		})
	}
}

func TestAGuestWhoMayOnlyReadHoldsNoChannel(t *testing.T) {
	p := newParty(t, rig.Options{})
	guest := p.NewUser(fakediscord.Profile{Name: "Guest", OwnInstall: true, Permissions: fakediscord.UseExternalApps, Denied: fakediscord.SendMessages})
	p.privately(guest.Type(p.here, "/memory start"), "Solo game")
	p.deal(p.ann, "")
}

func TestTheComputerWaitsUntilItsCardsHaveBeenShown(t *testing.T) {
	p := newParty(t, rig.Options{Transport: bot.HTTP, RevealDelay: brisk, TurnTimeout: 10 * time.Minute})
	g := p.deal(p.ann, "computer:easy size:4x5")
	p.press(p.ann, p.press(p.ann, g.Message, "Quit"), "Keep playing") // the first answer of a kind goes by callback
	p.Clock.Advance(2 * time.Minute)                                  // so that the token of her press is worth a lookup
	lookup := p.sabotage(1, fakediscord.Fault{Delay: 2 * time.Second}, fakediscord.GetByToken)
	p.miss(g, p.ann, play.Pressing)
	lookup.awaitStrikes()
	p.awaitMessage("the computer's two cards were shown", func(m fakediscord.Message) bool {
		return slices.ContainsFunc(play.Versions(m), func(v fakediscord.Version) bool {
			up := slices.DeleteFunc(play.Buttons(fakediscord.Message{Rows: v.Rows}), func(b play.Button) bool { return b.State != play.Missed })
			return strings.Contains(v.Content, "Computer found") || len(up) == 2 && strings.Contains(v.Content, "Turn: Ann")
		})
	})
}

func TestARaceThatEndedWhileTheBotWasDownHasAPodium(t *testing.T) {
	t.Parallel()
	for name, access := range map[string]bool{"by itself": true, "at a press, where the bot may not edit": false} {
		t.Run(name, func(t *testing.T) {
			p := newParty(t, rig.Options{})
			p.here.SetBotAccess(access)
			race := p.ask(p.ann, "/memory race")
			p.match(p.joinRace(p.bob, race), p.bob, play.Pressing)
			p.Bot.Stop()
			p.Clock.Advance(time.Hour)
			p.Restart()
			if !access {
				p.Poll("the bot has given up on the message", func() bool {
					room, err := match.Decode(p.storedRoom())
					return err == nil && len(room.Matches[0].Sync.Messages) == 0
				})
				p.Clock.Advance(day)
				p.Poll("a press brings the podium", func() bool { return !p.Visible(p.cat.Press(race, "Play")).Ephemeral })
			}
			podium := p.awaitEdit(race, "🥇 Bob")
			p.privately(p.bob.Press(podium, "My place"), "1 of 1")
			p.says(p.press(p.ann, podium, "Next round"), "Bob · 10 points")
		})
	}
}
