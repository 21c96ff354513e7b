package e2e

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig/play"
)

// says fails unless a message holds each text, anywhere.
func (p *party) says(m fakediscord.Message, texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		if !strings.Contains(m.Content, text) {
			p.t.Fatalf("%q is missing from:\n%s", text, m.Content)
		}
	}
}

// saysInOrder fails unless a message holds the texts one after another.
func (p *party) saysInOrder(m fakediscord.Message, texts ...string) {
	p.t.Helper()
	rest := m.Content
	for _, text := range texts {
		var found bool
		if _, rest, found = strings.Cut(rest, text); !found {
			p.t.Fatalf("want %q in this order, got:\n%s", texts, m.Content)
		}
	}
}

func (p *party) omits(m fakediscord.Message, texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		if strings.Contains(m.Content, text) {
			p.t.Fatalf("%q should not be in:\n%s", text, m.Content)
		}
	}
}

// privately returns an interaction's private answer, which must hold the texts.
func (p *party) privately(i *fakediscord.Interaction, texts ...string) fakediscord.Message {
	p.t.Helper()
	answer := p.Visible(i)
	m := answer.Message
	if answer.Deferred && !m.Ephemeral {
		p.Await("a private message follows the public placeholder", func() bool {
			messages := m.Channel.Messages(m.User)
			at := slices.IndexFunc(messages, func(later fakediscord.Message) bool { return later.ID > m.ID && later.Ephemeral })
			if at >= 0 {
				m = messages[at]
			}
			return at >= 0
		})
	}
	if !m.Ephemeral {
		p.t.Fatalf("everyone can see:\n%s", m.Content)
	}
	p.says(m, texts...)
	return m
}

// refused fails unless the answer is private, has no board and holds the texts in order.
func (p *party) refused(i *fakediscord.Interaction, texts ...string) {
	p.t.Helper()
	reply := p.privately(i)
	p.omits(reply, "```")
	p.saysInOrder(reply, texts...)
}

// number reads the figure that a pattern's group finds in a message.
func (p *party) number(m fakediscord.Message, pattern string) int {
	p.t.Helper()
	found := regexp.MustCompile(pattern).FindStringSubmatch(m.Content)
	if found == nil {
		p.t.Fatalf("no %s in:\n%s", pattern, m.Content)
	}
	n, err := strconv.Atoi(found[1])
	p.must(err)
	return n
}

func (p *party) wantNumber(m fakediscord.Message, pattern string, want int) {
	p.t.Helper()
	if got := p.number(m, pattern); got != want {
		p.t.Errorf("%s is %d, want %d, in:\n%s", pattern, got, want, m.Content)
	}
}

func (p *party) wantTurns(m fakediscord.Message, want int) {
	p.t.Helper()
	p.wantNumber(m, `(?:Turns:|found in) (\d+)`, want)
}

func (p *party) wantPoints(m fakediscord.Message, u *fakediscord.User, want int) {
	p.t.Helper()
	p.wantNumber(m, u.Profile().Name+`: \*\*(\d+)`, want)
}

// wantRanked checks a member's points on the leaderboard.
func (p *party) wantRanked(u *fakediscord.User, points int) {
	p.t.Helper()
	page := p.ask(u, "/memory leaderboard")
	if points > 0 {
		p.wantNumber(page, u.Profile().Name+` · (\d+) point`, points)
	} else if regexp.MustCompile(u.Profile().Name + ` · [1-9]`).MatchString(page.Content) {
		p.t.Errorf("points from nowhere:\n%s", page.Content)
	}
}

// rows lists a leaderboard's lines without their markup and times, as "1. Ann · 3 points".
func (p *party) rows(m fakediscord.Message) []string {
	var rows []string
	for _, row := range regexp.MustCompile(`(?m)^\*\*(\d+\.)\*\*(.*?)( · ⏱.*?)?( ◄)?$`).FindAllStringSubmatch(m.Content, -1) {
		rows = append(rows, row[1]+row[2])
	}
	return rows
}

// ranks checks every row of a leaderboard, in any order within a tie.
func (p *party) ranks(u *fakediscord.User, options string, want ...string) {
	p.t.Helper()
	m := p.ask(u, "/memory leaderboard "+options)
	p.says(m, "Leaderboard")
	if got := p.rows(m); !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		p.t.Fatalf("the leaderboard %q has %q, want %q", options, got, want)
	}
}

// unchanged fails if what happens in act changes the channel's board.
func (p *party) unchanged(g *play.Game, act func()) {
	p.t.Helper()
	before := p.Settle(g)
	act()
	if after := p.Settle(g); after.ID != before.ID || after.Content != before.Content {
		p.t.Errorf("the board was:\n%s\nand is now:\n%s", before.Content, after.Content)
	}
}

// wantAlone fails unless the channel settles on the game's board and no other public message.
func (p *party) wantAlone(g *play.Game) fakediscord.Message {
	p.t.Helper()
	board := p.Settle(g)
	if len(p.here.Messages(nil)) != 1 {
		p.t.Errorf("want one message, got:\n%s", play.Transcript(p.here, nil))
	}
	return board
}

// wantUp fails unless exactly these unmatched cards show, given in the board's order.
func (p *party) wantUp(g *play.Game, cards ...play.Card) {
	p.t.Helper()
	if up := g.Board.Unmatched(); !slices.Equal(up, cards) {
		p.t.Fatalf("want %v up, got:\n%s", cards, g.Message.Content)
	}
}

// quiet waits until a channel keeps the reveal rules, and returns its public boards.
func (p *party) quiet(in *fakediscord.Channel) (boards []fakediscord.Message) {
	p.t.Helper()
	var broken error
	if p.Until(p.Context(), func() bool { boards, broken = play.Settled(in, nil); return broken == nil }) != nil {
		p.t.Fatalf("the channel did not settle: %v\n%s", broken, play.Transcript(in, nil))
	}
	return boards
}

func offers(m fakediscord.Message, button string) bool {
	_, found := m.Component(button)
	return found
}
