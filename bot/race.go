package bot

import (
	"context"
	"time"

	"memorybot/internal/clock"
	"memorybot/internal/discord"
	"memorybot/internal/engine"
	"memorybot/internal/match"
	"memorybot/internal/race"
)

var durationOption = option{name: "duration", describe: (*printer).DescribeDuration}

func init() {
	onCommand("memory race", (*printer).DescribeRace, startRace, sizeOption, publicDeckOption, lessonOption, durationOption)
	onPress(race.JoinButton, joinRace)
	onPress(race.PlaceButton, myPlace)
	onPress(race.EndButton, askEndRace)
	onYes(race.EndQuestion, endRace)
	onPress(race.NextButton, nextRound)
}

func startRace(r *request) (engine.Route, error) {
	if r.Guild == 0 {
		return engine.Route{}, refuse(r.say.ServerOnly())
	}
	length, err := readRaceLength(r, race.MaxLength, r.say.BadDuration())
	if err != nil {
		return engine.Route{}, err
	}
	setup, err := readSetup(r)
	setup.Mode = race.Mode
	return r.dealRoute(match.InChannel, setup, r.unchosen(), func(s *match.Step, plan match.Plan) (match.Answer, error) {
		return race.Start(s, r.say, plan, length)
	}), err
}

// joinRace goes to the player's own room, so that a thousand never queue on the channel's.
func joinRace(r *request, id match.ID) (engine.Route, error) {
	route := r.posts(match.Aside, func(s *match.Step) (match.Answer, error) { return race.Join(s, id) })
	route.Brisk = true // the clock is running, and a second tap lands on Quit and not on a card
	return route, nil
}

// myPlace only reads what the race last counted, since all its players may ask at once.
func myPlace(r *request, id match.ID) (engine.Route, error) {
	return privately(func(ctx context.Context, r *request) (discord.Message, error) {
		rooms, err := match.Peek(r.read(ctx), match.InChannel.Room(r.Interaction))
		if err != nil {
			return discord.Message{}, err
		}
		return race.PlaceOf(r.say, rooms[0], id, person(r.User).ID)
	})(r)
}

func askEndRace(r *request, id match.ID) (engine.Route, error) {
	route := r.posts(match.InChannel, func(s *match.Step) (match.Answer, error) {
		return race.AskToEnd(s, id, race.EndQuestion.Ask(r.say, r.Interaction, r.say.RaceEndAsk(), id))
	})
	route.Private = true
	return route, nil
}

func endRace(r *request, id match.ID) (engine.Route, error) {
	return r.updates(match.InChannel, func(s *match.Step) (match.Answer, error) {
		return match.Answer{Reply: discord.Response{Kind: discord.Update, Message: discord.Private(r.say.RaceEnded())}}, race.End(s, id)
	}), nil
}

func nextRound(r *request, last race.Ended) (engine.Route, error) {
	setup := match.Setup{Mode: race.Mode, Size: last.Size, Deck: last.Deck, Lesson: last.Lesson}
	if setup.Validate() != nil {
		return engine.Route{}, errUnknown
	}
	return r.dealRoute(match.InChannel, setup, unchosen{}, func(s *match.Step, plan match.Plan) (match.Answer, error) {
		return race.Next(s, last.Round, plan)
	}), nil
}

func readRaceLength(r *request, longest time.Duration, advice string) (time.Duration, error) {
	text, given := r.Options[durationOption.name]
	if !given || isDefault(text) {
		return race.DefaultLength, nil
	}
	length, err := clock.ParseDuration(text)
	if err != nil {
		length, _ = clock.ParseSpan(text) // as in "1 week", and otherwise zero
	}
	if length < race.MinLength || length > longest {
		return 0, refuse(advice)
	}
	return length, nil
}
