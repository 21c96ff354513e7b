package bot

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"memorybot/game"
	"memorybot/internal/button"
	"memorybot/internal/cards"
	"memorybot/internal/discord"
	"memorybot/internal/engine"
	"memorybot/internal/i18n"
	"memorybot/internal/match"
	"memorybot/internal/render"
)

var (
	sizeOption     = option{name: "size", describe: (*printer).DescribeSize, choices: choicesOf(game.Sizes(), render.SizeName)}
	styleOption    = option{name: "style", describe: (*printer).DescribeStyle, choices: choicesOf(game.Styles(), render.StyleName)}
	facesOption    = option{name: "faces", describe: (*printer).DescribeFaces, choices: choicesOf(game.FaceSets(), render.FacesName)}
	modeOption     = option{name: "mode", describe: (*printer).DescribeMode, choices: choicesOf(offeredModes, modeName)}
	opponentOption = option{name: "opponent", describe: (*printer).DescribeOpponent, kind: discord.OptionUser}
	computerOption = option{name: "computer", describe: (*printer).DescribeComputer, choices: choicesOf(game.Levels(), render.LevelName)}
	privateOption  = option{name: "private", describe: (*printer).DescribePrivate, kind: discord.OptionBool}

	offeredModes = slices.DeleteFunc(match.Modes(), func(m match.Mode) bool { return m.Traits().Choice == nil })
)

func init() {
	onCommand("memory start", (*printer).DescribeStart, start, sizeOption, styleOption, facesOption, deckOption, lessonOption, modeOption, opponentOption, computerOption, privateOption)
	onPress(button.Again, playAgain)
	onMatchPress(button.Join, (*match.Step).Join)
	onMatchPress(button.Leave, (*match.Step).Leave)
	onMatchPress(button.Begin, (*match.Step).Begin)
	onMatchPress(button.Accept, (*match.Step).Accept)
	onMatchPress(button.Decline, (*match.Step).Decline)
}

func start(r *request) (engine.Route, error) {
	setup, err := readSetup(r)
	opponent := r.Users[opponentOption.name].Name
	return r.dealRoute(r.startPlace(), setup, r.unchosen(), r.startAgainst(opponent)), err
}

// startAgainst offers the same cards on a private board, if the channel is taken.
func (r *request) startAgainst(opponent string) func(*match.Step, match.Plan) (match.Answer, error) {
	return func(s *match.Step, plan match.Plan) (match.Answer, error) {
		taken := !s.Private() && s.Current() != nil
		answer, err := s.Start(plan, opponent)
		if _, refused := errors.AsType[*i18n.Refusal](err); refused && taken {
			alone := button.Rematch{Setup: plan.Setup, Place: match.Aside}
			if !alone.Mode.Traits().HasComputer {
				alone.Mode, alone.Opponent = match.Solo, game.Nobody
			}
			err = button.Offer{Refusal: err, Button: button.Again.Button(r.say.ButtonPlayPrivately(), discord.StylePrimary, alone)}
		}
		return answer, err
	}
}

// startPlace is where a new game is kept. One that nobody else can see must not hold the channel.
func (r *request) startPlace() match.Place {
	if r.RepliesPrivate || r.Options[privateOption.name] == "true" {
		return match.Aside
	}
	return match.InChannel
}

// playAgain starts what its button describes. Either of two rivals may ask for the rematch.
func playAgain(r *request, again button.Rematch) (engine.Route, error) {
	if again.Validate() != nil || again.Mode.Traits().OneTry {
		return engine.Route{}, errUnknown
	}
	if caller := game.Player(r.User.ID); r.Guild == 0 && again.Place == match.InChannel && strings.HasPrefix(again.Deck, cards.OwnMark) && again.Challenger != caller {
		return engine.Route{}, refuse(r.say.DeckOfAnother()) // the name would mean one of the caller's
	} else if again.Opponent == caller {
		again.Opponent = again.Challenger
	} else if again.Opponent != game.Nobody && again.Challenger != caller {
		return engine.Route{}, refuse(r.say.NotRivals())
	}
	return r.dealRoute(cmp.Or(again.Place, r.startPlace()), again.Setup, unchosen{}, r.startAgainst("")), nil
}

// readSetup reads the options of a start, and refuses those that make no sense together.
func readSetup(r *request) (match.Setup, error) {
	setup := match.Setup{Size: usualSize}
	if r.startPlace() == match.Aside {
		setup.Mode = match.Solo
	}
	if err := cmp.Or(
		readOption(r, sizeOption, game.ParseSize, &setup.Size),
		readOption(r, styleOption, game.ParseStyle, &setup.Style),
		readOption(r, facesOption, game.ParseFaceSet, &setup.Faces),
		readDeck(r, &setup),
		readOption(r, computerOption, game.ParseLevel, &setup.Level),
		readOption(r, modeOption, parseMode, &setup.Mode),
		readRival(r, &setup),
	); err != nil {
		return setup, err
	}
	if mode := setup.Mode.Traits(); r.Options[privateOption.name] == "true" && (mode.AnyoneMoves || mode.Waits != 0) {
		return setup, refuse(r.say.PrivateAlone())
	}
	if err := setup.Validate(); errors.Is(err, game.ErrTooFewFaces) {
		return setup, refuse(r.say.TooFewFaces(setup.Faces.String(), setup.Size.String()))
	} else if err != nil {
		return setup, errUnknown
	}
	return setup, nil
}

func readRival(r *request, setup *match.Setup) error {
	opponent, challenges := r.Users[opponentOption.name]
	mode, modeGiven := r.Options[modeOption.name]
	lobby := setup.Mode.Traits().Waits == match.Gathering
	switch {
	case challenges && setup.Level != 0:
		return refuse(r.say.OpponentAndComputer())
	case (challenges || setup.Level != 0) && modeGiven && !lobby:
		return refuse(r.say.ModeAndRival(mode))
	case setup.Level != 0:
		setup.Mode = match.Computer
	case challenges && opponent.ID == r.User.ID:
		return refuse(r.say.OpponentIsYou())
	case challenges && opponent.Bot:
		return refuse(r.say.OpponentIsBot())
	case (challenges || lobby) && r.Alone:
		return refuse(r.say.NobodyHere())
	case challenges:
		setup.Mode, setup.Opponent = match.Challenge, game.Player(opponent.ID)
	}
	return nil
}

func modeName(say *printer, mode match.Mode) string { return mode.Traits().Choice(say) }

func parseMode(text string) (match.Mode, error) {
	if i := slices.IndexFunc(offeredModes, func(m match.Mode) bool { return m.String() == text }); i >= 0 {
		return offeredModes[i], nil
	}
	return 0, errUnknown
}
