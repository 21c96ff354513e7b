package e2e

import (
	"testing"

	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

const (
	turnsTaken = `found in (\d+) turns`
	parGiven   = `par (\d+)`
)

func TestAPerfectMemoryScoresExactlyPar(t *testing.T) {
	typedAndPressed(t, func(t *testing.T, by play.Input) {
		p := newParty(t, rig.Options{})
		g := p.deal(p.ann, "mode:solo")
		p.unchanged(g, func() { p.refused(g.Send(p.bob, by, at(0, 0)), "not a player") })
		p.finish(g, p.ann, by)
		end := p.wantAlone(g)
		p.wantNumber(end, turnsTaken, g.Turns)
		p.wantNumber(end, parGiven, g.Turns)
		p.says(end, "No slips")
	})
}

func TestTheReviewTellsSlipsFromBadLuck(t *testing.T) {
	const slips = 3
	p := newParty(t, rig.Options{})
	g := p.deal(p.ann, "mode:solo style:vanish")
	a, b := p.mismatch(g, p.ann)
	for range slips {
		p.flip(g, p.ann, play.Typing, a, b)
	}
	p.finish(g, p.ann, play.Pressing)
	end := p.wantAlone(g)
	p.wantNumber(end, turnsTaken, g.Turns)
	p.wantNumber(end, parGiven, g.Turns-slips)
	p.wantNumber(end, `Slips [^:]*: (\d+)`, slips)
	p.wantNumber(end, `Bad luck [^:]*: (\d+)`, g.Turns-slips-8)
}
