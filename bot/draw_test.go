package bot

import (
	"math"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"memorybot/game"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
	"memorybot/internal/records"
	"memorybot/internal/scores"
	"memorybot/internal/test/testkit"
)

func TestTheLongestTablesFitAMessageInEveryLanguage(t *testing.T) {
	texts, err := i18n.Load()
	testkit.Must(t, err)
	const big = 1_000_000_000
	name := "ש" + strings.Repeat("*", 15) + strings.Repeat("𒐫", 16) // escapes and surrogate pairs both count twice
	page := scores.Page{Own: scores.Row{Person: scores.Person{ID: 1, Name: name}, Rank: big, Score: big}, Total: big, Next: "a"}
	for range 10 {
		page.Rows = append(page.Rows, scores.Row{Person: scores.Person{ID: 2, Name: name}, Rank: big, Score: big})
	}
	stats := scores.Stats{
		Games: big, Wins: big, Points: big, Rating: big, Recent: slices.Repeat([]int{1000}, scores.RecentGames), Titles: scores.Titles{Weeks: 1000, Months: 1000},
		Computer: map[game.Level]scores.Tally{}, Solo: map[game.Size]scores.SoloStats{},
	}
	usage := slices.Repeat([]scores.Usage{{Players: 1_000_000, Games: 1_000_000}}, 56)
	for _, level := range game.Levels() {
		stats.Computer[level] = scores.Tally{Won: big, Drew: big, Lost: big}
	}
	for _, size := range game.Sizes() {
		stats.Solo[size] = scores.SoloStats{Finished: big, Abandoned: big}
	}
	channels := slices.Repeat([]records.ChannelID{math.MaxUint64}, maxChannels)
	for _, locale := range texts.Locales() {
		say := texts.For(locale)
		nameOf := func(who scores.Person) string { return markup.Name(say, who.Name) }
		for what, text := range map[string]string{
			"leaderboard": drawLeaderboard(say, 0, scores.Query{By: scores.ByPoints, Period: scores.ThisMonth}, page, page.Own.Person, nameOf).Content,
			"stats":       append(drawStats(say, name, stats), recentFigure(say, stats.Recent).asText...).String(),
			"league":      drawLeaderboard(say, 1, scores.Query{By: scores.ByLeague, Period: scores.LastMonth}, page, page.Own.Person, nameOf).Content,
			"usage":       usageFigure(say, usage).asText.String() + strings.Repeat(" ", 250), // leaves room for the totals
			"channels":    showChannels(say, channels, nil) + strings.Repeat(" ", 700),        // leaves room for the other settings
		} {
			if n := len(utf16.Encode([]rune(text))); n > 2000 {
				t.Errorf("%s: the %s has %d characters", locale, what, n)
			}
		}
	}
}
