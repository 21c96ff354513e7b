package render

import (
	"strings"

	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
	"memorybot/storage"
)

// fullNames is how many tied winners keep their whole names. Thirty of the
// longest would not fit one message.
const fullNames = 3

// Recap is a server's daily post. It leaves out a day, week or month with no players.
func Recap(say *i18n.Printer, news storage.Summary) discord.Message {
	byName := func(w storage.Winners, who storage.Person) string {
		if w.Tied > fullNames {
			return markup.ShortName(say, who.Name)
		}
		return markup.Name(say, who.Name)
	}
	byMention := func(_ storage.Winners, who storage.Person) string { return Mention(who) }
	return discord.Message{Content: recapText(say, news, byName), Nameless: recapText(say, news, byMention), Silent: true}
}

// A namer writes the name of one of some winners.
type namer func(storage.Winners, storage.Person) string

func recapText(say *i18n.Printer, news storage.Summary, name namer) string {
	var parts []string
	if day := news.Yesterday; day.Players > 0 {
		parts = append(parts, markup.Lines{
			markup.Bold(say.RecapTitle(dayNumber(day.From))),
			"👑 " + winners(say, day, name),
			say.RecapOverPar(markup.Signed(day.Score)),
			markup.Small(say.LeaderboardPlayers(day.Players) + markup.Separator + say.RecapStreak(news.Streak)),
		}.String())
	}
	champions := func(w storage.Winners, title, ifTied string) {
		if w.Tied > 1 {
			title = ifTied
		}
		if w.Players > 0 {
			parts = append(parts, markup.Bold(title)+"\n🏆 "+winners(say, w, name)+markup.Separator+say.ScorePoints(w.Score))
		}
	}
	champions(news.LastWeek, say.RecapWeekChampion(), say.RecapWeekChampions())
	champions(news.LastMonth, say.RecapMonthChampion(), say.RecapMonthChampions())
	return strings.Join(parts, "\n\n")
}

func winners(say *i18n.Printer, w storage.Winners, name namer) string {
	var names []string
	for _, p := range w.First {
		names = append(names, name(w, p))
	}
	if more := w.Tied - len(w.First); more > 0 {
		names = append(names, say.MorePlayers(more))
	}
	return strings.Join(names, ", ")
}
