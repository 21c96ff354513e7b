package e2e

import (
	"testing"
	"time"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

// The stand-in allows these places five follow-ups an interaction, and no channel route.
func TestFriendsPlayWhereOnlyAUserHasInstalledTheApp(t *testing.T) {
	t.Parallel()
	for name, place := range map[string]func(*party) *fakediscord.Channel{
		"group DM": func(p *party) *fakediscord.Channel { return p.NewGroupDM() },
		"server": func(p *party) *fakediscord.Channel {
			return p.NewGuild(fakediscord.GuildOptions{UserInstalled: true}).NewChannel("general")
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := newParty(t, rig.Options{RevealDelay: 100 * time.Millisecond})
			in := place(p)

			open := p.in(in).deal(p.ann, "")
			p.miss(open, p.bob, play.Typing)
			p.Settle(open)
			p.finish(open, p.ann, play.Typing)
			p.takeTurns(p.in(in).challenge(p.ann, p.bob), p.ann, p.bob)
			// The computer makes many moves on the token of one press.
			p.takeTurns(p.in(in).deal(p.ann, "computer:perfect"), p.ann)

			if boards := p.quiet(in); len(boards) != 3 {
				t.Errorf("three games left:\n%s", play.Transcript(in, nil))
			}
			p.says(p.in(in).ask(p.ann, "/memory stats"), "Games: 3")
		})
	}
}

func TestAServerThatForcesRepliesPrivateStillHidesMisses(t *testing.T) {
	p := newParty(t, rig.Options{})
	here := p.NewGuild(fakediscord.GuildOptions{UserInstalled: true, ForcePrivate: true}).NewChannel("general")
	g := p.in(here).deal(p.ann, "size:4x5")
	for _, by := range []play.Input{play.Typing, play.Pressing} {
		p.miss(g, p.ann, by)
		if board := p.Settle(g); !board.Ephemeral {
			t.Fatal("the board is public")
		}
	}
	p.Settle(p.finish(g, p.ann, play.Pressing))
	p.in(here).ranks(p.ann, "", "1. Ann · 10 points")
}

func TestAGameThatNobodyCanSeeHoldsNoChannel(t *testing.T) {
	p := newParty(t, rig.Options{})
	p = p.in(p.NewGuild(fakediscord.GuildOptions{UserInstalled: true, ForcePrivate: true}).NewChannel("general"))
	p.refused(p.ann.Type(p.here, "/memory start mode:versus"), "nobody could join")
	p.refused(p.ann.Type(p.here, "/memory start opponent:@Bob"), "nobody could join")
	anns, bobs := p.deal(p.ann, ""), p.deal(p.bob, "")
	p.flip(anns, p.ann, play.Typing, at(0, 0))
	p.flip(bobs, p.bob, play.Pressing, at(1, 1))
	p.wantUp(anns, at(0, 0))
	p.wantUp(bobs, at(1, 1))
}
