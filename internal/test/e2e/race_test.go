package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"memorybot/bot"
	"memorybot/game"
	"memorybot/internal/fakediscord"
	"memorybot/internal/records"
	"memorybot/internal/test/pgtest"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

// joinRace presses Play.
func (p *party) joinRace(u *fakediscord.User, race fakediscord.Message) *play.Game {
	p.t.Helper()
	g := p.Follow(u.Press(race, "Play"))
	if !g.Message.Ephemeral {
		p.t.Fatalf("everyone can see the try:\n%s", g.Message.Content)
	}
	return g
}

// awaitEdit waits until a message holds every phrase.
func (p *party) awaitEdit(m fakediscord.Message, phrases ...string) fakediscord.Message {
	p.t.Helper()
	return p.awaitMessage("the message says "+strings.Join(phrases, " and "), func(now fakediscord.Message) bool {
		return now.ID == m.ID && !slices.ContainsFunc(phrases, func(phrase string) bool { return !strings.Contains(now.Content, phrase) })
	})
}

func (p *party) endRace(u *fakediscord.User, race fakediscord.Message) fakediscord.Message {
	p.t.Helper()
	p.says(p.agree(u, p.privately(u.Press(race, "End"), "for everyone")), "ended the round")
	return p.awaitEdit(race, "This race is over")
}

func TestARaceRunsBesideTheChannelsGameWithNoPermission(t *testing.T) {
	onBothStores(t, rig.Options{}, func(p *party) {
		p.here.SetBotAccess(false)
		race := p.ask(p.ann, "/memory race size:3x4")
		open := p.deal(p.ann, "")
		bobs := p.joinRace(p.bob, race)
		cats := p.joinRace(p.cat, p.privately(p.cat.Type(p.here, "/memory race"), "A race is running"))
		order := bobs.Board.Cards()[:3]
		faces := p.meet(bobs, p.bob, order[:2])
		if got := p.meet(cats, p.cat, order[1:]); got != faces {
			p.t.Errorf("Bob met %s, and Cat %s", faces, got)
		}
		p.finish(bobs, p.bob, play.Typing)
		p.match(cats, p.cat, play.Pressing)
		p.flip(open, p.ann, play.Typing, at(0, 0))
		p.awaitEdit(race, "**1.** Bob · 6 pairs", "**2.** Cat")
		p.refused(p.bob.Press(race, "End"), "Only Ann")

		podium := p.endRace(p.ann, race)
		p.saysInOrder(podium, "🥇 Bob", "🥈 Cat")
		p.awaitEdit(bobs.Message, "Your final place: 1")
		if final := p.awaitEdit(cats.Message, "Your final place: 2"); play.Running(final) {
			p.t.Errorf("the try goes on:\n%s", final.Content)
		}
		p.privately(p.cat.Press(podium, "My place"), "2 of 2", "8 points")
		p.wantRanked(p.bob, 6)

		versions := play.Versions(podium)
		for i, v := range versions {
			if strings.Contains(v.Content, "`") {
				p.t.Errorf("the race shows a card:\n%s", v.Content)
			}
			if i > 0 && v.Shown.Sub(versions[i-1].Shown) < 2*time.Second {
				p.t.Errorf("an edit after %v", v.Shown.Sub(versions[i-1].Shown))
			}
		}
	})
}

func TestATryLiesBesideAPrivateGameAndHoldsStill(t *testing.T) {
	p := newParty(t, rig.Options{})
	race := p.ask(p.ann, "/memory race")
	try := p.joinRace(p.bob, race)
	own := p.Follow(p.bob.Type(p.here, "/memory start private:true size:3x4"))
	p.flip(own, p.bob, play.Typing, at(0, 0))
	lines := strings.Count(try.Message.Content, "\n")
	for try.Board.Found() == 0 {
		p.flip(try, p.bob, play.Pressing, try.Next())
		if p.says(try.Message, []string{"The race ends", "Place 1 · ends"}[try.Board.Found()]); strings.Count(try.Message.Content, "\n") != lines {
			t.Fatalf("the board had %d lines, and is now:\n%s", lines+1, try.Message.Content)
		}
	}
	old := try.Message
	p.wantTurns(p.see(try, p.bob.Press(race, "Play")), try.Turns)
	p.awaitDeleted(old)
	p.flip(try, p.bob, play.Typing, try.Next())

	p.ask(p.cat, "/memory preferences display:words")
	told := p.privately(p.cat.Press(race, "Play"), "The race ends")
	p.omits(told, "```")
	p.privately(p.pick(p.cat, "0,0"), "You turned up")
}

func TestAModeratorDealsTheNextRound(t *testing.T) {
	p := newParty(t, rig.Options{})
	moderator := p.NewUser(fakediscord.Profile{Name: "Mod", Permissions: fakediscord.ManageMessages})
	race := p.ask(p.ann, "/memory race size:3x4 duration:1,5 Min")
	p.match(p.joinRace(p.bob, race), p.bob, play.Pressing)
	p.Clock.Advance(90 * time.Second)
	podium := p.awaitEdit(race, "🥇 Bob")
	p.refused(p.cat.Press(race, "Play"), "over")
	p.refused(p.bob.Press(podium, "Next round"), "Only Ann")

	second := p.press(moderator, podium, "Next round")
	p.saysInOrder(second, "Round 2", "3×4", "Bob · 10 points")
	p.awaitMessage("the first round has no button", func(m fakediscord.Message) bool { return m.ID == race.ID && len(m.Rows) == 0 })
	p.finish(p.joinRace(p.cat, second), p.cat, play.Pressing)
	p.match(p.joinRace(p.bob, second), p.bob, play.Pressing)
	p.saysInOrder(p.endRace(p.ann, second), "🥇 Cat", "after 2 rounds", "Bob · 18 points", "Cat · 10 points")
}

func TestARaceDealsEveryoneTheSameCardsOfTheServersDeck(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.addDeck("Words", wordPairs(200, ""))
	p.ask(p.admin(), "/memory-admin settings deck:Words size:3x4")
	race := p.ask(p.ann, "/memory race")
	for range 2 {
		p.says(race, "3×4", "Words")
		var met [2][]string
		for i, u := range []*fakediscord.User{p.bob, p.cat} {
			board := p.press(u, race, "Play")
			for col := range 2 {
				board = p.press(u, board, at(i, col).String())
			}
			for _, turned := range turnedWord.FindAllStringSubmatch(board.Content, -1) {
				met[i] = append(met[i], turned[3])
			}
		}
		if len(met[0]) != 2 || !slices.Equal(met[0], met[1]) {
			t.Fatalf("Bob met %q, and Cat %q", met[0], met[1])
		}
		podium := p.endRace(p.ann, race)
		p.omits(podium, met[0]...)
		race = p.press(p.ann, podium, "Next round")
	}
}

func TestADoubleTapInARaceDoesOneThing(t *testing.T) {
	aloneAndOnReplicas(t, map[string]func(*party){
		"Play": func(p *party) {
			race := p.ask(p.ann, "/memory race")
			p.doubleTap(p.bob, race, "Play", "Play")
			p.doubleTap(p.cat, race, "Play", "Quit")
		},
		"End twice": func(p *party) {
			p.doubleTap(p.ann, p.ask(p.ann, "/memory race"), "End", "End")
		},
		"Next round and End": func(p *party) {
			p.joinRace(p.bob, p.doubleTap(p.ann, p.endRace(p.ann, p.ask(p.ann, "/memory race")), "Next round", "End"))
		},
		"Next round and Play": func(p *party) {
			p.doubleTap(p.ann, p.endRace(p.ann, p.ask(p.ann, "/memory race")), "Next round", "Play")
		},
	})
}

func TestARaceWhoseMessageWasDeletedIsPostedAgain(t *testing.T) {
	p := newParty(t, rig.Options{})
	race := p.ask(p.ann, "/memory race")
	bobs := p.joinRace(p.bob, race)
	p.here.Delete(race.ID)
	p.match(bobs, p.bob, play.Pressing) // the next edit finds it gone
	p.Poll("the race is posted again", func() bool {
		race = p.ask(p.cat, "/memory race")
		return !race.Ephemeral
	})
	p.says(p.endRace(p.ann, race), "🥇 Bob")
}

func TestARaceIsRefusedWhereNobodyCouldJoin(t *testing.T) {
	p := newParty(t, rig.Options{})
	for _, duration := range []string{"9", "10m1s", "soon"} {
		p.refused(p.ann.Type(p.here, "/memory race duration:"+duration), "`10s` to `10m`")
	}
	p.refused(p.ann.Type(p.NewDM(), "/memory race"), "only in a server")
	p.refused(p.NewUser(fakediscord.Profile{Name: "Guest", OwnInstall: true}).Type(p.here, "/memory race"), "nobody could join")
	p.ask(p.admin(), "/memory-admin channels add:"+p.Guild.NewChannel("games").Mention())
	p.refused(p.ann.Type(p.here, "/memory race"), "is played in")
}

func TestDeletingTakesAPlayerAndAServerOutOfARace(t *testing.T) {
	p := newParty(t, rig.Options{})
	race := p.ask(p.ann, "/memory race")
	bobs, cats := p.joinRace(p.bob, race), p.joinRace(p.cat, race)
	p.match(bobs, p.bob, play.Pressing)
	p.match(cats, p.cat, play.Pressing)
	p.awaitEdit(race, "Bob", "Cat")

	for _, u := range []*fakediscord.User{p.bob, p.ann} {
		p.agree(u, p.press(u, p.ask(u, "/memory privacy"), "Delete"))
	}
	p.omits(p.awaitEdit(race, "**1.** Cat", "1 player"), "Bob")
	if p.holds(records.Key{User: game.Player(p.bob.ID)}) {
		t.Error("Bob is still stored")
	}
	p.refused(play.Press(p.bob, bobs.Message, bobs.Next()), "ended")
	p.refused(p.bob.Press(race, "Play"), "had your try")
	p.joinRace(p.ann, race) // who had not played
	p.flip(cats, p.cat, play.Pressing, cats.Next())

	p.must(bot.ForgetGuild(p.Context(), p.Bot.Store, uint64(p.Guild.ID)))
	p.pass(0) // the room is due by the real clock, which is not the test's
	p.omits(p.awaitEdit(race, "over"), "Cat")
	p.Poll("nothing of Cat is stored, once her board is tidied", func() bool {
		return !p.holds(records.Key{User: game.Player(p.cat.ID)})
	})
}

func TestARaceSurvivesAKillAmongReplicas(t *testing.T) {
	p := newParty(t, rig.Options{Process: true, Database: pgtest.URL(t), Transport: bot.HTTP})
	race := p.ask(p.ann, "/memory race size:3x4")
	bobs := p.joinRace(p.bob, race)
	p.match(bobs, p.bob, play.Pressing)
	first := p.Bot
	p.Launch()
	p.Launch()
	first.Kill()

	p.finish(p.joinRace(p.cat, race), p.cat, play.Pressing)
	p.awaitEdit(race, "**1.** Cat · 6 pairs", "**2.** Bob · 1 pair")
	p.endRace(p.ann, race)
	p.awaitEdit(bobs.Message, "Your final place: 2")
}

func TestARaceListsThePairsNeverFoundOnlyOnceItsRoundIsOver(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.addDeck("Words", wordPairs(6, ""))
	race := p.ask(p.ann, "/memory race deck:Words")
	bobs, cats := p.press(p.bob, p.press(p.bob, race, "Play"), "0,0"), p.press(p.cat, p.press(p.cat, race, "Play"), "0,0")
	bobs = p.press(p.bob, p.press(p.bob, bobs, "Quit"), "Yes, quit")
	p.says(bobs, "Goodbye!")
	p.omits(bobs, "Never found", "front", "back")

	podium := p.endRace(p.ann, race)
	p.omits(podium, "front", "back")
	for _, try := range []fakediscord.Message{bobs, cats} {
		p.wantListed(p.awaitEdit(try, "Never found"), "Never found", 6)
	}
}

func TestTheLongestListOfPairsLeavesRoomForTheRacersPlace(t *testing.T) {
	p := newParty(t, rig.Options{})
	var tries []fakediscord.Message
	for length := 80; length <= 90; length += 2 {
		name, filler := fmt.Sprint("long", length), " "+strings.Repeat("abcdefghi ", 10)[:length]+"z"
		p.addDeck(name, strings.ReplaceAll(wordPairs(8, filler), "\n", filler+"\n"))
		there := p.in(p.Channel())
		race := there.ask(p.ann, "/memory race duration:10m deck:"+name)
		try := there.press(p.bob, there.press(p.bob, race, "Play"), "0,0")
		there.agree(p.ann, there.press(p.ann, race, "End"))
		tries = append(tries, try)
	}
	p.Clock.Advance(5 * time.Second)
	for _, try := range tries {
		p.in(try.Channel).awaitEdit(try, "Never found", "no place")
	}
}

func TestACommandTypedTooLateForTheRaceReachesNoOtherGame(t *testing.T) {
	p := newParty(t, rig.Options{})
	public := p.deal(p.ann, "")
	moderator := p.NewUser(fakediscord.Profile{Name: "Mod", Permissions: fakediscord.ManageMessages})
	race := p.ask(p.ann, "/memory race")
	try := p.joinRace(moderator, race)
	p.match(try, moderator, play.Typing)
	p.endRace(p.ann, race)
	p.pass(5 * time.Second)
	p.awaitEdit(try.Message, "Your final place")
	p.refused(p.pick(moderator, "0,1"), "race is over")
	p.refused(moderator.Type(p.here, "/memory quit"), "race is over")

	p.Clock.Advance(time.Minute)
	p.Poll("the try is no longer kept", func() bool { return !p.Visible(moderator.Type(p.here, "/memory board")).Ephemeral })
	p.flip(public, moderator, play.Typing, at(0, 1))
}

func TestTheNextRoundWaitsForADeckThatWasRemoved(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.addDeck("Words", wordPairs(20, ""))
	podium := p.endRace(p.ann, p.ask(p.ann, "/memory race deck:Words"))
	p.removeDeck("Words")
	p.refused(p.ann.Press(podium, "Next round"), "Words", "removed")
	p.addDeck("Words", wordPairs(20, ""))
	p.says(p.press(p.ann, podium, "Next round"), "Round 2", "Words")
}

func TestARoundThatHasJustEndedOutlastsARunOfShortRaces(t *testing.T) {
	p := newParty(t, rig.Options{})
	for range 7 {
		p.agree(p.ann, p.press(p.ann, p.ask(p.ann, "/memory race"), "End"))
	}
	race := p.ask(p.ann, "/memory race")
	p.match(p.joinRace(p.bob, race), p.bob, play.Pressing)
	podium := p.endRace(p.ann, race)
	p.press(p.ann, podium, "Next round")
	p.privately(p.bob.Press(podium, "My place"), "1 of 1")
}
