package e2e

import (
	"bytes"
	"fmt"
	"strings"
	"sync"
	"testing"

	"memorybot/internal/rig"
	"memorybot/internal/standin"
)

// The floods run alone, since they would take the processor from other tests.

func TestAFloodingMemberIsTurnedAwayPrivately(t *testing.T) {
	c := openClub(t, rig.Options{RateLimit: 5})
	ann, bob, here := c.Member("Ann"), c.Member("Bob"), c.Channel()
	var flood []*standin.Interaction
	for range 100 {
		flood = append(flood, ann.Type(here, "/memory pick 0,0"))
	}
	start := bob.Type(here, "/memory start mode:solo")

	turnedAway := 0
	for _, i := range flood {
		if strings.Contains(c.privately(i).Content, "too fast") {
			turnedAway++
		}
	}
	if turnedAway < len(flood)/2 || turnedAway > len(flood)-5 {
		t.Errorf("%d of %d were too fast, at five a second", turnedAway, len(flood))
	}
	c.Follow(start)
	c.Poll("the refusals are counted", func() bool { return c.metric(`interactions_total{outcome="rate_limited"}`) == float64(turnedAway) })
	c.Poll("the member is let in again", func() bool {
		return strings.Contains(c.privately(ann.Type(here, "/memory help")).Content, "turn up two cards")
	})
}

func TestAFloodedChannelIsBusyAndHoldsUpNoOther(t *testing.T) {
	c := openClub(t, rig.Options{})
	ann, bob, flooded := c.Member("Ann"), c.Member("Bob"), c.Channel()
	g := c.deal(ann, flooded, "")
	c.score(g, ann, 1)

	// Discord takes no board for this channel, so its queue can only fill.
	held := make(chan struct{})
	release := sync.OnceFunc(func() { close(held) })
	defer release()
	c.Intercept(func(call standin.Call) standin.Fault {
		if call.Channel == flooded && bytes.Contains(call.Body, []byte("custom_id")) {
			<-held
		}
		return standin.Fault{}
	})
	c.ExcuseFailures(1) // the one whose answer is held
	var flood []*standin.Interaction
	for i := range 100 {
		flood = append(flood, c.Member(fmt.Sprint("Member ", i)).Type(flooded, "/memory board"))
	}
	c.privately(flood[len(flood)-1], "busy")
	c.score(c.deal(bob, c.Channel(), ""), bob, 1)
	c.ranks(bob, flooded, "", "1. Ann · 1 point", "1. Bob · 1 point")

	release()
	for _, i := range flood[1:] {
		c.Visible(i)
	}
	if c.metric(`interactions_total{outcome="busy"}`) == 0 {
		t.Error("the busy answers were not counted")
	}
	c.agrees(g, ann, 1)
	c.agrees(c.finish(g, ann), ann, 8)
}
