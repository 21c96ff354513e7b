package render

import (
	"fmt"
	"slices"
	"strings"

	"memorybot/game"
	"memorybot/internal/markup"
	"memorybot/internal/match"
)

const (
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
	case ending == game.Stopped && p.Closing == match.OutOfTime:
		text.Add(p.Setup.Mode.Traits().TimeUp(p.say))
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
	return append(text, p.trim.Result...)
}
