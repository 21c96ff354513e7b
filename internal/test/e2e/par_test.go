package e2e

import (
	"fmt"
	"strings"
	"testing"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

const atPar = "Par! Nothing forgotten."

func TestAPerfectMemoryScoresExactlyPar(t *testing.T) {
	typedAndPressed(t, func(t *testing.T, by play.Input) {
		p := newParty(t, rig.Options{})
		g := p.deal(p.ann, "mode:solo")
		p.unchanged(g, func() { p.refused(g.Send(p.bob, by, at(0, 0)), "not a player") })
		p.finish(g, p.ann, by)
		end := p.wantAlone(g)
		p.wantTurns(end, g.Turns)
		p.saysInOrder(end, atPar, "Par is")
		p.omits(end, "🟥")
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
	p.wantTurns(end, g.Turns)
	p.says(end, fmt.Sprintf("%d turns over par (%d)", slips, g.Turns-slips), "🟥 slip: a card forgotten")
	p.wantMarks(end, "🟥", slips)
	p.wantMarks(end, "⬜", g.Turns-slips-8)
}

// wantMarks counts the turns of one kind in an ending, whose key has the mark once more.
func (p *party) wantMarks(end fakediscord.Message, mark string, want int) {
	p.t.Helper()
	if strings.Count(end.Content, mark) != want+1 {
		p.t.Errorf("want %d turns marked %s in:\n%s", want, mark, end.Content)
	}
}
