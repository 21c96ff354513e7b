package bot

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"memorybot/game"
	"memorybot/internal/discord"
	"memorybot/internal/ui/markup"
	"memorybot/internal/ui/render"
	"memorybot/storage"
)

// plotHeight is the most rows that the plot has above par.
const plotHeight = 4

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
	stats, err := r.store.Stats(ctx, r.guild(), who.ID, r.options.Now())
	return drawStats(say, who.Name, stats), err
}

func drawStats(say *printer, name string, stats storage.Stats) discord.Message {
	text := markup.Lines{markup.Bold(say.StatsTitle(markup.Name(say, name)))}
	if stats.Games == 0 && stats.Points == 0 {
		text.Add(say.StatsNone())
		return discord.Message{Content: text.String()}
	}
	tally := func(t storage.Tally) string { return say.StatsTally(t.Won, t.Drew, t.Lost) }
	text.Add(say.StatsTotals(stats.Games, stats.Points, stats.Wins))
	if stats.Rating == 0 {
		text.Add(say.StatsUnrated())
	} else {
		text.Add(say.StatsRating(stats.Rating, tally(stats.Versus)))
	}
	text.Add(say.Streak(stats.Streak) + markup.Separator + say.StatsDaily(say.ScoreDays(stats.BestStreak), stats.Dailies))

	if len(stats.Computer) > 0 {
		text.Add(markup.Bold(say.StatsComputer()))
	}
	for _, level := range game.Levels() {
		if t, played := stats.Computer[level]; played {
			text.Add(render.LevelName(say, level) + ": " + tally(t))
		}
	}
	if len(stats.Solo) > 0 {
		text.Add(markup.Bold(say.StatsSolo()))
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
	if len(stats.Recent) > 0 {
		text.Add(markup.Bold(say.StatsRecent()), markup.Block(plot(stats.Recent)))
	}
	return discord.Message{Content: text.String()}
}

// plot marks each game in the lowest row whose label it does not exceed.
func plot(overPar []int) string {
	divideUp := func(a, b int) int { return (a + b - 1) / b }
	worst := max(slices.Max(overPar), 0)
	step := max(divideUp(worst, plotHeight), 1)
	var out strings.Builder
	for level := divideUp(worst, step); level >= 0; level-- {
		marks := []byte(strings.Repeat(" ", len(overPar)))
		for i, over := range overPar {
			if divideUp(max(over, 0), step) == level {
				marks[i] = '*'
			}
		}
		fmt.Fprintf(&out, "%+3d |%s\n", level*step, strings.TrimRight(string(marks), " "))
	}
	fmt.Fprintf(&out, "    +%s\n", strings.Repeat("-", len(overPar)))
	return out.String()
}
