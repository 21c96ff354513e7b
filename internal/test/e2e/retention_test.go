package e2e

import (
	"cmp"
	"encoding/binary"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"memorybot/bot"
	"memorybot/internal/calendar"
	"memorybot/internal/clock"
	"memorybot/internal/fakediscord"
	"memorybot/internal/records"
	"memorybot/internal/records/kv"
	"memorybot/internal/retention"
	"memorybot/internal/scores"
	"memorybot/internal/test/pgtest"
	"memorybot/internal/test/rig"
)

// playAndLeave makes a server with a game in it, which then removes the bot.
func (p *party) playAndLeave() *party {
	p.t.Helper()
	left := p.inNewServer()
	left.plays("/memory start")
	left.here.Guild.SetInstalled(false)
	return left
}

// plays has Ann make a move, and waits until the server has today's date.
func (p *party) plays(command string) {
	p.t.Helper()
	p.ask(p.ann, command)
	p.Poll("the day is stored", func() bool { return p.lastPlayed(p) == calendar.DayOf(p.Clock.Now().UTC()) })
}

// dateKey is where the day of a server's last play is stored.
func (p *party) dateKey() []byte {
	return append(binary.BigEndian.AppendUint64([]byte("g"), uint64(p.guild())), 'o')
}

func (p *party) lastPlayed(server *party) calendar.Day {
	p.t.Helper()
	key := server.dateKey()
	values, err := p.latest().Get(key)
	if p.must(err); values[0] == nil {
		return 0
	}
	var fields map[int]calendar.Day
	payload, err := kv.Unseal(key, values[0])
	p.must(cmp.Or(err, records.Decoding.Unmarshal(payload, &fields)))
	return fields[1]
}

// awaitLook waits until a look for servers to forget has ended after a time by the bot's clock.
func (p *party) awaitLook(after time.Time) {
	p.t.Helper()
	p.Poll("the bot has looked", func() bool {
		look, err := retention.Looks.Get(p.latest(), records.Key{})
		return err == nil && look.Next > records.FirstInLine && look.Retry == 0 && look.Next.Time().After(after.Add(clock.Day))
	})
}

// passDays moves the clock on, and waits for the look that follows.
func (p *party) passDays(days time.Duration) {
	p.t.Helper()
	p.awaitLook(time.Time{})
	then := p.Clock.Now().Add(days * clock.Day)
	p.Clock.Advance(days * clock.Day)
	p.awaitLook(then)
}

func (p *party) wantKept(servers ...*party) {
	p.t.Helper()
	for i, server := range servers {
		if p.lastPlayed(server) == 0 {
			p.t.Errorf("server %d is forgotten", i)
		}
	}
}

func (p *party) awaitForgotten(server *party) {
	p.t.Helper()
	p.Poll("nothing of the server is stored", func() bool {
		p.Clock.Advance(time.Second) // its board may have to be tidied first
		return !p.holds(records.Key{Guild: server.guild()})
	})
}

func TestAServerWithoutTheBotIsForgottenAfterAYearWithoutPlay(t *testing.T) {
	t.Parallel()
	onBothStores(t, rig.Options{}, func(p *party) {
		p.plays("/memory start")
		left, private, daily, practising, browsing := p.playAndLeave(), p.playAndLeave(), p.playAndLeave(), p.playAndLeave(), p.playAndLeave()
		p.in(p.NewDM()).ask(p.bob, "/memory start")
		p.write(func(w records.Writer) error {
			return scores.RecordDaily(w, 0, scores.Person{ID: 7}, scores.Daily{Day: 1, Turns: 17, Par: 16, Streak: 1, At: p.Clock.Now()})
		})
		p.passDays(365)
		p.wantKept(p, left, private, daily, practising, browsing)
		if calls := p.Stats().Calls[fakediscord.ListGuilds]; calls > 0 {
			p.t.Errorf("%d calls for the list, with no server to forget", calls)
		}
		private.plays("/memory start private:true")
		daily.plays("/memory daily")
		practising.plays("/memory practice deck:flags")
		browsing.ask(p.ann, "/memory leaderboard")

		p.passDays(1)
		p.awaitForgotten(left)
		p.awaitForgotten(browsing)
		p.wantKept(p, private, daily, practising)
		if !p.holds(records.Key{User: 7}) {
			p.t.Error("the scores from direct messages are gone")
		}
		if log := p.Bot.Log(); !strings.Contains(log, "servers=2") {
			p.t.Error("the log does not count the servers")
		}
	})
}

func TestAServerWithNoDateCountsFromWhenItIsFound(t *testing.T) {
	p := newParty(t, rig.Options{ForgetServersAfter: 90 * clock.Day})
	p.awaitLook(time.Time{})
	settings, decks := p.inNewServer(), p.inNewServer()
	settings.ask(p.admin(), "/memory-admin settings timezone:Asia/Tokyo")
	decks.addDeck("Words", wordPairs(6, ""))
	settings.here.Guild.SetInstalled(false)
	decks.here.Guild.SetInstalled(false)
	p.passDays(400)
	p.passDays(90)
	p.wantKept(settings, decks)

	p.Bot.Stop()
	p.Clock.Advance(clock.Day)
	p.Restart()
	p.awaitForgotten(settings)
	p.awaitForgotten(decks)
}

func TestAFailedOrPartialListForgetsNothing(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]fakediscord.Fault{
		"down":           {Status: http.StatusServiceUnavailable},
		"refused":        {Status: http.StatusBadRequest, Code: 50035},
		"a proxy's page": {Status: http.StatusOK, Body: "<html>"},
		"null":           {Status: http.StatusOK, Body: "null"},
		"cut short":      {Status: http.StatusOK, Body: "["},
		"a page again":   {Status: http.StatusOK, Body: `[{"id":"1"}]`},
	} {
		t.Run(name, func(t *testing.T) {
			p := newParty(t, rig.Options{})
			left := p.playAndLeave()
			p.awaitLook(time.Time{})
			var calls atomic.Int32
			p.Intercept(func(call fakediscord.Call) fakediscord.Fault {
				if call.Route == fakediscord.ListGuilds && calls.Add(1) > 1 {
					return fault
				}
				return fakediscord.Fault{}
			})
			p.Clock.Advance(400 * clock.Day)
			p.Poll("the bot warns", func() bool { return strings.Contains(p.Bot.Log(), "looking for servers to forget") })
			p.wantKept(left)
			p.Intercept(nil)
			p.awaitForgotten(left)
		})
	}
}

func TestTheListIsReadToItsEndAndAskedAgainBeforeADeletion(t *testing.T) {
	p := newParty(t, rig.Options{})
	for range 450 {
		p.NewGuild(fakediscord.GuildOptions{})
	}
	last, left, back := p.inNewServer(), p.playAndLeave(), p.playAndLeave()
	last.plays("/memory start")
	var calls atomic.Int32
	p.Intercept(func(call fakediscord.Call) fakediscord.Fault {
		if call.Route != fakediscord.ListGuilds {
			return fakediscord.Fault{}
		}
		switch calls.Add(1) {
		case 2:
			return fakediscord.Fault{Status: http.StatusTooManyRequests, RetryAfter: time.Millisecond}
		case 6: // three pages and an empty one are over
			back.here.Guild.SetInstalled(true)
		}
		return fakediscord.Fault{}
	})
	p.passDays(400)
	p.awaitForgotten(left)
	p.wantKept(last, back)
	if got := calls.Load(); got != 7 {
		t.Errorf("%d calls, want 7", got)
	}
}

func TestAStartWithTheClockFarBehindForgetsNothing(t *testing.T) {
	p := newParty(t, rig.Options{ClockError: -10 * clock.Year})
	guest := p.inNewServer()
	guest.ask(p.admin(), "/memory-admin settings language:de")
	guest.here.Guild.SetInstalled(false)
	p.Clock.Advance(2 * clock.Day)
	p.Poll("the server has a date", func() bool { return p.lastPlayed(guest) != 0 })
	p.Options.ClockError = 0
	p.Restart()
	p.awaitLook(p.Clock.Now().Add(-time.Hour))
	p.wantKept(guest)
}

func TestAnotherApplicationsTokenForgetsNothing(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.plays("/memory start")
	p.ask(p.admin(), "/memory-admin settings timezone:Asia/Tokyo") // outlasts the game
	p.passDays(400)
	p.Bot.Stop()

	other := rig.New(t, rig.Options{Database: p.Options.Database})
	other.AppID++ // in case both were made in one millisecond
	other.Guild.SetInstalled(false)
	other.Clock.Advance(401 * clock.Day)
	other.Bot = other.Launch()
	q := partyOf(t, other)
	q.awaitLook(p.Clock.Now().Add(time.Hour))
	q.passDays(2)
	q.wantKept(p)
}

func TestNeverKeepsEveryServerAndStillNotesPlay(t *testing.T) {
	p := newParty(t, rig.Options{})
	left, guest := p.playAndLeave(), p.playAndLeave()
	p.awaitLook(time.Time{})
	p.Bot.Stop()
	p.Clock.Advance(400 * clock.Day)
	p.Options.ForgetServersAfter = bot.Never
	p.Restart()
	guest.plays("/memory daily")
	p.wantKept(left)

	p.Options.ForgetServersAfter = 0
	p.Restart()
	p.awaitForgotten(left)
	p.wantKept(guest)
}

func TestOneReplicaADayLooksForServersToForget(t *testing.T) {
	p := newParty(t, rig.Options{Database: pgtest.URL(t), Transport: bot.HTTP})
	p.Launch()
	p.Launch()
	left := p.playAndLeave()
	p.passDays(400)
	p.awaitForgotten(left)
	if calls := p.Stats().Calls[fakediscord.ListGuilds]; calls != 3 {
		t.Errorf("%d calls, want a page, an empty one, and one about the server", calls)
	}
}

func TestAReplicaThatKeepsEveryServerDoesNotEndTheLooks(t *testing.T) {
	p := newParty(t, rig.Options{Database: pgtest.URL(t), Transport: bot.HTTP})
	left, forgetful := p.playAndLeave(), p.Bot
	p.awaitLook(time.Time{})
	p.Options.ForgetServersAfter = bot.Never
	p.Bot = p.Launch()
	forgetful.Stop()
	p.passDays(400) // which leaves a next look, for any replica that forgets
	p.wantKept(left)
}

func TestAClockThatIsPutBackDoesNotPutOffTheNextLook(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.passDays(4000)
	p.deal(p.ann, "")
	p.Poll("the move is noted, so the keeper has read the clock", func() bool { return p.lastPlayed(p) != 0 })
	p.Clock.Advance(-4000 * clock.Day)
	p.Poll("the next look is within a day", func() bool {
		due, err := retention.Looks.Overdue(p.Context(), p.db(), p.Clock.Now().Add(clock.Day), 1)
		return err == nil && len(due) == 1
	})
}
