package bot

import (
	"context"
	"time"

	"memorybot/internal/button"
	"memorybot/internal/clock"
	"memorybot/internal/discord"
	"memorybot/internal/engine"
	"memorybot/internal/match"
	"memorybot/internal/render"
)

var (
	durationOption  = option{name: "duration", describe: (*printer).DescribeDuration}
	endRaceQuestion = question[match.ID]{
		yes:   button.Kind[match.ID]{Code: "RE", Fields: button.Number[match.ID]},
		label: (*printer).ButtonConfirmEndRace, keep: (*printer).ButtonKeepRacing,
	}
)

func init() {
	onCommand("memory race", (*printer).DescribeRace, race, sizeOption, deckOption, durationOption)
	onPress(button.JoinRace, joinRace)
	onPress(button.MyPlace, func(r *request, id match.ID) (engine.Route, error) { return privately(myPlace(id))(r) })
	onPress(button.EndRace, askEndRace)
	endRaceQuestion.onYes(endRace)
	onPress(button.NextRound, nextRound)
}

// joinRace goes to the player's own room, so that a thousand never queue on the channel's.
func joinRace(r *request, id match.ID) (engine.Route, error) {
	route := r.posts(match.Aside, func(s *match.Step) (match.Answer, error) { return s.JoinRace(id) })
	route.Brisk = true // the clock is running, and a second tap lands on Quit and not on a card
	return route, nil
}

// myPlace only reads what the race last counted, since all its players may ask at once.
func myPlace(id match.ID) view {
	return func(ctx context.Context, r *request) (discord.Message, error) {
		stored, err := r.store.Room(ctx, match.InChannel.Room(r.Interaction))
		if err != nil {
			return discord.Message{}, err
		}
		room, err := match.Decode(stored)
		if err != nil {
			return discord.Message{}, err
		}
		result, err := room.ResultOfRace(id, person(r.User).ID)
		return render.RaceResult(r.say, result), err
	}
}

func askEndRace(r *request, id match.ID) (engine.Route, error) {
	route := r.posts(match.InChannel, func(s *match.Step) (match.Answer, error) {
		if answer, err := s.ShowPodium(id); answer.Board != nil || err != nil {
			return answer, err
		}
		return replyWith(endRaceQuestion.ask(r, r.say.RaceEndAsk(), id)), s.MayEndRace(id)
	})
	route.Private = true
	return route, nil
}

func endRace(r *request, id match.ID) (engine.Route, error) {
	return r.updates(match.InChannel, func(s *match.Step) (match.Answer, error) {
		return match.Answer{Reply: discord.Response{Kind: discord.Update, Message: render.Private(r.say.RaceEnded())}}, s.EndRace(id)
	}), nil
}

func race(r *request) (engine.Route, error) {
	if r.Guild == 0 {
		return engine.Route{}, refuse(r.say.ServerOnly())
	}
	length, err := readRaceLength(r)
	if err != nil {
		return engine.Route{}, err
	}
	setup, err := readSetup(r)
	setup.Mode = match.Race
	return r.dealRoute(match.InChannel, setup, r.unchosen(), func(s *match.Step, setup match.Setup) (match.Answer, error) {
		running := s.RunningRace(s.Now)
		if running == nil {
			return s.StartRace(setup, length)
		}
		if answer, err := s.ShowLostRace(running); answer.Board != nil || err != nil {
			return answer, err
		}
		return replyWith(render.RunningRace(r.say, new(running.Snapshot()))), nil
	}), err
}

func nextRound(r *request, last button.Round) (engine.Route, error) {
	setup := match.Setup{Mode: match.Race, Size: last.Size, Deck: last.Deck}
	if setup.Validate() != nil {
		return engine.Route{}, errUnknown
	}
	return r.dealRoute(match.InChannel, setup, unchosen{}, func(s *match.Step, setup match.Setup) (match.Answer, error) {
		return s.NextRound(last.Race, setup)
	}), nil
}

func readRaceLength(r *request) (time.Duration, error) {
	text, given := r.Options[durationOption.name]
	if !given || isDefault(text) {
		return match.DefaultRaceLength, nil
	}
	length, err := clock.ParseDuration(text)
	if err != nil || length < match.MinRaceLength || length > match.MaxRaceLength {
		return 0, refuse(r.say.BadDuration())
	}
	return length, nil
}
