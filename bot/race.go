package bot

import (
	"time"

	"memorybot/internal/clock"
	"memorybot/internal/engine"
	"memorybot/internal/match"
	"memorybot/internal/ui/button"
	"memorybot/internal/ui/render"
)

var durationOption = option{name: "duration", describe: (*printer).DescribeDuration}

func init() {
	onCommand("memory race", (*printer).DescribeRace, race, sizeOption, deckOption, durationOption)
	// A player's presses go to their own room, so that a thousand never queue on the channel's.
	onPress(button.JoinRace, func(r *request, id match.ID) (engine.Route, error) {
		return r.posts(match.Aside, func(s *match.Step) (match.Answer, error) { return s.JoinRace(id) }), nil
	})
	onPress(button.MyPlace, func(r *request, id match.ID) (engine.Route, error) {
		return r.posts(match.Aside, func(s *match.Step) (match.Answer, error) {
			result, err := s.ResultOfRace(id)
			return replyWith(render.RaceResult(r.say, result)), err
		}), nil
	})
	onPress(button.EndRace, func(r *request, id match.ID) (engine.Route, error) {
		return r.updates(match.InChannel, func(s *match.Step) (match.Answer, error) { return s.EndRace(id) }), nil
	})
	onPress(button.NextRound, nextRound)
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
