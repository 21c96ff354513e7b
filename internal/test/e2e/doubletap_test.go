package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"memorybot/bot"
	"memorybot/internal/fakediscord"
	"memorybot/internal/test/fakediscordtest"
	"memorybot/internal/test/pgtest"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

// doubleTap presses a button, and in the same instant a second one on the
// message that answers. It returns that message, and fails unless the second
// press is acknowledged and changes nothing.
func (p *party) doubleTap(u *fakediscord.User, on fakediscord.Message, first, second string) fakediscord.Message {
	p.t.Helper()
	p.Clock.Stop()
	defer p.Clock.Resume()
	shown := fakediscordtest.Visible(p.t, u.Press(on, first)).Message // the rig's Visible would add a glance
	if _, offered := shown.Component(second); offered {
		on = shown
	}
	target, _ := on.Component(second)
	// Forged, since a screen that lags still offers a button that has been disabled.
	if answer := p.Answer(u.Forge(on.Channel, on, target.CustomID)); !answer.Silent {
		p.t.Fatalf("%q after %q was answered with:\n%s", second, first, answer.Content)
	}
	if now, _ := shown.Channel.Message(shown.ID); now.Content != shown.Content {
		p.t.Fatalf("%q after %q turned:\n%s\ninto:\n%s", second, first, shown.Content, now.Content)
	}
	return shown
}

func (p *party) doubleTapCard(g *play.Game, u *fakediscord.User, card play.Card) {
	p.t.Helper()
	id := g.Message.Rows[card.Row][card.Col].CustomID
	p.must(g.See(p.doubleTap(u, g.Message, id, id)))
}

// allButTheLastCard plays until one press would end the game, and returns its button.
func (p *party) allButTheLastCard(g *play.Game, u *fakediscord.User) string {
	p.t.Helper()
	for len(g.Board.InPlay()) > 2 {
		p.turn(g, u, play.Pressing)
	}
	last := g.Board.InPlay()
	p.flip(g, u, play.Pressing, last[0])
	return last[1].String()
}

// aloneAndOnReplicas runs each case in a server of its own: with one bot, and
// with two that take interactions in turn, so that each gets one of the taps.
func aloneAndOnReplicas(t *testing.T, cases map[string]func(*party)) {
	run := func(p *party) {
		for name, test := range cases {
			p.t.Run(name, func(t *testing.T) { test(p.inNewServer().during(t)) })
		}
	}
	t.Parallel()
	t.Run("alone", func(t *testing.T) { run(newParty(t, rig.Options{RevealDelay: untilTimePasses})) })
	t.Run("replicas", func(t *testing.T) {
		p := newParty(t, rig.Options{RevealDelay: untilTimePasses, Transport: bot.HTTP, Database: pgtest.URL(t)})
		p.Launch()
		run(p)
	})
}

func TestADoubleTapOnACardTurnsItOnce(t *testing.T) {
	cases := map[string]func(*party){
		"a miss in versus": func(p *party) {
			g := p.versus("", p.bob)
			for len(g.Board.Unmatched()) != 2 {
				p.doubleTapCard(g, p.ann, g.Next())
			}
			p.wantTurnOf(g.Message, p.bob)
		},
		"a menu": func(p *party) {
			g := p.deal(p.ann, "size:6x6")
			a, b := p.mismatch(g, p.ann)
			menus := p.flip(g, p.ann, play.Pressing, a)
			p.Clock.Stop()
			defer p.Clock.Resume()
			fakediscordtest.Visible(p.t, play.Press(p.ann, menus, b))
			if again := p.Answer(play.Press(p.ann, menus, b)); !again.Silent {
				p.t.Errorf("the second choice was answered with:\n%s", again.Content)
			}
		},
		"another card is no double tap": func(p *party) {
			g := p.deal(p.ann, "")
			p.Clock.Stop()
			defer p.Clock.Resume()
			p.must(g.Finish(p.Context(), p.ann, play.Pressing))
		},
		"the same card after a typed move is no double tap": func(p *party) {
			g := p.deal(p.ann, "")
			a, b := p.mismatch(g, p.ann)
			p.Clock.Stop()
			defer p.Clock.Resume()
			fakediscordtest.Visible(p.t, play.Press(p.ann, g.Message, a))
			miss := fakediscordtest.Visible(p.t, p.ann.Type(p.here, "/memory pick card:"+b.String())).Message
			p.must(g.See(fakediscordtest.Visible(p.t, play.Press(p.ann, miss, a)).Message))
			p.wantUp(g, a)
		},
		"another member is no double tap": func(p *party) {
			lobby := p.ask(p.ann, "/memory start mode:versus")
			p.Clock.Stop()
			defer p.Clock.Resume()
			fakediscordtest.Visible(p.t, p.bob.Press(lobby, "Join"))
			p.says(p.press(p.cat, lobby, "Join"), "Bob", "Cat")
		},
	}
	for _, options := range []string{"style:classic", "style:vanish", "faces:emoji"} {
		cases["a match with "+options] = func(p *party) {
			g := p.deal(p.ann, options)
			a, b := p.pair(g, p.ann)
			p.doubleTapCard(g, p.ann, a)
			p.wantUp(g, a)
			p.doubleTapCard(g, p.ann, b)
			p.wantTurns(g.Message, g.Turns+1)
			p.wantRanked(p.ann, g.Board.Found())
		}
		cases["a miss with "+options] = func(p *party) {
			g := p.deal(p.ann, options)
			a, b := p.mismatch(g, p.ann)
			p.flip(g, p.ann, play.Pressing, a)
			p.doubleTapCard(g, p.ann, b)
			p.wantTurns(p.see(g, p.ann.Type(p.here, "/memory board")), g.Turns+1)
			p.wantUp(g, a, b)
		}
	}
	aloneAndOnReplicas(t, cases)
}

func TestADoubleTapInAGameDoesOneThing(t *testing.T) {
	stillRuns := func(p *party) {
		p.t.Helper()
		if board := p.ask(p.ann, "/memory board"); !play.Running(board) || offers(board, "Yes, quit") {
			p.t.Errorf("the game is now:\n%s", board.Content)
		}
	}
	lobby := func(p *party) fakediscord.Message { return p.ask(p.ann, "/memory start mode:versus") }
	challenge := func(p *party) fakediscord.Message { return p.ask(p.ann, "/memory start opponent:"+p.bob.Mention()) }
	aloneAndOnReplicas(t, map[string]func(*party){
		"Quit, then its confirmation": func(p *party) {
			asked := p.doubleTap(p.ann, p.deal(p.ann, "").Message, "Quit", "Yes, quit")
			p.press(p.ann, asked, "Keep playing")
			stillRuns(p)
		},
		"Keep playing, then Quit": func(p *party) {
			p.doubleTap(p.ann, p.press(p.ann, p.deal(p.ann, "").Message, "Quit"), "Keep playing", "Quit")
			stillRuns(p)
		},
		"the confirmation, then Play again": func(p *party) {
			p.doubleTap(p.ann, p.press(p.ann, p.deal(p.ann, "").Message, "Quit"), "Yes, quit", "Play again")
			p.refused(p.ann.Type(p.here, "/memory board"), "no game")
		},
		"the last card, then Play again": func(p *party) {
			g := p.deal(p.ann, "size:3x4")
			last := p.allButTheLastCard(g, p.ann)
			p.says(p.doubleTap(p.ann, g.Message, last, "Play again"), "All pairs found")
			p.refused(p.ann.Type(p.here, "/memory board"), "no game")
		},
		"the last card twice": func(p *party) {
			g := p.deal(p.ann, "size:3x4")
			last := p.allButTheLastCard(g, p.ann)
			p.doubleTap(p.ann, g.Message, last, last)
			p.wantRanked(p.ann, 6)
		},
		"Play again, then Quit on the new board": func(p *party) {
			p.doubleTap(p.ann, p.quit(p.deal(p.ann, ""), p.ann, play.Typing), "Play again", "Quit")
			stillRuns(p)
		},
		"Start a game, then a card": func(p *party) {
			p.doubleTap(p.ann, p.ask(p.ann, "/memory help"), "Start a game", "3,0")
		},
		"Daily board, then a card": func(p *party) {
			p.doubleTap(p.ann, p.ask(p.ann, "/memory help"), "Daily board", "3,1")
		},
		"Play again twice": func(p *party) {
			p.doubleTap(p.ann, p.quit(p.deal(p.ann, ""), p.ann, play.Typing), "Play again", "Play again")
			stillRuns(p)
		},
		"Accept, then Quit": func(p *party) {
			p.doubleTap(p.bob, challenge(p), "Accept", "Quit")
			stillRuns(p)
		},
		"Decline twice": func(p *party) {
			p.says(p.doubleTap(p.bob, challenge(p), "Decline", "Decline"), "declined")
		},
		"Join, then Leave": func(p *party) {
			p.says(p.press(p.ann, p.doubleTap(p.bob, lobby(p), "Join", "Leave"), "Begin"), "Bob")
		},
		"Leave, then Join": func(p *party) {
			left := p.doubleTap(p.bob, p.press(p.bob, lobby(p), "Join"), "Leave", "Join")
			p.refused(p.ann.Press(left, "Begin"), "second player")
		},
		"Begin, then Quit": func(p *party) {
			p.doubleTap(p.ann, p.press(p.bob, lobby(p), "Join"), "Begin", "Quit")
			stillRuns(p)
		},
	})
}

func TestACardPressedRightAfterPlayIsTurned(t *testing.T) {
	p := newParty(t, rig.Options{RevealDelay: untilTimePasses})
	race := p.ask(p.ann, "/memory race")
	p.Clock.Stop()
	board := fakediscordtest.Visible(t, p.bob.Press(race, "Play")).Message
	turned, err := play.Read(p.Answer(p.bob.Press(board, "3,0")).Message)
	if err != nil || len(turned.Unmatched()) != 1 {
		t.Errorf("the board shows %q: %v", turned.Glyphs, err)
	}
}

func TestADoubleTapOutsideAGameDoesOneThing(t *testing.T) {
	wantPublic := func(p *party, want int) {
		p.t.Helper()
		if len(p.here.Messages(nil)) != want {
			p.t.Errorf("want %d public messages, got:\n%s", want, play.Transcript(p.here, nil))
		}
	}
	aloneAndOnReplicas(t, map[string]func(*party){
		"the daily's last card, then Share": func(p *party) {
			g := p.daily(p.bob)
			last := p.allButTheLastCard(g, p.bob)
			p.doubleTap(p.bob, g.Message, last, "Share")
			wantPublic(p, 0)
		},
		"Share twice": func(p *party) {
			p.doubleTap(p.cat, p.finish(p.daily(p.cat), p.cat, play.Pressing).Message, "Share", "Share")
			wantPublic(p, 1)
		},
		"Delete, then its confirmation": func(p *party) {
			p.givePoints(p.here.Guild, p.ann, 3, p.Clock.Now())
			p.doubleTap(p.ann, p.ask(p.ann, "/memory privacy"), "Delete", "Yes, delete my data")
			p.wantRanked(p.ann, 3)
		},
		"Export, then Delete": func(p *party) {
			privacy := p.ask(p.ann, "/memory privacy")
			p.doubleTap(p.ann, privacy, "Export", "Delete")
			if now, _ := p.here.Message(privacy.ID); offers(now, "Yes, delete my data") {
				p.t.Error("the second tap asked to delete")
			}
		},
		"Cancel, then the confirmation of a reset": func(p *party) {
			admin := p.admin()
			p.givePoints(p.here.Guild, p.ann, 3, p.Clock.Now())
			p.doubleTap(admin, p.ask(admin, "/memory-admin reset"), "Cancel", "Yes, reset")
			p.wantRanked(p.ann, 3)
		},
		"Next twice, and Previous twice": func(p *party) {
			for i := range 25 {
				p.givePoints(p.here.Guild, p.Member(fmt.Sprint("Player", i)), 25-i, p.Clock.Now())
			}
			second := p.doubleTap(p.ann, p.ask(p.ann, "/memory leaderboard"), "Next", "Next")
			p.says(second, "**11.**")
			if back := p.doubleTap(p.ann, p.press(p.ann, second, "Next"), "Previous", "Previous"); !slices.Equal(p.rows(back), p.rows(second)) {
				p.t.Errorf("one page back from the third is:\n%s", back.Content)
			}
		},
	})
}

func TestSlowTapsInOnePlaceEraseNothing(t *testing.T) {
	p := newParty(t, rig.Options{})
	admin := p.admin()
	p.givePoints(p.here.Guild, p.ann, 3, p.Clock.Now())
	p.startEvent("duration:1h")
	race, privacy := p.ask(admin, "/memory race"), p.ask(p.ann, "/memory privacy")
	if privacy.Rows[0][0].Label != "Delete" {
		t.Errorf("Cancel will not take the place of Delete in %v", privacy.Rows)
	}
	p.Clock.Stop() // so that presses are a glance apart, however slow the machine
	defer p.Clock.Resume()
	for name, ask := range map[string]func() fakediscord.Message{
		"Delete": func() fakediscord.Message { return p.press(p.ann, privacy, "Delete") },
		"reset":  func() fakediscord.Message { return p.ask(admin, "/memory-admin reset") },
		"End":    func() fakediscord.Message { return p.press(admin, race, "End") },
		"event":  func() fakediscord.Message { return p.ask(admin, "/memory-admin event remove name:Quiz") },
	} {
		question := ask()
		words := question.Content
		for range 4 {
			question = p.press(question.User, question, question.Rows[0][1].Label)
			if strings.Count(question.Content, "Press again") != 1 || !strings.HasPrefix(question.Content, words) {
				t.Fatalf("%s: a hasty yes was answered with:\n%s", name, question.Content)
			}
		}
		p.says(p.press(question.User, question, question.Rows[0][0].Label), "Cancelled")
	}
	p.wantRanked(p.ann, 3)
	p.joinRace(p.bob, race)
	p.says(p.events(), "Running now")
}
