package e2e

import (
	"testing"
	"time"

	"memorybot/internal/rig"
	"memorybot/internal/rig/play"
	"memorybot/internal/standin"
)

// The stand-in allows these places five follow-ups an interaction, and no channel route.
func TestFriendsPlayWhereOnlyAUserHasInstalledTheApp(t *testing.T) {
	t.Parallel()
	for name, place := range map[string]func(club) *standin.Channel{
		"group DM": func(c club) *standin.Channel { return c.NewGroupDM() },
		"server": func(c club) *standin.Channel {
			return c.NewGuild(standin.GuildOptions{UserInstalled: true}).NewChannel("general")
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := openClub(t, rig.Options{RevealDelay: 100 * time.Millisecond})
			ann, bob, in := c.Member("Ann"), c.Member("Bob"), place(c)

			open := c.deal(ann, in, "")
			c.miss(open, bob, play.Typing)
			c.Settle(open)
			c.must(open.Finish(c.Context(), ann, play.Typing))
			c.takeTurns(c.challenge(ann, bob, in), ann, bob)
			// The computer makes many moves on the token of one press.
			c.takeTurns(c.deal(ann, in, "computer:perfect"), ann)

			if boards := c.quiet(in); len(boards) != 3 {
				t.Errorf("three games left:\n%s", play.Transcript(in, nil))
			}
			c.says(c.ask(ann, in, "/memory stats"), "Games: 3")
		})
	}
}

func TestAServerThatForcesRepliesPrivateStillHidesMisses(t *testing.T) {
	t.Parallel()
	c := openClub(t, rig.Options{})
	ann := c.Member("Ann")
	here := c.NewGuild(standin.GuildOptions{UserInstalled: true, ForcePrivate: true}).NewChannel("general")
	g := c.deal(ann, here, "size:4x5")
	for _, by := range []play.Input{play.Typing, play.Pressing} {
		c.miss(g, ann, by)
		if board := c.Settle(g); !board.Ephemeral {
			t.Fatal("the board is public")
		}
	}
	c.Settle(c.finish(g, ann))
	c.ranks(ann, here, "", "1. Ann · 10 points")
}
