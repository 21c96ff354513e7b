package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"memorybot/internal/fakediscord"
)

func TestAnEventKeepsItsHourAcrossAClockChangeAndAChangeOfZone(t *testing.T) {
	p := onSaturday(t)
	startsAt := func(before, when string, n int) {
		t.Helper()
		p.says(p.events(), p.date(when))
		p.jumpTo(before)
		post := p.postAt(when, n)
		p.takePart(post, p.ann)
		p.endRound(post)
	}
	p.ask(p.admin(), "/memory-admin settings timezone:Europe/Berlin")
	p.saysInOrder(p.addEvent("Quiz", "when:19:00 every:day duration:10m"), p.date("03-28 18:00"), p.date("03-29 17:00"), p.date("03-30 17:00"), "Berlin")
	startsAt("03-28 17:55", "03-28 18:00", 1)
	startsAt("03-29 16:55", "03-29 17:00", 2)

	p.ask(p.admin(), "/memory-admin settings timezone:America/New_York") // where today's 19:00 is yet to come, and must not be a second start
	startsAt("03-30 22:55", "03-30 23:00", 3)
	p.ask(p.admin(), "/memory-admin settings timezone:Asia/Tokyo")
	startsAt("03-31 09:55", "03-31 10:00", 4)
}

func TestARoundEndsByTheNextStartOnADayOf23Hours(t *testing.T) {
	p := onSaturday(t)
	p.ask(p.admin(), "/memory-admin settings timezone:Europe/Berlin")
	p.addEvent("Quiz", "when:19:00 every:day duration:24h")
	first := p.postAt("03-28 18:00", 1)
	if end := endOf(first); !end.Equal(p.utc("03-29 17:00")) {
		t.Fatalf("the round ends at %v", end.UTC())
	}
	p.endRound(first)
	p.awaitPosts(2)
}

func TestAStartThatWasMissedByOverAnHourIsSkippedUnlessItsWindowIsOpen(t *testing.T) {
	p := onSaturday(t)
	late, window := p.in(p.Channel()), p.in(p.Channel())
	p.addEvent("Missed", "when:19:00 every:day")
	window.addEvent("Window", "when:19:00 duration:2d")
	late.addEvent("Late", "when:19:20 duration:10m")
	p.in(p.Channel()).addEvent("Once", "when:18:00")
	p.Bot.Stop()
	p.jumpTo("03-28 20:05")
	p.Restart()

	p.awaitPosts(0)
	late.wantFullTime(late.awaitPosts(1)[0], 10*time.Minute)
	if end := endOf(window.awaitPosts(1)[0]); !end.Equal(p.utc("03-30 19:00")) {
		t.Errorf("the window ends at %v", end.UTC())
	}
	p.saysInOrder(p.events(), "Missed", p.date("03-29 19:00"), "over an hour late", "Once", "over an hour late")
	p.addEvent("Once", "when:2099-06-01 19:00") // takes the place of its spent namesake

	p.jumpTo("04-05 12:00") // past many starts, which say nothing of the players
	p.postAt("04-05 19:00", 1)
	p.omits(p.events(), "Paused", "⚠️")
}

func TestWaitingInLineForOverAnHourIsNotBeingMissed(t *testing.T) {
	p := onSaturday(t)
	var servers []*party
	for i := range 20 {
		servers = append(servers, p.inNewServer())
		servers[i].addEvent("Quiz", "when:19:00 duration:45m")
	}
	p.onCalls(fakediscord.PostInChannel, func(int32) fakediscord.Fault {
		p.Clock.Advance(5 * time.Minute)
		return fakediscord.Fault{}
	})
	p.jumpTo("03-28 19:00")
	var posts []fakediscord.Message
	for _, server := range servers {
		posts = append(posts, server.awaitPosts(1)...)
	}
	last := slices.MaxFunc(posts, func(a, b fakediscord.Message) int { return a.Created.Compare(b.Created) })
	if waited := last.Created.Sub(p.utc("03-28 19:00")); waited < 100*time.Minute {
		t.Fatalf("the last waited only %v", waited)
	}
	p.in(last.Channel).wantFullTime(last, 45*time.Minute)
}

func TestThreeStartsInARowWithNoPlayerPauseAnEvent(t *testing.T) {
	p := onSaturday(t)
	p.addEvent("Quiz", "when:19:00 every:day duration:10m")
	for i, date := range []string{"03-28", "03-29", "03-30", "03-31", "04-01"} {
		p.omits(p.events(), "Paused")
		post := p.postAt(date+" 19:00", i+1)
		if i == 1 {
			p.takePart(post, p.ann)
		}
		p.endRound(post)
	}
	p.jumpTo("04-02 19:00")
	p.awaitPosts(5)

	p.jumpTo("04-04 20:00")
	list := p.events()
	p.says(list, "Paused: the last 3 starts had no player")
	for range 2 { // the second press is on a list that is out of date
		resumed := p.press(list.User, list, "Resume Quiz")
		p.says(resumed, p.date("04-05 19:00"))
		p.omits(resumed, "Paused")
	}
	p.endRound(p.postAt("04-05 19:00", 6))
	p.omits(p.events(), "Paused")
}

func TestAPausedEventGivesWayToANewOneOfItsName(t *testing.T) {
	p := onSaturday(t)
	p.addEvent("Quiz", "when:19:00 every:day")
	p.here.SetBotAccess(false)
	for _, date := range []string{"03-28", "03-29", "03-30"} {
		p.jumpTo(date + " 19:00")
		p.awaitPosts(0)
	}
	p.addEvent("quiz", "when:20:00")
	p.omits(p.events(), "Paused", "⚠️", "Quiz")
}

func TestAStartThatCannotBePostedSaysWhyAndCountsAsUnplayed(t *testing.T) {
	t.Parallel()
	refuse := func(status, code int) func(*party) {
		return func(p *party) { p.refuseCalls("Round 1 of", status, code) }
	}
	for reason, spoil := range map[string]func(*party){
		"may not view or post": func(p *party) { p.here.SetBotAccess(false) },
		"channel was deleted":  func(p *party) { p.here.Remove() },
		"thread is locked":     refuse(http.StatusForbidden, 160005),
		"Discord refused it":   refuse(http.StatusBadRequest, moderated),
		"bars that channel":    func(p *party) { p.ask(p.admin(), "/memory-admin channels add:"+p.Channel().Mention()) },
		"deck or lesson":       func(p *party) { p.removeDeck("words") },
	} {
		t.Run(reason, func(t *testing.T) {
			p := onSaturday(t).withWeeks(8)
			office := p.in(p.Channel())
			p.addEvent("Quiz", "when:19:00 every:day rounds:2 deck:words")
			spoil(p)
			for _, date := range []string{"03-28", "03-29", "03-30"} {
				p.omits(office.events(), "Paused")
				p.jumpTo(date + " 19:00")
				p.awaitPosts(0)
				p.says(office.events(), reason)
			}
			p.says(office.events(), "Paused")
		})
	}
}

func TestAStartThatAChangeOfZonePutsLongPastIsSkippedOnABusyBotToo(t *testing.T) {
	p := onSaturday(t)
	p.addEvent("Quiz", "when:19:00 every:day")
	for hour := 13; hour < 17; hour++ { // other servers keep the line moving
		for _, minute := range []string{"00", "30"} {
			other, at := p.inNewServer(), fmt.Sprintf("%02d:%s", hour, minute)
			other.addEvent("Quiz", "when:"+at)
			other.postAt("03-28 "+at, 1)
		}
	}
	p.ask(p.admin(), "/memory-admin settings timezone:Asia/Dubai") // where 19:00 was an hour and a half ago
	p.awaitPosts(0)
	p.postAt("03-29 15:00", 1)
}
