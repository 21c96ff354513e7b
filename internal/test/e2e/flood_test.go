package e2e

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	"memorybot/bot"
	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

// The floods run alone, since they would take the processor from other tests.

func TestAFloodingMemberIsTurnedAwayPrivately(t *testing.T) {
	p := partyOf(t, rig.Start(t, rig.Options{RateLimit: 5}))
	var flood []*fakediscord.Interaction
	for range 100 {
		flood = append(flood, p.ann.Type(p.here, "/memory pick 0,0"))
	}
	start := p.bob.Type(p.here, "/memory start mode:solo")

	turnedAway := 0
	for _, i := range flood {
		if strings.Contains(p.privately(i).Content, "too fast") {
			turnedAway++
		}
	}
	if turnedAway < len(flood)/2 || turnedAway > len(flood)-5 {
		t.Errorf("%d of %d were too fast, at five a second", turnedAway, len(flood))
	}
	p.Follow(start)
	p.Poll("the refusals are counted", func() bool { return p.metric(`interactions_total{outcome="rate_limited"}`) == float64(turnedAway) })
	p.Poll("the member is let in again", func() bool {
		return strings.Contains(p.privately(p.ann.Type(p.here, "/memory help")).Content, "turn up two cards")
	})
}

func TestAFloodedChannelIsBusyAndHoldsUpNoOther(t *testing.T) {
	p := partyOf(t, rig.Start(t, rig.Options{}))
	flooded := p.Channel()
	g := p.in(flooded).deal(p.ann, "")
	p.score(g, p.ann, 1)

	// Discord takes no board for this channel, so its queue can only fill.
	held := make(chan struct{})
	release := sync.OnceFunc(func() { close(held) })
	defer release()
	p.Intercept(func(call fakediscord.Call) fakediscord.Fault {
		if call.Channel == flooded && bytes.Contains(call.Body, []byte("custom_id")) {
			<-held
		}
		return fakediscord.Fault{}
	})
	p.ExcuseFailures(1) // the one whose answer is held
	var flood []*fakediscord.Interaction
	for i := range 100 {
		flood = append(flood, p.Member(fmt.Sprint("Member ", i)).Type(flooded, "/memory board"))
	}
	p.refused(flood[len(flood)-1], "busy")
	p.score(p.in(p.Channel()).deal(p.bob, ""), p.bob, 1)
	p.in(flooded).ranks(p.bob, "", "1. Ann · 1 point", "1. Bob · 1 point")

	release()
	for _, i := range flood[1:] {
		p.Visible(i)
	}
	if p.metric(`interactions_total{outcome="busy"}`) == 0 {
		t.Error("the busy answers were not counted")
	}
	p.agrees(g, p.ann, 1)
	p.agrees(p.finish(g, p.ann, play.Pressing), p.ann, 8)
}

func TestACrowdThatArrivesOutOfOrderIsAnswered(t *testing.T) {
	p := partyOf(t, rig.Start(t, rig.Options{Transport: bot.HTTP}))
	board := p.deal(p.ann, "").Message
	p.Tamper(func(payload []byte) []byte {
		time.Sleep(rand.N(200 * time.Millisecond)) // on its way, after it has its id
		return payload
	})
	presses := make([]*fakediscord.Interaction, 40)
	var crowd sync.WaitGroup
	for i := range presses {
		crowd.Go(func() { presses[i] = play.Press(p.Member(fmt.Sprint("Member ", i)), board, at(i%4, i/10)) })
	}
	crowd.Wait()
	for _, press := range presses {
		p.omits(p.Answer(press).Message, "busy")
	}
	if repeats := p.metric(`interactions_total{outcome="duplicate"}`); repeats != 0 {
		t.Errorf("%v presses were taken for repeats", repeats)
	}
}
