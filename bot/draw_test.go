package bot

import (
	"math"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"memorybot/game"
	"memorybot/internal/test/testkit"
	"memorybot/internal/ui/i18n"
	"memorybot/storage"
)

func TestThePlot(t *testing.T) {
	want := "" +
		" +8 |   *\n" +
		" +6 |\n" +
		" +4 |  *\n" +
		" +2 | *  *\n" +
		" +0 |*    *\n" +
		"    +------\n"
	if got := plot([]int{0, 1, 3, 7, 2, 0}); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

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
		Games: big, Wins: big, Points: big, Rating: big, Recent: make([]int, storage.RecentGames),
		Computer: map[game.Level]storage.Tally{}, Solo: map[game.Size]storage.SoloStats{},
	}
	stats.Recent[storage.RecentGames-1] = 1000
	for _, level := range game.Levels() {
		stats.Computer[level] = storage.Tally{Won: big, Drew: big, Lost: big}
	}
	for _, size := range game.Sizes() {
		stats.Solo[size] = storage.SoloStats{Finished: big, Abandoned: big}
	}
	channels := slices.Repeat([]storage.ChannelID{math.MaxUint64}, maxChannels)
	for _, locale := range texts.Locales() {
		say := texts.For(locale)
		for what, text := range map[string]string{
			"leaderboard": drawLeaderboard(say, 0, storage.Query{By: storage.ByPoints, Period: storage.ThisMonth}, page, page.Own.Person).Content,
			"stats":       drawStats(say, name, stats).Content,
			"channels":    showChannels(say, channels) + strings.Repeat(" ", 700), // leaves room for the other settings
		} {
			if n := len(utf16.Encode([]rune(text))); n > 2000 {
				t.Errorf("%s: the %s has %d characters", locale, what, n)
			}
		}
	}
}
