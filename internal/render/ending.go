package render

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"memorybot/game"
	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
	"memorybot/internal/match"
	"memorybot/storage"
)

const (
	// marksToALine keeps the strip of a shared result within a phone's width.
	marksToALine = 10
	// maxScores is how many of an open game's players fit in a message, whatever their names.
	maxScores = 10
)

// ending is the text below the board of a game that is over.
func (p painter) ending() (text markup.Lines) {
	if p.View.Ending != game.Stopped {
		text = slices.DeleteFunc(p.lastMove(), func(line string) bool { return line == "" })
	}
	standings := p.standings()
	var parts []string
	for _, s := range standings[:min(len(standings), maxScores)] {
		parts = append(parts, scoreOf(p.name(s.Player), s))
	}
	if more := len(standings) - maxScores; more > 0 {
		parts = append(parts, p.say.MorePlayers(more))
	}
	text.Add(strings.Join(append(parts, p.say.TurnCount(p.View.Turns)), markup.Separator))
	return append(text, p.result()...)
}

// result says how a game ended, and for whom.
func (p painter) result() (text markup.Lines) {
	switch ending := p.View.Ending; {
	case ending == game.Stopped && p.Closing == match.Abandoned:
		text.Add(p.say.Abandoned())
	case ending == game.Stopped && p.Farewell != game.Nobody:
		text.Add(p.say.QuitBy(p.name(p.Farewell)))
	case ending == game.Stopped && p.Try != nil && p.Try.Ends.IsZero():
		text.Add(p.say.RaceOver())
	case ending == game.Stopped:
		text.Add(p.say.GameOver())
	case ending == game.Completed && p.View.Seats == 1:
		return p.review()
	case ending == game.Completed:
		text.Add(markup.Bold(p.say.AllFound(p.View.Turns)))
	case ending == game.Stalled:
		text.Add(p.say.Stalled())
	case ending == game.Forfeited && !p.Void:
		text.Add(p.say.Forfeited())
	}
	switch {
	case p.Void && p.takesTurns():
		text.Add(p.say.NoContest())
	case p.View.Draw:
		text.Add(markup.Bold(p.say.Draw()))
	case len(p.View.Winners) == 1 && (p.View.Seats > 1 || len(p.View.Standings) > 1):
		text.Add(markup.Bold(p.say.Wins(p.name(p.View.Winners[0]))))
	}
	return append(text, p.ratings()...)
}

func (p painter) ratings() markup.Lines {
	var parts []string
	for _, person := range p.People {
		if person.Rating != 0 {
			parts = append(parts, fmt.Sprintf("%s %d (%s)", p.name(person.ID), person.Rating, markup.Signed(person.Gain)))
		}
	}
	if parts == nil {
		return nil
	}
	text := markup.Lines{p.say.Ratings(strings.Join(parts, markup.Separator))}
	if !p.View.Draw && slices.ContainsFunc(p.View.Winners, func(id game.Player) bool { return p.Person(id).Gain == 0 }) {
		text.Add(markup.Small(p.say.RatingsUnmoved()))
	}
	return text
}

// review tells a lone player's skill from their luck.
func (p painter) review() markup.Lines {
	r := p.Review
	text := markup.Lines{markup.Bold(p.say.AllFoundPar(r.Turns, r.Par))}
	if r.Slips == 0 {
		text.Add(p.say.Flawless())
	} else {
		text.Add(p.say.SlipsAndLuck(r.Slips, r.Unlucky))
	}
	if p.Day != 0 {
		text.Add(p.dailyResult()...)
	}
	return text
}

// dailyResult says what a finished daily board counts for, and when the next one comes.
func (p painter) dailyResult() (text markup.Lines) {
	if !p.ByEar {
		text.Add(strip(p.Review), markup.Small(p.say.DailyKey()))
	}
	if p.Streak > 0 {
		text.Add(p.say.Streak(p.Streak))
	}
	switch {
	case p.League == nil:
	case *p.League == 0:
		text.Add(p.say.LeagueLate())
	default:
		text.Add(p.say.LeagueEarned(*p.League))
	}
	switch {
	case !p.CountsAt.IsZero():
		text.Add(p.say.DailyWaits(markup.When(p.CountsAt)))
	case p.NextReady:
		text.Add(p.say.DailyNextReady())
	default:
		text.Add(p.say.DailyDone())
	}
	return text
}

// Shared is a daily result for everyone to see. It names no card and no face.
func Shared(say *i18n.Printer, snapshot *match.Snapshot) discord.Message {
	r := snapshot.Review
	headline := []string{
		markup.Bold(say.DailyTitle(dayNumber(snapshot.Day))),
		markup.Name(say, snapshot.Person(snapshot.Starter).Name),
		say.DailyResult(r.Turns, r.Par) + " (" + markup.Signed(r.Turns-r.Par) + ")",
	}
	if snapshot.Streak > 0 {
		headline = append(headline, say.Streak(snapshot.Streak))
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

// dayNumber counts the daily boards from 1 January 2026, alike on every host.
func dayNumber(day storage.Day) int {
	return int(day-storage.DayOf(time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC))) + 1
}
