package e2e

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"memorybot/game"
	"memorybot/internal/cards"
	"memorybot/internal/fakediscord"
	"memorybot/internal/settings"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

// meet turns these cards in order, and returns their faces.
func (p *party) meet(g *play.Game, u *fakediscord.User, cards []play.Card) (faces string) {
	p.t.Helper()
	for _, card := range cards {
		p.flip(g, u, play.Pressing, card)
		faces += string(g.Board.At(card))
	}
	return faces
}

func TestTheDailyBoardIsPrivateAndLeavesTheChannelFree(t *testing.T) {
	p := newParty(t, rig.Options{})
	bobs, cats := p.daily(p.bob), p.daily(p.cat)
	p.wantLayout(bobs, "4x5", "classic")
	p.refused(p.pick(p.ann, "0,0"), "no game")

	g := p.deal(p.ann, "")
	p.flip(g, p.bob, play.Pressing, at(0, 0))
	p.miss(bobs, p.bob, play.Pressing)
	p.turn(cats, p.cat, play.Pressing)
	p.Settle(bobs)
	p.wantUp(bobs)
	p.wantTurns(bobs.Message, bobs.Turns)
	p.wantAlone(g)
	p.wantUp(g, at(0, 0))
}

func TestEveryoneMeetsTheSameDailyFacesWhereverTheyLie(t *testing.T) {
	p := newParty(t, rig.Options{})
	anns := p.daily(p.ann)
	order := anns.Board.Cards()
	sequence := p.meet(anns, p.ann, order)

	p.Restart()
	slices.Reverse(order)
	if got := p.meet(p.in(p.NewDM()).daily(p.bob), p.bob, order); got != sequence {
		t.Errorf("Ann met %s, and Bob %s", sequence, got)
	}
	other := partyOf(t, rig.Start(t, rig.Options{}))
	if got := other.meet(other.daily(other.ann), other.ann, order); got == sequence {
		t.Errorf("another host has the same sequence %s, so it is no secret", got)
	}
}

func TestCallingDailyAgainResumesTheOneTry(t *testing.T) {
	p := newParty(t, rig.Options{})
	g := p.daily(p.ann)
	p.match(g, p.ann, play.Pressing)
	first := g.Next()
	old := p.flip(g, p.ann, play.Pressing, first)

	p.wantTurns(p.see(g, p.ann.Type(p.here, "/memory daily")), g.Turns)
	p.wantUp(g, first)
	p.awaitDeleted(old)
	far := p.NewGuild(fakediscord.GuildOptions{}).NewChannel("far")
	p.see(g, p.ann.Type(far, "/memory daily"))
	result := p.finish(g, p.ann, play.Pressing).Message
	p.wantTurns(result, g.Turns)
	p.says(result, atPar)

	if again := p.ask(p.ann, "/memory daily"); again.Content != result.Content || !again.Ephemeral {
		t.Errorf("a second try:\n%s", again.Content)
	}
	p.refused(play.Press(p.ann, old, first))
}

func TestShareGivesTheResultAndNoSpoiler(t *testing.T) {
	p := newParty(t, rig.Options{})
	g := p.daily(p.ann)
	a, b := p.mismatch(g, p.ann)
	strip := append(slices.Repeat([]string{"🟩"}, g.Turns-1), "⬜", "🟥")
	p.flip(g, p.ann, play.Pressing, a, b)
	if _, offered := g.Message.Component("Share"); offered {
		t.Error("an unfinished try can be shared")
	}
	for !g.Board.Complete() {
		strip = append(strip, map[bool]string{true: "🟩", false: "⬜"}[p.turn(g, p.ann, play.Pressing)])
	}

	shared := p.press(p.ann, g.Message, "Share")
	p.refused(p.ann.Press(g.Message, "Share"), "shared")
	shared.Content = strings.ReplaceAll(shared.Content, "\n", "")
	p.saysInOrder(shared, "#", "Ann", fmt.Sprint(g.Turns, " turns"), "⏱️", "Streak: 1 day", fmt.Sprintf("1 turn over par (%d)", g.Turns-1), "Par is", strings.Join(strip, ""))
	spoiler := regexp.MustCompile("```|\\d,\\d|\\b[A-Z]\\b")
	if public := p.here.Messages(nil); len(public) != 1 || len(shared.Components()) != 1 || spoiler.MatchString(shared.Content) {
		t.Errorf("the channel shows:\n%s", play.Transcript(p.here, nil))
	}
	p.privately(p.bob.Press(shared, "Play today's board"), "Memory daily #", "Turns: 0")
}

func TestTheDailyBoardAndARaceHaveThePicturesOfTheDay(t *testing.T) {
	p := newParty(t, rig.Options{})
	for range 2 {
		today, err := settings.Today(p.latest(), p.guild(), p.Clock.Now())
		p.must(err)
		race := p.in(p.Channel()).ask(p.ann, "/memory race")
		for _, g := range []*play.Game{p.daily(p.ann), p.joinRace(p.bob, race)} {
			for i, card := range g.Board.Cards()[:4] {
				got := play.Buttons(p.flip(g, g.Message.User, play.Pressing, card))[i].Face
				if letter := game.Face(g.Board.At(card)); got != string(cards.ThemeOf(today).Picture(letter)) {
					t.Errorf("on day %v, the button of %v shows %q", today, letter, got)
				}
			}
		}
		p.Clock.Advance(day)
	}
}
