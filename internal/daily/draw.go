package daily

import (
	"strings"
	"time"

	"memorybot/game"
	"memorybot/internal/button"
	"memorybot/internal/calendar"
	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
	"memorybot/internal/match"
)

// marksToALine keeps the strip of a shared result within a phone's width.
const marksToALine = 10

// The buttons: one that opens today's board, and one below a result.
var (
	PlayButton  = button.Plain{Code: "h"}
	ShareButton = button.OnMatch("s")
)

// Draw implements match.Look.
func (b Board) Draw(say *i18n.Printer, p *match.Snapshot) match.Trim {
	trim := match.Trim{Title: markup.Lines{markup.Bold(say.DailyTitle(Number(b.Day)))}}
	if p.View.Ending == game.Completed {
		trim.Result = b.result(say, p)
		trim.Controls = discord.Buttons(ShareButton.Button(say.ButtonShare(), discord.StylePrimary, button.Target{Match: p.ID, Place: p.Place}))
	}
	return trim
}

// result says what a finished board counts for, and when the next one comes.
func (b Board) result(say *i18n.Printer, p *match.Snapshot) (text markup.Lines) {
	if !p.ByEar {
		text.Add(strip(p.Review), markup.Small(say.DailyKey()))
	}
	if b.Streak > 0 {
		text.Add(say.Streak(b.Streak))
	}
	switch {
	case b.League == nil:
	case *b.League == 0:
		text.Add(say.LeagueLate())
	default:
		text.Add(say.LeagueEarned(*b.League))
	}
	switch {
	case !b.CountsAt.IsZero():
		text.Add(say.DailyWaits(markup.When(b.CountsAt)))
	case b.NextReady:
		text.Add(say.DailyNextReady())
	default:
		text.Add(say.DailyDone())
	}
	return text
}

// shared is a result for everyone to see. It names no card and no face.
func (b Board) shared(say *i18n.Printer, snapshot *match.Snapshot) discord.Message {
	r := snapshot.Review
	headline := []string{
		markup.Bold(say.DailyTitle(Number(b.Day))),
		markup.Name(say, snapshot.Person(snapshot.Starter).Name),
		say.DailyResult(r.Turns, r.Par) + " (" + markup.Signed(r.Turns-r.Par) + ")",
	}
	if b.Streak > 0 {
		headline = append(headline, say.Streak(b.Streak))
	}
	return discord.Message{Content: markup.Lines{strings.Join(headline, markup.Separator), strip(r), markup.Small(say.DailyKey())}.String()}
}

func strip(r game.Review) string {
	var out strings.Builder
	for i, mark := range r.Marks {
		if i > 0 && i%marksToALine == 0 {
			out.WriteByte('\n')
		}
		switch mark {
		case game.Hit:
			out.WriteString("🟩")
		case game.Unlucky:
			out.WriteString("⬜")
		case game.Slip:
			out.WriteString("🟥")
		}
	}
	if r.Turns > len(r.Marks) {
		out.WriteString("…")
	}
	return out.String()
}

// Number counts the daily boards from 1 January 2026, alike on every host.
func Number(day calendar.Day) int {
	return int(day-calendar.DayOf(time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC))) + 1
}
