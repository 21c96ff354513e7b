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
		id := channelRoom(x.Interaction)
		if x.RepliesPrivate {
			id.Owner = game.Player(x.User.ID)
		}
		stored, err := b.store.Room(ctx, id)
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

// suggestCards offers the cards that are down and that the typed text could
// mean, since Enter plays the first. A whole pick comes before all the others.
func suggestCards(view game.View, typed string) []string {
	var picks []string
	exact := validPick(view, typed)
	if exact != "" {
		picks = append(picks, exact)
	}
	// A first card and a space ask for the second.
	first, prefix := "", strings.Join(strings.Fields(typed), "")
	if head, tail, spaced := strings.Cut(strings.TrimSpace(typed), " "); spaced && exact == "" && validPick(view, head) != "" {
		first, prefix = validPick(view, head)+" ", strings.TrimSpace(tail)
	}
	for _, cell := range view.Cells {
		card := cell.Card.String()
		if pick := first + card; cell.State == game.Down && pick != exact &&
			(exact != "" || strings.HasPrefix(card, prefix) && validPick(view, pick) != "") {
			picks = append(picks, pick)
		}
	}
	return picks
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
