package render

import (
	"fmt"
	"slices"
	"strings"

	"memorybot/game"
	"memorybot/internal/cards"
	"memorybot/internal/markup"
	"memorybot/internal/match"
)

// maxScores is how many of an open game's players fit in a message, whatever their names.
const maxScores = 10

// ending is the text of a game that is over. It leads with the result, and the details follow the board.
func (p painter) ending() markup.Lines {
	result := withoutEmpty(append(markup.Lines{p.totalPoints(), p.trim.Lead}, p.result()...))
	result[0] = markup.Bold(result[0])
	text := slices.Concat(result[:1], p.grid(), p.pictures(), result[1:], p.lastMove(), markup.Lines{p.tally()}, p.ratings(), p.review())
	last := slices.Clone(p.trim.Result)
	if p.parting() {
		last.Add(p.say.Goodbye())
	}
	return withoutEmpty(slices.Concat(text, p.Deck.List(p.say, slices.Concat(text, last)), last))
}

// parting reports whether someone has quit a game in which there is nobody to lose to.
func (p painter) parting() bool { return p.Farewell != game.Nobody && !p.takesTurns() }

// totalPoints is for whoever quit, and says who that is if others have played.
func (p painter) totalPoints() string {
	switch line := p.say.TotalPoints(p.View.Points(p.Farewell)); {
	case !p.parting():
		return ""
	case p.alone(p.Farewell):
		return line
	default:
		return markup.Join(p.name(p.Farewell), line)
	}
}

// result says for whom a game ended, and how. It has at least one line, unless there are totalPoints.
func (p painter) result() (text markup.Lines) {
	switch {
	case p.Void && p.takesTurns():
		text.Add(p.say.NoContest())
	case p.View.Draw:
		text.Add("🤝 " + p.say.Draw())
	case len(p.View.Winners) == 1 && (p.takesTurns() || len(p.View.Standings) > 1):
		text.Add("🏆 " + p.say.Wins(p.name(p.View.Winners[0])))
	}
	switch ending := p.View.Ending; {
	case ending == game.Completed && text == nil && p.trim.Lead == "" && !p.ByEar:
		text.Add("🎉 " + p.say.AllFound(p.View.Turns))
	case ending == game.Completed:
		text.Add(p.say.AllFound(p.View.Turns))
	case ending == game.Stalled:
		text.Add(p.say.Stalled())
	case ending == game.Forfeited && !p.Void:
		text.Add(p.say.Forfeited())
	case ending == game.Stopped && p.Closing == match.Abandoned:
		text.Add(p.say.Abandoned())
	case ending == game.Stopped && p.parting() && (p.Place != match.InChannel || !p.alone(p.Farewell)): // it is plain who did
	case ending == game.Stopped && p.Farewell != game.Nobody:
		text.Add(p.say.QuitBy(p.name(p.Farewell)))
	case ending == game.Stopped && p.Closing == match.OutOfTime:
		text.Add(p.Setup.Mode.Traits().TimeUp(p.say))
	case ending == game.Stopped, text == nil:
		text.Add(p.say.GameOver())
	}
	return text
}

// pictures is the finished board where the buttons were the board, if its faces are pictures.
func (p painter) pictures() (grid markup.Lines) {
	if !p.cardsAlone() || p.View.Ending != game.Completed {
		return nil
	}
	for cells := range slices.Chunk(p.View.Cells, p.View.Size.Cols) {
		var line []string
		for _, cell := range cells {
			if !p.faceOf(cell).Picture() {
				return nil
			}
			line = append(line, string(p.faceOf(cell)))
		}
		grid.Add(strings.Join(line, " "))
	}
	return grid
}

// lastMove tells what ended the game, where nothing else shows it.
func (p painter) lastMove() markup.Lines {
	switch last := p.View.Last; {
	case p.ByEar && p.View.Ending != game.Stopped:
		return p.toldTurns()
	case last.Outcome == game.Match && p.View.Ending == game.Completed && p.Deck.Faces != nil && !p.Deck.Alike:
		return markup.Lines{p.say.LastPair(p.Deck.Last.Short(cards.MaxFaceLength))}
	case last.Outcome == game.Left:
		return markup.Lines{p.say.LineLeft(p.name(last.By))}
	case last.Outcome == game.Dropped:
		return markup.Lines{p.say.LineDropped(p.name(last.By))}
	default:
		return nil
	}
}

// tally is the points, the turns and the time, as far as the result has not said them.
func (p painter) tally() string {
	var parts []string
	standings := p.standings()
	if p.parting() && p.alone(p.Farewell) {
		standings = nil
	}
	for _, s := range standings[:min(len(standings), maxScores)] {
		parts = append(parts, scoreOf(p.shortName(s.Player), s, p.say.ScorePoints(s.Points)))
	}
	if more := len(standings) - maxScores; more > 0 {
		parts = append(parts, p.say.MorePlayers(more))
	}
	if p.View.Ending != game.Completed {
		parts = append(parts, p.say.TurnCount(p.View.Turns))
	} else if len(standings) == 1 && !p.takesTurns() {
		parts = append(parts, markup.Stopwatch(p.Took))
	}
	return markup.Join(parts...)
}

func (p painter) ratings() markup.Lines {
	var parts []string
	for _, person := range p.People {
		if person.Rating != 0 {
			parts = append(parts, fmt.Sprintf("%s %d (%s)", p.shortName(person.ID), person.Rating, markup.Signed(person.Gain)))
		}
	}
	if parts == nil {
		return nil
	}
	text := markup.Lines{p.say.Ratings(markup.Join(parts...))}
	if !p.View.Draw && slices.ContainsFunc(p.View.Winners, func(id game.Player) bool { return p.Person(id).Gain == 0 }) {
		text.Add(markup.Small(p.say.RatingsUnmoved()))
	}
	return text
}

// review tells a lone player's skill from their luck.
func (p painter) review() markup.Lines {
	switch r := p.Review; {
	case r.Par == 0:
		return nil
	case p.ByEar:
		return markup.Lines{AgainstPar(p.say, r), p.say.ParMeans(), p.say.SlipsAndLuck(r.Slips, r.Unlucky)}
	default:
		return append(markup.Lines{markup.Bold(AgainstPar(p.say, r))}, Marks(p.say, r)...)
	}
}
