package e2e

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"memorybot/internal/event"
	"memorybot/internal/fakediscord"
	"memorybot/internal/race"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

// onSaturday starts a party at noon on 28 March 2099, the day before Europe's clocks go forward.
func onSaturday(t *testing.T) *party {
	p := newParty(t, rig.Options{})
	p.jumpTo("03-28 12:00")
	return p
}

// askForEvent asks for an event in the party's channel.
func (p *party) askForEvent(u *fakediscord.User, name, options string) *fakediscord.Interaction {
	return u.Type(p.here, "/memory-admin event add name:"+name+" channel:"+p.here.Mention()+" "+options)
}

func (p *party) addEvent(name, options string) fakediscord.Message {
	p.t.Helper()
	p.here.SetBotAccess(true)
	return p.privately(p.askForEvent(p.admin(), name, options), "The event is set")
}

// startEvent adds a small event that starts at once, and returns its post.
func (p *party) startEvent(options string) fakediscord.Message {
	p.t.Helper()
	p.addEvent("Quiz", "when:now size:3x4 "+options)
	return p.awaitPosts(1)[0]
}

func (p *party) events() fakediscord.Message {
	p.t.Helper()
	return p.privately(p.admin().Type(p.here, "/memory-admin event list"))
}

func (p *party) newFans() *fakediscord.Role {
	return p.here.Guild.NewRole(fakediscord.RoleOptions{Name: "Fans", Mentionable: true})
}

func (p *party) awaitEventsServed() {
	p.t.Helper()
	p.Poll("no event is due", func() bool {
		due, err := event.Records.Overdue(p.Context(), p.db(), p.Clock.Now(), 1)
		return err == nil && len(due) == 0
	})
}

// postsIn lists the messages that answer nobody.
func postsIn(channel *fakediscord.Channel) []fakediscord.Message {
	return slices.DeleteFunc(channel.History(), func(m fakediscord.Message) bool { return m.User != nil })
}

// awaitPosts lets the bot do what is due, after which the channel must have had so many posts.
func (p *party) awaitPosts(count int) []fakediscord.Message {
	p.t.Helper()
	p.awaitEventsServed()
	posts := postsIn(p.here)
	if len(posts) != count {
		p.t.Fatalf("%d posts, want %d, in:\n%s", len(posts), count, play.Transcript(p.here, nil))
	}
	return posts
}

// postAt moves the clock on to a time, at which the channel must get its nth post.
func (p *party) postAt(when string, n int) fakediscord.Message {
	p.t.Helper()
	p.awaitPosts(n - 1)
	p.jumpTo(when)
	return p.awaitPosts(n)[n-1]
}

// date is how a message gives a time in each reader's own zone.
func (p *party) date(when string) string { return fmt.Sprintf("<t:%d:F>", p.utc(when).Unix()) }

var endShown = regexp.MustCompile(`ends <t:(\d+):R>`)

// endOf is the last end that a round's message showed.
func endOf(post fakediscord.Message) (end time.Time) {
	for _, v := range play.Versions(post) {
		if found := endShown.FindStringSubmatch(v.Content); found != nil {
			seconds, _ := strconv.ParseInt(found[1], 10, 64) // the pattern has only digits
			end = time.Unix(seconds, 0)
		}
	}
	return end
}

// wantFullTime waits until a round shows an end that gives it so long. Less than three seconds is not worth an edit.
func (p *party) wantFullTime(post fakediscord.Message, length time.Duration) {
	p.t.Helper()
	p.awaitMessage("the round has its full time", func(m fakediscord.Message) bool {
		return m.ID == post.ID && endOf(m).Sub(m.Created) > length-3*time.Second
	})
}

// takePart has members play a round so that they place in this order.
func (p *party) takePart(post fakediscord.Message, players ...*fakediscord.User) {
	p.t.Helper()
	for i, u := range players {
		try := p.joinRace(u, post)
		for range len(players) - i {
			p.match(try, u, play.Pressing)
		}
	}
}

// endRound lets a round's time run out, and returns its message once that holds the phrases.
func (p *party) endRound(post fakediscord.Message, phrases ...string) fakediscord.Message {
	p.t.Helper()
	p.Clock.Advance(endOf(p.awaitEdit(post)).Add(5 * time.Second).Sub(p.Clock.Now()))
	p.awaitEventsServed()
	return p.awaitEdit(post, append(phrases, "is over")...)
}

// nextRound lets the break pass, and returns the channel's nth post.
func (p *party) nextRound(n int) fakediscord.Message {
	p.t.Helper()
	p.Clock.Advance(race.Break)
	return p.awaitPosts(n)[n-1]
}

func TestAnEveningRunsToItsPodiumAndPingsItsRoleOnce(t *testing.T) {
	t.Parallel()
	onBothStores(t, rig.Options{}, func(p *party) {
		p.jumpTo("03-28 12:00")
		fans := p.newFans()
		p.addEvent("Quiz", "when:19:00 rounds:3 duration:10m size:3x4 role:"+fans.Mention())
		p.jumpTo("03-28 18:58")
		first := p.postAt("03-28 19:00", 1)
		p.saysInOrder(first, "**Quiz**", "Round 1 of 3", "3×4", fans.Mention())
		p.wantFullTime(first, 10*time.Minute)
		p.says(p.events(), "Running now")
		p.takePart(first, p.ann, p.bob)
		p.awaitEdit(first, "**1.** Ann · 2 pairs", "**2.** Bob · 1 pair")
		if over := p.endRound(first, "**1.** Ann", "Next round: <t:"); len(over.Rows) > 0 {
			p.t.Errorf("the break has buttons: %v", over.Rows)
		}
		p.refused(p.cat.Press(first, "Play"), "over")

		second := p.nextRound(2)
		p.saysInOrder(second, "Round 2 of 3", "Ann · 10 points", "Bob · 8 points")
		p.takePart(second, p.bob, p.cat, p.ann)
		p.endRound(second)
		p.ranks(p.ann, "by:events")

		third := p.nextRound(3)
		p.takePart(third, p.bob)
		podium := p.endRound(third, "Final standings")
		p.saysInOrder(podium, "🥇 Bob · 28 points", "🥈 Ann · 16 points", "🥉 Cat · 8 points", "by:events")
		p.privately(p.cat.Press(podium, "My place"), "over all rounds: 3")
		p.ranks(p.ann, "by:events", "1. Bob · 10 points", "2. Ann · 8 points", "3. Cat · 6 points")
		p.says(p.events(), "no events")

		p.wantPinged()
		for i, post := range p.awaitPosts(3) {
			if pinged := slices.Equal(post.RolePings, []fakediscord.ID{fans.ID}); pinged != (i == 0) || post.Silent == pinged {
				p.t.Errorf("round %d pinged %v, and is silent: %v", i+1, post.RolePings, post.Silent)
			}
		}
	})
}

func TestARoundWithNoPlayerEndsTheEvening(t *testing.T) {
	t.Parallel()
	t.Run("the first", func(t *testing.T) {
		p := newParty(t, rig.Options{})
		first := p.startEvent("rounds:3 duration:10m")
		p.joinRace(p.ann, first) // and turns no card
		p.omits(p.endRound(first, "Nobody was placed"), "Next round", "Final standings")
		p.nextRound(1)
		p.says(p.events(), "no events")
	})
	t.Run("a later one", func(t *testing.T) {
		p := newParty(t, rig.Options{})
		first := p.startEvent("rounds:3 duration:10m")
		p.takePart(first, p.ann)
		p.endRound(first)
		p.omits(p.endRound(p.nextRound(2), "Nobody was placed", "🥇 Ann · 10 points"), "Next round")
		p.nextRound(2)
		p.ranks(p.ann, "by:events", "1. Ann · 10 points")
	})
}

func TestAWeeksHomeworkHasOneTryEachAndRacesBesideIt(t *testing.T) {
	t.Parallel()
	onBothStores(t, rig.Options{}, func(p *party) {
		before := p.ask(p.ann, "/memory race duration:10m")
		homework := p.startEvent("duration:7d")
		p.wantFullTime(homework, 7*day)
		p.finish(p.joinRace(p.ann, homework), p.ann, play.Pressing)
		p.takePart(before, p.ann)
		p.says(p.endRace(p.ann, before), "🥇 Ann")

		p.Clock.Advance(3 * day)
		p.privately(p.ann.Press(homework, "Play"), "Your place so far: 1", "All pairs found")
		beside := p.ask(p.bob, "/memory race duration:10m")
		p.says(beside, "Memory race")
		p.takePart(beside, p.cat)
		p.takePart(homework, p.bob)
		p.omits(p.awaitEdit(homework, "**1.** Ann · 6 pairs", "**2.** Bob · 1 pair"), "Cat")

		p.Clock.Advance(4*day - time.Hour)
		p.flip(p.joinRace(p.cat, homework), p.cat, play.Pressing, at(0, 0))
		p.Clock.Advance(10 * time.Minute)
		result := p.endRound(homework, "🥇 Ann", "🥈 Bob")
		p.awaitPosts(1)
		p.Clock.Advance(2 * day)
		p.privately(p.bob.Press(result, "My place"), "2 of 3")
		p.says(p.ask(p.ann, "/memory leaderboard by:events"), "Ann · 10 points", "Bob · 8 points")
	})
}

func TestAnEventFollowsTheServersSettingsInWhatItLeavesOpen(t *testing.T) {
	p := onSaturday(t).withWeeks(6, 8)
	p.addEvent("Open", "when:19:00")
	p.says(p.addEvent("Set", "when:20:00 duration:10m size:3x4 deck:words lesson:week 1"), "3×4", "Week 1")
	p.ask(p.admin(), "/memory-admin settings deck:flags size:4x5")
	p.says(p.postAt("03-28 19:00", 1), "Open", "4×5", "lags")
	set := p.postAt("03-28 20:00", 2)
	p.says(set, "Set", "3×4", "Week 1")
	p.wantOnly(p.playOut(p.bob, p.press(p.bob, set, "Play"), play.Pressing), 0, 5)
}

func TestATryThatWasLeftLongAgoTakesNoPickMeantForTheChannelsGame(t *testing.T) {
	p := onSaturday(t)
	try := p.joinRace(p.ann, p.startEvent("duration:7d"))
	p.Clock.Advance(time.Hour)
	p.deal(p.bob, "size:3x4")
	if board := p.ask(p.ann, "/memory pick 1,1"); board.Ephemeral {
		t.Errorf("the pick went to her try, after:\n%s", try.Message.Content)
	}
}
