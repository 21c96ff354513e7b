package e2e

import (
	"testing"

	"golang.org/x/sys/unix"

	"memorybot/internal/rig"
	"memorybot/internal/rig/play"
)

func TestAFullDiskRefusesMovesPrivatelyUntilThereIsRoom(t *testing.T) {
	t.Parallel()
	c := openClub(t, rig.Options{Process: true})
	ann, here, elsewhere := c.Member("Ann"), c.Channel(), c.Channel()
	g := c.deal(ann, here, "")
	first, partner, _ := c.scout(g, ann)
	c.flip(g, ann, play.Pressing, first)
	before := g.Board

	// A limit on the size of the bot's files fails its writes as a full disk does.
	var room unix.Rlimit
	c.must(unix.Prlimit(c.Bot.Process.Pid, unix.RLIMIT_FSIZE, nil, &room))
	c.must(unix.Prlimit(c.Bot.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Max: room.Max}, nil))
	c.privately(g.Send(ann, play.Typing, partner), "storage")
	c.privately(g.Send(ann, play.Pressing, partner), "storage")
	c.privately(ann.Type(elsewhere, "/memory start"), "storage")
	c.privately(c.admin().Type(here, "/memory-admin settings reveal_delay:9s"), "storage")
	if c.Bot.Healthy() {
		t.Error("the bot is healthy on a full disk")
	}
	if c.Settle(g); g.Board != before {
		t.Errorf("a refused move changed the board to:\n%v", g.Board)
	}
	c.says(c.ask(ann, here, "/memory leaderboard"), "Leaderboard")

	c.must(unix.Prlimit(c.Bot.Process.Pid, unix.RLIMIT_FSIZE, &room, nil))
	c.Poll("the bot is healthy again", c.Bot.Healthy)
	c.flip(g, ann, play.Pressing, partner)
	c.agrees(g, ann, before.Found()+1)
	c.deal(ann, elsewhere, "")
	c.Restart()
	c.agrees(c.finish(g, ann), ann, 8)
}
