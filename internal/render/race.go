package render

import (
	"strconv"
	"strings"

	"memorybot/internal/button"
	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
	"memorybot/internal/match"
)

const (
	// liveLines is how many standings a running race shows. The lines are there
	// from the start, so that Play holds still.
	liveLines = 5
	// totalLines is how many of the running totals are shown.
	totalLines = 5
)

var medals = [...]string{"🥇", "🥈", "🥉"}

// race draws a race's public message, which shows no card.
func (p painter) race() discord.Message {
	r, say := p.Race, p.say
	if r == nil {
		return discord.Message{Content: say.RaceOver()}
	}
	title := say.RaceTitle()
	if r.Round > 1 {
		title += markup.Separator + say.RaceRound(r.Round)
	}
	text := markup.Lines{markup.Bold(title), markup.Small(SizeName(say, p.Setup.Size) + markup.Separator + p.cardsName())}
	if r.Over {
		return p.podium(text)
	}
	text.Add(say.RaceRules())
	text.Add(p.totals()...)
	text.Add(markup.Bold(say.LineRaceEnds(markup.When(r.Ends))))
	for i := range liveLines {
		if i < len(r.Leaders) {
			text.Add(p.standing(ordinal(r.Leaders[i].Place), r.Leaders[i]))
		} else {
			text.Add(ordinal(i+1) + " –")
		}
	}
	text.Add(p.raceKey())
	return discord.Message{Content: text.String(), Rows: Row(
		button.JoinRace.Button(say.ButtonPlay(), discord.StyleSuccess, p.ID),
		button.EndRace.Button(say.ButtonEndRace(), discord.StyleSecondary, p.ID),
	)}
}

func (p painter) podium(text markup.Lines) discord.Message {
	r, say := p.Race, p.say
	text.Add(markup.Bold(say.RaceOver()))
	for _, line := range r.Leaders {
		place := ordinal(line.Place)
		if line.Place <= len(medals) {
			place = medals[line.Place-1]
		}
		text.Add(p.standing(place, line))
	}
	if len(r.Leaders) == 0 {
		text.Add(say.RaceEmpty())
	} else {
		text.Add(p.raceKey())
	}
	text.Add(p.totals()...)
	if r.NextUntil.IsZero() {
		return discord.Message{Content: text.String()}
	}
	text.Add(markup.Small(say.RaceNextUntil(markup.Clock(r.NextUntil))))
	// Next round has the upper row, away from a thumb that was on its way to Play or End.
	return discord.Message{Content: text.String(), Rows: append(
		Row(button.NextRound.Button(say.ButtonNextRound(), discord.StylePrimary, button.Round{Race: p.ID, Size: p.Setup.Size, Deck: p.Setup.Deck})),
		Row(button.MyPlace.Button(say.ButtonMyPlace(), discord.StyleSecondary, p.ID))...,
	)}
}

// ordinal is bold, or Discord would make a list of it and number ties anew.
func ordinal(place int) string { return markup.Bold(strconv.Itoa(place) + ".") }

func (p painter) standing(place string, line match.Standing) string {
	figures := []string{markup.ShortName(p.say, line.Name), markup.Bold(strconv.Itoa(line.Score.Pairs)), strconv.Itoa(line.Score.Turns), seconds(line.Score)}
	return place + " " + strings.Join(figures, markup.Separator)
}

func seconds(score match.Score) string { return strconv.FormatFloat(score.Took.Seconds(), 'f', 1, 64) }

func (p painter) raceKey() string {
	return markup.Lines{markup.Small(p.say.RaceKey()), markup.Small(p.say.LeaderboardPlayers(p.Race.Players))}.String()
}

func (p painter) totals() (text markup.Lines) {
	r := p.Race
	if len(r.Totals) == 0 {
		return nil
	}
	rounds := r.Round
	if !r.Over {
		rounds--
	}
	text.Add(markup.Bold(p.say.RaceTotals(rounds)))
	for _, line := range r.Totals[:min(len(r.Totals), totalLines)] {
		text.Add(ordinal(line.Place) + " " + markup.ShortName(p.say, line.Name) + markup.Separator + p.say.ScorePoints(line.Points))
	}
	return text
}

// placeInRace ends a try's text. While the game runs it always has two lines.
func (p painter) placeInRace() (text markup.Lines) {
	t := p.Try
	if t == nil {
		return nil
	}
	switch {
	case t.Excluded:
		text.Add(p.say.LineRaceUnranked())
	case t.Place > 0 && t.Final:
		text.Add(markup.Bold(p.say.RaceFinalPlace(t.Place)))
	case t.Place > 0:
		text.Add(markup.Bold(p.say.LineRacePlace(t.Place)))
	case p.View.Over() && t.Final:
		text.Add(p.say.RaceNoPlace())
	case p.View.Over():
	case p.Person(p.Starter).Played:
		text.Add(p.say.LineRaceNoPair())
	default:
		text.Add(p.say.LineRaceFirstCard())
	}
	if !t.Ends.IsZero() {
		text.Add(p.say.LineRaceEnds(markup.When(t.Ends)))
	}
	return text
}

// RunningRace answers someone who asks for a race while one runs.
func RunningRace(say *i18n.Printer, race *match.Snapshot) discord.Message {
	return Private(say.RaceRunning()+"\n"+say.LineRaceEnds(markup.When(race.Race.Ends)), button.JoinRace.Button(say.ButtonPlay(), discord.StyleSuccess, race.ID))
}

// RaceResult tells one player how they did.
func RaceResult(say *i18n.Printer, result match.RaceResult) discord.Message {
	text := markup.Lines{say.RaceNoPlace()}
	if result.Place > 0 {
		text[0] = markup.Bold(say.RaceYourPlace(result.Place, result.Players))
	}
	if result.TotalPlace > 0 {
		text.Add(say.RaceYourTotal(result.TotalPlace, say.ScorePoints(result.TotalPoints)))
	}
	return Private(text.String())
}
