package bot

import (
	"cmp"
	"context"
	"fmt"
	"strconv"

	"memorybot/game"
	"memorybot/internal/discord"
	"memorybot/internal/markup"
	"memorybot/internal/plot"
	"memorybot/internal/render"
	"memorybot/internal/scores"
)

func init() {
	onCommand("memory stats", (*printer).DescribeStats, publicly(showStats),
		option{name: "player", describe: (*printer).DescribePlayer, kind: discord.OptionUser})
}

func showStats(ctx context.Context, r *request) (discord.Message, error) {
	who := person(cmp.Or(r.Users["player"], r.User))
	if r.Guild == 0 && who.ID != game.Player(r.User.ID) {
		return discord.Message{}, refuse(r.say.OwnStatsOnly())
	}
	say, err := r.publicVoice(ctx)
	if err != nil {
		return discord.Message{}, err
	}
	r.refreshName(ctx, who)
	stats, err := scores.StatsOf(ctx, r.db, r.guild(), who.ID, r.options.Now())
	text := drawStats(say, who.Name, stats)
	if err != nil || len(stats.Recent) == 0 {
		return discord.Message{Content: text.String()}, err
	}
	return r.withFigure(ctx, text, recentFigure(say, stats.Recent))
}

func drawStats(say *printer, name string, stats scores.Stats) markup.Lines {
	text := markup.Lines{markup.Bold(say.StatsTitle(markup.Name(say, name)))}
	if stats.Games == 0 && stats.Points == 0 {
		text.Add(say.StatsNone())
		return text
	}
	tally := func(t scores.Tally) string { return say.StatsTally(t.Won, t.Drew, t.Lost) }
	text.Add(say.StatsTotals(stats.Games, stats.Points, stats.Wins))
	if stats.Rating == 0 {
		text.Add(say.StatsUnrated())
	} else {
		text.Add(say.StatsRating(stats.Rating, tally(stats.Versus)))
	}
	text.Add(say.Streak(stats.Streak) + markup.Separator + say.StatsDaily(say.ScoreDays(stats.BestStreak), stats.Dailies))
	if titles := stats.Titles; titles != (scores.Titles{}) {
		text.Add(crown + say.StatsTitles(strconv.Itoa(titles.Weeks), strconv.Itoa(titles.Months)))
	}

	if len(stats.Computer) > 0 {
		text.Add(markup.Bold(say.StatsComputer()))
	}
	for _, level := range game.Levels() {
		if t, played := stats.Computer[level]; played {
			text.Add(render.LevelName(say, level) + ": " + tally(t))
		}
	}
	if len(stats.Solo) > 0 {
		text.Add(markup.Bold(say.StatsSolo()), markup.Small(say.ParMeans()))
	}
	for _, size := range game.Sizes() {
		if solo, played := stats.Solo[size]; played {
			best := "–"
			if solo.Finished > 0 {
				best = markup.Signed(solo.Best)
			}
			text.Add(say.StatsSize(size.String(), best, fmt.Sprintf("%+.2f", solo.Mean), solo.Finished, solo.Abandoned))
		}
	}
	return text
}

func recentFigure(say *printer, overPar []int) figure {
	title, list := say.StatsRecent(), listNumbers(overPar, markup.Signed)
	labels := map[int]int{}
	for i := range overPar {
		if len(overPar) <= 10 || i%2 == 1 { // more would touch
			labels[i] = i + 1
		}
	}
	return figure{
		plot:    plot.Plot{Line: overPar, Labels: labels},
		legend:  markup.Lines{markup.Bold(title)},
		altText: title + ": " + list,
		asText:  markup.Lines{markup.Bold(title), list},
	}
}
