package bot

import (
	"context"
	"errors"
	"slices"
	"strings"

	"memorybot/game"
	"memorybot/internal/button"
	"memorybot/internal/cardtext"
	"memorybot/internal/discord"
	"memorybot/internal/engine"
	"memorybot/internal/match"
	"memorybot/internal/records"
)

var cardOption = option{name: "card", describe: (*printer).DescribeCard, required: true, suggest: suggestPicks}

func init() {
	onCommand("memory pick", (*printer).DescribePick, pick, cardOption)
	onPress(button.Card, pressCard)
	onPress(button.Menu, chooseCard)
}

func pick(r *request) (engine.Route, error) {
	route, err := typed(func(s *match.Step, m *match.Match) (match.Answer, error) {
		return s.Type(m, func(size game.Size) ([]game.Card, error) { return readCards(r.say, r.Options[cardOption.name], size) })
	})(r)
	return r.fleeting(route), err
}

// readCards says why typed text is no card of this board, if it is not.
func readCards(say *printer, text string, size game.Size) ([]game.Card, error) {
	switch cards, err := cardtext.Parse(text, size); {
	case err == nil:
		return cards, nil
	case errors.Is(err, cardtext.ErrOffBoard):
		return nil, refuse(say.OffBoard(size.Rows-1, size.Cols-1))
	case errors.Is(err, cardtext.ErrIncomplete):
		return nil, refuse(say.Incomplete())
	case errors.Is(err, cardtext.ErrLetter):
		return nil, refuse(say.Lettered())
	case errors.Is(err, cardtext.ErrTooMany):
		return nil, refuse(say.TooManyCards())
	default:
		return nil, refuse(say.Unreadable())
	}
}

func pressCard(r *request, t button.Target) (engine.Route, error) {
	route := r.updates(t.Place, func(s *match.Step) (match.Answer, error) {
		answer, err := s.Press(t.Match, t.Card)
		if answer.Board == nil && len(r.Values) > 0 {
			s.Redraw(t.Match) // or the menu would go on showing a choice that did nothing
		}
		return answer, err
	})
	route.Brisk = true
	return r.fleeting(route), nil
}

func chooseCard(r *request, t button.Target) (engine.Route, error) {
	sizes := game.Sizes()
	cards, err := cardtext.Parse(strings.Join(r.Values, " "), sizes[len(sizes)-1])
	if err != nil || len(cards) != 1 {
		return engine.Route{}, errUnknown
	}
	t.Card = cards[0]
	return pressCard(r, t)
}

func suggestPicks(ctx context.Context, r *request, typed string) (choices []discord.Choice, err error) {
	found, err := match.Peek(r.read(ctx), match.InChannel.Room(r.Interaction), match.Aside.Room(r.Interaction), match.Anywhere.Room(r.Interaction))
	if err != nil {
		return nil, err
	}
	rooms := match.Rooms{match.InChannel: found[0], match.Aside: found[1], match.Anywhere: found[2]}
	if m, _ := rooms.Meant(game.Player(r.User.ID), records.ChannelID(r.Channel), r.RepliesPrivate, r.options.Now()); m != nil && m.Phase == match.Playing {
		for _, pick := range suggestCards(m.Snapshot().View, typed) {
			choices = append(choices, discord.Choice{Name: pick, Value: pick})
		}
	}
	return choices, nil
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
