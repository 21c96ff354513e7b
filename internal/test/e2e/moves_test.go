package e2e

import (
	"slices"
	"strings"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig/play"
)

func (p *party) deal(u *fakediscord.User, options string) *play.Game {
	p.t.Helper()
	return p.Follow(u.Type(p.here, "/memory start "+options))
}

func (p *party) daily(u *fakediscord.User) *play.Game {
	p.t.Helper()
	return p.Follow(u.Type(p.here, "/memory daily"))
}

// versus has Ann open a lobby, and begin once the others have joined.
func (p *party) versus(options string, others ...*fakediscord.User) *play.Game {
	p.t.Helper()
	lobby := p.ask(p.ann, "/memory start mode:versus "+options)
	for _, u := range others {
		lobby = p.press(u, lobby, "Join")
	}
	return p.Follow(p.ann.Press(lobby, "Begin"))
}

// challenge deals a small game between two members. The first has the turn.
func (p *party) challenge(u, rival *fakediscord.User) *play.Game {
	p.t.Helper()
	return p.Follow(rival.Press(p.ask(u, "/memory start size:3x4 opponent:"+rival.Mention()), "Accept"))
}

// see takes in the board that an interaction is answered with.
func (p *party) see(g *play.Game, i *fakediscord.Interaction) fakediscord.Message {
	p.t.Helper()
	p.must(g.See(p.Visible(i).Message))
	return g.Message
}

// flip turns cards one by one, and returns the last answer.
func (p *party) flip(g *play.Game, u *fakediscord.User, by play.Input, cards ...play.Card) fakediscord.Message {
	p.t.Helper()
	for _, card := range cards {
		_, err := g.Flip(p.Context(), u, by, card)
		p.must(err)
		p.Glance()
	}
	return g.Message
}

func (p *party) turn(g *play.Game, u *fakediscord.User, by play.Input) (matched bool) {
	p.t.Helper()
	matched, err := g.Turn(p.Context(), u, by)
	p.must(err)
	p.Glance()
	return matched
}

// match plays until a turn matches, and returns that answer.
func (p *party) match(g *play.Game, u *fakediscord.User, by play.Input) fakediscord.Message {
	p.t.Helper()
	for {
		if p.turn(g, u, by) {
			return g.Message
		}
	}
}

// miss plays until a turn misses, and returns that answer. A game's first miss
// is bad luck, but a later one may be a slip: a perfect memory might have none.
func (p *party) miss(g *play.Game, u *fakediscord.User, by play.Input) fakediscord.Message {
	p.t.Helper()
	for {
		first := g.Board.InPlay()[0]
		p.flip(g, u, by, first)
		partner, known := g.Partner(first)
		others := slices.DeleteFunc(g.Board.InPlay(), func(card play.Card) bool { return card == first || known && card == partner })
		if p.flip(g, u, by, others[0]); len(g.Board.Unmatched()) == 2 {
			return g.Message
		}
	}
}

// mismatch plays a miss, and returns its cards, which will miss again.
func (p *party) mismatch(g *play.Game, u *fakediscord.User) (a, b play.Card) {
	p.t.Helper()
	p.miss(g, u, play.Pressing)
	up := g.Board.Unmatched()
	return up[0], up[1]
}

// pair turns new cards until it knows a pair that is still in play.
func (p *party) pair(g *play.Game, u *fakediscord.User) (a, b play.Card) {
	p.t.Helper()
	for {
		for _, card := range g.Board.InPlay() {
			if partner, known := g.Partner(card); known {
				return card, partner
			}
		}
		p.flip(g, u, play.Pressing, g.Unseen()[:2]...)
	}
}

// scout finds a pair and a card that differs from it, and leaves all face down.
func (p *party) scout(g *play.Game, u *fakediscord.User) (first, partner, odd play.Card) {
	p.t.Helper()
	first, partner = p.pair(g, u)
	p.Settle(g)
	others := slices.DeleteFunc(g.Board.InPlay(), func(card play.Card) bool { return card == first || card == partner })
	return first, partner, others[0]
}

// score plays until so many of the board's pairs are found.
func (p *party) score(g *play.Game, u *fakediscord.User, pairs int) {
	p.t.Helper()
	for g.Board.Found() < pairs {
		p.turn(g, u, play.Pressing)
	}
}

func (p *party) finish(g *play.Game, u *fakediscord.User, by play.Input) *play.Game {
	p.t.Helper()
	p.must(g.Finish(p.Context(), u, by))
	p.Glance()
	return g
}

// cardsOf lists a running game's cards, in any display.
func (p *party) cardsOf(m fakediscord.Message) (cards []play.Card) {
	p.t.Helper()
	for _, b := range play.Buttons(m) {
		cards = append(cards, b.Card)
	}
	if cards == nil {
		return p.board(m).Cards()
	}
	return cards
}

// facesOf returns the faces that a message has on its buttons or in its text.
func facesOf(m fakediscord.Message) map[play.Card]string {
	faces := play.Told(m)
	for _, b := range play.Buttons(m) {
		if b.Face != "" {
			faces[b.Card] = b.Face
		}
	}
	return faces
}

// pairOf is the same for the two faces of a pair, also in a deck of wordPairs.
func pairOf(face string) string { return deckWord.ReplaceAllString(face, "$1") }

// playOut plays a new game alone without its ASCII board, and returns the ending. The text must keep its height.
func (p *party) playOut(u *fakediscord.User, m fakediscord.Message, by play.Input) fakediscord.Message {
	p.t.Helper()
	known, left, height := map[play.Card]string{}, p.cardsOf(m), strings.Count(m.Content, "\n")
	partner := func(c play.Card) int {
		return slices.IndexFunc(left, func(o play.Card) bool { return o != c && known[o] != "" && known[o] == known[c] })
	}
	unseen := func() int { return max(0, slices.IndexFunc(left, func(c play.Card) bool { return known[c] == "" })) }
	var last play.Card
	flip := func(c play.Card) {
		m, last = p.Visible((&play.Game{Message: m}).Send(u, by, c)).Message, c
		if known[c] = pairOf(facesOf(m)[c]); play.Running(m) && (known[c] == "" || strings.Count(m.Content, "\n") != height) {
			p.t.Fatalf("want %v to show, and %d lines:\n%s", c, height+1, m.Content)
		}
	}
	for len(left) > 2 {
		at := slices.IndexFunc(left, func(c play.Card) bool { return c != last && partner(c) >= 0 })
		if at < 0 {
			at = unseen()
		}
		first := left[at]
		flip(first)
		if at = partner(first); at < 0 {
			at = unseen()
		}
		second := left[at]
		if flip(second); known[first] == known[second] {
			left = slices.DeleteFunc(left, func(c play.Card) bool { return c == first || c == second })
		}
	}
	flip(left[0])
	flip(left[1])
	return m
}

// takeTurns finishes a versus game, waiting out each miss and the computer.
func (p *party) takeTurns(g *play.Game, players ...*fakediscord.User) {
	p.t.Helper()
	for !g.Board.Complete() {
		var m fakediscord.Message
		var mover int
		p.Await("it is a person's turn", func() bool {
			m, _ = g.Message.Channel.Message(g.Message.ID)
			mover = slices.IndexFunc(players, func(u *fakediscord.User) bool { return strings.Contains(m.Content, "Turn: "+u.Profile().Name) })
			board, err := play.Read(m)
			return err == nil && len(board.Unmatched()) == 0 && (mover >= 0 || board.Complete())
		})
		p.must(g.See(m))
		if mover >= 0 {
			p.turn(g, players[mover], play.Pressing)
		}
	}
}

func at(row, col int) play.Card { return play.Card{Row: row, Col: col} }

func both(a, b play.Card) string { return a.String() + " " + b.String() }
