package e2e

import (
	"regexp"
	"strings"
	"testing"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

// belowBoard is the text that a phone shows last.
func belowBoard(m fakediscord.Message) fakediscord.Message {
	m.Content = m.Content[strings.LastIndex(m.Content, "```"):]
	return m
}

func TestAResultComesLastAndHasNoCardButtons(t *testing.T) {
	p := newParty(t, rig.Options{RevealDelay: brisk})
	versus := p.challenge(p.ann, p.bob)
	p.takeTurns(versus, p.ann, p.bob)
	for want, g := range map[string]*play.Game{
		"Ratings": versus,
		"Streak":  p.finish(p.daily(p.ann), p.ann, play.Pressing),
		"par":     p.finish(p.deal(p.ann, "mode:solo"), p.ann, play.Typing),
	} {
		p.says(belowBoard(g.Message), want)
		if buttons := g.Message.Components(); len(buttons) != 1 {
			t.Errorf("the result with %q has %d buttons", want, len(buttons))
		}
	}
}

func TestABoardKeepsItsHeightDuringPlay(t *testing.T) {
	t.Parallel()
	alone := func(options string) func(*party) *play.Game {
		return func(p *party) *play.Game {
			g := p.deal(p.ann, options)
			p.press(p.ann, p.press(p.ann, g.Message, "Quit"), "Keep playing")
			p.miss(g, p.ann, play.Pressing)
			p.Settle(g)
			return p.finish(g, p.ann, play.Pressing)
		}
	}
	for name, playThrough := range map[string]func(*party) *play.Game{
		"open": alone(""), "solo": alone("mode:solo style:vanish"), "menus": alone("size:5x6 faces:emoji"),
		"daily": func(p *party) *play.Game { return p.finish(p.daily(p.ann), p.ann, play.Pressing) },
		"versus": func(p *party) *play.Game {
			g := p.versus("size:3x4", p.bob, p.cat)
			p.takeTurns(g, p.ann, p.bob, p.cat)
			return g
		},
		"computer": func(p *party) *play.Game {
			g := p.deal(p.ann, "size:3x4 computer:hard")
			p.takeTurns(g, p.ann)
			return g
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := newParty(t, rig.Options{RevealDelay: brisk})
			shapes := map[[2]int]string{}
			for _, v := range play.Versions(playThrough(p).Message) {
				if play.Running(fakediscord.Message{Rows: v.Rows}) {
					shapes[[2]int{strings.Count(v.Content, "\n"), len(v.Rows)}] = v.Content
				}
			}
			if len(shapes) != 1 {
				t.Errorf("want one height, got these lines and rows:\n%v", shapes)
			}
		})
	}
}

func TestABoardWithMenusShowsItsPicturesInPlace(t *testing.T) {
	p := newParty(t, rig.Options{})
	g := p.deal(p.ann, "size:6x6 faces:emoji")
	if down := strings.Count(g.Message.Content, "🔳"); down != 36 {
		t.Fatalf("%d cards are down in:\n%s", down, g.Message.Content)
	}
	turned := p.flip(g, p.ann, play.Pressing, at(2, 1))
	if !regexp.MustCompile("(?m)^2\ufe0f\u20e3🔳[^🔳]+🔳🔳🔳🔳$").MatchString(turned.Content) {
		t.Errorf("no picture at 2,1 in:\n%s", turned.Content)
	}
}

// Discord shows a member's choice in a menu until the message is edited.
func TestARefusedMenuChoiceIsCleared(t *testing.T) {
	p := newParty(t, rig.Options{})
	g := p.deal(p.ann, "size:6x6 mode:solo")
	p.refused(play.Press(p.bob, g.Message, at(0, 0)), "not a player")
	p.awaitMessage("the board is drawn again", func(m fakediscord.Message) bool { return m.ID == g.Message.ID && len(m.Earlier) > 0 })
}
