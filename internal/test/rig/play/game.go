package play

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"memorybot/internal/fakediscord"
)

// Input is how a member turns a card.
type Input int

// The inputs. On a board with menus, pressing is selecting.
const (
	Typing Input = iota
	Pressing
)

func (i Input) String() string { return [...]string{"typing", "pressing"}[i] }

// ErrRefused means that a move was answered privately, with no board.
var ErrRefused = errors.New("the move was refused")

// Game is one game as a spectator with a perfect memory follows it. It is not
// safe for concurrent use.
type Game struct {
	Message fakediscord.Message // the latest that was seen
	Board   Board               // as that message shows it
	Turns   int                 // completed through Flip

	faces map[Card]byte
	last  Card            // the latest that Flip turned
	ids   map[string]bool // of its buttons and menus, while it ran
}

// Follow begins to watch the game that a message shows.
func Follow(m fakediscord.Message) (*Game, error) {
	g := &Game{last: Card{-1, -1}, faces: map[Card]byte{}, ids: map[string]bool{}}
	return g, g.See(m)
}

// See takes in the game's next message, and fails if that contradicts an earlier one.
func (g *Game) See(m fakediscord.Message) error {
	b, err := Read(m)
	if err != nil {
		return fmt.Errorf("%w: %q", err, m.Content)
	}
	if err := errors.Join(g.checkProgress(b), g.remember(b), checkButtons(m, b)); err != nil {
		return fmt.Errorf("%w, in:\n%s", err, m.Content)
	}
	if len(g.ids) == 0 && Running(m) {
		for _, c := range m.Components() {
			g.ids[c.CustomID] = true
		}
	}
	g.Message, g.Board = m, b
	return nil
}

func (g *Game) checkProgress(b Board) error {
	if g.Board == (Board{}) {
		return nil
	}
	if b.Rows != g.Board.Rows || b.Cols != g.Board.Cols || b.Back != g.Board.Back {
		return errors.New("the board has changed its size or style")
	}
	before := g.Board.InPlay()
	for _, card := range b.InPlay() {
		if !slices.Contains(before, card) {
			return fmt.Errorf("the matched card %v is back in play", card)
		}
	}
	return nil
}

func (g *Game) remember(b Board) error {
	if len(b.Unmatched()) > 2 {
		return errors.New("more than two unmatched faces show")
	}
	for _, card := range b.Up() {
		if known, seen := g.faces[card]; seen && known != b.At(card) {
			return fmt.Errorf("card %v was %q and is now %q", card, known, b.At(card))
		}
		g.faces[card] = b.At(card)
	}
	var counts [256]int
	for _, face := range g.faces {
		if counts[face]++; counts[face] > 2 {
			return fmt.Errorf("%q is on more than two cards", face)
		}
	}
	return nil
}

// checkButtons holds a grid of buttons, if there is one, to the drawing above it.
func checkButtons(m fakediscord.Message, b Board) error {
	if Buttons(m) == nil {
		return nil
	} else if len(m.Rows) < b.Rows {
		return fmt.Errorf("there are only %d rows of buttons", len(m.Rows))
	}
	for _, card := range b.Cards() {
		if len(m.Rows[card.Row]) != b.Cols {
			return fmt.Errorf("row %d has %d buttons", card.Row, len(m.Rows[card.Row]))
		}
		button, glyph := m.Rows[card.Row][card.Col], b.At(card)
		switch {
		case glyph == b.Back && (button.Label != card.String() || button.Emoji != nil):
			return fmt.Errorf("card %v is down, but its button shows %q %v", card, button.Label, button.Emoji)
		case b.isFace(glyph) && button.Label != string(glyph) && button.Emoji == nil:
			return fmt.Errorf("card %v shows %q, but its button %q", card, glyph, button.Label)
		}
	}
	return nil
}

// Face returns a card's face, if it has been seen.
func (g *Game) Face(c Card) (face byte, seen bool) {
	face, seen = g.faces[c]
	return face, seen
}

// Partner returns the other card with a card's face, if both have been seen.
func (g *Game) Partner(c Card) (Card, bool) {
	for other, face := range g.faces {
		if other != c && face == g.faces[c] {
			return other, true
		}
	}
	return Card{}, false
}

// Unseen lists the cards whose face has never shown.
func (g *Game) Unseen() []Card {
	return slices.DeleteFunc(g.Board.InPlay(), func(c Card) bool { return g.faces[c] != 0 })
}

// Next is the card that a perfect memory turns now: of a known pair if there
// is one, and else a new one. It is never the card just turned, since that
// would be a double tap. The board must not be complete.
func (g *Game) Next() Card {
	if up := g.Board.Unmatched(); len(up) == 1 {
		if partner, known := g.Partner(up[0]); known {
			return partner
		}
		return g.Unseen()[0]
	}
	for _, card := range g.Board.InPlay() {
		if partner, known := g.Partner(card); known && partner != g.last {
			return partner
		}
	}
	return g.Unseen()[0]
}

// Send turns a card without waiting for the answer.
func (g *Game) Send(u *fakediscord.User, by Input, c Card) *fakediscord.Interaction {
	if by == Typing {
		return u.Command(g.Message.Channel, "memory pick", fakediscord.Args{"card": c.String()})
	}
	return Press(u, g.Message, c)
}

// Press presses a card's button, whatever it shows, or chooses the card in its menu.
func Press(u *fakediscord.User, m fakediscord.Message, c Card) *fakediscord.Interaction {
	for _, menu := range m.Components() {
		for _, option := range menu.Options {
			if option.Label == c.String() {
				return u.Select(m, menu.CustomID, option.Value)
			}
		}
	}
	if Buttons(m) != nil {
		return u.Press(m, m.Rows[c.Row][c.Col].CustomID)
	}
	return u.Press(m, c.String()) // fails, saying that there is no such button
}

// Flip turns a card and takes in the answer.
func (g *Game) Flip(ctx context.Context, u *fakediscord.User, by Input, c Card) (fakediscord.Answer, error) {
	sent := g.Send(u, by, c)
	answer, err := sent.Wait(ctx)
	if err == nil && answer.Silent {
		answer, err = sent.WaitVisible(ctx)
	}
	if err != nil {
		return answer, err
	}
	if _, err := Read(answer.Message); errors.Is(err, ErrNoBoard) && answer.Ephemeral {
		return answer, fmt.Errorf("%w: %v: %s", ErrRefused, c, answer.Content)
	}
	if err := g.See(answer.Message); err != nil {
		return answer, err
	}
	if g.last = c; !g.Board.isFace(g.Board.At(c)) {
		return answer, fmt.Errorf("card %v was turned, but does not show in:\n%s", c, answer.Content)
	}
	if len(g.Board.Unmatched()) != 1 {
		g.Turns++
	}
	return answer, nil
}

// Turn plays a turn, or what is left of it, with a perfect memory.
func (g *Game) Turn(ctx context.Context, u *fakediscord.User, by Input) (matched bool, err error) {
	turns, found := g.Turns, g.Board.Found()
	for g.Turns == turns {
		if _, err := g.Flip(ctx, u, by, g.Next()); err != nil {
			return false, err
		}
	}
	return g.Board.Found() > found, nil
}

// Finish plays on alone until every pair is found.
func (g *Game) Finish(ctx context.Context, u *fakediscord.User, by Input) error {
	for !g.Board.Complete() {
		if _, err := g.Turn(ctx, u, by); err != nil {
			return err
		}
	}
	return nil
}
