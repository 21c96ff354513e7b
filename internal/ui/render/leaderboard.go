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
	"memorybot/storage"
)

// Leaderboard draws one page, with the caller's own row marked or added below.
func Leaderboard(say *i18n.Printer, guild storage.GuildID, q storage.Query, page storage.Page, caller storage.Person) discord.Message {
	text := lines{bold(leaderboardTitle(say, q))}
	if guild == 0 {
		text.add(small(say.OwnStatsOnly()))
	}
	line := func(r storage.Row) string {
		// In bold, a rank is no list item, which Discord would number anew.
		text := fmt.Sprintf("**%d.** %s%s%s", r.Rank, Name(say, r.Name), separator, score(say, q.By, r.Score))
		if r.ID == caller.ID {
			text += " ◄"
		}
		return text
	}
	for _, r := range page.Rows {
		text.add(line(r))
	}
	switch {
	case len(page.Rows) == 0:
		text.add(say.LeaderboardEmpty(), small(hint(say, q.By)))
		return discord.Message{Content: text.String()}
	case page.Own.Rank == 0:
		text.add("", say.LeaderboardAbsent(Name(say, caller.Name)))
	case !slices.ContainsFunc(page.Rows, func(r storage.Row) bool { return r.ID == caller.ID }):
		text.add("", line(page.Own))
	}
	footer := say.LeaderboardPlayers(page.Total)
	if q.By != "" && q.By != storage.ByPoints { // points explain themselves
		footer += separator + hint(say, q.By)
	}
	text.add(small(footer))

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
	return strings.Join(parts, separator)
}

func score(say *i18n.Printer, by storage.By, n int) string {
	switch by {
	case storage.ByRating:
		return strconv.Itoa(n)
	case storage.ByPar:
		return fmt.Sprintf("%+.2f", float64(n)/100)
	case storage.ByDaily:
		return signed(n)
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
