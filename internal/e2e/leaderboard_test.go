package e2e

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"memorybot/game"
	"memorybot/internal/rig"
	"memorybot/internal/rig/play"
	"memorybot/internal/standin"
	"memorybot/storage"
)

// grant stores points on the 4×4 board, where playing for them would take long.
func (c club) grant(guild *standin.Guild, u *standin.User, points int, at time.Time) {
	c.t.Helper()
	id, who := storage.GuildID(guild.ID), storage.Person{ID: game.Player(u.ID), Name: u.Profile().Name}
	c.must(c.Bot.Store.Update(c.Context(), storage.RoomID{Guild: id}, func(tx *storage.Tx) error {
		for range points {
			if err := tx.AddPoint(id, who, game.Size{Rows: 4, Cols: 4}, at); err != nil {
				return err
			}
		}
		return nil
	}))
}

// overPar reads a finished solo game's result from its last message.
func (c club) overPar(g *play.Game) int {
	c.t.Helper()
	result := regexp.MustCompile(`(\d+) turns, par (\d+)`).FindStringSubmatch(g.Message.Content)
	if result == nil {
		c.t.Fatalf("no turns and par in:\n%s", g.Message.Content)
	}
	turns, _ := strconv.Atoi(result[1])
	par, _ := strconv.Atoi(result[2])
	return turns - par
}

func TestPointsRankByPeriodAndSize(t *testing.T) {
	t.Parallel()
	inClubsOnBothStores(t, rig.Options{}, func(c club) {
		ann, bob, here := c.Member("Ann"), c.Member("Bob"), c.Channel()
		c.ranks(ann, here, "")
		c.grant(c.Guild, bob, 20, time.Now().AddDate(0, 0, -40))
		c.score(c.deal(ann, here, "size:3x4"), ann, 3)
		c.score(c.deal(bob, c.Channel(), ""), bob, 2)

		for _, options := range []string{"", "by:points period:all"} {
			c.ranks(ann, here, options, "1. Bob · 22 points", "2. Ann · 3 points")
		}
		for _, options := range []string{"period:month", "period:week"} {
			c.ranks(ann, here, options, "1. Ann · 3 points", "2. Bob · 2 points")
		}
		c.ranks(ann, here, "size:3x4", "1. Ann · 3 points")
		c.ranks(ann, here, "size:4x4", "1. Bob · 22 points")
		c.ranks(ann, here, "size:4x4 period:week", "1. Bob · 2 points")
		c.ranks(ann, here, "size:6x6")
	})
}

func TestLeaderboardOptionsThatDoNotApplyAreNamed(t *testing.T) {
	t.Parallel()
	c := openClub(t, rig.Options{})
	ann, here := c.Member("Ann"), c.Channel()
	for _, by := range []string{"rating", "par", "daily", "streak"} {
		c.ranks(ann, here, "by:"+by)
		c.privately(ann.Type(here, "/memory leaderboard period:week by:"+by), "`period`", "points")
		if by != "par" {
			c.privately(ann.Type(here, "/memory leaderboard size:4x4 by:"+by), "`size`", "par")
		}
	}
}

func TestLeaderboardPagesTurnThroughTiesAndShowTheReader(t *testing.T) {
	t.Parallel()
	inClubsOnBothStores(t, rig.Options{}, func(c club) {
		// The tie on three points begins on the first page and ends on the third.
		points := slices.Concat([]int{9, 9, 8, 7, 6}, slices.Repeat([]int{3}, 17), []int{2, 2})
		var players []*standin.User
		var want []string
		for i, n := range points {
			players = append(players, c.Member(fmt.Sprint("Player ", i)))
			c.grant(c.Guild, players[i], n, time.Now())
			want = append(want, fmt.Sprintf("%d. Player %d · %d points", slices.Index(points, n)+1, i, n))
		}
		guest, here := c.Member("Guest"), c.Channel()

		first := c.ask(guest, here, "/memory leaderboard period:week size:4x4")
		c.says(first, "Guest is not on this leaderboard", "24 players")
		second := c.press(guest, first, "Next")
		third := c.press(guest, second, "Next")
		c.says(third, "This week", "4x4")
		got := slices.Concat(c.rows(first), c.rows(second), c.rows(third))
		if !slices.Equal(got, want) || len(c.rows(first)) != 10 || len(c.rows(second)) != 10 {
			c.t.Fatalf("three pages have %q, want %q, ten to a page", got, want)
		}
		previous, _ := first.Component("Previous")
		if next, _ := third.Component("Next"); !previous.Disabled || !next.Disabled {
			c.t.Error("a button leads past the end")
		}

		back := c.press(guest, third, "Previous")
		if top := c.press(guest, back, "Previous"); back.Content != second.Content || top.Content != first.Content {
			c.t.Errorf("turning back shows:\n%s\n%s", back.Content, top.Content)
		}
		if n := len(here.Messages(guest)); n != 1 {
			c.t.Errorf("turning pages left %d messages", n)
		}

		c.ranks(players[0], here, "", want[:10]...)
		c.ranks(players[23], here, "", append(want[:10:10], want[23])...)
		if got := c.rows(c.press(players[2], first, "Next")); !slices.Equal(got, append(want[10:20:20], want[2])) {
			c.t.Errorf("the player in third place turned to %q", got)
		}
	})
}

func TestLeaderboardsKeepTheLastNameSeen(t *testing.T) {
	t.Parallel()
	c := openClub(t, rig.Options{})
	ann, bob, here := c.Member("Ann"), c.Member("Bob"), c.Channel()
	g := c.deal(ann, here, "")
	c.score(g, ann, 2)

	ann.SetProfile(standin.Profile{Name: "Ann", Nick: "Annie"})
	c.ranks(bob, here, "", "1. Ann · 2 points")
	c.flip(g, ann, play.Pressing, g.Next())
	c.ranks(bob, here, "", "1. Annie · 2 points")

	ann.SetProfile(standin.Profile{Name: "Anna"})
	c.ranks(ann, here, "", "1. Anna · 2 points")
	c.Restart()
	c.ranks(bob, here, "", "1. Anna · 2 points")
}

// The stand-in itself fails a message that is too long, or that pings.
func TestAPageOfTheWorstNamesFitsAndStaysText(t *testing.T) {
	t.Parallel()
	c := openClub(t, rig.Options{})
	for name, shown := range map[string]string{
		strings.Repeat("*", 32):  strings.Repeat(`\*`, 32),
		strings.Repeat("`", 32):  strings.Repeat("\\`", 32),
		strings.Repeat("😀", 32):  strings.Repeat("😀", 32),
		strings.Repeat("漢", 32):  strings.Repeat("漢", 32),
		strings.Repeat("ש_", 16): "\u2068" + strings.Repeat(`ש\_`, 16) + "\u2069",
		"@everyone <@1> [a](b)":  `\@everyone \<\@1\> \[a\]\(b\)`,
		"\u202eone\n# two":       `one\# two`,
	} {
		guild := c.NewGuild(standin.GuildOptions{})
		var last *standin.User
		for i := range 11 {
			last = c.Member(name)
			c.grant(guild, last, 12-i, time.Now())
		}
		here := guild.NewChannel("general")
		if page := c.ask(last, here, "/memory leaderboard"); strings.Count(page.Content, " "+shown+" ") != 11 {
			t.Errorf("want %q on eleven rows of:\n%s", shown, page.Content)
		}
		c.says(c.ask(last, here, "/memory stats"), shown)
	}
}

func TestServersAndDirectMessagesHaveSeparateScores(t *testing.T) {
	t.Parallel()
	c := openClub(t, rig.Options{})
	ann, bob := c.Member("Ann"), c.Member("Bob")
	here, there := c.Channel(), c.NewGuild(standin.GuildOptions{}).NewChannel("general")
	annsDM, bobsDM := c.NewDM(), c.NewDM()
	c.score(c.deal(ann, here, ""), ann, 2)
	c.score(c.deal(bob, there, ""), bob, 3)
	c.score(c.deal(ann, annsDM, ""), ann, 4)
	c.score(c.deal(bob, bobsDM, ""), bob, 5)

	c.ranks(ann, here, "", "1. Ann · 2 points")
	c.ranks(ann, there, "", "1. Bob · 3 points")
	c.ranks(ann, annsDM, "", "1. Ann · 4 points")
	c.ranks(bob, bobsDM, "period:week", "1. Bob · 5 points")
	c.says(c.ask(ann, annsDM, "/memory stats"), "Points: 4")
	c.says(c.ask(bob, there, "/memory stats player:"+ann.Mention()), "Ann", "No games")
	c.privately(ann.Type(annsDM, "/memory stats player:"+bob.Mention()), "only your own")
}

func TestParNeedsFiveSoloGamesAndCountsAbandonedOnes(t *testing.T) {
	t.Parallel()
	c := openClub(t, rig.Options{})
	ann, bob, here := c.Member("Ann"), c.Member("Bob"), c.Channel()
	const solo = "mode:solo size:3x4"
	for range 5 {
		c.ranks(ann, here, "by:par")
		if over := c.overPar(c.finish(c.deal(ann, here, solo), ann)); over != 0 {
			t.Fatalf("a perfect memory took %+d turns over par", over)
		}
	}
	c.ranks(ann, here, "by:par size:3x4", "1. Ann · +0.00")
	c.ranks(ann, here, "by:par size:4x4")

	c.deal(ann, here, solo)
	c.ask(ann, here, "/memory quit")
	c.ranks(ann, here, "by:par", "1. Ann · +0.00") // no card was turned

	// It scores the turns taken, plus two for each pair left, minus the board's pairs.
	abandon := func(u *standin.User) int {
		g := c.deal(u, here, solo)
		c.flip(g, u, play.Pressing, g.Unseen()[:2]...)
		c.ask(u, here, "/memory quit")
		return 1 + 2*(6-g.Board.Found()) - 6
	}
	annsMean := fmt.Sprintf("%+.2f", float64(abandon(ann))/6)
	total, worst := 0, 0
	for range 5 {
		worst = max(worst, abandon(bob))
		total += worst
	}
	c.ranks(ann, here, "by:par", "1. Ann · "+annsMean, fmt.Sprintf("2. Bob · %+.2f", float64(total)/5))

	stats := c.ask(bob, here, "/memory stats player:"+ann.Mention())
	c.says(stats, "Games: 6", "3x4: best +0, mean "+annsMean+", finished 5, abandoned 1", " +0 |*****\n", "|     *\n")
}

func TestBeatingOneFriendAllNightEarns26(t *testing.T) {
	t.Parallel()
	c := openClub(t, rig.Options{})
	ann, bob, cat, here := c.Member("Ann"), c.Member("Bob"), c.Member("Cat"), c.Channel()
	beat := func(loser *standin.User) {
		g := c.challenge(ann, loser, here)
		c.flip(g, ann, play.Pressing, g.Next())
		c.says(c.ask(loser, here, "/memory quit"), "Ann wins")
	}
	beat(bob)
	c.ranks(ann, here, "by:rating", "1. Ann · 1016", "2. Bob · 984")
	for range 5 {
		beat(bob)
	}
	c.ranks(ann, here, "by:rating", "1. Ann · 1026", "2. Bob · 974")
	beat(cat)
	c.ranks(ann, here, "by:rating", "1. Ann · 1041", "2. Cat · 985", "3. Bob · 974")
	c.says(c.ask(ann, here, "/memory stats"), "Games: 7", "Wins: 7", "Rating: 1041 (won 7, drawn 0, lost 0)")
	c.says(c.ask(bob, here, "/memory stats"), "Games: 6", "Wins: 0", "Rating: 974 (won 0, drawn 0, lost 6)")
}

func TestOpenGamesAndTheComputerAreNeverRated(t *testing.T) {
	t.Parallel()
	c := openClub(t, rig.Options{RevealDelay: 100 * time.Millisecond})
	ann, bob, here := c.Member("Ann"), c.Member("Bob"), c.Channel()
	open := c.deal(ann, here, "size:3x4")
	c.score(open, bob, 1)
	c.finish(open, ann)

	g := c.deal(ann, here, "size:3x4 computer:easy")
	c.takeTurns(g, ann)
	easy := "won 0, drawn 0, lost 1"
	if strings.Contains(g.Message.Content, "Ann wins") {
		easy = "won 1, drawn 0, lost 0"
	} else if strings.Contains(g.Message.Content, "draw") {
		easy = "won 0, drawn 1, lost 0"
	}
	g = c.deal(ann, here, "computer:hard")
	c.flip(g, ann, play.Pressing, g.Next())
	c.ask(ann, here, "/memory quit")

	c.ranks(ann, here, "by:rating")
	c.omits(c.ask(ann, here, "/memory leaderboard"), "Computer")
	c.says(c.ask(ann, here, "/memory stats"), "Games: 3", "Rating: none", "Easy: "+easy, "Hard: won 0, drawn 0, lost 1")
}

func TestTheDailyBoardRanksTodayAndTheStreak(t *testing.T) {
	t.Parallel()
	c := openClub(t, rig.Options{})
	ann, bob, cat, here := c.Member("Ann"), c.Member("Bob"), c.Member("Cat"), c.Channel()
	c.finish(c.Follow(ann.Type(here, "/memory daily")), ann)

	sloppy := c.Follow(bob.Type(here, "/memory daily"))
	c.miss(sloppy, bob, play.Pressing)
	again := sloppy.Board.Unmatched()
	c.Settle(sloppy)
	c.flip(sloppy, bob, play.Pressing, again...)
	c.finish(sloppy, bob)

	c.score(c.Follow(cat.Type(here, "/memory daily")), cat, 1)

	c.ranks(cat, here, "by:daily", "1. Ann · +0", "2. Bob · +1")
	c.ranks(cat, here, "by:streak", "1. Ann · 1 day", "1. Bob · 1 day")
	c.says(c.ask(ann, here, "/memory stats"), "Streak: 1 day", "Daily boards: 1")
}
