package bot

import (
	"context"
	"slices"
	"strconv"

	"memorybot/internal/discord"
	"memorybot/internal/markup"
	"memorybot/internal/plot"
	"memorybot/internal/scores"
)

const daysInWeek = 7

func init() { onCommand("memory-admin usage", (*printer).DescribeUsage, privately(showUsage)) }

func showUsage(ctx context.Context, r *request) (discord.Message, error) {
	days, err := scores.UsageOf(ctx, r.db, r.guild(), r.options.Now())
	if err != nil {
		return discord.Message{}, err
	}
	today := days[len(days)-1]
	text := markup.Lines{markup.Bold(r.say.UsageTitle(days[0].Day.String(), today.Day.String()))}
	games, players := usageCounts(days)
	if sum(games) == 0 {
		text.Add(r.say.UsageNone())
		return discord.Message{Content: text.String()}, nil
	}
	text.Add(r.say.UsageTotals(sum(games), slices.Max(players)), r.say.UsageToday(today.Games, today.Players))
	return r.withFigure(ctx, text, usageFigure(r.say, days))
}

func usageFigure(say *printer, days []scores.Usage) figure {
	f := figure{legend: markup.Lines{say.UsageLegend(), markup.Small(say.UsageAxis())}, plot: plot.Plot{Labels: map[int]int{}}}
	f.plot.Bars, f.plot.Line = usageCounts(days)
	for i := len(days) - 1; i >= 0; i -= daysInWeek {
		f.plot.Labels[i] = days[i].Day.OfMonth()
	}
	var weeklyGames, mostPlayers []int
	for week := range slices.Chunk(days, daysInWeek) {
		games, players := usageCounts(week)
		weeklyGames, mostPlayers = append(weeklyGames, sum(games)), append(mostPlayers, slices.Max(players))
		if sum(games) > 0 {
			f.asText.Add(
				markup.Bold(say.UsageWeek(week[0].Day.String())),
				say.UsageGames(listNumbers(games, strconv.Itoa)),
				say.UsagePlayers(listNumbers(players, strconv.Itoa)))
		}
	}
	f.altText = say.UsageAltText(listNumbers(weeklyGames, strconv.Itoa), listNumbers(mostPlayers, strconv.Itoa))
	return f
}

func usageCounts(days []scores.Usage) (games, players []int) {
	for _, day := range days {
		games, players = append(games, day.Games), append(players, day.Players)
	}
	return games, players
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}
