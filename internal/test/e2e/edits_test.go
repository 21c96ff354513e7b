package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

const editWindow = 4 * time.Minute

// withOneEdit starts a party whose channels each take one edit in an editWindow, by a clock that only the test moves.
func withOneEdit(t *testing.T, reveal time.Duration) *party {
	p := newParty(t, rig.Options{RevealDelay: reveal, Discord: fakediscord.Options{ChannelEdits: 1, EditWindow: editWindow}})
	p.Clock.Stop()
	return p
}

// tickUntil moves a clock that has stopped in small steps, until a condition holds.
func (p *party) tickUntil(what string, holds func() bool) {
	p.t.Helper()
	p.Poll(what, func() bool {
		p.Clock.Advance(100 * time.Millisecond)
		return holds()
	})
}

// spendEdit starts a race, whose standings take the channel's one edit, and returns them and Bob's try.
func (p *party) spendEdit() (race fakediscord.Message, bobs *play.Game) {
	p.t.Helper()
	race = p.ask(p.ann, "/memory race duration:10m")
	bobs = p.joinRace(p.bob, race)
	p.match(bobs, p.bob, play.Pressing)
	p.tickUntil("the standings show Bob", func() bool {
		race, _ = p.here.Message(race.ID)
		return strings.Contains(race.Content, "Bob")
	})
	return race, bobs
}

func (p *party) awaitRefusedEdit() {
	p.t.Helper()
	p.tickUntil("Discord refuses an edit", func() bool { return p.Stats().OverChannelEdits > 0 })
}

func TestAtItsLimitAChannelAnswersEveryPressAndOthersDoNotWait(t *testing.T) {
	p := withOneEdit(t, brisk)
	race, bobs := p.spendEdit()
	p.match(bobs, p.bob, play.Pressing)
	p.awaitRefusedEdit()
	for i := range 5 {
		u := p.Member(fmt.Sprint("Racer", i))
		try := p.joinRace(u, race)
		for range 2 {
			p.miss(try, u, play.Pressing)
			p.Clock.Advance(2 * time.Second)
		}
	}
	p.finish(bobs, p.bob, play.Pressing)

	elsewhere := p.in(p.Channel())
	elsewhere.miss(elsewhere.deal(p.cat, ""), p.cat, play.Pressing)
	p.tickUntil("the miss elsewhere is hidden", func() bool { _, err := play.Settled(elsewhere.here, nil); return err == nil })
	if refused := p.Stats().OverChannelEdits; refused > 2 {
		t.Errorf("Discord refused %d edits", refused)
	}
}

func TestAtAChannelsLimitAFaceGoesDownBeforeTheStandingsChange(t *testing.T) {
	p := withOneEdit(t, brisk)
	race, bobs := p.spendEdit()
	p.match(bobs, p.bob, play.Pressing)
	p.awaitRefusedEdit() // so the standings have waited longer
	g := p.deal(p.cat, "")
	p.miss(g, p.cat, play.Pressing)
	for range 3 {
		p.pass(5 * time.Second)
		p.awaitNothingDue(0)
	}

	p.Clock.Advance(race.Changed.Add(editWindow + 700*time.Millisecond).Sub(p.Clock.Now()))
	p.Settle(g)
	p.says(p.awaitEdit(race), "Bob · 1 pair")
	p.Clock.Advance(editWindow)
	p.tickUntil("the standings follow", func() bool { return strings.Contains(p.awaitEdit(race).Content, "Bob · 2 pairs") })
}

func TestAtAChannelsLimitATypedMissIsStillDeletedOnTime(t *testing.T) {
	p := withOneEdit(t, untilTimePasses)
	g := p.deal(p.ann, "size:4x5")
	const reveal = untilTimePasses + time.Second
	p.miss(g, p.ann, play.Pressing)
	p.awaitNothingDue(untilTimePasses / 4)
	p.pass(reveal)
	p.Settle(g) // which takes the one edit

	miss := p.miss(g, p.ann, play.Typing)
	p.awaitNothingDue(untilTimePasses / 4)
	p.pass(reveal)
	if stood := p.awaitDeleted(miss).Deleted.Sub(miss.Created); stood != reveal || p.Stats().OverChannelEdits == 0 {
		t.Errorf("the miss stood for %v, and %d edits were refused", stood, p.Stats().OverChannelEdits)
	}
	p.pass(editWindow)
	p.wantAlone(g)
}

func TestATryIsNotEditedForItsPlaceSoFar(t *testing.T) {
	p := newParty(t, rig.Options{RevealDelay: untilTimePasses})
	race := p.ask(p.ann, "/memory race duration:10m size:3x4")
	anns := p.joinRace(p.ann, race)
	p.says(p.match(anns, p.ann, play.Pressing), "Place 1")
	wantEdits := func(m fakediscord.Message, want int) {
		t.Helper()
		if now := p.awaitEdit(m); len(now.Earlier)-len(m.Earlier) != want {
			t.Errorf("%d edits, want %d; the last:\n%s", len(now.Earlier)-len(m.Earlier), want, now.Content)
		}
	}
	bobs := p.finish(p.joinRace(p.bob, race), p.bob, play.Pressing)
	for range 3 { // each time, the tries look at the race again
		p.pass(time.Minute)
		p.awaitNothingDue(0)
	}
	p.awaitEdit(race, "**2.** Ann")
	wantEdits(anns.Message, 0)
	p.says(p.match(anns, p.ann, play.Pressing), "Place 2")

	p.endRace(p.ann, race)
	p.awaitEdit(bobs.Message, "Your final place: 1")
	wantEdits(bobs.Message, 1)
}
