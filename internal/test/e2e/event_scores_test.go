package e2e

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
)

func TestFinalPlacesAddUpOverWeeksAndMonths(t *testing.T) {
	p := onSaturday(t)
	p.says(p.ask(p.ann, "/memory leaderboard by:events"), "Nobody", "10, 8, 6")
	p.addEvent("March", "when:19:00 duration:10m")
	p.addEvent("Monday", "when:Monday 19:00 duration:10m")
	p.addEvent("April", "when:Tuesday 19:00 duration:1d") // which scores when it ends
	for i, when := range []string{"03-28 19:00", "03-30 19:00", "03-31 19:00"} {
		post := p.postAt(when, i+1)
		p.takePart(post, p.ann, p.bob)
		p.endRound(post, "by:events")
		p.ann, p.bob, p.cat = p.bob, p.cat, p.ann
	}
	p.ranks(p.ann, "by:events", "1. Ann · 18 points", "1. Bob · 18 points", "1. Cat · 18 points")
	p.ranks(p.ann, "by:events period:week", "1. Cat · 18 points", "2. Bob · 10 points", "3. Ann · 8 points")
	p.ranks(p.ann, "by:events period:last week", "1. Ann · 10 points", "2. Bob · 8 points")
	p.ranks(p.ann, "by:events period:month", "1. Cat · 10 points", "2. Ann · 8 points")
	p.ranks(p.ann, "by:events period:last month", "1. Bob · 18 points", "2. Ann · 10 points", "3. Cat · 8 points")
	p.refused(p.ann.Type(p.here, "/memory leaderboard by:events period:yesterday"), "does not have that `period`")
}

func TestAnEventsPlacesFollowAnExclusionAndADeletion(t *testing.T) {
	t.Parallel()
	onBothStores(t, rig.Options{}, func(p *party) {
		admin, winner := p.admin(), p.Member("Winifred")
		post := p.startEvent("duration:10m")
		p.takePart(post, winner, p.bob, p.cat)
		p.endRound(post, "🥇 Winifred")

		p.ask(admin, "/memory-admin exclude player:@Bob")
		p.Clock.Advance(time.Minute)
		p.omits(p.awaitEdit(post, "🥈 Cat"), "Bob")
		p.ranks(p.ann, "by:events", "1. Winifred · 10 points", "2. Cat · 8 points")
		p.ask(admin, "/memory-admin exclude player:@Bob undo:true")
		p.Clock.Advance(time.Minute)
		p.awaitEdit(post, "🥈 Bob")
		p.ranks(p.ann, "by:events", "1. Winifred · 10 points", "2. Bob · 8 points", "3. Cat · 6 points")

		if export := p.press(winner, p.ask(winner, "/memory privacy"), "Export").Files[0].Data; !bytes.Contains(export, []byte("Quiz")) {
			p.t.Errorf("the win is not in %s", export)
		}
		p.deleteData(winner)
		p.omits(p.awaitEdit(post, "🥇 Bob"), "Winifred")
		p.ranks(p.ann, "by:events", "1. Bob · 10 points", "2. Cat · 8 points")
	})
}

func TestTheRecapNamesYesterdaysWinners(t *testing.T) {
	c := newClub(t)
	night := c.in(c.Channel())
	night.addEvent("Quiz", "when:19:00 duration:10m")
	night.addEvent("Unplayed", "when:19:00")
	c.jumpTo("03-28 19:00")
	posts := night.awaitPosts(2)
	quiz := posts[slices.IndexFunc(posts, func(m fakediscord.Message) bool { return strings.Contains(m.Content, "Quiz") })]
	night.takePart(quiz, c.bob, c.ann)
	night.endRound(quiz, "by:events")

	c.goTo("03-29 00:00") // with no daily board played
	c.omits(c.wantRecaps(1, "Yesterday's events", "🥇 Bob · **Quiz**"), "Ann", "Unplayed", "👑")
	c.wantPinged()
	c.giveDaily(c.ann, 0)
	c.goTo("03-30 00:00")
	c.omits(c.wantRecaps(2, "👑 Ann"), "Quiz")
}
