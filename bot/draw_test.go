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
	"memorybot/internal/test/testkit"
	"memorybot/storage"
)

func TestTheLongestTablesFitAMessageInEveryLanguage(t *testing.T) {
	texts, err := i18n.Load()
	testkit.Must(t, err)
	const big = 1_000_000_000
	name := "ש" + strings.Repeat("*", 15) + strings.Repeat("𒐫", 16) // escapes and surrogate pairs both count twice
	page := storage.Page{Own: storage.Row{Person: storage.Person{ID: 1, Name: name}, Rank: big, Score: big}, Total: big, Next: "a"}
	for range 10 {
		page.Rows = append(page.Rows, storage.Row{Person: storage.Person{ID: 2, Name: name}, Rank: big, Score: big})
	}
	stats := storage.Stats{
		Games: big, Wins: big, Points: big, Rating: big, Recent: slices.Repeat([]int{1000}, storage.RecentGames), Titles: storage.Titles{Weeks: 1000, Months: 1000},
		Computer: map[game.Level]storage.Tally{}, Solo: map[game.Size]storage.SoloStats{},
	}
	usage := slices.Repeat([]storage.Usage{{Players: 1_000_000, Games: 1_000_000}}, 56)
	for _, level := range game.Levels() {
		stats.Computer[level] = storage.Tally{Won: big, Drew: big, Lost: big}
	}
	for _, size := range game.Sizes() {
		stats.Solo[size] = storage.SoloStats{Finished: big, Abandoned: big}
	}
	channels := slices.Repeat([]storage.ChannelID{math.MaxUint64}, maxChannels)
	for _, locale := range texts.Locales() {
		say := texts.For(locale)
		nameOf := func(who storage.Person) string { return markup.Name(say, who.Name) }
		for what, text := range map[string]string{
			"leaderboard": drawLeaderboard(say, 0, storage.Query{By: storage.ByPoints, Period: storage.ThisMonth}, page, page.Own.Person, nameOf).Content,
			"stats":       append(drawStats(say, name, stats), recentFigure(say, stats.Recent).asText...).String(),
			"league":      drawLeaderboard(say, 1, storage.Query{By: storage.ByLeague, Period: storage.LastMonth}, page, page.Own.Person, nameOf).Content,
			"usage":       usageFigure(say, usage).asText.String() + strings.Repeat(" ", 250), // leaves room for the totals
			"channels":    showChannels(say, channels, nil) + strings.Repeat(" ", 700),        // leaves room for the other settings
		} {
			if n := len(utf16.Encode([]rune(text))); n > 2000 {
				t.Errorf("%s: the %s has %d characters", locale, what, n)
			}
		}
	}
}
