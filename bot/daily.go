package bot

import (
	"context"

	"memorybot/internal/button"
	"memorybot/internal/daily"
	"memorybot/internal/engine"
	"memorybot/internal/match"
	"memorybot/internal/records"
)

func init() {
	onCommand("memory daily", (*printer).DescribeDaily, playDaily)
	onPlainPress(daily.PlayButton, playDaily)
	onPress(daily.ShareButton, share)
	onDue(daily.Waiting, func(ctx context.Context, b *Bot, key records.Key) error {
		return daily.ListWaiting(ctx, b.db, key, b.options.Now())
	})
}

func playDaily(r *request) (engine.Route, error) { return r.posts(match.Anywhere, daily.Play), nil }

func share(r *request, t button.Target) (engine.Route, error) {
	route := r.posts(match.Anywhere, func(s *match.Step) (match.Answer, error) {
		return daily.Share(s, r.texts.For(match.PublicLocale(r.Interaction, s.Settings)), t.Match)
	})
	route.Private = false
	return route, nil
}
