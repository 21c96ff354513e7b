package play

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"memorybot/internal/fakediscord"
)

// Running reports whether a board's message still offers a card that is down.
func Running(m fakediscord.Message) bool {
	for _, c := range m.Components() {
		isPosition := len(c.Label) == 3 && c.Label[1] == ','
		if !c.Disabled && (isPosition || hasPictureBack(c) || c.Type == fakediscord.StringSelect) {
			return true
		}
	}
	return false
}

// Settled returns the boards that a viewer sees in a quiet channel, oldest
// first, or else says which reveal rule the channel breaks at this moment.
// A nil viewer sees the public messages.
func Settled(in *fakediscord.Channel, viewer *fakediscord.User) ([]fakediscord.Message, error) {
	var boards []fakediscord.Message
	games, running := map[string]bool{}, map[bool]bool{}
	for _, m := range in.Messages(viewer) {
		b, err := Read(m)
		switch {
		case m.Thinking:
			return nil, errors.New("the bot is still thinking")
		case errors.Is(err, ErrNoBoard):
			continue
		case err != nil:
			return nil, err
		case len(b.Unmatched()) > 1, len(b.Unmatched()) == 1 && !Running(m):
			return nil, errors.New("an unmatched face shows")
		case b.Back == VanishBack && len(b.Up()) > len(b.Unmatched()):
			return nil, errors.New("a found pair has not vanished")
		case Running(m) && running[m.Ephemeral], len(m.Rows) > 1 && games[m.Rows[0][0].CustomID]:
			return nil, errors.New("a game has more than one board")
		}
		if len(m.Rows) > 1 {
			games[m.Rows[0][0].CustomID] = true
		}
		running[m.Ephemeral] = running[m.Ephemeral] || Running(m)
		boards = append(boards, m)
	}
	return boards, nil
}

// Current returns the one board of the game, if the channel has settled on one
// that agrees with all that was seen. A first card may have gone down since.
func (g *Game) Current() (fakediscord.Message, error) {
	var viewer *fakediscord.User
	if g.Message.Ephemeral {
		viewer = g.Message.User
	}
	boards, err := Settled(g.Message.Channel, viewer)
	if err != nil {
		return fakediscord.Message{}, err
	}
	boards = slices.DeleteFunc(boards, func(m fakediscord.Message) bool { return m.Ephemeral != g.Message.Ephemeral })
	if len(boards) == 0 {
		return fakediscord.Message{}, errors.New("the channel has no board")
	}
	newest := boards[len(boards)-1]
	// A result may have no menus left by which to tell its game.
	for _, m := range boards[:len(boards)-1] {
		if Running(m) && g.ids[m.Rows[0][0].CustomID] {
			return fakediscord.Message{}, errors.New("an older board of the game still stands")
		}
	}
	return newest, g.checkCurrent(newest)
}

func (g *Game) checkCurrent(m fakediscord.Message) error {
	b, err := Read(m)
	if err != nil {
		return err
	}
	up, wasUp := b.Unmatched(), g.Board.Unmatched()
	staleCard := len(up) == 1 && (len(wasUp) != 1 || up[0] != wasUp[0])
	if b.Found() != g.Board.Found() || staleCard || Running(m) != Running(g.Message) {
		return fmt.Errorf("the board is not the current one, which was last seen as:\n%s", g.Message.Content)
	}
	return nil
}

// Settle waits until Current succeeds, and takes that board in.
func (g *Game) Settle(ctx context.Context, discord *fakediscord.Server) error {
	var current fakediscord.Message
	var broken error
	err := discord.Until(ctx, func() bool {
		current, broken = g.Current()
		return broken == nil
	})
	if err != nil {
		return fmt.Errorf("the channel did not settle: %w\n%s", broken, Transcript(g.Message.Channel, g.Message.User))
	}
	return g.See(current)
}

// Transcript writes out what a viewer sees in a channel, for an error.
func Transcript(in *fakediscord.Channel, viewer *fakediscord.User) string {
	var text strings.Builder
	for _, m := range in.Messages(viewer) {
		fmt.Fprintf(&text, "--- message %v (command %q, private %t)\n%s\n", m.ID, m.Command, m.Ephemeral, m.Content)
	}
	return text.String()
}
