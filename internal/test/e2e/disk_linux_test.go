package e2e

import (
	"testing"

	"golang.org/x/sys/unix"

	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

func TestAFullDiskRefusesMovesPrivatelyUntilThereIsRoom(t *testing.T) {
	p := newParty(t, rig.Options{Process: true})
	elsewhere := p.Channel()
	g := p.deal(p.ann, "")
	first, partner, _ := p.scout(g, p.ann)
	p.flip(g, p.ann, play.Pressing, first)
	before := g.Board

	// A limit on the size of the bot's files fails its writes as a full disk does.
	var room unix.Rlimit
	p.must(unix.Prlimit(p.Bot.Process.Pid, unix.RLIMIT_FSIZE, nil, &room))
	p.must(unix.Prlimit(p.Bot.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Max: room.Max}, nil))
	p.refused(g.Send(p.ann, play.Typing, partner), "storage")
	p.refused(g.Send(p.ann, play.Pressing, partner), "storage")
	p.refused(p.ann.Type(elsewhere, "/memory start"), "storage")
	p.refused(p.admin().Type(p.here, "/memory-admin settings reveal_delay:9s"), "storage")
	if p.Bot.Healthy() {
		t.Error("the bot is healthy on a full disk")
	}
	if p.Settle(g); g.Board != before {
		t.Errorf("a refused move changed the board to:\n%v", g.Board)
	}
	p.says(p.ask(p.ann, "/memory leaderboard"), "Leaderboard")

	p.must(unix.Prlimit(p.Bot.Process.Pid, unix.RLIMIT_FSIZE, &room, nil))
	p.Poll("the bot is healthy again", p.Bot.Healthy)
	p.flip(g, p.ann, play.Pressing, partner)
	p.agrees(g, p.ann, before.Found()+1)
	p.in(elsewhere).deal(p.ann, "")
	p.Restart()
	p.agrees(p.finish(g, p.ann, play.Pressing), p.ann, 8)
}
