package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"memorybot/game"
	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
	"memorybot/storage"
)

// givePoints stores points on the 4×4 board, where playing for them would take long.
func (p *party) givePoints(guild *fakediscord.Guild, u *fakediscord.User, points int, at time.Time) {
	p.t.Helper()
	id, who := storage.GuildID(guild.ID), storage.Person{ID: game.Player(u.ID), Name: u.Profile().Name}
	p.must(p.Bot.Store.Update(p.Context(), storage.RoomID{Guild: id}, func(tx *storage.Tx) error {
		for range points {
			if err := tx.AddPoint(id, who, game.Size{Rows: 4, Cols: 4}, at); err != nil {
				return err
			}
		}
		return nil
	}))
}

func TestPointsRankByPeriodAndSize(t *testing.T) {
	t.Parallel()
	onBothStores(t, rig.Options{}, func(p *party) {
		p.ranks(p.ann, "")
		p.givePoints(p.Guild, p.bob, 20, p.Clock.Now().AddDate(0, 0, -40))
		p.score(p.deal(p.ann, "size:3x4"), p.ann, 3)
		p.score(p.in(p.Channel()).deal(p.bob, ""), p.bob, 2)

		for _, options := range []string{"", "by:points period:all"} {
			p.ranks(p.ann, options, "1. Bob · 22 points", "2. Ann · 3 points")
		}
		for _, options := range []string{"period:month", "period:week"} {
			p.ranks(p.ann, options, "1. Ann · 3 points", "2. Bob · 2 points")
		}
		p.ranks(p.ann, "size:3x4", "1. Ann · 3 points")
		p.ranks(p.ann, "size:4x4", "1. Bob · 22 points")
		p.ranks(p.ann, "size:4x4 period:week", "1. Bob · 2 points")
		p.ranks(p.ann, "size:6x6")
	})
}

func TestLeaderboardOptionsThatDoNotApplyAreNamed(t *testing.T) {
	p := newParty(t, rig.Options{})
	for _, by := range []string{"rating", "par", "daily", "streak"} {
		p.ranks(p.ann, "by:"+by)
		p.privately(p.ann.Type(p.here, "/memory leaderboard period:week by:"+by), "`period`", "points")
		if by != "par" {
			p.privately(p.ann.Type(p.here, "/memory leaderboard size:4x4 by:"+by), "`size`", "par")
		}
	}
}

func TestLeaderboardPagesTurnThroughTiesAndShowTheReader(t *testing.T) {
	t.Parallel()
	onBothStores(t, rig.Options{}, func(p *party) {
		// The tie on three points begins on the first page and ends on the third.
		points := slices.Concat([]int{9, 9, 8, 7, 6}, slices.Repeat([]int{3}, 17), []int{2, 2})
		var players []*fakediscord.User
		var want []string
		for i, n := range points {
			players = append(players, p.Member(fmt.Sprint("Player ", i)))
			p.givePoints(p.Guild, players[i], n, p.Clock.Now())
			want = append(want, fmt.Sprintf("%d. Player %d · %d points", slices.Index(points, n)+1, i, n))
		}
		guest := p.Member("Guest")

		first := p.ask(guest, "/memory leaderboard period:week size:4x4")
		p.says(first, "Guest is not on this leaderboard", "24 players")
		second := p.press(guest, first, "Next")
		third := p.press(guest, second, "Next")
		p.says(third, "This week", "4x4")
		got := slices.Concat(p.rows(first), p.rows(second), p.rows(third))
		if !slices.Equal(got, want) || len(p.rows(first)) != 10 || len(p.rows(second)) != 10 {
			p.t.Fatalf("three pages have %q, want %q, ten to a page", got, want)
		}
		previous, _ := first.Component("Previous")
		if next, _ := third.Component("Next"); !previous.Disabled || !next.Disabled {
			p.t.Error("a button leads past the end")
		}

		back := p.press(guest, third, "Previous")
		if top := p.press(guest, back, "Previous"); back.Content != second.Content || top.Content != first.Content {
			p.t.Errorf("turning back shows:\n%s\n%s", back.Content, top.Content)
		}
		if n := len(p.here.Messages(guest)); n != 1 {
			p.t.Errorf("turning pages left %d messages", n)
		}

		p.ranks(players[0], "", want[:10]...)
		p.ranks(players[23], "", append(want[:10:10], want[23])...)
		if got := p.rows(p.press(players[2], first, "Next")); !slices.Equal(got, append(want[10:20:20], want[2])) {
			p.t.Errorf("the player in third place turned to %q", got)
		}
	})
}

func TestLeaderboardsKeepTheLastNameSeen(t *testing.T) {
	p := newParty(t, rig.Options{})
	g := p.deal(p.ann, "")
	p.score(g, p.ann, 2)

	p.ann.SetProfile(fakediscord.Profile{Name: "Ann", Nick: "Annie"})
	p.ranks(p.bob, "", "1. Ann · 2 points")
	p.flip(g, p.ann, play.Pressing, g.Next())
	p.ranks(p.bob, "", "1. Annie · 2 points")

	p.ann.SetProfile(fakediscord.Profile{Name: "Anna"})
	p.ranks(p.ann, "", "1. Anna · 2 points")
	p.Restart()
	p.ranks(p.bob, "", "1. Anna · 2 points")
}

// The stand-in itself fails a message that is too long, or that pings.
func TestAPageOfTheWorstNamesFitsAndStaysText(t *testing.T) {
	p := newParty(t, rig.Options{})
	for name, shown := range map[string]string{
		strings.Repeat("*", 32):  strings.Repeat(`\*`, 32),
		strings.Repeat("`", 32):  strings.Repeat("\\`", 32),
		strings.Repeat("😀", 32):  strings.Repeat("😀", 32),
		strings.Repeat("漢", 32):  strings.Repeat("漢", 32),
		strings.Repeat("ש_", 16): "\u2068" + strings.Repeat(`ש\_`, 16) + "\u2069",
		"@everyone <@1> [a](b)":  `\@everyone \<\@1\> \[a\]\(b\)`,
		"\u202eone\n# two":       `one\# two`,
	} {
		guild := p.NewGuild(fakediscord.GuildOptions{})
		var last *fakediscord.User
		for i := range 11 {
			last = p.Member(name)
			p.givePoints(guild, last, 12-i, p.Clock.Now())
		}
		here := guild.NewChannel("general")
		if page := p.in(here).ask(last, "/memory leaderboard"); strings.Count(page.Content, " "+shown+" ") != 11 {
			t.Errorf("want %q on eleven rows of:\n%s", shown, page.Content)
		}
		p.says(p.in(here).ask(last, "/memory stats"), shown)
	}
}

func TestServersAndDirectMessagesHaveSeparateScores(t *testing.T) {
	p := newParty(t, rig.Options{})
	there := p.NewGuild(fakediscord.GuildOptions{}).NewChannel("general")
	annsDM, bobsDM := p.NewDM(), p.NewDM()
	p.score(p.deal(p.ann, ""), p.ann, 2)
	p.score(p.in(there).deal(p.bob, ""), p.bob, 3)
	p.score(p.in(annsDM).deal(p.ann, ""), p.ann, 4)
	p.score(p.in(bobsDM).deal(p.bob, ""), p.bob, 5)

	p.ranks(p.ann, "", "1. Ann · 2 points")
	p.in(there).ranks(p.ann, "", "1. Bob · 3 points")
	p.in(annsDM).ranks(p.ann, "", "1. Ann · 4 points")
	p.in(bobsDM).ranks(p.bob, "period:week", "1. Bob · 5 points")
	p.says(p.in(annsDM).ask(p.ann, "/memory stats"), "Points: 4")
	p.says(p.in(there).ask(p.bob, "/memory stats player:"+p.ann.Mention()), "Ann", "No games")
	p.refused(p.ann.Type(annsDM, "/memory stats player:"+p.bob.Mention()), "only your own")
}

func TestParNeedsFiveSoloGamesAndCountsAbandonedOnes(t *testing.T) {
	p := newParty(t, rig.Options{})
	const solo = "mode:solo size:3x4"
	for range 5 {
		p.ranks(p.ann, "by:par")
		p.says(p.finish(p.deal(p.ann, solo), p.ann, play.Pressing).Message, atPar)
	}
	p.ranks(p.ann, "by:par size:3x4", "1. Ann · +0.00")
	p.ranks(p.ann, "by:par size:4x4")

	p.deal(p.ann, solo)
	p.ask(p.ann, "/memory quit")
	p.ranks(p.ann, "by:par", "1. Ann · +0.00") // no card was turned

	// It scores the turns taken, plus two for each pair left, minus the board's pairs.
	abandon := func(u *fakediscord.User) int {
		g := p.deal(u, solo)
		p.flip(g, u, play.Pressing, g.Unseen()[:2]...)
		p.ask(u, "/memory quit")
		return 1 + 2*(6-g.Board.Found()) - 6
	}
	annsMean := fmt.Sprintf("%+.2f", float64(abandon(p.ann))/6)
	total, worst := 0, 0
	for range 5 {
		worst = max(worst, abandon(p.bob))
		total += worst
	}
	p.ranks(p.ann, "by:par", "1. Ann · "+annsMean, fmt.Sprintf("2. Bob · %+.2f", float64(total)/5))

	stats := p.ask(p.bob, "/memory stats player:"+p.ann.Mention())
	p.says(stats, "Games: 6", "3x4: best +0, mean "+annsMean+", finished 5, abandoned 1")
	p.wantPlot(stats, "+0, +0, +0, +0, +0, +")
}

func TestBeatingOneFriendAllNightEarns26(t *testing.T) {
	p := newParty(t, rig.Options{})
	beat := func(loser *fakediscord.User) { p.says(p.beat(p.ann, loser), "Ann wins") }
	beat(p.bob)
	p.ranks(p.ann, "by:rating", "1. Ann · 1016", "2. Bob · 984")
	for range 5 {
		beat(p.bob)
	}
	p.ranks(p.ann, "by:rating", "1. Ann · 1026", "2. Bob · 974")
	beat(p.cat)
	p.ranks(p.ann, "by:rating", "1. Ann · 1041", "2. Cat · 985", "3. Bob · 974")
	p.says(p.ask(p.ann, "/memory stats"), "Games: 7", "Wins: 7", "Rating: 1041 (won 7, drawn 0, lost 0)")
	p.says(p.ask(p.bob, "/memory stats"), "Games: 6", "Wins: 0", "Rating: 974 (won 0, drawn 0, lost 6)")
}

func TestOpenGamesAndTheComputerAreNeverRated(t *testing.T) {
	p := newParty(t, rig.Options{RevealDelay: 100 * time.Millisecond})
	open := p.deal(p.ann, "size:3x4")
	p.score(open, p.bob, 1)
	p.finish(open, p.ann, play.Pressing)

	g := p.deal(p.ann, "size:3x4 computer:easy")
	p.takeTurns(g, p.ann)
	easy := "won 0, drawn 0, lost 1"
	if strings.Contains(g.Message.Content, "Ann wins") {
		easy = "won 1, drawn 0, lost 0"
	} else if strings.Contains(g.Message.Content, "draw") {
		easy = "won 0, drawn 1, lost 0"
	}
	g = p.deal(p.ann, "computer:hard")
	p.flip(g, p.ann, play.Pressing, g.Next())
	p.ask(p.ann, "/memory quit")

	p.ranks(p.ann, "by:rating")
	p.omits(p.ask(p.ann, "/memory leaderboard"), "Computer")
	p.says(p.ask(p.ann, "/memory stats"), "Games: 3", "Rating: none", "Easy: "+easy, "Hard: won 0, drawn 0, lost 1")
}

func TestTheDailyBoardRanksTodayAndTheStreak(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.finish(p.daily(p.ann), p.ann, play.Pressing)

	sloppy := p.daily(p.bob)
	p.miss(sloppy, p.bob, play.Pressing)
	again := sloppy.Board.Unmatched()
	p.Settle(sloppy)
	p.flip(sloppy, p.bob, play.Pressing, again...)
	p.finish(sloppy, p.bob, play.Pressing)

	p.score(p.daily(p.cat), p.cat, 1)

	p.ranks(p.cat, "by:daily", "1. Ann · +0", "2. Bob · +1")
	p.ranks(p.cat, "by:streak", "1. Ann · 1 day", "1. Bob · 1 day")
	p.says(p.ask(p.ann, "/memory stats"), "Streak: 1 day", "Daily boards: 1")
}
