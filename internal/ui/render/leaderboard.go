package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"memorybot/game"
	"memorybot/internal/discord"
	"memorybot/internal/ui/button"
	"memorybot/internal/ui/commands"
	"memorybot/internal/ui/i18n"
	"memorybot/internal/ui/markup"
	"memorybot/storage"
)

// Leaderboard draws one page, with the caller's own row marked or added below.
func Leaderboard(say *i18n.Printer, guild storage.GuildID, q storage.Query, page storage.Page, caller storage.Person) discord.Message {
	text := markup.Lines{markup.Bold(leaderboardTitle(say, q))}
	if guild == 0 {
		text.Add(markup.Small(say.OwnStatsOnly()))
	}
	line := func(r storage.Row) string {
		// In bold, a rank is no list item, which Discord would number anew.
		text := fmt.Sprintf("**%d.** %s%s%s", r.Rank, markup.Name(say, r.Name), markup.Separator, score(say, q.By, r.Score))
		if r.ID == caller.ID {
			text += " ◄"
		}
		return text
	}
	for _, r := range page.Rows {
		text.Add(line(r))
	}
	switch {
	case len(page.Rows) == 0:
		text.Add(say.LeaderboardEmpty(), markup.Small(hint(say, q.By)))
		return discord.Message{Content: text.String()}
	case page.Own.Rank == 0:
		text.Add("", say.LeaderboardAbsent(markup.Name(say, caller.Name)))
	case !slices.ContainsFunc(page.Rows, func(r storage.Row) bool { return r.ID == caller.ID }):
		text.Add("", line(page.Own))
	}
	footer := say.LeaderboardPlayers(page.Total)
	if q.By != "" && q.By != storage.ByPoints { // points explain themselves
		footer += markup.Separator + hint(say, q.By)
	}
	text.Add(markup.Small(footer))

	m := discord.Message{Content: text.String()}
	if page.Previous != "" || page.Next != "" {
		turn := func(label string, kind button.Kind, to storage.Cursor) discord.Button {
			b := press(label, discord.StyleSecondary, button.ID{Kind: kind, Query: q, Cursor: to})
			b.Disabled = to == ""
			return b
		}
		m.Rows = row(turn(say.ButtonPrevious(), button.PreviousPage, page.Previous), turn(say.ButtonNext(), button.NextPage, page.Next))
	}
	return m
}

func leaderboardTitle(say *i18n.Printer, q storage.Query) string {
	parts := []string{say.LeaderboardTitle(), commands.ByName(say, q.By)}
	if q.Period == storage.ThisMonth || q.Period == storage.ThisWeek {
		parts = append(parts, commands.PeriodName(say, q.Period))
	}
	if q.Size != (game.Size{}) {
		parts = append(parts, q.Size.String())
	}
	return strings.Join(parts, markup.Separator)
}

func score(say *i18n.Printer, by storage.By, n int) string {
	switch by {
	case storage.ByRating:
		return strconv.Itoa(n)
	case storage.ByPar:
		return fmt.Sprintf("%+.2f", float64(n)/100)
	case storage.ByDaily:
		return markup.Signed(n)
	case storage.ByStreak:
		return say.ScoreDays(n)
	default:
		return say.ScorePoints(n)
	}
}

func hint(say *i18n.Printer, by storage.By) string {
	switch by {
	case storage.ByRating:
		return say.HintRating()
	case storage.ByPar:
		return say.HintPar(storage.GamesToRank)
	case storage.ByDaily:
		return say.HintDaily()
	case storage.ByStreak:
		return say.HintStreak()
	default:
		return say.HintPoints()
	}
}
