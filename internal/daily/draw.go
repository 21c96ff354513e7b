package daily

import (
	"time"

	"memorybot/game"
	"memorybot/internal/button"
	"memorybot/internal/calendar"
	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
	"memorybot/internal/match"
	"memorybot/internal/render"
)

// The buttons: one that opens today's board, and one below a result.
var (
	PlayButton  = button.Plain{Code: "h"}
	ShareButton = button.OnMatch("s")
)

// Draw implements match.Look.
func (b Board) Draw(say *i18n.Printer, p *match.Snapshot) match.Trim {
	trim := match.Trim{Title: say.DailyTitle(Number(b.Day)), Opening: say.LineTimed()}
	if p.View.Ending == game.Completed {
		trim.Result = b.result(say)
		trim.Controls = discord.Buttons(ShareButton.Button(say.ButtonShare(), discord.StylePrimary, button.Target{Match: p.ID, Place: p.Place}))
	}
	return trim
}

// result says what a finished board counts for, and when the next one comes.
func (b Board) result(say *i18n.Printer) (text markup.Lines) {
	switch {
	case b.League == nil:
		text.Add(b.streak(say))
	case *b.League == 0:
		text.Add(b.streak(say), say.LeagueLate())
	default:
		text.Add(markup.Join(b.streak(say), say.LeagueEarned(*b.League)), markup.Small(say.LeagueMeans()))
	}
	switch {
	case !b.CountsAt.IsZero():
		text.Add(say.DailyWaits(markup.When(b.CountsAt)))
	case b.NextReady:
		text.Add(say.DailyNextReady())
	default:
		text.Add(markup.Small(say.DailyDone()))
	}
	return text
}

func (b Board) streak(say *i18n.Printer) string {
	if b.Streak == 0 {
		return ""
	}
	return say.Streak(b.Streak)
}

// shared is a result for everyone to see. It names no card and no face.
func (b Board) shared(say *i18n.Printer, p *match.Snapshot) discord.Message {
	text := markup.Lines{
		markup.Join(markup.Bold(say.DailyTitle(Number(b.Day))), markup.Name(say, p.Person(p.Starter).Name)),
		markup.Join(say.Turns(p.Review.Turns), markup.Stopwatch(p.Took), b.streak(say)),
		markup.Bold(render.AgainstPar(say, p.Review)),
	}
	return discord.Message{
		Content: append(text, render.Marks(say, p.Review)...).String(),
		Rows:    discord.Buttons(PlayButton.Button(say.ButtonPlayToday(), discord.StyleSuccess, struct{}{})),
	}
}

// Number counts the daily boards from 1 January 2026, alike on every host.
func Number(day calendar.Day) int {
	return int(day-calendar.DayOf(time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC))) + 1
}
