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

func TestAnEndingLeadsWithItsResultAndHasNoCardButtons(t *testing.T) {
	p := newParty(t, rig.Options{RevealDelay: brisk})
	versus := p.challenge(p.ann, p.bob)
	p.takeTurns(versus, p.ann, p.bob)
	leads := regexp.MustCompile("^\\*\\*.*(wins|draw|All pairs found).*\n```")
	for detail, g := range map[string]*play.Game{
		"Ratings":                         versus,
		"The league adds up daily boards": p.finish(p.daily(p.ann), p.ann, play.Pressing),
		"Par is":                          p.finish(p.deal(p.ann, "mode:solo"), p.ann, play.Typing),
	} {
		p.says(belowBoard(g.Message), detail)
		if buttons := g.Message.Components(); len(buttons) != 1 || !leads.MatchString(g.Message.Content) {
			t.Errorf("%d buttons below:\n%s", len(buttons), g.Message.Content)
		}
	}
}

func TestABoardKeepsItsHeightAndOnePlayerHasThreeLines(t *testing.T) {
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
		"race": func(p *party) *play.Game {
			return p.finish(p.joinRace(p.ann, p.ask(p.ann, "/memory race")), p.ann, play.Pressing)
		},
		"event": func(p *party) *play.Game {
			return p.finish(p.joinRace(p.ann, p.startEvent("duration:7d")), p.ann, play.Pressing)
		},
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
				m := fakediscord.Message{Content: v.Content, Rows: v.Rows}
				if !play.Running(m) {
					continue
				}
				shapes[[2]int{strings.Count(m.Content, "\n"), len(m.Rows)}] = m.Content
				onePlayer := name != "versus" && name != "computer"
				if !strings.HasPrefix(m.Content, "```") || onePlayer && strings.Count(belowBoard(m).Content, "\n") > 3 {
					t.Fatalf("too much is said:\n%s", m.Content)
				}
			}
			if len(shapes) != 1 {
				t.Errorf("want one height, got these lines and rows:\n%v", shapes)
			}
		})
	}
}

func TestAnEventsPostKeepsItsHeightAndPlayIsItsOnlyButton(t *testing.T) {
	p := newParty(t, rig.Options{})
	first := p.startEvent("duration:1h role:" + p.newFans().Mention())
	p.takePart(first, p.ann, p.bob, p.cat)
	for _, v := range play.Versions(p.awaitEdit(first, "3 players")) {
		m := fakediscord.Message{Content: v.Content, Rows: v.Rows}
		if strings.Count(m.Content, "\n") != strings.Count(first.Content, "\n") || len(m.Components()) != 1 || !offers(m, "Play") {
			t.Errorf("the post was:\n%s\nand then, with %v:\n%s", first.Content, m.Rows, m.Content)
		}
	}
}

func TestALargeBoardIsTheGridInEveryDisplayWithAPictureBesideIt(t *testing.T) {
	p := newParty(t, rig.Options{})
	picture := regexp.MustCompile(`\p{So}`)
	for _, choice := range []string{"-admin settings display:board", "-admin settings display:cards", " preferences display:words"} {
		p, admin := p.in(p.Channel()), p.admin()
		p.ask(admin, "/memory"+choice)
		g := p.deal(admin, "size:6x6 faces:emoji")
		turned := p.flip(g, admin, play.Pressing, at(2, 1))
		if all := picture.FindAllString(turned.Content, -1); len(all) != 1 || all[0] != play.Told(turned)[at(2, 1)] {
			t.Errorf("want one picture, at 2,1, in:\n%s", turned.Content)
		}
	}
}

// Discord shows a member's choice in a menu until the message is edited.
func TestARefusedMenuChoiceIsCleared(t *testing.T) {
	p := newParty(t, rig.Options{})
	g := p.deal(p.ann, "size:6x6 mode:solo")
	p.refused(play.Press(p.bob, g.Message, at(0, 0)), "not a player")
	p.awaitMessage("the board is drawn again", func(m fakediscord.Message) bool { return m.ID == g.Message.ID && len(m.Earlier) > 0 })
}
