package recap

import (
	"strings"

	"memorybot/internal/cards"
	"memorybot/internal/daily"
	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
	"memorybot/internal/scores"
)

// fullNames is how many tied winners keep their whole names. Thirty of the
// longest would not fit one message.
const fullNames = 3

// Draw makes a server's daily post. It leaves out a day, week or month with no players, and events that nobody won.
func Draw(say *i18n.Printer, news scores.Summary) discord.Message {
	byName := func(w scores.Winners, who scores.Person) string {
		if w.Tied > fullNames {
			return markup.ShortName(say, who.Name)
		}
		return markup.Name(say, who.Name)
	}
	byMention := func(_ scores.Winners, who scores.Person) string { return markup.Mention(who.ID) }
	return discord.Message{
		Content: recapText(say, news, byName), Nameless: recapText(say, news, byMention), Silent: true,
		Rows: discord.Buttons(daily.PlayButton.Button(say.ButtonPlayToday(), discord.StyleSuccess, struct{}{})),
	}
}

// A namer writes the name of one of some winners.
type namer func(scores.Winners, scores.Person) string

func recapText(say *i18n.Printer, news scores.Summary, name namer) string {
	var parts []string
	if day := news.Yesterday; day.Players > 0 {
		parts = append(parts, markup.Lines{
			markup.Bold(say.RecapTitle(daily.Number(day.From))),
			"👑 " + winners(say, day, name),
			markup.Join(say.RecapOverPar(markup.Signed(day.Score)), markup.Stopwatch(day.Took)),
			markup.Small(say.ParMeans()),
			markup.Small(say.LeaderboardPlayers(day.Players) + markup.Separator + say.RecapStreak(news.Streak)),
		}.String())
	}
	champions := func(w scores.Winners, title, ifTied string) {
		if w.Tied > 1 {
			title = ifTied
		}
		if w.Players > 0 {
			parts = append(parts, markup.Bold(title)+"\n🏆 "+markup.Join(winners(say, w, name), say.ScorePoints(w.Score), markup.Stopwatch(w.Took)))
		}
	}
	champions(news.LastWeek, say.RecapWeekChampion(), say.RecapWeekChampions())
	champions(news.LastMonth, say.RecapMonthChampion(), say.RecapMonthChampions())
	if news.LastWeek.Players+news.LastMonth.Players > 0 {
		parts[len(parts)-1] += "\n" + markup.Small(say.LeagueMeans())
	}
	var events markup.Lines
	for _, event := range news.Events {
		first := scores.Winners{First: event.First[:min(len(event.First), fullNames)], Tied: len(event.First)}
		events.Add("🥇 " + markup.Join(winners(say, first, name), cards.Name(event.Name)))
	}
	title := markup.Bold(say.RecapEvents())
	if events = markup.Fit(say, events, 0, markup.MaxMessage-markup.Length(strings.Join(parts, "\n\n"), "", title)); len(events) > 0 {
		parts = append(parts, title+"\n"+events.String())
	}
	return strings.Join(parts, "\n\n")
}

func winners(say *i18n.Printer, w scores.Winners, name namer) string {
	var names []string
	for _, p := range w.First {
		names = append(names, name(w, p))
	}
	if more := w.Tied - len(w.First); more > 0 {
		names = append(names, say.MorePlayers(more))
	}
	return strings.Join(names, ", ")
}
