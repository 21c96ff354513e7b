package e2e

import (
	"testing"
	"time"

	"memorybot/bot"
	"memorybot/game"
	"memorybot/internal/fakediscord"
	"memorybot/internal/scores"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

// These hold a message against what happened, as each of its readers would.

func TestAnOpenGameNamesThePlayerOnceTwoHavePlayed(t *testing.T) {
	p := newParty(t, rig.Options{})
	g := p.deal(p.ann, "size:4x5")
	p.says(p.match(g, p.ann, play.Pressing), "You get a point!")
	for _, u := range []*fakediscord.User{p.bob, p.ann} {
		name := u.Profile().Name
		p.says(p.flip(g, u, play.Pressing, g.Next()), "Turn: "+name)
		p.says(p.match(g, u, play.Pressing), name+" found a pair!")
		p.omits(g.Message, "You")
	}
}

func TestADailyBoardFinishedAfterMidnightPointsToTheNewOne(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.Clock.Advance(12*time.Hour - 10*time.Minute)
	g := p.daily(p.ann)
	p.Clock.Advance(11 * time.Minute)
	end := p.finish(g, p.ann, play.Pressing).Message
	p.says(end, "after midnight", "has the next board")
	p.omits(end, "tomorrow")
	p.says(p.finishDaily(p.ann), "Streak: 2 days", "A new board comes tomorrow")
}

func TestAResetStreakIsTheSameOnTheBoardInShareAndOnTheLeaderboard(t *testing.T) {
	p := newParty(t, rig.Options{})
	admin := p.admin()
	p.finishDaily(p.ann)
	p.Clock.Advance(day)
	p.finishDaily(p.ann)
	p.agree(admin, p.ask(admin, "/memory-admin reset player:"+p.ann.Mention()))
	p.omits(p.ask(p.ann, "/memory daily"), "Streak", "League")
	p.match(p.deal(p.ann, ""), p.ann, play.Pressing)
	p.ask(p.ann, "/memory quit")
	p.says(p.ask(admin, "/memory-admin usage"), "Games today: 2 · Players today: 1")

	p.Clock.Advance(day)
	end := p.finishDaily(p.ann)
	p.says(end, "Streak: 1 day")
	p.says(p.press(p.ann, end, "Share"), "Streak: 1 day")
	p.ranks(p.ann, "by:streak", "1. Ann · 1 day")
	p.says(p.inNewServer().ask(p.ann, "/memory daily"), "Streak: 3 days")
}

func TestADailyBoardThatIsLeftLyingIsAGameOfItsOwnDay(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.turn(p.daily(p.ann), p.ann, play.Pressing)
	p.turn(p.daily(p.bob), p.bob, play.Pressing)
	p.Clock.Advance(13 * time.Hour)
	p.daily(p.ann) // which ends her old one
	p.Clock.Advance(12 * time.Hour)
	for _, u := range []*fakediscord.User{p.ann, p.bob} {
		p.Poll("the game is counted", func() bool {
			stats, err := scores.StatsOf(p.Context(), p.db(), p.guild(), game.Player(u.ID), p.Clock.Now())
			return err == nil && stats.Games == 1
		})
	}
	p.says(p.ask(p.admin(), "/memory-admin usage"), "Games: 2 · Most players in a day: 2", "Games today: 0")
}

func TestDeletingBuysNoSecondTryAndLeavesNothingOnceTheDayIsOver(t *testing.T) {
	onBothStores(t, rig.Options{}, func(p *party) {
		p.turn(p.daily(p.ann), p.ann, play.Pressing)
		p.deleteData(p.ann)
		p.refused(p.ann.Type(p.here, "/memory daily"), "had your try")
		if p.census().Records["traces"] == 0 {
			p.t.Error("no hash is stored")
		}
		p.Clock.Advance(day + time.Hour)
		p.Poll("the hashes are gone", func() bool { return p.census().Records["traces"] == 0 })
		p.daily(p.ann)
	})
}

func TestDeletingDoesNotRenewWhatFriendsCanGain(t *testing.T) {
	p := newParty(t, rig.Options{})
	for range 3 {
		p.beat(p.ann, p.bob)
		p.deleteData(p.bob)
	}
	p.says(p.beat(p.ann, p.bob), "Bob 1000 (+0)")
}

func TestTheSettingsTellTheSizeThatIsDealt(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.addDeck("Words", wordPairs(12, ""))
	p.says(p.ask(p.admin(), "/memory-admin settings deck:Words size:6x6"), "Board size: 4×5, as the deck has too few pairs for 6×6")
	if board := p.board(p.ask(p.ann, "/memory start")); board.Rows != 4 || board.Cols != 5 {
		t.Errorf("it dealt %d×%d", board.Rows, board.Cols)
	}
}

func TestABuiltInPictureIsItsButtonsEmoji(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.addDeck("Own", "🫠\n🫥\n🫨\n🪿\n🪼\n🫎")
	for name, isEmoji := range map[string]bool{"fruit": true, "Own": false} {
		there := p.in(p.Channel())
		turned := there.press(p.ann, there.ask(p.ann, "/memory start deck:"+name), "0,0").Rows[0][0]
		if (turned.Emoji != nil) != isEmoji || (turned.Label == "") != isEmoji {
			t.Errorf("a card of %s has the label %q and the emoji %v", name, turned.Label, turned.Emoji)
		}
	}
}

func TestADailyBoardThatWaitsDoesNotBringAForgottenServerBack(t *testing.T) {
	p := newParty(t, rig.Options{})
	behind, kept := p.inNewServer(), p.inNewServer()
	p.ask(p.admin(), "/memory-admin settings timezone:Pacific/Auckland")
	p.finishDaily(p.ann)
	behind.ask(p.ann, "/memory daily")
	kept.ask(p.ann, "/memory daily")
	p.must(bot.ForgetGuild(p.Context(), p.Bot.Store, uint64(behind.here.Guild.ID)))
	p.Clock.Advance(13 * time.Hour)
	dailies := func(in *party) int {
		stats, err := scores.StatsOf(p.Context(), p.db(), in.guild(), game.Player(p.ann.ID), p.Clock.Now())
		p.must(err)
		return stats.Dailies
	}
	p.Poll("the other server lists it", func() bool { return dailies(kept) == 1 })
	if dailies(behind) != 0 {
		t.Error("the forgotten server has a player again")
	}
}
