package bot

import (
	"context"

	"memorybot/internal/button"
	"memorybot/internal/engine"
	"memorybot/internal/match"
	"memorybot/internal/render"
)

// oldDailyCard is on daily boards that were posted before a button told its place.
var oldDailyCard = button.Kind[button.Target]{Code: "C", Fields: button.Card.Fields}

func init() {
	onCommand("memory daily", (*printer).DescribeDaily, daily)
	onPress(button.Share, share)
	onPress(oldDailyCard, func(r *request, t button.Target) (engine.Route, error) {
		t.Place = match.Anywhere
		return pressCard(r, t)
	})
}

func daily(r *request) (engine.Route, error) {
	var secret [32]byte
	route := r.posts(match.Anywhere, func(s *match.Step) (match.Answer, error) { return s.Daily(secret) })
	route.Load = func(ctx context.Context) (err error) {
		secret, err = r.store.Secret(ctx)
		return err
	}
	return route, nil
}

func share(r *request, t button.Target) (engine.Route, error) {
	route := r.posts(match.Anywhere, func(s *match.Step) (match.Answer, error) {
		result, err := s.Share(t.Match)
		if err != nil {
			return match.Answer{}, err
		}
		say := r.texts.For(match.PublicLocale(r.Interaction, s.Settings))
		return replyWith(render.Shared(say, &result)), nil
	})
	route.Private = false
	return route, nil
}
