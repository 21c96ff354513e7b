package e2e

import (
	"testing"
	"time"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

// beat has a rival give up after one card, and returns the result.
func (p *party) beat(winner, loser *fakediscord.User) fakediscord.Message {
	p.t.Helper()
	g := p.challenge(winner, loser)
	p.flip(g, winner, play.Pressing, g.Next())
	return p.ask(loser, "/memory quit")
}

func (p *party) finishDaily(u *fakediscord.User) fakediscord.Message {
	p.t.Helper()
	return p.finish(p.daily(u), u, play.Pressing).Message
}

func TestAStreakGrowsEachDayAndEndsWithAGap(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.says(p.finishDaily(p.ann), "Streak: 1 day")
	p.Clock.Advance(day)
	p.says(p.finishDaily(p.ann), "Streak: 2 days")
	p.Clock.Advance(2 * day)
	p.ranks(p.ann, "by:streak")
	p.says(p.finishDaily(p.ann), "Streak: 1 day")
}

func TestAStreakSurvivesAServerWhereItIsAlreadyTomorrow(t *testing.T) {
	p := newParty(t, rig.Options{})
	east := p.inNewServer()
	east.ask(p.admin(), "/memory-admin settings timezone:Pacific/Kiritimati")
	p.says(p.finishDaily(p.ann), "Streak: 1 day")
	p.Clock.Advance(day) // noon in UTC is two in the morning of the next day there
	p.says(east.finishDaily(p.ann), "Streak: 2 days")
}

func TestDeletingOnesDataInMidGameIsALoss(t *testing.T) {
	p := newParty(t, rig.Options{})
	loser := p.Member("Roberto")
	g := p.challenge(p.ann, loser)
	p.flip(g, p.ann, play.Pressing, g.Next())
	p.deleteData(loser)
	p.says(p.repainted(p.here, loser, "Ann wins"), "left the game", "(+16)")
	p.ranks(p.ann, "by:rating", "1. Ann · 1016")
}

func TestThePlayerAfterADeletedOneHasTheHostsTurnTime(t *testing.T) {
	p := newParty(t, rig.Options{TurnTimeout: 10 * time.Minute})
	leaver := p.Member("Roberto")
	lobby := p.press(p.cat, p.press(p.bob, p.ask(leaver, "/memory start mode:versus"), "Join"), "Join")
	p.press(leaver, lobby, "Begin")
	before := p.Clock.Now()
	p.deleteData(leaver)
	deadline := time.Unix(int64(p.number(p.repainted(p.here, leaver, "Turn: Bob"), `<t:(\d+):R>`)), 0)
	if left := deadline.Sub(before); left < 9*time.Minute || left > 12*time.Minute {
		t.Errorf("Bob has %v for his turn", left)
	}
}

func TestAForfeitBeforeAnyMovePaysNothing(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.challenge(p.ann, p.bob)
	p.omits(p.ask(p.bob, "/memory quit"), "+16")
	p.ranks(p.ann, "by:rating")
}

func TestAResetPlayersDailyStaysReset(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.finishDaily(p.ann)
	p.Clock.Advance(day)
	p.finishDaily(p.ann)
	admin := p.admin()
	p.agree(admin, p.ask(admin, "/memory-admin reset player:"+p.ann.Mention()))
	p.press(p.ann, p.ask(p.ann, "/memory daily"), "Share")
	p.ranks(p.bob, "by:daily")
	p.ranks(p.bob, "by:streak")

	p.Clock.Advance(day)
	p.finishDaily(p.ann)
	p.ranks(p.bob, "by:streak", "1. Ann · 1 day")
}

func TestNoGameBeginsInAChannelThatHasBeenBarredSince(t *testing.T) {
	p := newParty(t, rig.Options{})
	lobby := p.press(p.bob, p.ask(p.ann, "/memory start mode:versus"), "Join")
	challenge := p.in(p.Channel()).ask(p.ann, "/memory start opponent:@Bob")
	games := p.Channel()
	p.ask(p.admin(), "/memory-admin channels add:"+games.Mention())
	p.refused(p.ann.Press(lobby, "Begin"), games.Mention())
	p.refused(p.bob.Press(challenge, "Accept"), games.Mention())
}

func TestAZoneThatMovesTheDateSaysSo(t *testing.T) {
	p := newParty(t, rig.Options{})
	const moved = "moved the date"
	p.omits(p.ask(p.admin(), "/memory-admin settings timezone:Europe/Berlin"), moved)
	p.says(p.ask(p.admin(), "/memory-admin settings timezone:Pacific/Kiritimati"), moved)
}

func TestOnlyABoardThatWasQuitUnplayedLeavesTheChannel(t *testing.T) {
	typedAndPressed(t, func(t *testing.T, by play.Input) {
		p := newParty(t, rig.Options{})
		played := p.deal(p.ann, "")
		p.flip(played, p.ann, play.Pressing, at(0, 0))
		kept := p.quit(played, p.ann, by)
		unplayed := p.quit(p.deal(p.ann, ""), p.ann, by)
		p.pass(time.Minute)
		p.awaitDeleted(unplayed)
		p.Poll("the room is deleted", func() bool {
			p.Clock.Advance(time.Second)
			return len(p.storedRoom()) == 0
		})
		if left := p.here.Messages(nil); len(left) != 1 || left[0].ID != kept.ID {
			t.Errorf("the channel has:\n%s", play.Transcript(p.here, nil))
		}
	})
}
