package render

import (
	"fmt"
	"strings"
	"time"

	"memorybot/game"
	"memorybot/internal/discord"
	"memorybot/internal/match"
	"memorybot/internal/ui/i18n"
	"memorybot/storage"
)

// marksToALine keeps the strip of a shared result within a phone's width.
const marksToALine = 10

// ending says how a game ended, and for whom.
func (p painter) ending() lines {
	var text lines
	switch ending := p.View.Ending; {
	case ending == game.Stopped && p.Closing == match.Abandoned:
		text.add(p.say.Abandoned())
	case ending == game.Stopped && p.Farewell != game.Nobody:
		text.add(p.say.QuitBy(p.name(p.Farewell)))
	case ending == game.Stopped:
		text.add(p.say.GameOver())
	case ending == game.Completed && p.View.Seats == 1:
		return p.review()
	case ending == game.Completed:
		text.add(bold(p.say.AllFound(p.View.Turns)))
	case ending == game.Stalled:
		text.add(p.say.Stalled())
	}
	switch {
	case p.View.Draw:
		text.add(bold(p.say.Draw()))
	case len(p.View.Winners) == 1 && (p.View.Seats > 1 || len(p.View.Standings) > 1):
		text.add(bold(p.say.Wins(p.name(p.View.Winners[0]))))
	}
	return append(text, p.ratings()...)
}

func (p painter) ratings() lines {
	var parts []string
	for _, person := range p.People {
		if person.Rating != 0 {
			parts = append(parts, fmt.Sprintf("%s %d (%s)", p.name(person.ID), person.Rating, signed(person.Gain)))
		}
	}
	if parts == nil {
		return nil
	}
	return lines{p.say.Ratings(strings.Join(parts, separator))}
}

// review tells a lone player's skill from their luck.
func (p painter) review() lines {
	r := p.Review
	text := lines{bold(p.say.AllFoundPar(r.Turns, r.Par))}
	if r.Slips == 0 {
		text.add(p.say.Flawless())
	} else {
		text.add(p.say.Review(r.Slips, r.Unlucky))
	}
	if p.Setup.Mode == match.Daily {
		text.add(strip(r), small(p.say.DailyKey()), p.say.Streak(p.Streak)+separator+p.say.DailyDone())
	}
	return text
}

// Shared is a daily result for everyone to see. It names no card and no face.
func Shared(say *i18n.Printer, scene *match.Scene) discord.Message {
	r := scene.Review
	headline := []string{
		bold(say.DailyTitle(dayNumber(scene.Day))),
		Name(say, scene.Person(scene.Starter).Name),
		say.DailyResult(r.Turns, r.Par) + " (" + signed(r.Turns-r.Par) + ")",
		say.Streak(scene.Streak),
	}
	return discord.Message{Content: lines{strings.Join(headline, separator), strip(r), small(say.DailyKey())}.String()}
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
