package render

import (
	"strings"

	"memorybot/internal/ui/i18n"
	"memorybot/internal/ui/markup"
	"memorybot/storage"
)

// fullNames is how many tied winners keep their whole names. Thirty of the
// longest would not fit one message.
const fullNames = 3

// Recap is the text of a server's daily post. It leaves out a day, week or month with no players.
func Recap(say *i18n.Printer, news storage.Summary) string {
	var parts []string
	if day := news.Yesterday; day.Players > 0 {
		parts = append(parts, markup.Lines{
			markup.Bold(say.RecapTitle(dayNumber(day.From))),
			"👑 " + winners(say, day),
			say.RecapOverPar(markup.Signed(day.Score)),
			markup.Small(say.LeaderboardPlayers(day.Players) + markup.Separator + say.RecapStreak(news.Streak)),
		}.String())
	}
	champions := func(w storage.Winners, title, ifTied string) {
		if w.Tied > 1 {
			title = ifTied
		}
		if w.Players > 0 {
			parts = append(parts, markup.Bold(title)+"\n🏆 "+winners(say, w)+markup.Separator+say.ScorePoints(w.Score))
		}
	}
	champions(news.LastWeek, say.RecapWeekChampion(), say.RecapWeekChampions())
	champions(news.LastMonth, say.RecapMonthChampion(), say.RecapMonthChampions())
	return strings.Join(parts, "\n\n")
}

func winners(say *i18n.Printer, w storage.Winners) string {
	write := markup.Name
	if w.Tied > fullNames {
		write = markup.ShortName
	}
	var names []string
	for _, p := range w.First {
		names = append(names, write(say, p.Name))
	}
	if more := w.Tied - len(w.First); more > 0 {
		names = append(names, say.MorePlayers(more))
	}
	return strings.Join(names, ", ")
}
