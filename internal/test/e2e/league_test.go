package e2e

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"image/png"
	"slices"
	"strings"
	"testing"
	"time"

	"memorybot/internal/fakediscord"
	"memorybot/internal/records"
	"memorybot/internal/scores"
	"memorybot/internal/settings"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

// skipTo moves the clock to noon UTC on the next such day.
func (p *party) skipTo(day time.Weekday) {
	for p.Clock.Advance(24 * time.Hour); p.Clock.Now().UTC().Weekday() != day; {
		p.Clock.Advance(24 * time.Hour)
	}
}

// giveDaily stores a result on today's board.
func (p *party) giveDaily(u *fakediscord.User, overPar int) {
	p.t.Helper()
	now := p.Clock.Now()
	p.write(func(w records.Writer) error {
		today, err := settings.Today(w, p.guild(), now)
		return cmp.Or(err, scores.RecordDaily(w, p.guild(), person(u), scores.Daily{Day: today, Turns: 15 + overPar, Par: 15, Streak: 1, At: now}))
	})
}

// wantPlot checks that a message has one picture, and what its alt text says.
func (p *party) wantPlot(m fakediscord.Message, altText string) {
	p.t.Helper()
	if len(m.Files) != 1 || !strings.Contains(m.Files[0].Description, altText) {
		p.t.Fatalf("want one picture described with %q, got %v", altText, m.Files)
	}
	_, err := png.Decode(bytes.NewReader(m.Files[0].Data))
	p.must(err)
}

func (p *party) wantNoPlot(m fakediscord.Message, texts ...string) {
	p.t.Helper()
	if p.says(m, texts...); len(m.Files) > 0 {
		p.t.Errorf("a file is attached to:\n%s", m.Content)
	}
}

func TestAWeekOfDailyBoardsMakesAChampion(t *testing.T) {
	t.Parallel()
	onBothStores(t, rig.Options{}, func(p *party) {
		p.skipTo(time.Saturday)
		p.says(p.finish(p.daily(p.ann), p.ann, play.Pressing).Message, "League: +10")
		p.giveDaily(p.bob, 3)
		p.skipTo(time.Sunday)
		p.giveDaily(p.bob, 7)
		p.giveDaily(p.cat, 40)
		// Bob's boards have no time, like those of an earlier release, so he loses the tie.
		p.ranks(p.ann, "by:league", "1. Ann · 10 points", "2. Bob · 10 points", "3. Cat · 1 point")
		p.ranks(p.ann, "by:daily period:yesterday", "1. Ann · +0", "2. Bob · +3")
		p.omits(p.ask(p.ann, "/memory stats"), "titles")

		p.skipTo(time.Monday)
		p.ranks(p.ann, "by:league")
		p.ranks(p.ann, "by:league period:last-week", "1. 👑 Ann · 10 points", "2. Bob · 10 points", "3. Cat · 1 point")
		p.ranks(p.ann, "period:last-week", "1. Ann · 10 points")

		p.Clock.Advance(100 * 24 * time.Hour)
		p.says(p.ask(p.ann, "/memory stats"), "League titles: weekly 1, monthly 1")
		p.omits(p.ask(p.cat, "/memory stats"), "weekly 1")
		p.says(p.ask(p.ann, "/memory leaderboard by:league period:last-month"), "League · Last month", "Nobody was")
	})
}

// finishDailyIn has a member wait before the first card, and then take so long to the last pair.
func (p *party) finishDailyIn(u *fakediscord.User, took time.Duration) fakediscord.Message {
	p.t.Helper()
	p.Clock.Stop()
	defer p.Clock.Resume()
	g := p.daily(u)
	p.Clock.Advance(2 * time.Minute)
	p.flip(g, u, play.Pressing, g.Next())
	p.Clock.Advance(took)
	return p.finish(g, u, play.Pressing).Message
}

func TestLessTimeWinsATie(t *testing.T) {
	t.Parallel()
	onBothStores(t, rig.Options{}, func(p *party) {
		const watch = " · ⏱️\u00a0"
		c := clubOf(p)
		c.finishDailyIn(c.ann, 70*time.Second)
		c.says(c.press(c.bob, c.finishDailyIn(c.bob, 65500*time.Millisecond), "Share"), watch+"1:05.5")
		c.saysInOrder(c.ask(c.cat, "/memory leaderboard by:daily"), "**1.** Bob · +0"+watch+"1:05.5", "**2.** Ann · +0"+watch+"1:10.0")
		c.goTo("03-29 00:00")
		c.omits(c.wantRecaps(1, "👑 Bob\n", "1:05.5"), "Ann")

		c.finishDailyIn(c.ann, 20*time.Second)
		c.finishDailyIn(c.bob, 30*time.Second)
		c.giveDaily(c.cat, 0)
		c.ranks(c.cat, "by:daily", "1. Ann · +0", "2. Bob · +0", "3. Cat · +0")
		c.saysInOrder(c.ask(c.cat, "/memory leaderboard by:league"), "**1.** Ann · 20 points"+watch+"1:30.0", "**2.** Bob · 20 points"+watch+"1:35.5")
		c.goTo("03-30 00:00")
		c.omits(c.wantRecaps(2, "Last week's champion**", "🏆 Ann · 20 points"+watch+"1:30.0", "The league adds up"), "Bob")
		c.wantHolders(c.ann)
		c.ranks(c.cat, "by:league period:last-week", "1. 👑 Ann · 20 points", "2. Bob · 20 points", "3. Cat · 10 points")
		c.says(c.ask(c.ann, "/memory stats"), "League titles: weekly 1")
		c.omits(c.ask(c.bob, "/memory stats"), "titles")
	})
}

func TestATryFinishedAfterMidnightKeepsOnlyTheStreak(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.Clock.Advance(11*time.Hour + 50*time.Minute)
	g := p.daily(p.ann)
	p.turn(g, p.ann, play.Pressing)
	p.Clock.Advance(11 * time.Minute)
	p.says(p.finish(g, p.ann, play.Pressing).Message, "Streak: 1 day", "after midnight")
	p.ranks(p.ann, "by:league period:all")
	p.ranks(p.ann, "by:daily period:yesterday")
	p.ranks(p.ann, "by:streak", "1. Ann · 1 day")
}

func TestPagesOfAPastPeriodTurn(t *testing.T) {
	p := newParty(t, rig.Options{})
	for i := range 11 {
		p.giveDaily(p.Member(fmt.Sprint("Player ", i)), i/10)
	}
	p.skipTo(time.Monday)
	next := p.press(p.ann, p.ask(p.ann, "/memory leaderboard by:league period:last-week"), "Next")
	p.says(next, "Last week", "Player 10 · 9 points", "Ann was not on")
	p.privately(p.ann.Type(p.here, "/memory leaderboard by:league period:yesterday"), "`period`", "daily board")
}

func TestAnExcludedPlayerPlaysOnUnlisted(t *testing.T) {
	t.Parallel()
	onBothStores(t, rig.Options{}, func(p *party) {
		admin, exclude := p.admin(), "/memory-admin exclude player:"+p.ann.Mention()
		p.giveDaily(p.bob, 2)
		p.privately(admin.Type(p.here, exclude+" undo:true"), "Ann is not excluded")
		p.privately(admin.Type(p.here, exclude+" undo:false"), "Ann is kept off")
		p.finish(p.daily(p.ann), p.ann, play.Pressing)
		p.ranks(p.ann, "")
		p.ranks(p.ann, "by:league", "1. Bob · 8 points")

		p.privately(admin.Type(p.here, exclude+" undo:true"), "Ann is no longer excluded")
		p.ranks(p.ann, "by:league", "1. Ann · 10 points", "2. Bob · 8 points")

		p.ask(admin, exclude)
		privacy := p.ask(p.ann, "/memory privacy")
		p.says(privacy, "excluded you")
		p.Glance()
		question := p.press(p.ann, privacy, "Delete")
		p.Glance()
		p.says(p.agree(p.ann, question), "is deleted")
		p.score(p.deal(p.ann, ""), p.ann, 1)
		p.ranks(p.ann, "")
	})
}

func TestAnAdminExportsTheScores(t *testing.T) {
	p := newParty(t, rig.Options{})
	formula := p.Member("=1+1")
	p.givePoints(p.Guild, formula, 3, p.Clock.Now())
	p.givePoints(p.NewGuild(fakediscord.GuildOptions{}), p.bob, 1, p.Clock.Now())

	m := p.privately(p.admin().Type(p.here, "/memory-admin export"))
	if len(m.Files) != 1 || !strings.HasSuffix(m.Files[0].Name, ".csv") {
		t.Fatalf("want one CSV file, got %v", m.Files)
	}
	rows, err := csv.NewReader(bytes.NewReader(m.Files[0].Data)).ReadAll()
	p.must(err)
	if len(rows) != 2 || rows[0][0] != "\ufeffuser_id" || !slices.Equal(rows[1][:6], []string{formula.ID.String(), "'=1+1", "false", "0", "0", "3"}) {
		t.Errorf("got %q", rows)
	}
}

func TestAnExportTooLargeToAttachNamesTheHostsCommand(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.write(func(w records.Writer) error {
		// One huge name stands in for 100,000 players.
		return scores.CountGame(w, p.guild(), p.Clock.Now(), scores.Person{ID: 2, Name: strings.Repeat("🍎", 2_000_000)})
	})
	p.wantNoPlot(p.privately(p.admin().Type(p.here, "/memory-admin export")), "memorybot export --guild "+p.Guild.ID.String())
}

func TestUsageAndRecentGamesArePlotsOrElseText(t *testing.T) {
	p := newParty(t, rig.Options{})
	admin := p.admin()
	usage := func() fakediscord.Message { return p.privately(admin.Type(p.here, "/memory-admin usage")) }
	p.wantNoPlot(usage(), "No game")
	solo := func(u *fakediscord.User) { p.finish(p.deal(u, "mode:solo size:3x4"), u, play.Pressing) }
	solo(p.ann)
	p.Clock.Advance(48 * time.Hour)
	solo(p.ann)
	p.finish(p.daily(p.ann), p.ann, play.Pressing)
	solo(p.bob)

	p.says(usage(), "Games: 4 · Most players in a day: 2", "Games today: 3 · Players today: 2")
	p.wantPlot(usage(), "0, 0, 0, 0, 0, 0, 0, 4")
	p.wantPlot(p.ask(p.ann, "/memory stats"), "over par, oldest first: +0, +0")

	wantText := func() {
		p.wantNoPlot(usage(), "Games: 0, 0, 0, 0, 1, 0, 3", "Players: 0, 0, 0, 0, 1, 0, 2")
		p.wantNoPlot(p.ask(admin, "/memory stats player:"+p.ann.Mention()), "+0, +0")
	}
	p.here.SetBotPermissions(0)
	wantText()
	p.here.SetBotPermissions(fakediscord.AttachFiles)
	p.ask(admin, "/memory preferences display:words")
	wantText()
	p.wantPlot(p.ask(p.bob, "/memory stats"), "+0")
}
