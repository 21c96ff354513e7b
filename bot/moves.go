package bot

import (
	"cmp"
	"errors"
	"strings"

	"memorybot/game"
	"memorybot/internal/match"
	"memorybot/internal/ui/button"
	"memorybot/internal/ui/cardtext"
	"memorybot/internal/ui/commands"
	"memorybot/internal/ui/render"
)

func start(x *exchange) route {
	setup, err := readSetup(x)
	if err != nil {
		return refuses(err)
	}
	return posts(func(s *match.Step) (match.Answer, error) { return s.Start(setup, x.Users[commands.Opponent].Name) })
}

// playAgain starts what its button describes. Either of two rivals may ask for the rematch.
func playAgain(x *exchange, id button.ID) route {
	setup := id.Setup
	if setup.Mode == match.Daily {
		return refuses(refusal(x.say().Unknown()))
	}
	if caller := game.Player(x.User.ID); setup.Mode == match.Challenge && caller != id.User {
		if caller != setup.Opponent {
			return refuses(refusal(x.say().NotRivals()))
		}
		setup.Opponent = id.User
	}
	return posts(func(s *match.Step) (match.Answer, error) { return s.Start(setup, "") })
}

// readSetup reads the options of a start, and refuses those that make no sense together.
func readSetup(x *exchange) (match.Setup, error) {
	setup := match.Setup{Size: game.Size{Rows: 4, Cols: 4}}
	err := cmp.Or(
		readOption(x, commands.Size, game.ParseSize, &setup.Size),
		readOption(x, commands.Style, game.ParseStyle, &setup.Style),
		readOption(x, commands.Faces, game.ParseFaceSet, &setup.Faces),
		readOption(x, commands.Computer, game.ParseLevel, &setup.Level),
		readOption(x, commands.Mode, parseMode, &setup.Mode),
	)
	if err != nil {
		return setup, err
	}
	if err := readRival(x, &setup); err != nil {
		return setup, err
	}
	if err := setup.Validate(); errors.Is(err, game.ErrTooFewFaces) {
		return setup, refusal(x.say().TooFewFaces(setup.Faces.String(), setup.Size.String()))
	} else if err != nil {
		return setup, refusal(x.say().Unknown())
	}
	return setup, nil
}

func readRival(x *exchange, setup *match.Setup) error {
	say := x.say()
	opponent, challenges := x.Users[commands.Opponent]
	mode, modeGiven := x.Options[commands.Mode]
	switch {
	case challenges && setup.Level != 0:
		return refusal(say.OpponentAndComputer())
	case (challenges || setup.Level != 0) && modeGiven && setup.Mode != match.Versus:
		return refusal(say.ModeAndRival(mode))
	case setup.Level != 0:
		setup.Mode = match.Computer
	case challenges && opponent.ID == x.User.ID:
		return refusal(say.OpponentIsYou())
	case challenges && opponent.Bot:
		return refusal(say.OpponentIsBot())
	case (challenges || setup.Mode == match.Versus) && x.Alone:
		return refusal(say.NobodyHere())
	case challenges:
		setup.Mode, setup.Opponent = match.Challenge, game.Player(opponent.ID)
	}
	return nil
}

// readOption leaves value alone if the option was not given.
func readOption[T any](x *exchange, name string, parse func(string) (T, error), value *T) error {
	text, given := x.Options[name]
	if !given {
		return nil
	}
	parsed, err := parse(text)
	if err != nil {
		return refusal(x.say().BadOption(name))
	}
	*value = parsed
	return nil
}

func parseMode(text string) (match.Mode, error) {
	switch text {
	case commands.ModeOpen:
		return match.Open, nil
	case commands.ModeSolo:
		return match.Solo, nil
	case commands.ModeVersus:
		return match.Versus, nil
	default:
		return 0, errors.New("unknown mode")
	}
}

func typeCards(x *exchange) move {
	return func(s *match.Step) (match.Answer, error) {
		return s.Type(func(size game.Size) ([]game.Card, error) {
			cards, err := cardtext.Parse(x.Options[commands.Card], size)
			if err != nil {
				return nil, refusal(render.BadCard(x.say(), err, size))
			}
			return cards, nil
		})
	}
}

func pressCard(id button.ID) move {
	return func(s *match.Step) (match.Answer, error) { return s.Press(id.Table, id.Card) }
}

func chooseCard(x *exchange, id button.ID) route {
	sizes := game.Sizes()
	cards, err := cardtext.Parse(strings.Join(x.Values, " "), sizes[len(sizes)-1])
	if err != nil || len(cards) != 1 {
		return refuses(refusal(x.say().Unknown()))
	}
	return updates(func(s *match.Step) (match.Answer, error) {
		answer, err := s.Press(id.Table, cards[0])
		if answer.Table == nil {
			s.Redraw(id.Table)
		}
		return answer, err
	})
}
