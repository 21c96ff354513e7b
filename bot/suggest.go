package bot

import (
	"context"
	"slices"
	"strings"

	"memorybot/game"
	"memorybot/internal/discord"
	"memorybot/internal/match"
	"memorybot/internal/ui/cardtext"
	"memorybot/internal/ui/commands"
	"memorybot/internal/ui/zones"
)

// suggest answers an autocomplete.
func (b *Bot) suggest(ctx context.Context, x *exchange) (discord.Response, error) {
	response := discord.Response{Kind: discord.Choices}
	var values []string
	switch typed := x.Options[x.Focused]; x.Focused {
	case commands.Timezone:
		for _, zone := range zones.Suggest(typed, b.options.Now()) {
			response.Choices = append(response.Choices, discord.Choice{Name: zone.Label, Value: zone.Value})
		}
	case commands.Card:
		stored, err := b.store.Room(ctx, channelRoom(x.Interaction))
		if err != nil {
			return discord.Response{}, err
		}
		room, err := match.Decode(stored)
		if err != nil {
			return discord.Response{}, err
		}
		if t := room.Current(); t != nil && t.Phase == match.Playing {
			values = suggestCards(t.Scene().View, typed)
		}
	}
	for _, value := range values {
		response.Choices = append(response.Choices, discord.Choice{Name: value, Value: value})
	}
	return response, nil
}

// suggestCards offers the cards that are down: first a valid pick that is
// already typed, then those that begin as the text does, then the rest.
func suggestCards(view game.View, typed string) []string {
	exact := validPick(view, typed)
	prefix := strings.Join(strings.Fields(typed), "")
	var likely, rest []string
	if exact != "" {
		likely = append(likely, exact)
	}
	for _, cell := range view.Cells {
		switch card := cell.Card.String(); {
		case cell.State != game.Down || card == exact:
		case strings.HasPrefix(card, prefix):
			likely = append(likely, card)
		default:
			rest = append(rest, card)
		}
	}
	return append(likely, rest...)
}

// validPick returns typed text in its plain form, if it can be played now.
func validPick(view game.View, typed string) string {
	cards, err := cardtext.Parse(typed, view.Size)
	first, firstUp := view.First()
	if err != nil || len(cards) == 2 && (firstUp || cards[0] == cards[1]) || firstUp && slices.Contains(cards, first) {
		return ""
	}
	var plain []string
	for _, card := range cards {
		if state := view.At(card).State; state == game.Found || state == game.Gone {
			return ""
		}
		plain = append(plain, card.String())
	}
	return strings.Join(plain, " ")
}
