package e2e

import (
	"fmt"
	"testing"
	"time"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

func TestWherePlayersTakeTurnsTheBoardUsesNames(t *testing.T) {
	p := newParty(t, rig.Options{RevealDelay: brisk})
	g := p.versus("size:3x4", p.bob, p.cat)
	p.says(p.quit(g, p.cat, play.Pressing), "Cat left")
	p.takeTurns(g, p.ann, p.bob)
	var said fakediscord.Message
	for _, v := range play.Versions(g.Message) {
		said.Content += v.Content
	}
	p.says(said, "found a pair")
	p.omits(said, "You ", "Your ", "Try again", "Goodbye")
}

func TestAnOpenGameNamesWhomItPraises(t *testing.T) {
	t.Parallel()
	for _, style := range []string{"classic", "vanish"} {
		t.Run(style, func(t *testing.T) {
			p := newParty(t, rig.Options{})
			g := p.deal(p.ann, "style:"+style)
			p.says(p.match(g, p.bob, play.Pressing), "Bob", "You get a point!")
			p.says(p.Settle(g), "Bob", "You get a point!")
			retold := p.ask(p.cat, "/memory board")
			p.says(retold, "Bob found a pair")
			p.omits(retold, "You ", "Your ")
		})
	}
}

func TestTheBusyRefusalSaysWhoseGameItIsAndWhatWouldWork(t *testing.T) {
	p := newParty(t, rig.Options{})
	moderator := p.NewUser(fakediscord.Profile{Name: "Mod", Permissions: fakediscord.ManageMessages})
	busy := func(u *fakediscord.User) fakediscord.Message {
		return p.privately(u.Type(p.here, "/memory start"), "Ann")
	}

	p.says(p.deal(p.ann, "mode:solo").Message, "Solo")
	p.says(busy(p.ann), "/memory pick", "/memory quit")
	p.says(busy(moderator), "/memory quit")
	p.omits(busy(moderator), "/memory pick")
	p.says(busy(p.bob), "<t:")
	p.omits(busy(p.bob), "/memory pick", "/memory quit")

	p.pass(time.Hour)
	p.says(busy(p.bob), "/memory quit")
	p.ask(p.bob, "/memory quit")
	p.ask(p.ann, "/memory start mode:versus")
	p.says(busy(p.bob), "Join", "<t:")
	p.omits(busy(p.bob), "/memory quit")
	p.omits(busy(p.ann), "Join")
}

func TestTypedCommandsKnowOfAPendingChallenge(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.ask(p.ann, "/memory start opponent:@Bob")
	p.refused(p.pick(p.ann, "0,0"), "challenge", p.bob.Mention())
	p.refused(p.cat.Type(p.here, "/memory quit"), "challenge", p.bob.Mention())
	moved := p.ask(p.bob, "/memory board")
	p.refused(p.ann.Press(moved, "Accept"), "Only "+p.bob.Mention())
	p.says(p.ask(p.ann, "/memory quit"), "called off")
}

func TestARatingThatDoesNotMoveIsExplained(t *testing.T) {
	p := newParty(t, rig.Options{})
	const why = "same player within a day"
	p.omits(p.beat(p.ann, p.bob), why)
	p.beat(p.ann, p.bob)
	p.beat(p.ann, p.bob)
	p.says(p.beat(p.ann, p.bob), "(+0)", why)
}

func TestATimeOutIsASlip(t *testing.T) {
	p := newParty(t, rig.Options{})
	g := p.deal(p.ann, "mode:solo size:3x4")
	p.flip(g, p.ann, play.Pressing, at(0, 0))
	p.must(g.See(p.runOut(p.Options.TurnTimeout, "ran out of time")))
	p.wantMarks(p.finish(g, p.ann, play.Pressing).Message, "🟥", 1)
}

func TestAnothersEmptyStatsDoNotTellTheReaderToDeal(t *testing.T) {
	p := newParty(t, rig.Options{})
	stats := p.ask(p.ann, "/memory stats player:"+p.bob.Mention())
	p.says(stats, "Bob", "No games")
	p.omits(stats, "/memory start")
}

func TestTurningSomeoneElsesLeaderboardGivesAPrivateCopy(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.givePoints(p.Guild, p.ann, 2, p.Clock.Now())
	p.givePoints(p.Guild, p.bob, 1, p.Clock.Now())
	for i := range 10 {
		p.givePoints(p.Guild, p.Member(fmt.Sprint("Guest", i)), 3, p.Clock.Now())
	}
	anns := p.ask(p.ann, "/memory leaderboard")
	p.privately(p.bob.Press(anns, "Next"), "Bob · 1 point ◄")
	if now, _ := p.here.Message(anns.ID); now.Content != anns.Content {
		t.Errorf("Ann's page is now:\n%s", now.Content)
	}
}

func TestAnInvisibleNameIsNoBlankRow(t *testing.T) {
	p := newParty(t, rig.Options{})
	for _, name := range []string{"\u3164", "\u2800\u2800", "\u200b \u2060", "\u115f\ufe0f"} {
		p, u := p.inNewServer(), p.Member(name)
		p.says(p.match(p.deal(u, ""), u, play.Pressing), "Someone · Turns")
		p.ranks(u, "", "1. Someone · 1 point")
	}
}
