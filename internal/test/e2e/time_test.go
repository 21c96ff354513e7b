package e2e

import (
	"strings"
	"time"

	"memorybot/internal/fakediscord"
	"memorybot/internal/match"
	"memorybot/internal/test/rig/play"
	"memorybot/internal/test/testkit"
)

// Reveal delays.
const (
	// brisk is the shortest, for games that wait out every miss.
	brisk = 100 * time.Millisecond
	// noticeable is long enough to measure.
	noticeable = 800 * time.Millisecond
	// untilTimePasses is longer than any test runs, so the test ends it with pass.
	untilTimePasses = time.Minute
)

const day = 24 * time.Hour

// utc reads a time of the year 2099, such as "03-28 12:00".
func (p *party) utc(when string) time.Time {
	at, err := time.Parse("2006-01-02 15:04", "2099-"+when)
	p.must(err)
	return at
}

// jumpTo moves the clock on to such a time.
func (p *party) jumpTo(when string) { p.Clock.Advance(p.utc(when).Sub(p.Clock.Now())) }

// pass moves the clock on, and returns once the channel's game has caught up.
// Any request makes it do so, even this one, which is refused.
func (p *party) pass(d time.Duration) {
	p.t.Helper()
	p.Clock.Advance(d)
	p.privately(p.pick(p.Member("Passer"), "?"))
}

// runOut lets a time limit pass in a settled channel, and returns the message
// that then holds a phrase.
func (p *party) runOut(limit time.Duration, phrase string) fakediscord.Message {
	p.t.Helper()
	shown := func() string { return play.Transcript(p.here, nil) }
	// A bot that has only just started, or has been stalled, grants one more turn.
	// It tells a stall by the real clock, so on a busy machine no test can rule one out.
	for range 5 {
		before := shown()
		p.pass(limit)
		p.Await("the time limit has an effect", func() bool { return shown() != before })
		if testkit.Within(time.Second, func() bool { return strings.Contains(shown(), phrase) }) {
			return p.awaitText(phrase)
		}
		limit = p.Options.TurnTimeout
	}
	p.t.Fatalf("%q never came:\n%s", phrase, shown())
	return fakediscord.Message{}
}

// lapse is how long a lobby or a challenge waits.
func (p *party) lapse() time.Duration { return 5 * p.Options.TurnTimeout }

// awaitIdle waits until the bot plans no call to Discord in the next minutes.
func (p *party) awaitIdle() {
	p.t.Helper()
	p.awaitNothingDue(10 * time.Minute)
}

func (p *party) awaitNothingDue(within time.Duration) {
	p.t.Helper()
	p.Poll("the bot has nothing left to do", func() bool {
		due, err := match.Records.Overdue(p.Context(), p.db(), p.Clock.Now().Add(within), 1)
		return err == nil && len(due) == 0
	})
}

// endReveal ends a reveal of untilTimePasses. The bot counts the delay from
// Discord's receipt, so the clock must not move before that is stored. Until
// then, the room falls due every few seconds.
func (p *party) endReveal() {
	p.t.Helper()
	p.awaitNothingDue(untilTimePasses / 4)
	p.pass(untilTimePasses)
	p.Await("the reveal ends", func() bool { _, err := play.Settled(p.here, nil); return err == nil })
}
